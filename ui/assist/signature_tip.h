#pragma once

#include "ui/assist/live_check.h"

#include <QLabel>

namespace kiln::ui {

/// The signature of the function whose arguments are being typed, above the cursor's line.
class SignatureTip : public QLabel {
    Q_OBJECT
public:
    SignatureTip(CodeEditor &editor, const LiveCheck &check);

    /// Shows the call that the cursor is in, or hides.
    void follow();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QString declarationOf(const QString &function) const;

    CodeEditor &m_editor;
    const LiveCheck &m_check;
    QTimer m_soon;
};

} // namespace kiln::ui
