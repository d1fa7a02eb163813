#include "core/families/srv1/protocol/state_update.h"

#include "core/base/text.h"

namespace binnacle::srv1 {

namespace {

std::vector<int> limitsOfBlackfinCommand(std::string_view command)
{
    std::vector<int> limits;
    for (std::size_t start = 3; start + 3 <= command.size(); start += 3)
        std::ranges::copy(readDecimals(command.substr(start, 3)), std::back_inserter(limits));
    return limits;
}

} // namespace

bool StateUpdate::applyBlackfinReply(std::string_view body, std::string_view command)
{
    RobotState &robot = m_state.robot;
    if (body.starts_with("vb"))
        return applyBlackfinBlobs(body, command);
    if (body.starts_with("zd")) {
        if (!body.starts_with("zdump"))
            return false;
        std::string text(body.substr(std::min(body.find('\n'), body.size() - 1) + 1));
        std::erase(text, '\r');
        setFlash(text);
        return true;
    }
    std::vector<int> numbers = readDecimals(body);
    if (body.starts_with("vr") || body.starts_with("vc")) {
        if (body[1] == 'c')
            std::ranges::copy(limitsOfBlackfinCommand(command), std::back_inserter(numbers));
        if (numbers.size() != 7 || numbers[0] < 0 || numbers[0] >= binCount)
            return false;
        setBin(numbers[0], ColorBin::fromLimits(std::span(numbers).subspan(1)));
    } else if (body.starts_with("ping")) {
        if (numbers.size() != 4)
            return false;
        robot.sonar = {m_time, {numbers[0], numbers[1], numbers[2], numbers[3]}};
        const auto toMm = [&numbers](int place) { return sonarToMm(numbers[place]); };
        addRecord("sonar", {{"a_mm", toMm(0)}, {"b_mm", toMm(1)}, {"c_mm", toMm(2)}, {"d_mm", toMm(3)}});
    } else if (body.starts_with("Range") && numbers.size() == 1) {
        robot.laserRangeCm = numbers[0];
        addRecord("range", {{"distance_mm", numbers[0] * 10LL}});
    } else if (body.starts_with("quality") && numbers.size() == 1) {
        robot.quality = numbers[0];
    } else if (body.starts_with("D -")) {
        const bool isLow = body.find("low") != std::string_view::npos;
        if (std::exchange(robot.isBatteryLow, isLow) != isLow && isLow)
            addEvent(Event::Severity::Fault, Text::tr("The battery is low"));
        addRecord("battery", {{"low", isLow}});
    }
    return true;
}

bool StateUpdate::applyBlackfinBlobs(std::string_view body, std::string_view command)
{
    // The oldest builds name the bin by a raw byte, so the request is the better witness.
    const std::string_view named = command.empty() ? body : command;
    const auto bin = named.size() >= 3 && body.size() >= 3 ? readHexFields(named.substr(2, 1), 1) : std::nullopt;
    if (!bin)
        return false;
    const std::vector<int> numbers = readDecimals(body.substr(3));
    const bool hasCount = numbers.size() % 5 == 1;
    BlobReport report{m_time, bin->front(), {}, hasCount && numbers[0] < 0};
    if (hasCount ? !report.isTooMany && std::size_t(numbers[0]) != numbers.size() / 5 : numbers.size() % 5 != 0)
        return false;
    if (std::ranges::any_of(numbers, [](int number) { return number < -1 || number > 1 << 20; }))
        return false;
    for (auto rest = std::span(numbers).subspan(hasCount ? 1 : 0); !rest.empty(); rest = rest.subspan(5))
        report.blobs.push_back({{rest[1], rest[2], rest[3], rest[4]}, rest[0]});
    if (report.isTooMany && !(m_state.robot.blobs && m_state.robot.blobs->isTooMany))
        addEvent(Event::Severity::Warning, Text::tr("Too many blobs in bin %1: narrow it").arg(report.bin));
    setBlobs(std::move(report));
    return true;
}

} // namespace binnacle::srv1
