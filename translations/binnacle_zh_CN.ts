<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>binnacle::ActionList</name>
    <message>
        <source>Type what you want to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No action matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::ActionRegistry</name>
    <message>
        <source>%1 is kept for stopping and driving. Choose other keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to &quot;%2&quot;. Change that one first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::AlertButton</name>
    <message>
        <source>Alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the alerts. The number counts the new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound a tone at each alert</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::AlertsPanel</name>
    <message>
        <source>Alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No alerts. A lost link, a low battery, a failing sensor, a safety trip or a full disk would appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a field here, or add a limit, to be told when it is passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the chosen limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add limit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise an alert when a field leaves a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty the list of alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 earlier alerts are only on the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was before this recording began. Look for it in Recordings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::ConnectDialog</name>
    <message>
        <source>Serial port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TCP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UDP: listen for the robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UDP: write to the robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in simulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug an adapter in, or type a path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it is reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A serial port, or the path of any terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits a second; leave it empty for the robot&apos;s usual rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name or an IP address. To listen on all networks, type 0.0.0.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The TCP or UDP port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the device is called in the window and in recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of the above in one line, as the command line takes it. The list holds recent ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer it on the start page and in the Robots menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address option &quot;%1&quot;. Left empty: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the link…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::ConsolePanel</name>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type &quot;help&quot; below for this robot&apos;s commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter runs it; Up and Down bring back earlier ones. Driving typed here lasts one second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the bytes that are sent (→) and received (←), and what they decode to (=)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be sent to the past</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::DeviceList</name>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy its address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to choose it, double-click for its panels, right-click to disconnect.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::DeviceListModel</name>
    <message>
        <source>In the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May still be moving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying to reconnect. Check the cable or the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop sent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::DeviceWorker</name>
    <message>
        <source>Cannot forward: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::DrivePad</name>
    <message>
        <source>Drive stick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to drive, or hold the arrow keys or W, A, S, D. Let go to stop.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::EventsPanel</name>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode changes, faults and the robot&apos;s own messages appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 earlier events: go back in time to see them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Said by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to go there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::ExportDialog</name>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where to write, and begin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close this, or cancel an export that is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV: a table for each topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON lines: one record a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>.tlog: MAVLink frames, byte for byte</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MCAP: decoded, for Foxglove and PlotJuggler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JPEG: a file for each video frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the log&apos;s start, as 1:30 or 90.5. A loop on the timeline fills these in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With none ticked, all are exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the folder to make</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the log that is being read. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1 items to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::FieldLimits</name>
    <message>
        <source>%1 is %2, below your limit of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, above your limit of %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::FieldsPanel</name>
    <message>
        <source>Find a topic or a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has arrived that matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::Fleet</name>
    <message>
        <source>No more than %1 devices can be connected at once</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::GamepadDialog</name>
    <message>
        <source>Gamepads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch 1 (pump)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, then move the stick or press the button that should do this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of a stick&apos;s travel that counts as rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left stick, right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left stick, left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left stick, down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left stick, up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right stick, right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right stick, left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right stick, down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right stick, up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move or press it now…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::GamepadView</name>
    <message>
        <source>Gamepad test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ring is the stick, and the dot is what a robot would be told.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug a gamepad in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second one steers the second boat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let go of the stick</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::Lamp</name>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::LimitDialog</name>
    <message>
        <source>Limit on a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type part of a name, such as voltage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any number that a connected robot has sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alert below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it empty for no lower limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alert above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it empty for no upper limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect a robot first: its fields then appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a field from the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a lower limit, an upper limit, or both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower limit is above the upper one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::Link</name>
    <message>
        <source>&quot;sim&quot; works only on a built-in simulator</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::LiveRecording</name>
    <message>
        <source>Nothing is being recorded. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::LiveSession</name>
    <message>
        <source>Stopped before it was done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The display fell behind and left out %1 values</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::MainWindow</name>
    <message>
        <source>&amp;Connect…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs (*.mcap *.tlog *.raw *.bin *.rlog);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the &amp;demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset this layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Gamepads…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is plugged in, and drives the robot that has the keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was unplugged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STOP ALL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop every robot and pump (F12, or Space outside a text field)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::NoticeToast</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::PanelDock</name>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device that this panel shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive with the keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lit while the arrow keys, W, A, S, D and the gamepad drive this robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float or dock this panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the built-in simulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This log holds no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 is connected.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::PlotsPanel</name>
    <message>
        <source>Follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the latest seconds up to the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show everything from start to end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another plot below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the plots as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save every sample that is in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a number here from Fields or the Inspector, or double-click it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll or press + and - to zoom, drag to pan, click to seek. Right-click for axes and removing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the left axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the right axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::PtyLink</name>
    <message>
        <source>Cannot make a pseudo-terminal: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::RecordButton</name>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep this recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record whenever a robot connects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder for recordings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder for new recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened at this moment?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REC %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording to %1. Click to close that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to keep all that the timeline shows, and to go on recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect a robot, and it can be recorded.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::RecordingsPanel</name>
    <message>
        <source>Double-click to replay it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recordings yet. Connect a robot, or press Record in the demo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the folder in the file manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Being recorded</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::ReplaySession</name>
    <message>
        <source>This is the past: nothing can be sent to it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::SerialLink</name>
    <message>
        <source>The adapter with serial number %1 is not plugged in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist: check the cable and the port&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a serial port: a port&apos;s name is like /dev/ttyUSB0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No permission for %1: join the dialout group, then log in again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in use: close the other program or connection that has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1 as a serial port at %2 baud: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has gone: check the cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes no more data</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::ShortcutDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click here, then press the keys for the chosen action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the chosen action without a shortcut</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::StartPage</name>
    <message>
        <source>Drive, watch, record and replay SRV-1 robots, Roombas, MAVLink vehicles and radio boats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also drop a log on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget this connection</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::StateBanner</name>
    <message>
        <source>Cancel reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the part that has been read, and leave the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the present again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow motion again. Nothing starts moving by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop all is on: nothing can be set moving until you release it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not reach %1 vehicles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the past: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robots carry on, and only Stop all reaches them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A raw capture has no times, so it plays as if at 57600 baud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading: %1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close log</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::Station</name>
    <message>
        <source>Definitions that you added are not in use: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::TcpLink</name>
    <message>
        <source>%1 refused the connection: check the port, and that the robot or simulator is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No host is called %1: check the spelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer: check that it is on, and on this network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 closed the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::TcpServerLink</name>
    <message>
        <source>Cannot listen on TCP port %1: %2. Choose another port.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::Text</name>
    <message>
        <source>There is no language &quot;%1&quot;. The choices are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size must be like 1366x768, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display. Use binnacle-cli, or --screenshot PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binnacle %1

A ground station for four kinds of robot.
Tested against simulators, real logs and captures, not on hardware.

Free software under the GNU GPL, version 3 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Binnacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Release Stop all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Binnacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find an action…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Binnacle is next started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Robots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a device or a pipe, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large: %2, and the limit is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown %1 &quot;%2&quot;. Known: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not hex: write two digits for each byte, as in 80 8E 00</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write seconds, or minutes and seconds, as in 90.5 or 1:30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quote is not closed in: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command is empty. &quot;help&quot; lists the commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconnected, and sent a stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link lost, and the robot may still be moving: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link lost: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;wait&quot; belongs in a script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link is not open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop all is on. Release it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;raw&quot; is refused: %1 machines are watched, never driven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the link is not open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped before it was done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped, because the controls went quiet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host must be PORT, or an IP address of this computer and a port, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forward names the port that this link listens on: choose another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a script, let time pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End all motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send these bytes as they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do something to a built-in simulator by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no command &quot;%2&quot;. &quot;help&quot; lists the commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: list a pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: take a pair off the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: ping every helm, and list those that answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: start without waiting for this pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: wait until the game can start, 60 s at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: start the game, or let one helm join it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: end the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: make this goal the active one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: switch goals by the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: add points, or take them away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: count a foul, and stand the boat down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: take back the last points or foul</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: hold a boat still for 10 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: switch a boat&apos;s outputs off until its next command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: make it forget its key and its partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: ask for its state now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral: hard-reset everyone. All must pair again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not acknowledge %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for a helm, and this device is the admiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot start: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an admiral steers no boat. Its Field stop halts them all, and unpairs them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not paired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is paired with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unknown address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>helm %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over, and helms need a field stop before the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pair is listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pair is bypassed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm %1 listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm %1 is not listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm %1 taken off the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm %1 bypassed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm %1 no longer bypassed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last entry was undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foul by boat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals switch by the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals are switched by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm number, 1 to 12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive without an admiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>our guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match length, s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal switch, s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral uses both addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel, hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the radio&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PAN id, hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the radio up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order of 12-digit keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touch a key: 4, 12, 14 or 16 hex digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait until a boat has answered, 60 s at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the key and the boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each from -1 to 1; positive is ahead and to starboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer by the magnetic sensors that are high, 0 to 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work the pump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work one of the boat&apos;s two specials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what the keys and the console steer with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive without waiting for an admiral&apos;s start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read or set the radio, or write its flash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the bytes, addresses and times of this profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the result of the match that has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used as a profile. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed %1, direction %2, pump %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown payload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no acknowledgement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>channel busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>purged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hardware reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>watchdog reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>associated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disassociated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>synchronisation lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coordinator realigned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coordinator started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modem status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This iButton is of family %1. The game needs a DS1990A, of family 01.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These digits are a key in either order. Which is it? Type %1 or %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key&apos;s check byte is wrong. Touch it again, or check the digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key is 4, 12, 14 or 16 hex digits, such as C52B, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A serial number of all %1 is what a shorted or open probe reads, not a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1. Plug in a 1-Wire adapter and load its kernel module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address %1 is used twice, or is reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat %1 has the same low address byte as another, so pings cannot tell them apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a hex number from 0 to %2, not &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 would look the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty, or overlaps another mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The three states of a ping response must differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lacks its &quot;values&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be hex digits in quotes, such as &quot;0F&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No boat answered. It needs the same key, channel and PAN id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for an admiral. Connect with role=admiral.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The helm has key %1 already. Unpair it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touch a key first, as in: key C52B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second player needs both a speed and a direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Red %2, Blue %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foul: boat %1 lingered by its own goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foul: boat %1 rammed another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for players: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goal active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the boat before changing the profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boats a side, 1 to 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>practice alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red&apos;s level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue&apos;s level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helms to wait for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player&apos;s team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countdown, s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets lost, 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radio delay, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who calls out the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the helm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the one you touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second player needs a match: add boats=1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no boat %1 on the pond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 % ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 % astern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turning to starboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turning to port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pumping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link to the radio is lost; a boat stops by itself %1 after its last command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the radio: check the port, the baud rate and its power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radio has stopped answering, so boats may hear nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another helm has this number: connect again with number=%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat %1 does not acknowledge: it is switched off or out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This radio is the admiral&apos;s, which steers no boat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No boat yet: touch a key to pair with one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calling for a boat. If none answers, this team is full: unpair, and touch a key of the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No boat yet: calling for the one that has touched key %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A boat has the same key: waiting for it to confirm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held still until the admiral starts the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held still by a penalty for %1 s more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over: you can sail home, but not pump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At rest, because the controls are centred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ordered: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than %1 KiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lacks &quot;format&quot;: &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &quot;version&quot; is %1, and this Binnacle reads up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the radio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the port, the baud rate and the radio&apos;s power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radio restarted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat %1 has not acknowledged for %2, and should have stopped by itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat %1 acknowledges again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 no longer answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only AP, MY, CH and ID can be set, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a hex number from %2 to %3, not &quot;%4&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radio is still being set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radio has not answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radio refused %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulator takes options after &quot;?&quot;, as in %1+sim:?seed=2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the port, as in %1+serial:/dev/ttyUSB0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not HOST:PORT, as in 127.0.0.1:14550</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address. Write KIND+TRANSPORT, as in roomba+serial:/dev/ttyUSB0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The transport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range ends before it begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several topics as CSV make a folder: name one with -o, or choose a single --topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log has no topic %1. It has: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log ends at %1, before the range begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no MAVLink frames to export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no video frames to export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no records to export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes of the log could not be decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of topic %1 was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A raw capture has no times, so these are made up, counting from the year 2000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format is not text. Name a file with -o, or redirect the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a file, and this export makes a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An MCAP file holds at most %1 channels. Export fewer topics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a Binnacle recording, a .tlog or a raw MAVLink capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be decoded: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Binnacle recording, so it can be counted but not replayed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was cut off, and its last %1 bytes were ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chunk or record is over the limit of %1 MiB, and was ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes are damaged, and were ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an MCAP file. Only recordings can be repaired; to clean a .tlog, export it as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 messages belong to no known channel, and were left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk did not keep up, and %1 packets were not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an MCAP file, but not a Binnacle recording: it is an export, another program&apos;s file, or cut off at its very start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a recording of format %2, and this Binnacle reads format %3. Install a newer one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is slow, and the recording is falling behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last %1 bytes are not a whole record, and were ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes from here on are not MAVLink, and were ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One record has a junk time, and is placed beside its neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log&apos;s clock steps back by %1; the timeline carries on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log&apos;s clock leaps ahead by %1; the timeline carries on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was logged for %1, or the log&apos;s clock leapt ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dialect %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2: %3 clashes with %4 of %5:%6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the definitions run to more than %2 files or %3 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2: it includes %3, which is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no XML files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An extension: sent only in MAVLink 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tells instances apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No data: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplied by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>id %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRC_EXTRA is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a MAVLink dialect: its root element is not &lt;mavlink&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a name of letters, digits and underscores, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work in progress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outdated since %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outdated since %1; see %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value &quot;%1&quot; of %2 is not a whole number of up to 64 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id of %1 must be from 0 to %2, not &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2 bytes, and the limit is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has two fields called %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than %2 fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the field %1 has the unknown type &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the multiplier &quot;%1&quot; is not a number or a fraction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2: a dialect may not declare entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused, with result %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SETUP_SIGNING frame was left out, as it holds a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No message is called %1. Give its name or its id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This link only listens. Connect without listen=1 to ask for messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such vehicle has been heard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MAVLink vehicles are watched, never flown. Use the pilot&apos;s station or transmitter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only listen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no: sends a heartbeat and requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our system id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our component id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing key file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no signing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nowhere; or UDP HOST:PORT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it send back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no: forwarding is one-way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a message at this rate; 0 stops it, and &quot;default&quot; restores it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This log holds no SYS_STATUS, so nothing is known of the sensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sensor was not healthy, or was missing, while the vehicle was armed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensors were not healthy, or were missing, but never while the vehicle was known to be armed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The autopilot reports nothing about its sensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every enabled sensor was healthy throughout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armed for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest voltage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Said nearby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle health: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not signed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signed, unverified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signed, verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signed with another key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signed, but old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Component %1, %2 % lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames lost, %2 repeated or out of order. MAVLink %3, %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dialect mismatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad CRC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the XML that defines it in the Dialects panel. Its last frame is shown below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key file is empty. It should hold 64 hex digits or a passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This simulator can &quot;reboot&quot;, or take a &quot;fault NAME[=VALUE]&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gyro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerometer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barometer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Airspeed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optical flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vision position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laser position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attitude control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Altitude control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motor outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RC receiver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gyro 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerometer 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compass 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Geofence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AHRS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motors reversed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proximity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satellite link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre-arm check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoidance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propulsion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extended masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leak detector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gyro 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerometer 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gyro 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerometer 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extended bit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>required but missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames from %1 are no longer signed, and are dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames from %1 are signed with another key, and are dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames from %1 have old signatures, and are dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its frames fail their signature check: check the key and both clocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes arrive, but no MAVLink: check the baud rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the port or the baud rate, and that the vehicle is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silent for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No vehicle yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 vehicles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 % lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dialect mismatch: all %1 frames of id %2 fail the CRC of %3. The sender defines that id differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown message ids: %1. Add the dialect XML that defines them; one seen only once may be noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames failed their signature check, and were dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not sign its frames, so the key proves nothing about them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 sources and %2 kinds of message are shown. All are recorded and exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battery is down to %1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disarmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 sats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m MSL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot is not answering. Press its Clean button to wake it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot is awake already. It is On only between waking and Passive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Create 1 has no command for sleep. Press its Power button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it in Safe to drive it (&quot;mode safe&quot;).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot is in Passive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roomba</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>detected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>groups in rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as the model, or sci</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a mode by its legal path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive in Safe or Full. A positive radius turns left; 1 and -1 spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a cleaning run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the dock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roomba SCI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roomba OI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot fell back to Passive: it saw a cliff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot fell back to Passive: a wheel dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot fell back to Passive: it is on its charger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press its Clean or Power button to wake it, and check the baud rate and the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have gone to sleep: press Clean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each minimum must be at most its maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many blobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x %1-%2, y %3-%4, count %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No blobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a bin to the exact extremes in a box of the 80x64 grid, y = 0 at the bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a bin to the main colour in a box, ignoring strays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a bin that was fitted to a box, and check it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a bin, or write it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the robot&apos;s blobs of a bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each column: the first gap, the first match, or the count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each column, how far the floor of bin 0 reaches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a bin&apos;s blobs and columns after every picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin %1: Y %2-%3, U %4-%5, V %6-%7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture came in damaged. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot kept other limits than were sent. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot matches %1 cells where the picture predicts %2, so its colours differ from the picture&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own sample was taken and widened instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour has left the box: sample it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>front %1, left %2, back %3, right %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the robot first: it cannot be steered while it measures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not fitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the robots first: a robot with a new id does not hear a stop sent to its old one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robots: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No robot is in swarm mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An id is two hex digits from 01 to FE, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the firmware&apos;s version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the four infrared echo counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the pins, or set them: 16 is E9, 8 is E10 ... 1 is E13</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put robots in swarm mode until they are power-cycled, give one a new id, or choose one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackfin: JPEG quality, 1 being the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackfin: switch the laser pointers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackfin: measure ahead with the lasers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackfin: read the four sonars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1280x1024 hangs a robot that has the OV7725 camera. If yours has another, use &quot;size 1280x1024 force&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link is too slow for a picture while the robot moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the picture size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a picture and save it as a JPEG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether pictures are fetched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot does not answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot %1 does not answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the stop was sent, but not confirmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot restarted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot is not the model that the address names. Its own word is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin %1 is empty: sample a colour first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link is too slow to follow: a picture would hold up a stop for over 500 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the tracks, each from -127 to 127</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the tracks for up to 2550 ms, timed by the robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move as a keypad points: 8 ahead, 5 stop, 0 and . turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on the spot by about 20 degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keypad&apos;s speed range; on a Blackfin, one step down or up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer toward a colour, and stop on losing it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample the floor into bin 0, and drive where it is clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand still, and sample the floor into bin 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell every robot of the swarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the robot stops when it no longer hears us</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following bin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped following: the colour is out of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped following: no fresh picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped, because the robot did not answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upload was cut short by a stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a stored program is running and was sent &quot;x&quot;. If it goes on, power-cycle the robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was read back differs from what was sent, from byte %1 on. Upload it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent %1 bytes, and read them back unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot refused block %1 of the upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1 bytes long, and the robot holds %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the robot first: it cannot be steered during an upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other robots of the swarm could take the &quot;@&quot; in it for a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is far larger than a robot can hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program is C, but the robot runs BASIC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program is BASIC, but the robot runs C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a BASIC or C program, and read it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the stored program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send text to the running program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a V is sent each second to see if the program has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a text to flash as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the text in flash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language of an ARM7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that of the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robots on the radio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a room with balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This FOR has no NEXT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line holds one statement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there may be %1 labels at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither a statement nor a variable from A to Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the robot MOTORS takes a comma, and the colour statements take spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IF compares with &lt;, &gt; or = alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NEXT names no variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a label is a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no main()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot may read this as a variable. Leave the type off a function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there may be 25 functions at most, with names of up to 25 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there may be %1 at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a function already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name of up to 31 characters is needed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a declaration cannot give a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the robot this return may leave only its own block. Put what follows in an else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without braces, the robot may skip far more than this statement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>print takes spaces between its items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a string holds 79 characters at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the robot, blob() may find the largest blob only for bin 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the robot does not know %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>declare %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the quote is not closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the comment is not closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program loops and never reads input. If the loop does not end, only a power cycle stops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp; and | bind like * here, and some firmware does not know them at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ARM7 may not read hex numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value is needed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be sent: the robot takes ASCII only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot %1 joined the swarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battery is low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many blobs in bin %1: narrow it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wandering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin %1 changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulator&apos;s actions are: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position or heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot has not answered yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackfin firmware from before September 2008 can only be driven and watched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Blackfin has no colour column commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Blackfin has no infrared sensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Blackfin has no pins E9 to E13</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Blackfin has no wander mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Blackfin has no swarm mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ARM7 has no picture settings but size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ARM7 has no lasers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ARM7 has no sonar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stored program is running. If it does not end, power-cycle the robot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several robots answer. Give them ids in the Swarm panel, or with &quot;swarm assign&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robots are in swarm mode. Choose one with &quot;swarm select ID&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the cable, the radio or the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot takes no commands until its program ends. If it never does, power-cycle the robot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is on, and that the baud rate is 115200. It is deaf for 5 s after power-up and while a program runs. For a robot in swarm mode, give model=arm7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot may be restarting, out of range or out of charge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored program was started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in bin %1, &quot;%2&quot; must be two whole numbers from 0 to 255, the smaller first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs &quot;format&quot;: &quot;%1&quot;, a &quot;version&quot; and a list of &quot;bins&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is of version %1, from a newer Binnacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each entry needs a &quot;bin&quot; of its own, from 0 to 15</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a usable palette: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 bytes, but three planes of 80x64 have 15360</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read as a picture: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not settings of version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. It was set aside as %2, and the defaults are in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Type one like %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unheard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bypassed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal, heard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each helm and its boat, as their answers to pings tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 s more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>horn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are Red. Fill the blue goal while it is active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are Blue. Fill the red goal while it is active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foul: you stayed too long by your own goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foul: you rammed a boat. Ease off before you touch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defend: hose and block them, but never ram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack: pump into the blue goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack: pump into the red goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ACTIVE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading the official definitions: %1 of %2 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an XML file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a MAVLink dialect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dialects (*.xml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder of dialects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the installed pymavlink&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pymavlink was found. If you have one, add its message_definitions/v1.0 folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the official set from GitHub</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use only the built-in definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dialects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left bumper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right bumper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left cliff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front left cliff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front right cliff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right cliff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caster dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left wheel dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right wheel dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left wheel overcurrent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right wheel overcurrent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side brush overcurrent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main brush overcurrent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vacuum overcurrent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odometry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn 20° left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn 20° right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, until it is halted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No SRV-1 is connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the past: nothing can be sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag it to a plot, or double-click it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a PX4 onboard log (.ulg), which Binnacle does not read. Open the flight&apos;s .tlog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an ArduPilot onboard log (.bin), which Binnacle does not read. Open the flight&apos;s .tlog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>built in</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::TimelineBar</name>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop what is in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIVE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous video frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next video frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the timeline in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the timeline out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time from the log&apos;s start. Type one, such as 1:30 or 90.5, and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the log plays</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::TimelineTrack</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect a robot or open a log, and its timeline appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to seek, Shift-drag to loop a range, and scroll to zoom.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::UdpLink</name>
    <message>
        <source>No host is called %1: check the spelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UDP port %1 is in use: close the other ground station, or choose another port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an address of this computer: use udpout to reach another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use UDP port %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::AdmiralPanel</name>
    <message>
        <source>This radio is a helm. To run a game from here, press Referee in the Game panel, or connect a radio with the role “admiral”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add points. One point is 10 mL in the other team&apos;s goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goal active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this the goal that counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the game, once every pair is ready or bypassed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard-reset every helm and boat at once. All must pair again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch by the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the active goal at fixed times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the game. Boats can still sail home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the last points or foul. A penalty that was sent runs on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start without waiting for the chosen pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resets, pings, team and boat of the chosen pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List a helm that the game is to wait for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foul</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count a foul, and stand the chosen boat down for 10 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the chosen boat still for 10 s, with no foul</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ping every helm, and list those that answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the helm join the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ping the helm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard-reset the helm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ping the boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft-reset the boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard-reset the boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever it pairs with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pair is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::ConsolePanel</name>
    <message>
        <source>Pump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the pump on or off, or hold P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Special 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold this, or the 1 key. On a simulated boat it is the horn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Special 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold this, or the 2 key. On a simulated boat it is a burst of speed, once in 15 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer as the original helm did, with eight magnetic sensors in place of the wheel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::FrameModel</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To, from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::FramesPanel</name>
    <message>
        <source>Assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which message the chosen payload is. The profile takes its bytes at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only the frames that hold all these words, among the last 2000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also show steering, pings, goals and good send statuses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What went to and came from the radio</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::GamePanel</name>
    <message>
        <source>Play a match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a match against the computer, with you at a helm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sail and pump alone, with no clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Referee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a match of computer helms from the Admiral panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a boat of your team in a match that another Binnacle hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer and port where the match is hosted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides the key that you touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boats a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer sails those that nobody else does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How well the computer&apos;s helms play, on both teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full goal ends the match sooner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares the keyboard: W, A, S, D to steer, F to pump, Q and E for the specials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others may join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets another Binnacle join on port %1. From the network, anyone who can reach this computer may.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packet loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of radio packets that never arrive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radio delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long each packet is in the air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While others may join: how many computers, this one included, the match waits for. Later ones take over a computer&apos;s boat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players on one team need at least two boats a side</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::HelmPanel</name>
    <message>
        <source>This change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::KeptList</name>
    <message>
        <source>%1 could not be read, so nothing is saved to it. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::KeyBar</name>
    <message>
        <source>Touch key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read this key, and call for the boat that has touched the same one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the key and the boat. A real boat must be reset too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An iButton&apos;s 16, 14 or 12 hex digits, or the last 4 of its serial number. A USB reader can type here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key digits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::KeyRing</name>
    <message>
        <source>Key ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touch a key that you have used before, or read a 1-Wire probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys that you touch are kept here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the 1-Wire probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget these keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 are the same key to the game, which reads only %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::LampPanel</name>
    <message>
        <source>Boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of the boat that answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the key: odd is red, even is blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal that counts now, as the admiral last announced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The navigation byte and the special byte of the last packet, in hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key has been read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A boat has answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A penalty holds the boat still</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::PondWidget</name>
    <message>
        <source>Pond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulated pond, 12 m by 8 m. Your water lands on the dotted ring ahead of your boat.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::ProfilePanel</name>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a value to change it. Bytes and addresses are hex, times are milliseconds, and switches are 0 or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give these values to the connected radio&apos;s helm or admiral, until it is disconnected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save these values, to connect with profile=FILE later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a profile from a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the standard values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used as a profile. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>our guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2008 teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some values are guesses, so a 2008 boat may need others.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::RadioPanel</name>
    <message>
        <source>Delivered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the last 25 packets to one receiver, the share that its radio acknowledged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strength of the last packet heard. A boat that is being steered sends none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stray bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes from the radio that were not part of a good frame. Many mean a wrong baud rate or API mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radio&apos;s 64-bit address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radio&apos;s VR value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PAN id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radio&apos;s %1 setting, in hex. Enter sets it until the radio loses power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write to flash…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the radio keep these settings without power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radio will keep these settings, also when another program uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write to flash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the radio for its settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing heard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>simulated</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::ScorePanel</name>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last matches that ended, newest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the screen with the scoreboard. Escape closes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy of these results as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results are kept as each match ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>real</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score, the time left and the goal that counts now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Red %2, Blue %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score is known only to an admiral, or on a simulated pond.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::helm::Wheel</name>
    <message>
        <source>Wheel and throttle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag sideways to steer and up or down for speed, or hold the arrow keys. Let go to stop.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::DialectDownload</name>
    <message>
        <source>Cannot download %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not have the expected checksum, so nothing was kept</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::DialectPanel</name>
    <message>
        <source>Find a message, field, enum or id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id, type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File, unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No definition matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decode with more than the built-in messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the built-in set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 messages and %2 enums, from %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::FleetPanel</name>
    <message>
        <source>Silent for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, armed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not reported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPS: %1. Altitude: %2. Click to show this vehicle in the other panels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No vehicle has been heard yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::FrameBytes</name>
    <message>
        <source>Frame bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>payload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Byte %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::HealthLanes</name>
    <message>
        <source>Health lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thin line is healthy, a tall bar not healthy, a hatched bar required but missing, and a dotted line disabled. Where all are blank, the vehicle was silent. Click to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each sensor gets a lane here once the vehicle reports it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::HealthPanel</name>
    <message>
        <source>Health changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change, and what was said</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sensor has changed its state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this flight&apos;s faults, lowest voltage, peak load and link loss as one web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before: %1. Click to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the health report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::InspectorPanel</name>
    <message>
        <source>Id %1 always fails its CRC: a dialect mismatch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 kinds of message have no definition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message ids %1 have no definition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message id %1 has no definition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a message or a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold these values still while the link goes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value, rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw, count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No message has arrived yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get the XML that defines these messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the chosen rows, or all that are open (Ctrl+C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the frame as hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for %1 at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rate: stop it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its usual rate</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::SensorGrid</name>
    <message>
        <source>Sensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit %1: present %2, enabled %3, health %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults come first. Enlarge the panel to see the absent sensors too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::StatusPanel</name>
    <message>
        <source>Present %1  Enabled %2  Health %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the motors are armed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flight mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of fix, and the satellites in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above home, or above the sea (MSL) where only that is sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radio signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the telemetry radio reports it, in its own unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its main loop that the autopilot uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn from the battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The charge that the autopilot thinks is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets that the vehicle dropped, on all its links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voltage and load are plotted here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The three raw masks in hex, with the extended ones before a colon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communication errors, then the autopilot&apos;s own four counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last status text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vehicle&apos;s latest STATUSTEXT. The Events panel has them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last minute. For more, drag fields from the Inspector to Plots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No vehicle has been heard yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not sent SYS_STATUS yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disarmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”, %2 ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This autopilot reports nothing about its sensors: all its masks are zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These values are %1 old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This old firmware sets every bit that it does not use, so bits 16 to 31 are ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::VehiclePanel</name>
    <message>
        <source>Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vehicle that the MAVLink panels show</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::Dashboard</name>
    <message>
        <source>Back to Safe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take control again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a cleaning run. It goes on until it is stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the robot to its dock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Full the robot no longer stops at a cliff or when it is lifted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Safe to drive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Told to clean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Told to dock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive with the arrow keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, mode assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot was put to sleep. Press On to wake it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::Gauges</name>
    <message>
        <source>Battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge as a share of capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge, mAh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge and capacity, as the robot estimates them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The charging state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery voltage. The bar runs from 13 V to 18.5 V.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery current, negative while discharging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of the distance readings, in either direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of the angle readings, counter-clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infrared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code received from a remote control or a dock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trickle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fault</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::MapPanel</name>
    <message>
        <source>Odometry map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the wheels say that the robot has been. Slip makes it drift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Some motion was lost, so the path is degraded.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::ModeBar</name>
    <message>
        <source>Switch the robot off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wake the robot. It goes on to Passive by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch while the robot cleans or charges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive it. It stops by itself at a cliff, when lifted and on its charger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive it with its cliff and wheel-drop protection off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::TopView</name>
    <message>
        <source>Top view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot from above, front at the top. Point at a part to see its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fresh readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dirt %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vacuum</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::BinChooser</name>
    <message>
        <source>Bin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::BinSidebar</name>
    <message>
        <source>Send to robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the bins that the robot does not hold yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name for this bin. The robot knows only its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A robust fit ignores stray cells and adds a margin. Exact is the robot&apos;s own vg: the least and greatest of every cell in the box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robust fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact (vg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many levels a robust fit is widened by in U and V; twice that in Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of bin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact sampling adds no margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: sample a colour
Shift-drag: add a sample
Ctrl-drag: must not match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wandering and floor sampling overwrite bin 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlaps bin %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot matched %1 cells, the preview %2. Trust the solid outlines.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::BoardPanel</name>
    <message>
        <source>Lit while %1 reads high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 an input, or drive it low or high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot times this itself, and takes no stop until it is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JPEG quality: 1 is the best and slowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch pictures. Without them a slow link answers sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the laser pointers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure ahead with the lasers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flash text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text in the robot&apos;s flash. It shares its place with the stored program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text in flash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace what is in flash with this text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the text in flash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::CameraCanvas</name>
    <message>
        <source>Camera picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to sample a colour. Shift-drag adds a sample, and Ctrl-drag marks what must not match.
By keyboard: Enter makes a box, Ctrl+arrows move it, and Ctrl+Shift+arrows resize it.
The wheel zooms, and the right button pans. Solid outlines are the robot&apos;s; dashed ones are predicted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1, %2   Y %3  U %4  V %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1   %2   %3   %4 old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No video while a program runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No new picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect an SRV-1 to see through its camera, or open a picture to pick colours from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over a colour to fill bin %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::CameraPanel</name>
    <message>
        <source>Freeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold this picture still, to pick colours from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this picture as the robot sent it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot steers toward this colour, and stops when it loses it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture size. It is made smaller while the robot moves on a slow link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JPEG pictures (*.jpg *.jpeg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick colours from a picture file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.bmp *.ppm *.yuv);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the last change to a bin (Ctrl+Z)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo it (Ctrl+Shift+Z)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is drawn over the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline the mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darken all else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masks of all bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First gap from below (vs)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First match from below (vf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches in each column (vn)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free floor of bin 0 (scan)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This size hangs a robot that has the OV7725 camera, until it is power-cycled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample a colour first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no picture yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no picture from a robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open, save, copy or clear bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palettes (*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open palette…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save palette…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy bin as a vc command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy bin as BASIC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy bin as C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear bin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::CodeEditor</name>
    <message>
        <source>Program text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program. Ctrl+Tab leaves the editor.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::DrivePanel</name>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the keys, the stick and a gamepad drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wander</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot samples the floor into bin 0, and drives where it is clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample the floor into bin 0, without driving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failsafe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot stops by itself when it no longer hears us</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast keypad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot&apos;s higher speed range for the keypad&apos;s moves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::Histogram</name>
    <message>
        <source>%1 histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the picture (grey), in the samples (blue) and in what must not match (red). Drag either limit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::LimitsEditor</name>
    <message>
        <source>%1 maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 minimum</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::ProgramPanel</name>
    <message>
        <source>Upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store the program on the robot, and read it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the program that is stored on the robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send &quot;x&quot;, on which the examples end. The robot has no break key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors, and what may go wrong on a real robot. Click one to go to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the robot&apos;s store the program fills, as it will be sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A robot&apos;s firmware holds one of the two, and does not say which</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs (*.bas *.c *.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a program. Undo brings back this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the program to a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from an example. Undo brings back this program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid obstacles (BASIC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive a square (BASIC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chase a ball (C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count on the pins (C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try in simulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the program on a simulated robot of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a text file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ %1 bytes too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program is running</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::RoomMap</name>
    <message>
        <source>Simulated room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the simulated robots and balls are</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::SwarmPanel</name>
    <message>
        <source>Assign ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put every robot that has no id yet in swarm mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the robot that the camera, the keys and the other panels should have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the two hex digits of a robot that is already in swarm mode, and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the chosen robot take another id, as when two share one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to three simulated robots on one radio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All wander</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every robot samples the floor and wanders, until it is halted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All robots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A robot stays in swarm mode until it is power-cycled. Answers can collide on the air, so switch robots on one at a time, and assign after each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No robot is in swarm mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robots on this radio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robots that share a radio need ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several robots answer: assign ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A swarm answers: find an id, or take a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot %1 (chosen)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::Terminal</name>
    <message>
        <source>Detect the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power-cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the simulated robot off and on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the running program prints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program&apos;s output appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter sends this to the running program, with no line end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input for the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send V each second to learn when the program has ended. A program that reads input will see it as 86.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running. The robot sends no video and takes no commands until it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ It was sent &quot;x&quot;. If it goes on, only a power cycle will stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 bytes of output were dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program is running</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::TopView</name>
    <message>
        <source>Top view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infrared echo counts on four sides, higher for nearer, or a Blackfin&apos;s sonar distances. The tracks show the speeds that were last commanded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sonar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infrared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not fitted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::UvPlane</name>
    <message>
        <source>U-V plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each dot is a colour in the picture; samples are white, and unwanted ones red. Drag the box or its edges, or draw a new one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
