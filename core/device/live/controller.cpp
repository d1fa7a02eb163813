#include "core/device/live/controller.h"

#include "core/base/logging.h"
#include "core/base/text.h"

#include <utility>

namespace binnacle {

namespace {

constexpr Duration shutdownTimeLimit = 2s;

QString helpText(const Family &family)
{
    QStringList lines;
    for (const CommandSpec &spec : family.info().commands)
        lines << spec.usage().leftJustified(34) + u"  "_s + spec.help;
    return lines.join(u'\n');
}

} // namespace

Result<std::unique_ptr<Controller>> Controller::create(const Family &family, const DeviceSettings &settings,
                                                       ControllerHost &host)
{
    Result<std::unique_ptr<Tracker>> tracker = family.makeTracker(settings);
    if (!tracker)
        return errorOf(tracker);
    Result<std::unique_ptr<Driver>> driver = family.makeDriver(settings, **tracker);
    if (!driver)
        return errorOf(driver);
    return std::make_unique<Controller>(family, std::move(*tracker), std::move(*driver), host);
}

Controller::Controller(const Family &family, std::unique_ptr<Tracker> tracker, std::unique_ptr<Driver> driver,
                       ControllerHost &host)
    : m_family(family)
    , m_host(host)
    , m_tracker(std::move(tracker))
    , m_driver(std::move(driver))
{
}

void Controller::linkOpened(Timestamp now)
{
    moveClock(now);
    m_isLinkOpen = true;
    note(notes::linkOpened);
    m_driver->start(*this);
    if (m_mayStillBeMoving && stop(StopScope::Everything)) {
        m_mayStillBeMoving = false;
        addEvent({m_now, Event::Severity::Warning, "reconnected", Text::trNoop("Reconnected, and sent a stop")});
    }
    runDriver();
}

void Controller::linkLost(Timestamp now, const QString &reason)
{
    moveClock(now);
    if (!m_isLinkOpen)
        return;
    m_mayStillBeMoving = m_mayStillBeMoving || motion() != Motion::None;
    endTracking();
    const Event loss = m_mayStillBeMoving
        ? Event{m_now,
                Event::Severity::Fault,
                "link_lost_moving",
                Text::trNoop("Link lost, and the robot may still be moving: %1"),
                {reason}}
        : Event{m_now, Event::Severity::Fault, "link_lost", Text::trNoop("Link lost: %1"), {reason}};
    addEvent(loss);
    finishCommands(fail(loss.text()));
}

void Controller::linkClosed(Timestamp now)
{
    moveClock(now);
    if (!m_isLinkOpen)
        return;
    if (!m_driver->emergencyStop().empty()) {
        const StopLimitation unconfirmed{Text::tr("the stop was sent, but not confirmed")};
        addEvent({m_now,
                  Event::Severity::Fault,
                  "disconnected_moving",
                  Text::trNoop("Disconnected, and the robot may still be moving: %1"),
                  {m_driver->stopLimitation().value_or(unconfirmed).reason}});
    }
    endTracking();
}

void Controller::endTracking()
{
    m_isLinkOpen = false;
    redactAndTrack({m_now});
    note(notes::linkClosed);
}

void Controller::relay(Timestamp now, ByteView bytes)
{
    moveClock(now);
    if (!m_isLinkOpen)
        return;
    m_host.write(bytes, PeerId::Any);
    redactAndTrack({m_now, PacketKind::Sent, PeerId::Any, bytes});
}

void Controller::receive(const Packet &packet)
{
    moveClock(packet.time);
    redactAndTrack({m_now, packet.kind, packet.peer, packet.bytes});
    runDriver();
}

void Controller::redactAndTrack(const Packet &packet)
{
    m_driver->redactSecrets(packet, [this](const Packet &passed) {
        if (!passed.bytes.empty())
            track(passed);
    });
}

void Controller::advance(Timestamp now)
{
    moveClock(now);
    runDriver();
}

std::optional<Timestamp> Controller::nextDeadline() const
{
    if (!m_isLinkOpen)
        return m_tracker->nextDeadline();
    const std::optional<Timestamp> lease =
        needsLease() && m_leaseEnd > m_now ? std::optional<Timestamp>(m_leaseEnd) : std::nullopt;
    const std::optional<Timestamp> leaving = m_shutdownDeadline > m_now ? m_shutdownDeadline : std::nullopt;
    return earliest({m_tracker->nextDeadline(), m_driver->nextDeadline(), lease, leaving});
}

void Controller::submit(Timestamp now, CommandId id, const Command &command)
{
    moveClock(now);
    if (command.verb == u"help") {
        m_host.reply({id, helpText(m_family)});
    } else if (const Result<> accepted = execute(command); accepted) {
        m_unfinished.push_back(id);
    } else {
        qCInfo(lcDriver) << m_family.info().kind << "refused"
                         << (m_family.findCommand(command.verb) ? command.verb : u"an unknown verb"_s);
        m_host.reply({id, errorOf(accepted)});
    }
    runDriver();
}

Result<> Controller::execute(const Command &command)
{
    const Result<const CommandSpec *> found = m_family.findCommand(command.verb);
    if (!found)
        return errorOf(found);
    const CommandSpec *spec = *found;
    const Result<Arguments> arguments = spec->parse(command);
    if (!arguments)
        return errorOf(arguments);
    if (command.verb == u"wait")
        return misuse(Text::tr("\"wait\" belongs in a script"));
    if (!m_isLinkOpen || m_shutdownDeadline)
        return fail(Text::tr("The link is not open"));
    if (spec->motion != Motion::None && m_isLatched)
        return fail(Text::tr("Stop all is on. Release it first."));
    if (spec->hasFile(Parameter::Type::InputFile) && !command.file)
        return fail(Text::tr("%1 was not read").arg(command.arguments.last()));

    if (command.verb == u"stop")
        return stop(StopScope::Everything);
    if (command.verb == u"raw")
        return sendRaw(command);
    if (command.verb == u"sim")
        return m_host.actOnSimulator(command.arguments);
    if (Result<> available = spec->checkAvailable(*m_tracker); !available)
        return available;
    if (spec->motion == Motion::Held || spec->motion == Motion::Supervised)
        m_leaseEnd = m_now + motionLease;
    // Held commands come several times a second.
    if (spec->motion != Motion::Held)
        qCInfo(lcDriver) << m_family.info().kind << "runs" << command.verb;
    Q_ASSERT(spec->handler);
    return spec->handler(*m_driver, *arguments, *this);
}

Result<> Controller::sendRaw(const Command &command)
{
    if (const FamilyInfo &info = m_family.info(); !info.isDriven)
        return fail(Text::tr("\"raw\" is refused: %1 machines are watched, never driven").arg(info.title));
    return parseHex(command.arguments.join(u' ')).map([this](const Bytes &bytes) { send(bytes, PeerId::Any); });
}

void Controller::renewLease(Timestamp now)
{
    moveClock(now);
    if (m_now < m_leaseEnd)
        m_leaseEnd = m_now + motionLease;
}

void Controller::release(Timestamp now)
{
    moveClock(now);
    if (motion() == Motion::Held)
        stop(StopScope::Release);
    runDriver();
}

Result<> Controller::stopAll(Timestamp now)
{
    moveClock(now);
    m_isLatched = true;
    Result<> outcome = stop(StopScope::Everything);
    if (outcome)
        addEvent({m_now, Event::Severity::Warning, "stop_all", Text::trNoop("Stop all")});
    runDriver();
    return outcome;
}

void Controller::noteFreeze(Timestamp now, const StopSequence &sentByGuard)
{
    // Stop all follows, so the lapsed lease needs no stop of its own.
    m_leaseEnd = {};
    moveClock(now);
    for (const StopStep &step : sentByGuard)
        track({m_now, PacketKind::Sent, PeerId::Any, step.bytes});
    if (sentByGuard.empty())
        addEvent({m_now, Event::Severity::Fault, "froze", Text::trNoop("Binnacle froze while the robot was moving")});
    else
        addEvent({m_now, Event::Severity::Fault, "guard_stopped",
                  Text::trNoop("Binnacle froze, so its guard sent the robot a stop")});
}

std::optional<StopLimitation> Controller::stopLimitation() const
{
    return m_isLinkOpen ? m_driver->stopLimitation() : StopLimitation{Text::tr("the link is not open")};
}

void Controller::shutDown(Timestamp now)
{
    moveClock(now);
    if (m_shutdownDeadline)
        return;
    m_shutdownDeadline = m_now + shutdownTimeLimit;
    stop(StopScope::Shutdown);
    runDriver();
}

bool Controller::isShutdownComplete() const
{
    return m_shutdownDeadline && (!m_isLinkOpen || !m_driver->isBusy() || isDue(m_shutdownDeadline, m_now));
}

Result<> Controller::stop(StopScope scope)
{
    m_leaseEnd = {};
    if (!m_isLinkOpen)
        return fail(Text::tr("the link is not open"));
    if (scope != StopScope::Release) {
        qCInfo(lcDriver) << m_family.info().kind << (scope == StopScope::Shutdown ? "stops to disconnect" : "stops");
        finishCommands(fail(Text::tr("Stopped before it was done")));
    }
    return m_driver->stop(scope, *this);
}

void Controller::moveClock(Timestamp now)
{
    m_now = std::max(m_now, now);
    m_tracker->advance(m_now, m_host.sink());
    // Before anything else is done at this time, so that a late renewal or command cannot hide the lapse.
    if (needsLease() && m_leaseEnd != Timestamp{} && m_now >= m_leaseEnd) {
        const Event expiry{m_now, Event::Severity::Warning, leaseExpiredCode,
                           Text::trNoop("Stopped, because the controls went quiet")};
        if (motion() == Motion::Supervised)
            finishCommands(fail(expiry.text()));
        stop(StopScope::Release);
        qCInfo(lcDriver) << m_family.info().kind << "has let its lease expire";
        addEvent(expiry);
    }
}

void Controller::runDriver()
{
    if (!m_isLinkOpen)
        return;
    // Once the last stop has gone out, nothing is polled or set up any more.
    if (!m_shutdownDeadline || m_driver->isBusy())
        m_driver->update(*this);
    m_host.setEmergencyStop(m_driver->emergencyStop());
    if (!m_driver->isBusy())
        finishCommands(m_answer.join(u'\n'));
}

bool Controller::needsLease() const
{
    const Motion kind = motion();
    return kind == Motion::Held || kind == Motion::Supervised;
}

void Controller::track(const Packet &packet)
{
    m_host.keep(packet);
    m_tracker->consume(packet, m_host.sink());
}

void Controller::send(ByteView bytes, PeerId peer)
{
    if (!m_isLinkOpen || bytes.empty())
        return;
    track({m_now, PacketKind::Sent, peer, bytes});
    if (const StopSequence emergencyStop = m_driver->emergencyStop(); !emergencyStop.empty())
        m_host.setEmergencyStop(emergencyStop);
    m_host.write(bytes, peer);
}

void Controller::note(std::string_view text)
{
    track({m_now, PacketKind::Note, PeerId::Any, asBytes(text)});
}

void Controller::reportFailure(const QString &reason)
{
    if (m_unfinished.empty())
        addEvent({m_now, Event::Severity::Warning, "command_failed", "%1", {reason}});
    finishCommands(fail(reason));
}

// The newest command gets the words; any before it were overtaken, and share only a failure.
void Controller::finishCommands(const Result<QString> &outcome)
{
    const std::vector<CommandId> finished = std::exchange(m_unfinished, {});
    for (const CommandId id : finished)
        m_host.reply({id, outcome && id != finished.back() ? QString() : outcome});
    m_answer.clear();
}

} // namespace binnacle
