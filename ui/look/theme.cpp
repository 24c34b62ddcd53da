#include "ui/look/theme.h"

#include "ui/look/icons.h"

#include <QApplication>
#include <QFontDatabase>
#include <QProxyStyle>
#include <QStyleHints>
#include <QStyleOption>
#include <QToolTip>

#include <qdrawutil.h>

namespace kiln::ui {
namespace {

/// Fusion, with room between the rows of a list and with Kiln's own icons on tabs and docks.
class RoomyStyle : public QProxyStyle {
public:
    RoomyStyle() : QProxyStyle("Fusion") {}

    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override
    {
        return QProxyStyle::sizeFromContents(type, option, size, widget) + QSize(0, type == CT_ItemViewItem ? 4 : 0);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        // Etched text is a blur on a dark menu.
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const override
    {
        // Fusion loads its own anew at each layout of a dock, which is a fifth of the window's start.
        if (which == SP_TitleBarCloseButton || which == SP_DockWidgetCloseButton || which == SP_LineEditClearButton)
            return icon("close");
        if (which == SP_TitleBarNormalButton)
            return icon("copy");
        if (which == SP_ToolBarHorizontalExtensionButton)
            return icon("right");
        return QProxyStyle::standardIcon(which, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element != PE_IndicatorTabClose) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            // Fusion's outlines are darker than the window, which on a dark one cannot be seen.
            if (!isDarkTheme() || option->state & State_HasFocus)
                return;
            if (element == PE_IndicatorCheckBox)
                qDrawPlainRect(painter, option->rect, dimTextColour().darker(130));
            else if (element == PE_FrameLineEdit || element == PE_PanelMenu)
                qDrawPlainRect(painter, option->rect, option->palette.mid().color());
            return;
        }
        QRect cross(0, 0, 12, 12);
        cross.moveCenter(option->rect.center());
        icon("close").paint(painter, cross, Qt::AlignCenter,
                            option->state & State_MouseOver ? QIcon::Normal : QIcon::Disabled);
    }
};

QPalette makePalette(bool dark)
{
    const auto pick = [dark](const char *light, const char *darker) { return QColor(dark ? darker : light); };
    QPalette palette(pick("#f6f6f7", "#383c41"), pick("#eff0f1", "#2a2e32"));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick("#1f2328", "#e3e5e8"));
        palette.setColor(QPalette::Disabled, role, pick("#8b9097", "#7d838a"));
    }
    palette.setColor(QPalette::Base, pick("#ffffff", "#202326"));
    palette.setColor(QPalette::AlternateBase, pick("#f6f7f8", "#272a2e"));
    palette.setColor(QPalette::ToolTipBase, pick("#fbfbfc", "#33373c"));
    palette.setColor(QPalette::PlaceholderText, pick("#676e76", "#9aa1a9"));
    palette.setColor(QPalette::Highlight, pick("#2f6fc4", "#2f64a8"));
    palette.setColor(QPalette::Accent, pick("#2f6fc4", "#4a90d9"));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick("#1a5fb4", "#6cb0f5"));
    palette.setColor(QPalette::Mid, pick("#c9ccd1", "#4b5158"));
    return palette;
}

} // namespace

ThemeFollower::ThemeFollower(Preferences &preferences)
{
    const auto apply = [&preferences] {
        const QString theme = preferences.get(preference::theme);
        const bool systemIsDark = QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
        const QPalette palette = makePalette(theme == "dark" || (theme != "light" && systemIsDark));
        QApplication::setPalette(palette);
        QToolTip::setPalette(palette);
    };
    QApplication::setStyle(new RoomyStyle);
    apply();
    connect(&preferences, &Preferences::changed, this, apply);
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, apply);
}

bool isDarkTheme()
{
    return QApplication::palette().base().color().lightnessF() < 0.5F;
}

QColor colourOf(Severity severity)
{
    if (severity == Severity::Error)
        return {isDarkTheme() ? "#ff7b72" : "#c62828"};
    if (severity == Severity::Warning)
        return {isDarkTheme() ? "#e8b339" : "#8f6200"};
    return QApplication::palette().link().color();
}

QColor successColour()
{
    return {isDarkTheme() ? "#5cc878" : "#1d7a3a"};
}

QColor dimTextColour()
{
    return QApplication::palette().placeholderText().color();
}

QColor tinted(const QColor &colour, float share)
{
    const QColor base = QApplication::palette().base().color();
    return QColor::fromRgbF(std::lerp(base.redF(), colour.redF(), share),
                            std::lerp(base.greenF(), colour.greenF(), share),
                            std::lerp(base.blueF(), colour.blueF(), share));
}

QFont codeFont(const Preferences &preferences)
{
    QFont font = fixedFont();
    if (const QString family = preferences.get(preference::fontFamily); !family.isEmpty())
        font.setFamily(family);
    font.setPointSize(qMax(4, preferences.get(preference::fontSize)));
    return font;
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

} // namespace kiln::ui
