#include "widgets/families/srv1/program/word_help.h"

#include "core/base/text.h"

namespace binnacle::srv1 {
namespace {

struct WordHelp {
    /// The words are separated by spaces.
    const char *words;
    /// A language that lacks the words has no usage.
    const char *basicUsage;
    const char *cUsage;
    const char *meaning;
};

constexpr auto wordHelps = std::to_array<WordHelp>({
    {"motors", "MOTORS left, right", "motors(left, right)",
     Text::trNoop("Set the speeds of the tracks, from -100 to 100")},
    {"delay", "DELAY ms", "delay(ms)", Text::trNoop("Wait so many milliseconds")},
    {"time", "TIME → T", "time()", Text::trNoop("The milliseconds since the robot was switched on")},
    {"input", "INPUT → X", "input()", Text::trNoop("The code of a key that was sent, or 0. Stop sends 120")},
    {"ir", "IR side → X", "ir(side)", Text::trNoop("Higher when something is near: 1 front, 2 left, 3 back, 4 right")},
    {"imgcap", "IMGCAP", "imgcap()", Text::trNoop("Take a picture for the colour commands")},
    {"colorcap", "COLORCAP bin x1 x2 y1 y2", "colorcap(bin, x1, x2, y1, y2)",
     Text::trNoop("Fill a bin with the colours of this box of the picture")},
    {"colorset", "COLORSET bin y u v ry ru rv", "_ymin … _vmax → colorset(bin)",
     Text::trNoop("Set the colour of a bin")},
    {"colorget", "COLORGET bin → Y U V R S T", "colorget(bin) → _ymin … _vmax",
     Text::trNoop("Read the colour of a bin")},
    {"scan", "SCAN bin → X Y Z", "scan(bin) → _x _y _z",
     Text::trNoop("How far the bin's colour reaches on the left, in the middle and on the right")},
    {"blob", "BLOB bin → X Y Z", "blob(bin) → _x _y _z",
     Text::trNoop("The middle and the width of the largest blob. The width is 0 if there is none")},
    {"bitdir", "BITDIR mask", "bitdir(mask)", Text::trNoop("Make these pins outputs")},
    {"bitset", "BITSET mask", "bitset(mask)", Text::trNoop("Set these output pins high, and the others low")},
    {"bitget", "BITGET → X", "bitget()", Text::trNoop("Read the pins")},
    {"print", "PRINT \"text\", A", "print(\"text\" a)", Text::trNoop("Send words and numbers to the output below")},
    {"if then else", "IF A > B THEN …", "if (a > b) { … } else { … }",
     Text::trNoop("Do something only if this is true")},
    {"for to next", "FOR I = 1 TO 4 … NEXT", "for (i = 0; i < 4; i = i + 1) { … }",
     Text::trNoop("Repeat, and count the rounds")},
    {"while do", nullptr, "while (a > b) { … }", Text::trNoop("Repeat as long as this is true")},
    {"goto", "GOTO 10", nullptr, Text::trNoop("Go on at the line that begins with this number")},
    {"gosub return", "GOSUB 10 … RETURN", nullptr, Text::trNoop("Go to that line, and come back at RETURN")},
    {"return", nullptr, "return a;", Text::trNoop("Leave the function, with this value")},
    {"int char void", nullptr, "int a, b;", Text::trNoop("Declare variables. They start at 0")},
    {"end", "END", nullptr, Text::trNoop("End the program")},
    {"comment", "COMMENT …", nullptr, Text::trNoop("The robot skips this line")},
});

} // namespace

QString helpForWord(const QString &word, Language language)
{
    for (const WordHelp &help : wordHelps) {
        const char *usage = language == Language::Basic ? help.basicUsage : help.cUsage;
        if (usage && toQString(help.words).split(u' ').contains(word, Qt::CaseInsensitive))
            return toQString(usage) + u"   "_s + Text::tr(help.meaning);
    }
    return {};
}

} // namespace binnacle::srv1
