#pragma once

#include "core/model/launch.h"

namespace kiln::ui {

/// The ways to give a buffer or an image its contents, as the launch form offers them.
enum class DataSource { Zeros, Ramp, Random, OneNumber, Uninitialised, Values, File, From, Null, Fields };

/// In the order of the enumeration.
QStringList dataSourceTitles();
DataSource dataSourceOf(const LaunchArgument &argument);
/// If a file or typed values are chosen and not yet given: what to do next. That is no mistake of the user's.
QString requestForData(const Launch &launch);
/// Memory that has no size of its own any more gets `global`. `earlier` is the first buffer that From can name.
LaunchArgument withDataSource(LaunchArgument argument, DataSource source, const Written &global,
                              const QString &earlier);

} // namespace kiln::ui
