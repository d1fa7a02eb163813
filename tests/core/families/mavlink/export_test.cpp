#include "core/log/export/export.h"
#include "tests/core/families/mavlink/mavlink_bench.h"

#include <QJsonObject>

namespace binnacle::test {

using namespace mavlink;

namespace {

QByteArray exportedAs(ExportFormat format, const MavlinkBench &bench, const std::string &topic = {})
{
    ExportRequest request{.format = format, .path = bench.folder.filePath(u"exported"_s)};
    if (!topic.empty())
        request.topics.insert(topic);
    valueOf(exportLog(openMavlinkLog(bench.saveTlog()), request));
    return toByteArray(fileContent(request.path));
}

QString fieldInJson(const Message &message, const QString &field)
{
    MavlinkBench bench;
    bench.hear(message);
    return QJsonDocument::fromJson(exportedAs(ExportFormat::JsonLines, bench))[u"fields"][field].toString();
}

} // namespace

class MavlinkExportTest : public QObject {
    Q_OBJECT

private slots:
    void utf8StaysUtf8InEveryFormat()
    {
        const std::string text = "Höhe 25°C 高度";
        MavlinkBench bench;
        bench.hear(messageOf("STATUSTEXT").setText("text", text));
        QVERIFY(exportedAs(ExportFormat::Csv, bench, "STATUSTEXT").contains(text.c_str()));
        QVERIFY(exportedAs(ExportFormat::JsonLines, bench).contains(text.c_str()));
        QCOMPARE(std::get<std::string>(*bench.tracker.latestRecords().at(0).find("text")), text);
        QCOMPARE(fieldInJson(messageOf("NAMED_VALUE_FLOAT").setText("name", "Höhe"), u"name"_s), u"Höhe"_s);
    }

    void aChunkThatCutsACharacterKeepsItsOtherOnesAndIsJoinedAroundAShortText()
    {
        const std::string text = "Höhe" + std::string(44, '.') + "高度";
        const auto chunkOf = [&text](std::size_t number) {
            return messageOf("STATUSTEXT", {{"id", 8}, {"chunk_seq", number}})
                .setText("text", text.substr(50 * number));
        };
        QCOMPARE(fieldInJson(chunkOf(0), u"text"_s), u"Höhe"_s + QString(44, u'.') + QChar(0xE9));
        QCOMPARE(fieldInJson(chunkOf(1), u"text"_s), QString::fromLatin1("\xAB\x98") + u"度"_s);

        MavlinkBench bench;
        for (const Message &message : {chunkOf(0), messageOf("STATUSTEXT").setText("text", "Holding"), chunkOf(1)})
            bench.hear(message);
        QCOMPARE(bench.eventTexts(), (QStringList{u"Holding"_s, toQString(text)}));
    }

    void binaryDataInCharacterFieldsIsLossless()
    {
        for (const QByteArray &bytes : {"\xC3\xB6"_ba, "\x00\x01\x00\xFF"_ba}) {
            const Message message = messageOf("PARAM_EXT_VALUE").setText("param_value", asText(viewOf(bytes)));
            QCOMPARE(fieldInJson(message, u"param_value"_s).toLatin1(), bytes);
        }
        const Message message = messageOf("NAMED_VALUE_INT").setText("name", "\xC3\xB6\x01\xE9");
        QCOMPARE(fieldInJson(message, u"name"_s).toLatin1(), "\xC3\xB6\x01\xE9");
    }

    void aTlogLeavesOutCorruptFramesAndKeepsThoseOfAnotherDialect()
    {
        MessageDefinition unknown{.id = 42000, .name = "UNKNOWN", .fields = {{.name = "x"}}};
        MessageDefinition redefined{.id = 241, .name = "REDEFINED", .fields = {{.name = "x"}}};
        unknown.layOut();
        redefined.layOut();
        MavlinkBench damaged;
        MavlinkBench clean;
        for (const Message &message : {heartbeatOf(Autopilot::Px4), Message(redefined), Message(unknown)}) {
            for (const Message &victim : {heartbeatOf(Autopilot::Px4), messageOf("ATTITUDE")}) {
                Bytes frame = FrameWriter({1, 1}).write(victim);
                frame[10] ^= 0x10;
                damaged.hear(frame);
            }
            damaged.hear(message);
            clean.hear(message);
        }
        const ExportRequest request{.format = ExportFormat::Frames, .path = clean.folder.filePath(u"out.tlog"_s)};
        const ExportReport report = valueOf(exportLog(openMavlinkLog(damaged.saveTlog()), request));
        QCOMPARE(fileContent(request.path), clean.tlog);
        VERIFY_CONTAINS(report.notes.join(u'\n'), u"Corrupt frames left out: 6"_s);
    }
};

BINNACLE_TEST(MavlinkExportTest)

} // namespace binnacle::test

#include "export_test.moc"
