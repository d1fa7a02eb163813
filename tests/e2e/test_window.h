#pragma once

#include "app/gui/main_window.h"
#include "core/station/built_in_families.h"
#include "tests/support/program.h"
#include "widgets/shell/family_uis.h"

#include <QTemporaryDir>

namespace binnacle::test {

/// The real window on a real X server, worked from outside with xdotool. The test looks at it from inside.
class TestWindow {
public:
    /// Addresses to connect to, or logs to open. One kind of robot brings up its workspace.
    explicit TestWindow(const QStringList &items = {}, const FamilyList &families = builtInFamilies(),
                        const std::vector<FamilyUi> &familyUis = builtInFamilyUis());
    /// Starts as if these settings had been saved before.
    TestWindow(const QStringList &items, const QJsonObject &savedSettings);
    ~TestWindow();

    [[nodiscard]] Station &station() { return m_station; }
    [[nodiscard]] Settings &settings() { return m_settings; }
    [[nodiscard]] QString settingsPath() const { return m_folder.filePath(u"settings.json"_s); }
    [[nodiscard]] MainWindow &window() { return *m_window; }
    [[nodiscard]] LiveSession &device(const QString &name);
    /// Brings it to the front of the present workspace.
    [[nodiscard]] Panel &panel(const QString &panelId);
    /// The text of the notice that is on screen.
    [[nodiscard]] QString notice() const;

    /// The first visible widget of this type, and with this accessible name if one is given. Waits for it to appear.
    template <typename T = QWidget>
    [[nodiscard]] T &find(const QString &accessibleName = {}, const QWidget *inside = nullptr)
    {
        return static_cast<T &>(findWidget(T::staticMetaObject, accessibleName, inside));
    }

    /// In the middle, unless a point of the widget is given.
    void click(const QWidget &widget, std::optional<QPoint> at = {});
    void drag(const QWidget &widget, QPoint from, QPoint to);
    /// Keys go by X's names: "Up", "space", "F12", "ctrl+o".
    void press(const QString &key);
    void keyDown(const QString &key);
    void keyUp(const QString &key);
    void type(const QString &text);
    /// Waits for a file dialog, pastes the path into it, and presses Return.
    void answerFileDialog(const QString &path);
    /// Gives a dialog or floating dock the keyboard, and waits until it has it.
    void activate(QWidget &topLevel);
    /// Runs xdotool, and goes on handling events meanwhile.
    void xdotool(const QStringList &arguments);

private:
    void open(const QStringList &items, const std::vector<FamilyUi> &familyUis);
    QWidget &findWidget(const QMetaObject &type, const QString &accessibleName, const QWidget *inside);

    QTemporaryDir m_folder;
    Settings m_settings;
    Station m_station;
    std::unique_ptr<MainWindow> m_window;
    QStringList m_keysDown;
};

} // namespace binnacle::test
