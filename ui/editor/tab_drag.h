#pragma once

#include <QPointer>
#include <QRubberBand>

namespace kiln::ui {

class EditorTabs;
class TabPart;

/// Takes a tab that is dragged out of a part's row into another part, or into a new one at the edge of any.
/// It belongs to that part.
class TabDrag : public QObject {
    Q_OBJECT
public:
    TabDrag(EditorTabs &area, TabPart &part);

private:
    struct Landing {
        TabPart *part = nullptr; ///< Null where a drop changes nothing.
        std::optional<Qt::Edge> edge;
        QRect room; ///< In the area.
    };

    Landing landingAt(const QPoint &global) const;
    void showLanding(const QPoint &global);

    EditorTabs &m_area;
    TabPart &m_part;
    QPointer<QRubberBand> m_band;
};

} // namespace kiln::ui
