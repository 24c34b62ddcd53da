#pragma once

#include "core/base/async.h"
#include "core/targets/targets.h"

class QSettings;

namespace kiln::ui {

/// The targets that the user has added to the Devices panel, and which of them are ticked. The settings keep both.
class TargetList : public QObject {
    Q_OBJECT

public:
    explicit TargetList(QSettings &store) : m_store(store) {}

    /// Looks for their compilers.
    QFuture<void> refresh();
    /// Every chip that Kiln knows; none before the first refresh().
    const QList<Target> &all() const { return m_all; }
    QList<Target> added() const;
    /// Never one whose compiler is missing.
    QList<Device> ticked() const;

    /// Adds it if need be.
    void setTicked(const QString &id, bool ticked);
    void remove(const QString &id);

signals:
    void changed();

private:
    QList<Target> targetsUnder(const char *key) const;
    void setListed(const char *key, const QString &id, bool listed);

    QSettings &m_store;
    QList<Target> m_all;
};

} // namespace kiln::ui
