#include "core/families/mavlink/models/dialect_rows.h"
#include "core/families/mavlink/protocol/field_text.h"
#include "tests/core/families/mavlink/mavlink_bench.h"

#include <QStringEncoder>

namespace binnacle::test {

using namespace mavlink;

namespace {

const QByteArray probeXml = "<?xml version=\"1.0\"?>\n"
                            "<mavlink>\n"
                            "<version>7</version><dialect>2</dialect>\n"
                            "<enums><enum name=\"MOOD\"><entry name=\"MOOD_NONE\" value=\"0\"/>\n"
                            "<entry name=\"MOOD_CALM\"/></enum></enums>\n"
                            "<messages><message id=\"42000\" name=\"PROBE\">\n"
                            "<description>Caf\xC3\xA9 &amp; more</description>\n"
                            "<field type=\"uint8_t\" name=\"mood\" enum=\"MOOD\" invalid=\"MOOD_NONE\"/>\n"
                            "<field type=\"uint16_t[3]\" name=\"cells\" units=\"mV\" invalid=\"[0,,UINT16_MAX]\"/>\n"
                            "<field type=\"uint8_t\" name=\"bearing\" units=\"deg\" multiplier=\"360/255\"/>\n"
                            "<field type=\"uint64_t\" name=\"uid\" print_format=\"0x%016llx\"/>\n"
                            "<field type=\"uint8_t\" name=\"flags\" display=\"bitmask\" print_format=\"%n%s\"/>\n"
                            "<extensions/>\n"
                            "<field type=\"float[2]\" name=\"pair\" invalid=\"[0:]\"/>\n"
                            "<field type=\"uint8_t\" name=\"slot\" instance=\"true\"/>\n"
                            "</message></messages>\n"
                            "</mavlink>\n";

QByteArray oneMessageXml(int id, const QByteArray &name, const QByteArray &before = {})
{
    return "<mavlink>" + before + "\n<messages><message id='" + QByteArray::number(id) + "' name='" + name
        + "'><field type='uint8_t' name='x'/></message></messages></mavlink>";
}

QList<QByteArrayList> messageTableRows()
{
    QList<QByteArrayList> rows;
    for (const QByteArray &line :
         toByteArray(fileContent(sharedPath(u"mavlink/message_table.csv"_s))).trimmed().split('\n'))
        rows << line.trimmed().split(',');
    return rows.mid(1);
}

} // namespace

class DialectTest : public QObject {
    Q_OBJECT

private slots:
    void everyRowOfTheMessageTableComesOut()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QList<QByteArrayList> rows = messageTableRows();
        QCOMPARE(rows.size(), 391);
        QCOMPARE(officialDefinitions().messages().size(), 391U);
        for (const QByteArrayList &row : rows) {
            const MessageDefinition *message = officialDefinitions().find(row[0].toUInt());
            QVERIFY2(message, row[1].constData());
            const QByteArrayList ours{QByteArray::number(message->id),        QByteArray::fromStdString(message->name),
                                      QByteArray::number(message->crcExtra),  QByteArray::number(message->minLength),
                                      QByteArray::number(message->maxLength), message->file.toUtf8()};
            QCOMPARE(ours, row);
        }
    }

    void theBuiltInSetHasTheOfficialWireFactsAndItsOwnWords()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const Dialect &builtIn = *Dialect::builtIn();
        for (const QByteArray &name :
             toByteArray(fileContent(sharedPath(u"mavlink/everyday_messages.txt"_s))).simplified().split(' '))
            QVERIFY2(builtIn.find(name.toStdString()), name.constData());

        const auto factsOf = [](const FieldDefinition &field) {
            return std::tie(field.offset, field.units, field.multiplier, field.isInstance, field.sentinel.scope,
                            field.sentinel.values);
        };
        for (const auto &[id, ours] : builtIn.messages()) {
            const MessageDefinition *theirs = officialDefinitions().find(id);
            QVERIFY2(theirs && ours.hasSameLayout(*theirs) && ours.crcExtra == theirs->crcExtra, ours.name.c_str());
            QVERIFY2(ours.description != theirs->description, ours.name.c_str());
            for (std::size_t i = 0; i < ours.fields.size(); ++i) {
                const FieldDefinition &field = ours.fields[i];
                const std::string name = ours.name + '.' + field.name;
                QVERIFY2(factsOf(field) == factsOf(theirs->fields[i]), name.c_str());
                QVERIFY2(field.enumName.isEmpty()
                             || (field.enumeration && field.enumName == theirs->fields[i].enumName),
                         name.c_str());
                QVERIFY2(field.description.count(u' ') < 3 || field.description != theirs->fields[i].description,
                         name.c_str());
            }
        }
        for (const auto &[name, ours] : builtIn.enums()) {
            const EnumDefinition &theirs = officialDefinitions().enums().at(name);
            QCOMPARE(ours.isBitmask, theirs.isBitmask);
            for (const EnumEntry &entry : ours.entries) {
                const auto same = std::ranges::find(theirs.entries, entry.name, &EnumEntry::name);
                QVERIFY2(same != theirs.entries.end() && same->value == entry.value, qPrintable(entry.name));
            }
        }
    }

    void theOfficialFolderLoadsButItsClashIsReported()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QString folder = sharedPath(u"mavlink/dialects"_s);
        QCOMPARE(valueOf(bareDialect({folder}))->messages().size(), 391U);
        const auto clashing = readDialectFiles({folder + u"/ardupilotmega.xml"_s, folder + u"/paparazzi.xml"_s});
        VERIFY_CONTAINS(errorText(clashing),
                        QRegularExpression(u"paparazzi.xml:\\d+: .*id 180.* clashes with .*ardupilotmega.xml:\\d+"_s));
    }

    void aFolderGivesTheUsersOwnFileBesideAllXml()
    {
        const ScratchFolder folder;
        folder.put(u"all.xml"_s, oneMessageXml(50000, "FIRST"));
        folder.put(u"a_rival.xml"_s, oneMessageXml(50000, "RIVAL"));
        folder.put(u"mine.xml"_s, oneMessageXml(50001, "MINE", "<include>all.xml</include>"));
        const auto dialect = valueOf(bareDialect({folder.path()}));
        QVERIFY(dialect->find("FIRST") && dialect->find("MINE") && !dialect->find("RIVAL"));
    }

    void everyAttributeIsHonoured()
    {
        const ScratchFolder folder;
        const auto dialect = valueOf(bareDialect({folder.put(u"probe.xml"_s, probeXml)}));
        QCOMPARE(dialect->fileSummaries(), QStringList{u"probe.xml, version 7, dialect 2"_s});
        const MessageDefinition &probe = *dialect->find(42000);
        const Message message(probe, hex("F1DEBC9A785634F2 0000 0000 FFFF 01 FF 05 00000000 0000803F 09"));
        const auto readable = [&](std::string_view name, std::size_t index = 0) {
            return readableText(message, *probe.find(name), index);
        };

        QCOMPARE(probe.minLength, 17U);
        QCOMPARE(probe.maxLength, 26U);
        QCOMPARE(readable("mood"), u"CALM"_s);
        QCOMPARE(readableText(Message(probe), *probe.find("mood")), u"not sent"_s);
        QCOMPARE((QStringList{readable("cells", 0), readable("cells", 1), readable("cells", 2)}),
                 (QStringList{u"not sent"_s, u"0.000 V"_s, u"not sent"_s}));
        QCOMPARE(readable("bearing"), u"360°"_s);
        QCOMPARE(rawText(message, *probe.find("uid")), u"0xf23456789abcdef1"_s);
        QCOMPARE(readable("uid"), u"17452669531959647985"_s);
        QCOMPARE(readable("flags"), u"bit 0 | bit 2"_s);
        QCOMPARE(rawText(message, *probe.find("flags")), u"5"_s);
        QCOMPARE(readable("pair", 1), u"not sent"_s);
        QCOMPARE(message.instance(), "9");
    }

    void xmlAsPeopleSaveItGivesTheSameDialect_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto encoded = [](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(probeXml));
        };
        QTest::newRow("BOM") << encoded(QStringConverter::Utf8);
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE);
        const auto declared = [](const QString &encoding) {
            return QString::fromUtf8(probeXml).replace(u"?>"_s, u" encoding='%1'?>"_s.arg(encoding));
        };
        QTest::newRow("Latin-1") << declared(u"ISO-8859-1"_s).toLatin1();
        QTest::newRow("Windows") << declared(u"windows-1252"_s).toLatin1();
        QTest::newRow("ASCII") << declared(u"us-ascii"_s).replace(u"é"_s, u"&#233;"_s).toLatin1();
        QTest::newRow(".NET") << declared(u"utf-16"_s).toUtf8();
        QTest::newRow("BOM and blank first line") << QByteArray("\xEF\xBB\xBF\n" + probeXml);
        QTest::newRow("CRLF") << QByteArray(probeXml).replace("\n", "\r\n");
        QTest::newRow("one line") << QByteArray(probeXml).replace("\n", "");
        QTest::newRow("single quotes") << QByteArray(probeXml).replace('"', '\'');
        QTest::newRow("blank first line") << QByteArray("\n" + probeXml);
        QTest::newRow("stray spaces") << QByteArray(probeXml).replace("name=\"", "name=\" ");
        QTest::newRow("schema") << QByteArray(probeXml).replace(
            "<mavlink>", "<mavlink xmlns='urn:m' xmlns:xsi='urn:x' xsi:noNamespaceSchemaLocation='m.xsd'>");
        QTest::newRow("many quotes") << QByteArray(probeXml).replace(
            "<extensions/>",
            "<!--" + QByteArray(" a='1'").repeated(99) + "--><extensions/>" + QByteArray(" a='1'").repeated(99));
        QTest::newRow("unknown element") << QByteArray(probeXml).replace("<extensions/>",
                                                                         "<odd><field/></odd><extensions/>");
    }
    void xmlAsPeopleSaveItGivesTheSameDialect()
    {
        QFETCH(QByteArray, content);
        const MessageDefinition clean = valueOf(DialectFile::parse({}, viewOf(probeXml))).messages.at(0);
        const Result<DialectFile> file = DialectFile::parse({}, viewOf(content));
        VERIFY_OK(file);
        QVERIFY(file->messages.at(0).hasSameLayout(clean));
        QCOMPARE(file->messages[0].description, u"Café & more"_s);
    }

    void anErrorNamesFileLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char *name, const char *before, const QByteArray &after, const QString &cause) {
            QTest::newRow(name) << QByteArray(probeXml).replace(before, after) << cause;
        };
        add("type", "uint64_t", "uint65_t", u"11: the field uid has the unknown type"_s);
        add("id", "42000", "16777216", u"6: the id of PROBE must be from 0"_s);
        add("twice", "\"uid\"", "\"mood\"", u"11: PROBE has two fields called mood"_s);
        add("size", "float[2]", "float[70]", u"16: PROBE takes 298 bytes"_s);
        add("value", "value=\"0\"", "value=\"zero\"", u"4: the value \"zero\""_s);
        add("multiplier", "360/255", "1/0", u"10: the multiplier"_s);
        add("name", "\"PROBE\"", "\"../x\"", u"6: <message> needs a name"_s);
        add("tag", "</message>", "", u"16: Opening and ending tag mismatch"_s);
        add("root", "mavlink>", "html>", u"2: this is not a MAVLink dialect"_s);
        add("include", "<enums>", "<include>gone.xml</include><enums>", u"4: it includes"_s);
        add("entity", "<mavlink>", "<!DOCTYPE m [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><mavlink>",
            u"2: a dialect may not declare entities"_s);
        add("defaults", "<mavlink>", "<!DOCTYPE m [<!ATTLIST field a CDATA 'a'>]><mavlink>",
            u"2: a dialect may not declare entities or attributes"_s);
        QByteArray attributes;
        for (int i = 0; i < 65; ++i)
            attributes += " a" + QByteArray::number(i) + "='>\"'";
        add("attributes", "<mavlink>", "<mavlink" + attributes + ">", u"2: an element has more than 64 attributes"_s);
        add("nesting", "<enums>", QByteArray("<a>").repeated(50'000), u"5: Opening and ending tag mismatch"_s);
    }
    void anErrorNamesFileLineAndCause()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const ScratchFolder folder;
        VERIFY_CONTAINS(errorText(readDialectFiles({folder.put(u"bad.xml"_s, content)})), u"bad.xml:"_s + cause);
    }

    void includesNestAndMayFormACycleAndEnumsMerge()
    {
        const ScratchFolder folder;
        const QString top = folder.put(
            u"top.xml"_s,
            oneMessageXml(
                300, "TOP",
                "<include>sub\\low.xml</include><enums><enum name='E'><entry name='E_NEXT'/></enum></enums>"));
        folder.put(u"sub/low.xml"_s,
                   oneMessageXml(301, "LOW",
                                 "<include>../top.xml</include><include>low.xml</include><enums><enum name='E' "
                                 "bitmask='true'><entry name='E_FIRST'/>"
                                 "<entry name='E_B' value='0b10'/><entry name='E_X' value='0X10'/><entry name='E_P' "
                                 "value='2**63'/></enum></enums>"));
        const auto dialect = valueOf(bareDialect({top}));
        QCOMPARE(dialect->messages().size(), 2U);
        std::vector<std::uint64_t> values;
        for (const EnumEntry &entry : dialect->enums().at(u"E"_s).entries)
            values.push_back(entry.value);
        QCOMPARE(values, (std::vector<std::uint64_t>{1, 2, 16, 1ULL << 63, (1ULL << 63) + 1}));
        QVERIFY(dialect->enums().at(u"E"_s).isBitmask);
    }

    void anOldSysStatusWithoutExtensionsWorks()
    {
        QByteArray fields;
        for (const FieldDefinition &field : Dialect::builtIn()->find(ids::sysStatus)->fields) {
            const QByteArray marker = field.name.starts_with("onboard") ? "display='bitmask'" : "";
            if (!field.isExtension)
                fields += "<field type='" + field.typeName().toUtf8() + "' name='" + field.name.c_str() + "' " + marker
                    + "/>";
        }
        const ScratchFolder folder;
        const QString path = folder.put(u"old.xml"_s,
                                        "<mavlink><messages><message id='1' name='SYS_STATUS'>" + fields
                                            + "</message></messages></mavlink>");
        const auto dialect = valueOf(dialectFor(valueOf(readDialectFiles({path}))));
        const MessageDefinition &old = *dialect->find(ids::sysStatus);
        QCOMPARE(old.crcExtra, 124);
        QCOMPARE(old.maxLength, 31U);
        QVERIFY(old.fields[0].isBitmask);

        const SysStatus status = SysStatus::of(Message(old, hex("2f0000002f0000000f000000fa003831ffff")));
        QCOMPARE(status.masks.faultyBits(Autopilot::ArduPilot), std::vector{5});
        QCOMPARE(status.voltageV, 12.6);
        QVERIFY(!status.currentA);
    }

    void anInstalledPymavlinkIsFound()
    {
        const ScratchFolder prefix;
        const QString common =
            prefix.put(u"lib/python3.11/site-packages/pymavlink/message_definitions/v1.0/common.xml"_s, probeXml);
        qputenv("VIRTUAL_ENV", prefix.path().toLocal8Bit());
        const QStringList found = findPymavlinkDefinitions();
        qunsetenv("VIRTUAL_ENV");
        QCOMPARE(found.value(0), QFileInfo(common).path());
    }

    void aStrayByteInACommentDoesNoHarm()
    {
        const QByteArray rest = "<mavlink><!-- J\xF6rg --><messages><message id='42000' name='SOIL'><description>5 \xB0"
                                "C</description><field type='uint8_t' name='damp'/></message></messages></mavlink>";
        const auto descriptionAfter = [&rest](const char *start) {
            return valueOf(DialectFile::parse(u"soil.xml"_s, viewOf(start + rest))).messages.at(0).description;
        };
        QCOMPARE(descriptionAfter(""), u"5 \uFFFDC"_s);
        QCOMPARE(descriptionAfter("\n<?xml version='1.0' encoding='UTF-8'?>"), u"5 \uFFFDC"_s);
        QCOMPARE(descriptionAfter("<?xml version='1.0' encoding='ISO-8859-1'?>"), u"5 °C"_s);
    }

    void wideTextWithoutAMarkCannotSmuggleEntities()
    {
        const QByteArray wide =
            QStringEncoder(QStringConverter::Utf16LE)(u"<!DOCTYPE m [<!ENTITY a 'b'>]><mavlink>&a;</mavlink>");
        QVERIFY(!DialectFile::parse({}, viewOf(wide)));
    }

    void theBrowserFindsByFieldIdAndEntry()
    {
        const auto rowsFor = [](const QString &filter) { return dialectRows(Dialect::builtIn(), filter); };
        const TreeRow voltage = rowsFor(u"ERRORS_COMM"_s).at(0).children().at(4);
        QCOMPARE(voltage.cells, (QStringList{u"voltage_battery"_s, u"uint16_t"_s, u"at 14"_s, u"mV"_s}));
        QCOMPARE(rowsFor(u"253"_s).at(0).key, u"STATUSTEXT"_s);
        QCOMPARE(rowsFor(u"quadrotor"_s).at(0).children().at(0).cells, (QStringList{u"MAV_TYPE_QUADROTOR"_s, u"2"_s}));
    }
};

BINNACLE_TEST(DialectTest)

} // namespace binnacle::test

#include "dialect_test.moc"
