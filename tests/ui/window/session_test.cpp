#include "tests/ui/window_fixture.h"

#include <QMimeData>

namespace kiln::test {
namespace {

class Session : public WindowFixture {
public:
    void SetUp() override
    {
        sandbox.write("a.cl", "");
        sandbox.write("b.cl", "");
    }

    QStringList sources() const { return shell().workspace.project().sources; }
};

TEST_F(Session, TheLooseFileInFrontIsStillTheOneThatIsBuilt)
{
    start({"a.cl"});
    waitFor(shell().files.open({sandbox.path("b.cl")}));
    window->close();
    start();
    EXPECT_EQ(editor().file().path(), sandbox.path("b.cl"));
    EXPECT_EQ(sources(), QStringList(sandbox.path("b.cl")));
}

TEST_F(Session, EachLooseFileKeepsItsOptions)
{
    start({"a.cl"});
    shell().workspace.setOptionSet({"default", "-DOF_A"});
    window->close();
    start({"b.cl"});
    EXPECT_EQ(shell().workspace.optionSet(), defaultOptionSet());
    window->close();
    start({"a.cl"});
    EXPECT_EQ(shell().workspace.optionSet().options, "-DOF_A");
    EXPECT_EQ(sources(), QStringList(sandbox.path("a.cl")));
}

TEST_F(Session, OptionsOfALooseFileOutliveAWindowThatWasNeverClosed)
{
    start({"a.cl"});
    shell().workspace.setOptionSet({"default", "-DKEPT"});
    ASSERT_TRUE(eventually([&] { return shell().preferences.store().contains("session/looseProjects"); }));
    start();
    EXPECT_EQ(shell().workspace.optionSet().options, "-DKEPT");
}

TEST_F(Session, DroppedSourcesMakeOneProgram)
{
    start();
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(sandbox.path("a.cl")), QUrl::fromLocalFile(sandbox.path("b.cl"))});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.get(), &enter);
    QCoreApplication::sendEvent(window.get(), &drop);
    EXPECT_TRUE(eventually([&] { return sources().size() == 2; }));
}

TEST_F(Session, AResultOfTheLastProjectIsDropped)
{
    KILN_REQUIRE_DRIVER("pocl");
    start({"a.cl"});
    build();
    const BuildResult result = shell().builds.results().value(0);
    const ui::Revision revision = shell().workspace.revision();
    waitFor(shell().files.closeProject());
    shell().builds.publish(result, revision);
    EXPECT_TRUE(shell().builds.results().isEmpty());
}

} // namespace
} // namespace kiln::test
