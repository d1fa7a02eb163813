#include "core/families/srv1/driver/commands.h"
#include "core/families/srv1/program/source.h"
#include "core/families/srv1/protocol/xmodem.h"

namespace binnacle::srv1 {

namespace {

QString flashText(const State &state)
{
    QStringList lines = QString::fromLatin1(state.robot.flash->c_str()).remove(u'\r').split(u'\n');
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join(u'\n');
}

Step readingBack(CommandContext &context, const std::string &text, const Step::Action &afterwards = {})
{
    const auto compare = [&context, text, afterwards](Outbox &out) -> Result<> {
        const std::string &stored = *context.state.robot.flash;
        if (stored != text) {
            return fail(Text::tr("What was read back differs from what was sent, from byte %1 on. Upload it again.")
                            .arg(std::ranges::mismatch(stored, text).in1 - stored.begin()));
        }
        out.say(Text::tr("Sent %1 bytes, and read them back unchanged", nullptr, pluralCount(text.size()))
                    .arg(text.size()));
        return afterwards ? afterwards(out) : Result<>();
    };
    return {context.state.model == Model::Blackfin ? "zd" : "zr", compare};
}

void writeArm7Flash(CommandContext &context, const std::string &text)
{
    // The robot erases its flash for up to 500 ms, and hears nothing meanwhile.
    static constexpr Duration erasePause = 520ms;
    const auto readBack = [&context, text](Outbox &) {
        context.requests.addNext(readingBack(context, text));
        return Result<>();
    };
    context.requests.add({"zw", [&context, text, readBack](Outbox &) {
                              context.requests.addNext({text + '\0', readBack, Step::Lane::Payload, 1, erasePause});
                              return Result<>();
                          }});
}

struct XmodemUpload {
    Result<> sendBlock(std::size_t index, int refusals) const
    {
        constexpr int refusalLimit = 10;
        if (index * xmodem::blockBytes >= text->size()) {
            const auto finish = [*this](Outbox &) -> Result<> {
                if (context->tracker.lastAnswer().find("success") == std::string::npos)
                    return fail(printable(toQString(context->tracker.lastAnswer())));
                context->requests.addNext(readingBack(*context, *text, afterwards));
                return {};
            };
            context->requests.addNext({{xmodem::endOfFile}, finish, Step::Lane::Payload});
            return {};
        }
        const auto next = [*this, index, refusals](Outbox &out) -> Result<> {
            if (context->tracker.lastAnswer() == std::string{xmodem::accepted})
                return sendBlock(index + 1, 0);
            if (refusals < refusalLimit && context->tracker.input() == Srv1Tracker::Input::XmodemBlocks)
                return sendBlock(index, refusals + 1);
            out.send(Bytes(3, xmodem::cancel));
            return fail(Text::tr("The robot refused block %1 of the upload").arg(index + 1));
        };
        const std::string_view data = std::string_view(*text).substr(index * xmodem::blockBytes, xmodem::blockBytes);
        context->requests.addNext({xmodem::block(int(index + 1), data), next, Step::Lane::Payload});
        return {};
    }

    CommandContext *context;
    Shared<std::string> text;
    Step::Action afterwards;
};

/// A Blackfin runs programs from RAM, so only `isForFlash` wears its flash.
Result<> sendText(CommandContext &context, const std::string &text, bool isForFlash)
{
    if (const std::size_t capacity = capacityBytes(context.state.model); text.size() > capacity)
        return fail(Text::tr("It is %1 bytes long, and the robot holds %2").arg(text.size()).arg(capacity));
    if (context.motionControl.motion() != Motion::None)
        return fail(Text::tr("Stop the robot first: it cannot be steered during an upload"));
    if (context.state.swarm.size() > 1 && text.find('@') != std::string::npos)
        return fail(Text::tr("Other robots of the swarm could take the \"@\" in it for a command"));
    if (context.state.model == Model::Arm7) {
        writeArm7Flash(context, text);
        return {};
    }
    const XmodemUpload upload{&context, Shared(text),
                              [&context, isForFlash](Outbox &) { return isForFlash ? context.ask("zw") : Result<>(); }};
    context.requests.add({"zc"});
    context.requests.add({"X", [upload](Outbox &) { return upload.sendBlock(0, 0); }});
    return {};
}

Result<QString> textOfFile(const Arguments &arguments)
{
    if (qint64(arguments.file().size()) > programFileLimitBytes)
        return fail(Text::tr("%1 is far larger than a robot can hold").arg(arguments.text(0)));
    return decodeTextFile(arguments.file());
}

Result<> uploadProgram(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    const Result<QString> text = textOfFile(arguments);
    if (!text)
        return errorOf(text);
    const bool isArm7 = context.state.model == Model::Arm7;
    const Language language = guessLanguage(arguments.text(0), isArm7 ? *text : u"{"_s);
    if (language != (isArm7 ? context.language.value_or(language) : Language::C)) {
        return fail(language == Language::C ? Text::tr("The program is C, but the robot runs BASIC")
                                            : Text::tr("The program is BASIC, but the robot runs C"));
    }
    const Result<std::string> stored = toRobotProgram(*text, language);
    if (stored && stored->empty())
        return fail(Text::tr("%1 is empty").arg(arguments.text(0)));
    return stored.and_then([&](const std::string &bytes) { return sendText(context, bytes, false); }).map([&] {
        // Our reading of the languages is not the robot's own, so a problem warns and does not refuse.
        for (const Problem &problem : isArm7 ? findProblems(*text, language) : std::vector<Problem>()) {
            const Event warning{out.now(),
                                Event::Severity::Warning,
                                "srv1.program_unstoppable",
                                Text::trNoop("Line %1: %2"),
                                {QString::number(problem.line), problem.message}};
            out.say(warning.text());
            if (problem.kind == Problem::Kind::Unstoppable)
                out.addEvent(warning);
        }
    });
}

Result<> storeText(CommandContext &context, const Arguments &arguments, Outbox & /*out*/)
{
    return textOfFile(arguments).and_then(toRobotText).and_then([&context](const std::string &text) {
        return sendText(context, text, true);
    });
}

Result<> readFlash(CommandContext &context, const Arguments & /*arguments*/, Outbox & /*out*/)
{
    const bool isBlackfin = context.state.model == Model::Blackfin;
    if (isBlackfin)
        context.requests.add({"zr"});
    return context.ask(isBlackfin ? "zd" : "zr", [&context] { return flashText(context.state); });
}

Result<> runProgram(CommandContext &context, const Arguments & /*arguments*/, Outbox &out)
{
    if (context.motionControl.motion() != Motion::None)
        context.motionControl.stop(StopScope::Everything, out);
    return context.ask("Q");
}

Result<> typeInput(CommandContext & /*context*/, const Arguments &arguments, Outbox &out)
{
    return toRobotText(arguments.words().join(u' ')).map([&out](const std::string &text) { out.send(asBytes(text)); });
}

Result<> switchProbe(CommandContext & /*context*/, const Arguments &arguments, Outbox &out)
{
    out.note(arguments.isOn(0) ? "probe on" : "probe off");
    return {};
}

Result<> whenProgramRuns(const Srv1Tracker &tracker)
{
    return tracker.state().program.isRunning ? Result<>() : fail(Text::tr("No program is running"));
}

} // namespace

std::vector<CommandSpec> programCommands()
{
    const auto programs = whenOffered(Feature::Programs);
    return srv1Commands({
        {u"upload"_s,
         {Parameter::inputFile()},
         Text::tr("Send a BASIC or C program, and read it back"),
         uploadProgram,
         programs},
        {u"run"_s, {}, Text::tr("Start the stored program"), runProgram, programs, Motion::Autonomous},
        // A program that has just ended would leave these bytes to be taken as commands, so they count as motion.
        {u"input"_s,
         {Parameter::text(u"TEXT"_s).repeated()},
         Text::tr("Send text to the running program"),
         typeInput,
         whenProgramRuns,
         Motion::Autonomous},
        {u"probe"_s,
         {Parameter::onOff()},
         Text::tr("Whether a V is sent each second to see if the program has ended"),
         switchProbe},
        {u"store"_s, {Parameter::inputFile()}, Text::tr("Write a text to flash as it is"), storeText, programs},
        {u"flash"_s, {}, Text::tr("Read the text in flash"), readFlash, programs},
    });
}

} // namespace binnacle::srv1
