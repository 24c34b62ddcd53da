#include "ui/log/log_view.h"

#include "core/base/tr.h"
#include "core/report/build_text.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QHeaderView>

namespace kiln::ui {

class LogView::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setRows(const QList<LogRow> &rows)
    {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }
    const LogRow &at(const QModelIndex &index) const { return m_rows[index.row()]; }
    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_rows.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const LogRow &row = at(index);
        const bool isLink = row.place.file.startsWith('/');
        if (role == Qt::DisplayRole)
            return row.text;
        if (role == Qt::ToolTipRole && (isLink || row.kind == LogRow::Kind::Remark))
            return plainToolTip(isLink ? describePlace(row.place, {}) : row.text);
        if (role == Qt::ForegroundRole && (isLink || row.kind == LogRow::Kind::Remark))
            return isLink ? QApplication::palette().link().color() : dimTextColour();
        if (role != Qt::FontRole || row.kind == LogRow::Kind::Text)
            return {};
        QFont font = QApplication::font();
        font.setFamily(font.family());
        font.setBold(row.kind == LogRow::Kind::Heading);
        return font;
    }

private:
    QList<LogRow> m_rows;
};

LogView::LogView(const QString &emptyText) : ItemView(Tr::tr("Log"), emptyText), m_model(new Model(this))
{
    setModel(m_model);
    setFont(fixedFont());
    setHeaderHidden(true);
    setRootIsDecorated(false);
    const auto choose = [this](const QModelIndex &index) {
        if (const Place place = m_model->at(index).place; place.file.startsWith('/'))
            emit placeChosen(place);
    };
    connect(this, &QTreeView::clicked, this, choose);
    connect(this, &QTreeView::activated, this, choose);
}

void LogView::setRows(const QList<LogRow> &rows)
{
    m_model->setRows(rows);
    qsizetype longest = 0;
    for (const LogRow &row : rows)
        longest = qMax(longest, row.text.size());
    const int width = int(qMin<qsizetype>(longest + 2, 4096)) * fontMetrics().horizontalAdvance('m');
    header()->setMinimumSectionSize(width);
    setColumnWidth(0, width);
}

} // namespace kiln::ui
