#pragma once

#include "core/model/diagnostic.h"
#include "core/settings/preferences.h"

#include <QColor>
#include <QFont>

namespace kiln::ui {

/// Sets the application's style and palette, and follows the preference and the system's scheme while it lives. Make
/// it before the widgets, which would else be styled twice.
class ThemeFollower : public QObject {
public:
    explicit ThemeFollower(Preferences &preferences);
};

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
