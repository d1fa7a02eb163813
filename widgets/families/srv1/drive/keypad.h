#pragma once

#include <QString>

#include <functional>

class QAbstractButton;
class QLayout;

namespace binnacle::srv1 {

/// Returns buttons for the robot's own eleven moves. `wire` is given each button, with the key that it stands for.
QLayout *makeKeypadGrid(const std::function<void(QAbstractButton *, const QString &key)> &wire);

} // namespace binnacle::srv1
