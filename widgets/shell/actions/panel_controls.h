#pragma once

#include "core/base/result.h"

#include <QStringList>

class QWidget;

/// These functions let a panel's buttons and their menus be found and worked by name, so that no panel has to list
/// them.
namespace binnacle {

/// An entry of a button's menu is named like "Palette: Save palette".
QStringList controlNamesIn(const QWidget &panel);
/// Does what a click would do. An error says why that is not possible now.
Result<> triggerControl(const QWidget &panel, const QString &name);

} // namespace binnacle
