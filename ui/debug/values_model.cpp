#include "ui/debug/values_model.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/look/icons.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QRegularExpression>

namespace kiln::ui {
using ValueRole = ShownValue::Role;

ValuesModel::ValuesModel(const QString &title, bool isOfLine, QObject *parent)
    : QAbstractItemModel(parent), m_title(title), m_isOfLine(isOfLine)
{
}

void ValuesModel::setValues(const Debugging &debugging, const QList<ShownValue> &values)
{
    beginResetModel();
    if (m_recording != debugging.recording() || m_moment != debugging.moment() || m_frame != debugging.frame()) {
        m_formerTexts.clear();
        if (!m_isOfLine && m_recording == debugging.recording() && m_frame == debugging.frame())
            rememberTexts(*m_root);
    }
    m_recording = debugging.recording();
    m_moment = debugging.moment();
    m_frame = debugging.frame();
    m_root = std::make_unique<Row>();
    for (const ShownValue &shown : values)
        append(*m_root, shown);
    endResetModel();
}

void ValuesModel::clear()
{
    beginResetModel();
    m_root = std::make_unique<Row>();
    m_recording.reset();
    endResetModel();
}

void ValuesModel::rememberTexts(const Row &row)
{
    m_formerTexts.insert(row.key, row.shown.value.text);
    for (const std::unique_ptr<Row> &child : row.children)
        rememberTexts(*child);
}

ValuesModel::Row &ValuesModel::append(Row &parent, const ShownValue &shown)
{
    auto row = std::make_unique<Row>();
    row->shown = shown;
    row->key = parent.key + (shown.isWatch() ? '?' : '/') + shown.value.name;
    // The parts of what a line will write are not there yet.
    row->count = shown.role == ValueRole::Written ? 0 : shown.value.childCount;
    row->knowsWrite = shown.write || shown.role == ValueRole::Written || shown.role == ValueRole::FailedWatch;
    row->parent = &parent;
    row->number = int(parent.children.size());
    return *parent.children.emplace_back(std::move(row));
}

void ValuesModel::fill(Row &row) const
{
    constexpr qint64 mostRows = 128;
    if (!row.children.empty() || row.count == 0)
        return;
    if (row.count <= mostRows) {
        for (const debug::Value &part :
             debug::childrenOf(m_recording->record, m_moment, row.shown.value, row.first, row.count, m_frame))
            append(row, {part});
        return;
    }
    qint64 span = mostRows;
    while (span <= (row.count - 1) / mostRows)
        span *= mostRows;
    for (qint64 offset = 0; offset < row.count; offset += span) {
        Row &range = append(row, {row.shown.value});
        range.isRange = range.knowsWrite = true;
        range.first = row.first + offset;
        range.count = std::min(span, row.count - offset);
        range.key += QString::number(range.first);
    }
}

ValuesModel::Row &ValuesModel::rowAt(const QModelIndex &index) const
{
    return index.isValid() ? *static_cast<Row *>(index.internalPointer()) : *m_root;
}

const std::optional<debug::Write> &ValuesModel::writeOf(Row &row) const
{
    if (!std::exchange(row.knowsWrite, true))
        row.shown.write = debug::lastWriteOf(m_recording->record, m_moment, row.shown.value);
    return row.shown.write;
}

const ShownValue *ValuesModel::valueAt(const QModelIndex &index) const
{
    return index.isValid() && !rowAt(index).isRange ? &rowAt(index).shown : nullptr;
}

QString ValuesModel::keyAt(const QModelIndex &index) const
{
    return rowAt(index).key;
}

QModelIndex ValuesModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, rowAt(parent).children[size_t(row)].get())
                                         : QModelIndex();
}

QModelIndex ValuesModel::parent(const QModelIndex &child) const
{
    const Row *above = rowAt(child).parent;
    return above && above->parent ? createIndex(above->number, 0, above) : QModelIndex();
}

bool ValuesModel::hasChildren(const QModelIndex &parent) const
{
    return parent.column() <= 0 && (rowAt(parent).count > 0 || !rowAt(parent).children.empty());
}

int ValuesModel::rowCount(const QModelIndex &parent) const
{
    if (parent.column() > 0)
        return 0;
    fill(rowAt(parent));
    return int(rowAt(parent).children.size());
}

QString ValuesModel::textOf(Row &row, int column) const
{
    const debug::Value &value = row.shown.value;
    if (row.isRange)
        return column == NameColumn ? subst("[%1…%2]", row.first, row.first + row.count - 1) : QString();
    if (column == NameColumn)
        return value.name;
    if (column == ValueColumn)
        return row.shown.role == ValueRole::Written ? "← " + value.text : value.text;
    if (column == TypeColumn) {
        // These would fill the narrow column. The tooltip has them.
        static const QRegularExpression qualifiers("^((global|local|constant|private|const|volatile) )+");
        return QString(value.type).remove(qualifiers);
    }
    const std::optional<debug::Write> &write = writeOf(row);
    if (!write)
        return {};
    const int line = m_recording->record.placeAt(write->moment).line;
    if (!m_isOfLine || write->moment.item == m_moment.item)
        return subst(Tr::tr("line %1"), line);
    return subst(Tr::tr("line %1 of %2"), line, debug::idText(m_recording->record.globalId(write->moment.item)));
}

QString ValuesModel::toolTipOf(Row &row, int column) const
{
    const debug::Value &value = row.shown.value;
    if (row.isRange || row.shown.role == ValueRole::FailedWatch)
        return textOf(row, column);
    if (row.shown.role == ValueRole::Written)
        return subst(Tr::tr("This line is about to make %1 = %2."), value.name, value.text);
    QStringList lines{subst("%1 = %2", value.expression, value.text), value.type};
    if (const std::optional<debug::Write> &write = writeOf(row)) {
        const Place place = m_recording->record.placeAt(write->moment);
        lines << subst(Tr::tr("Work-item %1 wrote it at %2:%3."),
                       debug::idText(m_recording->record.globalId(write->moment.item)), fileNameOf(place.file),
                       place.line);
    }
    return lines.join('\n');
}

QVariant ValuesModel::colourAt(const Row &row, int column) const
{
    const debug::Value &value = row.shown.value;
    if (column == WriterColumn)
        return QApplication::palette().link().color();
    if (column == TypeColumn || row.isRange)
        return dimTextColour();
    if (column == NameColumn)
        return {};
    if (value.state == debug::Value::State::OutOfBounds || row.shown.rival)
        return colourOf(Severity::Error);
    if (value.state != debug::Value::State::Known || row.shown.role == ValueRole::FailedWatch)
        return dimTextColour();
    return {};
}

QVariant ValuesModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    Row &row = rowAt(index);
    const QString &text = row.shown.value.text;
    switch (role) {
    case Qt::DisplayRole:
        return textOf(row, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(toolTipOf(row, index.column()));
    case Qt::ForegroundRole:
        return colourAt(row, index.column());
    case Qt::BackgroundRole:
        if (index.column() == ValueColumn && !row.isRange && m_formerTexts.value(row.key, text) != text)
            return tinted(colourOf(Severity::Note), 0.2F);
        return {};
    case Qt::DecorationRole:
        if (index.column() == NameColumn && row.shown.isWatch())
            return icon("watch");
        return index.column() == ValueColumn && row.shown.rival ? iconOf(Severity::Warning) : QVariant();
    default:
        return {};
    }
}

QVariant ValuesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{m_title, Tr::tr("Value"), Tr::tr("Type"), Tr::tr("From")}.value(section);
}

} // namespace kiln::ui
