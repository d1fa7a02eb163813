#include "core/families/ulog/protocol/event_metadata.h"

#include "core/base/text.h"
#include "core/families/ulog/protocol/formats.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <lzma.h>

namespace binnacle::ulog {

namespace {

constexpr qsizetype eventTextLimit = 1000;

QString enumText(const QJsonObject &enumeration, std::uint64_t value)
{
    const QJsonObject entries = enumeration[u"entries"].toObject();
    const auto wordsOf = [&entries](std::uint64_t key) {
        return entries[QString::number(key)][u"description"].toString(QString::number(key)).left(eventTextLimit);
    };
    if (!enumeration[u"is_bitfield"].toBool())
        return wordsOf(value);
    QStringList words;
    for (int bit = 0; bit < 64; ++bit) {
        if ((value >> bit & 1) != 0)
            words << wordsOf(std::uint64_t(1) << bit);
    }
    return words.join(enumeration[u"separator"].toString(u"|"_s).left(8));
}

/// `form` is like ".1m": the decimals, and a unit.
QString argumentText(const Number &value, const QJsonObject &enumeration, const QString &form)
{
    static const QRegularExpression parts(uR"(^(?:\.(\d))?(.*)$)"_s);
    static const QMap<QString, QString> symbols{{u"m_v"_s, u"m"_s}, {u"m^2"_s, u"m²"_s}, {u"C"_s, u"°C"_s}};
    const QRegularExpressionMatch found = parts.match(form);
    QString text = std::visit(
        [&]<typename T>(T number) {
            if constexpr (std::same_as<T, double>)
                return found.hasCaptured(1) ? QString::number(number, 'f', found.captured(1).toInt())
                                            : QString::number(number);
            else
                return enumeration.isEmpty() ? QString::number(number) : enumText(enumeration, std::uint64_t(number));
        },
        value);
    return found.captured(2).isEmpty() ? text : text + u' ' + symbols.value(found.captured(2), found.captured(2));
}

} // namespace

Result<EventMetadata> EventMetadata::unpack(ByteView xzJson)
{
    QByteArray json(limitBytes, Qt::Uninitialized);
    std::uint64_t memoryLimitBytes = 128 << 20;
    std::size_t readBytes = 0;
    std::size_t size = 0;
    const lzma_ret outcome =
        lzma_stream_buffer_decode(&memoryLimitBytes, 0, nullptr, xzJson.data(), &readBytes, xzJson.size(),
                                  reinterpret_cast<std::uint8_t *>(json.data()), &size, limitBytes);
    json.truncate(qsizetype(size));
    EventMetadata metadata;
    metadata.m_components = QJsonDocument::fromJson(json)[u"components"].toObject();
    if (outcome != LZMA_OK || metadata.isEmpty())
        return fail(Text::tr("The words of the events cannot be read, so events are shown by number."));
    return metadata;
}

std::optional<EventMetadata::Description> EventMetadata::find(std::uint32_t id) const
{
    const QJsonObject groups = m_components[QString::number(id >> 24)][u"event_groups"].toObject();
    for (auto group = groups.begin(); group != groups.end(); ++group) {
        if (const QJsonValue event = group.value()[u"events"][QString::number(id & 0xFF'FFFF)]; event.isObject())
            return Description{event.toObject(), group.key() == u"default"};
    }
    return std::nullopt;
}

QJsonObject EventMetadata::enumNamed(const QString &type) const
{
    for (const QJsonValueConstRef component : m_components) {
        const bool isOwn = !type.contains(u"::") || component[u"namespace"].toString() == type.section(u"::"_s, 0, 0);
        if (const QJsonValue found = component[u"enums"][type.section(u"::"_s, -1)]; isOwn && found.isObject())
            return found.toObject();
    }
    return {};
}

std::vector<Number> EventMetadata::argumentsOf(std::uint32_t id, ByteView arguments) const
{
    std::vector<Number> values;
    onboard::Column column;
    for (const QJsonValueConstRef argument : find(id).value_or(Description()).event.value(u"arguments").toArray()) {
        const QString type = argument[u"type"].toString();
        const std::string basicName = enumNamed(type).value(u"type").toString(type).toStdString();
        const std::optional<onboard::ColumnType> basicType = Declaration{basicName}.basicType();
        if (!basicType || column.offset + onboard::sizeOf(*basicType) > arguments.size())
            break;
        column.type = *basicType;
        values.push_back(column.element(arguments));
        column.offset += column.sizeBytes();
    }
    return values;
}

std::optional<QString> EventMetadata::textOf(std::uint32_t id, ByteView arguments) const
{
    const std::optional<Description> description = find(id);
    if (!description || !description->isForPeople)
        return description ? std::optional(QString()) : std::nullopt;
    // The pieces are an escaped character, an argument, text for developers only, and any other tag.
    static const QRegularExpression piece(
        uR"re(\\(.)|\{(\d+):?([^}]*)\}|<profile name="(?:dev|!normal)">.*?</profile>|</?\w[^>]*>)re"_s,
        QRegularExpression::DotMatchesEverythingOption);
    const QString message = description->event[u"message"].toString().left(eventTextLimit);
    const std::vector<Number> values = argumentsOf(id, arguments);
    QString text;
    qsizetype used = 0;
    for (const QRegularExpressionMatch &found : piece.globalMatch(message)) {
        text += message.mid(used, found.capturedStart() - used) + found.captured(1);
        used = found.capturedEnd();
        if (const int place = found.captured(2).toInt() - 1;
            place >= 0 && place < std::ssize(values) && text.size() < eventTextLimit)
            text += argumentText(values[place], enumNamed(description->event[u"arguments"][place][u"type"].toString()),
                                 found.captured(3));
    }
    return (text + message.mid(used)).left(eventTextLimit);
}

} // namespace binnacle::ulog
