#include "core/base/spool.h"
#include "core/log/log_indexer.h"
#include "core/log/replay.h"
#include "core/station/catalogue.h"
#include "tests/support/demo_run.h"
#include "tests/support/scratch.h"

#include <QScopeGuard>

#include <random>

namespace binnacle::test {

/// What would otherwise grow for as long as a recording runs.
class LongRunTest : public QObject {
    Q_OBJECT

    static Timestamp timeAt(std::uint64_t offset) { return Timestamp(std::chrono::seconds(offset)); }

private slots:
    void checkpointsStayFewAndEvenlySpread()
    {
        constexpr std::uint64_t end = 10'000;
        Checkpoints checkpoints(Checkpoints::sparseLimit);
        for (std::uint64_t offset = 1; offset <= end; ++offset) {
            checkpoints.add({{offset, timeAt(offset)}});
            QCOMPARE(checkpoints.count(), std::min<std::size_t>(offset + 1, Checkpoints::sparseLimit));
        }
        for (std::uint64_t offset = 0; offset <= end; ++offset) {
            const std::uint64_t found = checkpoints.before(timeAt(offset)).position.offset;
            QVERIFY(found <= offset && offset - found < end / 8);
            QVERIFY(offset < end - 5 || found == offset);
        }
    }

    void aRewindFillsInCheckpointsUntilItIsLeft()
    {
        DemoRun demo(builtInCatalogue().families, 1);
        Bytes file;
        for (int round = 0; round < 60; ++round)
            append(file, demo.step());
        const Scratch scratch;
        const std::shared_ptr<Log> log =
            valueOf(Log::open(scratch.write(file), builtInCatalogue(), {.isGrowing = true}));
        const TimeRange span = *LogIndexer(log, 1).run().span;
        QCOMPARE(log->checkpoints().count(), Checkpoints::sparseLimit);

        Replay replay(log);
        replay.setShown(true);
        LogCursor seeker(log);
        seeker.leaveCheckpoints(1);
        for (Timestamp time = span.to; time > span.from; time -= 1s)
            seeker.seek(time);
        QVERIFY(log->checkpoints().count() > 2 * Checkpoints::sparseLimit);

        LogCursor played(log);
        LogSink discard;
        for (Timestamp time = span.from; time < span.to; time += 700ms) {
            played.playTo(time, discard);
            seeker.restore(log->checkpoints().before(time));
            seeker.seek(time);
            for (std::size_t device = 0; device < 4; ++device)
                QVERIFY(seeker.stateAt(device, time)->equals(*played.stateAt(device, time)));
        }
        replay.setShown(false);
        QCOMPARE(log->checkpoints().count(), Checkpoints::sparseLimit);
    }

    void aSpoolGivesBackEveryByte_data()
    {
        QTest::addColumn<QString>("temporaryFolder");
        QTest::newRow("through a file") << u"."_s;
        QTest::newRow("where no file can be made") << u"missing"_s;
    }

    void aSpoolGivesBackEveryByte()
    {
        QFETCH(const QString, temporaryFolder);
        const Scratch scratch;
        const auto restore = qScopeGuard([before = qgetenv("TMPDIR")] { qputenv("TMPDIR", before); });
        qputenv("TMPDIR", QFile::encodeName(scratch.path(temporaryFolder)));
        std::mt19937 random(1);
        Spool spool;
        Bytes all;
        while (all.size() < 300'000) {
            Bytes part(random() % 3000);
            std::ranges::generate(part, std::ref(random));
            spool.add(part);
            append(all, part);
        }
        QVERIFY(spool.take() == all);
        QVERIFY(spool.take() == Bytes());
    }
};

BINNACLE_TEST(LongRunTest)

} // namespace binnacle::test

#include "long_run_test.moc"
