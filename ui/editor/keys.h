#pragma once

#include "core/settings/preferences.h"
#include "ui/editor/pairs.h"

class QKeyEvent;
class QInputMethodEvent;

namespace kiln::ui {

class CodeEditor;

/// What keys do at an editor's cursors, where that is not what QPlainTextEdit does at one.
class Keys {
public:
    Keys(CodeEditor &editor, const Preferences &preferences) : m_editor(editor), m_preferences(preferences) {}

    /// False if the key is left to QPlainTextEdit.
    bool press(const QKeyEvent &key);
    /// Puts in what an input method commits, at each cursor.
    void commit(const QInputMethodEvent &input);

    Pairs &pairs() { return m_pairs; }

private:
    bool move(const QKeyEvent &key);
    bool erase(const QKeyEvent &key);
    bool indent(const QKeyEvent &key);
    bool type(const QKeyEvent &key);

    CodeEditor &m_editor;
    const Preferences &m_preferences;
    Pairs m_pairs;
};

} // namespace kiln::ui
