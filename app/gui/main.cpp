#include "app/gui/language.h"
#include "app/gui/launch_options.h"
#include "app/gui/main_window.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/families/mavlink/family.h"
#include "core/flight/review/session_review.h"
#include "core/platform/quit_signals.h"
#include "core/platform/system_process.h"
#include "core/station/built_in_families.h"
#include "core/station/device_list_model.h"
#include "widgets/common/theme.h"
#include "widgets/shell/family_uis.h"

#include <QApplication>

#include <cstdio>

namespace binnacle {
namespace {

int report(const Error &error)
{
    std::fprintf(stderr, "binnacle: %s\n", printable(error.message).toUtf8().constData());
    return error.cause == Error::Cause::WrongUsage ? 2 : 1;
}

/// The off-screen platform complains of everything that a window manager would have done.
void hideOffscreenWarnings()
{
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &text) {
            if (!text.startsWith(u"This plugin does not support"))
                usual(type, context, text);
        });
}

void obeySignals(const QuitSignals &quitSignals, MainWindow &window, Fleet &fleet)
{
    QuitSignals::watchSuspension();
    QObject::connect(&quitSignals, &QuitSignals::quitRequested, &window, &QWidget::close);
    QObject::connect(&quitSignals, &QuitSignals::suspensionRequested, &window, [&fleet] {
        // The slowest robot's stop may take this long.
        constexpr auto timeToStop = 2s;
        if (fleet.hasDrivenDevice())
            fleet.stopAll();
        QTimer::singleShot(fleet.hasDrivenDevice() ? timeToStop : 0s, &QuitSignals::suspend);
    });
}

/// Autosaves every 3 s, so that a crash loses little. Errors are reported by the save at exit.
void startAutosave(MainWindow &window, const Settings &settings, BackgroundJob &job)
{
    auto *timer = new QTimer(&job);
    window.storeSettings();
    QObject::connect(timer, &QTimer::timeout, &window, [&, saved = settings]() mutable {
        window.storeSettings();
        if (saved == settings || job.isRunning())
            return;
        saved = settings;
        job.start([saved](const JobControl & /*control*/) { return saved.save(); },
                  [](const Result<> & /*outcome*/) {});
    });
    timer->start(3s);
}

/// Without a display Qt aborts with a page about plug-ins. A screenshot needs none.
Result<> choosePlatform(const LaunchOptions &options)
{
    if (system_process::hasDisplay() || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return {};
    if (options.screenshotPath.isEmpty())
        return fail(Text::tr("There is no display. Use binnacle-cli, or --screenshot PNG."));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return {};
}

/// Waits out the delay, and then for a log that is still being read or reviewed.
void scheduleScreenshot(MainWindow &window, Station &station, const LaunchOptions &options)
{
    auto *timer = new QTimer(&window);
    timer->start(std::chrono::ceil<std::chrono::milliseconds>(options.screenshotDelay));
    QObject::connect(timer, &QTimer::timeout, &window, [&, timer, wasSettled = false]() mutable {
        // A panel may owe a refresh, and that refresh may ask for series.
        for (Panel *panel : window.findChildren<Panel *>())
            panel->refreshNow();
        window.findChild<DeviceListModel *>()->refresh();
        const bool isReviewing = std::ranges::any_of(station.shownSessions(), [](const Session *session) {
            const SessionReview *review = SessionReview::find(*session);
            return review && review->isRunning();
        });
        const bool isSettled = !station.isLoadingDefinitions() && !station.isOpeningLog() && !isReviewing
            && (station.player().isPlaying() || station.timeline().isSettled());
        // Views open and lay out their new rows from the event loop, so the picture is taken one round later.
        timer->setInterval(isSettled ? 0ms : 20ms);
        if (!std::exchange(wasSettled, isSettled) || !isSettled)
            return;
        timer->stop();
        const bool isSaved = window.grab().save(options.screenshotPath, "PNG");
        QCoreApplication::exit(isSaved ? 0 : report({Text::tr("Cannot write %1").arg(options.screenshotPath)}));
    });
}

void loadDefinitions(Station &station, const Settings &settings, const LaunchOptions &options)
{
    for (const Family *family : station.fleet().families()) {
        const QStringList paths = settings.list(family->info().definitionsSetting)
            + (family == &mavlink::family() ? options.dialectPaths : QStringList());
        if (!paths.isEmpty())
            station.addDefinitions(*family, paths);
    }
}

/// Only wrong usage is returned. Any other failure is raised as the station's own are.
Result<> openItems(MainWindow &window, Station &station, const LaunchOptions &options)
{
    // A dialect that was named and cannot be read must fail what would be decoded with it.
    DefinitionPaths definitions = station.fleet().definitions();
    for (const QString &path : options.dialectPaths) {
        if (QStringList &paths = definitions[mavlink::family().info().kind]; !paths.contains(path))
            paths << path;
    }
    station.fleet().setDefinitions(definitions);
    if (options.startsDemo)
        station.startDemo();
    for (const QString &item : options.items) {
        const Result<> opened = window.openItem(item, options.at);
        if (!opened && opened.error().cause == Error::Cause::WrongUsage)
            return opened;
        if (!opened) {
            emit station.failedToOpen(opened.error());
            window.showNotice(Event::Severity::Fault, opened.error().message);
        }
    }
    // The workspace is shown again now that there are robots, so that the one in view gets the keys.
    window.showWorkspace(options.workspace.toLower());
    return {};
}

int runWindow(const LaunchOptions &options)
{
    // The language is applied this early because an error in the settings is shown in it.
    applyLanguage(options.language);
    Settings settings(Settings::defaultPath());
    const Result<> loaded = settings.load();
    if (const Result<QString> saved = findLanguage(settings.value(u"language"_s).toString());
        saved && options.language.isEmpty())
        applyLanguage(*saved);
    const QString themeName = options.theme.isEmpty() ? settings.value(u"theme"_s).toString() : options.theme;
    theme::apply(themeName == u"light" ? theme::Mode::Light : theme::Mode::Dark);
    QApplication::setWindowIcon(QIcon(u":/icons/binnacle.svg"_s));

    const QuitSignals quitSignals;
    Station station(builtInFamilies());
    hideOffscreenWarnings();
    MainWindow window(station, settings, builtInFamilyUis());
    loadDefinitions(station, settings, options);
    obeySignals(quitSignals, window, station.fleet());
    QObject::connect(&window, &MainWindow::closed, qApp, [] { QCoreApplication::exit(0); });
    if (options.size)
        window.resize(*options.size);
    if (!loaded)
        window.showNotice(Event::Severity::Fault, loaded.error().message);
    if (const Result<> pinned = options.workspace.isEmpty() ? Result<>() : window.pinWorkspace(options.workspace);
        !pinned)
        return report(pinned.error());

    // A file or address from the command line that fails to open is reported on the terminal too, and sets the exit
    // status.
    int openingStatus = 0;
    QObject::connect(&station, &Station::failedToOpen, &window,
                     [&openingStatus](const Error &error) { openingStatus = report(error); });
    if (station.isLoadingDefinitions()) {
        const auto openLater = [&] {
            openItems(window, station, options).map_error([](const Error &error) { qApp->exit(report(error)); });
        };
        QObject::connect(&station, &Station::definitionsLoaded, &window, openLater, Qt::SingleShotConnection);
    } else if (const Result<> opened = openItems(window, station, options); !opened) {
        return report(opened.error());
    }
    window.show();
    if (!options.screenshotPath.isEmpty()) {
        scheduleScreenshot(window, station, options);
        const int status = QApplication::exec();
        return std::max(status, openingStatus);
    }
    {
        BackgroundJob autosave;
        startAutosave(window, settings, autosave);
        if (const int status = QApplication::exec(); status != 0)
            return status;
    }
    const Result<> saved = settings.save();
    return saved ? 0 : report(saved.error());
}

} // namespace
} // namespace binnacle

int main(int argc, char **argv)
try {
    using namespace binnacle;
    const Result<LaunchOptions> options = LaunchOptions::parse(argc, argv);
    if (!options)
        return report(options.error());
    if (!options->textToPrint.isEmpty()) {
        std::fputs(options->textToPrint.toUtf8().constData(), stdout);
        return 0;
    }
    if (const Result<> platform = choosePlatform(*options); !platform)
        return report(platform.error());

    logging::install(options->isVerbose);
    // The arguments are ours alone.
    int qtArgumentCount = 1;
    const QApplication application(qtArgumentCount, argv);
    QCoreApplication::setApplicationName(u"binnacle"_s);
    QCoreApplication::setApplicationVersion(QString::fromUtf8(BINNACLE_VERSION));
    QGuiApplication::setDesktopFileName(u"binnacle"_s);
    return runWindow(*options);
} catch (const std::exception &error) {
    std::fprintf(stderr, "binnacle: %s\n", error.what());
    return 1;
}
