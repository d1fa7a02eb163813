#include "core/families/mavlink/tracker/px4_event_table.h"

#include "core/base/text.h"

#include <map>

namespace binnacle::mavlink {

std::span<const Px4EventWords> Px4EventWords::all()
{
    using enum Kind;
    static constexpr auto table = std::to_array<Px4EventWords>({
        {"commander_armed_by", "Armed"},
        {"commander_disarmed_by", "Disarmed"},
        {"commander_takeoff_detected", "Took off"},
        {"commander_landing_detected", "Landed"},
        {"commander_arm_denied_resolve_failures", "Arming denied: a check fails"},
        {"commander_arm_denied_throttle_high", "Arming denied: the throttle is too high"},
        {"commander_arm_denied_throttle_center", "Arming denied: the throttle is past its middle"},
        {"commander_arm_denied_not_manual", "Arming denied: not in this mode"},
        {"commander_arm_denied_calibrating", "Arming denied: a calibration is running"},
        {"commander_kill_sw_engaged", "Kill switch engaged"},
        {"commander_kill_sw_disengaged", "Kill switch released"},
        {"commander_failsafe_enter", "Failsafe", Happening, 5},
        {"commander_failsafe_enter_hold", "Failsafe, holding first", Happening, 7},
        {"commander_failsafe_enter_warn", "Failsafe warning", Happening, 4},
        {"commander_failsafe_enter_generic", "Failsafe"},
        {"commander_failsafe_enter_generic_hold", "Failsafe, holding first"},
        {"commander_failsafe_enter_generic_warn", "Failsafe warning"},
        {"commander_failsafe_enter_autopilot_disengaged", "Failsafe: the pilot must take over"},
        {"commander_failsafe_enter_low_bat", "Low battery: return"},
        {"commander_failsafe_enter_crit_bat_warn", "Critical battery: land"},
        {"commander_failsafe_enter_crit_low_bat_warn", "Critical battery, nearly empty: land at once"},
        {"commander_failsafe_enter_low_flight_time_warn", "Battery has little flight time left: return"},
        {"commander_low_bat_shutdown", "Critical battery: switching off"},
        {"commander_rc_lost", "RC signal lost"},
        {"commander_rc_regained", "RC signal regained"},
        {"commander_gcs_lost", "Ground station lost"},
        {"commander_dl_regained", "Ground station regained"},
        {"commander_high_latency_lost", "High-latency link lost"},
        {"commander_mission_comp_lost", "Companion computer lost"},
        {"commander_onboard_ctrl_regained", "Companion computer regained"},
        {"sensor_failover", "A gyro or an accelerometer has failed"},
        {"sensor_failover_baro", "A barometer has failed"},
        {"sensor_failover_mag", "A compass has failed"},
        {"navigator_geofence_max_alt_from_home", "Geofence breached: too high"},
        {"navigator_geofence_max_dist_from_home", "Geofence breached: too far from home"},
        {"check_battery_low", "Check fails: the battery is low", Check},
        {"check_battery_unhealthy", "Check fails: the battery is not healthy", Check},
        {"check_avionics_power_low", "Check fails: the board's voltage is low", Check},
        {"check_cpuload_too_high", "Check fails: the processor is overloaded", Check},
        {"check_rc_dl_no_dllink", "Check fails: there is no ground station", Check},
        {"check_failure_detector_roll", "Check fails: the roll is past its limit", Check},
        {"check_failure_detector_pitch", "Check fails: the pitch is past its limit", Check},
        {"check_failure_detector_motor", "Check fails: motor failure", Check},
        {"check_failure_detector_imbalanced_prop", "Check fails: imbalanced propeller", Check},
        {"check_estimator_mag_interference", "Check fails: the compass is disturbed", Check},
        {"check_estimator_mag_fault", "Check fails: the compass is no longer used", Check},
        {"check_estimator_gps_fix_too_low", "Check fails: the GPS has no fix", Check},
        {"check_estimator_gps_num_sats_too_low", "Check fails: the GPS sees too few satellites", Check},
        {"check_estimator_gps_hor_pos_drift_too_high", "Check fails: the GPS position drifts", Check},
        {"check_estimator_gps_vert_pos_drift_too_high", "Check fails: the GPS height drifts", Check},
        {"check_estimator_gps_jamming_critical", "Check fails: the GPS is jammed", Check},
        {"check_estimator_pos_est_err", "Check fails: the position estimate is poor", Check},
        {"check_estimator_yaw_est_err", "Check fails: the heading estimate is poor", Check},
        {"check_estimator_hgt_not_stable", "Check fails: the height estimate is unsteady", Check},
        {"check_estimator_vert_vel_not_stable", "Check fails: the climb rate estimate is unsteady", Check},
        {"check_modes_mission", "Modes that need a mission are not available", ModeCheck},
        {"check_modes_offboard_signal", "Modes that need offboard setpoints are not available", ModeCheck},
        {"check_modes_manual_control", "Modes that need stick input are not available", ModeCheck},
        {"check_modes_local_pos", "Modes that need a local position are not available", ModeCheck},
        {"check_modes_global_pos", "Modes that need a global position are not available", ModeCheck},
        {"check_modes_local_alt", "Modes that need a height are not available", ModeCheck},
        {"check_modes_home_position", "Modes that need a home position are not available", ModeCheck},
    });
    return table;
}

const Px4EventWords *Px4EventWords::find(std::uint32_t id)
{
    static const auto byId = [] {
        std::map<std::uint32_t, const Px4EventWords *> made;
        for (const Px4EventWords &each : all())
            made[each.id()] = &each;
        return made;
    }();
    const auto found = byId.find(id);
    return found == byId.end() ? nullptr : found->second;
}

std::uint32_t Px4EventWords::id() const
{
    std::uint32_t hash = 0x811C'9DC5;
    for (const char letter : name)
        hash = (hash ^ std::uint8_t(letter)) * 0x0100'0193;
    return 1U << 24 | (hash & 0xFF'FFFF);
}

QString Px4EventWords::textOf(const Message &event) const
{
    // These are the values of PX4's failsafe_cause_t.
    static constexpr auto causes =
        std::to_array<std::string_view>({"", ": no RC signal", ": no data link", ": low battery", ": critical battery",
                                         ": critical battery, nearly empty", ": battery has little flight time left"});
    const FieldDefinition *arguments = event.definition().find("arguments");
    if (!causeOffset || !arguments || *causeOffset >= arguments->sizeBytes())
        return toQString(words);
    const std::uint64_t cause = toBits(event.element(*arguments, *causeOffset));
    return toQString(words) + toQString(cause < causes.size() ? causes[cause] : "");
}

} // namespace binnacle::mavlink
