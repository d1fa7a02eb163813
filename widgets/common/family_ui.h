#pragma once

#include "widgets/common/panel.h"

#include <functional>

namespace binnacle {

struct PanelSpec {
    /// Saved in layouts, so it never changes: "roomba.dashboard".
    QString id;
    QString title;
    std::function<Panel *()> create;
    /// For a panel that is of use with no robot, such as an editor. Any other is covered by a hint until there is one.
    bool worksWithoutDevice = false;
};

/// A workspace's first layout: columns from left to right, each a stack of cells. Weights share out the space.
struct LayoutCell {
    /// Several make tabs, with the first in front.
    QStringList panelIds;
    int weight = 1;
};

struct LayoutColumn {
    std::vector<LayoutCell> cells;
    int weight = 1;
};

/// Each from -1 to 1, before the session's speed limit.
struct Stick {
    [[nodiscard]] bool isAtRest() const { return forward == 0 && right == 0; }
    bool operator==(const Stick &) const = default;

    double forward = 0;
    double right = 0;
};

/// What is being held down for the robot that has the keys.
struct HeldControls {
    /// The two halves of the keyboard as one stick, for robots with one driver.
    [[nodiscard]] Stick stick() const;

    Stick arrows;
    Stick wasd;
};

/// A key that gives one command when it goes down, and another when it comes up or the window loses focus.
struct KeyCommand {
    Qt::Key key;
    Command onPress;
    std::optional<Command> onRelease;
};

/// A family's face in the window.
struct FamilyUi {
    QString kind;
    /// The first is the main one, shown in the overview at about 560 x 300 pixels.
    std::vector<PanelSpec> panels;
    /// The family's workspace, which has about 1150 x 600 pixels on the smallest screen.
    std::vector<LayoutColumn> layout;
    /// The held command for controls that are not at rest. Unset for robots that are only watched.
    std::function<std::optional<Command>(const HeldControls &, const Session &)> driveCommand;
    std::vector<KeyCommand> keys;
};

} // namespace binnacle
