#include "ui/editor/tab_drag.h"

#include "ui/editor/editor_tabs.h"

#include <QTabBar>

namespace kiln::ui {

TabDrag::TabDrag(EditorTabs &area, TabPart &part) : QObject(&part), m_area(area), m_part(part)
{
    connect(&part, &TabPart::dragged, this, &TabDrag::showLanding);
    connect(&part, &TabPart::dropped, this, [this](const QPoint &global) {
        delete m_band;
        if (const Landing landing = landingAt(global); landing.part)
            m_area.move(m_part.currentWidget(), landing.part, landing.edge);
    });
}

TabDrag::Landing TabDrag::landingAt(const QPoint &global) const
{
    for (TabPart *part : m_area.parts()) {
        const QPoint at = part->mapFromGlobal(global);
        if (!part->rect().contains(at))
            continue;
        Landing landing{.part = part, .room = {part->mapTo(&m_area, QPoint()), part->size()}};
        const QSize half = part->size() / 2;
        // A hand that slips off the row does not ask for a split.
        const bool isBelowRow = at.y() > part->tabBar()->height() * 2;
        if (isBelowRow && at.x() > part->width() * 3 / 4) {
            landing.edge = Qt::RightEdge;
            landing.room.adjust(half.width(), 0, 0, 0);
        } else if (isBelowRow && at.x() < part->width() / 4) {
            landing.edge = Qt::LeftEdge;
            landing.room.setWidth(half.width());
        } else if (isBelowRow && at.y() > part->height() * 3 / 4) {
            landing.edge = Qt::BottomEdge;
            landing.room.adjust(0, half.height(), 0, 0);
        }
        return part != &m_part || (landing.edge && part->count() > 1) ? landing : Landing();
    }
    return {};
}

void TabDrag::showLanding(const QPoint &global)
{
    const Landing landing = landingAt(global);
    if (!m_band)
        m_band = new QRubberBand(QRubberBand::Rectangle, &m_area);
    m_band->setGeometry(landing.room);
    m_band->setVisible(landing.part != nullptr);
}

} // namespace kiln::ui
