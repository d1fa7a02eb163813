<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mavlink-tlog">
    <comment>MAVLink telemetry log</comment>
    <comment xml:lang="de">MAVLink-Telemetrieprotokoll</comment>
    <comment xml:lang="zh_CN">MAVLink 遥测日志</comment>
    <icon name="binnacle"/>
    <glob pattern="*.tlog"/>
  </mime-type>
  <mime-type type="application/x-ardupilot-dataflash">
    <comment>ArduPilot DataFlash log</comment>
    <comment xml:lang="de">ArduPilot-DataFlash-Protokoll</comment>
    <comment xml:lang="zh_CN">ArduPilot DataFlash 日志</comment>
    <icon name="binnacle"/>
    <!-- By content only, because many other files end in .bin or .log. -->
    <magic priority="70">
      <match type="string" offset="0" value="\xA3\x95\x80\x80YFMT"/>
      <match type="string" offset="0:256" value="FMT, 128, 89, FMT,"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-px4-ulog">
    <comment>PX4 ULog</comment>
    <comment xml:lang="de">PX4-ULog</comment>
    <comment xml:lang="zh_CN">PX4 ULog 日志</comment>
    <icon name="binnacle"/>
    <glob pattern="*.ulg"/>
    <magic priority="70">
      <match type="string" offset="0" value="ULog\x01\x12\x35"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-binnacle-recording">
    <comment>Binnacle recording</comment>
    <comment xml:lang="de">Binnacle-Aufzeichnung</comment>
    <comment xml:lang="zh_CN">Binnacle 记录</comment>
    <icon name="binnacle"/>
    <!-- By content only, so that other programs' MCAP files stay theirs. -->
    <magic priority="70">
      <match type="string" offset="0" value="\x89MCAP0\r\n">
        <match type="string" offset="25:128" value="binnacle\x17\x00\x00\x00\x0e\x00\x00\x00format_version"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
