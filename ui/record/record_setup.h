#pragma once

#include "core/record/recording.h"
#include "core/settings/preferences.h"

namespace kiln::ui {

/// What the user has asked to record. It lives in the user's own settings, and nowhere that a project could reach.
struct RecordSetup {
    QString command; ///< Words as in a shell, after any NAME=VALUE for the environment.
    QString folder;
    QString output;
    QString kernels;
    int skip = 0;
    int count = 1;
    int limitMebibytes = 0;

    static RecordSetup load(const Preferences &preferences);
    void store(Preferences &preferences) const;

    /// The little application that comes with Kiln. Its command is empty if it is not installed.
    static RecordSetup example();

    Expected<RecordingRequest> request() const;
};

/// As one word of a command.
QString quotedWord(QString word);

} // namespace kiln::ui
