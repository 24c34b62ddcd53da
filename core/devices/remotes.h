// Remotes are commands that Kiln runs, so they live in the user's settings and never in a project.
#pragma once

#include "core/base/expected.h"

#include <QList>

namespace kiln {

struct Remote {
    QString name;    ///< Leads the ids of its devices, as in "gpu-box/nvidia:0".
    QString command; ///< Starts kiln-worker, such as "ssh gpu-box kiln-worker".
    bool operator==(const Remote &) const = default;
};

/// Refuses a name that is empty, unfit for an id or one of `others`, and a command that cannot be split.
Expected<> checkRemote(const Remote &remote, const QList<Remote> &others);

/// The host of an ssh command, else the program's name; numbered if one of `others` has it.
QString nameForRemote(const QString &command, const QList<Remote> &others);

QList<Remote> storedRemotes();
Expected<> storeRemotes(const QList<Remote> &remotes);

} // namespace kiln
