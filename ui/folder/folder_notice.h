#pragma once

#include "ui/shell/shell.h"

namespace kiln::ui {

/// Says why the open folder or its options cannot be read, for as long as that is so, and once what was passed over.
class FolderNotice : public NoticeBar {
    Q_OBJECT

public:
    explicit FolderNotice(const Shell &shell);

private:
    void follow();

    const Shell &m_shell;
    QString m_said;
};

} // namespace kiln::ui
