#include "core/families/srv1/sim/firmware.h"

namespace binnacle::srv1 {

namespace {

bool isTurnOf(int count, int oneIn)
{
    return oneIn > 0 && count % oneIn == 0;
}

Bytes withMisleadingComment(const Bytes &jpeg)
{
    constexpr std::string_view comment = "\n##Version - Jan 01 2000\n#M##vb1000A000A0064\n##IMJ3\n";
    Bytes marked{0xFF, 0xD8, 0xFF, 0xFE};
    appendBigEndian(marked, std::uint16_t(comment.size() + 2));
    append(marked, asBytes(comment));
    append(marked, ByteView(jpeg).subspan(2));
    return marked;
}

} // namespace

Timestamp Surroundings::transmit(Timestamp time, std::string_view bytes)
{
    if (!faults.isSilent)
        toHost.write(time, asBytes(bytes));
    lineFreeAt = std::max(lineFreeAt, time) + wireTime(bytes.size(), toHost.baud());
    return lineFreeAt;
}

Firmware::Firmware(Model model, Surroundings &surroundings, std::size_t body)
    : m_model(model)
    , m_surroundings(surroundings)
    , m_body(body)
{
}

void Firmware::powerUp(Timestamp now, bool isInstant)
{
    const bool isBlackfin = m_model == Model::Blackfin;
    m_now = m_poweredAt = m_busyUntil = m_deafUntil = now;
    m_whenFree = {};
    m_queuedInput.clear();
    m_command.clear();
    settings = {sizesOf(m_model)[1], isBlackfin ? 40 : 50, isBlackfin ? 65 : 84};
    setTracks({});
    reset();
    if (isInstant)
        return;
    print(banner());
    m_deafUntil = now + (isBlackfin ? 2s : 5s);
}

void Firmware::receive(Timestamp now, char byte)
{
    constexpr std::size_t uartQueueBytes = 16;
    advance(now);
    if (now < m_deafUntil)
        return;
    if (now >= m_busyUntil && m_queuedInput.empty())
        process(byte);
    else if (m_model == Model::Arm7 && !m_surroundings.faults.dropsInputWhenBusy
             && m_queuedInput.size() < uartQueueBytes)
        m_queuedInput += byte;
}

void Firmware::process(char byte)
{
    if (m_now - m_lastInputAt > 1s)
        m_command.clear();
    m_lastInputAt = m_now;
    if (takeData(byte))
        return;
    m_command += byte;
    if (commandLength(m_model, m_command) == m_command.size())
        execute(std::exchange(m_command, {}));
}

std::optional<Timestamp> Firmware::failsafeDeadline() const
{
    if (!settings.failsafe || settings.isFailsafeHeldOff || m_lastCommandAt == Timestamp())
        return std::nullopt;
    return m_lastCommandAt + (m_model == Model::Blackfin ? 2s : 1s);
}

std::optional<Timestamp> Firmware::nextDeadline() const
{
    if (m_whenFree || !m_queuedInput.empty())
        return m_busyUntil;
    const std::optional<Timestamp> due = earliest({failsafeDeadline(), nextChore()});
    return due ? std::max(*due, m_busyUntil) : due;
}

void Firmware::advance(Timestamp now)
{
    for (std::optional<Timestamp> due = nextDeadline(); isDue(due, now); due = nextDeadline()) {
        m_now = std::max(m_now, *due);
        if (m_whenFree) {
            std::exchange(m_whenFree, {})();
        } else if (!m_queuedInput.empty()) {
            const char byte = m_queuedInput.front();
            m_queuedInput.erase(0, 1);
            process(byte);
        } else if (isDue(failsafeDeadline(), m_now)) {
            m_lastCommandAt = {};
            setTracks(*settings.failsafe);
            onFailsafe();
        } else {
            doChore();
        }
    }
    m_now = std::max(m_now, now);
}

void Firmware::print(std::string_view text)
{
    m_busyUntil = std::max(m_busyUntil, m_surroundings.transmit(m_now, text));
}

void Firmware::reply(std::string_view text)
{
    ++m_replyCount;
    if (isTurnOf(m_replyCount, m_surroundings.faults.noisyReplies)) {
        for (int i = 0; i < 5; ++i)
            print(std::string(1, char(0x80 + m_surroundings.dice.below(0x80))));
    }
    if (!isTurnOf(m_replyCount, m_surroundings.faults.lostReplies))
        print(text);
}

void Firmware::setTracks(Tracks tracks)
{
    const int limit = m_model == Model::Blackfin ? 100 : 127;
    m_surroundings.room.bodies[m_body].tracks = {std::clamp(tracks.left, -limit, limit),
                                                 std::clamp(tracks.right, -limit, limit)};
}

void Firmware::runFor(Tracks tracks, Duration span, const std::string &replyAfterwards)
{
    setTracks(tracks);
    stayBusyFor(span);
    m_whenFree = [this, span, replyAfterwards] {
        if (span > 0s)
            setTracks({});
        if (replyAfterwards.empty())
            return;
        feedFailsafe();
        reply(replyAfterwards);
    };
}

void Firmware::pressKey(char key, const std::string &replyAfterwards)
{
    const int spin = (m_model == Model::Blackfin ? 70 : 50) * (key == '.' ? 1 : -1);
    runFor(keypadTracks(key, settings.keypadSpeed).value_or(Tracks{spin, -spin}), workingTime({&key, 1}),
           replyAfterwards);
}

bool Firmware::executeCommon(std::string_view command)
{
    const char letter = command[0];
    const std::span<const SizeChoice> sizes = sizesOf(m_model);
    if (letter == 'M') {
        runFor({std::int8_t(command[1]), std::int8_t(command[2])}, workingTime(command), "#M");
    } else if ((letter >= '0' && letter <= '9') || letter == '.') {
        pressKey(letter, {'#', letter});
    } else if (letter == 'I') {
        constexpr Duration framePeriod = 80ms;
        if (isTurnOf(++m_pictureCount, m_surroundings.faults.ignoredPictures))
            return true;
        m_busyUntil = std::max(m_now + 5ms, m_nextExposureAt);
        m_nextExposureAt = m_busyUntil + framePeriod;
        m_whenFree = [this] { sendPicture(); };
    } else if (const auto size = std::ranges::find(sizes, letter, &SizeChoice::letter); size != sizes.end()) {
        settings.size = *size;
        acknowledge(letter);
    } else {
        return false;
    }
    return true;
}

const Picture &Firmware::look(QSize size)
{
    const std::uint64_t revision = m_surroundings.scene ? 0 : m_surroundings.room.revision();
    if (std::exchange(m_seenRevision, revision) != revision || m_seen.size() != size)
        m_seen =
            m_surroundings.scene ? m_surroundings.scene->scaled(size) : renderRoom(m_surroundings.room, m_body, size);
    return m_seen;
}

Picture Firmware::withVisionFault(Picture picture) const
{
    const int offset = m_surroundings.faults.yuvOffset;
    for (int y = 0; y < picture.size().height() && offset != 0; ++y) {
        for (int x = 0; x < picture.size().width(); ++x) {
            const Yuv color = picture.at(x, y);
            picture.set(x, y,
                        {color[0], std::uint8_t(std::min(color[1] + offset, 255)),
                         std::uint8_t(std::max(color[2] - offset, 0))});
        }
    }
    return picture;
}

void Firmware::sendPicture()
{
    const Faults &faults = m_surroundings.faults;
    const Picture taken = picture();
    onPicture(taken);
    Bytes jpeg = taken.toJpeg(settings.jpegQuality);
    constexpr std::size_t paddingBytes = 16;
    if (faults.padsBeforeJpegEnd)
        jpeg.insert(jpeg.end() - 2, paddingBytes, 0);
    if (faults.padsAfterJpegEnd)
        jpeg.insert(jpeg.end(), paddingBytes, 0xA5);
    if (faults.hasStrayHeaderByte)
        jpeg.insert(jpeg.begin() + 4 + readBigEndian<std::uint16_t>(jpeg, 4), 0);
    if (faults.hasRepliesInJpeg)
        jpeg = withMisleadingComment(jpeg);
    Bytes message = toBytes(asBytes(std::string("##IMJ") + settings.size.code));
    appendLittleEndian(message, std::uint32_t(jpeg.size()));
    append(message, jpeg);
    const bool restarts = m_pictureCount == faults.restartAtPicture;
    if (restarts || isTurnOf(m_pictureCount, faults.cutPictures))
        message.resize(message.size() / 2);
    reply(asText(message));
    if (restarts)
        m_whenFree = [this] { powerUp(m_now, false); };
}

} // namespace binnacle::srv1
