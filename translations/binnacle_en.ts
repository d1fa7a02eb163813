<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>binnacle::AlertsPanel</name>
    <message numerus="yes">
        <source>%1 earlier alerts are only on the timeline</source>
        <translation>
            <numerusform>%1 earlier alert is only on the timeline</numerusform>
            <numerusform>%1 earlier alerts are only on the timeline</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>binnacle::ColorPickerPanel</name>
    <message numerus="yes">
        <source>%1 blobs</source>
        <translation>
            <numerusform>%1 blob</numerusform>
            <numerusform>%1 blobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Largest: %1 pixels at %2, %3</source>
        <translation>
            <numerusform>Largest: %1 pixel at %2, %3</numerusform>
            <numerusform>Largest: %1 pixels at %2, %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>binnacle::ExportDialog</name>
    <message numerus="yes">
        <source>Wrote %1 items to %2</source>
        <translation>
            <numerusform>Wrote %1 item to %2</numerusform>
            <numerusform>Wrote %1 items to %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>binnacle::StateBanner</name>
    <message numerus="yes">
        <source>%1 later events are too many for the timeline.</source>
        <translation>
            <numerusform>%1 later event is too many for the timeline.</numerusform>
            <numerusform>%1 later events are too many for the timeline.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>binnacle::Text</name>
    <message numerus="yes">
        <source>Waiting for %1 more players</source>
        <translation>
            <numerusform>Waiting for %1 more player</numerusform>
            <numerusform>Waiting for %1 more players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last %1 bytes are not a whole record, and were ignored</source>
        <translation>
            <numerusform>The last %1 byte is not a whole record, and was ignored</numerusform>
            <numerusform>The last %1 bytes are not a whole record, and were ignored</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes from here on are not MAVLink, and were ignored</source>
        <translation>
            <numerusform>%1 byte from here on is not MAVLink, and was ignored</numerusform>
            <numerusform>%1 bytes from here on are not MAVLink, and were ignored</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 parameters were read</source>
        <translation>
            <numerusform>%1 parameter was read</numerusform>
            <numerusform>%1 parameters were read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 frames lost, %2 repeated or out of order. MAVLink %3, %4.</source>
        <translation>
            <numerusform>%1 frame lost, %2 repeated or out of order. MAVLink %3, %4.</numerusform>
            <numerusform>%1 frames lost, %2 repeated or out of order. MAVLink %3, %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 frames failed their signature check, and were dropped.</source>
        <translation>
            <numerusform>%1 frame failed its signature check, and was dropped.</numerusform>
            <numerusform>%1 frames failed their signature check, and were dropped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent %1 bytes, and read them back unchanged</source>
        <translation>
            <numerusform>Sent %1 byte, and read it back unchanged</numerusform>
            <numerusform>Sent %1 bytes, and read them back unchanged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes from here on are damaged, and were skipped</source>
        <translation>
            <numerusform>%1 byte from here on is damaged, and was skipped</numerusform>
            <numerusform>%1 bytes from here on are damaged, and were skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes of the log could not be read.</source>
        <translation>
            <numerusform>%1 byte of the log could not be read.</numerusform>
            <numerusform>%1 bytes of the log could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 sats</source>
        <translation>
            <numerusform>%1, %2 sat</numerusform>
            <numerusform>%1, %2 sats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 also holds %2 older files, which were left as they were</source>
        <translation>
            <numerusform>%1 also holds %2 older file, which was left as it was</numerusform>
            <numerusform>%1 also holds %2 older files, which were left as they were</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes of the log could not be decoded</source>
        <translation>
            <numerusform>%1 byte of the log could not be decoded</numerusform>
            <numerusform>%1 bytes of the log could not be decoded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file was cut off, and its last %1 bytes were ignored</source>
        <translation>
            <numerusform>The file was cut off, and its last %1 byte was ignored</numerusform>
            <numerusform>The file was cut off, and its last %1 bytes were ignored</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes are damaged, and were ignored</source>
        <translation>
            <numerusform>%1 byte is damaged, and was ignored</numerusform>
            <numerusform>%1 bytes are damaged, and were ignored</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 messages belong to no known channel, and were left out</source>
        <translation>
            <numerusform>%1 message belongs to no known channel, and was left out</numerusform>
            <numerusform>%1 messages belong to no known channel, and were left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The disk did not keep up, and %1 packets were not recorded</source>
        <translation>
            <numerusform>The disk did not keep up, and %1 packet was not recorded</numerusform>
            <numerusform>The disk did not keep up, and %1 packets were not recorded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes</source>
        <translation>
            <numerusform>%1 byte</numerusform>
            <numerusform>%1 bytes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::ProgramPanel</name>
    <message numerus="yes">
        <source>⚠ %1 bytes too long</source>
        <translation>
            <numerusform>⚠ %1 byte too long</numerusform>
            <numerusform>⚠ %1 bytes too long</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::RobotPicker</name>
    <message numerus="yes">
        <source>The robot matched %1 cells, the preview %2. Trust the solid outlines.</source>
        <translation>
            <numerusform>The robot matched %1 cell, the preview %2. Trust the solid outlines.</numerusform>
            <numerusform>The robot matched %1 cells, the preview %2. Trust the solid outlines.</numerusform>
        </translation>
    </message>
</context>
</TS>
