#include "tests/core/families/srv1/bench.h"

#include <QBuffer>
#include <QRegularExpression>

namespace binnacle::test {

class JpegTest : public QObject {
    Q_OBJECT

    /// From Qt's encoder, not ours.
    static QByteArray plainJpeg()
    {
        QImage image(160, 128, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                image.setPixel(x, y, qRgb(x, 2 * y, x * y % 256));
        }
        QBuffer buffer;
        image.save(&buffer, "JPEG");
        return buffer.data();
    }

    static QByteArray withStrayByte(QByteArray jpeg) { return jpeg.insert(jpeg.indexOf("\xFF\xDB"), 'x'); }

    static Listener afterReplyWith(const QByteArray &jpeg)
    {
        Bytes reply = toBytes(asBytes("##IMJ3"));
        appendLittleEndian(reply, std::uint32_t(jpeg.size()));
        append(reply, viewOf(jpeg));
        Listener listener;
        listener.exchange("I", asText(reply));
        return listener;
    }

private slots:
    void spareBytesLeaveThePictureAsItIs_data()
    {
        QTest::addColumn<QByteArray>("jpeg");
        const QByteArray plain = plainJpeg();
        for (const int count : {1, 16, 500}) {
            for (const char byte : {'\0', '\xFF', '\xA5'}) {
                const QByteArray padding(count, byte);
                QTest::addRow("%d of %d before", count, byte) << plain.chopped(2) + padding + plain.right(2);
                QTest::addRow("%d of %d after", count, byte) << plain + padding;
            }
        }
        QTest::newRow("the rest of an older picture") << plain + plain.right(300);
        QTest::newRow("stray byte") << withStrayByte(plain);
        QTest::newRow("all three") << withStrayByte(plain).chopped(2) + QByteArray(40, 0) + plain.right(2) + "\r\n";
    }

    void spareBytesLeaveThePictureAsItIs()
    {
        QFETCH(const QByteArray, jpeg);
        const Listener listener = afterReplyWith(jpeg);
        QVERIFY(listener.tracker.state().frame);
        QCOMPARE(toByteArray(*listener.results.records.back().jpeg), jpeg);
        const std::optional<Picture> picture = Picture::fromJpeg(*listener.tracker.state().frame->jpeg);
        QVERIFY(picture);
        QCOMPARE(picture->toImage(), Picture::fromJpeg(viewOf(plainJpeg()))->toImage());
    }

    void aCutPictureIsRefusedHoweverItIsFilledUp()
    {
        for (const QByteArray &whole : {plainJpeg(), withStrayByte(plainJpeg())}) {
            for (qsizetype size = 1; size < whole.size() - 8; size += 37) {
                const QByteArray cut = whole.left(size);
                for (const QByteArray &sent : {cut, QByteArray(cut + QByteArray(99, 0))}) {
                    QCOMPARE(afterReplyWith(sent).tracker.state().brokenFrames, 1);
                    QVERIFY(!Picture::fromJpeg(viewOf(sent)));
                }
                QVERIFY2(!Picture::fromJpeg(viewOf(cut + whole.right(2))), QByteArray::number(size).constData());
            }
            QCOMPARE(afterReplyWith(whole.chopped(900) + whole).tracker.state().brokenFrames, 1);
        }
    }

    void aWarningDoesNotHideALaterError()
    {
        QByteArray jpeg = withStrayByte(plainJpeg());
        // The luminance now names a quantisation table that the file lacks.
        jpeg[jpeg.indexOf("\xFF\xC0") + 12] = 3;
        QVERIFY(!Picture::fromJpeg(viewOf(jpeg)));
    }

    void aVersionLineIsNoPadding()
    {
        const Listener listener = afterReplyWith(plainJpeg() + "##Version - May 30 2007 - 12:00:00\n");
        QCOMPARE(listener.tracker.state().restartCount, 1);
    }

    void theSimulatorsPaddedPicturesAreShownAndSaved()
    {
        for (const QString &fault : {u"pad-before-end"_s, u"pad-after-end"_s, u"stray-header-byte"_s}) {
            Bench plain;
            Bench faulty(u"fault="_s + fault);
            for (Bench *bench : {&plain, &faulty}) {
                QVERIFY(bench->rig.runUntilReady());
                VERIFY_OK(bench->rig.perform(u"snapshot one.jpg"_s));
            }
            const Bytes &saved = *faulty.rig.savedFiles.at(u"one.jpg"_s);
            QCOMPARE_GT(saved.size(), plain.rig.savedFiles.at(u"one.jpg"_s)->size());
            if (fault != u"pad-after-end")
                QTest::ignoreMessage(QtWarningMsg, QRegularExpression(u"extraneous bytes before marker"_s));
            QCOMPARE(QImage::fromData(toByteArray(saved)).size(), visionSize);
            QVERIFY(Picture::fromJpeg(saved));
            QCOMPARE(faulty.state().brokenFrames, 0);
        }
    }
};

BINNACLE_TEST(JpegTest)

} // namespace binnacle::test

#include "jpeg_test.moc"
