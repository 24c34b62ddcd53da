#pragma once

#include <QWidget>

namespace kiln::ui {

class CodeEditor;

/// The margin of an editor: a problem's icon, the line number and the fold handle.
class Gutter : public QWidget {
public:
    explicit Gutter(CodeEditor &editor);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    bool event(QEvent *event) override;

private:
    int cellWidth() const;

    CodeEditor &m_editor;
};

} // namespace kiln::ui
