#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

/// Read colours while painting and never keep them: the theme changes at run time.
namespace binnacle::theme {

enum class Mode { Dark, Light };

enum class Role {
    /// This lies behind panels.
    Surface,
    /// This lies behind drawings, plots and tables.
    Canvas,
    /// Buttons, and the body of a drawn thing.
    Raised,
    Line,
    Text,
    /// Captions, and values that are stale or absent.
    Muted,
    Accent,
    Good,
    Warning,
    Fault,
};

void apply(Mode mode);
Mode mode();

QColor color(Role role);
/// Returns the role's colour, let through by `opacity` from 0 to 1.
QColor tint(Role role, double opacity);
/// Colours that are easy to tell apart, for lines on a plot.
QColor seriesColor(int index);

/// Returns `resources/icons/NAME.svg`, drawn in the role's colour of whichever theme is on.
QIcon icon(const QString &name, Role role = Role::Text);
/// A family without an icon of its own gets a plain one.
QIcon familyIcon(const QString &kind, Role role = Role::Text);

QFont captionFont();
/// Returns a font of `scale` times the usual size. Draw changing numbers with `drawSteadyText()`, so that they do not
/// jitter.
QFont valueFont(double scale = 1);
QFont fixedFont();

} // namespace binnacle::theme
