#include "core/platform/files.h"
#include "tests/support/program.h"
#include "tests/support/real_logs.h"

#include <QTemporaryDir>

namespace binnacle::test {

class InfoTest : public QObject {
    Q_OBJECT

private slots:
    void countsEqualPymavlinks_data() { addRealLogRows(); }

    void countsEqualPymavlinks()
    {
        QFETCH(QString, path);
        QFETCH(QString, stem);
        const QJsonDocument expected = readJson(stem + u".expected.json"_s);
        for (const QStringList &dialect : {QStringList{u"--dialect"_s, officialDialect()}, QStringList()}) {
            const auto info = QJsonDocument::fromJson(cliOutput(QStringList{u"info"_s, path, u"--json"_s} + dialect));
            QCOMPARE(info[u"counts"], expected[u"counts"]);
            QCOMPARE(info[u"records"], expected[u"total_good_frames"]);
            QCOMPARE(info[u"format"], expected[u"format"]);
            QCOMPARE(info[u"skipped_bytes"], expected[u"bytes_outside_good_records"]);
        }
    }

    void aWrongFileGetsOneClearLine_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << QByteArray() << u"does not exist"_s;
        QTest::newRow("empty") << QByteArray("") << u"is empty"_s;
        QTest::newRow("text") << QByteArray("Dear diary,\n").repeated(999) << u"is not a Binnacle recording"_s;
        QTest::newRow("start bytes") << QByteArray(1 << 20, '\xFD') << u"is not a Binnacle recording"_s;
        QTest::newRow("PX4") << QByteArray("ULog\x01\x12\x35\x01........") << u"PX4 onboard log"_s;
        QTest::newRow("ArduPilot") << QByteArray("\xA3\x95\x80\x80Y........") << u"ArduPilot onboard log"_s;
    }

    void aWrongFileGetsOneClearLine()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"flight.tlog"_s);
        if (!content.isNull())
            VERIFY_OK(writeFile(path, viewOf(content)));
        Program info({u"info"_s, path});
        QCOMPARE(info.exitStatus(), 1);
        VERIFY_CONTAINS(info.errors(), cause);
        QCOMPARE(info.errors().count(u'\n'), 1);
        QCOMPARE(info.output(), QByteArray());
    }

    void wrongUsageExitsWithTwo_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("info") << u"FILE is required"_s;
        QTest::newRow("connect toaster+sim:") << u"toaster"_s;
        QTest::newRow("connect roomba+sim:?bawd=9600") << u"bawd"_s;
        QTest::newRow("connect roomba+sim: --do fly") << u"fly"_s;
        QTest::newRow("connect roomba+sim: --seconds nan") << u"Seconds"_s;
        QTest::newRow("sim roomba --pty --fault gremlins") << u"gremlins"_s;
    }

    void wrongUsageExitsWithTwo()
    {
        QFETCH(QString, cause);
        Program program(toQString(QTest::currentDataTag()).split(u' '));
        QCOMPARE(program.exitStatus(), 2);
        VERIFY_CONTAINS(program.errors(), cause);
    }
};

BINNACLE_TEST(InfoTest)

} // namespace binnacle::test

#include "info_test.moc"
