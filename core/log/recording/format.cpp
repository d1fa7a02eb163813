#include "core/log/recording/format.h"

#include "core/base/text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace binnacle::recording {
namespace {

/// The names are in the order of `PacketKind`.
const QStringList &directionNames()
{
    static const QStringList names{u"rx"_s, u"tx"_s, u"note"_s};
    return names;
}

QByteArray encodeRemark(const QString &kind, Timestamp time, QJsonObject members)
{
    members[u"kind"] = kind;
    members[u"time_us"] = qint64(toUnixMicroseconds(time));
    return QJsonDocument(members).toJson(QJsonDocument::Compact);
}

} // namespace

mcap::Metadata versionRecord()
{
    return {"binnacle", {{"format_version", std::to_string(formatVersion)}}};
}

std::optional<int> versionIn(const mcap::Metadata &metadata)
{
    const auto version = metadata.values.find("format_version");
    if (metadata.name != "binnacle" || version == metadata.values.end())
        return std::nullopt;
    const int number = toQString(version->second).toInt();
    return number > 0 ? std::optional(number) : std::nullopt;
}

std::optional<Stream> Stream::of(const mcap::Channel &channel)
{
    static const QRegularExpression pattern(u"^/device/([0-9]{1,4})/(rx|tx|note)(?:/([0-9]{1,5}))?$"_s);
    const QRegularExpressionMatch parts = pattern.match(toQString(channel.topic));
    if (!parts.hasMatch() || parts.captured(1).toUInt() >= deviceLimit)
        return std::nullopt;
    return Stream{parts.captured(1).toUInt(), PacketKind(directionNames().indexOf(parts.captured(2))),
                  PeerId(parts.captured(3).toUShort())};
}

mcap::Channel Stream::toChannel(mcap::ChannelId id, const Address &address) const
{
    QString topic = u"/device/%1/%2"_s.arg(device).arg(directionNames()[int(kind)]);
    if (peer != PeerId::Any)
        topic += u'/' + QString::number(int(peer));
    return {id,
            mcap::SchemaId::None,
            topic.toStdString(),
            kind == PacketKind::Note ? "text" : "raw",
            {{"address", address.toString().toStdString()}}};
}

Result<Address> addressIn(const mcap::Channel &channel)
{
    const auto address = channel.metadata.find("address");
    return Address::parse(address == channel.metadata.end() ? QString() : toQString(address->second));
}

std::string attachmentName(std::size_t device, const QString &name)
{
    return "device/" + std::to_string(device) + '/' + name.toStdString();
}

std::optional<std::pair<std::size_t, QString>> parseAttachmentName(const std::string &text)
{
    const QString name = toQString(text);
    bool isNumber = false;
    const std::size_t device = name.section(u'/', 1, 1).toUInt(&isNumber);
    if (!name.startsWith(u"device/") || !isNumber || device >= deviceLimit)
        return std::nullopt;
    return std::pair(device, name.section(u'/', 2));
}

mcap::Schema remarkSchema()
{
    return {mcap::SchemaId(1), "binnacle.Remark", "jsonschema",
            R"({"type":"object","properties":{"kind":{"type":"string"},"time_us":{"type":"number"},)"
            R"("text":{"type":"string"},"count":{"type":"number"}}})"};
}

mcap::Channel remarkChannel()
{
    return {mcap::ChannelId(0), remarkSchema().id, "/remarks", "json"};
}

QByteArray encodeBookmark(Timestamp time, const QString &text)
{
    return encodeRemark(u"bookmark"_s, time, {{u"text"_s, text}});
}

QByteArray encodeLoss(Timestamp time, std::uint64_t packetCount)
{
    return encodeRemark(u"lost_packets"_s, time, {{u"count"_s, qint64(packetCount)}});
}

std::optional<Remark> decodeRemark(ByteView json)
{
    const QJsonObject members = QJsonDocument::fromJson(toByteArray(json)).object();
    const Timestamp time = std::clamp(fromUnixMicroseconds(members[u"time_us"].toInteger()), Timestamp(),
                                      mcap::toTimestamp(mcap::Time::max()));
    const QString kind = members[u"kind"].toString();
    if (kind == u"bookmark")
        return Remark{Remark::Kind::Bookmark, time, members[u"text"].toString()};
    if (kind != u"lost_packets")
        return std::nullopt;
    return Remark{Remark::Kind::Damage, time,
                  Text::tr("The disk did not keep up, and %1 packets were not recorded", nullptr,
                           pluralCount(members[u"count"].toInteger()))
                      .arg(members[u"count"].toInteger())};
}

} // namespace binnacle::recording
