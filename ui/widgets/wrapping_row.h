#pragma once

#include <QLayout>

namespace kiln::ui {

/// A row of controls that goes on in a second line where it is too narrow, so that none is cut off.
class WrappingRow : public QLayout {
public:
    /// A null widget is a stretch.
    WrappingRow(std::initializer_list<QWidget *> widgets);
    ~WrappingRow() override { qDeleteAll(m_items); }

    void prepend(QWidget *widget);

    void addItem(QLayoutItem *item) override { m_items << item; }
    int count() const override { return int(m_items.size()); }
    QLayoutItem *itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem *takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {0, heightForWidth(QLAYOUTSIZE_MAX)}; }
    void setGeometry(const QRect &rect) override;

private:
    struct Line {
        QList<QLayoutItem *> items;
        int spare = 0; ///< Pixels that its items do not ask for.
        int height = 0;
    };

    QList<Line> linesIn(int width) const;

    QList<QLayoutItem *> m_items;
};

} // namespace kiln::ui
