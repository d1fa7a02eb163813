#include "core/log/export/csv_text.h"
#include "core/log/export/json_text.h"
#include "core/station/built_in_families.h"
#include "tests/support/test.h"

#include <QDir>

namespace binnacle::test {

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void addressesOfTheInterfaceReadBack_data()
    {
        QTest::addColumn<QString>("endpoint");
        QTest::newRow("roomba+serial:/dev/ttyUSB0?baud=57600&model=sci") << u"/dev/ttyUSB0"_s;
        QTest::newRow("srv1+tcp://127.0.0.1:10001?model=arm7") << u"127.0.0.1:10001"_s;
        QTest::newRow("mavlink+udpin://127.0.0.1:14550") << u"127.0.0.1:14550"_s;
        QTest::newRow("helm+serial:/dev/ttyUSB1?api=1&number=3") << u"/dev/ttyUSB1"_s;
    }

    void addressesOfTheInterfaceReadBack()
    {
        QFETCH(QString, endpoint);
        const QString text = toQString(QTest::currentDataTag());
        const Address address = valueOf(Address::parse(text));
        QCOMPARE(address.endpoint(), endpoint);
        QCOMPARE(address.toString(), text);
    }

    void mavproxysSpellingWorks()
    {
        for (const QString &text : {u"udpin:127.0.0.1:14550"_s, u"mavlink+udpin:127.0.0.1:14550"_s})
            QCOMPARE(valueOf(builtInFamilies().parseAddress(text)).toString(), u"mavlink+udpin://127.0.0.1:14550"_s);
    }

    void anyNameSurvivesAnAddress()
    {
        Address address = valueOf(Address::parse(u"srv1+sim:"_s));
        address.options.set(u"name"_s, u"R&D = 100% ?#é"_s);
        QCOMPARE(valueOf(Address::parse(address.toString())), address);
    }

    void aPathInAnAddressIsTakenAsTyped()
    {
        for (const QString &path : {u"/logs/100%/a.xml"_s, u"/R&D/a.xml"_s, u"/why?/a.xml"_s, u"/50% & more/a.xml"_s}) {
            const Address address = valueOf(Address::parse(u"mavlink+sim:?dialect=%1&name=x"_s.arg(path)));
            QCOMPARE(address.options.text(u"dialect"_s), path);
            QCOMPARE(address.options.text(u"name"_s), u"x"_s);
            QCOMPARE(valueOf(Address::parse(u"roomba+serial:%1?baud=19200"_s.arg(path))).location, path);
        }
        const auto dialectOf = [](const QString &typed) {
            return valueOf(Address::parse(u"mavlink+sim:?dialect="_s + typed)).options.text(u"dialect"_s);
        };
        QCOMPARE(dialectOf(u"~/."_s), QDir::homePath() + u"/."_s);
        QCOMPARE(dialectOf(u"~/a passphrase"_s), u"~/a passphrase"_s);
        QCOMPARE(dialectOf(u"/a%20b/R%26D"_s), u"/a b/R&D"_s);
    }

    void anAmbiguousPathNamesTheCure()
    {
        const Family &family = **builtInFamilies().find(u"mavlink"_s);
        VERIFY_CONTAINS(errorText(family.settingsFor(valueOf(Address::parse(u"mavlink+sim:?dialect=/R&D"_s)))), u"%26");
    }

    void quotesKeepAPhraseTogether()
    {
        const Command command = valueOf(Command::parse(u"  snapshot 'my robot.jpg' "_s));
        QCOMPARE(command.arguments, QStringList{u"my robot.jpg"_s});
        QCOMPARE(valueOf(Command::parse(command.toString())), command);
    }

    void aFileReadsTheSameHoweverItWasSaved()
    {
        for (const char *saved : {"61 c3a9 0a", "efbbbf 61 c3a9 0d0a", "61 c3a9 0d", "fffe 6100 e900 0d00 0a00"})
            QCOMPARE(decodeTextFile(hex(saved)), u"aé\n"_s);
        QCOMPARE(decodeTextFile(hex("61 e9 62")), u"a\uFFFDb"_s);
    }

    void typedTimesAreRead()
    {
        QCOMPARE(valueOf(parseClock(u"1:02:14,250"_s)), 1h + 2min + 14250ms);
        QCOMPARE(valueOf(parseClock(u" 90.5 "_s)), 90500ms);
        QVERIFY(!parseClock(u"soon"_s));
    }

    void recordsKeepEveryBit()
    {
        const Record record{.time = fromUnixMicroseconds(5),
                            .topic = "T",
                            .fields = {{"id", ~std::uint64_t()}, {"x", std::nan("")}, {"text", "\x1B[2J\""}}};
        std::string line;
        json::appendRecordLine(line, record, "d");
        QCOMPARE(toQString(line).replace(u'"', u'\''),
                 u"{'time_us':5,'device':'d','topic':'T','fields':"
                 "{'id':18446744073709551615,'x':'NaN','text':'\\u001b[2J\\''}}\n"_s);
    }

    void aRobotsTextIsNoFormula()
    {
        std::string cell;
        csv::appendText(cell, "=SUM(A1,\"x\")");
        QCOMPARE(toQString(cell).replace(u'"', u'|'), u"|'=SUM(A1,||x||)|"_s);
    }
};

BINNACLE_TEST(TextTest)

} // namespace binnacle::test

#include "text_test.moc"
