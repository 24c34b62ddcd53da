#pragma once

#include "ui/debug/shown_value.h"

#include <QAbstractItemModel>

namespace kiln::ui {

/// Values of one moment as a tree. Parts are made when they are looked at, and those of a long array are in ranges.
class ValuesModel : public QAbstractItemModel {
    Q_OBJECT
public:
    enum Column { NameColumn, ValueColumn, TypeColumn, WriterColumn, ColumnCount };

    /// With `isOfLine`, the writer of a value is named in full, and else by its line.
    ValuesModel(const QString &title, bool isOfLine, QObject *parent);

    /// The values are those of the chosen frame. Those that differ from the last moment's stand out.
    void setValues(const Debugging &debugging, const QList<ShownValue> &values);
    void clear();

    /// Null for a range.
    const ShownValue *valueAt(const QModelIndex &index) const;
    /// Tells a row from all others, at any moment.
    QString keyAt(const QModelIndex &index) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    bool hasChildren(const QModelIndex &parent = {}) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        ShownValue shown; ///< For a range, the whole array.
        QString key;
        qint64 first = 0; ///< Its parts.
        qint64 count = 0;
        bool isRange = false;
        bool knowsWrite = false;
        Row *parent = nullptr;
        int number = 0;
        std::vector<std::unique_ptr<Row>> children;
    };

    Row &rowAt(const QModelIndex &index) const;
    static Row &append(Row &parent, const ShownValue &shown);
    void fill(Row &row) const;
    const std::optional<debug::Write> &writeOf(Row &row) const;
    QString textOf(Row &row, int column) const;
    QString toolTipOf(Row &row, int column) const;
    QVariant colourAt(const Row &row, int column) const;
    void rememberTexts(const Row &row);

    QString m_title;
    bool m_isOfLine;
    std::shared_ptr<const DebugRecording> m_recording;
    debug::Moment m_moment;
    int m_frame = 0;
    std::unique_ptr<Row> m_root = std::make_unique<Row>();
    QHash<QString, QString> m_formerTexts; ///< By key.
};

} // namespace kiln::ui
