#include "core/run/observed_places.h"

namespace kiln {

BuildJob withNamedUnits(BuildJob job)
{
    for (qsizetype index = 0; index < job.units.size(); ++index) {
        if (Unit &unit = job.units[index]; !unit.isBinary)
            unit.options += " -fdebug-compilation-dir=" + unitFolderPrefix + QString::number(index);
    }
    job.key += unitFolderPrefix.data();
    return job;
}

Place ObservedPlaces::resolve(const Place &observed)
{
    bool isNamed = false;
    const QString folder = observed.file.section('/', 0, 0);
    const qsizetype index = folder.mid(unitFolderPrefix.size()).toInt(&isNamed);
    if (!isNamed || !folder.startsWith(unitFolderPrefix) || index < 0 || index >= m_job.units.size() ||
        observed.line <= 0)
        return {};
    if (!m_maps.contains(index))
        m_maps.insert(index, SourceMap(m_job.units.at(index)));

    const Unit &unit = m_job.units.at(index);
    const QString name = observed.file.section('/', 1);
    const Place place =
        m_maps[index].resolve({name, observed.line, observed.column}, {.isIncluded = !name.endsWith("input.cl")});
    const bool isUsers =
        place.file == unit.source.path || std::ranges::count(unit.headers, place.file, &SourceFile::path) > 0;
    return isUsers ? place : Place();
}

} // namespace kiln
