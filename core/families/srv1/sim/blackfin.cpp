#include "core/families/srv1/sim/blackfin.h"

#include "core/families/srv1/protocol/xmodem.h"
#include "core/families/srv1/vision/pair_vision.h"

namespace binnacle::srv1 {

namespace {

constexpr std::string_view blackfinVersion = "Version - SRV-1 Blackfin w/PicoC v2.1 built:11:23:25 - Mar 22 2011";

std::string spacedNumbers(std::span<const int> numbers)
{
    std::string text;
    for (const int number : numbers)
        text += ' ' + std::to_string(number);
    return text;
}

std::vector<int> fixedWidthDecimals(std::string_view text, std::size_t width)
{
    std::vector<int> numbers;
    for (; !text.empty(); text.remove_prefix(width)) {
        const std::vector<int> found = readDecimals(text.substr(0, width));
        numbers.push_back(found.empty() ? 0 : found.front());
    }
    return numbers;
}

} // namespace

BlackfinFirmware::BlackfinFirmware(Surroundings &surroundings, std::size_t body)
    : Firmware(Model::Blackfin, surroundings, body)
{
}

std::string BlackfinFirmware::banner() const
{
    return "#f##" + std::string(blackfinVersion) + "\r\n##checking for autorun() in flash sect #4 ...\r\n";
}

void BlackfinFirmware::execute(std::string_view command)
{
    const char letter = command[0];
    feedFailsafe();
    m_memory.hasMotorsStarted = m_memory.hasMotorsStarted || letter == 'M';
    if (!m_memory.hasMotorsStarted && ((letter >= '0' && letter <= '9') || letter == '.')) {
        acknowledge(letter);
    } else if (letter == 'A' || letter == 'd') {
        settings.size = sizesOf(Model::Blackfin).back();
        acknowledge('d');
    } else if (!executeCommon(command) && !executeSetting(command) && !executeQuery(command)) {
        acknowledge('?');
    }
}

bool BlackfinFirmware::executeSetting(std::string_view command)
{
    const char letter = command[0];
    switch (letter) {
    case '+': settings.keypadSpeed = std::min(settings.keypadSpeed + 3, 95); break;
    case '-': settings.keypadSpeed = std::max(settings.keypadSpeed - 3, 0); break;
    case 'F': settings.failsafe = Tracks{std::int8_t(command[1]), std::int8_t(command[2])}; break;
    case 'f': settings.failsafe.reset(); break;
    case 'l':
    case 'L': m_memory.areLasersOn = letter == 'l'; break;
    case 'q': {
        const int level = std::clamp(command[1] - '0', 1, 8);
        settings.jpegQuality = 105 - 10 * level;
        replyLine("quality - " + std::to_string(level));
        return true;
    }
    default: return false;
    }
    acknowledge(letter);
    return true;
}

bool BlackfinFirmware::executeQuery(std::string_view command)
{
    const auto clearanceM = [this](double degrees) {
        return surroundings().room.clearanceM(body(), world::toRadians(degrees));
    };
    const auto echo = [&](double degrees) { return std::max(int(clearanceM(degrees) / 0.000254), 1); };
    switch (command[0]) {
    case 'V': replyLine(std::string(blackfinVersion)); break;
    case 'R': replyLine("Range(cm) = " + std::to_string(std::lround(100 * clearanceM(0)))); break;
    case 'p': replyLine("ping" + spacedNumbers(std::array{echo(0), echo(90), echo(-90), 0})); break;
    case 'D':
        replyLine(surroundings().faults.hasLowBattery ? "D - low battery voltage detected"
                                                      : "D - battery voltage okay");
        break;
    case 't': replyLine("time - millisecs:  " + std::to_string(uptime() / 1ms)); break;
    case 'v': executeVision(command); break;
    case 'z': executeBuffer(command[1]); break;
    case 'Q': reply("Leaving PicoC\r\n"); break;
    case 'X': m_memory.transfer = Transfer{.nextPromptAt = now()}; break;
    default: return false;
    }
    return true;
}

Picture BlackfinFirmware::picture()
{
    Picture seen = look(settings.size.size);
    if (!m_memory.areLasersOn)
        return seen;
    // The lasers are two parallel beams, 5 cm apart, seen by a lens 60 degrees wide.
    const double distanceM = surroundings().room.clearanceM(body(), 0) + Body::radiusM;
    const int halfGap = int(seen.size().width() * 0.87 * 0.025 / distanceM);
    for (int dot = 0; dot < 18; ++dot) {
        const int x = seen.size().width() / 2 + (dot < 9 ? -halfGap : halfGap) + dot % 3 - 1;
        seen.set(x, seen.size().height() / 2 + dot % 9 / 3, toYuv(qRgb(255, 40, 40)));
    }
    return seen;
}

std::string BlackfinFirmware::blobList(const ColorBin &bin)
{
    const auto blobs = pairBlobs(pairMask(withVisionFault(picture()), bin));
    if (!blobs || surroundings().faults.hasTooManyBlobs)
        return " -1";
    std::string text = ' ' + std::to_string(blobs->size());
    for (const auto &[box, count] : *blobs)
        text +=
            "\r\n " + std::to_string(count) + " -" + spacedNumbers(std::array{box.x1, box.x2, box.y1, box.y2}) + "  ";
    return text;
}

void BlackfinFirmware::executeVision(std::string_view command)
{
    if (command == "vz0") {
        settings.bins = {};
        replyLine("vzero");
        return;
    }
    if (command[1] == 'p') {
        const std::vector<int> point = fixedWidthDecimals(command.substr(2), 4);
        const QSize size = settings.size.size;
        const Yuv color =
            picture().at(std::clamp(point[0], 0, size.width() - 1), std::clamp(point[1], 0, size.height() - 1));
        replyLine("vp" + spacedNumbers(std::array<int, 3>{color[0], color[1], color[2]}));
        return;
    }
    const auto digit = command.size() >= 3 ? readHexFields(command.substr(2, 1), 1) : std::nullopt;
    if (!digit)
        return;
    ColorBin &bin = settings.bins[digit->front()];
    if (command[1] == 'c') {
        bin = ColorBin::fromLimits(fixedWidthDecimals(command.substr(3), 3));
        replyLine("vc" + spacedNumbers(*digit));
    } else if (command[1] == 'r') {
        replyLine("vr" + spacedNumbers(*digit) + spacedNumbers(bin.limits()));
    } else if (command[1] == 'b') {
        replyLine(std::string(command) + blobList(bin));
    }
}

void BlackfinFirmware::executeBuffer(char letter)
{
    std::string &buffer = m_memory.buffer;
    if (letter == 'c') {
        buffer.clear();
        replyLine("zclear buffer");
    } else if (letter == 'd') {
        reply("##zdump: \r\n" + QByteArray::fromStdString(buffer).replace("\n", "\r\n").toStdString());
    } else if (letter == 'w') {
        flash = buffer;
        replyLine("zwrite count: " + std::to_string(blackfinFlashBytes));
    } else if (letter == 'r') {
        buffer = flash;
        replyLine("zread count: " + std::to_string(blackfinFlashBytes));
    }
}

std::optional<Timestamp> BlackfinFirmware::nextChore() const
{
    return m_memory.transfer ? std::optional<Timestamp>(m_memory.transfer->nextPromptAt) : std::nullopt;
}

void BlackfinFirmware::doChore()
{
    constexpr int idleLimitSeconds = 10;
    Transfer &transfer = *m_memory.transfer;
    transfer.block.clear();
    transfer.nextPromptAt = now() + 1s;
    if (++transfer.idleSeconds > idleLimitSeconds)
        endTransfer("receive error: -2");
    else
        print(std::string{transfer.nextNumber == 1 ? xmodem::invitation : xmodem::refused});
}

void BlackfinFirmware::endTransfer(const std::string &outcome)
{
    m_memory.transfer.reset();
    replyLine("Xmodem " + outcome);
}

bool BlackfinFirmware::takeData(char byte)
{
    if (!m_memory.transfer)
        return false;
    std::string &block = m_memory.transfer->block;
    m_memory.transfer->nextPromptAt = now() + 1s;
    if (block.empty() && byte == xmodem::endOfFile) {
        print(std::string{xmodem::accepted});
        endTransfer("success. Count: " + std::to_string(m_memory.buffer.size()));
    } else if (block.empty() && byte == xmodem::cancel) {
        endTransfer("receive error: -1");
    } else if (!block.empty() || byte == xmodem::shortBlock || byte == xmodem::longBlock) {
        block += byte;
        if (block.size() == (block[0] == xmodem::longBlock ? 1024 : xmodem::blockBytes) + 5)
            takeBlock();
    }
    return true;
}

void BlackfinFirmware::takeBlock()
{
    Transfer &transfer = *m_memory.transfer;
    const std::string block = std::exchange(transfer.block, {});
    const std::string data = block.substr(3, block.size() - 5);
    const int noise = surroundings().faults.noisyReplies;
    const bool isDamaged = noise > 0 && ++m_blockCount % noise == 0;
    const bool isNew =
        !isDamaged && block == xmodem::block(transfer.nextNumber, data) && m_memory.buffer.size() < blackfinFlashBytes;
    const bool isRepeat = block == xmodem::block(transfer.nextNumber - 1, data);
    if (isNew) {
        m_memory.buffer.resize(transfer.nextNumber++ == 1 ? 0 : m_memory.buffer.size());
        m_memory.buffer += data;
        transfer.idleSeconds = 0;
    }
    print(std::string{isNew || isRepeat ? xmodem::accepted : xmodem::refused});
}

} // namespace binnacle::srv1
