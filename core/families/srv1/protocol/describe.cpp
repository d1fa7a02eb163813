#include "core/families/srv1/protocol/describe.h"

#include "core/base/text.h"
#include "core/families/srv1/protocol/xmodem.h"

#include <algorithm>
#include <map>

namespace binnacle::srv1 {

namespace {

/// Describes the commands that mean the same whatever follows their letters.
QString plainMeaning(Model model, std::string_view letters)
{
    using Meanings = std::map<std::string_view, QString>;
    static const Meanings shared{{"V", Text::tr("Ask for the version")},
                                 {"I", Text::tr("Ask for a picture")},
                                 {"Q", Text::tr("Run the stored program")},
                                 {"7", Text::tr("Drift left")},
                                 {"8", Text::tr("Forward")},
                                 {"9", Text::tr("Drift right")},
                                 {"4", Text::tr("Left")},
                                 {"5", Text::tr("Stop")},
                                 {"6", Text::tr("Right")},
                                 {"1", Text::tr("Back left")},
                                 {"2", Text::tr("Back")},
                                 {"3", Text::tr("Back right")},
                                 {"0", Text::tr("Turn 20° left")},
                                 {".", Text::tr("Turn 20° right")},
                                 {"+", Text::tr("Faster keypad moves")},
                                 {"-", Text::tr("Slower keypad moves")},
                                 {"zr", Text::tr("Read the flash")},
                                 {"zw", Text::tr("Write the flash")},
                                 {"\x1B", Text::tr("Leave the interpreter's prompt")}};
    static const Meanings arm7{{"f", Text::tr("Failsafe on")},
                               {"F", Text::tr("Failsafe off")},
                               {"B", Text::tr("Read the infrared")},
                               {"dr", Text::tr("Read the pins")},
                               {"w", Text::tr("Wander")},
                               {"W", Text::tr("Stop wandering")},
                               {"m", Text::tr("Sample the floor")},
                               {"S", Text::tr("Scan the floor")},
                               {"r", Text::tr("Join the swarm")},
                               {"R", Text::tr("Take another swarm id")}};
    static const Meanings blackfin{{"F", Text::tr("Failsafe on")},
                                   {"f", Text::tr("Failsafe off")},
                                   {"l", Text::tr("Lasers on")},
                                   {"L", Text::tr("Lasers off")},
                                   {"R", Text::tr("Measure the range")},
                                   {"p", Text::tr("Read the sonars")},
                                   {"D", Text::tr("Check the battery")},
                                   {"zc", Text::tr("Clear the program buffer")},
                                   {"zd", Text::tr("Read the program buffer")},
                                   {"X", Text::tr("Start an XMODEM upload")}};
    for (const Meanings *meanings : {&shared, model == Model::Blackfin ? &blackfin : &arm7}) {
        if (const auto found = meanings->find(letters); found != meanings->end())
            return found->second;
    }
    return {};
}

QString describeMotors(std::string_view command)
{
    const Tracks tracks{std::int8_t(command[1]), std::int8_t(command[2])};
    if (!tracks.isMoving())
        return Text::tr("Stop the tracks");
    const auto milliseconds = workingTime(command) / 1ms;
    return milliseconds == 0
        ? Text::tr("Left track %1, right track %2").arg(tracks.left).arg(tracks.right)
        : Text::tr("Left track %1, right track %2, for %3 ms").arg(tracks.left).arg(tracks.right).arg(milliseconds);
}

/// Fills a sentence's places with the bin, and then with the fields that follow it in the command.
QString withVisionFields(QString sentence, Model model, std::string_view command)
{
    std::vector<int> numbers = readHexFields(command.substr(2, 1), 1).value_or(std::vector<int>());
    const std::size_t width = model == Model::Blackfin ? 3 : 2;
    for (std::size_t start = 3; start < command.size(); start += width) {
        const std::string_view field = command.substr(start, width);
        const std::vector<int> value =
            model == Model::Blackfin ? readDecimals(field) : readHexFields(field, width).value_or(std::vector<int>());
        numbers.insert(numbers.end(), value.begin(), value.end());
    }
    if (std::ssize(numbers) != sentence.count(u'%'))
        return {};
    for (const int number : numbers)
        sentence = sentence.arg(number);
    return sentence;
}

QString visionSentence(Model model, char letter)
{
    if (model == Model::Blackfin && letter != 'c' && letter != 'r' && letter != 'b')
        return {};
    switch (letter) {
    case 'c': return Text::tr("Set bin %1 to Y %2-%3, U %4-%5, V %6-%7");
    case 'r': return Text::tr("Read bin %1");
    case 'b': return Text::tr("Find the blobs of bin %1");
    case 'g': return Text::tr("Sample bin %1 from x %2-%3, y %4-%5");
    case 's': return Text::tr("Find each column's lowest cell outside bin %1");
    case 'f': return Text::tr("Find each column's lowest cell in bin %1");
    case 'n': return Text::tr("Count each column's cells in bin %1");
    default: return {};
    }
}

QString describeCommand(Model model, std::string_view command)
{
    const char letter = command.front();
    const std::span<const SizeChoice> sizes = sizesOf(model);
    if (const auto size = std::ranges::find(sizes, letter, &SizeChoice::letter); size != sizes.end())
        return Text::tr("Pictures of %1").arg(toString(size->size));
    if (letter == 'M')
        return describeMotors(command);
    if (letter == 'v')
        return command.size() < 3 ? QString() : withVisionFields(visionSentence(model, command[1]), model, command);
    if (letter == 'q' && model == Model::Blackfin)
        return Text::tr("Picture quality %1").arg(printable(toQString(command.substr(1))));
    if (letter == 'd' && command.size() == 4) {
        const QString sentence =
            command[1] == 'd' ? Text::tr("Make the pins of mask %1 outputs") : Text::tr("Set the pins of mask %1 high");
        const auto mask = readHexFields(command.substr(2), 2);
        return mask ? sentence.arg(mask->front()) : QString();
    }
    return plainMeaning(model, command.substr(0, letter == 'F' ? 1 : 2));
}

// The console describes a write some time after it, so an upload is told by its shape and not by the tracker's state.
QString describeUpload(Model model, std::string_view bytes)
{
    if (model != Model::Blackfin) {
        const bool isText = bytes.find('\0') == bytes.size() - 1 && !bytes.starts_with('@')
            && commandLength(model, bytes) != bytes.size();
        return isText || bytes == std::string_view("\0", 1)
            ? Text::tr("Text for the flash, length %1").arg(bytes.size() - 1)
            : QString();
    }
    if (bytes.size() > xmodem::blockBytes && (bytes[0] == xmodem::shortBlock || bytes[0] == xmodem::longBlock))
        return Text::tr("XMODEM block %1").arg(std::uint8_t(bytes[1]));
    if (bytes[0] == xmodem::cancel)
        return Text::tr("Cancel the upload");
    return bytes[0] == xmodem::endOfFile ? Text::tr("End of the upload") : QString();
}

} // namespace

QString describeWrite(Model model, std::string_view bytes, bool isProgramRunning)
{
    if (bytes.empty())
        return {};
    if (const std::string_view bare = Addressed::parse(bytes).command; isProgramRunning && bare != "V" && bare != "Q")
        return Text::tr("Input for the running program");
    if (QString upload = describeUpload(model, bytes); !upload.isEmpty())
        return upload;
    QStringList parts;
    while (!bytes.empty()) {
        const std::size_t length = commandLength(model, bytes);
        if (length == 0 || length > bytes.size())
            return {};
        const Addressed request = Addressed::parse(bytes.substr(0, length));
        const QString meaning = describeCommand(model, request.command);
        if (meaning.isEmpty())
            return {};
        if (request.robot == RobotId::Everyone)
            parts << Text::tr("All robots: %1").arg(meaning);
        else
            parts << (request.robot == RobotId::None ? meaning
                                                     : Text::tr("Robot %1: %2").arg(toString(request.robot), meaning));
        bytes.remove_prefix(length);
    }
    return parts.join(u"; "_s);
}

} // namespace binnacle::srv1
