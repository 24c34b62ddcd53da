#pragma once

#include "core/report/profile_report.h"
#include "ui/profile/profiling.h"

#include <QPointer>
#include <QWidget>

namespace kiln::ui {

class CodeEditor;

/// The figures of a profile beside the lines of an editor, under a row of titles. It is there only while it has some.
class ProfileMargin : public QWidget {
    Q_OBJECT
public:
    /// Adds, updates or removes the editor's margin.
    static void showIn(CodeEditor &editor, Profiling &profiling);

    /// Its width, and the height of its titles.
    QSize sizeHint() const override;
    /// All figures of the line at a height, with their meaning and the advice. Plain text.
    QString textAt(int y) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    explicit ProfileMargin(CodeEditor &editor);

    QFont figureFont() const;
    int widthOf(Figure figure) const;
    QList<Figure> shownFigures() const;
    int titleHeight() const;
    void paintLine(QPainter &painter, const QRect &rect, const QList<Figure> &figures, const LineProfile &line) const;

    CodeEditor &m_editor;
    QPointer<Profiling> m_profiling;
    std::shared_ptr<const Profile> m_profile;
    QMap<Figure, QString> m_longest; ///< Of each figure that a line of this file has.
};

} // namespace kiln::ui
