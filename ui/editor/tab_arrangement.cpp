// How EditorTabs is stored. A part is {"tabs": [...], "front": PATH, "isCurrent": true}, where a tab is a file's path
// or a tool's id. A split is {"edge": "right" or "bottom", "sizes": [A, B], "halves": [..., ...]}.
#include "ui/editor/editor_tabs.h"
#include "ui/widgets/split_view.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QScopedValueRollback>

namespace kiln::ui {

QJsonObject EditorTabs::arrangement() const
{
    return arrangementOf(m_view->widget(0));
}

QJsonObject EditorTabs::arrangementOf(QWidget *node) const
{
    if (const auto *pair = qobject_cast<QSplitter *>(node)) {
        return {{"edge", pair->orientation() == Qt::Horizontal ? "right" : "bottom"},
                {"sizes", QJsonArray{pair->sizes().first(), pair->sizes().last()}},
                {"halves", QJsonArray{arrangementOf(pair->widget(0)), arrangementOf(pair->widget(1))}}};
    }
    const auto *part = static_cast<TabPart *>(node);
    const auto nameOf = [this](QWidget *tab) { return documentOf(tab) ? documentOf(tab)->path() : m_tools.key(tab); };
    QJsonArray names;
    for (QWidget *tab : part->tabs())
        names << nameOf(tab);
    // A tool starts with no result, so it comes back behind the source that it covered.
    const auto page =
        std::ranges::find_if(m_recent, [&](QWidget *tab) { return documentOf(tab) && partOf(tab) == part; });
    return {{"tabs", names},
            {"front", nameOf(page == m_recent.end() ? part->currentWidget() : *page)},
            {"isCurrent", m_page && partOf(m_page) == part}};
}

void EditorTabs::arrange(const QJsonObject &arrangement)
{
    const QScopedValueRollback navigating(m_isNavigating, true);
    const QScopedValueRollback arranging(m_isArranging, true);
    QList<QWidget *> unplaced = tabs();
    QWidget *current = arrangePart(parts().first(), arrangement, unplaced);
    removeEmptyParts();
    activate(current ? current : currentTab());
}

/// Returns the tab that is to be current, if it is in this node.
QWidget *EditorTabs::arrangePart(TabPart *part, const QJsonObject &node, QList<QWidget *> &unplaced)
{
    if (const QJsonValue halves = node["halves"]; halves.isArray()) {
        TabPart *other = makePart();
        QSplitter *pair = SplitView::split(part, other, node["edge"] == "bottom" ? Qt::BottomEdge : Qt::RightEdge);
        QWidget *first = arrangePart(part, halves[0].toObject(), unplaced);
        QWidget *second = arrangePart(other, halves[1].toObject(), unplaced);
        pair->setSizes({node["sizes"][0].toInt(), node["sizes"][1].toInt()});
        return first ? first : second;
    }
    QWidget *front = nullptr;
    for (const QString &name : node["tabs"].toVariant().toStringList()) {
        QWidget *tab = m_tools.value(name);
        if (Document *document = m_workspace.documents().find(name)) {
            const auto page = std::ranges::find(unplaced, document, &documentOf);
            tab = page == unplaced.end() ? addPage(*document, part) : unplaced.takeAt(page - unplaced.begin());
        }
        if (!tab)
            continue;
        // The pages of the first part are in their order already.
        if (partOf(tab) != part)
            put(tab, part);
        if (!front || node["front"] == name)
            front = tab;
    }
    if (!front)
        return nullptr;
    part->setCurrentWidget(front);
    m_recent.move(m_recent.indexOf(front), 0);
    return node["isCurrent"].toBool() ? front : nullptr;
}

} // namespace kiln::ui
