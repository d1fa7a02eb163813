#include "core/log/recording/encoder.h"
#include "core/log/replay/replay.h"
#include "core/platform/spool.h"
#include "core/station/built_in_families.h"
#include "tests/support/program.h"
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
        constexpr std::size_t blockCount = Checkpoints::sparseLimit + 20;
        const auto backlog = std::make_shared<recording::Backlog>();
        const std::shared_ptr<PacketJournal> journal = backlog->journalFor({valueOf(Address::parse(u"roomba+sim:"_s))});
        const Bytes filler(LogCursor::defaultSpacingBytes, 'x');
        recording::Encoder encoder;
        Bytes file;
        for (std::size_t block = 1; block <= blockCount; ++block) {
            journal->append({timeAt(block), PacketKind::Note, PeerId::Any, filler});
            append(file, encoder.encode(backlog->take()));
        }
        const Scratch scratch;
        const QString path = scratch.write(file);
        const std::shared_ptr<Log> log = valueOf(Log::open(path, builtInFamilies(), {.isGrowing = true}));

        SeriesRepository repository;
        Replay replay(log, repository);
        QTRY_COMPARE_WITH_TIMEOUT(replay.span().to, timeAt(blockCount), patienceMs);
        QCOMPARE(log->checkpoints().count(), Checkpoints::sparseLimit);
        replay.setShown(true);
        QTRY_COMPARE_WITH_TIMEOUT(log->checkpoints().count(), blockCount + 1, patienceMs);
        QCOMPARE(log->checkpoints().before(timeAt(7)).position.time, timeAt(7));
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
