#include "core/families/camera/family.h"
#include "core/families/camera/sim/scene.h"
#include "core/families/camera/sim/server_style.h"
#include "core/families/camera/tracker/tracker.h"
#include "core/vision/jpeg_codec.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

namespace binnacle::test {

using namespace camera;

class StreamTest : public QObject {
    Q_OBJECT

    static QByteArray picture(int width) { return toByteArray(encodeJpeg(drawScene({width, 24}, 0s), 80)); }

    static QByteArrayList partsOf(const QByteArray &body, qsizetype pieceSize)
    {
        QByteArrayList parts;
        PartReader reader;
        for (qsizetype next = 0; next < body.size(); next += pieceSize)
            reader.feed(viewOf(body.mid(next, pieceSize)), [&parts](ByteView part) { parts << toByteArray(part); });
        return parts;
    }

    static SharedBytes firstPicture(const QString &options)
    {
        Rig rig(family(), u"camera+sim:?size=160x120&"_s + options);
        return rig.runUntilReady() ? rig.recordsOf("frame").front().jpeg : SharedBytes();
    }

private slots:
    /// "@" stands for a picture, and "#" for its length. No body has anything after its last picture that it could
    /// lack.
    void eachPictureIsWholeWithItsLastByte_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("later");
        const QByteArray esp32 = "Content-Type: image/jpeg\r\nContent-Length: #\r\nX-Timestamp: 1.5\r\n\r\n@";
        const QByteArray boundary = "\r\n--123456789000000000000987654321\r\n";
        const auto add = [](const char *name, const QByteArray &part) { QTest::newRow(name) << part << "\r\n" + part; };
        QTest::newRow("ESP32") << boundary + esp32 << boundary + esp32;
        QTest::newRow("old ESP32") << esp32 << boundary + esp32;
        add("OpenMV", "--openmv\r\nContent-Type: image/jpeg\r\nContent-Length:#\r\n\r\n@");
        add("ffmpeg", "--ffmpeg\r\nContent-type: image/jpeg\r\nContent-length: #\r\n\r\n@");
        add("old ffmpeg", "--ffserver\nContent-type: image/jpeg\n\n@");
        add("ustreamer with advance headers",
            "--boundarydonotcross\r\nContent-Type: image/jpeg\r\nX-Timestamp: 1\r\n\r\n@");
        QTest::newRow("snapshots") << "@"_ba
                                   << "@"_ba;
    }

    void eachPictureIsWholeWithItsLastByte()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, later);
        const QByteArrayList pictures{picture(32), picture(48), picture(16)};
        QByteArray body;
        for (const QByteArray &jpeg : pictures)
            body += QByteArray(body.isEmpty() ? first : later)
                        .replace('#', QByteArray::number(jpeg.size()))
                        .replace('@', jpeg);
        for (const qsizetype pieceSize : {1, 2, 7, 500, 100'000})
            QCOMPARE(partsOf(body, pieceSize), pictures);
    }

    void aCutPictureCostsOnlyItself()
    {
        const QByteArray header = "\r\n--b\r\nContent-Type: image/jpeg\r\n\r\n";
        const QByteArrayList parts = partsOf(header + picture(64).chopped(40) + header + picture(32), 5);
        QCOMPARE(parts.size(), 2);
        QCOMPARE(parts.last(), picture(32));
    }

    void everyQuirkGivesEveryPicture()
    {
        const QStringList quirks =
            u"no-first-boundary bare-lf no-length quoted-boundary trailing-bytes no-huffman thumbnail resize"_s.split(
                u' ');
        for (const QString &model : serverStyleNames()) {
            for (const QString &fault : quirks + QStringList{quirks.join(u',')}) {
                Rig rig(family(), u"camera+sim:?size=64x48&fps=10&model=%1&fault=%2"_s.arg(model, fault));
                rig.run(1450ms);
                const std::vector<Record> frames = rig.recordsOf("frame");
                QVERIFY2(frames.size() == 15 && rig.tracker().caveats().isEmpty(), qPrintable(model + u' ' + fault));
                QCOMPARE(decodeJpeg(*frames.back().jpeg).width(), fault.contains(u"resize") ? 32 : 64);
                QVERIFY(rig.replaysExactly());
            }
        }
    }

    void aPictureWithoutHuffmanTablesHasTheSamePixels()
    {
        const SharedBytes whole = firstPicture({});
        const SharedBytes bare = firstPicture(u"fault=no-huffman"_s);
        QVERIFY(bare->size() < whole->size() - 400);
        QVERIFY(!decodeJpeg(*bare).isNull());
        QCOMPARE(decodeJpeg(*bare), decodeJpeg(*whole));
    }

    void cutPicturesAreCountedAndNeverShown()
    {
        Rig rig(family(), u"camera+sim:?size=160x120&fps=10&fault=cut-frame=5"_s);
        rig.run(950ms);
        QCOMPARE(rig.recordsOf("frame").size(), 8U);
        VERIFY_CONTAINS(rig.tracker().caveats().join(u' '), u"2");
    }

    void whatIsPastALimitIsRefusedByName()
    {
        const QByteArray wide = picture(CameraTracker::largestPictureSide + 16);
        const QByteArray endless = "\xFF\xD8\xFF\xDA\0\2"_ba + QByteArray(PartReader::partLimitBytes + 100, 'x');
        for (const QByteArray &body : {wide, endless}) {
            Rig rig(family(), u"camera+sim:?fault=held"_s);
            rig.controller().receive({rig.now(), PacketKind::Received, PeerId::Any, viewOf(body)});
            QVERIFY(rig.hasEvent(u"over 4096 pixels a side, or over 8 MiB"_s));
            QVERIFY(rig.recordsOf("frame").empty());
            rig.controller().receive({rig.now(), PacketKind::Received, PeerId::Any, viewOf(picture(32))});
            QCOMPARE(rig.recordsOf("frame").size(), 1U);
        }
    }

    void theLargestBlobIsRecordedAndOutlastsTheLight()
    {
        Rig rig(family(), u"camera+sim:"_s);
        QVERIFY(rig.runUntilReady());
        VERIFY_OK(rig.perform(u"colour 3 hsv 170 5 120 255 40 255"_s));
        VERIFY_OK(rig.perform(u"sim light 60"_s));
        rig.run(1s);
        const Record blob = rig.recordsOf("blob").back();
        const double radius = 480 / 11.0;
        QCOMPARE(*toDouble(*blob.find("count")), 1.0);
        VERIFY_NEAR(*toDouble(*blob.find("y_px")), 0.14 * 480, 2);
        VERIFY_NEAR(*toDouble(*blob.find("pixels")), std::numbers::pi * radius * radius, 400);
        QVERIFY(rig.replaysExactly());
        VERIFY_CONTAINS(errorText(rig.perform(u"colour 3 hsv 200 5 120 255 40 255"_s)), u"179");
    }
};

BINNACLE_TEST(StreamTest)

} // namespace binnacle::test

#include "stream_test.moc"
