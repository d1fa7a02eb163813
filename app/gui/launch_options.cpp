#include "app/gui/launch_options.h"

#include "app/gui/language.h"
#include "core/base/text.h"

#include <QCommandLineParser>

namespace binnacle {

namespace {

constexpr auto usage = R"(Usage: binnacle [ADDRESS | FILE]... [OPTION]...
Connects to each ADDRESS, such as roomba+serial:/dev/ttyUSB0, and opens each FILE for replay.
A folder in place of a FILE gives a table of the flight logs in it.
A camera's http:// address, a picture or a folder of pictures opens in the colour picker.

  --demo              connect the four built-in simulators
  --workspace NAME    overview, srv1, roomba, mavlink, helm, flight-log, review, compare or camera
  --theme NAME        dark or light
  --language CODE     the window's language, in place of the system's
  --size WxH          the window's size in pixels
  --at SECONDS        open the log paused at this time
  --dialect XML       MAVLink definitions to add to the built-in ones; may be repeated
  --screenshot PNG    save a picture of the window, and quit
  --after SECONDS     how long to run before the screenshot (2)
  --verbose           say on standard error what links, drivers and logs are doing
  --version, --help
)";

Result<QSize> parseWindowSize(const QString &text)
{
    const QStringList sides = text.toLower().split(u'x');
    if (sides.size() != 2)
        return misuse(Text::tr("--size must be like 1366x768, not \"%1\"").arg(text));
    return parseInteger(sides[0], Text::tr("The width"), 320, 8192).and_then([&sides](int width) {
        return parseInteger(sides[1], Text::tr("The height"), 240, 8192).map([width](int height) {
            return QSize(width, height);
        });
    });
}

Result<Duration> parseDelay(const QString &text, const QString &option)
{
    return parseNumber(text, option, 0, 2'000'000).map(fromSeconds);
}

} // namespace

Result<LaunchOptions> LaunchOptions::parse(int argc, char **argv)
{
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption(QStringList{u"h"_s, u"help"_s}), QCommandLineOption(u"version"_s),
                       QCommandLineOption(u"demo"_s), QCommandLineOption(u"verbose"_s)});
    for (const QString &name : u"workspace theme language size at dialect screenshot after"_s.split(u' '))
        parser.addOption({name, QString(), u"value"_s});
    QStringList arguments;
    for (const char *argument : std::span(argv, argc))
        arguments << QString::fromUtf8(argument);
    if (!parser.parse(arguments))
        return misuse(parser.errorText());
    if (parser.isSet(u"help"_s))
        return LaunchOptions{QString::fromUtf8(usage)};
    if (parser.isSet(u"version"_s))
        return LaunchOptions{QString::fromUtf8("binnacle " BINNACLE_VERSION "\n")};

    LaunchOptions options{.items = parser.positionalArguments(),
                          .dialectPaths = parser.values(u"dialect"_s),
                          .startsDemo = parser.isSet(u"demo"_s),
                          .isVerbose = parser.isSet(u"verbose"_s),
                          .workspace = parser.value(u"workspace"_s),
                          .theme = parser.value(u"theme"_s).toLower(),
                          .screenshotPath = parser.value(u"screenshot"_s)};
    Result<> outcome;
    const auto read = [&](const QString &name, const auto &parseValue, auto &into) {
        if (outcome && parser.isSet(name))
            outcome = parseValue(parser.value(name), u"--"_s + name).map([&into](const auto &value) { into = value; });
    };
    int themeIndex = 0;
    read(
        u"theme"_s,
        [](const QString &text, const QString &name) {
            return parseChoice(text, name, {u"dark"_s, u"light"_s});
        },
        themeIndex);
    read(
        u"size"_s, [](const QString &text, const QString &) { return parseWindowSize(text); }, options.size);
    read(
        u"language"_s, [](const QString &text, const QString &) { return findLanguage(text); }, options.language);
    read(u"at"_s, parseDelay, options.at);
    read(u"after"_s, parseDelay, options.screenshotDelay);
    return outcome.map([&options] { return options; });
}

} // namespace binnacle
