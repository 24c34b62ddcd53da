#pragma once

#include "core/model/diagnostic.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace kiln::ui {

struct NoticeChoice {
    QString title;
    std::function<void()> act;
};

/// A message in line with the work, in place of a modal box. It is hidden until it has one.
class NoticeBar : public QFrame {
    Q_OBJECT
public:
    NoticeBar();

    /// Replaces the last message. A choice hides the bar before it acts.
    void post(Severity severity, const QString &text, const QList<NoticeChoice> &choices = {});
    QString text() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Severity m_severity = Severity::Note;
    QLabel *m_icon;
    QLabel *m_text;
    QHBoxLayout *m_choices;
};

} // namespace kiln::ui
