#pragma once

#include "widgets/common/panel.h"

#include <functional>

namespace binnacle {

struct PanelSpec {
    /// An id such as "roomba.dashboard" is saved in layouts, so it never changes.
    QString id;
    QString title;
    std::function<Panel *()> create;
    /// A panel that is of use with no robot, such as an editor, sets this. Any other is covered by a hint until there
    /// is one.
    bool worksWithoutDevice = false;
    /// A panel that suits more than its own family, or fewer than all, says which sessions it can show.
    std::function<bool(const Session &)> canShow;
    /// If this is set, it is shown in place of the usual hint while there is no such session.
    QString hint;
};

/// A workspace's first layout is columns from left to right, each a stack of cells. Weights share out the space.
struct LayoutCell {
    /// Several panels make tabs, with the first in front.
    QStringList panelIds;
    int weight = 1;
    /// On a large screen, what is past this goes to the other cells.
    int largestPx = QWIDGETSIZE_MAX;
};

struct LayoutColumn {
    std::vector<LayoutCell> cells;
    int weight = 1;
    int largestPx = QWIDGETSIZE_MAX;
};

/// Each axis runs from -1 to 1, before the session's speed limit.
struct Stick {
    [[nodiscard]] bool isAtRest() const { return forward == 0 && right == 0; }
    bool operator==(const Stick &) const = default;

    double forward = 0;
    double right = 0;
};

/// Holds what is being held down for the robot that has the keys.
struct HeldControls {
    /// Returns the two halves of the keyboard as one stick, for robots with one driver.
    [[nodiscard]] Stick stick() const;

    Stick arrows;
    Stick wasd;
};

/// Represents a key that gives one command when it goes down, and another when it comes up or the window loses focus.
struct KeyCommand {
    Qt::Key key;
    Command onPress;
    std::optional<Command> onRelease;
};

/// Represents a made-up log for a newcomer who has none.
struct SampleLog {
    QString fileName;
    /// This runs off the GUI thread.
    std::function<Result<Bytes>()> make;
};

struct ExampleScript {
    QString title;
    QString path;
};

/// Describes a family's panels, layout and controls.
struct FamilyUi {
    QString kind;
    /// The first is the main one, shown in the overview at about 560 x 300 pixels.
    std::vector<PanelSpec> panels;
    /// This lays out the family's workspace, which has about 1150 x 600 pixels on the smallest screen.
    std::vector<LayoutColumn> layout;
    /// This gives the held command for controls that are not at rest. It is unset for robots that are only watched.
    std::function<std::optional<Command>(const HeldControls &, const Session &)> driveCommand;
    std::vector<KeyCommand> keys;
    std::optional<SampleLog> sampleFlight;
    /// A picture, or a folder of them, that is given to the window goes to the main panel of the family that has this.
    std::function<void(Panel &, const QString &path)> openPicture;
    std::vector<ExampleScript> exampleScripts;
    /// The workspace's Plots panel begins with a plot of these, of which the second is on the right axis.
    std::vector<FieldReference> firstLines;
};

} // namespace binnacle
