#include "tests/support/scripted_flight.h"

#include "core/families/mavlink/protocol/frame_writer.h"
#include "core/series/field_unit.h"
#include "tests/support/made_dataflash.h"
#include "tests/support/made_ulog.h"

#include <cmath>

namespace binnacle::test {

namespace {

/// A name like "[4] q" begins an array in a ULog, whose other elements have no names.
using NamedValues = std::vector<std::pair<std::string, double>>;

FlightMoment soundMomentAt(double time)
{
    FlightMoment now{time, time >= 5 && time < 70, time >= 7 && time < 68};
    now.heightM = std::clamp(std::min(2 * (time - 7), 2 * (67 - time)), 0.0, 20.0);
    now.climbMps = now.within(7, 10) ? 2 : now.within(57, 10) ? -2 : 0;
    now.batteryV = 16.6 - time / 100;
    now.boardV += std::sin(time) / 50;
    if (now.isAirborne) {
        now.rollDeg = now.rollTargetDeg = 4 * std::sin(time);
        for (double &motor : now.motorsPercent)
            motor += std::sin(time);
    } else {
        now.throttlePercent = now.currentA = now.vibration = 0;
        now.motorsPercent = {};
    }
    return now;
}

double latitudeAt(const FlightMoment &now)
{
    // It drifts north by a metre a second while it hovers.
    return 47 + std::clamp(now.time - 17, 0.0, 40.0) / 111'171;
}

std::int64_t uptimeUsOf(const FlightMoment &now)
{
    return std::llround((now.restartTime ? now.time - *now.restartTime + 1 : now.time + 100) * 1e6);
}

class TlogWriter {
public:
    void write(const FlightMoment &now, const FlightMoment & /*before*/)
    {
        constexpr int compass = 1 << 2;
        constexpr int receiver = 1 << 16;
        constexpr int sensors = 0b101111 | receiver;
        m_time = Timestamp(1'700'000'000s) + fromSeconds(now.time);
        if (now.isLinkLost)
            return;
        const double uptimeMs = double(uptimeUsOf(now)) / 1000;
        add("HEARTBEAT",
            {{"type", now.vehicleType},
             {"autopilot", 3},
             {"base_mode", now.isArmed ? 0x80 : 0},
             {"custom_mode", 5},
             {"system_status", now.isInFailsafe ? 5 : 3 + int(now.isAirborne)}});
        add("SYS_STATUS",
            {{"onboard_control_sensors_present", sensors},
             {"onboard_control_sensors_enabled", sensors},
             {"onboard_control_sensors_health",
              sensors & ~(now.isCompassHealthy ? 0 : compass) & ~(now.isRcLost ? receiver : 0)},
             {"voltage_battery", 1000 * now.batteryV},
             {"current_battery", 100 * now.currentA},
             {"battery_remaining", -1},
             {"load", 10 * now.loadPercent}});
        add("ATTITUDE", {{"time_boot_ms", uptimeMs}, {"roll", now.rollDeg / degreesPerRadian}});
        add("NAV_CONTROLLER_OUTPUT", {{"nav_roll", now.rollTargetDeg}});
        add("GLOBAL_POSITION_INT",
            {{"time_boot_ms", uptimeMs},
             {"lat", 1e7 * latitudeAt(now)},
             {"lon", 8e7},
             {"relative_alt", 1000 * now.heightM}});
        add("VFR_HUD", {{"throttle", now.throttlePercent}, {"climb", now.climbMps}, {"groundspeed", 1}});
        add("GPS_RAW_INT", {{"fix_type", now.gpsFix}, {"satellites_visible", 14}, {"eph", 100 * now.hdop}});
        add("POWER_STATUS", {{"Vcc", 1000 * now.boardV}});
        add("VIBRATION", {{"vibration_z", now.vibration}, {"clipping_0", now.clips}});
        add("EKF_STATUS_REPORT", {{"velocity_variance", now.velocityRatio}, {"compass_variance", now.compassRatio}});
        add("RAW_IMU", {{"zmag", now.fieldMgauss}, {"zacc", -1000}});
        NamedValues outputs;
        for (const double motor : now.motorsPercent)
            outputs.emplace_back("servo" + std::to_string(outputs.size() + 1) + "_raw", 1000 + 10 * motor);
        add("SERVO_OUTPUT_RAW", outputs);
        if (std::exchange(m_switches, now.estimatorSwitches) != now.estimatorSwitches)
            add("STATUSTEXT", {{"severity", 2}}, "EKF3 lane switch 1");
        if (!std::exchange(m_isJammed, now.isJammed) && now.isJammed)
            add("STATUSTEXT", {{"severity", 2}}, "GPS jamming detected");
        if (!now.text.empty())
            add("STATUSTEXT", {{"severity", 2}}, now.text);
    }

    Bytes bytes;

private:
    void add(std::string_view name, const NamedValues &values, std::string_view text = {})
    {
        mavlink::Message message(*mavlink::Dialect::builtIn()->find(name));
        for (const auto &[field, value] : values)
            message.set(field, value);
        message.setText("text", text);
        appendBigEndian(bytes, toUnixMicroseconds(m_time));
        append(bytes, m_writer.write(message));
    }

    mavlink::FrameWriter m_writer{{1, 1}};
    Timestamp m_time;
    int m_switches = 0;
    bool m_isJammed = false;
};

class DataFlashWriter : public MadeDataFlash {
public:
    void write(const FlightMoment &now, const FlightMoment &before)
    {
        m_timeUs = std::llround((now.time + 100) * 1e6);
        if (now.time == 0) {
            define(1, "MSG", "QZ", "TimeUS,Message");
            add("MSG",
                {m_timeUs, now.vehicleType == 2 ? "ArduCopter V4.5.7 (2a3dc4b7)" : "ArduRover V4.5.7 (2a3dc4b7)"});
            record("MODE", {{"ModeNum", 5}});
        }
        if (now.isArmed != before.isArmed)
            record("EV", {{"Id", now.isArmed ? 10 : 11}});
        if (now.isAirborne != before.isAirborne)
            record("EV", {{"Id", now.isAirborne ? 28 : 18}});
        for (const auto &[flag, subsystem] : {std::pair(&FlightMoment::isRcLost, 5),
                                              {&FlightMoment::isLinkLost, 8},
                                              {&FlightMoment::isInFailsafe, 23}}) {
            if (now.*flag != before.*flag)
                record("ERR", {{"Subsys", subsystem}, {"ECode", now.*flag}});
        }
        if (now.estimatorSwitches != before.estimatorSwitches)
            record("ERR", {{"Subsys", 24}, {"ECode", 1}});
        if (now.restartTime && !before.restartTime)
            record("WDOG", {{"Tsk", -2}});
        if (!now.text.empty())
            add("MSG", {m_timeUs, now.text.c_str()});
        record("ATT", {{"DesRoll", now.rollTargetDeg}, {"Roll", now.rollDeg}, {"DesPitch", 0}, {"Pitch", 0}});
        record("CTUN", {{"ThO", now.throttlePercent / 100}, {"Alt", now.heightM}, {"CRt", 100 * now.climbMps}});
        record("GPS",
               {{"Status", now.gpsFix},
                {"NSats", 14},
                {"HDop", now.hdop},
                {"Lat", latitudeAt(now)},
                {"Lng", 8},
                {"Spd", 1}});
        record("UBX1", {{"jamInd", now.isJammed ? 150 : 30}});
        record("BAT", {{"Volt", now.batteryV}, {"Curr", now.currentA}});
        record("POWR", {{"Vcc", now.boardV}});
        record("VIBE", {{"VibeX", 1}, {"VibeY", 1}, {"VibeZ", now.vibration}, {"Clip", now.clips}});
        record("XKF4", {{"SV", now.velocityRatio}, {"SH", 0.1}, {"SM", now.compassRatio}});
        record("MAG", {{"MagX", 0}, {"MagY", 0}, {"MagZ", now.fieldMgauss}, {"Health", now.isCompassHealthy}});
        record("PM", {{"Load", 10 * now.loadPercent}});
        record("RCIN", {{"C1", 1500}});
        record("RAD", {{"RSSI", 180}, {"Noise", 40}});
        NamedValues outputs;
        for (const double motor : now.motorsPercent)
            outputs.emplace_back("C" + std::to_string(outputs.size() + 1), 1000 + 10 * motor);
        record("RCOU", outputs);
    }

private:
    void record(const QByteArray &name, const NamedValues &values)
    {
        QByteArrayList columns{"TimeUS"};
        std::vector<Cell> cells{m_timeUs};
        for (const auto &[column, value] : values) {
            columns << QByteArray::fromStdString(column);
            cells.emplace_back(value);
        }
        if (!m_defined.contains(name)) {
            m_defined << name;
            define(int(m_defined.size()) + 1, name, "Q" + QByteArray(std::ssize(values), 'd'), columns.join(','));
        }
        add(name, cells);
    }

    QByteArrayList m_defined;
    qint64 m_timeUs = 0;
};

class ULogWriter : public MadeULog {
public:
    void write(const FlightMoment &now, const FlightMoment &before)
    {
        m_timeUs = std::uint64_t(std::llround((now.time + 100) * 1e6));
        if (now.time == 0) {
            keyed('I', "uint32_t ver_sw_release", packed(0x010F00FFU));
            keyed('P', "int32_t MAV_TYPE", packed(now.vehicleType));
        }
        if (now.restartTime && !before.restartTime)
            keyed('M', "char[4] hardfault_plain", asBytes("dump"), {0});
        if (!now.text.empty())
            message('L', packed('2', m_timeUs), now.text);
        const double halfRoll = now.rollDeg / degreesPerRadian / 2;
        record("vehicle_status",
               {{"arming_state", now.isArmed ? 2 : 1},
                {"nav_state", 2},
                {"failsafe", now.isInFailsafe},
                {"gcs_connection_lost", now.isLinkLost}});
        record("vehicle_land_detected", {{"landed", !now.isAirborne}});
        record("failsafe_flags", {{"manual_control_signal_lost", now.isRcLost}});
        record("vehicle_attitude", {{"[4] q", std::cos(halfRoll)}, {"", std::sin(halfRoll)}, {"", 0}, {"", 0}});
        record("vehicle_attitude_setpoint", {{"roll_body", now.rollTargetDeg / degreesPerRadian}, {"pitch_body", 0}});
        record("vehicle_rates_setpoint", {{"thrust", now.throttlePercent / 100}});
        record("vehicle_local_position",
               {{"z", -now.heightM}, {"vx", 1}, {"vz", -now.climbMps}, {"xy_reset_counter", now.estimatorSwitches}});
        record("vehicle_gps_position",
               {{"fix_type", now.gpsFix},
                {"satellites_used", 14},
                {"hdop", now.hdop},
                {"latitude_deg", latitudeAt(now)},
                {"longitude_deg", 8},
                {"jamming_state", now.isJammed ? 3 : 2}});
        record("battery_status", {{"voltage_v", now.batteryV}, {"current_a", now.currentA}});
        record("system_power", {{"voltage5v_v", now.boardV}});
        record("vehicle_imu_status",
               {{"accel_vibration_metric", now.vibration / 5}, {"[3] accel_clipping", 0}, {"", 0}, {"", now.clips}});
        record("estimator_status", {{"vel_test_ratio", now.velocityRatio}, {"hdg_test_ratio", now.compassRatio}});
        record("estimator_status_flags", {{"cs_mag_fault", !now.isCompassHealthy}});
        record("vehicle_magnetometer", {{"[3] magnetometer_ga", 0}, {"", 0}, {"", now.fieldMgauss / 1000}});
        record("cpuload", {{"load", now.loadPercent / 100}});
        NamedValues motors;
        for (const double motor : now.motorsPercent)
            motors.emplace_back(motors.empty() ? "[4] control" : "", motor / 100);
        record("actuator_motors", motors);
    }

private:
    void record(const std::string &name, const NamedValues &values)
    {
        const auto [known, isNew] = m_ids.try_emplace(name, m_ids.size());
        std::string definition = name + ":uint64_t timestamp;";
        Bytes body = packed(known->second, m_timeUs);
        for (const auto &[field, value] : values) {
            if (!field.empty())
                definition.append(field.starts_with('[') ? "double" : "double ").append(field).append(";");
            appendLittleEndian(body, value);
        }
        if (isNew) {
            format(definition);
            subscribe(known->second, name);
        }
        message('D', body);
    }

    std::map<std::string, std::uint16_t> m_ids;
    std::uint64_t m_timeUs = 0;
};

template <typename Writer>
Bytes flyWith(const std::function<void(FlightMoment &)> &script)
{
    Writer writer;
    FlightMoment before = soundMomentAt(0);
    for (int tenth = 0; tenth <= 730; ++tenth) {
        FlightMoment now = soundMomentAt(tenth / 10.0);
        if (script)
            script(now);
        if (now.isCut)
            break;
        writer.write(now, before);
        before = now;
    }
    return writer.bytes;
}

} // namespace

Bytes scriptedFlight(FlightFormat format, const std::function<void(FlightMoment &)> &script)
{
    if (format == FlightFormat::Tlog)
        return flyWith<TlogWriter>(script);
    return format == FlightFormat::DataFlash ? flyWith<DataFlashWriter>(script) : flyWith<ULogWriter>(script);
}

} // namespace binnacle::test
