#include "core/families/roomba/protocol/robot_text.h"

#include "core/base/text.h"
#include "core/families/roomba/protocol/sensors.h"

#include <QRegularExpression>

#include <utility>

namespace binnacle::roomba {

namespace {

// A damaged reply often holds a printable byte or two before a line feed.
constexpr qsizetype shortestLine = 4;
constexpr std::size_t longestLine = 200;

std::vector<Field> chargingFields(const QString &line)
{
    // `state` is not the charging state of packet 21.
    constexpr auto wholeNumbers = std::to_array<std::pair<QStringView, std::string_view>>({{u"min", "minutes"},
                                                                                           {u"sec", "seconds"},
                                                                                           {u"mV", "voltage_mv"},
                                                                                           {u"mA", "current_ma"},
                                                                                           {u"mAH", "charge_mah"},
                                                                                           {u"state", "charger_state"},
                                                                                           {u"mode", "charger_mode"}});
    static const QRegularExpression pair(uR"((?<= )([A-Za-z-]+) +(-?\d{1,6})(?= |$))"_s);
    std::vector<Field> fields;
    for (const QRegularExpressionMatch &match : pair.globalMatch(line)) {
        const QStringView name = match.capturedView(1);
        const int value = match.capturedView(2).toInt();
        if (name == u"deg-C" || name == u"tenths-deg-C")
            fields.emplace_back("temperature_c", name == u"deg-C" ? value : value / 10.0);
        for (const auto &[printed, field] : wholeNumbers) {
            if (name == printed)
                fields.emplace_back(field, value);
        }
    }
    return fields;
}

} // namespace

std::optional<QString> TextReader::push(std::uint8_t byte)
{
    if (byte == '\r' || byte == '\n') {
        const QString line = toQString(std::exchange(m_line, {})).trimmed();
        return line.size() >= shortestLine ? std::optional(line) : std::nullopt;
    }
    if (!isTextByte(byte))
        m_line.clear();
    else if (m_line.size() < longestLine)
        m_line.push_back(char(byte));
    return std::nullopt;
}

TextMeaning interpretText(const QString &line)
{
    using Kind = TextMeaning::Kind;
    static const QRegularExpression release(uR"(/tags/\S*?(\d+(?:\.\d+)+):)"_s);
    if (line.contains(u"bat:"))
        return {.kind = Kind::Charging, .fields = chargingFields(line)};
    if (line.contains(u"RDK by iRobot!"))
        return {.kind = Kind::Boot, .model = Model::Create1};
    if (line.contains(u"bl-start") || line.contains(u"Soft reset!"))
        return {Kind::Boot};
    if (line.contains(u"processor-sleep"))
        return {Kind::Sleep};
    if (line.contains(u"-wakeup"))
        return {Kind::Wake};
    return {.version = release.match(line).captured(1)};
}

} // namespace binnacle::roomba
