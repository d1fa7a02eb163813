<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.binnacle.Binnacle</id>
  <name>Binnacle</name>
  <summary>Drive, watch, record and replay robots</summary>
  <summary xml:lang="de">Roboter steuern, beobachten, aufzeichnen und wiedergeben</summary>
  <summary xml:lang="zh_CN">驾驶、监视、记录并回放机器人</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      A ground station for four kinds of robot: the Surveyor SRV-1, Roombas, MAVLink vehicles, and the radio boats of a
      helm game. Each has a built-in simulator. Everything is recorded, and replays through the same panels.
    </p>
    <p>It opens flight logs from ArduPilot and PX4: tlog, DataFlash and ULog. A review with a map says what went wrong.</p>
    <p>It is tested against simulators, real logs and captures, not on hardware.</p>
  </description>
  <launchable type="desktop-id">binnacle.desktop</launchable>
  <provides>
    <binary>binnacle</binary>
    <binary>binnacle-cli</binary>
    <mediatype>application/x-mavlink-tlog</mediatype>
    <mediatype>application/x-ardupilot-dataflash</mediatype>
    <mediatype>application/x-px4-ulog</mediatype>
    <mediatype>application/x-binnacle-recording</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
