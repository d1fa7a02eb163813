#include "core/log/index/log_cursor.h"
#include "core/log/index/log_search.h"
#include "core/station/built_in_families.h"
#include "tests/support/made_flight.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "widgets/flight/health/health_panel.h"

#include <QJsonArray>

namespace binnacle::test {

/// A log's session whose series load one at a time, when the test says so.
class SlowSession final : public Session {
public:
    SlowSession(const std::shared_ptr<const Log> &log, Timestamp time)
        : Session(*log->devices().at(0).family, log->devices().at(0).settings, snapshotOf(log, time))
        , m_log(log)
    {
    }

    void finishLoading(std::size_t place)
    {
        const auto [key, series] = pending[place];
        pending.erase(pending.begin() + std::ptrdiff_t(place));
        series->finishLoading(buildSeries(m_log, {key}, {}).at(key));
    }

    [[nodiscard]] std::shared_ptr<const Series> series(const SeriesKey &key) override
    {
        pending.emplace_back(DeviceSeriesKey{0, key}, std::make_shared<Series>()).second->beginLoading();
        return pending.back().second;
    }
    [[nodiscard]] bool isLive() const override { return false; }
    [[nodiscard]] const std::deque<Event> &events() const override { return m_events; }
    CommandId submit(const Command & /*command*/) override { return nextCommandId(); }
    void hold(const Command & /*command*/) override {}
    void release() override {}

    std::vector<std::pair<DeviceSeriesKey, std::shared_ptr<Series>>> pending;

private:
    static Snapshot snapshotOf(const std::shared_ptr<const Log> &log, Timestamp time)
    {
        LogCursor cursor(log);
        cursor.seek(time);
        return {time, cursor.stateAt(0, time)};
    }

    std::shared_ptr<const Log> m_log;
    std::deque<Event> m_events;
};

class HealthPanelTest : public QObject {
    Q_OBJECT

    /// A fault is its bit, and its start in milliseconds.
    using Faults = std::set<std::pair<int, qint64>>;

    static Faults faultsByCommandLine(const QString &path)
    {
        Program health({u"health"_s, path, u"--json"_s});
        std::ignore = health.exitStatus();
        Faults faults;
        for (const QJsonValueConstRef fault : health.records().at(0)[u"vehicles"][0][u"faults"].toArray())
            faults.emplace(fault[u"bit"].toInt(), qRound64(1000 * fault[u"from_s"].toDouble()));
        return faults;
    }

private slots:
    void itEqualsTheCommandLineHoweverItsSeriesLoad_data()
    {
        QTest::addColumn<std::uint32_t>("seed");
        for (std::uint32_t seed = 0; seed < 12; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void itEqualsTheCommandLineHoweverItsSeriesLoad()
    {
        QFETCH(const std::uint32_t, seed);
        const Scratch folder;
        const MadeFlight flight{.seed = seed};
        const QString path = folder.write(flight.tlog());
        SlowSession session(valueOf(Log::open(path, builtInFamilies())), flight.start + 10s);
        HealthPanel panel;
        panel.show();
        panel.bind(&session);

        std::mt19937 random(seed);
        QVERIFY(session.pending.size() > 1);
        while (!session.pending.empty()) {
            // The mode and the arming are formulas, which only the bands wait for.
            const bool lacksMask =
                std::ranges::any_of(session.pending, [](const auto &entry) { return !entry.first.key.formula; });
            QCOMPARE(panel.reader().isLoading(), lacksMask);
            QCOMPARE(panel.reader().history().changes().empty(), lacksMask);
            session.finishLoading(random() % session.pending.size());
            panel.refreshNow();
        }
        Faults shown;
        for (const HealthHistory::Change &change : panel.reader().history().changes()) {
            QVERIFY(change.to != SensorState::Disabled);
            if (isFault(change.to))
                shown.emplace(change.bit, (change.time - flight.start) / 1ms);
        }
        QVERIFY(!shown.empty());
        QCOMPARE(shown, faultsByCommandLine(path));
    }
};

BINNACLE_TEST(HealthPanelTest)

} // namespace binnacle::test

#include "health_test.moc"
