#include "core/opencl/oclgrind_setup.h"

#include "core/base/installation.h"

#include <QFile>

#include <dlfcn.h>

#ifndef KILN_PLUGIN_NEEDS
#define KILN_PLUGIN_NEEDS ""
#endif

namespace kiln::opencl {
namespace {

/// The plugin would bring its own Oclgrind and LLVM into a process that has others, and two of those clash.
bool suitsPlugin()
{
    const auto isLoaded = [](const QByteArray &library) {
        return !library.isEmpty() && ::dlopen(library.constData(), RTLD_LAZY | RTLD_NOLOAD);
    };
    return std::ranges::all_of(QByteArray(KILN_PLUGIN_NEEDS).split(' '), isLoaded);
}

/// Empty if there is none.
QByteArray pluginPath()
{
    return QFile::encodeName(installedFile("libkiln-oclgrind.so"));
}

} // namespace

void setUpOclgrind()
{
    // With these of the user's, a check would pass over work-groups, report elsewhere or wait for commands.
    for (const char *variable : {"OCLGRIND_QUICK", "OCLGRIND_LOG", "OCLGRIND_INTERACTIVE"})
        qunsetenv(variable);

    const QByteArray plugin = pluginPath();
    if (plugin.isEmpty() || !suitsPlugin())
        return;
    QByteArrayList plugins = qgetenv("OCLGRIND_PLUGINS").split(':');
    plugins.removeIf([&](const QByteArray &each) { return each.isEmpty() || each == plugin; });
    qputenv("OCLGRIND_PLUGINS", (plugins << plugin).join(':'));
}

ObserveFunction *observeFunction()
{
    const QByteArray path = pluginPath();
    void *plugin = path.isEmpty() ? nullptr : ::dlopen(path.constData(), RTLD_LAZY | RTLD_NOLOAD);
    return plugin ? reinterpret_cast<ObserveFunction *>(::dlsym(plugin, observeFunctionName)) : nullptr;
}

} // namespace kiln::opencl
