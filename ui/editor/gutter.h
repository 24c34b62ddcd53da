#pragma once

#include <QWidget>

namespace kiln::ui {

class CodeEditor;
struct Mark;

/// The margin of an editor: the icon of a problem or a breakpoint, the line number and the fold handle.
class Gutter : public QWidget {
public:
    explicit Gutter(CodeEditor &editor);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    bool event(QEvent *event) override;

private:
    int cellWidth() const;
    /// From 1; 0 below the last.
    int lineAt(int y) const;
    int iconLineAt(QPoint point) const;
    void paintIcons(QPainter &painter, int line, const Mark *mark, const QRect &cell) const;

    CodeEditor &m_editor;
    int m_pointedLine = 0; ///< Where a click would set a breakpoint.
};

} // namespace kiln::ui
