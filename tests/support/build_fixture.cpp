#include "tests/support/build_fixture.h"

namespace kiln::test {

bool isDriverInstalled(const QString &driver)
{
    return std::ranges::count(installedDrivers(), driver, &Driver::name) > 0;
}

Device BuildFixture::device(const QString &driver)
{
    if (!std::ranges::count(catalog.devices(), driver, &Device::driver))
        waitFor(catalog.refresh());
    const QList<Device> devices = catalog.devices();
    const auto found = std::ranges::find(devices, driver, &Device::driver);
    EXPECT_TRUE(found != devices.end()) << "no device of " << qPrintable(driver);
    return found == devices.end() ? Device{.driver = driver} : *found;
}

BuildRequest BuildFixture::request(const QString &driver, const QStringList &sources, const QString &options)
{
    BuildRequest request{
        .project = {.folder = sandbox.path()}, .options = {.options = options}, .device = device(driver)};
    for (const QString &source : sources)
        request.project.sources << sandbox.path(source);
    return request;
}

BuildResult BuildFixture::buildText(const QString &driver, const QByteArray &text, const QString &options)
{
    return build(request(driver, {sandbox.write("k.cl", text)}, options));
}

} // namespace kiln::test
