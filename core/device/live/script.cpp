#include "core/device/live/script.h"

#include "core/base/text.h"

#include <algorithm>

namespace binnacle {

namespace {

Result<Script::Step> compileLine(QString line, std::vector<LiveSession *> devices)
{
    const auto named = std::ranges::find_if(
        devices, [&line](const LiveSession *device) { return line.trimmed().startsWith(device->name() + u':'); });
    if (named != devices.end()) {
        line = line.trimmed().mid((*named)->name().size() + 1);
        devices = {*named};
    }
    const Result<Command> command = Command::parse(line);
    if (!command)
        return errorOf(command);

    Script::Step step{*command};
    std::optional<Error> refusal;
    for (LiveSession *device : devices) {
        const Result<const CommandSpec *> spec = device->family().findCommand(command->verb);
        const Result<> isKnown =
            spec.and_then([&](const CommandSpec *found) { return found->checkArgumentCount(*command); });
        if (!isKnown) {
            refusal = refusal.value_or(isKnown.error());
            continue;
        }
        const Result<Arguments> arguments = (*spec)->parse(*command);
        if (!arguments)
            return misuse(u"%1: %2: %3"_s.arg(device->name(), command->toString(), arguments.error().message));
        if (command->verb == u"wait")
            step.pause = fromSeconds(arguments->number(0));
        step.devices.emplace_back(device);
    }
    if (step.devices.empty() && refusal)
        return tl::unexpected(*refusal);
    return step;
}

} // namespace

Result<std::vector<Script::Step>> Script::compile(const QStringList &lines, const std::vector<LiveSession *> &devices)
{
    std::vector<Step> steps;
    for (const QString &line : lines) {
        const Result<Step> step = compileLine(line, devices);
        if (!step)
            return errorOf(step);
        steps.push_back(*step);
    }
    return steps;
}

Result<> Script::check(const QStringList &lines, const Family &family)
{
    for (const QString &line : lines) {
        const Result<Arguments> arguments = Command::parse(line).and_then([&family](const Command &command) {
            return family.findCommand(command.verb).and_then([&command](const CommandSpec *spec) {
                return spec->parse(command);
            });
        });
        if (!arguments)
            return errorOf(arguments);
    }
    return {};
}

Script::Script(std::vector<Step> steps, const std::vector<LiveSession *> &devices, QObject *parent)
    : QObject(parent)
    , m_steps(std::move(steps))
    , m_devices(devices.begin(), devices.end())
{
    m_pauseTimer.setSingleShot(true);
    m_pauseTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_pauseTimer, &QTimer::timeout, this, &Script::runNextStep);
    for (LiveSession *device : devices) {
        connect(device, &Session::updated, this, &Script::startIfReady);
        connect(device, &Session::replied, this, [this, device](const Reply &reply) { onReply(device, reply); });
    }
}

void Script::startIfReady()
{
    const auto isReady = [](const QPointer<LiveSession> &device) { return device && device->status().isReady; };
    if (m_hasStarted || m_hasFinished)
        return;
    // Help needs no robot.
    const bool onlyAsksForHelp =
        std::ranges::all_of(m_steps, [](const Step &step) { return step.command.verb == u"help"; });
    if (!onlyAsksForHelp && !std::ranges::all_of(m_devices, isReady))
        return;
    m_hasStarted = true;
    runNextStep();
}

void Script::runNextStep()
{
    if (m_nextStep == m_steps.size()) {
        abandon();
        emit succeeded();
        return;
    }
    const Step &step = m_steps[m_nextStep++];
    if (step.pause) {
        m_pauseTimer.start(std::chrono::ceil<std::chrono::milliseconds>(*step.pause));
        return;
    }
    for (const QPointer<LiveSession> &device : step.devices) {
        if (!device)
            continue;
        if ((*device->family().findCommand(step.command.verb))->motion == Motion::Held)
            m_holders.push_back(device);
        m_awaited.emplace(device, device->submitAndHold(step.command));
    }
}

void Script::onReply(LiveSession *device, const Reply &reply)
{
    if (m_awaited.erase({device, reply.command}) == 0)
        return;
    if (!reply.outcome) {
        Error error = reply.outcome.error();
        error.message = u"%1: %2: %3"_s.arg(device->name(), m_steps[m_nextStep - 1].command.toString(), error.message);
        abandon();
        emit failed(error);
        return;
    }
    if (!reply.outcome->isEmpty())
        emit said(*reply.outcome);
    if (m_awaited.empty())
        runNextStep();
}

void Script::abandon()
{
    m_hasFinished = true;
    m_pauseTimer.stop();
    m_awaited.clear();
    for (const QPointer<LiveSession> &device : std::exchange(m_holders, {})) {
        if (device)
            device->release();
    }
}

} // namespace binnacle
