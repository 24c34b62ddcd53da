#pragma once

#include "ui/kernels/byte_diagram.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_view.h"

#include <QStandardItemModel>

namespace kiln::ui {

/// One struct, as a byte diagram and as a table.
class LayoutView : public QWidget {
    Q_OBJECT
public:
    LayoutView();

    void setRecord(const DataType &record);

private:
    QStandardItemModel m_model;
    QLabel *m_summary;
    ByteDiagram *m_diagram;
    ItemView *m_table;
    QByteArray m_shown; ///< So that a rebuild with the same layout leaves the table where it is scrolled to.
};

} // namespace kiln::ui
