#pragma once

#include "core/model/diagnostic.h"
#include "ui/widgets/notice_bar.h"

#include <QLabel>

namespace kiln::ui {

struct Remark {
    QString text;
    Severity severity = Severity::Note;
    NoticeChoice link; ///< After the text, if it has a title.
};

/// A few sentences, each a paragraph in the colour of its severity.
class RemarkLabel : public QLabel {
    Q_OBJECT
public:
    explicit RemarkLabel(const QString &accessibleName);

    void setRemarks(const QList<Remark> &remarks);

protected:
    void changeEvent(QEvent *event) override;

private:
    QList<Remark> m_remarks;
};

} // namespace kiln::ui
