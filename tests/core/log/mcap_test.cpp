#include "core/log/mcap/fields.h"
#include "core/log/mcap/repair.h"
#include "core/log/mcap/scanner.h"
#include "tests/support/scratch.h"

#include <QJsonArray>
#include <QJsonObject>

#include <lz4frame.h>

namespace binnacle::test {

/// Writes down what it is given in the form of the conformance files.
class McapTranscript final : public mcap::Visitor {
public:
    explicit McapTranscript(const QString &path) { mcap::Scanner(*valueOf(LogFile::open(path))).visitRest(*this); }

    void onSchema(const mcap::Schema &schema) override
    {
        add("Schema",
            {{u"data"_s, listOf(asBytes(schema.data))},
             {u"encoding"_s, toQString(schema.encoding)},
             {u"id"_s, QString::number(int(schema.id))},
             {u"name"_s, toQString(schema.name)}});
    }

    void onChannel(const mcap::Channel &channel) override
    {
        add("Channel",
            {{u"id"_s, QString::number(int(channel.id))},
             {u"message_encoding"_s, toQString(channel.encoding)},
             {u"metadata"_s, objectOf(channel.metadata)},
             {u"schema_id"_s, QString::number(int(channel.schema))},
             {u"topic"_s, toQString(channel.topic)}});
        topics[channel.id] = channel.topic;
    }

    void onMessage(const mcap::Message &message) override
    {
        add("Message",
            {{u"channel_id"_s, QString::number(int(message.channel))},
             {u"data"_s, listOf(message.data)},
             {u"log_time"_s, QString::number(message.logTime.count())},
             {u"publish_time"_s, QString::number(message.publishTime.count())},
             {u"sequence"_s, QString::number(message.sequence)}});
        messages.push_back({message.sequence, topics[message.channel], message.logTime, toBytes(message.data)});
    }

    void onAttachment(const mcap::Attachment &file) override
    {
        add("Attachment",
            {{u"create_time"_s, QString::number(file.createTime.count())},
             {u"data"_s, listOf(file.data)},
             {u"log_time"_s, QString::number(file.logTime.count())},
             {u"media_type"_s, toQString(file.mediaType)},
             {u"name"_s, toQString(file.name)}});
    }

    void onMetadata(const mcap::Metadata &metadata) override
    {
        add("Metadata", {{u"metadata"_s, objectOf(metadata.values)}, {u"name"_s, toQString(metadata.name)}});
    }

    void onDamage(const mcap::Damage &found) override { damage.push_back(found.cause); }

    struct Kept {
        bool operator==(const Kept &) const = default;

        std::uint32_t sequence = 0;
        std::string topic;
        mcap::Time time{};
        Bytes data;
    };

    QJsonArray records;
    std::map<mcap::ChannelId, std::string> topics;
    std::vector<Kept> messages;
    std::vector<mcap::Damage::Cause> damage;

private:
    static QJsonArray listOf(ByteView bytes)
    {
        QJsonArray list;
        for (const std::uint8_t byte : bytes)
            list << QString::number(byte);
        return list;
    }

    static QJsonObject objectOf(const mcap::TextMap &map)
    {
        QJsonObject object;
        for (const auto &[key, value] : map)
            object[toQString(key)] = toQString(value);
        return object;
    }

    void add(const char *type, QJsonObject fields)
    {
        fields[u"type"] = QString::fromUtf8(type);
        records << fields;
    }
};

class McapTest : public QObject {
    Q_OBJECT

    static QString generated(const QString &name)
    {
        return sharedPath(u"recording/mcap/generated/%1.mcap"_s.arg(name));
    }

    static Bytes fileWithChunk(std::string_view method, ByteView packed, std::uint64_t plainBytes)
    {
        Bytes file = toBytes(asBytes(mcap::magic));
        mcap::appendRecord(file, mcap::Opcode::Chunk, mcap::Time(), mcap::Time(), plainBytes, std::uint32_t(), method,
                           std::uint64_t(packed.size()), packed);
        return file;
    }

private slots:
    void conformanceFilesReadAsListed_data()
    {
        QTest::addColumn<QString>("stem");
        SKIP_WITHOUT_SHARED_DATA();
        const QFileInfoList files = QDir(sharedPath(u"recording/mcap/conformance"_s)).entryInfoList({u"*.mcap"_s});
        QCOMPARE(files.size(), 13);
        for (const QFileInfo &file : files)
            QTest::newRow(qPrintable(file.baseName())) << QString(file.path() + u'/' + file.baseName());
    }

    void conformanceFilesReadAsListed()
    {
        QFETCH(const QString, stem);
        QJsonArray expected;
        for (const auto &record : readJson(stem + u".json"_s)[u"records"].toArray()) {
            const QString type = record.toObject()[u"type"].toString();
            if (type == u"DataEnd")
                break;
            QJsonObject fields{{u"type"_s, type}};
            for (const auto &field : record.toObject()[u"fields"].toArray())
                fields[field.toArray().at(0).toString()] = field.toArray().at(1);
            if (type != u"Header")
                expected << fields;
        }
        const McapTranscript found(stem + u".mcap"_s);
        QCOMPARE(found.records, expected);
        QVERIFY(found.damage.empty());
    }

    void anotherWritersFilesGiveTheirMessages_data()
    {
        QTest::addColumn<std::size_t>("count");
        QTest::addColumn<std::size_t>("damageCount");
        QTest::newRow("raw-zstd") << 1000UL << 0UL;
        QTest::newRow("raw-zstd-no-summary") << 1000UL << 0UL;
        QTest::newRow("raw-zstd-cut-in-chunk") << 433UL << 1UL;
        QTest::newRow("raw-zstd-bad-crc") << 914UL << 1UL;
    }

    void anotherWritersFilesGiveTheirMessages()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QFETCH(const std::size_t, count);
        QFETCH(const std::size_t, damageCount);
        const QString path = generated(toQString(QTest::currentDataTag()));
        const McapTranscript found(path);
        QCOMPARE(found.messages.size(), count);
        QCOMPARE(found.damage.size(), damageCount);
        for (const auto &[i, topic, time, data] : found.messages) {
            QCOMPARE(topic, i % 10 == 9 ? "/link/0/tx" : "/link/0/rx");
            QCOMPARE(time.count(), 1'700'000'000'000'000'000ULL + i * 10'000'000ULL);
            QCOMPARE(data.size(), 1 + i % 32);
            QCOMPARE(data.back(), std::uint8_t(i + i % 32));
        }

        const Scratch scratch;
        OutputFile copy = valueOf(OutputFile::open(scratch.path(u"copy"_s)));
        QCOMPARE(valueOf(mcap::repair(*valueOf(LogFile::open(path)), copy)).messageCount, count);
        const McapTranscript repaired(scratch.path(u"copy"_s));
        QVERIFY(repaired.messages == found.messages);
        QVERIFY(repaired.damage.empty());
        QVERIFY(mcap::findSummary(*valueOf(LogFile::open(scratch.path(u"copy"_s)))));
    }

    void anExportOfAnotherWriterReads()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const McapTranscript found(generated(u"export-json-image"_s));
        QCOMPARE(std::ranges::count(found.messages, "/battery", &McapTranscript::Kept::topic), 10);
        QCOMPARE(std::ranges::count(found.messages, "/camera", &McapTranscript::Kept::topic), 10);
    }

    void aDamagedByteAnywhereCostsOneChunkAtMost()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const Bytes whole = fileContent(generated(u"raw-zstd"_s));
        const Scratch scratch;
        const auto check = [&](std::size_t offset) {
            Bytes damaged = whole;
            damaged[offset] ^= 0x41;
            const McapTranscript found(scratch.write(damaged));
            QVERIFY2(found.messages.size() >= 910, qPrintable(QString::number(offset)));
            QVERIFY2(found.messages.size() == 1000 || !found.damage.empty(), qPrintable(QString::number(offset)));
        };
        // Every byte of the first records' opcodes and lengths, which no CRC guards.
        for (std::size_t start = mcap::magic.size(), count = 0; count < 8; ++count) {
            for (std::size_t i = 0; i < mcap::prefixBytes; ++i)
                check(start + i);
            start += mcap::prefixBytes + readLittleEndian<std::uint64_t>(whole, start + 1);
        }
        for (std::size_t offset = mcap::magic.size(); offset < whole.size(); offset += whole.size() / 60)
            check(offset);
    }

    void anLz4ChunkReads()
    {
        Bytes plain;
        mcap::appendRecord(plain, mcap::Opcode::Message, mcap::ChannelId(1), 7U, mcap::Time(5), mcap::Time(5),
                           Bytes(300, 0xAB));
        Bytes packed(LZ4F_compressFrameBound(plain.size(), nullptr));
        packed.resize(LZ4F_compressFrame(packed.data(), packed.size(), plain.data(), plain.size(), nullptr));
        const McapTranscript found(Scratch().write(fileWithChunk("lz4", packed, plain.size())));
        QCOMPARE(found.messages.size(), 1U);
        QCOMPARE(found.messages[0].data, Bytes(300, 0xAB));
    }

    void aChunkThatClaimsATerabyteIsRefused()
    {
        const McapTranscript found(Scratch().write(fileWithChunk("zstd", Bytes(20), 1ULL << 40)));
        QVERIFY(found.damage == std::vector{mcap::Damage::Cause::TooLarge});
    }
};

BINNACLE_TEST(McapTest)

} // namespace binnacle::test

#include "mcap_test.moc"
