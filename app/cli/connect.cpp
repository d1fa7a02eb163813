#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/log/export/json_text.h"
#include "core/log/recording/recorder_watcher.h"
#include "core/platform/files.h"
#include "core/platform/quit_signals.h"
#include "core/station/built_in_families.h"
#include "core/station/fleet.h"
#include "core/station/scripts/script.h"

#include <CLI/CLI.hpp>

#include <QFileInfo>

namespace binnacle::cli {

namespace {

struct ConnectArguments {
    std::vector<std::string> addresses;
    std::vector<std::string> commands;
    std::string scriptPath;
    std::optional<double> seconds;
    double patienceSeconds = 20;
    OutputArguments recording;
    DialectArguments dialects;
};

/// Represents one run of `connect`, from opening the links until the last stop has left.
class Connection final : public QObject {
public:
    Result<ExitStatus> run(const ConnectArguments &arguments)
    {
        if (const Result<> started = start(arguments); !started)
            return errorOf(started);
        QCoreApplication::exec();
        // A file that a command saved may have failed after its device closed.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const Result<> recorded = m_recorder ? m_recorder->finish() : Result<>();
        return (m_outcome ? recorded : m_outcome).map([] { return ExitStatus::Done; });
    }

private:
    Result<> start(const ConnectArguments &arguments)
    {
        const QString recordingPath = toQString(arguments.recording.path);
        if (Result<> free = checkOutputPath(recordingPath, {}, arguments.recording.mayOverwrite); !free)
            return free;
        if (!recordingPath.isEmpty())
            m_backlog = std::make_shared<recording::Backlog>();
        m_fleet.setDefinitions(arguments.dialects.definitions());
        connect(&m_fleet, &Fleet::deviceAdded, this, &Connection::watch);
        for (const std::string &address : arguments.addresses) {
            const Result<LiveSession *> device = m_fleet.connectTo(toQString(address));
            if (!device)
                return errorOf(device);
            (*device)->setMayOverwrite(arguments.recording.mayOverwrite);
        }
        if (Result<> started = startScript(arguments); !started)
            return started;
        if (m_backlog)
            recordOnceAllAreOpen(recordingPath);
        if (arguments.seconds)
            after(*arguments.seconds, [this] { end(checkDevices()); });
        after(3, [this] { explainSilence(); });
        m_signals.watchStandardOutput();
        QuitSignals::watchSuspension();
        connect(&m_signals, &QuitSignals::suspensionRequested, this, [this] { end({}); });
        connect(&m_signals, &QuitSignals::quitRequested, this, [this] { end({}); });
        connect(&m_fleet, &Fleet::devicesChanged, this, [this] {
            if (m_fleet.isEmpty())
                QCoreApplication::quit();
        });
        return {};
    }

    // Recording starts late, so that a mistyped address or command neither leaves a file nor replaces one. The backlog
    // keeps the packets meanwhile.
    void recordOnceAllAreOpen(const QString &path)
    {
        const auto unopenedCount = std::make_shared<std::size_t>(m_fleet.devices().size());
        for (const LiveSession *device : m_fleet.devices()) {
            connect(device, &LiveSession::opened, this, [this, path, unopenedCount] {
                if (const Result<> started = --*unopenedCount == 0 && m_outcome ? startRecording(path) : Result<>();
                    !started)
                    end(started);
            });
        }
    }

    Result<> startRecording(const QString &path)
    {
        using recording::Recorder, recording::RecorderWatcher;
        const auto existing = QFileInfo::exists(path) ? Recorder::Existing::Replace : Recorder::Existing::Refuse;
        return Recorder::create(path, existing, m_backlog).map([this](std::unique_ptr<Recorder> created) {
            m_recorder = std::move(created);
            m_watcher.emplace(m_recorder);
            connect(&*m_watcher, &RecorderWatcher::fileRestored, this, &printError);
            connect(&*m_watcher, &RecorderWatcher::writeErrorChanged, this, [](const QString &text) {
                if (!text.isEmpty())
                    printError(text);
            });
        });
    }

    Result<> startScript(const ConnectArguments &arguments)
    {
        const bool hasFile = !arguments.scriptPath.empty();
        if (!hasFile && arguments.commands.empty())
            return {};
        const Result<QString> text =
            hasFile ? readTextFile(toQString(arguments.scriptPath), scriptLimitBytes) : QString();
        if (!text)
            return errorOf(text);
        const std::vector<LiveSession *> devices = m_fleet.devices();
        const CompiledScript steps = hasFile ? compileScript(*text, devices, devices)
                                             : compileCommands(toStringList(arguments.commands), devices);
        if (!steps)
            return tl::unexpected(steps.error().withLine());
        m_script = new Script(*steps, devices, hasFile ? Script::Supervision::Full : Script::Supervision::None, this);
        connect(m_script, &Script::said, this, &printError);
        connect(m_script, &Script::failed, this,
                [this](const ScriptError &error) { end(tl::unexpected(error.withLine())); });
        if (arguments.seconds)
            return {};
        connect(m_script, &Script::succeeded, this, [this] { end(checkLinks()); });
        after(arguments.patienceSeconds, [this] {
            if (!m_script->hasStarted())
                end(checkDevices());
        });
        return {};
    }

    void after(double seconds, const std::function<void()> &action)
    {
        const auto delay = std::chrono::ceil<std::chrono::milliseconds>(fromSeconds(seconds));
        QTimer::singleShot(delay, Qt::PreciseTimer, this, action);
    }

    void watch(LiveSession *device)
    {
        m_silent.insert(device);
        if (m_backlog)
            device->recordTo(m_backlog->journalFor(device->settings()));
        device->setRecordsWanted(true);
        connect(device, &LiveSession::failedToOpen, this, [this](const Error &error) { end(tl::unexpected(error)); });
        connect(device, &LiveSession::thawed, this, [this] {
            end(fail(Text::tr("The run was ended, because the program froze while a robot was moving")));
        });
        connect(device, &LiveSession::recordsArrived, this,
                [this, device](const std::vector<Record> &records) { printRecords(*device, records); });
        connect(device, &LiveSession::eventRaised, this, [device](const Event &event) {
            if (event.severity != Event::Severity::Info)
                printError(device->name() + u": "_s + event.text());
        });
        connect(device, &Session::replied, this, [this](const Reply &reply) {
            if (reply.command == CommandId())
                end(errorOf(reply.outcome));
        });
        connect(device, &Session::updated, this, [this, device] {
            if (device->tracker().summary(device->now()).contact != Summary::Contact::Waiting)
                m_silent.erase(device);
        });
    }

    void printRecords(const LiveSession &device, const std::vector<Record> &records)
    {
        std::string lines;
        const std::string name = device.name().toStdString();
        for (const Record &record : records)
            json::appendRecordLine(lines, record, name);
        if (!m_canPrint)
            return;
        const Result<bool> isRead = printWhileRead(lines);
        m_canPrint = isRead.value_or(false);
        if (!m_canPrint)
            end(isRead ? Result<>() : errorOf(isRead));
    }

    void explainSilence() const
    {
        for (const LiveSession *device : m_fleet.devices()) {
            if (m_silent.contains(device))
                printError(Text::tr("%1: Waiting for the robot. %2").arg(device->name(), adviceFor(*device)));
        }
    }

    static QString adviceFor(const LiveSession &device) { return device.tracker().summary(device.now()).advice; }

    [[nodiscard]] Result<> checkLinks() const
    {
        for (const LiveSession *device : m_fleet.devices()) {
            if (device->status().link == LiveStatus::LinkState::Reconnecting)
                return fail(Text::tr("%1 did not come back").arg(device->name()));
        }
        return {};
    }

    [[nodiscard]] Result<> checkDevices() const
    {
        if (Result<> links = checkLinks(); !links)
            return links;
        for (const LiveSession *device : m_fleet.devices()) {
            if (m_script && !m_script->hasStarted() && !device->status().isReady)
                return fail(Text::tr("%1 never became ready, so no command was run. %2")
                                .arg(device->name(), adviceFor(*device)));
            if (m_silent.contains(device) && !m_script)
                return fail(Text::tr("%1 never answered. %2").arg(device->name(), adviceFor(*device)));
        }
        return m_script && !m_script->hasStarted()
            ? fail(Text::tr("The time was up before the script had been checked"))
            : Result<>();
    }

    void end(const Result<> &outcome)
    {
        if (m_outcome)
            m_outcome = outcome;
        if (m_script)
            m_script->abandon();
        m_fleet.disconnectAll();
    }

    QuitSignals m_signals;
    std::shared_ptr<recording::Backlog> m_backlog;
    std::shared_ptr<recording::Recorder> m_recorder;
    std::optional<recording::RecorderWatcher> m_watcher;
    Fleet m_fleet{builtInFamilies()};
    Script *m_script = nullptr;
    std::set<const LiveSession *> m_silent;
    Result<> m_outcome;
    bool m_canPrint = true;
};

} // namespace

Runner defineConnect(CLI::App &command)
{
    auto arguments = std::make_shared<ConnectArguments>();
    command
        .add_option("ADDRESS", arguments->addresses, "KIND+TRANSPORT, as in roomba+serial:/dev/ttyUSB0 or srv1+sim:")
        ->required();
    command
        .add_option("--do", arguments->commands, "Run this once the device is ready; may be repeated; try --do help")
        ->type_name("COMMAND")
        ->allow_extra_args(false);
    command
        .add_option("--script", arguments->scriptPath,
                    "Run the commands in this file, which may use repeat and wait-until")
        ->type_name("FILE")
        ->excludes("--do");
    command.add_option("--seconds", arguments->seconds, "End after this long, rather than after the last command")
        ->type_name("N")
        ->check(secondsValidator());
    command.add_option("--patience", arguments->patienceSeconds, "Seconds to wait for a device to become ready (20)")
        ->type_name("N")
        ->check(secondsValidator());
    command.add_option("--record", arguments->recording.path, "Record all traffic in this MCAP file")
        ->type_name("FILE");
    command.add_flag("--force", arguments->recording.mayOverwrite,
                     "Replace that file, or one that a command saves, if it exists");
    arguments->dialects.declare(command);
    return [arguments] { return Connection().run(*arguments); };
}

} // namespace binnacle::cli
