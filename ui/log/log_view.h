#pragma once

#include "ui/log/log_rows.h"
#include "ui/widgets/item_view.h"

namespace kiln::ui {

/// Shows a log of any length, with long lines wrapped. A line that names a place is a link.
class LogView : public ItemView {
    Q_OBJECT
public:
    explicit LogView(const QString &emptyText);

    void setRows(const QList<LogRow> &rows);
    /// Checkable, and in the context menu.
    QAction *untouchedAction() const { return m_untouched; }

signals:
    void placeChosen(const kiln::Place &place);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    class Model;
    QAction *m_untouched;
    Model *m_model;
};

} // namespace kiln::ui
