#include "core/base/text.h"
#include "core/families/srv1/tracker/tracker.h"

namespace binnacle::srv1 {

void Srv1Tracker::onProgramOutput(char byte, Timestamp time, StateUpdate &update)
{
    constexpr std::size_t lineLimit = 256;
    ProgramState &program = m_state.program;
    m_state.lastHeard = time;
    if (byte == '\r')
        return;
    program.output += byte;
    if (program.output.size() > ProgramState::outputLimitBytes) {
        program.output.erase(0, ProgramState::outputLimitBytes / 4);
        program.droppedBytes += ProgramState::outputLimitBytes / 4;
    }
    m_outputLine += byte;
    if (byte != '\n' && m_outputLine.size() < lineLimit)
        return;

    std::string line = std::exchange(m_outputLine, {});
    const std::size_t banner = std::min(line.find("##Version - "), line.size());
    const std::string version = line.substr(banner, line.size() - banner - (banner < line.size() ? 1 : 0));
    program.output.resize(program.output.size() - std::min(program.output.size(), line.size() - banner));
    line.resize(banner);
    if (!line.empty()) {
        const std::string text = decodeRobotText(line.substr(0, line.size() - (line.ends_with('\n') ? 1 : 0)));
        update.addRecord("output", {{"text", text}});
    }
    if (!version.empty()) {
        program.isRunning = program.wasAskedToStop = false;
        update.addRecord("program", {{"running", false}});
        update.addEvent(Event::Severity::Info, Text::tr("The program has ended"));
        onVersion(version, time, update);
    }
}

} // namespace binnacle::srv1
