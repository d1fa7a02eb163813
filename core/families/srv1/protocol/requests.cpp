#include "core/families/srv1/protocol/requests.h"

#include "core/base/text.h"

#include <charconv>
#include <map>

namespace binnacle::srv1 {

namespace {

using LengthTable = std::map<std::string_view, std::size_t>;

const LengthTable &lengthsOf(Model model)
{
    static const LengthTable arm7{{"M", 4},   {"dd", 4}, {"dw", 4}, {"vg", 11}, {"vr", 3},
                                  {"vc", 15}, {"vs", 3}, {"vf", 3}, {"vn", 3},  {"vb", 3}};
    static const LengthTable blackfin{{"M", 4},  {"m", 4},   {"F", 3},  {"S", 3},  {"s", 3},   {"q", 2},
                                      {"g6", 3}, {"vc", 21}, {"vr", 3}, {"vb", 3}, {"vp", 10}, {"vf", 19},
                                      {"vs", 3}, {"vt", 6},  {"va", 3}, {"vz", 3}};
    return model == Model::Blackfin ? blackfin : arm7;
}

bool isAmong(char letter, std::string_view letters)
{
    return letters.find(letter) != std::string_view::npos;
}

bool hasSecondLetter(Model model, char letter)
{
    return isAmong(letter, model == Model::Blackfin ? "vzg$" : "vzd");
}

std::string paddedDigits(int value, int base, int width, char padding)
{
    return QByteArray::number(value, base).toUpper().rightJustified(width, padding).toStdString();
}

} // namespace

std::span<const SizeChoice> sizesOf(Model model)
{
    static constexpr std::array<SizeChoice, 4> arm7{
        {{{80, 64}, 'a', '1'}, {{160, 128}, 'b', '3'}, {{320, 240}, 'c', '5'}, {{640, 480}, 'A', '7'}}};
    static constexpr std::array<SizeChoice, 4> blackfin{
        {{{160, 120}, 'a', '3'}, {{320, 240}, 'b', '5'}, {{640, 480}, 'c', '7'}, {{1280, 1024}, 'A', '9'}}};
    return model == Model::Blackfin ? blackfin : arm7;
}

QString toString(QSize size)
{
    return u"%1x%2"_s.arg(size.width()).arg(size.height());
}

QString toString(RobotId id)
{
    return toQString(hexField(int(id), 2));
}

std::size_t commandLength(Model model, std::string_view bytes)
{
    const std::size_t address = model != Model::Blackfin && bytes.starts_with('@') ? 3 : 0;
    if (bytes.size() <= address)
        return 0;
    bytes.remove_prefix(address);
    const std::size_t letters = hasSecondLetter(model, bytes[0]) ? 2 : 1;
    if (bytes.size() < letters)
        return 0;
    const LengthTable &lengths = lengthsOf(model);
    const auto known = lengths.find(bytes.substr(0, letters));
    return address + (known == lengths.end() ? letters : known->second);
}

std::string replyPrefix(Model model, std::string_view command)
{
    static const std::map<char, std::string> arm7{{'V', "##Version"}, {'I', "##IMJ"}, {'B', "##BounceIR"},
                                                  {'S', "##Scan"},    {'r', "##r"},   {'R', "##r"}};
    static const std::map<char, std::string> blackfin{{'V', "##Version"}, {'I', "##IMJ"},  {'q', "##quality"},
                                                      {'R', "##Range"},   {'p', "##ping"}, {'D', "##D"},
                                                      {'t', "##time"}};
    const char letter = command.front();
    const bool isBlackfin = model == Model::Blackfin;
    if (const auto &named = isBlackfin ? blackfin : arm7; named.contains(letter))
        return named.at(letter);
    if (command == "gx")
        return "#g";
    if (hasSecondLetter(model, letter))
        return "##" + std::string(command.substr(0, letter == 'v' && !isBlackfin ? 3 : 2));
    if (isAmong(letter, "M0123456789.+-abcAfF") || isAmong(letter, isBlackfin ? "dyYoOlLSsm" : "wWm"))
        return {'#', letter};
    return {};
}

Duration workingTime(std::string_view command)
{
    if (command.size() == 4 && command[0] == 'M')
        return std::uint8_t(command[3]) * 10ms;
    if (command == "0" || command == ".")
        return 200ms;
    return command == "zw" || command == "R" ? 2s : 0s;
}

std::optional<Tracks> keypadTracks(char key, int baseSpeed)
{
    const int s = baseSpeed;
    const std::array<Tracks, 9> byDigit{{{30 - s, -s - 30},
                                         {-s, -s},
                                         {-s - 30, 30 - s},
                                         {s - 30, s + 30},
                                         {0, 0},
                                         {s + 30, s - 30},
                                         {s - 15, s + 15},
                                         {s, s},
                                         {s + 15, s - 15}}};
    return key >= '1' && key <= '9' ? std::optional(byDigit[key - '1']) : std::nullopt;
}

Addressed Addressed::parse(std::string_view bytes)
{
    if (bytes.size() < 4 || bytes[0] != '@')
        return {RobotId::None, bytes};
    const auto number = readHexFields(bytes.substr(1, 2), 2);
    return number && number->front() != 0 ? Addressed{RobotId(number->front()), bytes.substr(3)}
                                          : Addressed{RobotId::None, bytes};
}

std::string hexField(int value, int width, char padding)
{
    return paddedDigits(value, 16, width, padding);
}

std::string decimalField(int value, int width, char padding)
{
    return paddedDigits(value, 10, width, padding);
}

std::optional<std::vector<int>> readHexFields(std::string_view text, std::size_t width)
{
    if (text.size() % width != 0)
        return std::nullopt;
    std::vector<int> fields(text.size() / width);
    for (std::size_t i = 0; i < text.size(); ++i) {
        int digit = 0;
        if (text[i] != ' ' && std::from_chars(&text[i], &text[i] + 1, digit, 16).ec != std::errc())
            return std::nullopt;
        fields[i / width] = fields[i / width] * 16 + digit;
    }
    return fields;
}

std::vector<int> readDecimals(std::string_view text)
{
    std::vector<int> numbers;
    const char *end = text.data() + text.size();
    for (const char *next = text.data(); next < end;) {
        int value = 0;
        const auto [after, error] = std::from_chars(next, end, value);
        if (error == std::errc())
            numbers.push_back(value);
        next = std::max(after, next + 1);
    }
    return numbers;
}

std::string request::motors(Tracks tracks, Duration duration)
{
    return {'M', char(tracks.left), char(tracks.right), char(duration / 10ms)};
}

std::string request::failsafe(Model model, bool isOn)
{
    if (model == Model::Blackfin)
        return isOn ? std::string{'F', 0, 0} : "f";
    return isOn ? "f" : "F";
}

std::string request::vision(char letter, int bin)
{
    return std::string{'v', letter} + hexField(bin, 1);
}

std::string request::sampleBin(int bin, Box box)
{
    box = box.sorted().clampedToGrid();
    return vision('g', bin) + hexField(box.x1, 2) + hexField(box.x2, 2) + hexField(box.y1, 2) + hexField(box.y2, 2);
}

std::string request::setBin(Model model, int bin, const ColorBin &limits)
{
    std::string command = vision('c', bin);
    for (const int limit : limits.limits())
        command += model == Model::Blackfin ? decimalField(limit, 3) : hexField(limit, 2);
    return command;
}

std::string request::columns(ColumnKind kind, int bin)
{
    return kind == ColumnKind::FloorScan ? "S" : vision("sfn"[int(kind)], bin);
}

std::string request::addressedTo(RobotId robot, std::string command)
{
    if (robot == RobotId::None)
        return command;
    if (command.starts_with('M'))
        std::ranges::replace(command, '@', '?');
    return '@' + hexField(int(robot), 2) + command;
}

} // namespace binnacle::srv1
