#include "core/log/bookmarks/bookmark_file.h"
#include "core/platform/files.h"
#include "core/station/built_in_families.h"
#include "core/station/station.h"
#include "tests/support/made_flight.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <QDir>

namespace binnacle::test {

struct MarkedLog {
    [[nodiscard]] std::shared_ptr<LogFile> open(ByteView content, const QString &name) const
    {
        return valueOf(LogFile::open(logs.write(content, name)));
    }
    [[nodiscard]] QString bookmarkPath() const { return QDir(folder).entryInfoList(QDir::Files).at(0).filePath(); }

    Scratch logs;
    QTemporaryDir home;
    QString folder = home.filePath(u"bookmarks"_s);
    Bytes bytes = MadeFlight{.length = 60s}.tlog();
    std::shared_ptr<LogFile> file = open(bytes, u"a.tlog"_s);
    Bookmark first{1'234'567us, u"Grüße \"<b>\" %1"_s};
    Result<std::vector<Bookmark>> saved = changeBookmarks(*file, {.added = first}, folder);
};

class BookmarkTest : public QObject {
    Q_OBJECT

private slots:
    void theyAreAddedEditedAndRemovedWithoutTouchingTheLog()
    {
        const MarkedLog log;
        const Bookmark earlier{0s, u"start"_s};
        const Bookmark edited{log.first.time, u"better"_s};
        VERIFY_OK(changeBookmarks(*log.file, {.added = earlier}, log.folder));
        QVERIFY(valueOf(readBookmarks(*log.file, log.folder)) == (std::vector{earlier, log.first}));
        VERIFY_OK(changeBookmarks(*log.file, {log.first, edited}, log.folder));
        VERIFY_OK(changeBookmarks(*log.file, {.removed = earlier}, log.folder));
        QVERIFY(valueOf(readBookmarks(*log.file, log.folder)) == std::vector{edited});
        QVERIFY(fileContent(log.file->path()) == log.bytes);
        QCOMPARE(QFileInfo(log.file->path()).dir().entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void theyFollowTheContentAndNotTheName()
    {
        const MarkedLog log;
        const auto countFor = [&log](ByteView content, const QString &name) {
            return valueOf(readBookmarks(*log.open(content, name), log.folder)).size();
        };
        QCOMPARE(countFor(log.bytes, u"renamed.bin"_s), 1U);
        QCOMPARE(countFor(MadeFlight{.length = 90s}.tlog(), u"grown.tlog"_s), 1U);
        Bytes other = log.bytes;
        other.back() ^= 1;
        QCOMPARE(countFor(other, u"a.tlog"_s), 0U);
    }

    void aFileThatCannotBeReadIsNeverOverwritten()
    {
        const MarkedLog log;
        const std::vector<std::pair<std::string_view, QString>> files{
            {"{\"format\": \"binnacle-bookmarks\", \"version\": 2, \"bookmarks\": []}", u"reads up to 1"_s},
            {"{\"format\": \"binnacle-bookmarks\", \"version\": 1, \"bookm", u"not valid JSON"_s},
            {"{\"format\": \"binnacle-bookmarks\", \"version\": 1, \"bookmarks\": [{\"time_s\": 1e300, \"text\": "
             "\"\"}]}",
             u"Bookmark 1 needs"_s}};
        for (const auto &[content, cause] : files) {
            VERIFY_OK(writeFile(log.bookmarkPath(), asBytes(content)));
            VERIFY_CONTAINS(errorText(readBookmarks(*log.file, log.folder)), cause);
            VERIFY_CONTAINS(errorText(changeBookmarks(*log.file, {.added = log.first}, log.folder)),
                            log.bookmarkPath());
            QVERIFY(asText(fileContent(log.bookmarkPath())) == content);
        }
    }

    void aFileSavedByAnEditorReadsTheSame()
    {
        const MarkedLog log;
        const QByteArray edited = "\xEF\xBB\xBF" + toByteArray(fileContent(log.bookmarkPath())).replace("\n", "\r\n");
        VERIFY_OK(writeFile(log.bookmarkPath(), viewOf(edited)));
        QVERIFY(valueOf(readBookmarks(*log.file, log.folder)) == std::vector{log.first});
    }

    void closingALogAtOnceLosesNone()
    {
        const Scratch scratch;
        const QString path = scratch.write(MadeFlight{.length = 30s, .firstMillivolts = 11'111}.tlog(), u"a.tlog"_s);
        Station station(builtInFamilies());
        station.openLog(path, 0s);
        QTRY_VERIFY_WITH_TIMEOUT(station.timeline().hasData(), patienceMs);
        for (const int second : {3, 1, 2})
            station.timeline().logs().at(0)->bookmarkStore()->change({.added = Bookmark{second * 1s, u"here"_s}});
        station.closeLogs();
        station.openLog(path, 0s);
        QTRY_VERIFY_WITH_TIMEOUT(station.timeline().hasData(), patienceMs);
        const Replay &log = *station.timeline().logs().at(0);
        QTRY_COMPARE_WITH_TIMEOUT(log.overview().remarks.size(), 3U, patienceMs);
        QCOMPARE(log.overview().remarks[0].time, log.span().from + 1s);
    }
};

BINNACLE_TEST(BookmarkTest)

} // namespace binnacle::test

#include "bookmark_test.moc"
