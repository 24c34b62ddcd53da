#include "core/base/system.h"
#include "tests/support/fake_driver.h"
#include "tests/support/program.h"
#include "tests/ui/window_fixture.h"
#include "ui/remotes/remotes_dialog.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace kiln::test {
namespace {

class RemotesInWindow : public WindowFixture {
public:
    RemotesInWindow()
    {
        useOnlyFakeDriver(sandbox);
        sandbox.write("box.sh", "echo $$ >\"$0.pid\"; exec \"$1\"");
    }

    QString command() const { return QString("sh '%1' '%2'").arg(sandbox.path("box.sh"), builtProgram("kiln-worker")); }
    QString deviceRows() const { return rowsOf(find<QAbstractItemView>("Devices")).join('\n'); }
    bool remoteDeviceAppears() const
    {
        return eventually([&] {
                   return shell().workspace.catalog().connectionOf("box") == DeviceCatalog::Connection::Open;
               }) &&
               deviceRows().contains("Imaginary GPU on box");
    }
};

TEST_F(RemotesInWindow, AreAddedCorrectedAndRemovedInTheDialog)
{
    start();
    click(find<QAbstractButton>("Remotes…"));
    const auto *dialog = find<ui::RemotesDialog>("remotes");
    const QAbstractItemModelTester tester(find<QAbstractItemView>("Remotes", dialog)->model());
    const auto enter = [this](const QString &text) {
        onDialog([this, text](QDialog &form) {
            find<QLineEdit>("Command", &form)->setText("ssh 'open");
            EXPECT_FALSE(find<QPushButton>("Connect", &form)->isEnabled());
            find<QLineEdit>("Command", &form)->setText(text);
            find<QLineEdit>("Name", &form)->setText("box");
            click(find<QPushButton>("Connect", &form));
        });
    };

    enter("echo <b>Welcome</b>");
    click(find<QPushButton>("Add…", dialog));
    EXPECT_TRUE(eventually([&] { return find<QLabel>("remoteDetails")->text().contains("\"<b>Welcome</b>\""); }));

    enter(command());
    click(find<QPushButton>("Edit…", dialog));
    EXPECT_TRUE(remoteDeviceAppears());
    EXPECT_TRUE(storedRemotes() == (QList<Remote>{{"box", command()}}));

    click(find<QPushButton>("Remove", dialog));
    EXPECT_THAT(deviceRows(), testing::Not(Has("box")));
    EXPECT_THAT(storedRemotes(), testing::IsEmpty());
}

TEST_F(RemotesInWindow, ConnectAtStartAndReconnectWithOneClick)
{
    ASSERT_TRUE(storeRemotes({{"box", command()}}));
    start({sandbox.write("k.cl", "// @fail @log <kernel>:1:4: error: far away")});
    ASSERT_TRUE(remoteDeviceAppears());
    auto *inPanel = find<QAbstractButton>("reconnectRemotes");
    EXPECT_FALSE(inPanel->isVisible());

    for (const bool fromNotice : {true, false}) {
        system::killGroup(sandbox.read("box.sh.pid").trimmed().toLongLong());
        ASSERT_TRUE(eventually([&] { return deviceRows().contains("box: The connection was lost"); }));
        EXPECT_THAT(shell().notices.text(), Has("box: The connection was lost"));
        click(fromNotice ? find<QAbstractButton>("Reconnect", &shell().notices) : inPanel);
        ASSERT_TRUE(remoteDeviceAppears());
    }

    tick("on box");
    build();
    EXPECT_THAT(rowsOf(find<QAbstractItemView>("Problems")).join('\n'), testing::AllOf(Has("far away"), Has("on box")));
}

} // namespace
} // namespace kiln::test
