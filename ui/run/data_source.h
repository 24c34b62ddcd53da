#pragma once

#include "core/model/launch.h"

namespace kiln::ui {

/// The ways to give a buffer or an image its contents, as the launch form offers them.
enum class DataSource { Zeros, Ramp, Random, OneNumber, Uninitialised, Values, File, From, Same, Null, Fields };

/// In the order of the enumeration.
QStringList dataSourceTitles();
DataSource dataSourceOf(const LaunchArgument &argument);
/// If a file or typed values are chosen and not yet given: what to do next. That is no mistake of the user's.
QString requestForData(const Launch &launch);
/// Memory that has no size of its own any more gets `global`. `other` is the first that From or Same can name.
LaunchArgument withDataSource(LaunchArgument argument, DataSource source, const Written &global, const QString &other);

} // namespace kiln::ui
