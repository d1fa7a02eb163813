#include "core/log/export/export.h"
#include "core/platform/files.h"
#include "tests/e2e/test_window.h"
#include "tests/support/scratch.h"
#include "widgets/common/controls.h"

#include <QBoxLayout>
#include <QLabel>

/// The example of docs/adding-a-robot.md. A winch takes a signed byte, its speed, and ten times a second answers with a
/// byte of its own: how many centimetres of rope are out.
namespace binnacle::winch {

class WinchTracker final : public TrackerOf<WinchTracker> {
public:
    [[nodiscard]] Summary summary(Timestamp /*now*/) const override
    {
        return {ropeMm ? Summary::Contact::Answering : Summary::Contact::Waiting};
    }
    bool operator==(const WinchTracker &) const = default;

    std::optional<int> ropeMm;

private:
    void onReceived(const Packet &packet, RecordSink &out) override
    {
        for (const std::uint8_t centimetres : packet.bytes) {
            ropeMm = 10 * centimetres;
            publish({packet.time, "rope", {{"length_mm", *ropeMm}}}, out);
        }
    }
    void onSent(const Packet & /*packet*/, RecordSink & /*out*/) override {}
};

class WinchDriver final : public Driver {
public:
    void start(Outbox & /*out*/) override { m_speed = 0; }
    void update(Outbox & /*out*/) override {}
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override { return std::nullopt; }
    Result<> wind(const Arguments &arguments, Outbox &out)
    {
        setSpeed(arguments.integer(0), out);
        return {};
    }
    Result<> stop(StopScope /*scope*/, Outbox &out) override
    {
        setSpeed(0, out);
        return {};
    }
    [[nodiscard]] bool isReady() const override { return true; }
    [[nodiscard]] bool isBusy() const override { return false; }
    [[nodiscard]] Motion motion() const override { return m_speed == 0 ? Motion::None : Motion::Held; }

private:
    void setSpeed(int speed, Outbox &out)
    {
        m_speed = speed;
        out.send(Bytes{std::uint8_t(speed)});
    }

    int m_speed = 0;
};

class WinchSimulator final : public Simulator {
public:
    explicit WinchSimulator(Timestamp start)
        : m_nextReport(start + 100ms)
    {
    }

    void receive(Timestamp /*now*/, ByteView bytes, PeerId /*peer*/) override
    {
        m_speed = readLittleEndian<std::int8_t>(bytes.last(1)) * 1;
    }
    void advance(Timestamp now, SimulatorOutput &out) override
    {
        for (; m_nextReport <= now; m_nextReport += 100ms) {
            m_ropeCm = std::clamp(m_ropeCm + m_speed, 0, 255);
            out.send(Bytes{std::uint8_t(m_ropeCm)});
        }
    }
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override { return m_nextReport; }
    Result<> act(Timestamp /*now*/, const QStringList & /*words*/) override
    {
        return misuse(u"A winch has no buttons"_s);
    }

private:
    Timestamp m_nextReport;
    int m_speed = 0;
    int m_ropeCm = 0;
};

class WinchFamily final : public Family {
public:
    WinchFamily()
        : Family({.kind = u"winch"_s,
                  .title = u"Winch"_s,
                  .transports = {Transport::Serial},
                  .defaultBaud = 9600,
                  .commands =
                      commandTable<WinchDriver, WinchTracker>({{.verb = u"wind"_s,
                                                                .parameters = {Parameter::integer(u"SPEED"_s, -5, 5)},
                                                                .help = u"Pay rope out or take it in"_s,
                                                                .handler = &WinchDriver::wind,
                                                                .motion = Motion::Held}}),
                  .demoAddress = u"winch+sim:"_s,
                  .isDriven = true})
    {
    }
    [[nodiscard]] Result<std::unique_ptr<Tracker>> makeTracker(const DeviceSettings & /*settings*/) const override
    {
        return std::make_unique<WinchTracker>();
    }
    [[nodiscard]] Result<std::unique_ptr<Driver>> makeDriver(const DeviceSettings & /*settings*/,
                                                             const Tracker & /*tracker*/) const override
    {
        return std::make_unique<WinchDriver>();
    }
    [[nodiscard]] Result<std::unique_ptr<Simulator>> makeSimulator(const SimulatorSettings &settings) const override
    {
        return std::make_unique<WinchSimulator>(settings.startTime);
    }
};

class RopePanel final : public Panel {
public:
    RopePanel() { (new QVBoxLayout(this))->addWidget(m_length); }

private:
    void refresh() override { m_length->setNum(session()->tracker<WinchTracker>().ropeMm.value_or(0)); }

    QLabel *m_length = makeLabel();
};

FamilyUi winchUi()
{
    return {.kind = u"winch"_s,
            .panels = {{u"winch.rope"_s, u"Rope"_s, [] { return new RopePanel; }}},
            .layout = {{{{{u"winch.rope"_s}}}}},
            .driveCommand = [](const HeldControls &held, const Session &) {
                return Command::of(u"wind"_s, int(5 * held.stick().forward));
            }};
}

class FifthFamilyTest : public QObject {
    Q_OBJECT

private slots:
    void itIsDrivenStoppedRewoundAndExported()
    {
        using namespace test;
        const WinchFamily family;
        TestWindow ui({u"winch+sim:"_s}, FamilyList({&family}), {winchUi()});
        const QLabel &length = *ui.panel(u"winch.rope"_s).findChild<QLabel *>();
        ui.keyDown(u"Up"_s);
        QTRY_VERIFY_WITH_TIMEOUT(length.text().toInt() >= 100, patienceMs);
        ui.press(u"F12"_s);
        QTRY_COMPARE_WITH_TIMEOUT(ui.device(u"winch"_s).status().motion, Motion::None, patienceMs);

        const Timestamp stopTime = currentTime();
        const Timeline &replay = ui.station().timeline();
        QTRY_VERIFY_WITH_TIMEOUT(replay.span().to > stopTime, patienceMs);
        ui.station().seek(replay.span().from);
        QTRY_COMPARE_WITH_TIMEOUT(length.text(), u"0"_s, patienceMs);
        const Scratch scratch;
        valueOf(exportLog(replay.recording()->log(),
                          {.format = ExportFormat::Csv, .topics = {"rope"}, .path = scratch.path(u"rope.csv"_s)}));
        const QByteArray table = toByteArray(fileContent(scratch.path(u"rope.csv"_s)));
        QVERIFY(table.startsWith("time_us,length_mm\n") && table.contains(",100\n"));
    }
};

BINNACLE_TEST(FifthFamilyTest)

} // namespace binnacle::winch

#include "fifth_family_test.moc"
