#include "tests/e2e/test_window.h"

#include "widgets/common/theme.h"
#include "widgets/shell/notice_bar.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QProcess>

namespace binnacle::test {

namespace {

QStringList moveTo(const QWidget &widget, QPoint at)
{
    const QPoint global = widget.mapToGlobal(at);
    return {u"mousemove"_s, QString::number(global.x()), QString::number(global.y())};
}

} // namespace

TestWindow::TestWindow(const QStringList &items, const FamilyList &families, const std::vector<FamilyUi> &familyUis)
    : m_settings(settingsPath())
    , m_station(families)
{
    open(items, familyUis);
}

TestWindow::TestWindow(const QStringList &items, const QJsonObject &savedSettings)
    : m_settings(settingsPath())
    , m_station(builtInFamilies())
{
    for (const QString &key : savedSettings.keys())
        m_settings.setValue(key, savedSettings[key]);
    open(items, builtInFamilyUis());
}

void TestWindow::open(const QStringList &items, const std::vector<FamilyUi> &familyUis)
{
    if (QGuiApplication::platformName() != u"xcb")
        qFatal("These tests need an X server of their own: start them through tests/e2e/with-display");
    theme::apply(theme::Mode::Dark);
    m_window = std::make_unique<MainWindow>(m_station, m_settings, familyUis);
    m_window->resize(1366, 768);
    for (const QString &item : items) {
        if (const Result<> opened = m_window->openItem(item); !opened)
            qFatal("%s", qPrintable(opened.error().message));
    }
    m_window->show();
    activate(*m_window);
}

TestWindow::~TestWindow()
{
    for (const QString &key : std::exchange(m_keysDown, {}))
        xdotool({u"keyup"_s, key});
}

LiveSession &TestWindow::device(const QString &name)
{
    LiveSession *found = m_station.fleet().find(name);
    if (!found)
        qFatal("No device is called %s", qPrintable(name));
    return *found;
}

Panel &TestWindow::panel(const QString &panelId)
{
    PanelDock *dock = m_window->workspace().reveal(panelId);
    if (!dock)
        qFatal("No panel has the id %s", qPrintable(panelId));
    QCoreApplication::processEvents();
    return *dock->panel();
}

QString TestWindow::notice() const
{
    return m_window->findChild<NoticeBar *>()->text();
}

QWidget &TestWindow::findWidget(const QMetaObject &type, const QString &accessibleName, const QWidget *inside)
{
    QWidget *found = nullptr;
    const auto search = [&] {
        const QWidgetList widgets = (inside ? inside : m_window.get())->findChildren<QWidget *>();
        const auto match = std::ranges::find_if(widgets, [&](QWidget *widget) {
            return type.cast(widget) && !widget->visibleRegion().isEmpty()
                && (accessibleName.isEmpty() || widget->accessibleName() == accessibleName);
        });
        found = match == widgets.end() ? nullptr : *match;
        return found != nullptr;
    };
    if (!QTest::qWaitFor(search, patienceMs))
        qFatal("No %s \"%s\" is on screen", type.className(), qPrintable(accessibleName));
    return *found;
}

void TestWindow::activate(QWidget &topLevel)
{
    const bool isExposed = QTest::qWaitForWindowExposed(&topLevel, patienceMs);
    xdotool({u"windowactivate"_s, u"--sync"_s, QString::number(topLevel.winId())});
    if (!isExposed || !QTest::qWaitFor([&] { return QApplication::activeWindow() == &topLevel; }, patienceMs))
        qFatal("The window did not become active");
}

void TestWindow::click(const QWidget &widget, std::optional<QPoint> at)
{
    xdotool(moveTo(widget, at.value_or(widget.rect().center())) << u"click"_s << u"1"_s);
}

void TestWindow::drag(const QWidget &widget, QPoint from, QPoint to)
{
    xdotool(moveTo(widget, from) << u"mousedown"_s << u"1"_s);
    xdotool(moveTo(widget, (from + to) / 2));
    xdotool(moveTo(widget, to));
    xdotool({u"mouseup"_s, u"1"_s});
}

void TestWindow::press(const QString &key)
{
    xdotool({u"key"_s, key});
}

void TestWindow::keyDown(const QString &key)
{
    m_keysDown << key;
    xdotool({u"keydown"_s, key});
}

void TestWindow::keyUp(const QString &key)
{
    m_keysDown.removeAll(key);
    xdotool({u"keyup"_s, key});
}

void TestWindow::type(const QString &text)
{
    xdotool({u"type"_s, u"--delay"_s, u"2"_s, u"--"_s, QString(text).replace(u'\n', u'\r')});
}

void TestWindow::answerFileDialog(const QString &path)
{
    activate(find<QFileDialog>());
    // Typed at a machine's speed, a path makes Qt's list of completions flicker until the field loses the focus, and
    // the dialog then keeps a folder that the typing only passed through.
    QGuiApplication::clipboard()->setText(path);
    press(u"ctrl+v"_s);
    press(u"Return"_s);
}

void TestWindow::xdotool(const QStringList &arguments)
{
    QProcess process;
    process.start(u"xdotool"_s, arguments);
    if (!QTest::qWaitFor([&process] { return process.state() == QProcess::NotRunning; }, patienceMs)
        || process.error() != QProcess::UnknownError || process.exitCode() != 0)
        qFatal("xdotool %s failed: %s", qPrintable(arguments.join(u' ')), process.readAllStandardError().constData());
    QGuiApplication::sync();
}

} // namespace binnacle::test
