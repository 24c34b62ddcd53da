#pragma once

#include <QTabWidget>

namespace kiln::ui {

/// One part of the editor area: a row of tabs. It only reports what the user does with them.
class TabPart : public QTabWidget {
    Q_OBJECT
public:
    TabPart();

    QList<QWidget *> tabs() const;
    /// Marks its current tab as the one that commands act on.
    void setMarked(bool marked);

    QSize minimumSizeHint() const override { return {120, 80}; }

signals:
    void clicked(QWidget *tab);
    void closeRequested(QWidget *tab);
    void menuRequested(const QPoint &global);
    void listRequested();
    /// The current tab is being dragged, inside its row or out of it.
    void dragged(const QPoint &global);
    void dropped(const QPoint &global);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool followMouse(const QMouseEvent &event);

    bool m_isDragging = false;
};

} // namespace kiln::ui
