#include "core/assist/kept_unit.h"

#include "core/assist/question.h"
#include "core/devices/properties.h"
#include "core/sources/gather.h"
#include "core/sources/logical_lines.h"
#include "core/sources/source_text.h"

#include <QDateTime>

namespace kiln {

Expected<> KeptUnit::update(const QString &source, const BuildRequest &request)
{
    const qint64 start = QDateTime::currentMSecsSinceEpoch();
    KILN_TRY(const SourceText text, readSource(source, request.unsaved));
    const Inputs inputs{source, directivesOf(text.bytes),
                        expandDeviceMacros(request.options.options, request.device).value_or(request.options.options),
                        request.project.folder, request.project.headers};
    const auto isAsItWas = [](const auto &stamp) { return stamp.second.matches(stamp.first); };
    if (m_inputs == inputs && m_edits == editsBesideSources(request) && std::ranges::all_of(m_stamps, isAsItWas)) {
        m_unit.source.text = text.bytes;
        return {};
    }

    KILN_TRY(const GatheredUnit gathered, gatherUnit(source, request.project, inputs.options, request.unsaved));
    m_unit = gathered.unit;
    m_surroundings = surroundingsOf(m_unit);
    const bool isTextApart = m_unit.source.text == text.bytes &&
                             std::ranges::count(m_unit.headers, m_unit.source.realPath(), &SourceFile::realPath) == 0;
    m_inputs = isTextApart ? std::optional(inputs) : std::nullopt;
    m_edits = editsBesideSources(request);
    m_stamps.clear();
    for (const QString &path : gathered.consulted) {
        if (path != source)
            m_stamps.emplace_back(path, FileStamp(path, start));
    }
    return {};
}

UnsavedFiles KeptUnit::editsBesideSources(const BuildRequest &request) const
{
    UnsavedFiles edits = request.unsaved;
    edits.remove(m_unit.source.path);
    for (const QString &source : request.project.sources) {
        if (!reaches(m_unit, source))
            edits.remove(source);
    }
    return edits;
}

} // namespace kiln
