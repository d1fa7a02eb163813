#include "core/families/srv1/sim/arm7.h"

#include "core/families/srv1/program/source.h"

#include <numeric>

namespace binnacle::srv1 {

namespace {

constexpr Duration scanPeriod = 200ms;

/// This is the keypad key for each pattern of open sectors, as published in Cyberbotics' Webots (Apache-2.0).
constexpr std::string_view wanderKeys = "....666688998766444.8666444888890.0.6666444888994444442644444489"
                                        "000.066678888866444442667777888800020666444477664444447877778888";

constexpr Duration statementTime = 200us;

int opennessOf(std::span<const std::uint8_t> columns)
{
    return std::ranges::count(columns, 0) >= 15 ? 0 : std::accumulate(columns.begin(), columns.end(), 0) / 40;
}

ColorBin binAroundCentres(std::span<const int> values)
{
    std::vector<int> limits;
    for (int channel = 0; channel < colorChannelCount; ++channel) {
        const std::int64_t reach = values[colorChannelCount + channel];
        for (const std::int64_t limit : {values[channel] - reach, values[channel] + reach})
            limits.push_back(int(std::clamp<std::int64_t>(limit, 0, 255)));
    }
    return ColorBin::fromLimits(limits);
}

} // namespace

Arm7Firmware::Arm7Firmware(Surroundings &surroundings, std::size_t body, std::optional<Language> language)
    : Firmware(Model::Arm7, surroundings, body)
    , m_language(language)
{
}

void Arm7Firmware::reset()
{
    m_memory = {};
}

std::string Arm7Firmware::banner() const
{
    return "##Version - May 30 2007 - 12:00:00\n";
}

std::string Arm7Firmware::hex(int value, int width, char usualPadding) const
{
    const char forced = surroundings().faults.padding;
    return hexField(value, width, forced != 0 ? forced : usualPadding);
}

void Arm7Firmware::execute(std::string_view command)
{
    const Addressed request = Addressed::parse(command);
    const bool isInSwarm = m_memory.id != RobotId::None;
    if (request.robot != m_memory.id && (!isInSwarm || request.robot != RobotId::Everyone)) {
        if (request.command == "zw") {
            m_memory.upload.emplace();
            m_memory.isSkippingUpload = true;
        }
        return;
    }
    feedFailsafe();
    if (!executeCommon(request.command))
        executeOwn(request.command);
}

void Arm7Firmware::executeOwn(std::string_view command)
{
    const char letter = command[0];
    if (surroundings().faults.hasOldFirmware && (letter == 'B' || letter == 'd' || letter == 'v'))
        return;
    switch (letter) {
    case 'V': reply(banner()); return;
    case 'Q': startProgram(); return;
    case 'v': executeVision(command); return;
    case 'd': executePins(command); return;
    case 'z': executeFlash(command[1]); return;
    case 'S': reply("##Scan - " + columnsText(0, ColumnKind::FloorScan)); return;
    case 'B': {
        std::string text = "##BounceIR - ";
        for (const int count : surroundings().room.infrared(body()))
            text += surroundings().faults.padding == '0' ? "      " + hexField(count, 2) : hexField(count, 8, ' ');
        reply(text + '\n');
        return;
    }
    case 'r':
    case 'R':
        m_memory.id = RobotId(1 + surroundings().dice.below(0xFE));
        reply("##r" + hex(int(m_memory.id), 2, '0') + '\n');
        return;
    case '+': settings.keypadSpeed = 70; break;
    case '-': settings.keypadSpeed = 50; break;
    case 'f': settings.failsafe = Tracks(); break;
    case 'F': settings.failsafe.reset(); break;
    case 'w':
    case 'm':
        sampleFloor();
        if (std::exchange(m_memory.isWandering, letter == 'w') && letter == 'm')
            setTracks({});
        break;
    case 'W':
        onFailsafe();
        setTracks({});
        break;
    default: return;
    }
    acknowledge(letter);
}

void Arm7Firmware::onFailsafe()
{
    m_memory.isWandering = false;
    m_memory.nextScanAt.reset();
}

void Arm7Firmware::onPicture(const Picture &picture)
{
    if (picture.size() == visionSize)
        m_memory.grid = Grid::of(withVisionFault(picture));
}

const Grid &Arm7Firmware::grid()
{
    if (!m_memory.grid)
        onPicture(look(visionSize));
    return *m_memory.grid;
}

std::string Arm7Firmware::columnsText(int bin, ColumnKind kind)
{
    std::string text;
    for (const int value : grid().columns(settings.bins[bin], kind))
        text += hex(value, 2, ' ');
    return text + '\n';
}

void Arm7Firmware::executeVision(std::string_view command)
{
    const auto binDigit = command.size() >= 3 ? readHexFields(command.substr(2, 1), 1) : std::nullopt;
    const auto fields = binDigit ? readHexFields(command.substr(3), 2) : std::nullopt;
    if (!fields)
        return;
    const char letter = command[1];
    ColorBin &bin = settings.bins[binDigit->front()];
    std::string text = "##" + request::vision(letter, binDigit->front());
    if (const std::size_t kind = std::string_view("sfn").find(letter); kind != std::string_view::npos) {
        reply(text + columnsText(binDigit->front(), ColumnKind(kind)));
        return;
    }
    if (letter == 'g')
        bin = ColorBin::around(grid().cellsIn({(*fields)[0], (*fields)[1], (*fields)[2], (*fields)[3]}));
    if (letter == 'c') {
        bin = ColorBin::fromLimits(*fields);
    } else if (letter == 'b') {
        for (const auto &[box, count] : grid().blobs(bin))
            text += hex(box.x1, 2, '0') + hex(box.x2, 2, '0') + hex(box.y1, 2, '0') + hex(box.y2, 2, '0')
                + hex(count, 4, '0');
    } else {
        for (const int limit : bin.limits())
            text += hex(limit, 2, '0');
    }
    reply(text + '\n');
}

int Arm7Firmware::pinLevels() const
{
    return ((m_memory.pinsWritten & m_memory.pinOutputs) | (pinInputs & ~m_memory.pinOutputs)) & 0x1F;
}

void Arm7Firmware::executePins(std::string_view command)
{
    if (command == "dr") {
        reply("##dr" + hex(pinLevels(), 2, '0') + '\n');
    } else if (const auto bits = command.size() == 4 ? readHexFields(command.substr(2), 2) : std::nullopt) {
        (command[1] == 'd' ? m_memory.pinOutputs : m_memory.pinsWritten) = bits->front();
        reply("##" + std::string(command.substr(0, 2)) + '\n');
    }
}

void Arm7Firmware::executeFlash(char letter)
{
    if (letter == 'r') {
        reply("##zr" + flash + '\n');
    } else if (letter == 'w') {
        // Erasing the sector takes this long, which is why a host must pause before the text.
        stayBusyFor(400ms);
        flash.clear();
        m_memory.upload.emplace();
        m_memory.isSkippingUpload = false;
    }
}

bool Arm7Firmware::takeData(char byte)
{
    constexpr std::size_t programQueueBytes = 16;
    // A program that quits on "x" by itself is given a moment to do so.
    if (m_memory.program && byte == 'x' && surroundings().hasBreakKey && !m_memory.breakAt)
        m_memory.breakAt = now() + 200ms;
    if (m_memory.program && m_memory.programInput.size() < programQueueBytes)
        m_memory.programInput += byte;
    if (!m_memory.upload)
        return m_memory.program.has_value();
    if (byte != 0)
        *m_memory.upload += byte;
    if (byte != 0 && m_memory.upload->size() < arm7FlashBytes)
        return true;
    const std::string text = *std::exchange(m_memory.upload, std::nullopt);
    if (m_memory.isSkippingUpload)
        return true;
    flash = text;
    if (surroundings().faults.hasBadFlash && !flash.empty())
        flash[flash.size() / 2] ^= 1;
    reply("##zw\n");
    return true;
}

void Arm7Firmware::sampleFloor()
{
    settings.size = sizesOf(Model::Arm7)[1];
    onPicture(look(visionSize));
    settings.bins[0] = ColorBin::around(grid().cellsIn({20, 59, 0, 5}));
    m_memory.nextScanAt = now() + scanPeriod;
}

std::optional<Timestamp> Arm7Firmware::nextChore() const
{
    if (m_memory.program)
        return earliest({m_memory.nextStatementAt, m_memory.breakAt});
    return m_memory.upload ? lastInputTime() + 5s : m_memory.nextScanAt;
}

void Arm7Firmware::doChore()
{
    if (m_memory.program) {
        continueProgram();
        return;
    }
    if (m_memory.upload) {
        m_memory.upload.reset();
        return;
    }
    m_memory.nextScanAt = now() + scanPeriod;
    onPicture(look(visionSize));
    if (m_memory.isWandering)
        wanderOneFrame();
}

void Arm7Firmware::wanderOneFrame()
{
    const Columns floor = grid().columns(settings.bins[0], ColumnKind::FloorScan);
    std::size_t openSectors = 0;
    for (std::size_t sector = 0; sector < 7; ++sector)
        openSectors = openSectors << 1 | (std::ranges::count(std::span(floor).subspan(10 * sector, 20), 0) < 8 ? 1 : 0);
    pressKey(wanderKeys[openSectors], {});
    m_memory.nextScanAt = now() + workingTime(wanderKeys.substr(openSectors, 1)) + scanPeriod;
}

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
    if (isDue(m_memory.breakAt, now())) {
        setTracks({});
    } else {
        m_memory.nextStatementAt = now();
        const int statements = m_memory.program->run(*this, statementsAtOnce);
        m_memory.nextStatementAt += statements * statementTime;
        if (!m_memory.program->hasEnded())
            return;
    }
    m_memory.breakAt.reset();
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
