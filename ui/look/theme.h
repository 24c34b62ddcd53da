#pragma once

#include "core/model/diagnostic.h"
#include "core/settings/preferences.h"

#include <QColor>
#include <QFont>

namespace kiln::ui {

/// Sets the application's palette now, and again when the preference or the system's scheme changes.
void followTheme(Preferences &preferences);

bool isDarkTheme();

/// Readable as text on the current theme's background.
QColor colourOf(Severity severity);
QColor successColour();
QColor dimTextColour();

/// The editor's background with a little of `colour` in it.
QColor tinted(const QColor &colour, float share = 0.14F);

QFont codeFont(const Preferences &preferences);
QFont fixedFont();

} // namespace kiln::ui
