#include "core/families/mavlink/protocol/frame_writer.h"
#include "core/log/source/log_survey.h"
#include "tests/bench/bench.h"
#include "tests/bench/bench_window.h"
#include "widgets/panels/plots/plots_panel.h"

#include <QApplication>
#include <QKeyEvent>
#include <QUdpSocket>

#include <atomic>
#include <unistd.h>

namespace binnacle::bench {
namespace {

/// Fifty vehicles that share a rate of messages between them, and send them to a loopback port.
class Flood {
public:
    Flood(quint16 port, int messagesPerSecond, int framesInDatagram)
        : m_messageInterval(Duration(1s) / messagesPerSecond)
        , m_thread([=, this](const std::stop_token &stop) { send(port, framesInDatagram, stop); })
    {
    }

    /// Returns how many were sent.
    std::uint64_t finish()
    {
        m_thread = {};
        return m_sentCount;
    }

private:
    static std::vector<QByteArray> makeDatagrams(int framesInDatagram)
    {
        constexpr std::array names{"HEARTBEAT",           "ATTITUDE", "VFR_HUD",    "ATTITUDE",
                                   "GLOBAL_POSITION_INT", "ATTITUDE", "SYS_STATUS", "ATTITUDE"};
        std::vector<mavlink::FrameWriter> vehicles;
        for (std::uint8_t system = 1; system <= 50; ++system)
            vehicles.emplace_back(mavlink::ComponentId{system, 1});
        std::vector<QByteArray> datagrams;
        // Whole turns of the sequence number, so that the list can be sent over and over.
        for (int turn = 0; turn < 256; ++turn) {
            for (mavlink::FrameWriter &vehicle : vehicles) {
                QByteArray &datagram = datagrams.emplace_back();
                for (int i = 0; i < framesInDatagram; ++i) {
                    mavlink::Message message(
                        *mavlink::Dialect::builtIn()->find(names[(turn * framesInDatagram + i) % names.size()]));
                    message.set("type", 2)
                        .set("autopilot", 3)
                        .set("voltage_battery", 16000)
                        .set("roll", std::sin(turn / 40.7));
                    datagram += toByteArray(vehicle.write(message.set("yawspeed", 1).set("hdg", 1).set("climb", 1)));
                }
            }
        }
        return datagrams;
    }

    void send(quint16 port, int framesInDatagram, const std::stop_token &stop)
    {
        const std::vector<QByteArray> datagrams = makeDatagrams(framesInDatagram);
        QUdpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, port);
        const Timestamp start = currentTime();
        for (std::size_t next = 0; !stop.stop_requested(); std::this_thread::sleep_for(1ms)) {
            for (const auto due = std::uint64_t((currentTime() - start) / m_messageInterval); m_sentCount < due;
                 m_sentCount += framesInDatagram)
                socket.write(datagrams[next++ % datagrams.size()]);
        }
    }

    Duration m_messageInterval;
    std::uint64_t m_sentCount = 0;
    std::jthread m_thread;
};

quint16 freeUdpPort()
{
    QUdpSocket probe;
    probe.bind(QHostAddress::LocalHost);
    return probe.localPort();
}

/// Holds a key for a moment, over and over, and times each release until the Roomba's stop has been written.
class StopTimer final : public QObject {
public:
    StopTimer(QWidget &window, LiveSession &roomba)
        : m_window(window)
    {
        roomba.watchTraffic(true);
        connect(&roomba, &LiveSession::trafficArrived, this, [this](const std::vector<OwnedPacket> &packets) {
            for (const OwnedPacket &packet : packets) {
                if (m_release && packet.kind == PacketKind::Sent && packet.time >= *m_release
                    && toHex(packet.bytes).startsWith(u"89 00 00"))
                    milliseconds.push_back(1000 * toSeconds(packet.time - *std::exchange(m_release, std::nullopt)));
            }
        });
        // From another thread, as a window system would: the wait for the GUI thread is part of the delay.
        m_hand = std::jthread([this](const std::stop_token &stop) {
            for (bool isDown = true; !stop.stop_requested(); isDown = !isDown) {
                std::this_thread::sleep_for(isDown ? 71ms : 53ms);
                QMetaObject::invokeMethod(this, [this, isDown, time = currentTime()] { sendKey(isDown, time); });
            }
        });
    }

    std::vector<double> milliseconds;

private:
    void sendKey(bool isDown, Timestamp time)
    {
        if (!isDown)
            m_release = time;
        QKeyEvent event(isDown ? QEvent::KeyPress : QEvent::KeyRelease, Qt::Key_Left, {});
        QCoreApplication::sendEvent(&m_window, &event);
    }

    QWidget &m_window;
    std::optional<Timestamp> m_release;
    std::jthread m_hand;
};

/// How long an event from another thread waits for the GUI thread, every 3 ms for so long.
std::vector<double> eventDelaysMilliseconds(Duration length)
{
    std::vector<double> delays;
    QObject receiver;
    const std::jthread prober([&](const std::stop_token &stop) {
        for (; !stop.stop_requested(); std::this_thread::sleep_for(3ms))
            QMetaObject::invokeMethod(&receiver, [&delays, sent = currentTime()] {
                delays.push_back(1000 * toSeconds(currentTime() - sent));
            });
    });
    runEvents(length);
    return delays;
}

void flood(benchmark::State &state)
{
    BenchWindow ui;
    const quint16 port = freeUdpPort();
    const LiveSession *vehicles =
        test::valueOf(ui.station.connectTo(u"mavlink+udpin://127.0.0.1:%1?listen=1"_s.arg(port)));
    LiveSession *roomba = test::valueOf(ui.station.connectTo(u"roomba+sim:?model=oi"_s, {u"mode safe"_s}));
    ui.window.showWorkspace(u"mavlink"_s);
    ui.window.showPanel(u"mavlink.inspector"_s);
    auto *plots = qobject_cast<PlotsPanel *>(ui.window.workspace().reveal(u"plots"_s)->panel());
    for (const char *origin : {"1/1", "2/1"})
        plots->addField({u"mavlink"_s, u"mavlink"_s, {"ATTITUDE", "roll", origin}});
    waitUntil([&] { return vehicles->status().link == LiveStatus::LinkState::Open && roomba->status().isReady; });
    runEvents(1s);
    ui.window.centralWidget()->setFocus();

    for ([[maybe_unused]] auto run : state) {
        Flood traffic(port, int(state.range(0)), int(state.range(1)));
        const StopTimer stops(ui.window, *roomba);
        const std::vector<double> delays = eventDelaysMilliseconds(20s);
        const auto sentCount = double(traffic.finish());
        runEvents(2s);
        const LogSurvey recorded = LogSurvey::of(ui.station.timeline().recording()->log());
        double recordedCount = 0;
        for (const auto &[topic, count] : recorded.countsByTopic)
            recordedCount += toQString(topic).isUpper() ? double(count) : 0;
        state.counters = {{"sent", sentCount},
                          {"lost", sentCount - recordedCount},
                          {"event_p99_ms", percentile(delays, 0.99)},
                          {"stops", double(stops.milliseconds.size())},
                          {"stop_p99_ms", percentile(stops.milliseconds, 0.99)}};
    }
}

/// To its end, which comes after the first painted window has been saved as a PNG.
void startUp(benchmark::State &state)
{
    const test::Scratch scratch;
    for ([[maybe_unused]] auto run : state) {
        state.counters["ms"] = medianMillisecondsOf(5, [&scratch] {
            QProcess::execute(test::programPath(u"binnacle"_s),
                              {u"--screenshot"_s, scratch.path(u"first.png"_s), u"--after"_s, u"0"_s});
        });
    }
}

void processorShare(benchmark::State &state, const QStringList &arguments)
{
    QProcess program;
    program.start(test::programPath(u"binnacle"_s), arguments);
    const auto usedSeconds = [&program] {
        QFile status(u"/proc/%1/stat"_s.arg(program.processId()));
        if (!status.open(QIODevice::ReadOnly))
            qFatal("The program has ended");
        const QByteArrayList fields = status.readAll().split(' ');
        return (fields.at(13).toDouble() + fields.at(14).toDouble()) / double(sysconf(_SC_CLK_TCK));
    };
    runEvents(3s);
    for ([[maybe_unused]] auto run : state) {
        const double before = usedSeconds();
        runEvents(15s);
        state.counters["percent_of_core"] = 100 * (usedSeconds() - before) / 15;
    }
    program.terminate();
    program.waitForFinished();
}

void idle(benchmark::State &state)
{
    processorShare(state, {});
}

void demo(benchmark::State &state)
{
    processorShare(state, {u"--demo"_s});
}

// Thirty-two of these frames fill an Ethernet packet.
BINNACLE_BENCHMARK(flood)->ArgNames({"perSecond", "inDatagram"})->Args({100'000, 1})->Args({500'000, 32});
BINNACLE_BENCHMARK(startUp);
BINNACLE_BENCHMARK(idle);
BINNACLE_BENCHMARK(demo);

} // namespace
} // namespace binnacle::bench
