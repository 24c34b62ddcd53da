// What the files that work out hints share. Each function answers with nothing where it has no true thing to say.
#pragma once

#include "core/builtins/table.h"
#include "core/diagnostics/hints.h"
#include "core/diagnostics/stray_characters.h"

namespace kiln {

/// A job's sources and headers, each taken apart at most once.
class SourceTexts {
public:
    explicit SourceTexts(const BuildJob &job) : m_job(job) {}

    /// Empty for a file that the job lacks.
    QByteArrayList linesOf(const QString &file);
    /// As Latin-1, so that an index counts bytes as a column does.
    QString lineAt(const Place &place) { return QString::fromLatin1(linesOf(place.file).value(place.line - 1)); }
    /// The same from the place's column on.
    QString textAt(const Place &place) { return lineAt(place).mid(qMax(0, place.column - 1)); }
    /// Those on the line of a place.
    QList<StrayCharacter> straysAt(const Place &place);

private:
    QByteArray textOf(const QString &file) const;

    const BuildJob &m_job;
    QHash<QString, QByteArrayList> m_lines;
    QHash<QString, QList<StrayCharacter>> m_strays;
};

struct HintCase {
    const HintContext &context;
    SourceTexts &sources;
    Diagnostic &diagnostic;
    QList<Place> places; ///< Its own, and then those of its notes.
    QString subject;     ///< What the pattern captured.

    /// A pasted log has none.
    bool hasDevice() const { return !context.device.name.isEmpty(); }
};

// capability_hints.cpp
QString hintForRequirement(const HintCase &c, const QString &what, const Requirement &requirement);
QString hintForRefusedDouble(const HintCase &c);
QString hintForGuardedWord(const HintCase &c);
QString hintForExtensionPragma(const HintCase &c);
QString hintForProgramVariable(const HintCase &c);
QString hintForRefusedOption(const HintCase &c);
/// Where NVIDIA's driver takes more than it lists, and so more than the estimate does.
QString remarkOnEstimate(const HintCase &c);

// call_hints.cpp
QString hintForOverload(const HintCase &c);

// text_hints.cpp
QString hintForStrayCharacter(const HintCase &c);
QString hintForUnknownName(const HintCase &c);
QString hintForMissingHeader(const HintCase &c);
QString hintForUnresolved(const HintCase &c);

// plain_hints.cpp
QString plainHintFor(const QString &message);

} // namespace kiln
