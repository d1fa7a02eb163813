<?xml version="1.0"?>
<!-- The messages that ordinary ArduPilot and PX4 flights use. Ids, names, types, units and values are MAVLink's wire facts; the labels are Binnacle's. -->
<mavlink>
<version>3</version>
<messages>
<message id="0" name="HEARTBEAT"><description>Presence, kind and mode</description>
 <field type="uint8_t" name="type" enum="MAV_TYPE">Airframe or role</field>
 <field type="uint8_t" name="autopilot" enum="MAV_AUTOPILOT">Firmware family</field>
 <field type="uint8_t" name="base_mode" enum="MAV_MODE_FLAG">Armed, and broad mode</field>
 <field type="uint32_t" name="custom_mode">The firmware's own mode number</field>
 <field type="uint8_t" name="system_status" enum="MAV_STATE">Standby, active or in trouble</field>
 <field type="uint8_t_mavlink_version" name="mavlink_version">Always 3</field>
</message>
<message id="1" name="SYS_STATUS"><description>Sensor health, load and battery</description>
 <field type="uint32_t" name="onboard_control_sensors_present" enum="MAV_SYS_STATUS_SENSOR" print_format="0x%04x">Fitted</field>
 <field type="uint32_t" name="onboard_control_sensors_enabled" enum="MAV_SYS_STATUS_SENSOR" print_format="0x%04x">In use</field>
 <field type="uint32_t" name="onboard_control_sensors_health" enum="MAV_SYS_STATUS_SENSOR" print_format="0x%04x">Working</field>
 <field type="uint16_t" name="load" units="d%">Share of the main loop in use</field>
 <field type="uint16_t" name="voltage_battery" units="mV" invalid="UINT16_MAX">At the battery</field>
 <field type="int16_t" name="current_battery" units="cA" invalid="-1">Drawn from the battery</field>
 <field type="int8_t" name="battery_remaining" units="%" invalid="-1">Charge left</field>
 <field type="uint16_t" name="drop_rate_comm" units="c%">Packets that the vehicle dropped</field>
 <field type="uint16_t" name="errors_comm">Link errors at the vehicle</field>
 <field type="uint16_t" name="errors_count1">The autopilot's own counter</field>
 <field type="uint16_t" name="errors_count2">The autopilot's own counter</field>
 <field type="uint16_t" name="errors_count3">The autopilot's own counter</field>
 <field type="uint16_t" name="errors_count4">The autopilot's own counter</field>
 <extensions/>
 <field type="uint32_t" name="onboard_control_sensors_present_extended" enum="MAV_SYS_STATUS_SENSOR_EXTENDED" print_format="0x%04x">Fitted, further sensors</field>
 <field type="uint32_t" name="onboard_control_sensors_enabled_extended" enum="MAV_SYS_STATUS_SENSOR_EXTENDED" print_format="0x%04x">In use, further sensors</field>
 <field type="uint32_t" name="onboard_control_sensors_health_extended" enum="MAV_SYS_STATUS_SENSOR_EXTENDED" print_format="0x%04x">Working, further sensors</field>
</message>
<message id="2" name="SYSTEM_TIME"><description>Vehicle's clocks</description>
 <field type="uint64_t" name="time_unix_usec" units="us"/>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
</message>
<message id="4" name="PING"><description>Round-trip probe</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint32_t" name="seq"/>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
</message>
<message id="8" name="LINK_NODE_STATUS"><description>Link buffers and counters</description>
 <field type="uint64_t" name="timestamp" units="ms"/>
 <field type="uint8_t" name="tx_buf" units="%"/>
 <field type="uint8_t" name="rx_buf" units="%"/>
 <field type="uint32_t" name="tx_rate" units="bytes/s"/>
 <field type="uint32_t" name="rx_rate" units="bytes/s"/>
 <field type="uint16_t" name="rx_parse_err" units="bytes"/>
 <field type="uint16_t" name="tx_overflows" units="bytes"/>
 <field type="uint16_t" name="rx_overflows" units="bytes"/>
 <field type="uint32_t" name="messages_sent"/>
 <field type="uint32_t" name="messages_received"/>
 <field type="uint32_t" name="messages_lost"/>
</message>
<message id="11" name="SET_MODE"><description>Orders a mode, old form</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="base_mode" enum="MAV_MODE_FLAG"/>
 <field type="uint32_t" name="custom_mode"/>
</message>
<message id="20" name="PARAM_REQUEST_READ"><description>Asks for one parameter</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="char[16]" name="param_id"/>
 <field type="int16_t" name="param_index" invalid="-1"/>
</message>
<message id="21" name="PARAM_REQUEST_LIST"><description>Asks for all parameters</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
</message>
<message id="22" name="PARAM_VALUE"><description>One parameter</description>
 <field type="char[16]" name="param_id"/>
 <field type="float" name="param_value"/>
 <field type="uint8_t" name="param_type" enum="MAV_PARAM_TYPE"/>
 <field type="uint16_t" name="param_count"/>
 <field type="uint16_t" name="param_index"/>
</message>
<message id="23" name="PARAM_SET"><description>Changes a parameter</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="char[16]" name="param_id"/>
 <field type="float" name="param_value"/>
 <field type="uint8_t" name="param_type" enum="MAV_PARAM_TYPE"/>
</message>
<message id="24" name="GPS_RAW_INT"><description>GPS fix, unfiltered</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint8_t" name="fix_type" enum="GPS_FIX_TYPE"/>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lon" units="degE7"/>
 <field type="int32_t" name="alt" units="mm"/>
 <field type="uint16_t" name="eph" multiplier="1E-2" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="epv" multiplier="1E-2" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="vel" units="cm/s" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="cog" units="cdeg" invalid="UINT16_MAX"/>
 <field type="uint8_t" name="satellites_visible" invalid="UINT8_MAX"/>
 <extensions/>
 <field type="int32_t" name="alt_ellipsoid" units="mm"/>
 <field type="uint32_t" name="h_acc" units="mm"/>
 <field type="uint32_t" name="v_acc" units="mm"/>
 <field type="uint32_t" name="vel_acc" units="mm/s"/>
 <field type="uint32_t" name="hdg_acc" units="degE5"/>
 <field type="uint16_t" name="yaw" units="cdeg" invalid="0"/>
</message>
<message id="25" name="GPS_STATUS"><description>Satellites in view</description>
 <field type="uint8_t" name="satellites_visible"/>
 <field type="uint8_t[20]" name="satellite_prn"/>
 <field type="uint8_t[20]" name="satellite_used"/>
 <field type="uint8_t[20]" name="satellite_elevation" units="deg"/>
 <field type="uint8_t[20]" name="satellite_azimuth" units="deg" multiplier="360/255"/>
 <field type="uint8_t[20]" name="satellite_snr" units="dB"/>
</message>
<message id="26" name="SCALED_IMU"><description>First inertial unit</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="int16_t" name="xacc" units="mG"/>
 <field type="int16_t" name="yacc" units="mG"/>
 <field type="int16_t" name="zacc" units="mG"/>
 <field type="int16_t" name="xgyro" units="mrad/s"/>
 <field type="int16_t" name="ygyro" units="mrad/s"/>
 <field type="int16_t" name="zgyro" units="mrad/s"/>
 <field type="int16_t" name="xmag" units="mgauss"/>
 <field type="int16_t" name="ymag" units="mgauss"/>
 <field type="int16_t" name="zmag" units="mgauss"/>
 <extensions/>
 <field type="int16_t" name="temperature" units="cdegC"/>
</message>
<message id="27" name="RAW_IMU"><description>Inertial sensors, unscaled</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="int16_t" name="xacc"/>
 <field type="int16_t" name="yacc"/>
 <field type="int16_t" name="zacc"/>
 <field type="int16_t" name="xgyro"/>
 <field type="int16_t" name="ygyro"/>
 <field type="int16_t" name="zgyro"/>
 <field type="int16_t" name="xmag"/>
 <field type="int16_t" name="ymag"/>
 <field type="int16_t" name="zmag"/>
 <extensions/>
 <field type="uint8_t" name="id" instance="true"/>
 <field type="int16_t" name="temperature" units="cdegC"/>
</message>
<message id="28" name="RAW_PRESSURE"><description>Barometer counts</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="int16_t" name="press_abs"/>
 <field type="int16_t" name="press_diff1" invalid="0"/>
 <field type="int16_t" name="press_diff2" invalid="0"/>
 <field type="int16_t" name="temperature"/>
</message>
<message id="29" name="SCALED_PRESSURE"><description>First barometer</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="float" name="press_abs" units="hPa"/>
 <field type="float" name="press_diff" units="hPa"/>
 <field type="int16_t" name="temperature" units="cdegC"/>
 <extensions/>
 <field type="int16_t" name="temperature_press_diff" units="cdegC" invalid="0"/>
</message>
<message id="30" name="ATTITUDE"><description>Roll, pitch and yaw</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="float" name="roll" units="rad"/>
 <field type="float" name="pitch" units="rad"/>
 <field type="float" name="yaw" units="rad"/>
 <field type="float" name="rollspeed" units="rad/s"/>
 <field type="float" name="pitchspeed" units="rad/s"/>
 <field type="float" name="yawspeed" units="rad/s"/>
</message>
<message id="31" name="ATTITUDE_QUATERNION"><description>Attitude as a quaternion</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="float" name="q1"/>
 <field type="float" name="q2"/>
 <field type="float" name="q3"/>
 <field type="float" name="q4"/>
 <field type="float" name="rollspeed" units="rad/s"/>
 <field type="float" name="pitchspeed" units="rad/s"/>
 <field type="float" name="yawspeed" units="rad/s"/>
 <extensions/>
 <field type="float[4]" name="repr_offset_q" invalid="[0]"/>
</message>
<message id="32" name="LOCAL_POSITION_NED"><description>Position from local zero</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="float" name="x" units="m"/>
 <field type="float" name="y" units="m"/>
 <field type="float" name="z" units="m"/>
 <field type="float" name="vx" units="m/s"/>
 <field type="float" name="vy" units="m/s"/>
 <field type="float" name="vz" units="m/s"/>
</message>
<message id="33" name="GLOBAL_POSITION_INT"><description>Fused position and speed</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lon" units="degE7"/>
 <field type="int32_t" name="alt" units="mm"/>
 <field type="int32_t" name="relative_alt" units="mm"/>
 <field type="int16_t" name="vx" units="cm/s"/>
 <field type="int16_t" name="vy" units="cm/s"/>
 <field type="int16_t" name="vz" units="cm/s"/>
 <field type="uint16_t" name="hdg" units="cdeg" invalid="UINT16_MAX"/>
</message>
<message id="34" name="RC_CHANNELS_SCALED"><description>Eight channels, scaled</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t" name="port"/>
 <field type="int16_t" name="chan1_scaled" invalid="INT16_MAX"/>
 <field type="int16_t" name="chan2_scaled" invalid="INT16_MAX"/>
 <field type="int16_t" name="chan3_scaled" invalid="INT16_MAX"/>
 <field type="int16_t" name="chan4_scaled" invalid="INT16_MAX"/>
 <field type="int16_t" name="chan5_scaled" invalid="INT16_MAX"/>
 <field type="int16_t" name="chan6_scaled" invalid="INT16_MAX"/>
 <field type="int16_t" name="chan7_scaled" invalid="INT16_MAX"/>
 <field type="int16_t" name="chan8_scaled" invalid="INT16_MAX"/>
 <field type="uint8_t" name="rssi" invalid="UINT8_MAX"/>
</message>
<message id="35" name="RC_CHANNELS_RAW"><description>Eight channels as pulses</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t" name="port"/>
 <field type="uint16_t" name="chan1_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan2_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan3_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan4_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan5_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan6_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan7_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan8_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint8_t" name="rssi" invalid="UINT8_MAX"/>
</message>
<message id="36" name="SERVO_OUTPUT_RAW"><description>Output pulses</description>
 <field type="uint32_t" name="time_usec" units="us"/>
 <field type="uint8_t" name="port" instance="true"/>
 <field type="uint16_t" name="servo1_raw" units="us"/>
 <field type="uint16_t" name="servo2_raw" units="us"/>
 <field type="uint16_t" name="servo3_raw" units="us"/>
 <field type="uint16_t" name="servo4_raw" units="us"/>
 <field type="uint16_t" name="servo5_raw" units="us"/>
 <field type="uint16_t" name="servo6_raw" units="us"/>
 <field type="uint16_t" name="servo7_raw" units="us"/>
 <field type="uint16_t" name="servo8_raw" units="us"/>
 <extensions/>
 <field type="uint16_t" name="servo9_raw" units="us"/>
 <field type="uint16_t" name="servo10_raw" units="us"/>
 <field type="uint16_t" name="servo11_raw" units="us"/>
 <field type="uint16_t" name="servo12_raw" units="us"/>
 <field type="uint16_t" name="servo13_raw" units="us"/>
 <field type="uint16_t" name="servo14_raw" units="us"/>
 <field type="uint16_t" name="servo15_raw" units="us"/>
 <field type="uint16_t" name="servo16_raw" units="us"/>
</message>
<message id="38" name="MISSION_WRITE_PARTIAL_LIST"><description>Replaces part of the mission</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="int16_t" name="start_index"/>
 <field type="int16_t" name="end_index"/>
 <extensions/>
 <field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="39" name="MISSION_ITEM"><description>Waypoint, old form</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint16_t" name="seq"/>
 <field type="uint8_t" name="frame" enum="MAV_FRAME"/>
 <field type="uint16_t" name="command" enum="MAV_CMD"/>
 <field type="uint8_t" name="current"/>
 <field type="uint8_t" name="autocontinue"/>
 <field type="float" name="param1"/>
 <field type="float" name="param2"/>
 <field type="float" name="param3"/>
 <field type="float" name="param4"/>
 <field type="float" name="x"/>
 <field type="float" name="y"/>
 <field type="float" name="z"/>
 <extensions/>
 <field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="40" name="MISSION_REQUEST"><description>Asks for a waypoint, old form</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint16_t" name="seq"/>
 <extensions/>
 <field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="41" name="MISSION_SET_CURRENT"><description>Chooses the next mission item</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint16_t" name="seq"/>
</message>
<message id="42" name="MISSION_CURRENT"><description>Active waypoint</description>
 <field type="uint16_t" name="seq"/>
 <extensions/>
 <field type="uint16_t" name="total" invalid="UINT16_MAX"/>
 <field type="uint8_t" name="mission_state" enum="MISSION_STATE" invalid="0"/>
 <field type="uint8_t" name="mission_mode" invalid="0"/>
 <field type="uint32_t" name="mission_id" invalid="0"/>
 <field type="uint32_t" name="fence_id" invalid="0"/>
 <field type="uint32_t" name="rally_points_id" invalid="0"/>
</message>
<message id="43" name="MISSION_REQUEST_LIST"><description>Asks for the mission</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <extensions/>
 <field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="44" name="MISSION_COUNT"><description>Length of a mission</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint16_t" name="count"/>
 <extensions/>
 <field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
 <field type="uint32_t" name="opaque_id" invalid="0"/>
</message>
<message id="45" name="MISSION_CLEAR_ALL"><description>Erases the mission</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <extensions/>
 <field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="46" name="MISSION_ITEM_REACHED"><description>Waypoint reached</description>
 <field type="uint16_t" name="seq"/>
</message>
<message id="47" name="MISSION_ACK"><description>End of a mission transfer</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t" name="type" enum="MAV_MISSION_RESULT"/>
 <extensions/>
 <field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
 <field type="uint32_t" name="opaque_id" invalid="0"/>
</message>
<message id="48" name="SET_GPS_GLOBAL_ORIGIN"><description>Sets the local origin</description>
 <field type="uint8_t" name="target_system"/>
 <field type="int32_t" name="latitude" units="degE7"/>
 <field type="int32_t" name="longitude" units="degE7"/>
 <field type="int32_t" name="altitude" units="mm"/>
 <extensions/>
 <field type="uint64_t" name="time_usec" units="us"/>
</message>
<message id="49" name="GPS_GLOBAL_ORIGIN"><description>Where local zero is</description>
 <field type="int32_t" name="latitude" units="degE7"/>
 <field type="int32_t" name="longitude" units="degE7"/>
 <field type="int32_t" name="altitude" units="mm"/>
 <extensions/>
 <field type="uint64_t" name="time_usec" units="us"/>
</message>
<message id="51" name="MISSION_REQUEST_INT"><description>Asks for a waypoint</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint16_t" name="seq"/>
 <extensions/>
 <field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="62" name="NAV_CONTROLLER_OUTPUT"><description>Steering demands and errors</description>
 <field type="float" name="nav_roll" units="deg"/>
 <field type="float" name="nav_pitch" units="deg"/>
 <field type="int16_t" name="nav_bearing" units="deg"/>
 <field type="int16_t" name="target_bearing" units="deg"/>
 <field type="uint16_t" name="wp_dist" units="m"/>
 <field type="float" name="alt_error" units="m"/>
 <field type="float" name="aspd_error" units="m/s"/>
 <field type="float" name="xtrack_error" units="m"/>
</message>
<message id="65" name="RC_CHANNELS"><description>Pilot's channels</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t" name="chancount"/>
 <field type="uint16_t" name="chan1_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan2_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan3_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan4_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan5_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan6_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan7_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan8_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan9_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan10_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan11_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan12_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan13_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan14_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan15_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan16_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan17_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan18_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint8_t" name="rssi" invalid="UINT8_MAX"/>
</message>
<message id="66" name="REQUEST_DATA_STREAM"><description>Asks for a group of messages</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t" name="req_stream_id" enum="MAV_DATA_STREAM"/>
 <field type="uint16_t" name="req_message_rate" units="Hz"/>
 <field type="uint8_t" name="start_stop"/>
</message>
<message id="67" name="DATA_STREAM"><description>The rate of a stream group</description>
 <field type="uint8_t" name="stream_id" enum="MAV_DATA_STREAM"/>
 <field type="uint16_t" name="message_rate" units="Hz"/>
 <field type="uint8_t" name="on_off"/>
</message>
<message id="69" name="MANUAL_CONTROL"><description>Joystick input</description>
 <field type="uint8_t" name="target"/>
 <field type="int16_t" name="x" invalid="INT16_MAX"/>
 <field type="int16_t" name="y" invalid="INT16_MAX"/>
 <field type="int16_t" name="z" invalid="INT16_MAX"/>
 <field type="int16_t" name="r" invalid="INT16_MAX"/>
 <field type="uint16_t" name="buttons"/>
 <extensions/>
 <field type="uint16_t" name="buttons2"/>
 <field type="uint8_t" name="enabled_extensions"/>
 <field type="int16_t" name="s"/>
 <field type="int16_t" name="t"/>
 <field type="int16_t" name="aux1"/>
 <field type="int16_t" name="aux2"/>
 <field type="int16_t" name="aux3"/>
 <field type="int16_t" name="aux4"/>
 <field type="int16_t" name="aux5"/>
 <field type="int16_t" name="aux6"/>
</message>
<message id="70" name="RC_CHANNELS_OVERRIDE"><description>Stands in for the pilot's channels</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint16_t" name="chan1_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan2_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan3_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan4_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan5_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan6_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan7_raw" units="us" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="chan8_raw" units="us" invalid="UINT16_MAX"/>
 <extensions/>
 <field type="uint16_t" name="chan9_raw" units="us" invalid="0"/>
 <field type="uint16_t" name="chan10_raw" units="us" invalid="0"/>
 <field type="uint16_t" name="chan11_raw" units="us" invalid="0"/>
 <field type="uint16_t" name="chan12_raw" units="us" invalid="0"/>
 <field type="uint16_t" name="chan13_raw" units="us" invalid="0"/>
 <field type="uint16_t" name="chan14_raw" units="us" invalid="0"/>
 <field type="uint16_t" name="chan15_raw" units="us" invalid="0"/>
 <field type="uint16_t" name="chan16_raw" units="us" invalid="0"/>
 <field type="uint16_t" name="chan17_raw" units="us" invalid="0"/>
 <field type="uint16_t" name="chan18_raw" units="us" invalid="0"/>
</message>
<message id="73" name="MISSION_ITEM_INT"><description>Waypoint</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint16_t" name="seq"/>
 <field type="uint8_t" name="frame" enum="MAV_FRAME"/>
 <field type="uint16_t" name="command" enum="MAV_CMD"/>
 <field type="uint8_t" name="current"/>
 <field type="uint8_t" name="autocontinue"/>
 <field type="float" name="param1"/>
 <field type="float" name="param2"/>
 <field type="float" name="param3"/>
 <field type="float" name="param4"/>
 <field type="int32_t" name="x"/>
 <field type="int32_t" name="y"/>
 <field type="float" name="z"/>
 <extensions/>
 <field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="74" name="VFR_HUD"><description>Speeds, heading and climb</description>
 <field type="float" name="airspeed" units="m/s"/>
 <field type="float" name="groundspeed" units="m/s"/>
 <field type="int16_t" name="heading" units="deg"/>
 <field type="uint16_t" name="throttle" units="%"/>
 <field type="float" name="alt" units="m"/>
 <field type="float" name="climb" units="m/s"/>
</message>
<message id="75" name="COMMAND_INT"><description>Command with a position</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t" name="frame" enum="MAV_FRAME"/>
 <field type="uint16_t" name="command" enum="MAV_CMD"/>
 <field type="uint8_t" name="current"/>
 <field type="uint8_t" name="autocontinue"/>
 <field type="float" name="param1" invalid="NaN"/>
 <field type="float" name="param2" invalid="NaN"/>
 <field type="float" name="param3" invalid="NaN"/>
 <field type="float" name="param4" invalid="NaN"/>
 <field type="int32_t" name="x" invalid="INT32_MAX"/>
 <field type="int32_t" name="y" invalid="INT32_MAX"/>
 <field type="float" name="z" invalid="NaN"/>
</message>
<message id="76" name="COMMAND_LONG"><description>Command with seven numbers</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint16_t" name="command" enum="MAV_CMD"/>
 <field type="uint8_t" name="confirmation"/>
 <field type="float" name="param1" invalid="NaN"/>
 <field type="float" name="param2" invalid="NaN"/>
 <field type="float" name="param3" invalid="NaN"/>
 <field type="float" name="param4" invalid="NaN"/>
 <field type="float" name="param5" invalid="NaN"/>
 <field type="float" name="param6" invalid="NaN"/>
 <field type="float" name="param7" invalid="NaN"/>
</message>
<message id="77" name="COMMAND_ACK"><description>Answer to a command</description>
 <field type="uint16_t" name="command" enum="MAV_CMD"/>
 <field type="uint8_t" name="result" enum="MAV_RESULT"/>
 <extensions/>
 <field type="uint8_t" name="progress" units="%" invalid="UINT8_MAX"/>
 <field type="int32_t" name="result_param2"/>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
</message>
<message id="82" name="SET_ATTITUDE_TARGET"><description>Orders an attitude</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t" name="type_mask" enum="ATTITUDE_TARGET_TYPEMASK"/>
 <field type="float[4]" name="q"/>
 <field type="float" name="body_roll_rate" units="rad/s"/>
 <field type="float" name="body_pitch_rate" units="rad/s"/>
 <field type="float" name="body_yaw_rate" units="rad/s"/>
 <field type="float" name="thrust"/>
 <extensions/>
 <field type="float[3]" name="thrust_body"/>
</message>
<message id="83" name="ATTITUDE_TARGET"><description>Attitude being aimed for</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t" name="type_mask" enum="ATTITUDE_TARGET_TYPEMASK"/>
 <field type="float[4]" name="q"/>
 <field type="float" name="body_roll_rate" units="rad/s"/>
 <field type="float" name="body_pitch_rate" units="rad/s"/>
 <field type="float" name="body_yaw_rate" units="rad/s"/>
 <field type="float" name="thrust"/>
</message>
<message id="84" name="SET_POSITION_TARGET_LOCAL_NED"><description>Orders a local position</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t" name="coordinate_frame" enum="MAV_FRAME"/>
 <field type="uint16_t" name="type_mask" enum="POSITION_TARGET_TYPEMASK"/>
 <field type="float" name="x" units="m"/>
 <field type="float" name="y" units="m"/>
 <field type="float" name="z" units="m"/>
 <field type="float" name="vx" units="m/s"/>
 <field type="float" name="vy" units="m/s"/>
 <field type="float" name="vz" units="m/s"/>
 <field type="float" name="afx" units="m/s/s"/>
 <field type="float" name="afy" units="m/s/s"/>
 <field type="float" name="afz" units="m/s/s"/>
 <field type="float" name="yaw" units="rad"/>
 <field type="float" name="yaw_rate" units="rad/s"/>
</message>
<message id="85" name="POSITION_TARGET_LOCAL_NED"><description>Local position being aimed for</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t" name="coordinate_frame" enum="MAV_FRAME"/>
 <field type="uint16_t" name="type_mask" enum="POSITION_TARGET_TYPEMASK"/>
 <field type="float" name="x" units="m"/>
 <field type="float" name="y" units="m"/>
 <field type="float" name="z" units="m"/>
 <field type="float" name="vx" units="m/s"/>
 <field type="float" name="vy" units="m/s"/>
 <field type="float" name="vz" units="m/s"/>
 <field type="float" name="afx" units="m/s/s"/>
 <field type="float" name="afy" units="m/s/s"/>
 <field type="float" name="afz" units="m/s/s"/>
 <field type="float" name="yaw" units="rad"/>
 <field type="float" name="yaw_rate" units="rad/s"/>
</message>
<message id="86" name="SET_POSITION_TARGET_GLOBAL_INT"><description>Orders a position</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t" name="coordinate_frame" enum="MAV_FRAME"/>
 <field type="uint16_t" name="type_mask" enum="POSITION_TARGET_TYPEMASK"/>
 <field type="int32_t" name="lat_int" units="degE7"/>
 <field type="int32_t" name="lon_int" units="degE7"/>
 <field type="float" name="alt" units="m"/>
 <field type="float" name="vx" units="m/s"/>
 <field type="float" name="vy" units="m/s"/>
 <field type="float" name="vz" units="m/s"/>
 <field type="float" name="afx" units="m/s/s"/>
 <field type="float" name="afy" units="m/s/s"/>
 <field type="float" name="afz" units="m/s/s"/>
 <field type="float" name="yaw" units="rad"/>
 <field type="float" name="yaw_rate" units="rad/s"/>
</message>
<message id="87" name="POSITION_TARGET_GLOBAL_INT"><description>Position being aimed for</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t" name="coordinate_frame" enum="MAV_FRAME"/>
 <field type="uint16_t" name="type_mask" enum="POSITION_TARGET_TYPEMASK"/>
 <field type="int32_t" name="lat_int" units="degE7"/>
 <field type="int32_t" name="lon_int" units="degE7"/>
 <field type="float" name="alt" units="m"/>
 <field type="float" name="vx" units="m/s"/>
 <field type="float" name="vy" units="m/s"/>
 <field type="float" name="vz" units="m/s"/>
 <field type="float" name="afx" units="m/s/s"/>
 <field type="float" name="afy" units="m/s/s"/>
 <field type="float" name="afz" units="m/s/s"/>
 <field type="float" name="yaw" units="rad"/>
 <field type="float" name="yaw_rate" units="rad/s"/>
</message>
<message id="100" name="OPTICAL_FLOW"><description>Ground flow in pixels</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint8_t" name="sensor_id"/>
 <field type="int16_t" name="flow_x" units="dpix"/>
 <field type="int16_t" name="flow_y" units="dpix"/>
 <field type="float" name="flow_comp_m_x" units="m/s"/>
 <field type="float" name="flow_comp_m_y" units="m/s"/>
 <field type="uint8_t" name="quality"/>
 <field type="float" name="ground_distance" units="m"/>
 <extensions/>
 <field type="float" name="flow_rate_x" units="rad/s"/>
 <field type="float" name="flow_rate_y" units="rad/s"/>
</message>
<message id="102" name="VISION_POSITION_ESTIMATE"><description>Pose from a camera</description>
 <field type="uint64_t" name="usec" units="us"/>
 <field type="float" name="x" units="m"/>
 <field type="float" name="y" units="m"/>
 <field type="float" name="z" units="m"/>
 <field type="float" name="roll" units="rad"/>
 <field type="float" name="pitch" units="rad"/>
 <field type="float" name="yaw" units="rad"/>
 <extensions/>
 <field type="float[21]" name="covariance" invalid="[NaN:]"/>
 <field type="uint8_t" name="reset_counter"/>
</message>
<message id="105" name="HIGHRES_IMU"><description>Inertial sensors in SI units</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="float" name="xacc" units="m/s/s"/>
 <field type="float" name="yacc" units="m/s/s"/>
 <field type="float" name="zacc" units="m/s/s"/>
 <field type="float" name="xgyro" units="rad/s"/>
 <field type="float" name="ygyro" units="rad/s"/>
 <field type="float" name="zgyro" units="rad/s"/>
 <field type="float" name="xmag" units="gauss"/>
 <field type="float" name="ymag" units="gauss"/>
 <field type="float" name="zmag" units="gauss"/>
 <field type="float" name="abs_pressure" units="hPa"/>
 <field type="float" name="diff_pressure" units="hPa"/>
 <field type="float" name="pressure_alt"/>
 <field type="float" name="temperature" units="degC"/>
 <field type="uint16_t" name="fields_updated" enum="HIGHRES_IMU_UPDATED_FLAGS"/>
 <extensions/>
 <field type="uint8_t" name="id" instance="true"/>
</message>
<message id="106" name="OPTICAL_FLOW_RAD"><description>Ground flow in radians</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint8_t" name="sensor_id" instance="true"/>
 <field type="uint32_t" name="integration_time_us" units="us"/>
 <field type="float" name="integrated_x" units="rad"/>
 <field type="float" name="integrated_y" units="rad"/>
 <field type="float" name="integrated_xgyro" units="rad"/>
 <field type="float" name="integrated_ygyro" units="rad"/>
 <field type="float" name="integrated_zgyro" units="rad"/>
 <field type="int16_t" name="temperature" units="cdegC"/>
 <field type="uint8_t" name="quality"/>
 <field type="uint32_t" name="time_delta_distance_us" units="us"/>
 <field type="float" name="distance" units="m"/>
</message>
<message id="109" name="RADIO_STATUS"><description>Radio signal and errors</description>
 <field type="uint8_t" name="rssi" invalid="UINT8_MAX"/>
 <field type="uint8_t" name="remrssi" invalid="UINT8_MAX"/>
 <field type="uint8_t" name="txbuf" units="%"/>
 <field type="uint8_t" name="noise" invalid="UINT8_MAX"/>
 <field type="uint8_t" name="remnoise" invalid="UINT8_MAX"/>
 <field type="uint16_t" name="rxerrors"/>
 <field type="uint16_t" name="fixed"/>
</message>
<message id="110" name="FILE_TRANSFER_PROTOCOL"><description>File transfer packet</description>
 <field type="uint8_t" name="target_network"/>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t[251]" name="payload"/>
</message>
<message id="111" name="TIMESYNC"><description>Clock offset probe</description>
 <field type="int64_t" name="tc1" units="ns"/>
 <field type="int64_t" name="ts1" units="ns"/>
 <extensions/>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
</message>
<message id="112" name="CAMERA_TRIGGER"><description>A shutter pulse</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint32_t" name="seq"/>
</message>
<message id="116" name="SCALED_IMU2"><description>Second inertial unit</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="int16_t" name="xacc" units="mG"/>
 <field type="int16_t" name="yacc" units="mG"/>
 <field type="int16_t" name="zacc" units="mG"/>
 <field type="int16_t" name="xgyro" units="mrad/s"/>
 <field type="int16_t" name="ygyro" units="mrad/s"/>
 <field type="int16_t" name="zgyro" units="mrad/s"/>
 <field type="int16_t" name="xmag" units="mgauss"/>
 <field type="int16_t" name="ymag" units="mgauss"/>
 <field type="int16_t" name="zmag" units="mgauss"/>
 <extensions/>
 <field type="int16_t" name="temperature" units="cdegC" invalid="0"/>
</message>
<message id="117" name="LOG_REQUEST_LIST"><description>Asks for the onboard logs</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint16_t" name="start"/>
 <field type="uint16_t" name="end"/>
</message>
<message id="118" name="LOG_ENTRY"><description>One onboard log</description>
 <field type="uint16_t" name="id"/>
 <field type="uint16_t" name="num_logs"/>
 <field type="uint16_t" name="last_log_num"/>
 <field type="uint32_t" name="time_utc" units="s" invalid="0"/>
 <field type="uint32_t" name="size" units="bytes"/>
</message>
<message id="119" name="LOG_REQUEST_DATA"><description>Asks for part of an onboard log</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint16_t" name="id"/>
 <field type="uint32_t" name="ofs"/>
 <field type="uint32_t" name="count" units="bytes"/>
</message>
<message id="120" name="LOG_DATA"><description>Part of an onboard log</description>
 <field type="uint16_t" name="id"/>
 <field type="uint32_t" name="ofs"/>
 <field type="uint8_t" name="count" units="bytes"/>
 <field type="uint8_t[90]" name="data"/>
</message>
<message id="122" name="LOG_REQUEST_END"><description>Ends a log download</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
</message>
<message id="123" name="GPS_INJECT_DATA"><description>Corrections for the receiver</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t" name="len" units="bytes"/>
 <field type="uint8_t[110]" name="data"/>
</message>
<message id="124" name="GPS2_RAW"><description>Second GPS receiver</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint8_t" name="fix_type" enum="GPS_FIX_TYPE"/>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lon" units="degE7"/>
 <field type="int32_t" name="alt" units="mm"/>
 <field type="uint16_t" name="eph" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="epv" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="vel" units="cm/s" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="cog" units="cdeg" invalid="UINT16_MAX"/>
 <field type="uint8_t" name="satellites_visible" invalid="UINT8_MAX"/>
 <field type="uint8_t" name="dgps_numch"/>
 <field type="uint32_t" name="dgps_age" units="ms"/>
 <extensions/>
 <field type="uint16_t" name="yaw" units="cdeg" invalid="0"/>
 <field type="int32_t" name="alt_ellipsoid" units="mm"/>
 <field type="uint32_t" name="h_acc" units="mm"/>
 <field type="uint32_t" name="v_acc" units="mm"/>
 <field type="uint32_t" name="vel_acc" units="mm/s"/>
 <field type="uint32_t" name="hdg_acc" units="degE5"/>
</message>
<message id="125" name="POWER_STATUS"><description>Supply rails</description>
 <field type="uint16_t" name="Vcc" units="mV"/>
 <field type="uint16_t" name="Vservo" units="mV"/>
 <field type="uint16_t" name="flags" enum="MAV_POWER_STATUS"/>
</message>
<message id="127" name="GPS_RTK"><description>RTK baseline of the first receiver</description>
 <field type="uint32_t" name="time_last_baseline_ms" units="ms"/>
 <field type="uint8_t" name="rtk_receiver_id"/>
 <field type="uint16_t" name="wn"/>
 <field type="uint32_t" name="tow" units="ms"/>
 <field type="uint8_t" name="rtk_health"/>
 <field type="uint8_t" name="rtk_rate" units="Hz"/>
 <field type="uint8_t" name="nsats"/>
 <field type="uint8_t" name="baseline_coords_type"/>
 <field type="int32_t" name="baseline_a_mm" units="mm"/>
 <field type="int32_t" name="baseline_b_mm" units="mm"/>
 <field type="int32_t" name="baseline_c_mm" units="mm"/>
 <field type="uint32_t" name="accuracy"/>
 <field type="int32_t" name="iar_num_hypotheses"/>
</message>
<message id="128" name="GPS2_RTK"><description>RTK baseline of the second receiver</description>
 <field type="uint32_t" name="time_last_baseline_ms" units="ms"/>
 <field type="uint8_t" name="rtk_receiver_id"/>
 <field type="uint16_t" name="wn"/>
 <field type="uint32_t" name="tow" units="ms"/>
 <field type="uint8_t" name="rtk_health"/>
 <field type="uint8_t" name="rtk_rate" units="Hz"/>
 <field type="uint8_t" name="nsats"/>
 <field type="uint8_t" name="baseline_coords_type"/>
 <field type="int32_t" name="baseline_a_mm" units="mm"/>
 <field type="int32_t" name="baseline_b_mm" units="mm"/>
 <field type="int32_t" name="baseline_c_mm" units="mm"/>
 <field type="uint32_t" name="accuracy"/>
 <field type="int32_t" name="iar_num_hypotheses"/>
</message>
<message id="129" name="SCALED_IMU3"><description>Third inertial unit</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="int16_t" name="xacc" units="mG"/>
 <field type="int16_t" name="yacc" units="mG"/>
 <field type="int16_t" name="zacc" units="mG"/>
 <field type="int16_t" name="xgyro" units="mrad/s"/>
 <field type="int16_t" name="ygyro" units="mrad/s"/>
 <field type="int16_t" name="zgyro" units="mrad/s"/>
 <field type="int16_t" name="xmag" units="mgauss"/>
 <field type="int16_t" name="ymag" units="mgauss"/>
 <field type="int16_t" name="zmag" units="mgauss"/>
 <extensions/>
 <field type="int16_t" name="temperature" units="cdegC" invalid="0"/>
</message>
<message id="132" name="DISTANCE_SENSOR"><description>One range finder</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint16_t" name="min_distance" units="cm"/>
 <field type="uint16_t" name="max_distance" units="cm"/>
 <field type="uint16_t" name="current_distance" units="cm"/>
 <field type="uint8_t" name="type" enum="MAV_DISTANCE_SENSOR"/>
 <field type="uint8_t" name="id" instance="true"/>
 <field type="uint8_t" name="orientation" enum="MAV_SENSOR_ORIENTATION"/>
 <field type="uint8_t" name="covariance" units="cm^2" invalid="UINT8_MAX"/>
 <extensions/>
 <field type="float" name="horizontal_fov" units="rad" invalid="0"/>
 <field type="float" name="vertical_fov" units="rad" invalid="0"/>
 <field type="float[4]" name="quaternion" invalid="[0]"/>
 <field type="uint8_t" name="signal_quality" units="%" invalid="0"/>
</message>
<message id="133" name="TERRAIN_REQUEST"><description>Asks for terrain tiles</description>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lon" units="degE7"/>
 <field type="uint16_t" name="grid_spacing" units="m"/>
 <field type="uint64_t" name="mask" display="bitmask" print_format="0x%07x"/>
</message>
<message id="134" name="TERRAIN_DATA"><description>A block of terrain heights</description>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lon" units="degE7"/>
 <field type="uint16_t" name="grid_spacing" units="m"/>
 <field type="uint8_t" name="gridbit"/>
 <field type="int16_t[16]" name="data" units="m"/>
</message>
<message id="135" name="TERRAIN_CHECK"><description>Asks for the terrain height at a place</description>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lon" units="degE7"/>
</message>
<message id="136" name="TERRAIN_REPORT"><description>Ground height here</description>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lon" units="degE7"/>
 <field type="uint16_t" name="spacing"/>
 <field type="float" name="terrain_height" units="m"/>
 <field type="float" name="current_height" units="m"/>
 <field type="uint16_t" name="pending"/>
 <field type="uint16_t" name="loaded"/>
</message>
<message id="137" name="SCALED_PRESSURE2"><description>Second barometer</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="float" name="press_abs" units="hPa"/>
 <field type="float" name="press_diff" units="hPa"/>
 <field type="int16_t" name="temperature" units="cdegC"/>
 <extensions/>
 <field type="int16_t" name="temperature_press_diff" units="cdegC" invalid="0"/>
</message>
<message id="140" name="ACTUATOR_CONTROL_TARGET"><description>Mixer inputs</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint8_t" name="group_mlx"/>
 <field type="float[8]" name="controls"/>
</message>
<message id="141" name="ALTITUDE"><description>Heights by each reference</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="float" name="altitude_monotonic" units="m"/>
 <field type="float" name="altitude_amsl" units="m"/>
 <field type="float" name="altitude_local" units="m"/>
 <field type="float" name="altitude_relative" units="m"/>
 <field type="float" name="altitude_terrain" units="m"/>
 <field type="float" name="bottom_clearance" units="m"/>
</message>
<message id="142" name="RESOURCE_REQUEST"><description>Asks for a file from the ground</description>
 <field type="uint8_t" name="request_id"/>
 <field type="uint8_t" name="uri_type"/>
 <field type="uint8_t[120]" name="uri"/>
 <field type="uint8_t" name="transfer_type"/>
 <field type="uint8_t[120]" name="storage"/>
</message>
<message id="143" name="SCALED_PRESSURE3"><description>Third barometer</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="float" name="press_abs" units="hPa"/>
 <field type="float" name="press_diff" units="hPa"/>
 <field type="int16_t" name="temperature" units="cdegC"/>
 <extensions/>
 <field type="int16_t" name="temperature_press_diff" units="cdegC" invalid="0"/>
</message>
<message id="147" name="BATTERY_STATUS"><description>One battery in detail</description>
 <field type="uint8_t" name="id" instance="true"/>
 <field type="uint8_t" name="battery_function" enum="MAV_BATTERY_FUNCTION"/>
 <field type="uint8_t" name="type" enum="MAV_BATTERY_TYPE"/>
 <field type="int16_t" name="temperature" units="cdegC" invalid="INT16_MAX"/>
 <field type="uint16_t[10]" name="voltages" units="mV" invalid="[UINT16_MAX]"/>
 <field type="int16_t" name="current_battery" units="cA" invalid="-1"/>
 <field type="int32_t" name="current_consumed" units="mAh" invalid="-1"/>
 <field type="int32_t" name="energy_consumed" units="hJ" invalid="-1"/>
 <field type="int8_t" name="battery_remaining" units="%" invalid="-1"/>
 <extensions/>
 <field type="int32_t" name="time_remaining" units="s" invalid="0"/>
 <field type="uint8_t" name="charge_state" enum="MAV_BATTERY_CHARGE_STATE"/>
 <field type="uint16_t[4]" name="voltages_ext" units="mV" invalid="[0]"/>
 <field type="uint8_t" name="mode" enum="MAV_BATTERY_MODE"/>
 <field type="uint32_t" name="fault_bitmask" enum="MAV_BATTERY_FAULT"/>
</message>
<message id="148" name="AUTOPILOT_VERSION"><description>Firmware and board identity</description>
 <field type="uint64_t" name="capabilities" enum="MAV_PROTOCOL_CAPABILITY"/>
 <field type="uint32_t" name="flight_sw_version"/>
 <field type="uint32_t" name="middleware_sw_version"/>
 <field type="uint32_t" name="os_sw_version"/>
 <field type="uint32_t" name="board_version"/>
 <field type="uint8_t[8]" name="flight_custom_version"/>
 <field type="uint8_t[8]" name="middleware_custom_version"/>
 <field type="uint8_t[8]" name="os_custom_version"/>
 <field type="uint16_t" name="vendor_id"/>
 <field type="uint16_t" name="product_id"/>
 <field type="uint64_t" name="uid"/>
 <extensions/>
 <field type="uint8_t[18]" name="uid2"/>
</message>
<message id="149" name="LANDING_TARGET"><description>A landing target in view</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint8_t" name="target_num"/>
 <field type="uint8_t" name="frame" enum="MAV_FRAME"/>
 <field type="float" name="angle_x" units="rad"/>
 <field type="float" name="angle_y" units="rad"/>
 <field type="float" name="distance" units="m"/>
 <field type="float" name="size_x" units="rad"/>
 <field type="float" name="size_y" units="rad"/>
 <extensions/>
 <field type="float" name="x" units="m"/>
 <field type="float" name="y" units="m"/>
 <field type="float" name="z" units="m"/>
 <field type="float[4]" name="q"/>
 <field type="uint8_t" name="type"/>
 <field type="uint8_t" name="position_valid"/>
</message>
<message id="150" name="SENSOR_OFFSETS"><description>Calibration offsets</description>
 <field type="int16_t" name="mag_ofs_x"/>
 <field type="int16_t" name="mag_ofs_y"/>
 <field type="int16_t" name="mag_ofs_z"/>
 <field type="float" name="mag_declination" units="rad"/>
 <field type="int32_t" name="raw_press"/>
 <field type="int32_t" name="raw_temp"/>
 <field type="float" name="gyro_cal_x"/>
 <field type="float" name="gyro_cal_y"/>
 <field type="float" name="gyro_cal_z"/>
 <field type="float" name="accel_cal_x"/>
 <field type="float" name="accel_cal_y"/>
 <field type="float" name="accel_cal_z"/>
</message>
<message id="152" name="MEMINFO"><description>Free memory</description>
 <field type="uint16_t" name="brkval"/>
 <field type="uint16_t" name="freemem" units="bytes"/>
 <extensions/>
 <field type="uint32_t" name="freemem32" units="bytes"/>
</message>
<message id="157" name="MOUNT_CONTROL"><description>Points a gimbal</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="int32_t" name="input_a"/>
 <field type="int32_t" name="input_b"/>
 <field type="int32_t" name="input_c"/>
 <field type="uint8_t" name="save_position"/>
</message>
<message id="158" name="MOUNT_STATUS"><description>Camera mount angles</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="int32_t" name="pointing_a" units="cdeg"/>
 <field type="int32_t" name="pointing_b" units="cdeg"/>
 <field type="int32_t" name="pointing_c" units="cdeg"/>
 <extensions/>
 <field type="uint8_t" name="mount_mode" enum="MAV_MOUNT_MODE"/>
</message>
<message id="160" name="FENCE_POINT"><description>One corner of a fence</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t" name="idx"/>
 <field type="uint8_t" name="count"/>
 <field type="float" name="lat" units="deg"/>
 <field type="float" name="lng" units="deg"/>
</message>
<message id="161" name="FENCE_FETCH_POINT"><description>Asks for a corner of the fence</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t" name="idx"/>
</message>
<message id="162" name="FENCE_STATUS"><description>Geofence breaches</description>
 <field type="uint8_t" name="breach_status"/>
 <field type="uint16_t" name="breach_count"/>
 <field type="uint8_t" name="breach_type" enum="FENCE_BREACH"/>
 <field type="uint32_t" name="breach_time" units="ms"/>
 <extensions/>
 <field type="uint8_t" name="breach_mitigation" enum="FENCE_MITIGATE"/>
</message>
<message id="163" name="AHRS"><description>DCM filter errors</description>
 <field type="float" name="omegaIx" units="rad/s"/>
 <field type="float" name="omegaIy" units="rad/s"/>
 <field type="float" name="omegaIz" units="rad/s"/>
 <field type="float" name="accel_weight"/>
 <field type="float" name="renorm_val"/>
 <field type="float" name="error_rp"/>
 <field type="float" name="error_yaw"/>
</message>
<message id="164" name="SIMSTATE"><description>A simulator's true state</description>
 <field type="float" name="roll" units="rad"/>
 <field type="float" name="pitch" units="rad"/>
 <field type="float" name="yaw" units="rad"/>
 <field type="float" name="xacc" units="m/s/s"/>
 <field type="float" name="yacc" units="m/s/s"/>
 <field type="float" name="zacc" units="m/s/s"/>
 <field type="float" name="xgyro" units="rad/s"/>
 <field type="float" name="ygyro" units="rad/s"/>
 <field type="float" name="zgyro" units="rad/s"/>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lng" units="degE7"/>
</message>
<message id="165" name="HWSTATUS"><description>Board voltage and bus errors</description>
 <field type="uint16_t" name="Vcc" units="mV"/>
 <field type="uint8_t" name="I2Cerr"/>
</message>
<message id="166" name="RADIO"><description>Radio signal, old form</description>
 <field type="uint8_t" name="rssi"/>
 <field type="uint8_t" name="remrssi"/>
 <field type="uint8_t" name="txbuf" units="%"/>
 <field type="uint8_t" name="noise"/>
 <field type="uint8_t" name="remnoise"/>
 <field type="uint16_t" name="rxerrors"/>
 <field type="uint16_t" name="fixed"/>
</message>
<message id="167" name="LIMITS_STATUS"><description>Fence state in old firmware</description>
 <field type="uint8_t" name="limits_state"/>
 <field type="uint32_t" name="last_trigger" units="ms"/>
 <field type="uint32_t" name="last_action" units="ms"/>
 <field type="uint32_t" name="last_recovery" units="ms"/>
 <field type="uint32_t" name="last_clear" units="ms"/>
 <field type="uint16_t" name="breach_count"/>
 <field type="uint8_t" name="mods_enabled"/>
 <field type="uint8_t" name="mods_required"/>
 <field type="uint8_t" name="mods_triggered"/>
</message>
<message id="168" name="WIND"><description>Wind estimate</description>
 <field type="float" name="direction" units="deg"/>
 <field type="float" name="speed" units="m/s"/>
 <field type="float" name="speed_z" units="m/s"/>
</message>
<message id="173" name="RANGEFINDER"><description>Height by range finder</description>
 <field type="float" name="distance" units="m"/>
 <field type="float" name="voltage" units="V"/>
</message>
<message id="174" name="AIRSPEED_AUTOCAL"><description>Airspeed calibration progress</description>
 <field type="float" name="vx" units="m/s"/>
 <field type="float" name="vy" units="m/s"/>
 <field type="float" name="vz" units="m/s"/>
 <field type="float" name="diff_pressure" units="Pa"/>
 <field type="float" name="EAS2TAS"/>
 <field type="float" name="ratio"/>
 <field type="float" name="state_x"/>
 <field type="float" name="state_y"/>
 <field type="float" name="state_z"/>
 <field type="float" name="Pax"/>
 <field type="float" name="Pby"/>
 <field type="float" name="Pcz"/>
</message>
<message id="175" name="RALLY_POINT"><description>One rally point</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t" name="idx"/>
 <field type="uint8_t" name="count"/>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lng" units="degE7"/>
 <field type="int16_t" name="alt" units="m"/>
 <field type="int16_t" name="break_alt" units="m"/>
 <field type="uint16_t" name="land_dir" units="cdeg"/>
 <field type="uint8_t" name="flags"/>
</message>
<message id="176" name="RALLY_FETCH_POINT"><description>Asks for a rally point</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t" name="idx"/>
</message>
<message id="177" name="COMPASSMOT_STATUS"><description>Compass against throttle</description>
 <field type="uint16_t" name="throttle" units="d%"/>
 <field type="float" name="current" units="A"/>
 <field type="uint16_t" name="interference" units="%"/>
 <field type="float" name="CompensationX"/>
 <field type="float" name="CompensationY"/>
 <field type="float" name="CompensationZ"/>
</message>
<message id="178" name="AHRS2"><description>Backup attitude estimate</description>
 <field type="float" name="roll" units="rad"/>
 <field type="float" name="pitch" units="rad"/>
 <field type="float" name="yaw" units="rad"/>
 <field type="float" name="altitude" units="m"/>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lng" units="degE7"/>
</message>
<message id="180" name="CAMERA_FEEDBACK"><description>Where a picture was taken</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="cam_idx"/>
 <field type="uint16_t" name="img_idx"/>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lng" units="degE7"/>
 <field type="float" name="alt_msl" units="m"/>
 <field type="float" name="alt_rel" units="m"/>
 <field type="float" name="roll" units="deg"/>
 <field type="float" name="pitch" units="deg"/>
 <field type="float" name="yaw" units="deg"/>
 <field type="float" name="foc_len" units="mm"/>
 <field type="uint8_t" name="flags"/>
 <extensions/>
 <field type="uint16_t" name="completed_captures"/>
</message>
<message id="181" name="BATTERY2"><description>Second battery, old form</description>
 <field type="uint16_t" name="voltage" units="mV"/>
 <field type="int16_t" name="current_battery" units="cA"/>
</message>
<message id="182" name="AHRS3"><description>Third attitude estimate</description>
 <field type="float" name="roll" units="rad"/>
 <field type="float" name="pitch" units="rad"/>
 <field type="float" name="yaw" units="rad"/>
 <field type="float" name="altitude" units="m"/>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lng" units="degE7"/>
 <field type="float" name="v1"/>
 <field type="float" name="v2"/>
 <field type="float" name="v3"/>
 <field type="float" name="v4"/>
</message>
<message id="183" name="AUTOPILOT_VERSION_REQUEST"><description>Asks for the firmware identity</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
</message>
<message id="191" name="MAG_CAL_PROGRESS"><description>Compass calibration under way</description>
 <field type="uint8_t" name="compass_id" instance="true"/>
 <field type="uint8_t" name="cal_mask"/>
 <field type="uint8_t" name="cal_status"/>
 <field type="uint8_t" name="attempt"/>
 <field type="uint8_t" name="completion_pct" units="%"/>
 <field type="uint8_t[10]" name="completion_mask"/>
 <field type="float" name="direction_x"/>
 <field type="float" name="direction_y"/>
 <field type="float" name="direction_z"/>
</message>
<message id="192" name="MAG_CAL_REPORT"><description>Result of a compass calibration</description>
 <field type="uint8_t" name="compass_id" instance="true"/>
 <field type="uint8_t" name="cal_mask"/>
 <field type="uint8_t" name="cal_status"/>
 <field type="uint8_t" name="autosaved"/>
 <field type="float" name="fitness" units="mgauss"/>
 <field type="float" name="ofs_x"/>
 <field type="float" name="ofs_y"/>
 <field type="float" name="ofs_z"/>
 <field type="float" name="diag_x"/>
 <field type="float" name="diag_y"/>
 <field type="float" name="diag_z"/>
 <field type="float" name="offdiag_x"/>
 <field type="float" name="offdiag_y"/>
 <field type="float" name="offdiag_z"/>
 <extensions/>
 <field type="float" name="orientation_confidence"/>
 <field type="uint8_t" name="old_orientation" enum="MAV_SENSOR_ORIENTATION"/>
 <field type="uint8_t" name="new_orientation" enum="MAV_SENSOR_ORIENTATION"/>
 <field type="float" name="scale_factor"/>
</message>
<message id="193" name="EKF_STATUS_REPORT"><description>ArduPilot filter health</description>
 <field type="uint16_t" name="flags" enum="EKF_STATUS_FLAGS"/>
 <field type="float" name="velocity_variance"/>
 <field type="float" name="pos_horiz_variance"/>
 <field type="float" name="pos_vert_variance"/>
 <field type="float" name="compass_variance"/>
 <field type="float" name="terrain_alt_variance"/>
 <extensions/>
 <field type="float" name="airspeed_variance"/>
</message>
<message id="194" name="PID_TUNING"><description>Terms of one control loop</description>
 <field type="uint8_t" name="axis" enum="PID_TUNING_AXIS" instance="true"/>
 <field type="float" name="desired"/>
 <field type="float" name="achieved"/>
 <field type="float" name="FF"/>
 <field type="float" name="P"/>
 <field type="float" name="I"/>
 <field type="float" name="D"/>
 <extensions/>
 <field type="float" name="SRate"/>
 <field type="float" name="PDmod"/>
</message>
<message id="225" name="EFI_STATUS"><description>Fuel-injected engine</description>
 <field type="uint8_t" name="health"/>
 <field type="float" name="ecu_index"/>
 <field type="float" name="rpm"/>
 <field type="float" name="fuel_consumed" units="cm^3"/>
 <field type="float" name="fuel_flow" units="cm^3/min"/>
 <field type="float" name="engine_load" units="%"/>
 <field type="float" name="throttle_position" units="%"/>
 <field type="float" name="spark_dwell_time" units="ms"/>
 <field type="float" name="barometric_pressure" units="kPa"/>
 <field type="float" name="intake_manifold_pressure" units="kPa"/>
 <field type="float" name="intake_manifold_temperature" units="degC"/>
 <field type="float" name="cylinder_head_temperature" units="degC"/>
 <field type="float" name="ignition_timing" units="deg"/>
 <field type="float" name="injection_time" units="ms"/>
 <field type="float" name="exhaust_gas_temperature" units="degC"/>
 <field type="float" name="throttle_out" units="%"/>
 <field type="float" name="pt_compensation"/>
 <extensions/>
 <field type="float" name="ignition_voltage" units="V"/>
 <field type="float" name="fuel_pressure" units="kPa"/>
</message>
<message id="226" name="RPM"><description>Rotor speeds</description>
 <field type="float" name="rpm1"/>
 <field type="float" name="rpm2"/>
</message>
<message id="230" name="ESTIMATOR_STATUS"><description>Filter health and test ratios</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint16_t" name="flags" enum="ESTIMATOR_STATUS_FLAGS"/>
 <field type="float" name="vel_ratio"/>
 <field type="float" name="pos_horiz_ratio"/>
 <field type="float" name="pos_vert_ratio"/>
 <field type="float" name="mag_ratio"/>
 <field type="float" name="hagl_ratio"/>
 <field type="float" name="tas_ratio"/>
 <field type="float" name="pos_horiz_accuracy" units="m"/>
 <field type="float" name="pos_vert_accuracy" units="m"/>
</message>
<message id="231" name="WIND_COV"><description>Wind estimate with variance</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="float" name="wind_x" units="m/s" invalid="NaN"/>
 <field type="float" name="wind_y" units="m/s" invalid="NaN"/>
 <field type="float" name="wind_z" units="m/s" invalid="NaN"/>
 <field type="float" name="var_horiz" units="m/s" invalid="NaN"/>
 <field type="float" name="var_vert" units="m/s" invalid="NaN"/>
 <field type="float" name="wind_alt" units="m" invalid="NaN"/>
 <field type="float" name="horiz_accuracy" units="m/s" invalid="0"/>
 <field type="float" name="vert_accuracy" units="m/s" invalid="0"/>
</message>
<message id="232" name="GPS_INPUT"><description>GPS fix fed from outside</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint8_t" name="gps_id" instance="true"/>
 <field type="uint16_t" name="ignore_flags" enum="GPS_INPUT_IGNORE_FLAGS"/>
 <field type="uint32_t" name="time_week_ms" units="ms"/>
 <field type="uint16_t" name="time_week"/>
 <field type="uint8_t" name="fix_type" enum="GPS_FIX_TYPE"/>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lon" units="degE7"/>
 <field type="float" name="alt" units="m"/>
 <field type="float" name="hdop" invalid="UINT16_MAX"/>
 <field type="float" name="vdop" invalid="UINT16_MAX"/>
 <field type="float" name="vn" units="m/s"/>
 <field type="float" name="ve" units="m/s"/>
 <field type="float" name="vd" units="m/s"/>
 <field type="float" name="speed_accuracy" units="m/s"/>
 <field type="float" name="horiz_accuracy" units="m"/>
 <field type="float" name="vert_accuracy" units="m"/>
 <field type="uint8_t" name="satellites_visible"/>
 <extensions/>
 <field type="uint16_t" name="yaw" units="cdeg" invalid="0"/>
</message>
<message id="233" name="GPS_RTCM_DATA"><description>RTK corrections</description>
 <field type="uint8_t" name="flags"/>
 <field type="uint8_t" name="len" units="bytes"/>
 <field type="uint8_t[180]" name="data"/>
</message>
<message id="235" name="HIGH_LATENCY2"><description>Digest for slow links</description>
 <field type="uint32_t" name="timestamp" units="ms"/>
 <field type="uint8_t" name="type" enum="MAV_TYPE"/>
 <field type="uint8_t" name="autopilot" enum="MAV_AUTOPILOT"/>
 <field type="uint16_t" name="custom_mode" display="bitmask"/>
 <field type="int32_t" name="latitude" units="degE7"/>
 <field type="int32_t" name="longitude" units="degE7"/>
 <field type="int16_t" name="altitude" units="m"/>
 <field type="int16_t" name="target_altitude" units="m"/>
 <field type="uint8_t" name="heading" units="deg/2"/>
 <field type="uint8_t" name="target_heading" units="deg/2"/>
 <field type="uint16_t" name="target_distance" units="dam"/>
 <field type="uint8_t" name="throttle" units="%"/>
 <field type="uint8_t" name="airspeed" units="m/s*5"/>
 <field type="uint8_t" name="airspeed_sp" units="m/s*5"/>
 <field type="uint8_t" name="groundspeed" units="m/s*5"/>
 <field type="uint8_t" name="windspeed" units="m/s*5"/>
 <field type="uint8_t" name="wind_heading" units="deg/2"/>
 <field type="uint8_t" name="eph" units="dm"/>
 <field type="uint8_t" name="epv" units="dm"/>
 <field type="int8_t" name="temperature_air" units="degC"/>
 <field type="int8_t" name="climb_rate" units="dm/s"/>
 <field type="int8_t" name="battery" units="%" invalid="-1"/>
 <field type="uint16_t" name="wp_num"/>
 <field type="uint16_t" name="failure_flags" enum="HL_FAILURE_FLAG"/>
 <field type="int8_t" name="custom0"/>
 <field type="int8_t" name="custom1"/>
 <field type="int8_t" name="custom2"/>
</message>
<message id="241" name="VIBRATION"><description>Shaking and clipping</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="float" name="vibration_x"/>
 <field type="float" name="vibration_y"/>
 <field type="float" name="vibration_z"/>
 <field type="uint32_t" name="clipping_0"/>
 <field type="uint32_t" name="clipping_1"/>
 <field type="uint32_t" name="clipping_2"/>
</message>
<message id="242" name="HOME_POSITION"><description>Return point</description>
 <field type="int32_t" name="latitude" units="degE7"/>
 <field type="int32_t" name="longitude" units="degE7"/>
 <field type="int32_t" name="altitude" units="mm"/>
 <field type="float" name="x" units="m"/>
 <field type="float" name="y" units="m"/>
 <field type="float" name="z" units="m"/>
 <field type="float[4]" name="q" invalid="[NaN]"/>
 <field type="float" name="approach_x" units="m"/>
 <field type="float" name="approach_y" units="m"/>
 <field type="float" name="approach_z" units="m"/>
 <extensions/>
 <field type="uint64_t" name="time_usec" units="us"/>
</message>
<message id="244" name="MESSAGE_INTERVAL"><description>Period of one message</description>
 <field type="uint16_t" name="message_id"/>
 <field type="int32_t" name="interval_us" units="us"/>
</message>
<message id="245" name="EXTENDED_SYS_STATE"><description>Landed and VTOL state</description>
 <field type="uint8_t" name="vtol_state" enum="MAV_VTOL_STATE"/>
 <field type="uint8_t" name="landed_state" enum="MAV_LANDED_STATE"/>
</message>
<message id="246" name="ADSB_VEHICLE"><description>Nearby aircraft</description>
 <field type="uint32_t" name="ICAO_address"/>
 <field type="int32_t" name="lat" units="degE7" invalid="INT32_MAX"/>
 <field type="int32_t" name="lon" units="degE7" invalid="INT32_MAX"/>
 <field type="uint8_t" name="altitude_type" enum="ADSB_ALTITUDE_TYPE"/>
 <field type="int32_t" name="altitude" units="mm" invalid="INT32_MAX"/>
 <field type="uint16_t" name="heading" units="cdeg" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="hor_velocity" units="cm/s" invalid="UINT16_MAX"/>
 <field type="int16_t" name="ver_velocity" units="cm/s" invalid="INT16_MAX"/>
 <field type="char[9]" name="callsign"/>
 <field type="uint8_t" name="emitter_type" enum="ADSB_EMITTER_TYPE"/>
 <field type="uint8_t" name="tslc" units="s"/>
 <field type="uint16_t" name="flags" enum="ADSB_FLAGS"/>
 <field type="uint16_t" name="squawk"/>
</message>
<message id="250" name="DEBUG_VECT"><description>Named debug vector</description>
 <field type="char[10]" name="name" instance="true"/>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="float" name="x"/>
 <field type="float" name="y"/>
 <field type="float" name="z"/>
</message>
<message id="251" name="NAMED_VALUE_FLOAT"><description>Named number</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="char[10]" name="name" instance="true"/>
 <field type="float" name="value"/>
</message>
<message id="252" name="NAMED_VALUE_INT"><description>Named whole number</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="char[10]" name="name" instance="true"/>
 <field type="int32_t" name="value"/>
</message>
<message id="253" name="STATUSTEXT"><description>Text for the pilot</description>
 <field type="uint8_t" name="severity" enum="MAV_SEVERITY"/>
 <field type="char[50]" name="text"/>
 <extensions/>
 <field type="uint16_t" name="id"/>
 <field type="uint8_t" name="chunk_seq"/>
</message>
<message id="254" name="DEBUG"><description>Numbered debug value</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t" name="ind"/>
 <field type="float" name="value"/>
</message>
<message id="256" name="SETUP_SIGNING"><description>Installs a signing key</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t[32]" name="secret_key"/>
 <field type="uint64_t" name="initial_timestamp"/>
</message>
<message id="259" name="CAMERA_INFORMATION"><description>What a camera is</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t[32]" name="vendor_name"/>
 <field type="uint8_t[32]" name="model_name"/>
 <field type="uint32_t" name="firmware_version" invalid="0"/>
 <field type="float" name="focal_length" units="mm" invalid="NaN"/>
 <field type="float" name="sensor_size_h" units="mm" invalid="NaN"/>
 <field type="float" name="sensor_size_v" units="mm" invalid="NaN"/>
 <field type="uint16_t" name="resolution_h" units="pix" invalid="0"/>
 <field type="uint16_t" name="resolution_v" units="pix" invalid="0"/>
 <field type="uint8_t" name="lens_id" invalid="0"/>
 <field type="uint32_t" name="flags"/>
 <field type="uint16_t" name="cam_definition_version"/>
 <field type="char[140]" name="cam_definition_uri"/>
 <extensions/>
 <field type="uint8_t" name="gimbal_device_id" invalid="0"/>
 <field type="uint8_t" name="camera_device_id"/>
</message>
<message id="260" name="CAMERA_SETTINGS"><description>Camera mode, zoom and focus</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t" name="mode_id"/>
 <extensions/>
 <field type="float" name="zoomLevel" invalid="NaN"/>
 <field type="float" name="focusLevel" invalid="NaN"/>
 <field type="uint8_t" name="camera_device_id"/>
</message>
<message id="261" name="STORAGE_INFORMATION"><description>Card size and free space</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t" name="storage_id" instance="true"/>
 <field type="uint8_t" name="storage_count"/>
 <field type="uint8_t" name="status" enum="STORAGE_STATUS"/>
 <field type="float" name="total_capacity" units="MiB"/>
 <field type="float" name="used_capacity" units="MiB"/>
 <field type="float" name="available_capacity" units="MiB"/>
 <field type="float" name="read_speed" units="MiB/s"/>
 <field type="float" name="write_speed" units="MiB/s"/>
 <extensions/>
 <field type="uint8_t" name="type" enum="STORAGE_TYPE"/>
 <field type="char[32]" name="name"/>
 <field type="uint8_t" name="storage_usage" enum="STORAGE_USAGE_FLAG"/>
</message>
<message id="262" name="CAMERA_CAPTURE_STATUS"><description>Whether a camera is recording</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t" name="image_status"/>
 <field type="uint8_t" name="video_status"/>
 <field type="float" name="image_interval" units="s"/>
 <field type="uint32_t" name="recording_time_ms" units="ms"/>
 <field type="float" name="available_capacity" units="MiB"/>
 <extensions/>
 <field type="int32_t" name="image_count"/>
 <field type="uint8_t" name="camera_device_id"/>
</message>
<message id="263" name="CAMERA_IMAGE_CAPTURED"><description>One picture taken</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint64_t" name="time_utc" units="us" invalid="0"/>
 <field type="uint8_t" name="camera_id"/>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lon" units="degE7"/>
 <field type="int32_t" name="alt" units="mm"/>
 <field type="int32_t" name="relative_alt" units="mm"/>
 <field type="float[4]" name="q"/>
 <field type="int32_t" name="image_index"/>
 <field type="int8_t" name="capture_result"/>
 <field type="char[205]" name="file_url"/>
</message>
<message id="264" name="FLIGHT_INFORMATION"><description>Times of arming and take-off</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint64_t" name="arming_time_utc" units="us" invalid="0"/>
 <field type="uint64_t" name="takeoff_time_utc" units="us" invalid="0"/>
 <field type="uint64_t" name="flight_uuid" invalid="0"/>
 <extensions/>
 <field type="uint32_t" name="landing_time" units="ms" invalid="0"/>
</message>
<message id="265" name="MOUNT_ORIENTATION"><description>Gimbal angles</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="float" name="roll" units="deg" invalid="NaN"/>
 <field type="float" name="pitch" units="deg" invalid="NaN"/>
 <field type="float" name="yaw" units="deg" invalid="NaN"/>
 <extensions/>
 <field type="float" name="yaw_absolute" units="deg" invalid="NaN"/>
</message>
<message id="269" name="VIDEO_STREAM_INFORMATION"><description>Where a video stream is</description>
 <field type="uint8_t" name="stream_id" instance="true"/>
 <field type="uint8_t" name="count"/>
 <field type="uint8_t" name="type"/>
 <field type="uint16_t" name="flags" enum="VIDEO_STREAM_STATUS_FLAGS"/>
 <field type="float" name="framerate" units="Hz"/>
 <field type="uint16_t" name="resolution_h" units="pix"/>
 <field type="uint16_t" name="resolution_v" units="pix"/>
 <field type="uint32_t" name="bitrate" units="bits/s"/>
 <field type="uint16_t" name="rotation" units="deg"/>
 <field type="uint16_t" name="hfov" units="deg"/>
 <field type="char[32]" name="name"/>
 <field type="char[160]" name="uri"/>
 <extensions/>
 <field type="uint8_t" name="encoding"/>
 <field type="uint8_t" name="camera_device_id"/>
</message>
<message id="270" name="VIDEO_STREAM_STATUS"><description>One video stream</description>
 <field type="uint8_t" name="stream_id" instance="true"/>
 <field type="uint16_t" name="flags" enum="VIDEO_STREAM_STATUS_FLAGS"/>
 <field type="float" name="framerate" units="Hz"/>
 <field type="uint16_t" name="resolution_h" units="pix"/>
 <field type="uint16_t" name="resolution_v" units="pix"/>
 <field type="uint32_t" name="bitrate" units="bits/s"/>
 <field type="uint16_t" name="rotation" units="deg"/>
 <field type="uint16_t" name="hfov" units="deg"/>
 <extensions/>
 <field type="uint8_t" name="camera_device_id"/>
</message>
<message id="280" name="GIMBAL_MANAGER_INFORMATION"><description>What a gimbal can do</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint32_t" name="cap_flags"/>
 <field type="uint8_t" name="gimbal_device_id" instance="true"/>
 <field type="float" name="roll_min" units="rad"/>
 <field type="float" name="roll_max" units="rad"/>
 <field type="float" name="pitch_min" units="rad"/>
 <field type="float" name="pitch_max" units="rad"/>
 <field type="float" name="yaw_min" units="rad"/>
 <field type="float" name="yaw_max" units="rad"/>
</message>
<message id="281" name="GIMBAL_MANAGER_STATUS"><description>Who controls a gimbal</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint32_t" name="flags"/>
 <field type="uint8_t" name="gimbal_device_id" instance="true"/>
 <field type="uint8_t" name="primary_control_sysid"/>
 <field type="uint8_t" name="primary_control_compid"/>
 <field type="uint8_t" name="secondary_control_sysid"/>
 <field type="uint8_t" name="secondary_control_compid"/>
</message>
<message id="284" name="GIMBAL_DEVICE_SET_ATTITUDE"><description>A gimbal's target</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint16_t" name="flags" enum="GIMBAL_DEVICE_FLAGS"/>
 <field type="float[4]" name="q" invalid="[NaN]"/>
 <field type="float" name="angular_velocity_x" units="rad/s" invalid="NaN"/>
 <field type="float" name="angular_velocity_y" units="rad/s" invalid="NaN"/>
 <field type="float" name="angular_velocity_z" units="rad/s" invalid="NaN"/>
</message>
<message id="285" name="GIMBAL_DEVICE_ATTITUDE_STATUS"><description>Where the gimbal points</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint16_t" name="flags" enum="GIMBAL_DEVICE_FLAGS"/>
 <field type="float[4]" name="q"/>
 <field type="float" name="angular_velocity_x" units="rad/s" invalid="NaN"/>
 <field type="float" name="angular_velocity_y" units="rad/s" invalid="NaN"/>
 <field type="float" name="angular_velocity_z" units="rad/s" invalid="NaN"/>
 <field type="uint32_t" name="failure_flags" enum="GIMBAL_DEVICE_ERROR_FLAGS"/>
 <extensions/>
 <field type="float" name="delta_yaw" units="rad" invalid="NAN"/>
 <field type="float" name="delta_yaw_velocity" units="rad/s" invalid="NAN"/>
 <field type="uint8_t" name="gimbal_device_id" invalid="0"/>
</message>
<message id="286" name="AUTOPILOT_STATE_FOR_GIMBAL_DEVICE"><description>The vehicle's motion, for a gimbal</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint64_t" name="time_boot_us" units="us"/>
 <field type="float[4]" name="q"/>
 <field type="uint32_t" name="q_estimated_delay_us" units="us" invalid="0"/>
 <field type="float" name="vx" units="m/s" invalid="NaN"/>
 <field type="float" name="vy" units="m/s" invalid="NaN"/>
 <field type="float" name="vz" units="m/s" invalid="NaN"/>
 <field type="uint32_t" name="v_estimated_delay_us" units="us" invalid="0"/>
 <field type="float" name="feed_forward_angular_velocity_z" units="rad/s" invalid="NaN"/>
 <field type="uint16_t" name="estimator_status" enum="ESTIMATOR_STATUS_FLAGS"/>
 <field type="uint8_t" name="landed_state" enum="MAV_LANDED_STATE" invalid="MAV_LANDED_STATE_UNDEFINED"/>
 <extensions/>
 <field type="float" name="angular_velocity_z" units="rad/s" invalid="0"/>
</message>
<message id="290" name="ESC_INFO"><description>Motor controller faults and heat</description>
 <field type="uint8_t" name="index" instance="true"/>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint16_t" name="counter"/>
 <field type="uint8_t" name="count"/>
 <field type="uint8_t" name="connection_type" enum="ESC_CONNECTION_TYPE"/>
 <field type="uint8_t" name="info"/>
 <field type="uint16_t[4]" name="failure_flags" enum="ESC_FAILURE_FLAGS"/>
 <field type="uint32_t[4]" name="error_count"/>
 <field type="int16_t[4]" name="temperature" units="cdegC" invalid="[INT16_MAX]"/>
</message>
<message id="291" name="ESC_STATUS"><description>Motor speeds and power</description>
 <field type="uint8_t" name="index" instance="true"/>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="int32_t[4]" name="rpm" units="rpm"/>
 <field type="float[4]" name="voltage" units="V"/>
 <field type="float[4]" name="current" units="A"/>
</message>
<message id="295" name="AIRSPEED"><description>One airspeed sensor</description>
 <field type="uint8_t" name="id" instance="true"/>
 <field type="float" name="airspeed" units="m/s"/>
 <field type="int16_t" name="temperature" units="cdegC" invalid="INT16_MAX"/>
 <field type="float" name="raw_press" units="hPa" invalid="NaN"/>
 <field type="uint8_t" name="flags"/>
</message>
<message id="300" name="PROTOCOL_VERSION"><description>MAVLink versions spoken</description>
 <field type="uint16_t" name="version"/>
 <field type="uint16_t" name="min_version"/>
 <field type="uint16_t" name="max_version"/>
 <field type="uint8_t[8]" name="spec_version_hash"/>
 <field type="uint8_t[8]" name="library_version_hash"/>
</message>
<message id="321" name="PARAM_EXT_REQUEST_LIST"><description>Asks for all long parameters</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
</message>
<message id="322" name="PARAM_EXT_VALUE"><description>One long parameter</description>
 <field type="char[16]" name="param_id"/>
 <field type="char[128]" name="param_value"/>
 <field type="uint8_t" name="param_type" enum="MAV_PARAM_EXT_TYPE"/>
 <field type="uint16_t" name="param_count"/>
 <field type="uint16_t" name="param_index"/>
</message>
<message id="330" name="OBSTACLE_DISTANCE"><description>Ring of obstacle ranges</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint8_t" name="sensor_type" enum="MAV_DISTANCE_SENSOR"/>
 <field type="uint16_t[72]" name="distances" units="cm" invalid="[UINT16_MAX]"/>
 <field type="uint8_t" name="increment" units="deg"/>
 <field type="uint16_t" name="min_distance" units="cm"/>
 <field type="uint16_t" name="max_distance" units="cm"/>
 <extensions/>
 <field type="float" name="increment_f" units="deg"/>
 <field type="float" name="angle_offset" units="deg"/>
 <field type="uint8_t" name="frame" enum="MAV_FRAME"/>
</message>
<message id="331" name="ODOMETRY"><description>Pose and speed with covariance</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint8_t" name="frame_id" enum="MAV_FRAME"/>
 <field type="uint8_t" name="child_frame_id" enum="MAV_FRAME"/>
 <field type="float" name="x" units="m"/>
 <field type="float" name="y" units="m"/>
 <field type="float" name="z" units="m"/>
 <field type="float[4]" name="q"/>
 <field type="float" name="vx" units="m/s"/>
 <field type="float" name="vy" units="m/s"/>
 <field type="float" name="vz" units="m/s"/>
 <field type="float" name="rollspeed" units="rad/s"/>
 <field type="float" name="pitchspeed" units="rad/s"/>
 <field type="float" name="yawspeed" units="rad/s"/>
 <field type="float[21]" name="pose_covariance" invalid="[NaN:]"/>
 <field type="float[21]" name="velocity_covariance" invalid="[NaN:]"/>
 <extensions/>
 <field type="uint8_t" name="reset_counter"/>
 <field type="uint8_t" name="estimator_type" enum="MAV_ESTIMATOR_TYPE"/>
 <field type="int8_t" name="quality" units="%" invalid="0"/>
</message>
<message id="339" name="RAW_RPM"><description>One speed sensor</description>
 <field type="uint8_t" name="index"/>
 <field type="float" name="frequency" units="rpm"/>
</message>
<message id="340" name="UTM_GLOBAL_POSITION"><description>Position for traffic management</description>
 <field type="uint64_t" name="time" units="us"/>
 <field type="uint8_t[18]" name="uas_id"/>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lon" units="degE7"/>
 <field type="int32_t" name="alt" units="mm"/>
 <field type="int32_t" name="relative_alt" units="mm"/>
 <field type="int16_t" name="vx" units="cm/s"/>
 <field type="int16_t" name="vy" units="cm/s"/>
 <field type="int16_t" name="vz" units="cm/s"/>
 <field type="uint16_t" name="h_acc" units="mm"/>
 <field type="uint16_t" name="v_acc" units="mm"/>
 <field type="uint16_t" name="vel_acc" units="cm/s"/>
 <field type="int32_t" name="next_lat" units="degE7"/>
 <field type="int32_t" name="next_lon" units="degE7"/>
 <field type="int32_t" name="next_alt" units="mm"/>
 <field type="uint16_t" name="update_rate" units="cs" invalid="0"/>
 <field type="uint8_t" name="flight_state" enum="UTM_FLIGHT_STATE"/>
 <field type="uint8_t" name="flags" enum="UTM_DATA_AVAIL_FLAGS"/>
</message>
<message id="350" name="DEBUG_FLOAT_ARRAY"><description>Named debug array</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="char[10]" name="name"/>
 <field type="uint16_t" name="array_id" instance="true"/>
 <extensions/>
 <field type="float[58]" name="data"/>
</message>
<message id="360" name="ORBIT_EXECUTION_STATUS"><description>The orbit being flown</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="float" name="radius" units="m"/>
 <field type="uint8_t" name="frame" enum="MAV_FRAME"/>
 <field type="int32_t" name="x"/>
 <field type="int32_t" name="y"/>
 <field type="float" name="z" units="m"/>
</message>
<message id="373" name="GENERATOR_STATUS"><description>Generator</description>
 <field type="uint64_t" name="status"/>
 <field type="uint16_t" name="generator_speed" units="rpm" invalid="UINT16_MAX"/>
 <field type="float" name="battery_current" units="A" invalid="NaN"/>
 <field type="float" name="load_current" units="A" invalid="NaN"/>
 <field type="float" name="power_generated" units="W" invalid="NaN"/>
 <field type="float" name="bus_voltage" units="V"/>
 <field type="int16_t" name="rectifier_temperature" units="degC" invalid="INT16_MAX"/>
 <field type="float" name="bat_current_setpoint" units="A" invalid="NaN"/>
 <field type="int16_t" name="generator_temperature" units="degC" invalid="INT16_MAX"/>
 <field type="uint32_t" name="runtime" units="s" invalid="UINT32_MAX"/>
 <field type="int32_t" name="time_until_maintenance" units="s" invalid="INT32_MAX"/>
</message>
<message id="375" name="ACTUATOR_OUTPUT_STATUS"><description>Raw actuator outputs</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint32_t" name="active"/>
 <field type="float[32]" name="actuator"/>
</message>
<message id="376" name="RELAY_STATUS"><description>Relays that are on</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint16_t" name="on"/>
 <field type="uint16_t" name="present"/>
</message>
<message id="380" name="TIME_ESTIMATE_TO_TARGET"><description>Seconds to home and waypoints</description>
 <field type="int32_t" name="safe_return" units="s"/>
 <field type="int32_t" name="land" units="s"/>
 <field type="int32_t" name="mission_next_item" units="s" invalid="-1"/>
 <field type="int32_t" name="mission_end" units="s" invalid="-1"/>
 <field type="int32_t" name="commanded_action" units="s" invalid="-1"/>
</message>
<message id="397" name="COMPONENT_METADATA"><description>Where a component describes itself</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint32_t" name="file_crc"/>
 <field type="char[100]" name="uri"/>
</message>
<message id="410" name="EVENT"><description>Coded event</description>
 <field type="uint8_t" name="destination_component"/>
 <field type="uint8_t" name="destination_system"/>
 <field type="uint32_t" name="id"/>
 <field type="uint32_t" name="event_time_boot_ms" units="ms"/>
 <field type="uint16_t" name="sequence"/>
 <field type="uint8_t" name="log_levels"/>
 <field type="uint8_t[40]" name="arguments"/>
</message>
<message id="411" name="CURRENT_EVENT_SEQUENCE"><description>Number of the latest event</description>
 <field type="uint16_t" name="sequence"/>
 <field type="uint8_t" name="flags" enum="MAV_EVENT_CURRENT_SEQUENCE_FLAGS"/>
</message>
<message id="412" name="REQUEST_EVENT"><description>Asks for missed events</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint16_t" name="first_sequence"/>
 <field type="uint16_t" name="last_sequence"/>
</message>
<message id="413" name="RESPONSE_EVENT_ERROR"><description>Missed events are gone</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint16_t" name="sequence"/>
 <field type="uint16_t" name="sequence_oldest_available"/>
 <field type="uint8_t" name="reason"/>
</message>
<message id="435" name="AVAILABLE_MODES"><description>One flight mode on offer</description>
 <field type="uint8_t" name="number_modes"/>
 <field type="uint8_t" name="mode_index"/>
 <field type="uint8_t" name="standard_mode" enum="MAV_STANDARD_MODE"/>
 <field type="uint32_t" name="custom_mode"/>
 <field type="uint32_t" name="properties"/>
 <field type="char[35]" name="mode_name"/>
</message>
<message id="436" name="CURRENT_MODE"><description>Flight mode in force</description>
 <field type="uint8_t" name="standard_mode" enum="MAV_STANDARD_MODE"/>
 <field type="uint32_t" name="custom_mode"/>
 <field type="uint32_t" name="intended_custom_mode" invalid="0"/>
</message>
<message id="437" name="AVAILABLE_MODES_MONITOR"><description>Changes when the modes on offer do</description>
 <field type="uint8_t" name="seq"/>
</message>
<message id="441" name="GNSS_INTEGRITY"><description>Jamming, spoofing and errors of a satellite receiver</description>
 <field type="uint8_t" name="id" instance="true"/>
 <field type="uint32_t" name="system_errors"/>
 <field type="uint8_t" name="authentication_state"/>
 <field type="uint8_t" name="jamming_state" enum="GPS_JAMMING_STATE"/>
 <field type="uint8_t" name="spoofing_state"/>
 <field type="uint8_t" name="raim_state"/>
 <field type="uint16_t" name="raim_hfom" units="cm" invalid="UINT16_MAX"/>
 <field type="uint16_t" name="raim_vfom" units="cm" invalid="UINT16_MAX"/>
 <field type="uint8_t" name="corrections_quality" invalid="UINT8_MAX"/>
 <field type="uint8_t" name="system_status_summary" invalid="UINT8_MAX"/>
 <field type="uint8_t" name="gnss_signal_quality" invalid="UINT8_MAX"/>
 <field type="uint8_t" name="post_processing_quality" invalid="UINT8_MAX"/>
</message>
<message id="9000" name="WHEEL_DISTANCE"><description>Distance by wheel encoders</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint8_t" name="count"/>
 <field type="double[16]" name="distance" units="m"/>
</message>
<message id="9005" name="WINCH_STATUS"><description>Winch</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="float" name="line_length" units="m" invalid="NaN"/>
 <field type="float" name="speed" units="m/s" invalid="NaN"/>
 <field type="float" name="tension" units="kg" invalid="NaN"/>
 <field type="float" name="voltage" units="V" invalid="NaN"/>
 <field type="float" name="current" units="A" invalid="NaN"/>
 <field type="int16_t" name="temperature" units="degC" invalid="INT16_MAX"/>
 <field type="uint32_t" name="status"/>
</message>
<message id="11011" name="VISION_POSITION_DELTA"><description>Motion seen by a camera or sonar</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="uint64_t" name="time_delta_usec" units="us"/>
 <field type="float[3]" name="angle_delta" units="rad"/>
 <field type="float[3]" name="position_delta" units="m"/>
 <field type="float" name="confidence" units="%"/>
</message>
<message id="11020" name="AOA_SSA"><description>Attack and sideslip angles</description>
 <field type="uint64_t" name="time_usec" units="us"/>
 <field type="float" name="AOA" units="deg"/>
 <field type="float" name="SSA" units="deg"/>
</message>
<message id="11030" name="ESC_TELEMETRY_1_TO_4"><description>Motor controllers 1 to 4</description>
 <field type="uint8_t[4]" name="temperature" units="degC"/>
 <field type="uint16_t[4]" name="voltage" units="cV"/>
 <field type="uint16_t[4]" name="current" units="cA"/>
 <field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
 <field type="uint16_t[4]" name="rpm" units="rpm"/>
 <field type="uint16_t[4]" name="count"/>
</message>
<message id="11031" name="ESC_TELEMETRY_5_TO_8"><description>Motor controllers 5 to 8</description>
 <field type="uint8_t[4]" name="temperature" units="degC"/>
 <field type="uint16_t[4]" name="voltage" units="cV"/>
 <field type="uint16_t[4]" name="current" units="cA"/>
 <field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
 <field type="uint16_t[4]" name="rpm" units="rpm"/>
 <field type="uint16_t[4]" name="count"/>
</message>
<message id="11032" name="ESC_TELEMETRY_9_TO_12"><description>Motor controllers 9 to 12</description>
 <field type="uint8_t[4]" name="temperature" units="degC"/>
 <field type="uint16_t[4]" name="voltage" units="cV"/>
 <field type="uint16_t[4]" name="current" units="cA"/>
 <field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
 <field type="uint16_t[4]" name="rpm" units="rpm"/>
 <field type="uint16_t[4]" name="count"/>
</message>
<message id="11038" name="WATER_DEPTH"><description>Depth below a boat</description>
 <field type="uint32_t" name="time_boot_ms" units="ms"/>
 <field type="uint8_t" name="id" instance="true"/>
 <field type="uint8_t" name="healthy"/>
 <field type="int32_t" name="lat" units="degE7"/>
 <field type="int32_t" name="lng" units="degE7"/>
 <field type="float" name="alt" units="m"/>
 <field type="float" name="roll" units="rad"/>
 <field type="float" name="pitch" units="rad"/>
 <field type="float" name="yaw" units="rad"/>
 <field type="float" name="distance" units="m"/>
 <field type="float" name="temperature" units="degC"/>
</message>
<message id="11039" name="MCU_STATUS"><description>Processor heat and voltage</description>
 <field type="uint8_t" name="id" instance="true"/>
 <field type="int16_t" name="MCU_temperature" units="cdegC"/>
 <field type="uint16_t" name="MCU_voltage" units="mV"/>
 <field type="uint16_t" name="MCU_voltage_min" units="mV"/>
 <field type="uint16_t" name="MCU_voltage_max" units="mV"/>
</message>
<message id="11040" name="ESC_TELEMETRY_13_TO_16"><description>Motor controllers 13 to 16</description>
 <field type="uint8_t[4]" name="temperature" units="degC"/>
 <field type="uint16_t[4]" name="voltage" units="cV"/>
 <field type="uint16_t[4]" name="current" units="cA"/>
 <field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
 <field type="uint16_t[4]" name="rpm" units="rpm"/>
 <field type="uint16_t[4]" name="count"/>
</message>
<message id="11041" name="ESC_TELEMETRY_17_TO_20"><description>Motor controllers 17 to 20</description>
 <field type="uint8_t[4]" name="temperature" units="degC"/>
 <field type="uint16_t[4]" name="voltage" units="cV"/>
 <field type="uint16_t[4]" name="current" units="cA"/>
 <field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
 <field type="uint16_t[4]" name="rpm" units="rpm"/>
 <field type="uint16_t[4]" name="count"/>
</message>
<message id="11042" name="ESC_TELEMETRY_21_TO_24"><description>Motor controllers 21 to 24</description>
 <field type="uint8_t[4]" name="temperature" units="degC"/>
 <field type="uint16_t[4]" name="voltage" units="cV"/>
 <field type="uint16_t[4]" name="current" units="cA"/>
 <field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
 <field type="uint16_t[4]" name="rpm" units="rpm"/>
 <field type="uint16_t[4]" name="count"/>
</message>
<message id="11043" name="ESC_TELEMETRY_25_TO_28"><description>Motor controllers 25 to 28</description>
 <field type="uint8_t[4]" name="temperature" units="degC"/>
 <field type="uint16_t[4]" name="voltage" units="cV"/>
 <field type="uint16_t[4]" name="current" units="cA"/>
 <field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
 <field type="uint16_t[4]" name="rpm" units="rpm"/>
 <field type="uint16_t[4]" name="count"/>
</message>
<message id="11044" name="ESC_TELEMETRY_29_TO_32"><description>Motor controllers 29 to 32</description>
 <field type="uint8_t[4]" name="temperature" units="degC"/>
 <field type="uint16_t[4]" name="voltage" units="cV"/>
 <field type="uint16_t[4]" name="current" units="cA"/>
 <field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
 <field type="uint16_t[4]" name="rpm" units="rpm"/>
 <field type="uint16_t[4]" name="count"/>
</message>
<message id="12900" name="OPEN_DRONE_ID_BASIC_ID"><description>Remote ID identity</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t[20]" name="id_or_mac"/>
 <field type="uint8_t" name="id_type"/>
 <field type="uint8_t" name="ua_type"/>
 <field type="uint8_t[20]" name="uas_id"/>
</message>
<message id="12901" name="OPEN_DRONE_ID_LOCATION"><description>Remote ID: aircraft position</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t[20]" name="id_or_mac"/>
 <field type="uint8_t" name="status" enum="MAV_ODID_STATUS"/>
 <field type="uint16_t" name="direction" units="cdeg" invalid="36100"/>
 <field type="uint16_t" name="speed_horizontal" units="cm/s"/>
 <field type="int16_t" name="speed_vertical" units="cm/s"/>
 <field type="int32_t" name="latitude" units="degE7" invalid="0"/>
 <field type="int32_t" name="longitude" units="degE7" invalid="0"/>
 <field type="float" name="altitude_barometric" units="m" invalid="-1000"/>
 <field type="float" name="altitude_geodetic" units="m" invalid="-1000"/>
 <field type="uint8_t" name="height_reference" enum="MAV_ODID_HEIGHT_REF"/>
 <field type="float" name="height" units="m" invalid="-1000"/>
 <field type="uint8_t" name="horizontal_accuracy" enum="MAV_ODID_HOR_ACC"/>
 <field type="uint8_t" name="vertical_accuracy" enum="MAV_ODID_VER_ACC"/>
 <field type="uint8_t" name="barometer_accuracy" enum="MAV_ODID_VER_ACC"/>
 <field type="uint8_t" name="speed_accuracy" enum="MAV_ODID_SPEED_ACC"/>
 <field type="float" name="timestamp" units="s" invalid="0xFFFF"/>
 <field type="uint8_t" name="timestamp_accuracy" enum="MAV_ODID_TIME_ACC"/>
</message>
<message id="12904" name="OPEN_DRONE_ID_SYSTEM"><description>Remote ID: operator position</description>
 <field type="uint8_t" name="target_system"/>
 <field type="uint8_t" name="target_component"/>
 <field type="uint8_t[20]" name="id_or_mac"/>
 <field type="uint8_t" name="operator_location_type" enum="MAV_ODID_OPERATOR_LOCATION_TYPE"/>
 <field type="uint8_t" name="classification_type" enum="MAV_ODID_CLASSIFICATION_TYPE"/>
 <field type="int32_t" name="operator_latitude" units="degE7" invalid="0"/>
 <field type="int32_t" name="operator_longitude" units="degE7" invalid="0"/>
 <field type="uint16_t" name="area_count"/>
 <field type="uint16_t" name="area_radius" units="m"/>
 <field type="float" name="area_ceiling" units="m" invalid="-1000"/>
 <field type="float" name="area_floor" units="m" invalid="-1000"/>
 <field type="uint8_t" name="category_eu" enum="MAV_ODID_CATEGORY_EU"/>
 <field type="uint8_t" name="class_eu" enum="MAV_ODID_CLASS_EU"/>
 <field type="float" name="operator_altitude_geo" units="m" invalid="-1000"/>
 <field type="uint32_t" name="timestamp" units="s"/>
</message>
<message id="12918" name="OPEN_DRONE_ID_ARM_STATUS"><description>Whether Remote ID allows arming</description>
 <field type="uint8_t" name="status"/>
 <field type="char[50]" name="error"/>
</message>
</messages>
<enums>
<enum name="ADSB_ALTITUDE_TYPE">
 <entry value="0" name="ADSB_ALTITUDE_TYPE_PRESSURE_QNH"/>
 <entry value="1" name="ADSB_ALTITUDE_TYPE_GEOMETRIC"/>
</enum>
<enum name="ADSB_EMITTER_TYPE">
 <entry value="0" name="ADSB_EMITTER_TYPE_NO_INFO"/>
 <entry value="1" name="ADSB_EMITTER_TYPE_LIGHT"/>
 <entry value="2" name="ADSB_EMITTER_TYPE_SMALL"/>
 <entry value="3" name="ADSB_EMITTER_TYPE_LARGE"/>
 <entry value="4" name="ADSB_EMITTER_TYPE_HIGH_VORTEX_LARGE"/>
 <entry value="5" name="ADSB_EMITTER_TYPE_HEAVY"/>
 <entry value="6" name="ADSB_EMITTER_TYPE_HIGHLY_MANUV"/>
 <entry value="7" name="ADSB_EMITTER_TYPE_ROTOCRAFT"/>
 <entry value="8" name="ADSB_EMITTER_TYPE_UNASSIGNED"/>
 <entry value="9" name="ADSB_EMITTER_TYPE_GLIDER"/>
 <entry value="10" name="ADSB_EMITTER_TYPE_LIGHTER_AIR"/>
 <entry value="11" name="ADSB_EMITTER_TYPE_PARACHUTE"/>
 <entry value="12" name="ADSB_EMITTER_TYPE_ULTRA_LIGHT"/>
 <entry value="13" name="ADSB_EMITTER_TYPE_UNASSIGNED2"/>
 <entry value="14" name="ADSB_EMITTER_TYPE_UAV"/>
 <entry value="15" name="ADSB_EMITTER_TYPE_SPACE"/>
 <entry value="16" name="ADSB_EMITTER_TYPE_UNASSGINED3"/>
 <entry value="17" name="ADSB_EMITTER_TYPE_EMERGENCY_SURFACE"/>
 <entry value="18" name="ADSB_EMITTER_TYPE_SERVICE_SURFACE"/>
 <entry value="19" name="ADSB_EMITTER_TYPE_POINT_OBSTACLE"/>
</enum>
<enum name="ADSB_FLAGS" bitmask="true">
 <entry value="1" name="ADSB_FLAGS_VALID_COORDS"/>
 <entry value="2" name="ADSB_FLAGS_VALID_ALTITUDE"/>
 <entry value="4" name="ADSB_FLAGS_VALID_HEADING"/>
 <entry value="8" name="ADSB_FLAGS_VALID_VELOCITY"/>
 <entry value="16" name="ADSB_FLAGS_VALID_CALLSIGN"/>
 <entry value="32" name="ADSB_FLAGS_VALID_SQUAWK"/>
 <entry value="64" name="ADSB_FLAGS_SIMULATED"/>
 <entry value="128" name="ADSB_FLAGS_VERTICAL_VELOCITY_VALID"/>
 <entry value="256" name="ADSB_FLAGS_BARO_VALID"/>
 <entry value="32768" name="ADSB_FLAGS_SOURCE_UAT"/>
</enum>
<enum name="ATTITUDE_TARGET_TYPEMASK" bitmask="true">
 <entry value="1" name="ATTITUDE_TARGET_TYPEMASK_BODY_ROLL_RATE_IGNORE"/>
 <entry value="2" name="ATTITUDE_TARGET_TYPEMASK_BODY_PITCH_RATE_IGNORE"/>
 <entry value="4" name="ATTITUDE_TARGET_TYPEMASK_BODY_YAW_RATE_IGNORE"/>
 <entry value="32" name="ATTITUDE_TARGET_TYPEMASK_THRUST_BODY_SET"/>
 <entry value="64" name="ATTITUDE_TARGET_TYPEMASK_THROTTLE_IGNORE"/>
 <entry value="128" name="ATTITUDE_TARGET_TYPEMASK_ATTITUDE_IGNORE"/>
</enum>
<enum name="EKF_STATUS_FLAGS" bitmask="true">
 <entry value="1" name="EKF_ATTITUDE"/>
 <entry value="2" name="EKF_VELOCITY_HORIZ"/>
 <entry value="4" name="EKF_VELOCITY_VERT"/>
 <entry value="8" name="EKF_POS_HORIZ_REL"/>
 <entry value="16" name="EKF_POS_HORIZ_ABS"/>
 <entry value="32" name="EKF_POS_VERT_ABS"/>
 <entry value="64" name="EKF_POS_VERT_AGL"/>
 <entry value="128" name="EKF_CONST_POS_MODE"/>
 <entry value="256" name="EKF_PRED_POS_HORIZ_REL"/>
 <entry value="512" name="EKF_PRED_POS_HORIZ_ABS"/>
 <entry value="1024" name="EKF_UNINITIALIZED"/>
 <entry value="32768" name="EKF_GPS_GLITCHING"/>
</enum>
<enum name="ESC_CONNECTION_TYPE">
 <entry value="0" name="ESC_CONNECTION_TYPE_PPM"/>
 <entry value="1" name="ESC_CONNECTION_TYPE_SERIAL"/>
 <entry value="2" name="ESC_CONNECTION_TYPE_ONESHOT"/>
 <entry value="3" name="ESC_CONNECTION_TYPE_I2C"/>
 <entry value="4" name="ESC_CONNECTION_TYPE_CAN"/>
 <entry value="5" name="ESC_CONNECTION_TYPE_DSHOT"/>
</enum>
<enum name="ESC_FAILURE_FLAGS" bitmask="true">
 <entry value="1" name="ESC_FAILURE_OVER_CURRENT"/>
 <entry value="2" name="ESC_FAILURE_OVER_VOLTAGE"/>
 <entry value="4" name="ESC_FAILURE_OVER_TEMPERATURE"/>
 <entry value="8" name="ESC_FAILURE_OVER_RPM"/>
 <entry value="16" name="ESC_FAILURE_INCONSISTENT_CMD"/>
 <entry value="32" name="ESC_FAILURE_MOTOR_STUCK"/>
 <entry value="64" name="ESC_FAILURE_GENERIC"/>
</enum>
<enum name="ESTIMATOR_STATUS_FLAGS" bitmask="true">
 <entry value="1" name="ESTIMATOR_ATTITUDE"/>
 <entry value="2" name="ESTIMATOR_VELOCITY_HORIZ"/>
 <entry value="4" name="ESTIMATOR_VELOCITY_VERT"/>
 <entry value="8" name="ESTIMATOR_POS_HORIZ_REL"/>
 <entry value="16" name="ESTIMATOR_POS_HORIZ_ABS"/>
 <entry value="32" name="ESTIMATOR_POS_VERT_ABS"/>
 <entry value="64" name="ESTIMATOR_POS_VERT_AGL"/>
 <entry value="128" name="ESTIMATOR_CONST_POS_MODE"/>
 <entry value="256" name="ESTIMATOR_PRED_POS_HORIZ_REL"/>
 <entry value="512" name="ESTIMATOR_PRED_POS_HORIZ_ABS"/>
 <entry value="1024" name="ESTIMATOR_GPS_GLITCH"/>
 <entry value="2048" name="ESTIMATOR_ACCEL_ERROR"/>
</enum>
<enum name="FENCE_BREACH">
 <entry value="0" name="FENCE_BREACH_NONE"/>
 <entry value="1" name="FENCE_BREACH_MINALT"/>
 <entry value="2" name="FENCE_BREACH_MAXALT"/>
 <entry value="3" name="FENCE_BREACH_BOUNDARY"/>
</enum>
<enum name="FENCE_MITIGATE">
 <entry value="0" name="FENCE_MITIGATE_UNKNOWN"/>
 <entry value="1" name="FENCE_MITIGATE_NONE"/>
 <entry value="2" name="FENCE_MITIGATE_VEL_LIMIT"/>
</enum>
<enum name="GIMBAL_DEVICE_ERROR_FLAGS" bitmask="true">
 <entry value="1" name="GIMBAL_DEVICE_ERROR_FLAGS_AT_ROLL_LIMIT"/>
 <entry value="2" name="GIMBAL_DEVICE_ERROR_FLAGS_AT_PITCH_LIMIT"/>
 <entry value="4" name="GIMBAL_DEVICE_ERROR_FLAGS_AT_YAW_LIMIT"/>
 <entry value="8" name="GIMBAL_DEVICE_ERROR_FLAGS_ENCODER_ERROR"/>
 <entry value="16" name="GIMBAL_DEVICE_ERROR_FLAGS_POWER_ERROR"/>
 <entry value="32" name="GIMBAL_DEVICE_ERROR_FLAGS_MOTOR_ERROR"/>
 <entry value="64" name="GIMBAL_DEVICE_ERROR_FLAGS_SOFTWARE_ERROR"/>
 <entry value="128" name="GIMBAL_DEVICE_ERROR_FLAGS_COMMS_ERROR"/>
 <entry value="256" name="GIMBAL_DEVICE_ERROR_FLAGS_CALIBRATION_RUNNING"/>
 <entry value="512" name="GIMBAL_DEVICE_ERROR_FLAGS_NO_MANAGER"/>
</enum>
<enum name="GIMBAL_DEVICE_FLAGS" bitmask="true">
 <entry value="1" name="GIMBAL_DEVICE_FLAGS_RETRACT"/>
 <entry value="2" name="GIMBAL_DEVICE_FLAGS_NEUTRAL"/>
 <entry value="4" name="GIMBAL_DEVICE_FLAGS_ROLL_LOCK"/>
 <entry value="8" name="GIMBAL_DEVICE_FLAGS_PITCH_LOCK"/>
 <entry value="16" name="GIMBAL_DEVICE_FLAGS_YAW_LOCK"/>
 <entry value="32" name="GIMBAL_DEVICE_FLAGS_YAW_IN_VEHICLE_FRAME"/>
 <entry value="64" name="GIMBAL_DEVICE_FLAGS_YAW_IN_EARTH_FRAME"/>
 <entry value="128" name="GIMBAL_DEVICE_FLAGS_ACCEPTS_YAW_IN_EARTH_FRAME"/>
 <entry value="256" name="GIMBAL_DEVICE_FLAGS_RC_EXCLUSIVE"/>
 <entry value="512" name="GIMBAL_DEVICE_FLAGS_RC_MIXED"/>
</enum>
<enum name="GPS_FIX_TYPE">
 <entry value="0" name="GPS_FIX_TYPE_NO_GPS"/>
 <entry value="1" name="GPS_FIX_TYPE_NO_FIX"/>
 <entry value="2" name="GPS_FIX_TYPE_2D_FIX"/>
 <entry value="3" name="GPS_FIX_TYPE_3D_FIX"/>
 <entry value="4" name="GPS_FIX_TYPE_DGPS"/>
 <entry value="5" name="GPS_FIX_TYPE_RTK_FLOAT"/>
 <entry value="6" name="GPS_FIX_TYPE_RTK_FIXED"/>
 <entry value="7" name="GPS_FIX_TYPE_STATIC"/>
 <entry value="8" name="GPS_FIX_TYPE_PPP"/>
</enum>
<enum name="GPS_JAMMING_STATE">
 <entry value="0" name="GPS_JAMMING_STATE_UNKNOWN"/>
 <entry value="1" name="GPS_JAMMING_STATE_NOT_JAMMED"/>
 <entry value="2" name="GPS_JAMMING_STATE_MITIGATED"/>
 <entry value="3" name="GPS_JAMMING_STATE_DETECTED"/>
</enum>
<enum name="GPS_INPUT_IGNORE_FLAGS" bitmask="true">
 <entry value="1" name="GPS_INPUT_IGNORE_FLAG_ALT"/>
 <entry value="2" name="GPS_INPUT_IGNORE_FLAG_HDOP"/>
 <entry value="4" name="GPS_INPUT_IGNORE_FLAG_VDOP"/>
 <entry value="8" name="GPS_INPUT_IGNORE_FLAG_VEL_HORIZ"/>
 <entry value="16" name="GPS_INPUT_IGNORE_FLAG_VEL_VERT"/>
 <entry value="32" name="GPS_INPUT_IGNORE_FLAG_SPEED_ACCURACY"/>
 <entry value="64" name="GPS_INPUT_IGNORE_FLAG_HORIZONTAL_ACCURACY"/>
 <entry value="128" name="GPS_INPUT_IGNORE_FLAG_VERTICAL_ACCURACY"/>
</enum>
<enum name="HIGHRES_IMU_UPDATED_FLAGS" bitmask="true">
 <entry value="1" name="HIGHRES_IMU_UPDATED_XACC"/>
 <entry value="2" name="HIGHRES_IMU_UPDATED_YACC"/>
 <entry value="4" name="HIGHRES_IMU_UPDATED_ZACC"/>
 <entry value="8" name="HIGHRES_IMU_UPDATED_XGYRO"/>
 <entry value="16" name="HIGHRES_IMU_UPDATED_YGYRO"/>
 <entry value="32" name="HIGHRES_IMU_UPDATED_ZGYRO"/>
 <entry value="64" name="HIGHRES_IMU_UPDATED_XMAG"/>
 <entry value="128" name="HIGHRES_IMU_UPDATED_YMAG"/>
 <entry value="256" name="HIGHRES_IMU_UPDATED_ZMAG"/>
 <entry value="512" name="HIGHRES_IMU_UPDATED_ABS_PRESSURE"/>
 <entry value="1024" name="HIGHRES_IMU_UPDATED_DIFF_PRESSURE"/>
 <entry value="2048" name="HIGHRES_IMU_UPDATED_PRESSURE_ALT"/>
 <entry value="4096" name="HIGHRES_IMU_UPDATED_TEMPERATURE"/>
</enum>
<enum name="HL_FAILURE_FLAG" bitmask="true">
 <entry value="1" name="HL_FAILURE_FLAG_GPS"/>
 <entry value="2" name="HL_FAILURE_FLAG_DIFFERENTIAL_PRESSURE"/>
 <entry value="4" name="HL_FAILURE_FLAG_ABSOLUTE_PRESSURE"/>
 <entry value="8" name="HL_FAILURE_FLAG_3D_ACCEL"/>
 <entry value="16" name="HL_FAILURE_FLAG_3D_GYRO"/>
 <entry value="32" name="HL_FAILURE_FLAG_3D_MAG"/>
 <entry value="64" name="HL_FAILURE_FLAG_TERRAIN"/>
 <entry value="128" name="HL_FAILURE_FLAG_BATTERY"/>
 <entry value="256" name="HL_FAILURE_FLAG_RC_RECEIVER"/>
 <entry value="512" name="HL_FAILURE_FLAG_OFFBOARD_LINK"/>
 <entry value="1024" name="HL_FAILURE_FLAG_ENGINE"/>
 <entry value="2048" name="HL_FAILURE_FLAG_GEOFENCE"/>
 <entry value="4096" name="HL_FAILURE_FLAG_ESTIMATOR"/>
 <entry value="8192" name="HL_FAILURE_FLAG_MISSION"/>
</enum>
<enum name="MAV_AUTOPILOT">
 <entry value="0" name="MAV_AUTOPILOT_GENERIC"/>
 <entry value="1" name="MAV_AUTOPILOT_RESERVED"/>
 <entry value="2" name="MAV_AUTOPILOT_SLUGS"/>
 <entry value="3" name="MAV_AUTOPILOT_ARDUPILOTMEGA"/>
 <entry value="4" name="MAV_AUTOPILOT_OPENPILOT"/>
 <entry value="5" name="MAV_AUTOPILOT_GENERIC_WAYPOINTS_ONLY"/>
 <entry value="6" name="MAV_AUTOPILOT_GENERIC_WAYPOINTS_AND_SIMPLE_NAVIGATION_ONLY"/>
 <entry value="7" name="MAV_AUTOPILOT_GENERIC_MISSION_FULL"/>
 <entry value="8" name="MAV_AUTOPILOT_INVALID"/>
 <entry value="9" name="MAV_AUTOPILOT_PPZ"/>
 <entry value="10" name="MAV_AUTOPILOT_UDB"/>
 <entry value="11" name="MAV_AUTOPILOT_FP"/>
 <entry value="12" name="MAV_AUTOPILOT_PX4"/>
 <entry value="13" name="MAV_AUTOPILOT_SMACCMPILOT"/>
 <entry value="14" name="MAV_AUTOPILOT_AUTOQUAD"/>
 <entry value="15" name="MAV_AUTOPILOT_ARMAZILA"/>
 <entry value="16" name="MAV_AUTOPILOT_AEROB"/>
 <entry value="17" name="MAV_AUTOPILOT_ASLUAV"/>
 <entry value="18" name="MAV_AUTOPILOT_SMARTAP"/>
 <entry value="19" name="MAV_AUTOPILOT_AIRRAILS"/>
 <entry value="20" name="MAV_AUTOPILOT_REFLEX"/>
</enum>
<enum name="MAV_BATTERY_CHARGE_STATE">
 <entry value="0" name="MAV_BATTERY_CHARGE_STATE_UNDEFINED"/>
 <entry value="1" name="MAV_BATTERY_CHARGE_STATE_OK"/>
 <entry value="2" name="MAV_BATTERY_CHARGE_STATE_LOW"/>
 <entry value="3" name="MAV_BATTERY_CHARGE_STATE_CRITICAL"/>
 <entry value="4" name="MAV_BATTERY_CHARGE_STATE_EMERGENCY"/>
 <entry value="5" name="MAV_BATTERY_CHARGE_STATE_FAILED"/>
 <entry value="6" name="MAV_BATTERY_CHARGE_STATE_UNHEALTHY"/>
 <entry value="7" name="MAV_BATTERY_CHARGE_STATE_CHARGING"/>
</enum>
<enum name="MAV_BATTERY_FAULT" bitmask="true">
 <entry value="1" name="MAV_BATTERY_FAULT_DEEP_DISCHARGE"/>
 <entry value="2" name="MAV_BATTERY_FAULT_SPIKES"/>
 <entry value="4" name="MAV_BATTERY_FAULT_CELL_FAIL"/>
 <entry value="8" name="MAV_BATTERY_FAULT_OVER_CURRENT"/>
 <entry value="16" name="MAV_BATTERY_FAULT_OVER_TEMPERATURE"/>
 <entry value="32" name="MAV_BATTERY_FAULT_UNDER_TEMPERATURE"/>
 <entry value="64" name="MAV_BATTERY_FAULT_INCOMPATIBLE_VOLTAGE"/>
 <entry value="128" name="MAV_BATTERY_FAULT_INCOMPATIBLE_FIRMWARE"/>
 <entry value="256" name="BATTERY_FAULT_INCOMPATIBLE_CELLS_CONFIGURATION"/>
</enum>
<enum name="MAV_BATTERY_FUNCTION">
 <entry value="0" name="MAV_BATTERY_FUNCTION_UNKNOWN"/>
 <entry value="1" name="MAV_BATTERY_FUNCTION_ALL"/>
 <entry value="2" name="MAV_BATTERY_FUNCTION_PROPULSION"/>
 <entry value="3" name="MAV_BATTERY_FUNCTION_AVIONICS"/>
 <entry value="4" name="MAV_BATTERY_FUNCTION_PAYLOAD"/>
</enum>
<enum name="MAV_BATTERY_MODE">
 <entry value="0" name="MAV_BATTERY_MODE_UNKNOWN"/>
 <entry value="1" name="MAV_BATTERY_MODE_AUTO_DISCHARGING"/>
 <entry value="2" name="MAV_BATTERY_MODE_HOT_SWAP"/>
</enum>
<enum name="MAV_BATTERY_TYPE">
 <entry value="0" name="MAV_BATTERY_TYPE_UNKNOWN"/>
 <entry value="1" name="MAV_BATTERY_TYPE_LIPO"/>
 <entry value="2" name="MAV_BATTERY_TYPE_LIFE"/>
 <entry value="3" name="MAV_BATTERY_TYPE_LION"/>
 <entry value="4" name="MAV_BATTERY_TYPE_NIMH"/>
</enum>
<enum name="MAV_CMD">
 <entry value="16" name="MAV_CMD_NAV_WAYPOINT"/>
 <entry value="17" name="MAV_CMD_NAV_LOITER_UNLIM"/>
 <entry value="18" name="MAV_CMD_NAV_LOITER_TURNS"/>
 <entry value="19" name="MAV_CMD_NAV_LOITER_TIME"/>
 <entry value="20" name="MAV_CMD_NAV_RETURN_TO_LAUNCH"/>
 <entry value="21" name="MAV_CMD_NAV_LAND"/>
 <entry value="22" name="MAV_CMD_NAV_TAKEOFF"/>
 <entry value="23" name="MAV_CMD_NAV_LAND_LOCAL"/>
 <entry value="24" name="MAV_CMD_NAV_TAKEOFF_LOCAL"/>
 <entry value="25" name="MAV_CMD_NAV_FOLLOW"/>
 <entry value="30" name="MAV_CMD_NAV_CONTINUE_AND_CHANGE_ALT"/>
 <entry value="31" name="MAV_CMD_NAV_LOITER_TO_ALT"/>
 <entry value="32" name="MAV_CMD_DO_FOLLOW"/>
 <entry value="33" name="MAV_CMD_DO_FOLLOW_REPOSITION"/>
 <entry value="34" name="MAV_CMD_DO_ORBIT"/>
 <entry value="35" name="MAV_CMD_DO_FIGURE_EIGHT"/>
 <entry value="36" name="MAV_CMD_NAV_ARC_WAYPOINT"/>
 <entry value="80" name="MAV_CMD_NAV_ROI"/>
 <entry value="81" name="MAV_CMD_NAV_PATHPLANNING"/>
 <entry value="82" name="MAV_CMD_NAV_SPLINE_WAYPOINT"/>
 <entry value="83" name="MAV_CMD_NAV_ALTITUDE_WAIT"/>
 <entry value="84" name="MAV_CMD_NAV_VTOL_TAKEOFF"/>
 <entry value="85" name="MAV_CMD_NAV_VTOL_LAND"/>
 <entry value="92" name="MAV_CMD_NAV_GUIDED_ENABLE"/>
 <entry value="93" name="MAV_CMD_NAV_DELAY"/>
 <entry value="94" name="MAV_CMD_NAV_PAYLOAD_PLACE"/>
 <entry value="95" name="MAV_CMD_NAV_LAST"/>
 <entry value="112" name="MAV_CMD_CONDITION_DELAY"/>
 <entry value="113" name="MAV_CMD_CONDITION_CHANGE_ALT"/>
 <entry value="114" name="MAV_CMD_CONDITION_DISTANCE"/>
 <entry value="115" name="MAV_CMD_CONDITION_YAW"/>
 <entry value="159" name="MAV_CMD_CONDITION_LAST"/>
 <entry value="176" name="MAV_CMD_DO_SET_MODE"/>
 <entry value="177" name="MAV_CMD_DO_JUMP"/>
 <entry value="178" name="MAV_CMD_DO_CHANGE_SPEED"/>
 <entry value="179" name="MAV_CMD_DO_SET_HOME"/>
 <entry value="180" name="MAV_CMD_DO_SET_PARAMETER"/>
 <entry value="181" name="MAV_CMD_DO_SET_RELAY"/>
 <entry value="182" name="MAV_CMD_DO_REPEAT_RELAY"/>
 <entry value="183" name="MAV_CMD_DO_SET_SERVO"/>
 <entry value="184" name="MAV_CMD_DO_REPEAT_SERVO"/>
 <entry value="185" name="MAV_CMD_DO_FLIGHTTERMINATION"/>
 <entry value="186" name="MAV_CMD_DO_CHANGE_ALTITUDE"/>
 <entry value="187" name="MAV_CMD_DO_SET_ACTUATOR"/>
 <entry value="188" name="MAV_CMD_DO_RETURN_PATH_START"/>
 <entry value="189" name="MAV_CMD_DO_LAND_START"/>
 <entry value="190" name="MAV_CMD_DO_RALLY_LAND"/>
 <entry value="191" name="MAV_CMD_DO_GO_AROUND"/>
 <entry value="192" name="MAV_CMD_DO_REPOSITION"/>
 <entry value="193" name="MAV_CMD_DO_PAUSE_CONTINUE"/>
 <entry value="194" name="MAV_CMD_DO_SET_REVERSE"/>
 <entry value="195" name="MAV_CMD_DO_SET_ROI_LOCATION"/>
 <entry value="196" name="MAV_CMD_DO_SET_ROI_WPNEXT_OFFSET"/>
 <entry value="197" name="MAV_CMD_DO_SET_ROI_NONE"/>
 <entry value="198" name="MAV_CMD_DO_SET_ROI_SYSID"/>
 <entry value="200" name="MAV_CMD_DO_CONTROL_VIDEO"/>
 <entry value="201" name="MAV_CMD_DO_SET_ROI"/>
 <entry value="202" name="MAV_CMD_DO_DIGICAM_CONFIGURE"/>
 <entry value="203" name="MAV_CMD_DO_DIGICAM_CONTROL"/>
 <entry value="204" name="MAV_CMD_DO_MOUNT_CONFIGURE"/>
 <entry value="205" name="MAV_CMD_DO_MOUNT_CONTROL"/>
 <entry value="206" name="MAV_CMD_DO_SET_CAM_TRIGG_DIST"/>
 <entry value="207" name="MAV_CMD_DO_FENCE_ENABLE"/>
 <entry value="208" name="MAV_CMD_DO_PARACHUTE"/>
 <entry value="209" name="MAV_CMD_DO_MOTOR_TEST"/>
 <entry value="210" name="MAV_CMD_DO_INVERTED_FLIGHT"/>
 <entry value="211" name="MAV_CMD_DO_GRIPPER"/>
 <entry value="212" name="MAV_CMD_DO_AUTOTUNE_ENABLE"/>
 <entry value="213" name="MAV_CMD_NAV_SET_YAW_SPEED"/>
 <entry value="214" name="MAV_CMD_DO_SET_CAM_TRIGG_INTERVAL"/>
 <entry value="215" name="MAV_CMD_DO_SET_RESUME_REPEAT_DIST"/>
 <entry value="216" name="MAV_CMD_DO_SPRAYER"/>
 <entry value="217" name="MAV_CMD_DO_SEND_SCRIPT_MESSAGE"/>
 <entry value="218" name="MAV_CMD_DO_AUX_FUNCTION"/>
 <entry value="220" name="MAV_CMD_DO_MOUNT_CONTROL_QUAT"/>
 <entry value="221" name="MAV_CMD_DO_GUIDED_MASTER"/>
 <entry value="222" name="MAV_CMD_DO_GUIDED_LIMITS"/>
 <entry value="223" name="MAV_CMD_DO_ENGINE_CONTROL"/>
 <entry value="224" name="MAV_CMD_DO_SET_MISSION_CURRENT"/>
 <entry value="240" name="MAV_CMD_DO_LAST"/>
 <entry value="241" name="MAV_CMD_PREFLIGHT_CALIBRATION"/>
 <entry value="242" name="MAV_CMD_PREFLIGHT_SET_SENSOR_OFFSETS"/>
 <entry value="243" name="MAV_CMD_PREFLIGHT_UAVCAN"/>
 <entry value="245" name="MAV_CMD_PREFLIGHT_STORAGE"/>
 <entry value="246" name="MAV_CMD_PREFLIGHT_REBOOT_SHUTDOWN"/>
 <entry value="252" name="MAV_CMD_OVERRIDE_GOTO"/>
 <entry value="260" name="MAV_CMD_OBLIQUE_SURVEY"/>
 <entry value="262" name="MAV_CMD_DO_SET_STANDARD_MODE"/>
 <entry value="300" name="MAV_CMD_MISSION_START"/>
 <entry value="310" name="MAV_CMD_ACTUATOR_TEST"/>
 <entry value="311" name="MAV_CMD_CONFIGURE_ACTUATOR"/>
 <entry value="400" name="MAV_CMD_COMPONENT_ARM_DISARM"/>
 <entry value="401" name="MAV_CMD_RUN_PREARM_CHECKS"/>
 <entry value="405" name="MAV_CMD_ILLUMINATOR_ON_OFF"/>
 <entry value="406" name="MAV_CMD_DO_ILLUMINATOR_CONFIGURE"/>
 <entry value="410" name="MAV_CMD_GET_HOME_POSITION"/>
 <entry value="420" name="MAV_CMD_INJECT_FAILURE"/>
 <entry value="500" name="MAV_CMD_START_RX_PAIR"/>
 <entry value="510" name="MAV_CMD_GET_MESSAGE_INTERVAL"/>
 <entry value="511" name="MAV_CMD_SET_MESSAGE_INTERVAL"/>
 <entry value="512" name="MAV_CMD_REQUEST_MESSAGE"/>
 <entry value="519" name="MAV_CMD_REQUEST_PROTOCOL_VERSION"/>
 <entry value="520" name="MAV_CMD_REQUEST_AUTOPILOT_CAPABILITIES"/>
 <entry value="521" name="MAV_CMD_REQUEST_CAMERA_INFORMATION"/>
 <entry value="522" name="MAV_CMD_REQUEST_CAMERA_SETTINGS"/>
 <entry value="525" name="MAV_CMD_REQUEST_STORAGE_INFORMATION"/>
 <entry value="526" name="MAV_CMD_STORAGE_FORMAT"/>
 <entry value="527" name="MAV_CMD_REQUEST_CAMERA_CAPTURE_STATUS"/>
 <entry value="528" name="MAV_CMD_REQUEST_FLIGHT_INFORMATION"/>
 <entry value="529" name="MAV_CMD_RESET_CAMERA_SETTINGS"/>
 <entry value="530" name="MAV_CMD_SET_CAMERA_MODE"/>
 <entry value="531" name="MAV_CMD_SET_CAMERA_ZOOM"/>
 <entry value="532" name="MAV_CMD_SET_CAMERA_FOCUS"/>
 <entry value="533" name="MAV_CMD_SET_STORAGE_USAGE"/>
 <entry value="534" name="MAV_CMD_SET_CAMERA_SOURCE"/>
 <entry value="600" name="MAV_CMD_JUMP_TAG"/>
 <entry value="601" name="MAV_CMD_DO_JUMP_TAG"/>
 <entry value="611" name="MAV_CMD_DO_SET_GLOBAL_ORIGIN"/>
 <entry value="1000" name="MAV_CMD_DO_GIMBAL_MANAGER_PITCHYAW"/>
 <entry value="1001" name="MAV_CMD_DO_GIMBAL_MANAGER_CONFIGURE"/>
 <entry value="2000" name="MAV_CMD_IMAGE_START_CAPTURE"/>
 <entry value="2001" name="MAV_CMD_IMAGE_STOP_CAPTURE"/>
 <entry value="2002" name="MAV_CMD_REQUEST_CAMERA_IMAGE_CAPTURE"/>
 <entry value="2003" name="MAV_CMD_DO_TRIGGER_CONTROL"/>
 <entry value="2004" name="MAV_CMD_CAMERA_TRACK_POINT"/>
 <entry value="2005" name="MAV_CMD_CAMERA_TRACK_RECTANGLE"/>
 <entry value="2010" name="MAV_CMD_CAMERA_STOP_TRACKING"/>
 <entry value="2500" name="MAV_CMD_VIDEO_START_CAPTURE"/>
 <entry value="2501" name="MAV_CMD_VIDEO_STOP_CAPTURE"/>
 <entry value="2502" name="MAV_CMD_VIDEO_START_STREAMING"/>
 <entry value="2503" name="MAV_CMD_VIDEO_STOP_STREAMING"/>
 <entry value="2504" name="MAV_CMD_REQUEST_VIDEO_STREAM_INFORMATION"/>
 <entry value="2505" name="MAV_CMD_REQUEST_VIDEO_STREAM_STATUS"/>
 <entry value="2510" name="MAV_CMD_LOGGING_START"/>
 <entry value="2511" name="MAV_CMD_LOGGING_STOP"/>
 <entry value="2520" name="MAV_CMD_AIRFRAME_CONFIGURATION"/>
 <entry value="2600" name="MAV_CMD_CONTROL_HIGH_LATENCY"/>
 <entry value="2800" name="MAV_CMD_PANORAMA_CREATE"/>
 <entry value="3000" name="MAV_CMD_DO_VTOL_TRANSITION"/>
 <entry value="3001" name="MAV_CMD_ARM_AUTHORIZATION_REQUEST"/>
 <entry value="4000" name="MAV_CMD_SET_GUIDED_SUBMODE_STANDARD"/>
 <entry value="4001" name="MAV_CMD_SET_GUIDED_SUBMODE_CIRCLE"/>
 <entry value="4501" name="MAV_CMD_CONDITION_GATE"/>
 <entry value="5000" name="MAV_CMD_NAV_FENCE_RETURN_POINT"/>
 <entry value="5001" name="MAV_CMD_NAV_FENCE_POLYGON_VERTEX_INCLUSION"/>
 <entry value="5002" name="MAV_CMD_NAV_FENCE_POLYGON_VERTEX_EXCLUSION"/>
 <entry value="5003" name="MAV_CMD_NAV_FENCE_CIRCLE_INCLUSION"/>
 <entry value="5004" name="MAV_CMD_NAV_FENCE_CIRCLE_EXCLUSION"/>
 <entry value="5100" name="MAV_CMD_NAV_RALLY_POINT"/>
 <entry value="5200" name="MAV_CMD_UAVCAN_GET_NODE_INFO"/>
 <entry value="5300" name="MAV_CMD_DO_SET_SAFETY_SWITCH_STATE"/>
 <entry value="10001" name="MAV_CMD_DO_ADSB_OUT_IDENT"/>
 <entry value="10151" name="MAV_CMD_LOWEHEISER_SET_STATE"/>
 <entry value="30001" name="MAV_CMD_PAYLOAD_PREPARE_DEPLOY"/>
 <entry value="30002" name="MAV_CMD_PAYLOAD_CONTROL_DEPLOY"/>
 <entry value="31000" name="MAV_CMD_WAYPOINT_USER_1"/>
 <entry value="31001" name="MAV_CMD_WAYPOINT_USER_2"/>
 <entry value="31002" name="MAV_CMD_WAYPOINT_USER_3"/>
 <entry value="31003" name="MAV_CMD_WAYPOINT_USER_4"/>
 <entry value="31004" name="MAV_CMD_WAYPOINT_USER_5"/>
 <entry value="31005" name="MAV_CMD_SPATIAL_USER_1"/>
 <entry value="31006" name="MAV_CMD_SPATIAL_USER_2"/>
 <entry value="31007" name="MAV_CMD_SPATIAL_USER_3"/>
 <entry value="31008" name="MAV_CMD_SPATIAL_USER_4"/>
 <entry value="31009" name="MAV_CMD_SPATIAL_USER_5"/>
 <entry value="31010" name="MAV_CMD_USER_1"/>
 <entry value="31011" name="MAV_CMD_USER_2"/>
 <entry value="31012" name="MAV_CMD_USER_3"/>
 <entry value="31013" name="MAV_CMD_USER_4"/>
 <entry value="31014" name="MAV_CMD_USER_5"/>
 <entry value="32000" name="MAV_CMD_CAN_FORWARD"/>
 <entry value="42000" name="MAV_CMD_POWER_OFF_INITIATED"/>
 <entry value="42001" name="MAV_CMD_SOLO_BTN_FLY_CLICK"/>
 <entry value="42002" name="MAV_CMD_SOLO_BTN_FLY_HOLD"/>
 <entry value="42003" name="MAV_CMD_SOLO_BTN_PAUSE_CLICK"/>
 <entry value="42004" name="MAV_CMD_FIXED_MAG_CAL"/>
 <entry value="42005" name="MAV_CMD_FIXED_MAG_CAL_FIELD"/>
 <entry value="42006" name="MAV_CMD_FIXED_MAG_CAL_YAW"/>
 <entry value="42007" name="MAV_CMD_SET_EKF_SOURCE_SET"/>
 <entry value="42424" name="MAV_CMD_DO_START_MAG_CAL"/>
 <entry value="42425" name="MAV_CMD_DO_ACCEPT_MAG_CAL"/>
 <entry value="42426" name="MAV_CMD_DO_CANCEL_MAG_CAL"/>
 <entry value="42427" name="MAV_CMD_SET_FACTORY_TEST_MODE"/>
 <entry value="42428" name="MAV_CMD_DO_SEND_BANNER"/>
 <entry value="42429" name="MAV_CMD_ACCELCAL_VEHICLE_POS"/>
 <entry value="42501" name="MAV_CMD_GIMBAL_RESET"/>
 <entry value="42502" name="MAV_CMD_GIMBAL_AXIS_CALIBRATION_STATUS"/>
 <entry value="42503" name="MAV_CMD_GIMBAL_REQUEST_AXIS_CALIBRATION"/>
 <entry value="42505" name="MAV_CMD_GIMBAL_FULL_RESET"/>
 <entry value="42600" name="MAV_CMD_DO_WINCH"/>
 <entry value="42650" name="MAV_CMD_FLASH_BOOTLOADER"/>
 <entry value="42651" name="MAV_CMD_BATTERY_RESET"/>
 <entry value="42700" name="MAV_CMD_DEBUG_TRAP"/>
 <entry value="42701" name="MAV_CMD_SCRIPTING"/>
 <entry value="42702" name="MAV_CMD_NAV_SCRIPT_TIME"/>
 <entry value="42703" name="MAV_CMD_NAV_ATTITUDE_TIME"/>
 <entry value="43000" name="MAV_CMD_GUIDED_CHANGE_SPEED"/>
 <entry value="43001" name="MAV_CMD_GUIDED_CHANGE_ALTITUDE"/>
 <entry value="43002" name="MAV_CMD_GUIDED_CHANGE_HEADING"/>
 <entry value="43003" name="MAV_CMD_EXTERNAL_POSITION_ESTIMATE"/>
 <entry value="43005" name="MAV_CMD_SET_HAGL"/>
</enum>
<enum name="MAV_DATA_STREAM">
 <entry value="0" name="MAV_DATA_STREAM_ALL"/>
 <entry value="1" name="MAV_DATA_STREAM_RAW_SENSORS"/>
 <entry value="2" name="MAV_DATA_STREAM_EXTENDED_STATUS"/>
 <entry value="3" name="MAV_DATA_STREAM_RC_CHANNELS"/>
 <entry value="4" name="MAV_DATA_STREAM_RAW_CONTROLLER"/>
 <entry value="6" name="MAV_DATA_STREAM_POSITION"/>
 <entry value="10" name="MAV_DATA_STREAM_EXTRA1"/>
 <entry value="11" name="MAV_DATA_STREAM_EXTRA2"/>
 <entry value="12" name="MAV_DATA_STREAM_EXTRA3"/>
</enum>
<enum name="MAV_DISTANCE_SENSOR">
 <entry value="0" name="MAV_DISTANCE_SENSOR_LASER"/>
 <entry value="1" name="MAV_DISTANCE_SENSOR_ULTRASOUND"/>
 <entry value="2" name="MAV_DISTANCE_SENSOR_INFRARED"/>
 <entry value="3" name="MAV_DISTANCE_SENSOR_RADAR"/>
 <entry value="4" name="MAV_DISTANCE_SENSOR_UNKNOWN"/>
</enum>
<enum name="MAV_ESTIMATOR_TYPE">
 <entry value="0" name="MAV_ESTIMATOR_TYPE_UNKNOWN"/>
 <entry value="1" name="MAV_ESTIMATOR_TYPE_NAIVE"/>
 <entry value="2" name="MAV_ESTIMATOR_TYPE_VISION"/>
 <entry value="3" name="MAV_ESTIMATOR_TYPE_VIO"/>
 <entry value="4" name="MAV_ESTIMATOR_TYPE_GPS"/>
 <entry value="5" name="MAV_ESTIMATOR_TYPE_GPS_INS"/>
 <entry value="6" name="MAV_ESTIMATOR_TYPE_MOCAP"/>
 <entry value="7" name="MAV_ESTIMATOR_TYPE_LIDAR"/>
 <entry value="8" name="MAV_ESTIMATOR_TYPE_AUTOPILOT"/>
</enum>
<enum name="MAV_EVENT_CURRENT_SEQUENCE_FLAGS" bitmask="true">
 <entry value="1" name="MAV_EVENT_CURRENT_SEQUENCE_FLAGS_RESET"/>
</enum>
<enum name="MAV_FRAME">
 <entry value="0" name="MAV_FRAME_GLOBAL"/>
 <entry value="1" name="MAV_FRAME_LOCAL_NED"/>
 <entry value="2" name="MAV_FRAME_MISSION"/>
 <entry value="3" name="MAV_FRAME_GLOBAL_RELATIVE_ALT"/>
 <entry value="4" name="MAV_FRAME_LOCAL_ENU"/>
 <entry value="5" name="MAV_FRAME_GLOBAL_INT"/>
 <entry value="6" name="MAV_FRAME_GLOBAL_RELATIVE_ALT_INT"/>
 <entry value="7" name="MAV_FRAME_LOCAL_OFFSET_NED"/>
 <entry value="8" name="MAV_FRAME_BODY_NED"/>
 <entry value="9" name="MAV_FRAME_BODY_OFFSET_NED"/>
 <entry value="10" name="MAV_FRAME_GLOBAL_TERRAIN_ALT"/>
 <entry value="11" name="MAV_FRAME_GLOBAL_TERRAIN_ALT_INT"/>
 <entry value="12" name="MAV_FRAME_BODY_FRD"/>
 <entry value="13" name="MAV_FRAME_RESERVED_13"/>
 <entry value="14" name="MAV_FRAME_RESERVED_14"/>
 <entry value="15" name="MAV_FRAME_RESERVED_15"/>
 <entry value="16" name="MAV_FRAME_RESERVED_16"/>
 <entry value="17" name="MAV_FRAME_RESERVED_17"/>
 <entry value="18" name="MAV_FRAME_RESERVED_18"/>
 <entry value="19" name="MAV_FRAME_RESERVED_19"/>
 <entry value="20" name="MAV_FRAME_LOCAL_FRD"/>
 <entry value="21" name="MAV_FRAME_LOCAL_FLU"/>
</enum>
<enum name="MAV_LANDED_STATE">
 <entry value="0" name="MAV_LANDED_STATE_UNDEFINED"/>
 <entry value="1" name="MAV_LANDED_STATE_ON_GROUND"/>
 <entry value="2" name="MAV_LANDED_STATE_IN_AIR"/>
 <entry value="3" name="MAV_LANDED_STATE_TAKEOFF"/>
 <entry value="4" name="MAV_LANDED_STATE_LANDING"/>
</enum>
<enum name="MAV_MISSION_RESULT">
 <entry value="0" name="MAV_MISSION_ACCEPTED"/>
 <entry value="1" name="MAV_MISSION_ERROR"/>
 <entry value="2" name="MAV_MISSION_UNSUPPORTED_FRAME"/>
 <entry value="3" name="MAV_MISSION_UNSUPPORTED"/>
 <entry value="4" name="MAV_MISSION_NO_SPACE"/>
 <entry value="5" name="MAV_MISSION_INVALID"/>
 <entry value="6" name="MAV_MISSION_INVALID_PARAM1"/>
 <entry value="7" name="MAV_MISSION_INVALID_PARAM2"/>
 <entry value="8" name="MAV_MISSION_INVALID_PARAM3"/>
 <entry value="9" name="MAV_MISSION_INVALID_PARAM4"/>
 <entry value="10" name="MAV_MISSION_INVALID_PARAM5_X"/>
 <entry value="11" name="MAV_MISSION_INVALID_PARAM6_Y"/>
 <entry value="12" name="MAV_MISSION_INVALID_PARAM7"/>
 <entry value="13" name="MAV_MISSION_INVALID_SEQUENCE"/>
 <entry value="14" name="MAV_MISSION_DENIED"/>
 <entry value="15" name="MAV_MISSION_OPERATION_CANCELLED"/>
</enum>
<enum name="MAV_MISSION_TYPE">
 <entry value="0" name="MAV_MISSION_TYPE_MISSION"/>
 <entry value="1" name="MAV_MISSION_TYPE_FENCE"/>
 <entry value="2" name="MAV_MISSION_TYPE_RALLY"/>
 <entry value="255" name="MAV_MISSION_TYPE_ALL"/>
</enum>
<enum name="MAV_MODE_FLAG" bitmask="true">
 <entry value="1" name="MAV_MODE_FLAG_CUSTOM_MODE_ENABLED"/>
 <entry value="2" name="MAV_MODE_FLAG_TEST_ENABLED"/>
 <entry value="4" name="MAV_MODE_FLAG_AUTO_ENABLED"/>
 <entry value="8" name="MAV_MODE_FLAG_GUIDED_ENABLED"/>
 <entry value="16" name="MAV_MODE_FLAG_STABILIZE_ENABLED"/>
 <entry value="32" name="MAV_MODE_FLAG_HIL_ENABLED"/>
 <entry value="64" name="MAV_MODE_FLAG_MANUAL_INPUT_ENABLED"/>
 <entry value="128" name="MAV_MODE_FLAG_SAFETY_ARMED"/>
</enum>
<enum name="MAV_MOUNT_MODE">
 <entry value="0" name="MAV_MOUNT_MODE_RETRACT"/>
 <entry value="1" name="MAV_MOUNT_MODE_NEUTRAL"/>
 <entry value="2" name="MAV_MOUNT_MODE_MAVLINK_TARGETING"/>
 <entry value="3" name="MAV_MOUNT_MODE_RC_TARGETING"/>
 <entry value="4" name="MAV_MOUNT_MODE_GPS_POINT"/>
 <entry value="5" name="MAV_MOUNT_MODE_SYSID_TARGET"/>
 <entry value="6" name="MAV_MOUNT_MODE_HOME_LOCATION"/>
 <entry value="7" name="MAV_MOUNT_MODE_WPNEXT_OFFSET"/>
</enum>
<enum name="MAV_ODID_CATEGORY_EU">
 <entry value="0" name="MAV_ODID_CATEGORY_EU_UNDECLARED"/>
 <entry value="1" name="MAV_ODID_CATEGORY_EU_OPEN"/>
 <entry value="2" name="MAV_ODID_CATEGORY_EU_SPECIFIC"/>
 <entry value="3" name="MAV_ODID_CATEGORY_EU_CERTIFIED"/>
</enum>
<enum name="MAV_ODID_CLASSIFICATION_TYPE">
 <entry value="0" name="MAV_ODID_CLASSIFICATION_TYPE_UNDECLARED"/>
 <entry value="1" name="MAV_ODID_CLASSIFICATION_TYPE_EU"/>
</enum>
<enum name="MAV_ODID_CLASS_EU">
 <entry value="0" name="MAV_ODID_CLASS_EU_UNDECLARED"/>
 <entry value="1" name="MAV_ODID_CLASS_EU_CLASS_0"/>
 <entry value="2" name="MAV_ODID_CLASS_EU_CLASS_1"/>
 <entry value="3" name="MAV_ODID_CLASS_EU_CLASS_2"/>
 <entry value="4" name="MAV_ODID_CLASS_EU_CLASS_3"/>
 <entry value="5" name="MAV_ODID_CLASS_EU_CLASS_4"/>
 <entry value="6" name="MAV_ODID_CLASS_EU_CLASS_5"/>
 <entry value="7" name="MAV_ODID_CLASS_EU_CLASS_6"/>
</enum>
<enum name="MAV_ODID_HEIGHT_REF">
 <entry value="0" name="MAV_ODID_HEIGHT_REF_OVER_TAKEOFF"/>
 <entry value="1" name="MAV_ODID_HEIGHT_REF_OVER_GROUND"/>
</enum>
<enum name="MAV_ODID_HOR_ACC">
 <entry value="0" name="MAV_ODID_HOR_ACC_UNKNOWN"/>
 <entry value="1" name="MAV_ODID_HOR_ACC_10NM"/>
 <entry value="2" name="MAV_ODID_HOR_ACC_4NM"/>
 <entry value="3" name="MAV_ODID_HOR_ACC_2NM"/>
 <entry value="4" name="MAV_ODID_HOR_ACC_1NM"/>
 <entry value="5" name="MAV_ODID_HOR_ACC_0_5NM"/>
 <entry value="6" name="MAV_ODID_HOR_ACC_0_3NM"/>
 <entry value="7" name="MAV_ODID_HOR_ACC_0_1NM"/>
 <entry value="8" name="MAV_ODID_HOR_ACC_0_05NM"/>
 <entry value="9" name="MAV_ODID_HOR_ACC_30_METER"/>
 <entry value="10" name="MAV_ODID_HOR_ACC_10_METER"/>
 <entry value="11" name="MAV_ODID_HOR_ACC_3_METER"/>
 <entry value="12" name="MAV_ODID_HOR_ACC_1_METER"/>
</enum>
<enum name="MAV_ODID_OPERATOR_LOCATION_TYPE">
 <entry value="0" name="MAV_ODID_OPERATOR_LOCATION_TYPE_TAKEOFF"/>
 <entry value="1" name="MAV_ODID_OPERATOR_LOCATION_TYPE_LIVE_GNSS"/>
 <entry value="2" name="MAV_ODID_OPERATOR_LOCATION_TYPE_FIXED"/>
</enum>
<enum name="MAV_ODID_SPEED_ACC">
 <entry value="0" name="MAV_ODID_SPEED_ACC_UNKNOWN"/>
 <entry value="1" name="MAV_ODID_SPEED_ACC_10_METERS_PER_SECOND"/>
 <entry value="2" name="MAV_ODID_SPEED_ACC_3_METERS_PER_SECOND"/>
 <entry value="3" name="MAV_ODID_SPEED_ACC_1_METERS_PER_SECOND"/>
 <entry value="4" name="MAV_ODID_SPEED_ACC_0_3_METERS_PER_SECOND"/>
</enum>
<enum name="MAV_ODID_STATUS">
 <entry value="0" name="MAV_ODID_STATUS_UNDECLARED"/>
 <entry value="1" name="MAV_ODID_STATUS_GROUND"/>
 <entry value="2" name="MAV_ODID_STATUS_AIRBORNE"/>
 <entry value="3" name="MAV_ODID_STATUS_EMERGENCY"/>
 <entry value="4" name="MAV_ODID_STATUS_REMOTE_ID_SYSTEM_FAILURE"/>
</enum>
<enum name="MAV_ODID_TIME_ACC">
 <entry value="0" name="MAV_ODID_TIME_ACC_UNKNOWN"/>
 <entry value="1" name="MAV_ODID_TIME_ACC_0_1_SECOND"/>
 <entry value="2" name="MAV_ODID_TIME_ACC_0_2_SECOND"/>
 <entry value="3" name="MAV_ODID_TIME_ACC_0_3_SECOND"/>
 <entry value="4" name="MAV_ODID_TIME_ACC_0_4_SECOND"/>
 <entry value="5" name="MAV_ODID_TIME_ACC_0_5_SECOND"/>
 <entry value="6" name="MAV_ODID_TIME_ACC_0_6_SECOND"/>
 <entry value="7" name="MAV_ODID_TIME_ACC_0_7_SECOND"/>
 <entry value="8" name="MAV_ODID_TIME_ACC_0_8_SECOND"/>
 <entry value="9" name="MAV_ODID_TIME_ACC_0_9_SECOND"/>
 <entry value="10" name="MAV_ODID_TIME_ACC_1_0_SECOND"/>
 <entry value="11" name="MAV_ODID_TIME_ACC_1_1_SECOND"/>
 <entry value="12" name="MAV_ODID_TIME_ACC_1_2_SECOND"/>
 <entry value="13" name="MAV_ODID_TIME_ACC_1_3_SECOND"/>
 <entry value="14" name="MAV_ODID_TIME_ACC_1_4_SECOND"/>
 <entry value="15" name="MAV_ODID_TIME_ACC_1_5_SECOND"/>
</enum>
<enum name="MAV_ODID_VER_ACC">
 <entry value="0" name="MAV_ODID_VER_ACC_UNKNOWN"/>
 <entry value="1" name="MAV_ODID_VER_ACC_150_METER"/>
 <entry value="2" name="MAV_ODID_VER_ACC_45_METER"/>
 <entry value="3" name="MAV_ODID_VER_ACC_25_METER"/>
 <entry value="4" name="MAV_ODID_VER_ACC_10_METER"/>
 <entry value="5" name="MAV_ODID_VER_ACC_3_METER"/>
 <entry value="6" name="MAV_ODID_VER_ACC_1_METER"/>
</enum>
<enum name="MAV_PARAM_EXT_TYPE">
 <entry value="1" name="MAV_PARAM_EXT_TYPE_UINT8"/>
 <entry value="2" name="MAV_PARAM_EXT_TYPE_INT8"/>
 <entry value="3" name="MAV_PARAM_EXT_TYPE_UINT16"/>
 <entry value="4" name="MAV_PARAM_EXT_TYPE_INT16"/>
 <entry value="5" name="MAV_PARAM_EXT_TYPE_UINT32"/>
 <entry value="6" name="MAV_PARAM_EXT_TYPE_INT32"/>
 <entry value="7" name="MAV_PARAM_EXT_TYPE_UINT64"/>
 <entry value="8" name="MAV_PARAM_EXT_TYPE_INT64"/>
 <entry value="9" name="MAV_PARAM_EXT_TYPE_REAL32"/>
 <entry value="10" name="MAV_PARAM_EXT_TYPE_REAL64"/>
 <entry value="11" name="MAV_PARAM_EXT_TYPE_CUSTOM"/>
</enum>
<enum name="MAV_PARAM_TYPE">
 <entry value="1" name="MAV_PARAM_TYPE_UINT8"/>
 <entry value="2" name="MAV_PARAM_TYPE_INT8"/>
 <entry value="3" name="MAV_PARAM_TYPE_UINT16"/>
 <entry value="4" name="MAV_PARAM_TYPE_INT16"/>
 <entry value="5" name="MAV_PARAM_TYPE_UINT32"/>
 <entry value="6" name="MAV_PARAM_TYPE_INT32"/>
 <entry value="7" name="MAV_PARAM_TYPE_UINT64"/>
 <entry value="8" name="MAV_PARAM_TYPE_INT64"/>
 <entry value="9" name="MAV_PARAM_TYPE_REAL32"/>
 <entry value="10" name="MAV_PARAM_TYPE_REAL64"/>
</enum>
<enum name="MAV_POWER_STATUS" bitmask="true">
 <entry value="1" name="MAV_POWER_STATUS_BRICK_VALID"/>
 <entry value="2" name="MAV_POWER_STATUS_SERVO_VALID"/>
 <entry value="4" name="MAV_POWER_STATUS_USB_CONNECTED"/>
 <entry value="8" name="MAV_POWER_STATUS_PERIPH_OVERCURRENT"/>
 <entry value="16" name="MAV_POWER_STATUS_PERIPH_HIPOWER_OVERCURRENT"/>
 <entry value="32" name="MAV_POWER_STATUS_CHANGED"/>
</enum>
<enum name="MAV_PROTOCOL_CAPABILITY" bitmask="true">
 <entry value="1" name="MAV_PROTOCOL_CAPABILITY_MISSION_FLOAT"/>
 <entry value="2" name="MAV_PROTOCOL_CAPABILITY_PARAM_FLOAT"/>
 <entry value="4" name="MAV_PROTOCOL_CAPABILITY_MISSION_INT"/>
 <entry value="8" name="MAV_PROTOCOL_CAPABILITY_COMMAND_INT"/>
 <entry value="16" name="MAV_PROTOCOL_CAPABILITY_PARAM_ENCODE_BYTEWISE"/>
 <entry value="32" name="MAV_PROTOCOL_CAPABILITY_FTP"/>
 <entry value="64" name="MAV_PROTOCOL_CAPABILITY_SET_ATTITUDE_TARGET"/>
 <entry value="128" name="MAV_PROTOCOL_CAPABILITY_SET_POSITION_TARGET_LOCAL_NED"/>
 <entry value="256" name="MAV_PROTOCOL_CAPABILITY_SET_POSITION_TARGET_GLOBAL_INT"/>
 <entry value="512" name="MAV_PROTOCOL_CAPABILITY_TERRAIN"/>
 <entry value="1024" name="MAV_PROTOCOL_CAPABILITY_RESERVED3"/>
 <entry value="2048" name="MAV_PROTOCOL_CAPABILITY_FLIGHT_TERMINATION"/>
 <entry value="4096" name="MAV_PROTOCOL_CAPABILITY_COMPASS_CALIBRATION"/>
 <entry value="8192" name="MAV_PROTOCOL_CAPABILITY_MAVLINK2"/>
 <entry value="16384" name="MAV_PROTOCOL_CAPABILITY_MISSION_FENCE"/>
 <entry value="32768" name="MAV_PROTOCOL_CAPABILITY_MISSION_RALLY"/>
 <entry value="65536" name="MAV_PROTOCOL_CAPABILITY_RESERVED2"/>
 <entry value="131072" name="MAV_PROTOCOL_CAPABILITY_PARAM_ENCODE_C_CAST"/>
 <entry value="262144" name="MAV_PROTOCOL_CAPABILITY_COMPONENT_IMPLEMENTS_GIMBAL_MANAGER"/>
 <entry value="524288" name="MAV_PROTOCOL_CAPABILITY_COMPONENT_ACCEPTS_GCS_CONTROL"/>
 <entry value="1048576" name="MAV_PROTOCOL_CAPABILITY_GRIPPER"/>
</enum>
<enum name="MAV_RESULT">
 <entry value="0" name="MAV_RESULT_ACCEPTED"/>
 <entry value="1" name="MAV_RESULT_TEMPORARILY_REJECTED"/>
 <entry value="2" name="MAV_RESULT_DENIED"/>
 <entry value="3" name="MAV_RESULT_UNSUPPORTED"/>
 <entry value="4" name="MAV_RESULT_FAILED"/>
 <entry value="5" name="MAV_RESULT_IN_PROGRESS"/>
 <entry value="6" name="MAV_RESULT_CANCELLED"/>
 <entry value="7" name="MAV_RESULT_COMMAND_LONG_ONLY"/>
 <entry value="8" name="MAV_RESULT_COMMAND_INT_ONLY"/>
 <entry value="9" name="MAV_RESULT_COMMAND_UNSUPPORTED_MAV_FRAME"/>
 <entry value="10" name="MAV_RESULT_NOT_IN_CONTROL"/>
</enum>
<enum name="MAV_SENSOR_ORIENTATION">
 <entry value="0" name="MAV_SENSOR_ROTATION_NONE"/>
 <entry value="1" name="MAV_SENSOR_ROTATION_YAW_45"/>
 <entry value="2" name="MAV_SENSOR_ROTATION_YAW_90"/>
 <entry value="3" name="MAV_SENSOR_ROTATION_YAW_135"/>
 <entry value="4" name="MAV_SENSOR_ROTATION_YAW_180"/>
 <entry value="5" name="MAV_SENSOR_ROTATION_YAW_225"/>
 <entry value="6" name="MAV_SENSOR_ROTATION_YAW_270"/>
 <entry value="7" name="MAV_SENSOR_ROTATION_YAW_315"/>
 <entry value="8" name="MAV_SENSOR_ROTATION_ROLL_180"/>
 <entry value="9" name="MAV_SENSOR_ROTATION_ROLL_180_YAW_45"/>
 <entry value="10" name="MAV_SENSOR_ROTATION_ROLL_180_YAW_90"/>
 <entry value="11" name="MAV_SENSOR_ROTATION_ROLL_180_YAW_135"/>
 <entry value="12" name="MAV_SENSOR_ROTATION_PITCH_180"/>
 <entry value="13" name="MAV_SENSOR_ROTATION_ROLL_180_YAW_225"/>
 <entry value="14" name="MAV_SENSOR_ROTATION_ROLL_180_YAW_270"/>
 <entry value="15" name="MAV_SENSOR_ROTATION_ROLL_180_YAW_315"/>
 <entry value="16" name="MAV_SENSOR_ROTATION_ROLL_90"/>
 <entry value="17" name="MAV_SENSOR_ROTATION_ROLL_90_YAW_45"/>
 <entry value="18" name="MAV_SENSOR_ROTATION_ROLL_90_YAW_90"/>
 <entry value="19" name="MAV_SENSOR_ROTATION_ROLL_90_YAW_135"/>
 <entry value="20" name="MAV_SENSOR_ROTATION_ROLL_270"/>
 <entry value="21" name="MAV_SENSOR_ROTATION_ROLL_270_YAW_45"/>
 <entry value="22" name="MAV_SENSOR_ROTATION_ROLL_270_YAW_90"/>
 <entry value="23" name="MAV_SENSOR_ROTATION_ROLL_270_YAW_135"/>
 <entry value="24" name="MAV_SENSOR_ROTATION_PITCH_90"/>
 <entry value="25" name="MAV_SENSOR_ROTATION_PITCH_270"/>
 <entry value="26" name="MAV_SENSOR_ROTATION_PITCH_180_YAW_90"/>
 <entry value="27" name="MAV_SENSOR_ROTATION_PITCH_180_YAW_270"/>
 <entry value="28" name="MAV_SENSOR_ROTATION_ROLL_90_PITCH_90"/>
 <entry value="29" name="MAV_SENSOR_ROTATION_ROLL_180_PITCH_90"/>
 <entry value="30" name="MAV_SENSOR_ROTATION_ROLL_270_PITCH_90"/>
 <entry value="31" name="MAV_SENSOR_ROTATION_ROLL_90_PITCH_180"/>
 <entry value="32" name="MAV_SENSOR_ROTATION_ROLL_270_PITCH_180"/>
 <entry value="33" name="MAV_SENSOR_ROTATION_ROLL_90_PITCH_270"/>
 <entry value="34" name="MAV_SENSOR_ROTATION_ROLL_180_PITCH_270"/>
 <entry value="35" name="MAV_SENSOR_ROTATION_ROLL_270_PITCH_270"/>
 <entry value="36" name="MAV_SENSOR_ROTATION_ROLL_90_PITCH_180_YAW_90"/>
 <entry value="37" name="MAV_SENSOR_ROTATION_ROLL_90_YAW_270"/>
 <entry value="38" name="MAV_SENSOR_ROTATION_ROLL_90_PITCH_68_YAW_293"/>
 <entry value="39" name="MAV_SENSOR_ROTATION_PITCH_315"/>
 <entry value="40" name="MAV_SENSOR_ROTATION_ROLL_90_PITCH_315"/>
 <entry value="100" name="MAV_SENSOR_ROTATION_CUSTOM"/>
</enum>
<enum name="MAV_SEVERITY">
 <entry value="0" name="MAV_SEVERITY_EMERGENCY"/>
 <entry value="1" name="MAV_SEVERITY_ALERT"/>
 <entry value="2" name="MAV_SEVERITY_CRITICAL"/>
 <entry value="3" name="MAV_SEVERITY_ERROR"/>
 <entry value="4" name="MAV_SEVERITY_WARNING"/>
 <entry value="5" name="MAV_SEVERITY_NOTICE"/>
 <entry value="6" name="MAV_SEVERITY_INFO"/>
 <entry value="7" name="MAV_SEVERITY_DEBUG"/>
</enum>
<enum name="MAV_STANDARD_MODE">
 <entry value="0" name="MAV_STANDARD_MODE_NON_STANDARD"/>
 <entry value="1" name="MAV_STANDARD_MODE_POSITION_HOLD"/>
 <entry value="2" name="MAV_STANDARD_MODE_ORBIT"/>
 <entry value="3" name="MAV_STANDARD_MODE_CRUISE"/>
 <entry value="4" name="MAV_STANDARD_MODE_ALTITUDE_HOLD"/>
 <entry value="5" name="MAV_STANDARD_MODE_SAFE_RECOVERY"/>
 <entry value="6" name="MAV_STANDARD_MODE_MISSION"/>
 <entry value="7" name="MAV_STANDARD_MODE_LAND"/>
 <entry value="8" name="MAV_STANDARD_MODE_TAKEOFF"/>
</enum>
<enum name="MAV_STATE">
 <entry value="0" name="MAV_STATE_UNINIT"/>
 <entry value="1" name="MAV_STATE_BOOT"/>
 <entry value="2" name="MAV_STATE_CALIBRATING"/>
 <entry value="3" name="MAV_STATE_STANDBY"/>
 <entry value="4" name="MAV_STATE_ACTIVE"/>
 <entry value="5" name="MAV_STATE_CRITICAL"/>
 <entry value="6" name="MAV_STATE_EMERGENCY"/>
 <entry value="7" name="MAV_STATE_POWEROFF"/>
 <entry value="8" name="MAV_STATE_FLIGHT_TERMINATION"/>
</enum>
<enum name="MAV_SYS_STATUS_SENSOR" bitmask="true">
 <entry value="1" name="MAV_SYS_STATUS_SENSOR_3D_GYRO"/>
 <entry value="2" name="MAV_SYS_STATUS_SENSOR_3D_ACCEL"/>
 <entry value="4" name="MAV_SYS_STATUS_SENSOR_3D_MAG"/>
 <entry value="8" name="MAV_SYS_STATUS_SENSOR_ABSOLUTE_PRESSURE"/>
 <entry value="16" name="MAV_SYS_STATUS_SENSOR_DIFFERENTIAL_PRESSURE"/>
 <entry value="32" name="MAV_SYS_STATUS_SENSOR_GPS"/>
 <entry value="64" name="MAV_SYS_STATUS_SENSOR_OPTICAL_FLOW"/>
 <entry value="128" name="MAV_SYS_STATUS_SENSOR_VISION_POSITION"/>
 <entry value="256" name="MAV_SYS_STATUS_SENSOR_LASER_POSITION"/>
 <entry value="512" name="MAV_SYS_STATUS_SENSOR_EXTERNAL_GROUND_TRUTH"/>
 <entry value="1024" name="MAV_SYS_STATUS_SENSOR_ANGULAR_RATE_CONTROL"/>
 <entry value="2048" name="MAV_SYS_STATUS_SENSOR_ATTITUDE_STABILIZATION"/>
 <entry value="4096" name="MAV_SYS_STATUS_SENSOR_YAW_POSITION"/>
 <entry value="8192" name="MAV_SYS_STATUS_SENSOR_Z_ALTITUDE_CONTROL"/>
 <entry value="16384" name="MAV_SYS_STATUS_SENSOR_XY_POSITION_CONTROL"/>
 <entry value="32768" name="MAV_SYS_STATUS_SENSOR_MOTOR_OUTPUTS"/>
 <entry value="65536" name="MAV_SYS_STATUS_SENSOR_RC_RECEIVER"/>
 <entry value="131072" name="MAV_SYS_STATUS_SENSOR_3D_GYRO2"/>
 <entry value="262144" name="MAV_SYS_STATUS_SENSOR_3D_ACCEL2"/>
 <entry value="524288" name="MAV_SYS_STATUS_SENSOR_3D_MAG2"/>
 <entry value="1048576" name="MAV_SYS_STATUS_GEOFENCE"/>
 <entry value="2097152" name="MAV_SYS_STATUS_AHRS"/>
 <entry value="4194304" name="MAV_SYS_STATUS_TERRAIN"/>
 <entry value="8388608" name="MAV_SYS_STATUS_REVERSE_MOTOR"/>
 <entry value="16777216" name="MAV_SYS_STATUS_LOGGING"/>
 <entry value="33554432" name="MAV_SYS_STATUS_SENSOR_BATTERY"/>
 <entry value="67108864" name="MAV_SYS_STATUS_SENSOR_PROXIMITY"/>
 <entry value="134217728" name="MAV_SYS_STATUS_SENSOR_SATCOM"/>
 <entry value="268435456" name="MAV_SYS_STATUS_PREARM_CHECK"/>
 <entry value="536870912" name="MAV_SYS_STATUS_OBSTACLE_AVOIDANCE"/>
 <entry value="1073741824" name="MAV_SYS_STATUS_SENSOR_PROPULSION"/>
 <entry value="2147483648" name="MAV_SYS_STATUS_EXTENSION_USED"/>
</enum>
<enum name="MAV_SYS_STATUS_SENSOR_EXTENDED" bitmask="true">
 <entry value="1" name="MAV_SYS_STATUS_RECOVERY_SYSTEM"/>
 <entry value="2" name="MAV_SYS_STATUS_SENSOR_LEAK"/>
 <entry value="4" name="MAV_SYS_STATUS_SENSOR_3D_GYRO3"/>
 <entry value="8" name="MAV_SYS_STATUS_SENSOR_3D_ACCEL3"/>
 <entry value="16" name="MAV_SYS_STATUS_SENSOR_3D_GYRO4"/>
 <entry value="32" name="MAV_SYS_STATUS_SENSOR_3D_ACCEL4"/>
</enum>
<enum name="MAV_TYPE">
 <entry value="0" name="MAV_TYPE_GENERIC"/>
 <entry value="1" name="MAV_TYPE_FIXED_WING"/>
 <entry value="2" name="MAV_TYPE_QUADROTOR"/>
 <entry value="3" name="MAV_TYPE_COAXIAL"/>
 <entry value="4" name="MAV_TYPE_HELICOPTER"/>
 <entry value="5" name="MAV_TYPE_ANTENNA_TRACKER"/>
 <entry value="6" name="MAV_TYPE_GCS"/>
 <entry value="7" name="MAV_TYPE_AIRSHIP"/>
 <entry value="8" name="MAV_TYPE_FREE_BALLOON"/>
 <entry value="9" name="MAV_TYPE_ROCKET"/>
 <entry value="10" name="MAV_TYPE_GROUND_ROVER"/>
 <entry value="11" name="MAV_TYPE_SURFACE_BOAT"/>
 <entry value="12" name="MAV_TYPE_SUBMARINE"/>
 <entry value="13" name="MAV_TYPE_HEXAROTOR"/>
 <entry value="14" name="MAV_TYPE_OCTOROTOR"/>
 <entry value="15" name="MAV_TYPE_TRICOPTER"/>
 <entry value="16" name="MAV_TYPE_FLAPPING_WING"/>
 <entry value="17" name="MAV_TYPE_KITE"/>
 <entry value="18" name="MAV_TYPE_ONBOARD_CONTROLLER"/>
 <entry value="19" name="MAV_TYPE_VTOL_TAILSITTER_DUOROTOR"/>
 <entry value="20" name="MAV_TYPE_VTOL_TAILSITTER_QUADROTOR"/>
 <entry value="21" name="MAV_TYPE_VTOL_TILTROTOR"/>
 <entry value="22" name="MAV_TYPE_VTOL_FIXEDROTOR"/>
 <entry value="23" name="MAV_TYPE_VTOL_TAILSITTER"/>
 <entry value="24" name="MAV_TYPE_VTOL_TILTWING"/>
 <entry value="25" name="MAV_TYPE_VTOL_RESERVED5"/>
 <entry value="26" name="MAV_TYPE_GIMBAL"/>
 <entry value="27" name="MAV_TYPE_ADSB"/>
 <entry value="28" name="MAV_TYPE_PARAFOIL"/>
 <entry value="29" name="MAV_TYPE_DODECAROTOR"/>
 <entry value="30" name="MAV_TYPE_CAMERA"/>
 <entry value="31" name="MAV_TYPE_CHARGING_STATION"/>
 <entry value="32" name="MAV_TYPE_FLARM"/>
 <entry value="33" name="MAV_TYPE_SERVO"/>
 <entry value="34" name="MAV_TYPE_ODID"/>
 <entry value="35" name="MAV_TYPE_DECAROTOR"/>
 <entry value="36" name="MAV_TYPE_BATTERY"/>
 <entry value="37" name="MAV_TYPE_PARACHUTE"/>
 <entry value="38" name="MAV_TYPE_LOG"/>
 <entry value="39" name="MAV_TYPE_OSD"/>
 <entry value="40" name="MAV_TYPE_IMU"/>
 <entry value="41" name="MAV_TYPE_GPS"/>
 <entry value="42" name="MAV_TYPE_WINCH"/>
 <entry value="43" name="MAV_TYPE_GENERIC_MULTIROTOR"/>
 <entry value="44" name="MAV_TYPE_ILLUMINATOR"/>
 <entry value="45" name="MAV_TYPE_SPACECRAFT_ORBITER"/>
 <entry value="46" name="MAV_TYPE_GROUND_QUADRUPED"/>
 <entry value="47" name="MAV_TYPE_VTOL_GYRODYNE"/>
 <entry value="48" name="MAV_TYPE_GRIPPER"/>
 <entry value="49" name="MAV_TYPE_RADIO"/>
</enum>
<enum name="MAV_VTOL_STATE">
 <entry value="0" name="MAV_VTOL_STATE_UNDEFINED"/>
 <entry value="1" name="MAV_VTOL_STATE_TRANSITION_TO_FW"/>
 <entry value="2" name="MAV_VTOL_STATE_TRANSITION_TO_MC"/>
 <entry value="3" name="MAV_VTOL_STATE_MC"/>
 <entry value="4" name="MAV_VTOL_STATE_FW"/>
</enum>
<enum name="MISSION_STATE">
 <entry value="0" name="MISSION_STATE_UNKNOWN"/>
 <entry value="1" name="MISSION_STATE_NO_MISSION"/>
 <entry value="2" name="MISSION_STATE_NOT_STARTED"/>
 <entry value="3" name="MISSION_STATE_ACTIVE"/>
 <entry value="4" name="MISSION_STATE_PAUSED"/>
 <entry value="5" name="MISSION_STATE_COMPLETE"/>
</enum>
<enum name="PID_TUNING_AXIS">
 <entry value="1" name="PID_TUNING_ROLL"/>
 <entry value="2" name="PID_TUNING_PITCH"/>
 <entry value="3" name="PID_TUNING_YAW"/>
 <entry value="4" name="PID_TUNING_ACCZ"/>
 <entry value="5" name="PID_TUNING_STEER"/>
 <entry value="6" name="PID_TUNING_LANDING"/>
 <entry value="7" name="PID_TUNING_WHEEL_LEFT"/>
 <entry value="8" name="PID_TUNING_WHEEL_RIGHT"/>
 <entry value="9" name="PID_TUNING_SAIL_HEEL"/>
 <entry value="10" name="PID_TUNING_VEL_NORTH"/>
 <entry value="11" name="PID_TUNING_VEL_EAST"/>
 <entry value="12" name="PID_TUNING_VEL_DOWN"/>
 <entry value="13" name="PID_TUNING_POS_NORTH"/>
 <entry value="14" name="PID_TUNING_POS_EAST"/>
 <entry value="15" name="PID_TUNING_POS_DOWN"/>
 <entry value="16" name="PID_TUNING_YAW_ANGLE"/>
</enum>
<enum name="POSITION_TARGET_TYPEMASK" bitmask="true">
 <entry value="1" name="POSITION_TARGET_TYPEMASK_X_IGNORE"/>
 <entry value="2" name="POSITION_TARGET_TYPEMASK_Y_IGNORE"/>
 <entry value="4" name="POSITION_TARGET_TYPEMASK_Z_IGNORE"/>
 <entry value="8" name="POSITION_TARGET_TYPEMASK_VX_IGNORE"/>
 <entry value="16" name="POSITION_TARGET_TYPEMASK_VY_IGNORE"/>
 <entry value="32" name="POSITION_TARGET_TYPEMASK_VZ_IGNORE"/>
 <entry value="64" name="POSITION_TARGET_TYPEMASK_AX_IGNORE"/>
 <entry value="128" name="POSITION_TARGET_TYPEMASK_AY_IGNORE"/>
 <entry value="256" name="POSITION_TARGET_TYPEMASK_AZ_IGNORE"/>
 <entry value="512" name="POSITION_TARGET_TYPEMASK_FORCE_SET"/>
 <entry value="1024" name="POSITION_TARGET_TYPEMASK_YAW_IGNORE"/>
 <entry value="2048" name="POSITION_TARGET_TYPEMASK_YAW_RATE_IGNORE"/>
</enum>
<enum name="STORAGE_STATUS">
 <entry value="0" name="STORAGE_STATUS_EMPTY"/>
 <entry value="1" name="STORAGE_STATUS_UNFORMATTED"/>
 <entry value="2" name="STORAGE_STATUS_READY"/>
 <entry value="3" name="STORAGE_STATUS_NOT_SUPPORTED"/>
</enum>
<enum name="STORAGE_TYPE">
 <entry value="0" name="STORAGE_TYPE_UNKNOWN"/>
 <entry value="1" name="STORAGE_TYPE_USB_STICK"/>
 <entry value="2" name="STORAGE_TYPE_SD"/>
 <entry value="3" name="STORAGE_TYPE_MICROSD"/>
 <entry value="4" name="STORAGE_TYPE_CF"/>
 <entry value="5" name="STORAGE_TYPE_CFE"/>
 <entry value="6" name="STORAGE_TYPE_XQD"/>
 <entry value="7" name="STORAGE_TYPE_HD"/>
 <entry value="254" name="STORAGE_TYPE_OTHER"/>
</enum>
<enum name="STORAGE_USAGE_FLAG" bitmask="true">
 <entry value="1" name="STORAGE_USAGE_FLAG_SET"/>
 <entry value="2" name="STORAGE_USAGE_FLAG_PHOTO"/>
 <entry value="4" name="STORAGE_USAGE_FLAG_VIDEO"/>
 <entry value="8" name="STORAGE_USAGE_FLAG_LOGS"/>
</enum>
<enum name="UTM_DATA_AVAIL_FLAGS" bitmask="true">
 <entry value="1" name="UTM_DATA_AVAIL_FLAGS_TIME_VALID"/>
 <entry value="2" name="UTM_DATA_AVAIL_FLAGS_UAS_ID_AVAILABLE"/>
 <entry value="4" name="UTM_DATA_AVAIL_FLAGS_POSITION_AVAILABLE"/>
 <entry value="8" name="UTM_DATA_AVAIL_FLAGS_ALTITUDE_AVAILABLE"/>
 <entry value="16" name="UTM_DATA_AVAIL_FLAGS_RELATIVE_ALTITUDE_AVAILABLE"/>
 <entry value="32" name="UTM_DATA_AVAIL_FLAGS_HORIZONTAL_VELO_AVAILABLE"/>
 <entry value="64" name="UTM_DATA_AVAIL_FLAGS_VERTICAL_VELO_AVAILABLE"/>
 <entry value="128" name="UTM_DATA_AVAIL_FLAGS_NEXT_WAYPOINT_AVAILABLE"/>
</enum>
<enum name="UTM_FLIGHT_STATE">
 <entry value="1" name="UTM_FLIGHT_STATE_UNKNOWN"/>
 <entry value="2" name="UTM_FLIGHT_STATE_GROUND"/>
 <entry value="3" name="UTM_FLIGHT_STATE_AIRBORNE"/>
 <entry value="16" name="UTM_FLIGHT_STATE_EMERGENCY"/>
 <entry value="32" name="UTM_FLIGHT_STATE_NOCTRL"/>
</enum>
<enum name="VIDEO_STREAM_STATUS_FLAGS" bitmask="true">
 <entry value="1" name="VIDEO_STREAM_STATUS_FLAGS_RUNNING"/>
 <entry value="2" name="VIDEO_STREAM_STATUS_FLAGS_THERMAL"/>
 <entry value="4" name="VIDEO_STREAM_STATUS_FLAGS_THERMAL_RANGE_ENABLED"/>
</enum>
</enums>
</mavlink>
