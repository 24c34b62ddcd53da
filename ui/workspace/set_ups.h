// What the settings remember of each program: for loose sources, which have no file of their own, all of it.
#pragma once

#include "core/model/project.h"

#include <QSettings>

namespace kiln::ui {

/// What the user has picked for a program. None of it belongs into a project file, which others share.
struct Choices {
    QString optionSet;
    QString launch;
    bool comparesTickedOnly = false;
    int comparedVariation = -1; ///< A Variation; with none, the option sets are the columns.
    bool comparesBuildsOnly = false;

    bool operator==(const Choices &) const = default;
};

struct SetUp {
    std::optional<Project> loose;
    Choices choices;
    QStringList allowedFlags;     ///< Risky ones that the user has typed or agreed to.
    bool overridesFolder = false; ///< Even if its options are the plain ones.

    bool operator==(const SetUp &) const = default;
};

/// A lone source that has no set-up yet.
Project plainProjectOf(const QString &source);

/// As the settings have it now, whichever window wrote it.
SetUp storedSetUp(QSettings &store, const QString &key);
void storeSetUp(QSettings &store, const QString &key, const SetUp &setUp);

/// Where a file is after a rename.
using FileMove = std::function<QString(const QString &)>;
Project withMovedFiles(Project loose, const FileMove &moved);
/// To the key that the program has after the move.
void copySetUp(QSettings &store, const QString &key, const FileMove &moved);

/// Of loose sources that were written as if to a project file in `folder`.
Expected<Project> parseLooseProject(const QString &folder, const QString &json);

} // namespace kiln::ui
