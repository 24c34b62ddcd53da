#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "core/base/files.h"
#include "core/base/tr.h"

namespace kiln::cli {
namespace {

Expected<Exit> runCache(Invocation &invocation)
{
    const BuildCache &cache = invocation.builder().cache();
    if (invocation.flags().isSet("clear"))
        cache.clear();
    if (invocation.wantsJson())
        printJson({{"folder", cache.folder()}, {"size", cache.size()}});
    else
        print(subst(Tr::tr("%1 in %2"), sizeText(cache.size()), cache.folder()) + '\n');
    return Exit::Ok;
}

const Registration cacheCommand([]() -> Command {
    return {100,
            "cache",
            {},
            Tr::tr("Show the size of the build cache, or clear it."),
            {{"clear", Tr::tr("Remove every entry.")}},
            runCache};
});

} // namespace
} // namespace kiln::cli
