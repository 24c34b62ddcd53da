#include "ui/widgets/split_view.h"

namespace kiln::ui {
namespace {

/// While a split is made or removed, its widgets get events, and a half of it is missing.
QList<QWidget *> partsBelow(QWidget *node)
{
    if (!node)
        return {};
    const auto *pair = qobject_cast<QSplitter *>(node);
    return pair ? partsBelow(pair->widget(0)) + partsBelow(pair->widget(1)) : QList{node};
}

QSplitter *splitterAround(const QWidget *node)
{
    return static_cast<QSplitter *>(node->parentWidget());
}

} // namespace

SplitView::SplitView(QWidget *firstPart)
{
    addWidget(firstPart);
}

QList<QWidget *> SplitView::parts() const
{
    return partsBelow(widget(0));
}

QSplitter *SplitView::split(QWidget *part, QWidget *added, Qt::Edge edge)
{
    QSplitter *outer = splitterAround(part);
    const QList<int> sizes = outer->sizes();
    auto *pair = new QSplitter(edge == Qt::LeftEdge || edge == Qt::RightEdge ? Qt::Horizontal : Qt::Vertical);
    pair->setChildrenCollapsible(false);
    outer->insertWidget(outer->indexOf(part), pair);
    pair->addWidget(part);
    pair->insertWidget(edge == Qt::LeftEdge || edge == Qt::TopEdge ? 0 : 1, added);
    outer->setSizes(sizes);
    pair->setSizes({10'000, 10'000});
    return pair;
}

void SplitView::remove(QWidget *part)
{
    QSplitter *pair = splitterAround(part);
    if (pair == this)
        return;
    QSplitter *outer = splitterAround(pair);
    const QList<int> sizes = outer->sizes();
    outer->insertWidget(outer->indexOf(pair), pair->widget(1 - pair->indexOf(part)));
    pair->setParent(nullptr);
    pair->deleteLater();
    outer->setSizes(sizes);
}

} // namespace kiln::ui
