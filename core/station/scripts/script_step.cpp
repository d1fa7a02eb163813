#include "core/station/scripts/script_step.h"

#include "core/base/text.h"
#include "core/platform/files.h"

#include <QFile>
#include <QRegularExpression>

namespace binnacle {
namespace {

using Devices = std::vector<LiveSession *>;

/// Undoes what a word processor does to quotes, minus signs and spaces.
QString withPlainPunctuation(QString text)
{
    static const QRegularExpression doubleQuote(u"[“”„]"_s);
    static const QRegularExpression singleQuote(u"[‘’]"_s);
    static const QRegularExpression minus(u"[−–]"_s);
    static const QRegularExpression space(u"\\p{Zs}"_s);
    return text.replace(doubleQuote, u"\""_s)
        .replace(singleQuote, u"'"_s)
        .replace(minus, u"-"_s)
        .replace(space, u" "_s);
}

Result<ScriptStep> compileCommand(const Command &command, const Devices &devices)
{
    ScriptStep step{.command = command};
    std::optional<Error> refusal;
    for (LiveSession *device : devices) {
        const Result<const CommandSpec *> spec = device->family().findCommand(command.verb);
        const Result<> isKnown =
            spec.and_then([&](const CommandSpec *found) { return found->checkArgumentCount(command); });
        if (!isKnown) {
            refusal = refusal.value_or(isKnown.error());
            continue;
        }
        const Result<Arguments> arguments = (*spec)->parse(command);
        if (!arguments)
            return misuse(u"%1: %2: %3"_s.arg(device->name(), command.toString(), arguments.error().message));
        if (command.verb == u"wait") {
            step.kind = ScriptStep::Kind::Wait;
            step.duration = fromSeconds(arguments->number(0));
        }
        step.devices.emplace_back(device);
    }
    if (step.devices.empty() && refusal)
        return tl::unexpected(*refusal);
    return step;
}

Result<> checkInputFile(const ScriptStep &step)
{
    if (step.kind != ScriptStep::Kind::Command || step.devices.empty()
        || !(*step.devices.front()->family().findCommand(step.command.verb))->hasFile(Parameter::Type::InputFile))
        return {};
    QFile file(step.command.arguments.first());
    return openForReading(file);
}

Result<> checkTopics(const Expression &condition, const LiveSession &device)
{
    const QStringList &topics = device.family().info().topics;
    for (const Expression::Input &input : condition.inputs()) {
        if (!topics.isEmpty() && !topics.contains(toQString(input.key.topic)))
            return misuse(Text::tr("%1 sends no \"%2\". It sends: %3")
                              .arg(device.name(), toQString(input.key.topic), topics.join(u", "_s)));
    }
    return {};
}

Result<ScriptStep> compileWaitUntil(const QString &text, const Devices &devices)
{
    static const QRegularExpression limitPart(uR"(\s+within\s+(\S*)\s*$)"_s, QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch given = limitPart.match(text);
    const Result<double> limitS = given.hasMatch() ? parseNumber(given.captured(1), u"SECONDS"_s, 0, 1'000'000) : 60;
    if (!limitS)
        return errorOf(limitS);
    const auto condition = Expression::parse(QString(text).remove(limitPart).trimmed());
    if (!condition)
        return misuse(condition.error().message);

    ScriptStep step{.kind = ScriptStep::Kind::WaitUntil, .duration = fromSeconds(*limitS), .condition = *condition};
    Result<> checked;
    for (LiveSession *device : devices) {
        if (checked = checkTopics(*condition, *device); checked)
            step.devices.emplace_back(device);
    }
    return step.devices.empty() && !checked ? errorOf(checked) : Result<ScriptStep>(step);
}

Result<ScriptStep> compileLine(QString line, Devices devices, const Devices &allDevices)
{
    line = line.trimmed();
    const auto isNamed = [&line](const LiveSession *device) { return line.startsWith(device->name() + u':'); };
    const auto named = std::ranges::find_if(allDevices, isNamed);
    if (named != allDevices.end()) {
        line = line.mid((*named)->name().size() + 1).trimmed();
        devices = {*named};
    }
    const QString verb = line.simplified().section(u' ', 0, 0).toLower();
    const QString rest = line.mid(verb.size()).trimmed();
    if (verb.endsWith(u':'))
        return misuse(Text::tr("No device is called \"%1\"").arg(line.section(u':', 0, 0)));
    if (verb == u"wait-until")
        return compileWaitUntil(rest, devices);
    if (verb == u"repeat") {
        return parseInteger(rest, Text::tr("The number after \"repeat\""), 1, 1'000'000).map([](int count) {
            return ScriptStep{.kind = ScriptStep::Kind::Repeat, .repeatCount = count};
        });
    }
    // An admiral has a command of this name, and `NAME: ` in front asks for that.
    if (verb == u"end" && rest.isEmpty() && named == allDevices.end())
        return ScriptStep{.kind = ScriptStep::Kind::End, .command = {verb}};
    return Command::parse(line).and_then(
        [&devices](const Command &command) { return compileCommand(command, devices); });
}

CompiledScript compileLines(const std::vector<std::pair<int, QString>> &lines, const Devices &usualDevices,
                            const Devices &allDevices)
{
    const auto mistake = [](const QString &message, int line) {
        return tl::unexpected(ScriptError{{message, Error::Cause::WrongUsage}, line});
    };
    std::vector<ScriptStep> steps;
    std::vector<std::size_t> openRepeats;
    for (const auto &[number, text] : lines) {
        Result<ScriptStep> step = compileLine(text, usualDevices, allDevices);
        if (step && step->kind == ScriptStep::Kind::End && openRepeats.empty()) {
            step = compileCommand(step->command, usualDevices);
            if (!step)
                return mistake(Text::tr("This \"end\" has no \"repeat\""), number);
        }
        if (!step)
            return mistake(step.error().message, number);
        if (const Result<> found = number > 0 ? checkInputFile(*step) : Result<>(); !found)
            return mistake(found.error().message, number);
        step->line = number;
        if (step->kind == ScriptStep::Kind::Repeat) {
            openRepeats.push_back(steps.size());
        } else if (step->kind == ScriptStep::Kind::End) {
            step->repeatPlace = openRepeats.back();
            openRepeats.pop_back();
        }
        steps.push_back(std::move(*step));
    }
    if (!openRepeats.empty())
        return mistake(Text::tr("This \"repeat\" has no \"end\""), steps[openRepeats.back()].line);
    return steps;
}

} // namespace

Error ScriptError::withLine() const
{
    return {line == 0 ? message : Text::tr("Line %1: %2").arg(QString::number(line), message), cause};
}

// A sign that follows a letter is no comment, because a tune writes its sharps so.
qsizetype commentStartIn(const QString &line)
{
    static const QRegularExpression quotedOrComment(uR"((?<!\S)(?:"[^"]*"|'[^']*'|(#)))"_s);
    for (const QRegularExpressionMatch &match : quotedOrComment.globalMatch(withPlainPunctuation(line))) {
        if (match.hasCaptured(1))
            return match.capturedStart();
    }
    return line.size();
}

QStringList scriptKeywords()
{
    return {u"repeat"_s, u"end"_s, u"wait"_s, u"wait-until"_s, u"within"_s};
}

CompiledScript compileScript(const QString &text, const Devices &usualDevices, const Devices &allDevices)
{
    std::vector<std::pair<int, QString>> lines;
    for (int number = 0; const QString &line : withPlainPunctuation(text).split(u'\n')) {
        ++number;
        if (const QString code = line.left(commentStartIn(line)).trimmed(); !code.isEmpty())
            lines.emplace_back(number, code);
    }
    if (lines.empty())
        return tl::unexpected(ScriptError{{Text::tr("The script has no commands"), Error::Cause::WrongUsage}});
    return compileLines(lines, usualDevices, allDevices);
}

CompiledScript compileCommands(const QStringList &commands, const Devices &devices)
{
    std::vector<std::pair<int, QString>> lines;
    for (const QString &command : commands)
        lines.emplace_back(0, command);
    return compileLines(lines, devices, devices);
}

Result<> checkCommands(const QStringList &commands, const Family &family)
{
    for (const QString &text : commands) {
        const Result<Arguments> arguments = Command::parse(text).and_then([&family](const Command &command) {
            return family.findCommand(command.verb).and_then([&command](const CommandSpec *spec) {
                return spec->parse(command);
            });
        });
        if (!arguments)
            return errorOf(arguments);
    }
    return {};
}

} // namespace binnacle
