#pragma once

#include "core/codebase/explorer.h"
#include "ui/shell/shell.h"

namespace kiln::ui {

/// All the code that the user has open, as a folder or as programs. A folder is indexed as soon as it is open.
class OpenCodebase : public QObject {
    Q_OBJECT
public:
    explicit OpenCodebase(const Shell &shell);

    Explorer &explorer() { return m_explorer; }

    /// With the folder as it is on disk now.
    QFuture<Codebase> snapshot();
    /// Up to date, unless the user cancels.
    QFuture<SymbolIndex> index();
    /// Of the name at the cursor of the current editor.
    QFuture<Expected<Explorer::Search>> findUses();

private:
    const Shell &m_shell;
    Explorer m_explorer;
    QString m_indexedFolder;
};

} // namespace kiln::ui
