#include "tests/support/labelled_objects.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <QImage>
#include <QJsonArray>
#include <QTcpServer>

#include <csignal>

namespace binnacle::test {

class CameraTest : public QObject {
    Q_OBJECT

    struct ServedCamera {
        explicit ServedCamera(const QStringList &options)
            : program(QStringList{u"sim"_s, u"camera"_s, u"--tcp"_s, u"0"_s} + options)
            , endpoint(QRegularExpression(u"127.0.0.1:\\d+"_s).match(program.firstLine()).captured())
        {
        }

        [[nodiscard]] QString url(const QString &path = u"/stream"_s, const QString &login = {}) const
        {
            return u"http://"_s + login + endpoint + path;
        }

        Program program;
        QString endpoint;
    };

    static bool givesPictures(Program &viewer, int count)
    {
        return QTest::qWaitFor([&] { return viewer.records(u"frame"_s).size() >= count; }, patienceMs);
    }

    static QString failureOf(const QString &url)
    {
        Program viewer({u"connect"_s, url});
        return viewer.exitStatus() == 0 ? QString() : viewer.errors();
    }

private slots:
    void eachServerGivesAStreamAndSnapshots_data()
    {
        QTest::addColumn<QString>("model");
        for (const char *model : {"ustreamer", "mjpg-streamer", "esp32", "openmv", "ip-webcam", "ffmpeg"})
            QTest::newRow(model) << toQString(model);
    }

    void eachServerGivesAStreamAndSnapshots()
    {
        QFETCH(QString, model);
        const ServedCamera camera({u"--model"_s, model});
        for (const QString &path : {u"/stream"_s, u"/?action=snapshot"_s}) {
            Program viewer({u"connect"_s, camera.url(path)});
            QVERIFY2(givesPictures(viewer, 3), qPrintable(viewer.errors()));
            QCOMPARE(viewer.records(u"frame"_s).last()[u"fields"][u"width"].toInt(), 640);
        }
    }

    void ffmpegsStreamIsRecordedAndExported()
    {
        QTcpServer placeHolder;
        QVERIFY(placeHolder.listen(QHostAddress::LocalHost));
        const QString url = u"http://127.0.0.1:%1/"_s.arg(placeHolder.serverPort());
        placeHolder.close();
        const Program ffmpeg(
            u"-nostdin -re -f lavfi -i color=red:size=320x200:rate=20 -f mpjpeg -listen 1 %1"_s.arg(url).split(u' '),
            u"/usr/bin/ffmpeg"_s);
        const QString listening = u"0100007F:%1 00000000:0000 0A"_s.arg(QUrl(url).port(), 4, 16, QChar(u'0')).toUpper();
        const auto isListening = [&listening] {
            QFile sockets(u"/proc/net/tcp"_s);
            return sockets.open(QIODevice::ReadOnly) && sockets.readAll().contains(listening.toLatin1());
        };
        QTRY_VERIFY_WITH_TIMEOUT(isListening(), patienceMs);

        const Scratch scratch;
        Program viewer({u"connect"_s, url, u"--record"_s, scratch.path(u"r.mcap"_s)});
        QVERIFY2(givesPictures(viewer, 5), qPrintable(viewer.errors()));
        viewer.signal(SIGINT);
        viewer.exitStatus();
        cliOutput({u"export"_s, scratch.path(u"r.mcap"_s), u"--format"_s, u"jpeg"_s, u"-o"_s, scratch.path(u"out"_s)});
        const QStringList names = scratch.names(u"out"_s).filter(u".jpg"_s);
        QCOMPARE(names.size(), viewer.records(u"frame"_s).size());
        const QImage picture(scratch.path(u"out/"_s + names.last()));
        QCOMPARE(picture.size(), QSize(320, 200));
        QVERIFY(qRed(picture.pixel(9, 9)) > 240 && qGreen(picture.pixel(9, 9)) < 10);
    }

    void aPasswordOpensTheStreamAndIsKeptNowhere_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::newRow("Basic") << u"basic-login"_s;
        QTest::newRow("Digest") << u"digest-login"_s;
    }

    void aPasswordOpensTheStreamAndIsKeptNowhere()
    {
        QFETCH(QString, fault);
        const ServedCamera camera({u"--fault"_s, fault});
        VERIFY_CONTAINS(failureOf(camera.url()), u"needs a user name and a password");
        for (const QString &mistyped :
             {u"http://admin:12/hunter2@127.0.0.1"_s, u"camera+http:admin:hunter2@127.0.0.1"_s,
              u"camera+tcp://admin:hunter2@127.0.0.1:80"_s}) {
            const QString error = failureOf(mistyped);
            QVERIFY2(!error.isEmpty() && !error.contains(u"hunter2"), qPrintable(error));
        }
        const QString refusal = failureOf(camera.url(u"/"_s, u"admin:hunter2@"_s));
        VERIFY_CONTAINS(refusal, u"refused the user name or the password");
        QVERIFY(!refusal.contains(u"hunter2"));

        const Scratch scratch;
        const QString recording = scratch.path(u"r.mcap"_s);
        Program viewer(
            {u"connect"_s, camera.url(u"/"_s, u"admin:binnacle@"_s), u"--record"_s, recording, u"--verbose"_s});
        QVERIFY2(givesPictures(viewer, 2), qPrintable(viewer.errors()));
        viewer.signal(SIGINT);
        viewer.exitStatus();
        const QByteArray all = viewer.output() + viewer.errors().toUtf8() + toByteArray(fileContent(recording))
            + cliOutput({u"info"_s, recording, u"--json"_s}) + cliOutput({u"export"_s, recording, u"--format=jsonl"_s});
        QVERIFY(all.contains(camera.endpoint.toUtf8()));
        QVERIFY(!all.contains(":binnacle@") && !all.contains("admin:binnacle"_ba.toBase64()));
    }

    void adviceNamesTheCause()
    {
        const ServedCamera page({u"--fault"_s, u"web-page"_s});
        VERIFY_CONTAINS(failureOf(page.url()), u"web page, not with pictures. The stream is at :81/stream");

        const ServedCamera esp32({u"--model"_s, u"esp32"_s});
        Program browser({u"connect"_s, esp32.url()});
        QVERIFY(givesPictures(browser, 1));
        VERIFY_CONTAINS(failureOf(esp32.url()), u"one viewer at a time");
    }

    void aStreamThatEndsIsAskedForAgain()
    {
        const ServedCamera camera({u"--fault"_s, u"hang-up=2"_s});
        Program viewer({u"connect"_s, camera.url()});
        QVERIFY2(givesPictures(viewer, 5), qPrintable(viewer.errors()));
    }

    void pickPrintsBlobsCodeAndAMask()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const Scratch scratch;
        const QStringList pick{u"pick"_s, labelledObjects().front().photoPath(), u"--box=329,220,36,36"_s};
        const QJsonDocument json =
            QJsonDocument::fromJson(cliOutput(pick + QStringList{u"--json"_s, u"--mask"_s, scratch.path(u"m.png"_s)}));
        QCOMPARE(json[u"blobs"].toArray().size(), 3);
        const QImage mask(scratch.path(u"m.png"_s));
        QCOMPARE(mask.size(), QSize(413, 356));
        QVERIFY(qGray(mask.pixel(377, 90)) == 255 && qGray(mask.pixel(288, 213)) == 0);
        const QJsonValue lowest = json[u"min"];
        VERIFY_CONTAINS(
            QString::fromUtf8(cliOutput(pick + QStringList{u"--format=opencv"_s})),
            u"inRange(converted, (%1, %2, %3)"_s.arg(lowest[0].toInt()).arg(lowest[1].toInt()).arg(lowest[2].toInt()));

        Program outside(pick + QStringList{u"--not=400,0,20,20"_s});
        QCOMPARE(outside.exitStatus(), 2);
        VERIFY_CONTAINS(outside.errors(), u"reaches outside the picture, which is 413x356");
    }
};

BINNACLE_TEST(CameraTest)

} // namespace binnacle::test

#include "camera_test.moc"
