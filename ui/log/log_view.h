#pragma once

#include "ui/log/log_rows.h"
#include "ui/widgets/item_view.h"

namespace kiln::ui {

/// Shows a log of any length. A line that names a place is a link.
class LogView : public ItemView {
    Q_OBJECT
public:
    explicit LogView(const QString &emptyText);

    void setRows(const QList<LogRow> &rows);

signals:
    void placeChosen(const kiln::Place &place);

private:
    class Model;
    Model *m_model;
};

} // namespace kiln::ui
