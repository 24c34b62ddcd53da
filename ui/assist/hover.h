#pragma once

#include "ui/assist/live_check.h"

namespace kiln::ui {

/// The tooltip of one editor: the problems under the mouse, and what the name there means.
class Hover : public QObject {
    Q_OBJECT
public:
    Hover(CodeEditor &editor, LiveCheck &check);

    QFuture<void> describe(int position, QPoint onScreen);

signals:
    void controlClicked();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    CodeEditor &m_editor;
    LiveCheck &m_check;
    quint64 m_ticket = 0; ///< Grows when the mouse or the cursor moves on.
};

} // namespace kiln::ui
