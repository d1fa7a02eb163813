#include "core/families/mavlink/sim/replies.h"

#include "core/families/mavlink/sim/telemetry.h"

#include <algorithm>

namespace binnacle::mavlink {

namespace {

Message messageNamed(std::string_view name)
{
    return Message(*Dialect::builtIn()->find(name));
}

struct Parameter {
    std::string_view name;
    double value = 0;
};

// All are floats, since ArduPilot and PX4 put whole numbers on the wire in different ways.
std::span<const Parameter> parametersOf(Autopilot autopilot)
{
    static constexpr auto arduPilot = std::to_array<Parameter>({{"BATT_LOW_VOLT", 14.25},
                                                                {"BATT_CRT_VOLT", 13.5},
                                                                {"CIRCLE_RADIUS", 3000},
                                                                {"WPNAV_SPEED", 550},
                                                                {"ATC_RAT_RLL_FLTD", 20}});
    static constexpr auto px4 = std::to_array<Parameter>({{"BAT_LOW_THR", 0.25},
                                                          {"BAT1_CAPACITY", 700},
                                                          {"MIS_TAKEOFF_ALT", 20},
                                                          {"MPC_XY_CRUISE", 5.5},
                                                          {"MPC_Z_VEL_MAX_UP", 3}});
    return autopilot == Autopilot::Px4 ? px4 : arduPilot;
}

// The parameters cannot be changed. The protocol refuses a PARAM_SET by answering with the old value.
std::vector<Message> parameterReplies(const Message &request, Autopilot autopilot)
{
    constexpr int floatType = 9;
    const std::span<const Parameter> parameters = parametersOf(autopilot);
    const FieldDefinition *name = request.definition().find("param_id");
    const double wantedIndex = request.definition().find("param_index") ? request.number("param_index") : -1;
    std::vector<Message> replies;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const Parameter &parameter = parameters[index];
        if (name && (wantedIndex < 0 ? request.rawText(*name) != parameter.name : wantedIndex != double(index)))
            continue;
        Message &reply = replies.emplace_back(messageNamed("PARAM_VALUE"));
        reply.setText("param_id", parameter.name).set("param_value", parameter.value).set("param_type", floatType);
        reply.set("param_count", double(parameters.size())).set("param_index", double(index));
    }
    return replies;
}

// The fence and the rally points are empty lists.
Message missionReply(const Message &request, std::span<const FlightScript::MissionItem> mission)
{
    constexpr int invalidSequence = 13;
    const double listType = request.number("mission_type");
    const std::size_t count = listType == 0 ? mission.size() : 0;
    if (request.definition().name == "MISSION_REQUEST_LIST")
        return messageNamed("MISSION_COUNT").set("count", double(count)).set("mission_type", listType);
    const auto index = std::size_t(request.number("seq"));
    if (index >= count)
        return messageNamed("MISSION_ACK").set("type", invalidSequence).set("mission_type", listType);

    const bool isInteger = request.definition().name == "MISSION_REQUEST_INT";
    const FlightScript::MissionItem &item = mission[index];
    Message reply = messageNamed(isInteger ? "MISSION_ITEM_INT" : "MISSION_ITEM");
    reply.set("seq", double(index)).set("command", int(item.command)).set("autocontinue", 1);
    constexpr int noFrame = 2;
    constexpr int aboveHome = 3;
    if (item.command == FlightScript::MissionItem::Command::Return)
        return reply.set("frame", noFrame);
    const double scale = isInteger ? 1e7 : 1;
    const auto [latitude, longitude] = degreesOf(item.positionM);
    reply.set("frame", aboveHome).set("x", latitude * scale).set("y", longitude * scale).set("z", item.heightM);
    return reply;
}

} // namespace

std::vector<Message> repliesTo(const Message &request, Autopilot autopilot, Duration sinceBoot,
                               std::span<const FlightScript::MissionItem> mission)
{
    const std::string &name = request.definition().name;
    if (name == "PARAM_REQUEST_LIST" || name == "PARAM_REQUEST_READ" || name == "PARAM_SET")
        return parameterReplies(request, autopilot);
    if (name == "MISSION_REQUEST_LIST" || name == "MISSION_REQUEST" || name == "MISSION_REQUEST_INT")
        return {missionReply(request, mission)};
    if (name == "AUTOPILOT_VERSION_REQUEST")
        return {autopilotVersion(autopilot)};
    // A `tc1` of 0 marks a request. The reply is a copy, because `ts1` has more digits than a double holds.
    if (name == "TIMESYNC" && request.number("tc1") == 0)
        return {Message(request).set("tc1", std::max(toSeconds(sinceBoot) * 1e9, 1.0))};
    return {};
}

Message autopilotVersion(Autopilot autopilot)
{
    constexpr int missionFloat = 1;
    constexpr int missionInt = 4;
    constexpr int mavlink2 = 8192;
    // The bytes are the major, minor and patch numbers, and 255 for a release.
    return messageNamed("AUTOPILOT_VERSION")
        .set("capabilities", missionFloat | missionInt | mavlink2)
        .set("flight_sw_version", autopilot == Autopilot::Px4 ? 0x010F00FF : 0x040500FF);
}

} // namespace binnacle::mavlink
