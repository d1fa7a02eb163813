#include "core/families/srv1/program/source.h"
#include "core/families/srv1/sim/arm7.h"

#include <numeric>

namespace binnacle::srv1 {

namespace {

constexpr Duration statementTime = 200us;

int opennessOf(std::span<const std::uint8_t> columns)
{
    return std::ranges::count(columns, 0) >= 15 ? 0 : std::accumulate(columns.begin(), columns.end(), 0) / 40;
}

ColorBin binAroundCentres(std::span<const int> values)
{
    std::vector<int> limits;
    for (int channel = 0; channel < channelCount; ++channel) {
        const std::int64_t reach = values[channelCount + channel];
        for (const std::int64_t limit : {values[channel] - reach, values[channel] + reach})
            limits.push_back(int(std::clamp<std::int64_t>(limit, 0, 255)));
    }
    return ColorBin::fromLimits(limits);
}

} // namespace

void Arm7Firmware::startProgram()
{
    onFailsafe();
    const Language language = m_language.value_or(guessLanguage({}, QString::fromLatin1(flash.c_str())));
    m_memory.program.emplace(compile(flash, language));
    m_memory.nextStatementAt = now();
    settings.isFailsafeHeldOff = true;
}

void Arm7Firmware::continueProgram()
{
    constexpr int statementsAtOnce = 50;
    m_memory.nextStatementAt = now();
    const int statements = m_memory.program->run(*this, statementsAtOnce);
    m_memory.nextStatementAt += statements * statementTime;
    if (!m_memory.program->hasEnded())
        return;
    m_memory.program.reset();
    m_memory.programInput.clear();
    settings.isFailsafeHeldOff = false;
    feedFailsafe();
}

std::vector<int> Arm7Firmware::call(Builtin builtin, std::span<const int> arguments)
{
    constexpr Duration captureTime = 100ms;
    switch (builtin) {
    case Builtin::Motors: setTracks({arguments[0], arguments[1]}); return {};
    case Builtin::Delay: m_memory.nextStatementAt += arguments[0] * 1ms; return {};
    case Builtin::Time: return {int(uptime() / 1ms)};
    case Builtin::Infrared: return {surroundings().room.infrared(body())[arguments[0] - 1]};
    case Builtin::PinDirections: m_memory.pinOutputs = arguments[0]; return {};
    case Builtin::PinWrite: m_memory.pinsWritten = arguments[0]; return {};
    case Builtin::PinRead: return {pinLevels()};
    case Builtin::Input: {
        const int byte = std::uint8_t(m_memory.programInput.c_str()[0]);
        m_memory.programInput.erase(0, 1);
        return {byte};
    }
    case Builtin::Capture:
        onPicture(look(visionSize));
        m_memory.nextStatementAt += captureTime;
        return {};
    default: return callVision(builtin, settings.bins[arguments[0]], arguments.subspan(1));
    }
}

std::vector<int> Arm7Firmware::callVision(Builtin builtin, ColorBin &bin, std::span<const int> values)
{
    const auto [y1, y2, u1, u2, v1, v2] = bin.limits();
    switch (builtin) {
    case Builtin::ColorCapture:
        bin = ColorBin::around(grid().cellsIn({values[0], values[1], values[2], values[3]}));
        return {};
    case Builtin::ColorSetLimits: bin = ColorBin::fromLimits(values); return {};
    case Builtin::ColorSetCentres: bin = binAroundCentres(values); return {};
    case Builtin::ColorGetLimits: return {y1, y2, u1, u2, v1, v2};
    case Builtin::ColorGetCentres:
        return {(y1 + y2) / 2, (u1 + u2) / 2, (v1 + v2) / 2, (y2 - y1) / 2, (u2 - u1) / 2, (v2 - v1) / 2};
    default: break;
    }
    // Going over the whole grid takes time, which also keeps a tight loop of these from costing the host much.
    m_memory.nextStatementAt += 5ms;
    if (builtin == Builtin::Scan) {
        const Columns gaps = grid().columns(bin, ColumnKind::FirstGap);
        const std::span all(gaps);
        return {opennessOf(all.subspan(0, 40)), opennessOf(all.subspan(20, 40)), opennessOf(all.subspan(40, 40))};
    }
    const std::vector<Blob> blobs = grid().blobs(bin, 1);
    if (blobs.empty())
        return {0, gridColumns / 2, gridRows / 2, 0};
    const auto &[box, count] = blobs.front();
    return {count, (box.x1 + box.x2) / 2, (box.y1 + box.y2) / 2, box.width()};
}

} // namespace binnacle::srv1
