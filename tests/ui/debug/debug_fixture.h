#pragma once

#include "tests/ui/window_fixture.h"
#include "ui/debug/debug_front.h"

#include <QLabel>
#include <QTextDocumentFragment>
#include <QTreeView>

namespace kiln::test {

class DebugFixture : public WindowFixture {
public:
    /// With a launch of the kernel "k" that has these keys.
    void open(const QByteArray &source, const QByteArray &launch)
    {
        sandbox.write("k.cl", source);
        sandbox.write("p.kiln.json",
                      R"({"format": 1, "sources": ["k.cl"], "launches": [{"name": "l", "kernel": "k", )" + launch +
                          "}]}");
        start({"p.kiln.json"});
    }

    ui::DebugFront &front() const { return *shell().owner.findChild<ui::DebugFront *>(); }
    ui::Debugging &debugging() const { return front().debugging(); }

    void arrive() const
    {
        EXPECT_TRUE(eventually([&] { return !debugging().isRecording() && !debugging().isMoving(); }));
        // The file of the place may have to be read.
        EXPECT_TRUE(eventually(
            [&] { return !debugging().isActive() || shell().workspace.documents().find(debugging().place().file); }));
        settle();
    }

    /// Returns where that leads: the line with the arrow, such as "k.cl:4 of 1" for the work-item 1.
    QString after(const QKeySequence &keys) const
    {
        press(keys);
        return where();
    }

    QString where() const
    {
        arrive();
        const Place place = cursorPlace();
        if (!editor().lineState(place.line).isCurrent)
            return "nowhere: " + shell().notices.text();
        return QString("%1:%2 of %3")
            .arg(QFileInfo(place.file).fileName())
            .arg(place.line)
            .arg(debugging().record().globalId(debugging().moment().item)[0]);
    }

    void putCursor(int line, int column = 1) const
    {
        editor().setFocus();
        editor().goTo(editor().file().positionOf(line, column));
    }

    QStringList rows(const QString &view) const { return rowsOf(find<QTreeView>(view)); }

    /// On the last cell of the row that begins so.
    void clickWriterOf(const QString &name, const QString &viewName = "This line") const
    {
        auto *view = find<QTreeView>(viewName);
        const QModelIndexList found = view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, name);
        ASSERT_FALSE(found.isEmpty()) << qPrintable(name);
        clickRow(view, found.first().siblingAtColumn(view->model()->columnCount() - 1));
    }

    [[nodiscard]] testing::AssertionResult says(const QString &label, const QString &part) const
    {
        if (eventually([&] { return textOf(label).contains(part); }))
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << qPrintable(textOf(label));
    }

    QString textOf(const QString &label) const
    {
        return QTextDocumentFragment::fromHtml(find<QLabel>(label)->text()).toPlainText().replace(QChar::Nbsp, ' ');
    }
};

} // namespace kiln::test
