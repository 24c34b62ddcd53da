#pragma once

#include <QSplitter>

namespace kiln::ui {

/// An area whose parts can be halved again and again. It holds one widget: a part, or a QSplitter of two such widgets.
class SplitView : public QSplitter {
    Q_OBJECT
public:
    explicit SplitView(QWidget *firstPart);

    /// Left before right, and top before bottom.
    QList<QWidget *> parts() const;

    /// Gives `added` the half of `part` at that edge, and returns the splitter between them.
    static QSplitter *split(QWidget *part, QWidget *added, Qt::Edge edge);
    /// Its other half gets the room, and it is deleted later. The last part stays.
    void remove(QWidget *part);
};

} // namespace kiln::ui
