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
        addEvent(Event::Severity::Info, "srv1.wandering", Text::trNoop("Wandering"));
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
        addEvent(Event::Severity::Info, "srv1.bin_changed", Text::trNoop("Bin %1 changed"), {QString::number(bin)});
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
        addEvent(Event::Severity::Info, "srv1.swarm_joined", Text::trNoop("Robot %1 joined the swarm"), {toString(id)});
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
            addEvent(Event::Severity::Fault, "battery_low", Text::trNoop("The battery is low"));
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
        addEvent(Event::Severity::Warning, "srv1.too_many_blobs", Text::trNoop("Too many blobs in bin %1: narrow it"),
                 {QString::number(report.bin)});
    setBlobs(std::move(report));
    return true;
}

} // namespace binnacle::srv1
