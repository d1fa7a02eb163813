#include "core/world/paced_line.h"
#include "tests/support/test.h"

namespace binnacle::test {

class PacedLineTest : public QObject {
    Q_OBJECT

private slots:
    void aFloodOfShortWritesIsBounded()
    {
        world::PacedLine line(300);
        for (int write = 0; write < 100'000; ++write)
            line.write(Timestamp(), Bytes{1});
        QCOMPARE(line.read(Timestamp(2h)).size(), 65'536U);
        line.write(Timestamp(2h), Bytes{2});
        QCOMPARE(line.read(Timestamp(3h)), Bytes{2});
    }
};

BINNACLE_TEST(PacedLineTest)

} // namespace binnacle::test

#include "paced_line_test.moc"
