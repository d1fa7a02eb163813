#include "tests/fuzz/targets.h"
#include "tests/support/test.h"

#include <QDir>

#include <random>

namespace binnacle::test {

/// The fuzz targets end the program when a property fails, so coming back is passing.
class FuzzTest : public QObject {
    Q_OBJECT

private slots:
    void seedsMutationsAndFindingsKeepEveryProperty_data()
    {
        QTest::addColumn<std::size_t>("place");
        std::size_t place = 0;
        for (const fuzz::Target &target : fuzz::allTargets())
            QTest::newRow(qPrintable(target.name)) << place++;
    }

    void seedsMutationsAndFindingsKeepEveryProperty()
    {
        QFETCH(const std::size_t, place);
        const fuzz::Target target = fuzz::allTargets()[place];
        const std::vector<Bytes> seeds = target.makeSeeds();
        QVERIFY(!seeds.empty());
        for (const Bytes &seed : seeds)
            target.run(seed);
        std::mt19937 random(place);
        for (std::size_t round = 0; round < 40; ++round) {
            Bytes input = seeds[round % seeds.size()];
            for (int change = 0; change < 3; ++change)
                input[random() % input.size()] = std::uint8_t(random());
            target.run(input);
        }
        for (const QFileInfo &finding :
             QDir(sourcePath(u"tests/fuzz/findings"_s)).entryInfoList({target.name + u"--*"_s}))
            target.run(fileContent(finding.filePath()));
    }
};

BINNACLE_TEST(FuzzTest)

} // namespace binnacle::test

#include "fuzz_test.moc"
