#include "tests/ui/window_fixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QSignalSpy>

namespace kiln::test {
namespace {

QWidget *keyTarget()
{
    QWidget *popup = QApplication::activePopupWidget();
    return popup && popup->focusWidget() ? popup->focusWidget() : QApplication::focusWidget();
}

} // namespace

void WindowFixture::start(const QStringList &files)
{
    window.reset();
    // Qt reads XDG_CONFIG_HOME once, and each test has its own.
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qEnvironmentVariable("XDG_CONFIG_HOME"));
    Preferences().set(preference::liveCheck, liveCheck);
    window = std::make_unique<ui::MainWindow>();
    window->setWindowState(Qt::WindowNoState);
    window->resize(1366, 768);
    window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    QStringList paths;
    for (const QString &file : files)
        paths << sandbox.path(file);
    waitFor(window->start(paths));
}

void WindowFixture::press(const QKeySequence &keys)
{
    QTest::keySequence(keyTarget(), keys);
}

void WindowFixture::type(const QString &text)
{
    for (const QChar c : text) {
        if (c == '\n')
            QTest::keyClick(keyTarget(), Qt::Key_Return);
        else if (c.unicode() < 128)
            QTest::keyClick(keyTarget(), c.toLatin1());
        else
            QTest::sendKeyEvent(QTest::Click, keyTarget(), Qt::Key_unknown, QString(c), {});
    }
}

void WindowFixture::click(QWidget *widget)
{
    // Near the left edge, where a checkbox that is wider than its text still takes the click.
    QTest::mouseClick(widget, Qt::LeftButton, {}, {qMin(10, widget->width() / 2), widget->height() / 2});
}

void WindowFixture::clickRow(QAbstractItemView *view, const QModelIndex &index)
{
    view->scrollTo(index);
    const QRect rect = view->visualRect(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, {rect.left() + 10, rect.center().y()});
}

void WindowFixture::trigger(const QString &actionId) const
{
    QAction *action = shell().actions.find(actionId);
    ASSERT_TRUE(action && action->isEnabled()) << qPrintable(actionId);
    action->trigger();
}

void WindowFixture::onDialog(std::function<void(QDialog &)> act)
{
    m_dialogSteps << std::move(act);
    if (m_dialogWatch.isActive())
        return;
    m_dialogWatch.callOnTimeout([this] {
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        if (!dialog || m_dialogSteps.isEmpty())
            return;
        dialog->activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(dialog));
        m_dialogSteps.takeFirst()(*dialog);
        window->activateWindow();
    });
    m_dialogWatch.start(10);
}

void WindowFixture::onFileDialog(const QString &path)
{
    onDialog([path](QDialog &dialog) {
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

void WindowFixture::onQuestion(const QString &button)
{
    onDialog([this, button](QDialog &dialog) { click(find<QAbstractButton>(button, &dialog)); });
}

void WindowFixture::tick(const QString &device) const
{
    auto *view = find<QAbstractItemView>("Devices");
    const QModelIndexList rows =
        view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, device, 1, Qt::MatchContains);
    ASSERT_FALSE(rows.isEmpty()) << qPrintable(device);
    clickRow(view, rows.first());
}

void WindowFixture::build() const
{
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    const QSignalSpy finished(&shell().workspace, &ui::Workspace::buildFinished);
    QTest::keySequence(window.get(), QKeySequence("Ctrl+B"));
    ASSERT_TRUE(eventually([&] { return !finished.isEmpty() && shell().program().problems().isSettled(); }));
}

void WindowFixture::settle() const
{
    // One activity may end a turn of the event loop before the next begins.
    int quietTurns = 0;
    EXPECT_TRUE(eventually([&] {
        const bool isQuiet = shell().activities.all().isEmpty() && shell().program().problems().isSettled();
        quietTurns = isQuiet ? quietTurns + 1 : 0;
        return quietTurns > 3;
    }));
}

QStringList WindowFixture::rowsOf(const QAbstractItemView *view, const QModelIndex &parent)
{
    const QAbstractItemModel &model = *view->model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(parent); ++column)
            cells << model.index(row, column, parent).data().toString();
        rows << cells.join(" | ") << rowsOf(view, model.index(row, 0, parent));
    }
    return rows;
}

} // namespace kiln::test
