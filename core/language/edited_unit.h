#pragma once

#include "core/language/translation_unit.h"

namespace kiln::language {

/// A unit whose source is being edited. Its head, the leading directives, is parsed and listed once, and an edit below
/// costs only the parse of the rest.
class EditedUnit {
public:
    explicit EditedUnit(const Question &question) : m_unit(question) {}

    /// Brings it to this text of the source. False if libclang gave up.
    bool follow(const QByteArray &text);
    /// The same for completion, which parses by itself and needs only the head to be ready.
    bool prepareToComplete(const Question &question);

    const StagedUnit &files() const { return m_unit.files(); }

    Reading check(const Question &question) const;
    Reading complete(const Question &question);
    Symbol describe(const Place &place) const;

private:
    bool hasSameHead(const QByteArray &text) const;
    void readHead();
    bool isInHead(const Place &place) const;
    Head headFor(const Question &question) const;

    TranslationUnit m_unit;
    Head m_head; ///< With no key if the source cannot be divided.
    QByteArray m_headText;
    int m_headLines = 0;
    QSet<QString> m_headFiles;
    QSet<QString> m_headNames;
};

} // namespace kiln::language
