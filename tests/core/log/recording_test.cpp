#include "core/log/index/log_indexer.h"
#include "core/log/index/log_search.h"
#include "core/log/recording/reader.h"
#include "core/log/recording/recorder.h"
#include "core/log/source/log_survey.h"
#include "core/station/built_in_families.h"
#include "tests/support/demo_run.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <atomic>

namespace binnacle::test {

/// A file on a disk whose room and speed the test sets.
class MoodyFile final : public QFile {
public:
    explicit MoodyFile(const QString &path)
        : QFile(path)
    {
        QFile::open(WriteOnly | Unbuffered);
    }

    std::atomic<qint64> roomBytes = 1 << 30;
    std::atomic_bool isStalled = false;

protected:
    qint64 writeData(const char *data, qint64 size) override
    {
        isStalled.wait(true);
        if (roomBytes == 0) {
            setErrorString(u"No space left on device"_s);
            return -1;
        }
        size = std::min<qint64>(size, roomBytes);
        roomBytes -= size;
        return QFile::writeData(data, size);
    }
};

class RecordingTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<Log> open(const QString &path) { return valueOf(Log::open(path, builtInFamilies())); }

    static std::vector<OwnedPacket> packetsIn(const QString &path)
    {
        std::vector<OwnedPacket> packets;
        const std::shared_ptr<Log> log = open(path);
        for (LogBlock block; log->packets().read(LogPosition(block.next), block); block.clear()) {
            for (const LogEntry &entry : block.entries)
                packets.emplace_back(entry.packet);
        }
        return packets;
    }

    static DeviceSettings roomba()
    {
        return {valueOf(Address::parse(u"roomba+serial:/dev/ttyUSB0?model=sci&name=a%26b"_s))};
    }

    static const Bytes &shortDemo()
    {
        static const Bytes file = DemoRun(builtInFamilies(), 1).record(6s);
        return file;
    }

    static std::vector<OwnedPacket> feed(PacketJournal &journal, int count)
    {
        std::vector<OwnedPacket> packets;
        for (int i = 0; i < count; ++i) {
            const Bytes bytes(1 + i % 40, std::uint8_t(i));
            packets.emplace_back(Packet{currentTime(), PacketKind(i % 3), PeerId(i % 2), bytes});
            journal.append(packets.back().view());
        }
        return packets;
    }

private slots:
    void aSeekEqualsPlayingFromTheStart_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 4; ++seed)
            QTest::addRow("seed %u", seed) << seed;
    }

    void aSeekEqualsPlayingFromTheStart()
    {
        QFETCH(const unsigned, seed);
        using States = std::vector<std::shared_ptr<const Tracker>>;
        std::vector<std::pair<Timestamp, States>> expected;
        DemoRun demo(builtInFamilies(), seed);
        Bytes file;
        for (int round = 0; round < 40; ++round) {
            append(file, demo.step());
            States &live = expected.emplace_back(demo.now(), States()).second;
            for (const std::unique_ptr<Rig> &rig : demo.rigs())
                live.emplace_back(rig->tracker().clone());
        }
        const Scratch scratch;
        const std::shared_ptr<Log> log = open(scratch.write(file));
        const TimeRange span = *LogIndexer(log, 8 << 10).run().span;
        QCOMPARE(log->devices().size(), 5U);
        QVERIFY(log->checkpoints().before(span.to).position.time > span.to - 3s);

        // To the states seen live, add moments in mid-reply and mid-picture, as one cursor plays through them.
        std::mt19937 random(seed);
        LogCursor played(log);
        LogSink discard;
        for (Timestamp time = span.from; time < span.to; time += Duration(random() % 400'000)) {
            played.playTo(time, discard);
            States &states = expected.emplace_back(time, States()).second;
            for (std::size_t device = 0; device < 4; ++device)
                states.emplace_back(played.stateAt(device, time));
        }
        std::ranges::shuffle(expected, random);
        LogCursor seeker(log);
        for (const auto &[time, states] : expected) {
            seeker.seek(time);
            for (std::size_t device = 0; device < states.size(); ++device)
                QVERIFY2(seeker.stateAt(device, time)->equals(*states[device]),
                         qPrintable(log->devices()[device].settings.address.kind + u' '
                                    + formatClock(time - span.from, true)));
        }
    }

    void steppingVisitsEveryRecordBothWays()
    {
        struct Times final : LogSink {
            [[nodiscard]] bool wants(std::string_view /*topic*/) const override { return true; }
            void addRecord(const Record &record) override { all.insert(record.time); }

            std::set<Timestamp> all;
        } times;
        const Scratch scratch;
        const std::shared_ptr<Log> log = open(scratch.write(shortDemo()));
        LogIndexer(log, 4 << 10).run();
        LogCursor(log).playAll(times);
        const std::vector<Timestamp> sorted(times.all.begin(), times.all.end());
        QVERIFY(sorted.size() > 200);
        for (std::size_t i = 1; i < sorted.size(); i += 3) {
            QCOMPARE(findAdjacentRecord(log, sorted[i - 1], Direction::Forward), sorted[i]);
            QCOMPARE(findAdjacentRecord(log, sorted[i], Direction::Backward), sorted[i - 1]);
        }
    }

    void steppingVisitsEveryVideoFrameBothWays()
    {
        struct Times final : LogSink {
            [[nodiscard]] bool wants(std::string_view /*topic*/) const override { return true; }
            void addRecord(const Record &record) override
            {
                if (record.jpeg)
                    all.insert(record.time);
            }

            std::set<Timestamp> all;
        } times;
        const Scratch scratch;
        const std::shared_ptr<Log> log = open(scratch.write(shortDemo()));
        const TimeRange video = LogIndexer(log, 4 << 10).run().videoSpan.value();
        LogCursor(log).playAll(times);
        const std::vector<Timestamp> sorted(times.all.begin(), times.all.end());
        QCOMPARE_GT(sorted.size(), 50U);
        const auto adjacent = [&](Timestamp from, Direction direction, const std::stop_token &stop = {}) {
            return findAdjacentVideoFrame(log, video, from, direction, stop);
        };
        for (std::size_t i = 1; i < sorted.size(); ++i) {
            QCOMPARE(adjacent(sorted[i - 1], Direction::Forward), sorted[i]);
            QCOMPARE(adjacent(sorted[i], Direction::Backward), sorted[i - 1]);
        }
        QCOMPARE(adjacent(sorted.front() - 1h, Direction::Forward), sorted.front());
        QCOMPARE(adjacent(sorted.back() + 1h, Direction::Backward), sorted.back());
        QCOMPARE(adjacent(sorted.front(), Direction::Backward), std::nullopt);
        QCOMPARE(adjacent(sorted.back(), Direction::Forward), std::nullopt);
        std::stop_source stopped;
        stopped.request_stop();
        for (const Direction direction : {Direction::Forward, Direction::Backward})
            QCOMPARE(adjacent(sorted[20], direction, stopped.get_token()), std::nullopt);
    }

    void aCutFileOpensOrIsRefusedClearly()
    {
        const Scratch scratch;
        const Bytes &whole = shortDemo();
        const std::vector<OwnedPacket> all = packetsIn(scratch.write(whole));
        std::size_t lastCount = 0;
        for (std::size_t size = 0; size <= whole.size(); size += size < 150 ? 1 : whole.size() / 250) {
            const QString path = scratch.write(ByteView(whole).first(size));
            if (const auto log = Log::open(path, builtInFamilies()); !log) {
                QVERIFY(size < 150);
                VERIFY_CONTAINS(log.error().message, path);
                continue;
            }
            const std::vector<OwnedPacket> found = packetsIn(path);
            QVERIFY(found.size() >= std::exchange(lastCount, found.size()));
            QVERIFY(std::ranges::equal(found, std::span(all).first(found.size())));
            QVERIFY(LogIndexer(open(path)).run().isComplete);
        }
        QCOMPARE(lastCount, all.size());
    }

    void aDamagedChunkCostsOnlyItselfAndLeavesAGap()
    {
        DemoRun demo(builtInFamilies(), 2);
        std::array<Bytes, 3> rounds{demo.step(), demo.step(), demo.step()};
        const Timestamp end = demo.now();
        const auto joined = [&rounds] {
            return toByteArray(rounds[0]) + toByteArray(rounds[1]) + toByteArray(rounds[2]);
        };
        const Scratch scratch;
        std::vector<OwnedPacket> expected = packetsIn(scratch.write(viewOf(joined())));
        std::erase_if(expected, [end](const OwnedPacket &packet) {
            return packet.time > end - 1s && packet.time <= end - 500ms;
        });
        rounds[1][rounds[1].size() / 3] ^= 1;
        const QString path = scratch.write(viewOf(joined()));
        QVERIFY(packetsIn(path) == expected);
        const LogOverview overview = LogIndexer(open(path)).run();
        QCOMPARE(overview.gaps.size(), 1U);
        QVERIFY(overview.gaps[0].contains(end - 750ms));
        VERIFY_CONTAINS(overview.remarks.at(0).text, u"damaged");
    }

    void aBadBitInARecordWithoutACrcCostsNothing()
    {
        const Scratch scratch;
        const std::vector<OwnedPacket> all = packetsIn(scratch.write(shortDemo()));
        for (const std::string_view text : {"format_version", "/device/1/rx"}) {
            Bytes damaged = shortDemo();
            damaged[asText(damaged).find(text) + 1] ^= 1;
            QVERIFY(packetsIn(scratch.write(damaged)) == all);
        }
    }

    void attachmentsPastTheLimitAreIgnored()
    {
        mcap::Writer writer;
        writer.add(recording::versionRecord());
        for (int i = 0; i < 1030; ++i)
            writer.add(mcap::Attachment{.name = recording::attachmentName(0, QString::number(i))});
        VERIFY_CONTAINS(LogSurvey::of(open(Scratch().write(writer.takeOutput()))).notes.value(0), u"over the limit");
    }

    void aFileThatShrinksOrGrowsDoesNoHarm()
    {
        const Scratch scratch;
        const QString path = scratch.write(shortDemo());
        const std::shared_ptr<Log> log = open(path);
        const TimeRange span = *LogIndexer(log, 4 << 10).run().span;
        QVERIFY(QFile::resize(path, qint64(shortDemo().size() / 3)));
        LogCursor cursor(log);
        cursor.seek(span.to);
        QVERIFY(cursor.stateAt(0, span.to));

        LogIndexer follower(valueOf(Log::open(path, builtInFamilies(), {.isGrowing = true})));
        LogOverview overview = follower.run();
        QVERIFY(overview.span->to < span.to);
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append));
        file.write(toByteArray(ByteView(shortDemo()).subspan(shortDemo().size() / 3)));
        file.close();
        overview.append(follower.run());
        QCOMPARE(overview.span, span);
        QCOMPARE(overview.unreadableBytes, 0U);
    }

    void everythingComesBackButSecrets()
    {
        const Scratch scratch;
        const QString path = scratch.path(u"run.mcap"_s);
        const auto backlog = std::make_shared<recording::Backlog>();
        DeviceSettings settings = roomba();
        settings.attachments = {{u"a/b.xml"_s, SharedBytes(hex("01 02"))},
                                {u"key"_s, SharedBytes(toBytes(asBytes("hunter2"))), true}};
        auto recorder = valueOf(recording::Recorder::create(path, recording::Recorder::Existing::Refuse, backlog));
        const std::vector<OwnedPacket> packets = feed(*backlog->journalFor(settings), 500);
        backlog->addBookmark(packets[3].time, u"Grüße \"<b>\"\n"_s);
        VERIFY_OK(recorder->finish());

        QVERIFY(packetsIn(path) == packets);
        const std::shared_ptr<Log> log = open(path);
        const Remark bookmark = LogIndexer(log).run().remarks.at(0);
        QCOMPARE(bookmark.text, u"Grüße \"<b>\"\n"_s);
        QCOMPARE(bookmark.time, packets[3].time);
        QCOMPARE(log->devices().at(0).settings.address, settings.address);
        QVERIFY(log->devices().at(0).settings.attachments == std::vector{settings.attachments[0]});
        QVERIFY(!toByteArray(fileContent(path)).contains("hunter2"));
        const auto outline = recording::Outline::of(log->file());
        QCOMPARE(outline.deviceNames, QStringList{u"a&b"_s});
        QCOMPARE(outline.span, (TimeRange{packets.front().time, packets.back().time}));
        QVERIFY(!recording::Recorder::create(path, recording::Recorder::Existing::Refuse, backlog));
    }

    void aDeletedFileIsWrittenAnewAndLosesNothing_data()
    {
        QTest::addColumn<QString>("shellCommand");
        QTest::addColumn<QString>("newName");
        QTest::newRow("deleted") << u"rm logs/run.mcap"_s << u"run.mcap"_s;
        QTest::newRow("with its folder") << u"mv logs gone; rm -r gone"_s << u"run.mcap"_s;
        QTest::newRow("trashed") << u"mkdir -p Trash/files; mv logs/run.mcap Trash/files"_s << u"run.mcap"_s;
        QTest::newRow("replaced") << u"echo other >other; mv other logs/run.mcap"_s << u"run-2.mcap"_s;
    }

    void aDeletedFileIsWrittenAnewAndLosesNothing()
    {
        QFETCH(const QString, shellCommand);
        QFETCH(const QString, newName);
        const Scratch scratch;
        const QString path = scratch.path(u"logs/run.mcap"_s);
        QDir().mkpath(scratch.path(u"logs"_s));
        const auto backlog = std::make_shared<recording::Backlog>();
        auto recorder = valueOf(recording::Recorder::create(path, recording::Recorder::Existing::Refuse, backlog));
        const std::shared_ptr<PacketJournal> journal = backlog->journalFor(roomba());
        std::vector<OwnedPacket> packets = feed(*journal, 500);
        QTRY_VERIFY_WITH_TIMEOUT(recorder->sizeBytes() > 2000, patienceMs);
        QCOMPARE(QProcess::execute(u"sh"_s, {u"-c"_s, u"cd \"$0\" || exit; "_s + shellCommand, scratch.path()}), 0);
        QTRY_VERIFY_WITH_TIMEOUT(recorder->deletions().notice.contains(path + u" was deleted"_s), patienceMs);
        std::ranges::copy(feed(*journal, 500), std::back_inserter(packets));
        VERIFY_OK(recorder->finish());
        QVERIFY(packetsIn(scratch.path(u"logs/"_s + newName)) == packets);
    }

    void aRenamedFileIsWrittenOnAndOneThatCannotBeRestoredIsAnError()
    {
        const Scratch scratch;
        const auto backlog = std::make_shared<recording::Backlog>();
        const auto create = [&](const QString &name) {
            return valueOf(
                recording::Recorder::create(scratch.path(name), recording::Recorder::Existing::Refuse, backlog));
        };
        const auto renamed = create(u"run"_s);
        QVERIFY(QFile::rename(scratch.path(u"run"_s), scratch.path(u"flight"_s)));
        VERIFY_OK(renamed->finish());
        QCOMPARE(scratch.names(), QStringList{u"flight"_s});

        QDir().mkpath(scratch.path(u"logs"_s));
        const auto lost = create(u"logs/run"_s);
        QVERIFY(QDir().rename(scratch.path(u"logs"_s), scratch.path(u"gone"_s)));
        std::ignore = scratch.write({}, u"logs"_s);
        QVERIFY(QFile::remove(scratch.path(u"gone/run"_s)));
        VERIFY_CONTAINS(errorText(lost->finish()), u"logs/run was deleted, and no new file");
    }

    void aFullDiskIsReportedAndLosesNothingOnceFreed()
    {
        const Scratch scratch;
        auto owned = std::make_unique<MoodyFile>(scratch.path(u"run"_s));
        MoodyFile &file = *owned;
        const auto backlog = std::make_shared<recording::Backlog>();
        recording::Recorder recorder(std::move(owned), backlog);
        file.roomBytes = 100;
        const std::vector<OwnedPacket> packets = feed(*backlog->journalFor(roomba()), 500);
        QTRY_VERIFY_WITH_TIMEOUT(recorder.writeError().contains(u"No space left"), patienceMs);
        file.roomBytes = 1 << 30;
        QTRY_COMPARE_WITH_TIMEOUT(recorder.writeError(), QString(), patienceMs);
        VERIFY_OK(recorder.finish());
        QVERIFY(packetsIn(scratch.path(u"run"_s)) == packets);
    }

    void aStalledDiskHoldsUpNobodyAndCountsWhatItCost()
    {
        const Scratch scratch;
        auto owned = std::make_unique<MoodyFile>(scratch.path(u"run"_s));
        MoodyFile &file = *owned;
        const auto backlog = std::make_shared<recording::Backlog>(4000);
        recording::Recorder recorder(std::move(owned), backlog);
        file.isStalled = true;
        const std::shared_ptr<PacketJournal> journal = backlog->journalFor(roomba());
        feed(*journal, 1);
        const bool isReported =
            QTest::qWaitFor([&recorder] { return recorder.writeError().contains(u"slow"); }, patienceMs);
        feed(*journal, 999);
        file.isStalled = false;
        file.isStalled.notify_all();
        QVERIFY(isReported);
        VERIFY_OK(recorder.finish());
        const std::size_t keptCount = packetsIn(scratch.path(u"run"_s)).size();
        QVERIFY(keptCount < 100);
        VERIFY_CONTAINS(LogSurvey::of(open(scratch.path(u"run"_s))).notes.join(u' '),
                        u"%1 packets were not recorded"_s.arg(1000 - keptCount));
    }

    void aLaterFormatIsRefusedByName()
    {
        mcap::Writer writer;
        writer.add(mcap::Metadata{"binnacle", {{"format_version", "2"}}});
        VERIFY_CONTAINS(errorText(Log::open(Scratch().write(writer.takeOutput()), builtInFamilies())), u"format 2");
    }
};

BINNACLE_TEST(RecordingTest)

} // namespace binnacle::test

#include "recording_test.moc"
