#pragma once

#include "core/diagnostics/source_map.h"

namespace kiln {

/// The same program, to be compiled so that an observer can tell its sources apart: Oclgrind calls each input.cl.
BuildJob withNamedUnits(BuildJob job);

/// Turns an observer's places into places in the user's files. Any one thread may use it.
class ObservedPlaces {
public:
    explicit ObservedPlaces(BuildJob job) : m_job(std::move(job)) {}

    /// `observed.file` is what fileOf() in core/oclgrind/source_names.h gave. The place is empty if that is none of
    /// the user's files, as in a binary or in the compiler's own header.
    Place resolve(const Place &observed);

private:
    BuildJob m_job;
    QHash<qsizetype, SourceMap> m_maps;
};

} // namespace kiln
