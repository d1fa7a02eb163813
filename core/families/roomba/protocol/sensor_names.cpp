#include "core/families/roomba/protocol/sensor_names.h"

#include "core/base/text.h"

namespace binnacle::roomba {

namespace {

// The names are in the order of Flag.
constexpr std::array<std::string_view, flagCount> flagFields{"bump_right",
                                                             "bump_left",
                                                             "wheel_drop_right",
                                                             "wheel_drop_left",
                                                             "wheel_drop_caster",
                                                             "wall",
                                                             "cliff_left",
                                                             "cliff_front_left",
                                                             "cliff_front_right",
                                                             "cliff_right",
                                                             "virtual_wall",
                                                             "overcurrent_side_brush",
                                                             "overcurrent_vacuum",
                                                             "overcurrent_main_brush",
                                                             "overcurrent_right_wheel",
                                                             "overcurrent_left_wheel",
                                                             "light_bump_left",
                                                             "light_bump_front_left",
                                                             "light_bump_center_left",
                                                             "light_bump_center_right",
                                                             "light_bump_front_right",
                                                             "light_bump_right",
                                                             "on_charger_jack",
                                                             "on_dock",
                                                             "caster_progress",
                                                             "caster_sensor_dirty"};

// The names begin at packet 15. One is empty where the value is given as flags.
constexpr std::array<std::string_view, packetIdLimit - 15> numberFields{"dirt_left",
                                                                        "dirt_right",
                                                                        "infrared_code",
                                                                        "",
                                                                        "distance_mm",
                                                                        "angle_raw",
                                                                        "charging_state",
                                                                        "voltage_mv",
                                                                        "current_ma",
                                                                        "temperature_c",
                                                                        "charge_mah",
                                                                        "capacity_mah",
                                                                        "wall_signal",
                                                                        "cliff_left_signal",
                                                                        "cliff_front_left_signal",
                                                                        "cliff_front_right_signal",
                                                                        "cliff_right_signal",
                                                                        "digital_inputs",
                                                                        "analog_input",
                                                                        "",
                                                                        "interface_mode",
                                                                        "song_number",
                                                                        "song_playing",
                                                                        "streamed_packets",
                                                                        "requested_speed_mm_per_s",
                                                                        "requested_radius_mm",
                                                                        "requested_right_mm_per_s",
                                                                        "requested_left_mm_per_s",
                                                                        "encoder_left",
                                                                        "encoder_right",
                                                                        "",
                                                                        "light_bump_left_signal",
                                                                        "light_bump_front_left_signal",
                                                                        "light_bump_center_left_signal",
                                                                        "light_bump_center_right_signal",
                                                                        "light_bump_front_right_signal",
                                                                        "light_bump_right_signal",
                                                                        "infrared_left_code",
                                                                        "infrared_right_code",
                                                                        "left_wheel_current_ma",
                                                                        "right_wheel_current_ma",
                                                                        "main_brush_current_ma",
                                                                        "side_brush_current_ma",
                                                                        ""};

/// A Create 1 has low-side drivers where a Roomba has brushes, and reports the first two swapped.
std::optional<int> driverOf(Flag flag, Model model)
{
    if (model != Model::Create1 || flag < Flag::OvercurrentSideBrush || flag > Flag::OvercurrentMainBrush)
        return std::nullopt;
    return std::array{1, 0, 2}[int(flag) - int(Flag::OvercurrentSideBrush)];
}

std::string_view fieldOf(Flag flag, Model model)
{
    constexpr std::array<std::string_view, 3> drivers{"overcurrent_driver_0", "overcurrent_driver_1",
                                                      "overcurrent_driver_2"};
    const std::optional<int> driver = driverOf(flag, model);
    return driver ? drivers[*driver] : flagFields[std::size_t(flag)];
}

bool isUnused(PacketId id, Model model)
{
    if (id == PacketId::DigitalInputs || id == PacketId::AnalogInput)
        return model != Model::Create1;
    return (id == PacketId::DirtRight && model != Model::Sci) || (id == PacketId::DirtLeft && model == Model::Create1);
}

QString dockName(int code, int forceFieldBit)
{
    QStringList beams;
    if (code & 8)
        beams << Text::tr("red");
    if (code & 4)
        beams << Text::tr("green");
    if (code & forceFieldBit)
        beams << Text::tr("force field");
    return beams.isEmpty() ? Text::tr("Dock") : Text::tr("Dock: %1").arg(beams.join(u", "_s));
}

} // namespace

std::span<const Button> buttonsOf(Model model)
{
    static constexpr auto sci = std::to_array<Button>({{"button_power", "Power", 8},
                                                       {"button_spot", "Spot", 4},
                                                       {"button_clean", "Clean", 2},
                                                       {"button_max", "Max", 1}});
    static constexpr auto create1 =
        std::to_array<Button>({{"button_play", "Play", 1}, {"button_advance", "Advance", 4}});
    static constexpr auto oi = std::to_array<Button>({{"button_spot", "Spot", 2},
                                                      {"button_clean", "Clean", 1},
                                                      {"button_dock", "Dock", 4},
                                                      {"button_day", "Day", 32},
                                                      {"button_hour", "Hour", 16},
                                                      {"button_minute", "Minute", 8},
                                                      {"button_schedule", "Schedule", 64},
                                                      {"button_clock", "Clock", 128}});
    return std::array<std::span<const Button>, 3>{sci, create1, oi}[std::size_t(model)];
}

bool hasFlag(Model model, Flag flag)
{
    if (flag == Flag::DropCaster || flag == Flag::OvercurrentVacuum)
        return model != Model::Oi;
    return packetOf(flag) <= PacketId::Capacity || hasPacket(model, packetOf(flag));
}

QString titleOf(Flag flag, Model model)
{
    if (const std::optional<int> driver = driverOf(flag, model))
        return Text::tr("Driver %1 overcurrent").arg(*driver);
    return QStringList{Text::tr("Right bumper"),
                       Text::tr("Left bumper"),
                       Text::tr("Right wheel dropped"),
                       Text::tr("Left wheel dropped"),
                       Text::tr("Caster dropped"),
                       Text::tr("Wall"),
                       Text::tr("Left cliff"),
                       Text::tr("Front left cliff"),
                       Text::tr("Front right cliff"),
                       Text::tr("Right cliff"),
                       Text::tr("Virtual wall"),
                       Text::tr("Side brush overcurrent"),
                       Text::tr("Vacuum overcurrent"),
                       Text::tr("Main brush overcurrent"),
                       Text::tr("Right wheel overcurrent"),
                       Text::tr("Left wheel overcurrent"),
                       Text::tr("Left light bumper"),
                       Text::tr("Front left light bumper"),
                       Text::tr("Centre left light bumper"),
                       Text::tr("Centre right light bumper"),
                       Text::tr("Front right light bumper"),
                       Text::tr("Right light bumper"),
                       Text::tr("Charger plugged in"),
                       Text::tr("On the dock"),
                       Text::tr("Caster rolling"),
                       Text::tr("Caster sensor dirty or disabled")}
        .at(int(flag));
}

QString titleOf(ChargingState state)
{
    return QStringList{Text::tr("Off"),     Text::tr("Recovery"), Text::tr("Charging"),
                       Text::tr("Trickle"), Text::tr("Waiting"),  Text::tr("Fault")}
        .at(int(state));
}

QString titleOf(PacketId request)
{
    switch (request) {
    case PacketId::AllBasic: return Text::tr("All 26 bytes");
    case PacketId::External: return Text::tr("External");
    case PacketId::Chassis: return Text::tr("Chassis");
    case PacketId::Internal: return Text::tr("Internal");
    case PacketId::Signals: return Text::tr("Signals");
    case PacketId::Interface: return Text::tr("Interface");
    case PacketId::Extended: return Text::tr("Extended");
    default: return Text::tr("Packet %1").arg(int(request));
    }
}

void addFields(std::vector<Field> &fields, PacketId id, const SensorValues &values, Model model)
{
    const std::optional<int> value = values[id];
    if (!value || isUnused(id, model))
        return;
    if (id == PacketId::Buttons) {
        for (const Button &button : buttonsOf(model))
            fields.emplace_back(button.field, (*value & button.mask) != 0);
        return;
    }
    if (id == PacketId::Angle)
        fields.emplace_back("angle_deg", *value * degreesPerAngleUnit(model));
    if (const std::string_view name = id < PacketId::DirtLeft ? "" : numberFields[int(id) - int(PacketId::DirtLeft)];
        !name.empty()) {
        fields.emplace_back(name, *value);
        return;
    }
    for (int place = 0; place < flagCount; ++place) {
        if (const auto flag = Flag(place); packetOf(flag) == id && hasFlag(model, flag))
            fields.emplace_back(fieldOf(flag, model), values.isSet(flag));
    }
}

std::vector<Field> fieldsOf(const SensorValues &values, Model model)
{
    std::vector<Field> fields;
    fields.reserve(values[PacketId::InterfaceMode] ? 80 : 20);
    for (PacketId id = PacketId::BumpsAndDrops; id <= PacketId::Stasis; id = id + 1)
        addFields(fields, id, values, model);
    return fields;
}

QStringList remoteKeyNames()
{
    return u"left forward right spot max small medium clean pause power arc-left arc-right stop download dock"_s.split(
        u' ');
}

QString infraredName(int code, Model model)
{
    if (code == noInfraredCode(model))
        return {};
    const QStringList keys{Text::tr("Left"),  Text::tr("Forward"),  Text::tr("Right"),    Text::tr("Spot"),
                           Text::tr("Max"),   Text::tr("Small"),    Text::tr("Medium"),   Text::tr("Clean"),
                           Text::tr("Pause"), Text::tr("Power"),    Text::tr("Arc left"), Text::tr("Arc right"),
                           Text::tr("Stop"),  Text::tr("Download"), Text::tr("Dock")};
    if (const QString key = keys.value(code - firstRemoteCode); !key.isEmpty())
        return Text::tr("Remote: %1").arg(key);
    if ((code & 0b11110001) == 240)
        return dockName(code, 2);
    if (code == 162)
        return Text::tr("Virtual wall");
    if ((code & 0b11110010) == 160)
        return dockName(code, 1);
    if (model == Model::Oi && (code & 0b10000100) == 0) {
        const QStringList beams{Text::tr("fence"), Text::tr("force field"), Text::tr("green"), Text::tr("red")};
        return Text::tr("Lighthouse %1: %2").arg(code >> 3).arg(beams[code & 3]);
    }
    return Text::tr("Code %1").arg(code);
}

} // namespace binnacle::roomba
