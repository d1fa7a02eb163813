#include "core/families/ulog/protocol/field_units.h"

#include "core/base/text.h"

namespace binnacle::ulog {

namespace {

struct UnitRule {
    /// This is the start of the topics' names. It is empty for all topics.
    std::string_view topic;
    /// These are whole names between spaces, or the end of a name if it begins with an underscore.
    std::string_view fields;
    QStringView unit;
    double scale = 1;
};

constexpr auto unitRules = std::to_array<UnitRule>({
    {"", " timestamp timestamp_sample ", u"s", 1e-6},
    {"", " gyro_rad ", u"rad/s"},
    {"", " eph epv ", u"m"},
    {"", " temperature ", u"°C"},
    {"", " roll_body pitch_body yaw_body heading ", u"rad"},
    {"", " rollspeed pitchspeed yawspeed ", u"rad/s"},
    {"vehicle_local_position", " x y z ref_alt dist_bottom ", u"m"},
    {"vehicle_local_position", " vx vy vz ", u"m/s"},
    {"vehicle_local_position", " ax ay az ", u"m/s²"},
    {"vehicle_global_position", " alt alt_ellipsoid terrain_alt ", u"m"},
    {"home_position", " alt x y z ", u"m"},
    {"vehicle_gps_position", " alt alt_ellipsoid ", u"m", 1e-3},
    {"sensor_gps", " alt alt_ellipsoid ", u"m", 1e-3},
    {"vehicle_angular_velocity", " xyz ", u"rad/s"},
    {"vehicle_acceleration", " xyz ", u"m/s²"},
    {"vehicle_rates_setpoint", " roll pitch yaw ", u"rad/s"},
    {"vehicle_imu_status", " accel_vibration_metric ", u"m/s²"},
    {"battery_status", " remaining ", u"%", 100},
    {"battery_status", "_v", u"V"},
    {"battery_status", "_a", u"A"},
    {"system_power", "_v", u"V"},
    {"cpuload", " load ram_usage ", u"%", 100},
    {"input_rc", " values ", u"µs"},
    {"", "_m_s2", u"m/s²"},
    {"", "_m_s", u"m/s"},
    {"", "_rad_s", u"rad/s"},
    {"", "_rad", u"rad"},
    {"", "_deg", u"°"},
    {"", "_m", u"m"},
    {"", "_meter", u"m"},
    {"", "_mah", u"mAh"},
    {"", "_pa", u"Pa"},
    {"", "_hz", u"Hz"},
    {"", "_ga", u"gauss"},
    {"", "_celsius", u"°C"},
    {"", "_rpm", u"rpm"},
    {"", "_voltage", u"V"},
    {"esc_status", "_current", u"A"},
});

} // namespace

FieldUnit unitOf(std::string_view topic, std::string_view field)
{
    // A nested field goes by its own name.
    const std::string word = ' ' + std::string(field.substr(field.rfind('.') + 1)) + ' ';
    if (std::string_view(" lat lon ref_lat ref_lon latitude_deg longitude_deg ").find(word) != std::string_view::npos) {
        const bool isWhole = word.size() == 5 && (topic == "vehicle_gps_position" || topic == "sensor_gps");
        return {.unit = u"°"_s, .scale = isWhole ? 1e-7 : 1, .isCoordinate = true};
    }
    for (const UnitRule &rule : unitRules) {
        if (topic.starts_with(rule.topic)
            && (rule.fields.starts_with('_') ? field.ends_with(rule.fields)
                                             : rule.fields.find(word) != std::string_view::npos))
            return {rule.unit.toString(), rule.scale};
    }
    return {};
}

} // namespace binnacle::ulog
