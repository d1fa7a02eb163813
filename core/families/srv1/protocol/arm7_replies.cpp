#include "core/families/srv1/protocol/state_update.h"

#include "core/base/text.h"

namespace binnacle::srv1 {

bool StateUpdate::applyArm7Reply(std::string_view body, std::string_view command)
{
    constexpr std::string_view infrared = "BounceIR -";
    constexpr std::string_view scan = "Scan - ";
    if (body.starts_with(infrared))
        return applyInfrared(body.substr(infrared.size()));
    if (body.starts_with(scan))
        return applyColumns(ColumnKind::FloorScan, 0, body.substr(scan.size()));
    if (body.starts_with('v'))
        return applyArm7Vision(body, command);
    if (body.starts_with('d'))
        return applyArm7Pins(body, command);
    if (body.starts_with("zr")) {
        setFlash(body.substr(2));
        return true;
    }
    if (body.starts_with('r')) {
        const auto number = readHexFields(body.substr(1), 2);
        if (!number || number->size() != 1 || number->front() == 0 || number->front() == 0xFF)
            return false;
        const auto id = RobotId(number->front());
        m_state.swarm.insert(id);
        m_state.isCrowded = false;
        if (!m_state.swarm.contains(m_state.addressed))
            m_state.addressed = id;
        addRecord("swarm", {{"id", int(id)}, {"count", int(m_state.swarm.size())}});
        addEvent(Event::Severity::Info, Text::tr("Robot %1 joined the swarm").arg(toString(id)));
        return true;
    }
    return body == "zw";
}

bool StateUpdate::applyInfrared(std::string_view text)
{
    const QStringList words = toQString(text).split(u' ', Qt::SkipEmptyParts);
    std::array<int, 4> counts{};
    if (words.size() != std::ssize(counts))
        return false;
    for (int side = 0; side < words.size(); ++side) {
        bool isNumber = false;
        counts[side] = words[side].toUShort(&isNumber, 16);
        if (!isNumber)
            return false;
    }
    m_state.robot.infrared = {m_time, counts};
    addRecord("infrared", {{"front", counts[0]}, {"left", counts[1]}, {"back", counts[2]}, {"right", counts[3]}});
    return true;
}

bool StateUpdate::applyColumns(ColumnKind kind, int bin, std::string_view digits)
{
    const auto values = readHexFields(digits, 2);
    if (!values || values->size() != gridColumns)
        return false;
    ColumnReport report{m_time, bin, kind};
    std::ranges::copy(*values, report.values.begin());
    m_state.robot.columns = report;
    std::vector<Number> list;
    std::ranges::transform(*values, std::back_inserter(list), [](int value) { return std::int64_t(value); });
    const QString &name = columnKindNames()[int(kind)];
    addRecord("columns", {{"bin", bin}, {"kind", name}, {"values", list}}, name.toStdString());
    return true;
}

bool StateUpdate::applyArm7Vision(std::string_view body, std::string_view command)
{
    const auto binDigit = body.size() >= 3 ? readHexFields(body.substr(2, 1), 1) : std::nullopt;
    if (!binDigit)
        return false;
    const int bin = binDigit->front();
    const char letter = body[1];
    if (const std::size_t kind = std::string_view("sfn").find(letter); kind != std::string_view::npos)
        return applyColumns(ColumnKind(kind), bin, body.substr(3));

    const auto fields = readHexFields((letter == 'c' && !command.empty() ? command : body).substr(3), 2);
    if (!fields || fields->size() % 6 != 0)
        return false;
    if (letter == 'b') {
        BlobReport report{m_time, bin};
        for (std::span<const int> rest = *fields; !rest.empty(); rest = rest.subspan(6))
            report.blobs.push_back({{rest[0], rest[1], rest[2], rest[3]}, rest[4] << 8 | rest[5]});
        setBlobs(std::move(report));
        return true;
    }
    if (fields->size() != 6 || (letter != 'g' && letter != 'r' && letter != 'c'))
        return false;
    setBin(bin, ColorBin::fromLimits(*fields));
    return true;
}

bool StateUpdate::applyArm7Pins(std::string_view body, std::string_view command)
{
    Pins &pins = m_state.robot.pins;
    const std::string_view text = body.starts_with("dr") ? body : command;
    const auto bits = text.size() == 4 ? readHexFields(text.substr(2), 2) : std::nullopt;
    if (!bits)
        return false;
    const int value = bits->front() & 0x1F;
    if (text[1] == 'd') {
        pins.outputs = value;
    } else if (text[1] == 'w') {
        pins.written = value;
    } else {
        pins.levels = {m_time, value};
        const auto isHigh = [value](int bit) { return (value >> bit & 1) != 0; };
        addRecord("pins",
                  {{"e9", isHigh(4)}, {"e10", isHigh(3)}, {"e11", isHigh(2)}, {"e12", isHigh(1)}, {"e13", isHigh(0)}});
    }
    return true;
}

} // namespace binnacle::srv1
