#include "core/families/helm/tracker/frame_log.h"
#include "tests/support/test.h"

namespace binnacle::test {

using namespace helm;

class FrameLogTest : public QObject {
    Q_OBJECT

private slots:
    void theLastFramesComeBackFromAnyNumber()
    {
        FrameLog log;
        std::vector<LoggedFrame> all;
        for (int i = 0; i < 3000; ++i) {
            const Timestamp time = fromUnixMicroseconds(1'700'000'000'000'000 + std::int64_t(i) * i);
            all.push_back({time, i % 3 == 0 ? PacketKind::Sent : PacketKind::Received, Bytes(i % 40, std::uint8_t(i))});
            log.add(time, all.back().direction, all.back().frameData);
            QVERIFY(log.since(i) == std::vector{all.back()});
        }
        QCOMPARE(log.end(), all.size());
        QCOMPARE_GT(log.first(), 0U);
        QCOMPARE_GE(log.end() - log.first(), 2000U);
        for (std::size_t number = 0; number <= all.size(); number += 50) {
            const auto firstHeld = all.begin() + std::ptrdiff_t(std::max(number, log.first()));
            QVERIFY(log.since(number) == std::vector(firstHeld, all.end()));
        }
    }
};

BINNACLE_TEST(FrameLogTest)

} // namespace binnacle::test

#include "frame_log_test.moc"
