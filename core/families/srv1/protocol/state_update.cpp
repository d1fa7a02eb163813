#include "core/families/srv1/protocol/state_update.h"

#include "core/base/text.h"

namespace binnacle::srv1 {

void StateUpdate::addRecord(std::string_view topic, std::vector<Field> fields, std::string instance)
{
    Record &record = records.emplace_back(Record{m_time, topic, std::move(fields), {}, std::move(instance)});
    if (m_state.addressed != RobotId::None)
        record.origin.tags[0] = {"robot", int(m_state.addressed)};
}

void StateUpdate::setTracks(Tracks tracks)
{
    if (std::exchange(m_state.robot.tracks, tracks) != tracks)
        addRecord("motors", {{"left", tracks.left}, {"right", tracks.right}});
}

void StateUpdate::applyRequest(Addressed request)
{
    const std::string_view command = request.command;
    const bool isBlackfin = m_state.model == Model::Blackfin;
    const int arm7Speed = m_state.robot.isFastRange ? 70 : 50;
    std::optional<Tracks> tracks = keypadTracks(command[0], isBlackfin ? 40 : arm7Speed);
    if (command[0] == 'M')
        tracks = Tracks{std::int8_t(command[1]), std::int8_t(command[2])};
    else if (command == "0" || command == ".")
        tracks = command == "0" ? Tracks{-50, 50} : Tracks{50, -50};
    const bool startsWander = command == "w" && !isBlackfin;

    if (request.robot == RobotId::Everyone) {
        if (startsWander || (tracks && workingTime(command) == 0s))
            m_state.isSwarmMoving = startsWander || tracks->isMoving();
        if (command == "W")
            m_state.robot.isWandering = false;
    } else if (request.robot != m_state.addressed) {
        return;
    }
    if (tracks)
        setTracks(request.robot == RobotId::Everyone && workingTime(command) > 0s ? Tracks() : *tracks);
    if (startsWander) {
        m_state.robot.isWandering = true;
        m_state.robot.pictureSize = visionSize;
        addEvent(Event::Severity::Info, Text::tr("Wandering"));
    }
}

bool StateUpdate::applyReply(std::string_view reply, std::string_view command)
{
    if (reply.size() < 2)
        return false;
    if (reply[1] != '#') {
        // A lone `#` and a letter is too easily made by noise to be believed unasked.
        if (!command.empty())
            applyShortReply(command[0]);
        return true;
    }
    reply.remove_prefix(2);
    return m_state.model == Model::Blackfin ? applyBlackfinReply(reply, command) : applyArm7Reply(reply, command);
}

void StateUpdate::applyShortReply(char letter)
{
    RobotState &robot = m_state.robot;
    const bool isBlackfin = m_state.model == Model::Blackfin;
    for (const SizeChoice &choice : sizesOf(m_state.model)) {
        if (choice.letter == letter)
            robot.pictureSize = choice.size;
    }
    if (letter == 'f' || letter == 'F')
        robot.isFailsafeOn = (letter == 'F') == isBlackfin;
    else if (letter == '+' || letter == '-')
        robot.isFastRange = letter == '+';
    else if (letter == 'l' || letter == 'L')
        robot.areLasersOn = letter == 'l';
    else if (letter == 'W')
        robot.isWandering = false;
    else if (letter == 'm' && !isBlackfin)
        robot.pictureSize = visionSize;
}

void StateUpdate::applyPicture(Frame frame)
{
    addRecord("frame", {{"width", frame.size.width()}, {"height", frame.size.height()}, {"bytes", frame.jpeg->size()}});
    records.back().jpeg = frame.jpeg;
    m_state.frameRate.add(m_time);
    m_state.frame = std::move(frame);
}

void StateUpdate::applyNote(std::string_view name, std::string_view text)
{
    DriverState &driver = m_state.driver;
    const std::vector<int> numbers = readDecimals(text);
    const bool namesBin = !numbers.empty() && numbers[0] >= 0 && numbers[0] < binCount;
    const std::optional<int> bin = namesBin ? std::optional(numbers[0]) : std::nullopt;
    if (name == "watch") {
        driver.watchedBin = bin;
    } else if (name == "columns") {
        const qsizetype kind = columnKindNames().indexOf(toQString(text));
        driver.watchedColumns = kind < 0 ? std::nullopt : std::optional(ColumnKind(kind));
    } else if (name == "follow") {
        driver.followedBin = bin;
    } else if (name == "size" && numbers.size() == 2) {
        driver.wantedSize = QSize(numbers[0], numbers[1]);
    } else if (name == "video") {
        driver.isVideoOn = text == "on";
    } else if (name == "probe") {
        m_state.program.isProbed = text == "on";
    } else if (const auto plan = name == "room" ? RoomPlan::fromNote(text) : std::nullopt) {
        m_state.room = Shared(*plan);
    } else if (name == "halt") {
        m_state.program.wasAskedToStop = m_state.program.isRunning;
    } else if (name == "check" && bin && numbers.size() == 3) {
        m_state.robot.check = BinCheck{*bin, text.ends_with("agrees"), numbers[1], numbers[2]};
    }
}

void StateUpdate::setBin(int bin, const ColorBin &limits)
{
    RobotState &robot = m_state.robot;
    const ColorBin before = robot.bins[bin].value_or(ColorBin());
    robot.bins[bin] = limits;
    if (before == ColorBin() && limits == before)
        return;
    const auto [yMin, yMax, uMin, uMax, vMin, vMax] = limits.limits();
    addRecord("bin",
              {{"bin", bin},
               {"y_min", yMin},
               {"y_max", yMax},
               {"u_min", uMin},
               {"u_max", uMax},
               {"v_min", vMin},
               {"v_max", vMax}},
              std::to_string(bin));
    if (before != limits)
        addEvent(Event::Severity::Info, Text::tr("Bin %1 changed").arg(bin));
}

void StateUpdate::setBlobs(BlobReport report)
{
    std::erase_if(report.blobs, [](const Blob &blob) { return blob.count <= 0; });
    std::ranges::stable_sort(report.blobs, std::greater(), &Blob::count);
    std::array<std::vector<Number>, 5> lists;
    for (const Blob &blob : report.blobs) {
        const std::array values{blob.box.x1, blob.box.x2, blob.box.y1, blob.box.y2, blob.count};
        for (std::size_t i = 0; i < lists.size(); ++i)
            lists[i].emplace_back(std::int64_t(values[i]));
    }
    addRecord("blobs",
              {{"bin", report.bin},
               {"count", int(report.blobs.size())},
               {"too_many", report.isTooMany},
               {"x1", lists[0]},
               {"x2", lists[1]},
               {"y1", lists[2]},
               {"y2", lists[3]},
               {"cells", lists[4]}},
              std::to_string(report.bin));
    m_state.robot.blobs = std::move(report);
}

void StateUpdate::setFlash(std::string_view text)
{
    text = text.substr(0, text.find_first_of(std::string_view("\0\xFF\x1A", 3)));
    m_state.robot.flash = Shared(std::string(text));
    addRecord("flash", {{"bytes", text.size()}, {"text", decodeRobotText(text)}});
}

} // namespace binnacle::srv1
