#include "core/families/srv1/driver/commands.h"
#include "tests/core/families/srv1/bench.h"

#include <rapidcheck.h>

namespace binnacle::test {

class TrackerTest : public QObject {
    Q_OBJECT

    static std::string pictureReply(const Bytes &jpeg)
    {
        Bytes reply = toBytes(asBytes("##IMJ3"));
        appendLittleEndian(reply, std::uint32_t(jpeg.size()));
        append(reply, jpeg);
        return std::string(asText(reply));
    }

    static std::string roomPictureReply() { return pictureReply(renderRoom(Room(1, {}), 0, visionSize).toJpeg(80)); }

private slots:
    void readsTheDocumentedReplies()
    {
        Listener listener;
        listener.exchange("vg010200515", "##vg079B056719AC4\n");
        QCOMPARE(listener.robot().bins[0]->limits(), (std::array{121, 176, 86, 113, 154, 196}));
        QCOMPARE(std::get<std::int64_t>(*listener.results.records.back().find("v_min")), 154);
        listener.exchange("B", "##BounceIR -       2A       0       5      FF\n");
        QCOMPARE(listener.robot().infrared->value, (std::array{42, 0, 5, 255}));
        listener.exchange("B", "##BounceIR - 01 02 0a 04\n");
        QCOMPARE(listener.robot().infrared->value, (std::array{1, 2, 10, 4}));
        listener.exchange("vb1", "##vb10A18142C009632350002000C\n");
        QVERIFY(listener.robot().blobs->blobs == (std::vector<Blob>{{{10, 24, 20, 44}, 150}, {{50, 53, 0, 2}, 12}}));
        listener.exchange("vrA", "##vra 5b0 6719ac4\r\n");
        QCOMPARE(listener.robot().bins[10]->limits(), (std::array{5, 176, 6, 113, 154, 196}));
        QVERIFY(listener.tracker.wasAnswered());
        QCOMPARE(request::sampleBin(0, {32, 16, 21, 5}), "vg010200515");
        QCOMPARE(request::motors({50, -50}, 200ms), "\x4D\x32\xCE\x14");
    }

    void aGarbledReplyIsNoAnswer()
    {
        Listener listener;
        for (const char *reply : {"##vr179B0567\n", "##vr179B056719AZ4\n", "##vr1\n"}) {
            listener.exchange("vr1", reply);
            QVERIFY(!listener.robot().bins[1] && !listener.tracker.wasAnswered());
        }
    }

    void aReplyIsNotReadByARequestTooShortForIt()
    {
        for (const std::string &request : {std::string("vC"), std::string{'v', 0}}) {
            Listener listener;
            listener.exchange(request, "##vc3\n");
            QVERIFY(!listener.robot().bins[3] && !listener.tracker.wasAnswered());
        }
    }

    // The driver reads what an answer has brought, without looking whether it is there.
    void aReplyThatBringsNothingIsNoAnswer()
    {
        for (const auto &[request, reply] : {std::pair{"zd", "##zdunp: \r\ntext"},
                                             {"vb1", "##VB1 0\r\n"},
                                             {"I", "##Xmodem receive error: -1\r\n"},
                                             {"p", "##Xmodem receive error: -1\r\n"}}) {
            Listener listener("##Version - SRV-1 Blackfin\r\n");
            listener.exchange(request, reply);
            listener.wait(1s);
            QVERIFY2(!listener.tracker.isWaiting() && !listener.tracker.wasAnswered(), request);
        }
    }

    void readsAnOutsideJpeg()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const std::string reply = pictureReply(fileContent(sharedPath(u"srv1/data/vision/smarties_160x128.jpg"_s)));
        QVERIFY(reply.starts_with(std::string_view("##IMJ3\x14\x12\0\0", 10)));
        Listener listener;
        listener.exchange("I", reply);
        QCOMPARE(listener.tracker.state().frame->size, visionSize);

        const Grid decoded = Grid::of(*Picture::fromJpeg(*listener.tracker.state().frame->jpeg));
        const Grid expected = Grid::of(valueOf(readPicture(sharedPath(u"srv1/data/vision/smarties_80x64.yuv"_s))));
        double error = 0;
        for (std::size_t i = 0; i < decoded.cells().size(); ++i) {
            for (int channel = 0; channel < colorChannelCount; ++channel)
                error += std::abs(decoded.cells()[i][channel] - expected.cells()[i][channel]);
        }
        VERIFY_NEAR(error / (3 * gridColumns * gridRows), 0, 1.5);
    }

    void aLatePictureDoesNotMakeTheLinkSeemQuick()
    {
        Listener listener;
        CommandContext context(listener.tracker, Model::Arm7);
        for (const Duration delay : {390ms, 2000ms}) {
            listener.exchange("I", "");
            listener.wait(delay);
            listener.exchange("", roomPictureReply());
            QCOMPARE(listener.tracker.state().frame->time, listener.now);
            QVERIFY(context.poller.nextStep(listener.now));
            QVERIFY(context.poller.isQuickEnough(visionSize));
            QVERIFY(!context.poller.isQuickEnough({320, 240}));
        }
    }

    void refusesImpossiblePictureLengths()
    {
        Listener listener;
        listener.exchange("I", "##IMJ3\xFF\xFF\xFF\x7F");
        listener.exchange("I", std::string_view("##IMJ3\0\0\0\0", 10));
        QCOMPARE(listener.tracker.state().brokenFrames, 2);
        QVERIFY(!listener.tracker.isWaiting());
    }

    void noticesABannerThatStraddlesAPicturesEnd()
    {
        for (const std::size_t missingBytes : {1, 5, 20, 35, 900}) {
            Listener listener;
            const std::string reply = roomPictureReply();
            listener.exchange("I",
                              reply.substr(0, reply.size() - missingBytes) + "##Version - May 30 2007 - 12:00:00\n");
            listener.wait(2s);
            QCOMPARE(listener.tracker.state().restartCount, 1);
            QVERIFY(!listener.tracker.state().frame);
        }
    }

    void anySplitGivesTheSameResult()
    {
        const std::string stream = "\x80junk#M" + roomPictureReply() + "##vb10A18142C0096\n###dr05\n##zrone\ntwo\n";
        const auto feed = [&stream](const std::vector<std::uint8_t> &lengths) {
            Listener listener;
            std::string_view rest = stream;
            for (std::size_t i = 0; !rest.empty(); ++i) {
                const std::string_view part = rest.substr(0, i < lengths.size() ? lengths[i] + 1U : rest.size());
                listener.tracker.consume({listener.now, PacketKind::Received, {}, asBytes(part)}, listener.results);
                rest.remove_prefix(part.size());
            }
            listener.wait(1s);
            return listener;
        };
        const Listener whole = feed({});
        QCOMPARE(*whole.robot().flash, "one\ntwo");
        QCOMPARE(whole.robot().pins.levels->value, 5);
        QVERIFY(feed(std::vector<std::uint8_t>(stream.size())).tracker == whole.tracker);
        QVERIFY(rc::check([&](const std::vector<std::uint8_t> &lengths) {
            const Listener split = feed(lengths);
            RC_ASSERT(split.tracker.equals(whole.tracker) && split.results.records == whole.results.records);
        }));
    }

    void survivesNonsenseInBothDirections()
    {
        const std::vector<std::string> pieces{"#",  "##", "v",  "b", "c",   "g",    "r",          "1",   "F",
                                              "\n", " ",  "-1", "z", "d",   "w",    "@",          "M",   "Q",
                                              "X",  "V",  "R",  "I", "IMJ", "dump", "Version - ", "\x06"};
        QVERIFY(rc::check([&pieces](bool isBlackfin, const std::vector<std::vector<std::uint8_t>> &packets) {
            Listener listener(isBlackfin ? "##Version - SRV-1 Blackfin\n" : "##Version - May\n");
            for (const std::vector<std::uint8_t> &choices : packets) {
                std::array<std::string, 2> sides;
                for (std::size_t i = 0; i < choices.size(); ++i)
                    sides[i < 3 ? 0 : 1] += pieces[choices[i] % pieces.size()];
                listener.exchange(sides[0], sides[1]);
            }
            listener.wait(1min);
            RC_ASSERT(!listener.tracker.isWaiting());
        }));
    }
};

BINNACLE_TEST(TrackerTest)

} // namespace binnacle::test

#include "tracker_test.moc"
