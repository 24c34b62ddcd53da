#pragma once

#include "core/build/cache.h"
#include "core/devices/catalog.h"
#include "core/model/build.h"

namespace kiln {

struct BuildPlan;
struct SourceReading;

/// Builds on any device of a catalog. Use it on the main thread, which it never blocks: files and logs are read on
/// the thread pool and drivers run in workers. Any number of builds may be under way.
class Builder : public QObject {
    Q_OBJECT
public:
    explicit Builder(DeviceCatalog &catalog) : m_catalog(catalog) {}

    /// Always ends in exactly one result, also after a crash, a time-out or a stop.
    QFuture<BuildResult> build(BuildRequest request, std::stop_token stop = {});

    DeviceCatalog &catalog() { return m_catalog; }
    const BuildCache &cache() const { return m_cache; }
    void setCache(const BuildCache &cache) { m_cache = cache; }

    /// The helper processes that read the sources where a driver says too little about its kernels.
    WorkerPool &languagePool() { return m_languagePool; }

private:
    QFuture<SourceReading> readSources(BuildPlan plan, std::stop_token stop);

    DeviceCatalog &m_catalog;
    WorkerPool m_languagePool{"kiln-language"};
    BuildCache m_cache;
};

} // namespace kiln
