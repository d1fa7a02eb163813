<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>binnacle::ActionFinder</name>
    <message>
        <source>Command for %1</source>
        <translation>Befehl für %1</translation>
    </message>
</context>
<context>
    <name>binnacle::ActionList</name>
    <message>
        <source>Type what you want to do</source>
        <translation>Geben Sie ein, was Sie tun möchten</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>No action matches.</source>
        <translation>Keine Aktion passt.</translation>
    </message>
</context>
<context>
    <name>binnacle::ActionRegistry</name>
    <message>
        <source>%1 is kept for stopping and driving. Choose other keys.</source>
        <translation>%1 ist zum Stoppen und Fahren reserviert. Wählen Sie andere Tasten.</translation>
    </message>
    <message>
        <source>%1 belongs to &quot;%2&quot;. Change that one first.</source>
        <translation>%1 gehört zu „%2“. Ändern Sie zuerst dieses Kürzel.</translation>
    </message>
</context>
<context>
    <name>binnacle::AlertButton</name>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Show the alerts. The number counts the new ones.</source>
        <translation>Die Alarme anzeigen. Die Zahl nennt die neuen.</translation>
    </message>
    <message>
        <source>Sound a tone at each alert</source>
        <translation>Bei jedem Alarm einen Ton abspielen</translation>
    </message>
</context>
<context>
    <name>binnacle::AlertsPanel</name>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>No alerts. A lost link, a low battery, a failing sensor, a safety trip or a full disk would appear here.</source>
        <translation>Keine Alarme. Hier erscheinen Verbindungsverlust, schwacher Akku, Sensorausfall, Sicherheitsabschaltung oder voller Datenträger.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzwerte</translation>
    </message>
    <message>
        <source>Your limits</source>
        <translation>Ihre Grenzwerte</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Unter</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Drag a field here, or add a limit, to be told when it is passed.</source>
        <translation>Ziehen Sie ein Feld hierher oder fügen Sie einen Grenzwert hinzu, um bei dessen Verletzung alarmiert zu werden.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the chosen limit</source>
        <translation>Den gewählten Grenzwert entfernen</translation>
    </message>
    <message>
        <source>Add limit…</source>
        <translation>Neuer Grenzwert…</translation>
    </message>
    <message>
        <source>Raise an alert when a field leaves a range</source>
        <translation>Alarm auslösen, wenn ein Feld einen Bereich verlässt</translation>
    </message>
    <message>
        <source>Clear alerts</source>
        <translation>Alarme löschen</translation>
    </message>
    <message>
        <source>Empty the list of alerts</source>
        <translation>Die Liste der Alarme leeren</translation>
    </message>
    <message>
        <source>Double-click to go there.</source>
        <translation>Doppelklicken, um dorthin zu springen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 earlier alerts are only on the timeline</source>
        <translation>
            <numerusform>%1 früherer Alarm steht nur auf der Zeitleiste</numerusform>
            <numerusform>%1 frühere Alarme stehen nur auf der Zeitleiste</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click to change it.</source>
        <translation>Zum Ändern doppelklicken.</translation>
    </message>
    <message>
        <source>That was before this recording began. Look for it in Recordings.</source>
        <translation>Das war vor Beginn dieser Aufzeichnung. Suchen Sie unter „Aufzeichnungen“ danach.</translation>
    </message>
</context>
<context>
    <name>binnacle::AnalysisPanel</name>
    <message>
        <source>The range is the whole timeline. Measure in Plots to choose another.</source>
        <translation>Der Bereich ist die ganze Zeitleiste. Zum Eingrenzen in den Diagrammen messen.</translation>
    </message>
    <message>
        <source>The range is %1 to %2.</source>
        <translation>Der Bereich reicht von %1 bis %2.</translation>
    </message>
</context>
<context>
    <name>binnacle::AttitudeIndicator</name>
    <message>
        <source>Attitude indicator</source>
        <translation>Künstlicher Horizont</translation>
    </message>
    <message>
        <source>The roll and pitch, the speed over the ground, the heading, and the height above home. A dash is a value that is not known, and a grey one is stale.</source>
        <translation>Roll- und Nickwinkel, Tempo über Grund, Richtung und Höhe über dem Startpunkt. Ein Strich ist ein unbekannter Wert, ein grauer Wert ist veraltet.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Nicken</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Above sea</source>
        <translation>Über NN</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
</context>
<context>
    <name>binnacle::AttitudePanel</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>No attitude yet. Ask for it in the Console: %1</source>
        <translation>Noch keine Fluglage. In der Konsole anfordern: %1</translation>
    </message>
    <message>
        <source>No attitude has been reported.</source>
        <translation>Es wurde keine Fluglage gemeldet.</translation>
    </message>
    <message>
        <source>No attitude yet. Play the log, or click the timeline.</source>
        <translation>Noch keine Fluglage. Spielen Sie das Log ab, oder klicken Sie in die Zeitleiste.</translation>
    </message>
    <message>
        <source>The attitude is not known at this moment.</source>
        <translation>Die Fluglage ist in diesem Moment unbekannt.</translation>
    </message>
</context>
<context>
    <name>binnacle::BinChooser</name>
    <message>
        <source>Bin %1</source>
        <translation>Farbfach %1</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
</context>
<context>
    <name>binnacle::BinSidebar</name>
    <message>
        <source>Bin name</source>
        <translation>Farbfachname</translation>
    </message>
    <message>
        <source>A name for this colour. A robot knows only its number.</source>
        <translation>Ein Name für diese Farbe. Ein Roboter kennt nur ihre Nummer.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>How far the colours of the samples are widened</source>
        <translation>Wie weit die Farben der Proben erweitert werden</translation>
    </message>
    <message>
        <source>Name of bin %1</source>
        <translation>Name von Farbfach %1</translation>
    </message>
    <message>
        <source>Exact sampling adds no margin</source>
        <translation>Eine exakte Probe hat keinen Spielraum</translation>
    </message>
    <message>
        <source>This colour has no samples to widen. Drag over it again.</source>
        <translation>Diese Farbe hat keine Proben, die sich erweitern ließen. Ziehen Sie erneut darüber.</translation>
    </message>
    <message>
        <source>Drag: sample a colour
Shift-drag: add a sample
Ctrl-drag: must not match</source>
        <translation>Ziehen: Farbprobe nehmen
Umschalt+Ziehen: ergänzen
Strg+Ziehen: ausschließen</translation>
    </message>
</context>
<context>
    <name>binnacle::BookmarkStore</name>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>„%1“ wurde nicht gespeichert. %2</translation>
    </message>
</context>
<context>
    <name>binnacle::ColorPickerPanel</name>
    <message>
        <source>Connect a camera, or open a picture to pick colours from.</source>
        <translation>Verbinden Sie eine Kamera, oder öffnen Sie ein Bild, um daraus Farben zu wählen.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Colour space</source>
        <translation>Farbraum</translation>
    </message>
    <message>
        <source>HSV best survives a change of light. OpenMV uses LAB, and JPEG uses YUV.</source>
        <translation>HSV übersteht einen Lichtwechsel am besten. OpenMV nutzt LAB und JPEG nutzt YUV.</translation>
    </message>
    <message>
        <source>HSV: for changing light</source>
        <translation>HSV: für wechselndes Licht</translation>
    </message>
    <message>
        <source>Plot where the largest blob is, and its size. For a folder of pictures, save that as a table.</source>
        <translation>Ort und Größe des größten Blobs als Diagramm zeigen. Für einen Bilderordner wird eine Tabelle gespeichert.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Preview the picture in darker or brighter light. Samples are always taken as they are.</source>
        <translation>Das Bild in dunklerem oder hellerem Licht zeigen. Proben werden immer unverändert genommen.</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Smallest blob</source>
        <translation>Kleinster Blob</translation>
    </message>
    <message>
        <source>A blob of fewer pixels is not counted</source>
        <translation>Ein Blob mit weniger Pixeln wird nicht gezählt</translation>
    </message>
    <message>
        <source>Remove noise</source>
        <translation>Entrauschen</translation>
    </message>
    <message>
        <source>Specks and lines up to twice this many pixels across leave the mask</source>
        <translation>Flecken und Linien bis zum Doppelten dieser Pixelzahl fallen aus der Maske</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Sample a colour first</source>
        <translation>Nehmen Sie zuerst eine Farbprobe</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>Tabelle…</translation>
    </message>
    <message numerus="yes">
        <source>Largest: %1 pixels at %2, %3</source>
        <translation>
            <numerusform>Größter: %1 Pixel bei %2, %3</numerusform>
            <numerusform>Größter: %1 Pixel bei %2, %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the largest blob of each picture in this folder</source>
        <translation>Den größten Blob jedes Bildes in diesem Ordner speichern</translation>
    </message>
    <message>
        <source>%1: x</source>
        <translation>%1: x</translation>
    </message>
    <message>
        <source>%1: y</source>
        <translation>%1: y</translation>
    </message>
    <message>
        <source>%1: pixels</source>
        <translation>%1: Pixel</translation>
    </message>
    <message>
        <source>Bin %1</source>
        <translation>Farbfach %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 blobs</source>
        <translation>
            <numerusform>%1 Blob</numerusform>
            <numerusform>%1 Blobs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>binnacle::ColorPlane</name>
    <message>
        <source>Colour plane</source>
        <translation>Farbebene</translation>
    </message>
    <message>
        <source>Each dot is a colour in the picture; samples are white, and unwanted ones red. Drag the box or its edges, or draw a new one.</source>
        <translation>Jeder Punkt ist eine Farbe im Bild; Proben sind weiß, unerwünschte rot. Ziehen Sie das Rechteck oder seine Kanten, oder zeichnen Sie ein neues.</translation>
    </message>
</context>
<context>
    <name>binnacle::CommandPalette</name>
    <message>
        <source>Find an action</source>
        <translation>Aktion suchen</translation>
    </message>
</context>
<context>
    <name>binnacle::ComparePanel</name>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>The moment at which the logs meet on the timeline. Plots can also shift a log by dragging.</source>
        <translation>Der Moment, in dem sich die Logs auf der Zeitleiste treffen. Im Diagramm lässt sich ein Log auch verschieben.</translation>
    </message>
    <message>
        <source>Align by start</source>
        <translation>Am Anfang ausrichten</translation>
    </message>
    <message>
        <source>Align by arming</source>
        <translation>Am Scharfschalten ausrichten</translation>
    </message>
    <message>
        <source>Align by take-off</source>
        <translation>Am Abheben ausrichten</translation>
    </message>
    <message>
        <source>Align by the clock</source>
        <translation>An der Uhrzeit ausrichten</translation>
    </message>
    <message>
        <source>Shifted by hand</source>
        <translation>Von Hand verschoben</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Add a log…</source>
        <translation>Log hinzufügen…</translation>
    </message>
    <message>
        <source>Open another log beside these</source>
        <translation>Ein weiteres Log neben diesen öffnen</translation>
    </message>
    <message>
        <source>Add a log</source>
        <translation>Log hinzufügen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>The logs are aligned by their starts.</source>
        <translation>Die Logs sind an ihrem Anfang ausgerichtet.</translation>
    </message>
    <message>
        <source>%1 begins at %2 on the timeline.</source>
        <translation>%1 beginnt auf der Zeitleiste bei %2.</translation>
    </message>
    <message>
        <source>Add a second log to compare it with this one.</source>
        <translation>Ein zweites Log hinzufügen, um es mit diesem zu vergleichen.</translation>
    </message>
    <message>
        <source>The logs begin together.</source>
        <translation>Die Logs beginnen gemeinsam.</translation>
    </message>
</context>
<context>
    <name>binnacle::ConnectDialog</name>
    <message>
        <source>Serial port</source>
        <translation>Serieller Port</translation>
    </message>
    <message>
        <source>TCP</source>
        <translation>TCP</translation>
    </message>
    <message>
        <source>UDP: listen for the robot</source>
        <translation>UDP: auf den Roboter warten</translation>
    </message>
    <message>
        <source>UDP: write to the robot</source>
        <translation>UDP: an den Roboter senden</translation>
    </message>
    <message>
        <source>Built-in simulator</source>
        <translation>Eingebauter Simulator</translation>
    </message>
    <message>
        <source>Plug an adapter in, or type a path</source>
        <translation>Adapter anschließen oder Pfad eingeben</translation>
    </message>
    <message>
        <source>Save this connection</source>
        <translation>Diese Verbindung speichern</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>The kind of robot</source>
        <translation>Die Art des Roboters</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>How it is reached</source>
        <translation>Wie er erreicht wird</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>A serial port, or the path of any terminal</source>
        <translation>Ein serieller Port oder der Pfad eines beliebigen Terminals</translation>
    </message>
    <message>
        <source>Bits a second; leave it empty for the robot&apos;s usual rate</source>
        <translation>Bit pro Sekunde; leer lassen für die übliche Rate des Roboters</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Port number</source>
        <translation>Portnummer</translation>
    </message>
    <message>
        <source>The TCP or UDP port</source>
        <translation>Der TCP- oder UDP-Port</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the device is called in the window and in recordings</source>
        <translation>Wie das Gerät im Fenster und in Aufzeichnungen heißt</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Offer it on the start page and in the Robots menu</source>
        <translation>Auf der Startseite und im Menü „Roboter“ anbieten</translation>
    </message>
    <message>
        <source>Opening the link…</source>
        <translation>Verbindung wird geöffnet…</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Nur dieser Computer</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>Das Netzwerk</translation>
    </message>
    <message>
        <source>Listen to</source>
        <translation>Hören auf</translation>
    </message>
    <message>
        <source>A simulator runs on this computer. A robot on Wi-Fi or Ethernet needs the network, where anybody can write to the port.</source>
        <translation>Ein Simulator läuft auf diesem Computer. Ein Roboter im WLAN oder Ethernet braucht das Netzwerk, wo jeder an den Port senden kann.</translation>
    </message>
    <message>
        <source>Baud rate</source>
        <translation>Baudrate</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Web address (MJPEG or JPEG)</source>
        <translation>Webadresse (MJPEG oder JPEG)</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Eine andere</translation>
    </message>
    <message>
        <source>Camera type</source>
        <translation>Kameratyp</translation>
    </message>
    <message>
        <source>This fills in the usual port and path</source>
        <translation>Trägt den üblichen Port und Pfad ein</translation>
    </message>
    <message>
        <source>A name or an IP address. You can paste a whole address here.</source>
        <translation>Ein Name oder eine IP-Adresse. Sie können hier eine ganze Adresse einfügen.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>What follows the host and the port in the web address</source>
        <translation>Was in der Webadresse auf Host und Port folgt</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>Leave it empty if the camera asks for no login</source>
        <translation>Leer lassen, wenn die Kamera keine Anmeldung verlangt</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>The password is never saved or recorded</source>
        <translation>Das Passwort wird nie gespeichert oder aufgezeichnet</translation>
    </message>
    <message>
        <source>The whole form in one line. Type or paste an address, and the form follows. The list holds recent ones.</source>
        <translation>Das ganze Formular in einer Zeile. Tippen Sie eine Adresse oder fügen Sie eine ein, und das Formular folgt. Die Liste enthält die letzten.</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Show the settings that few people need</source>
        <translation>Die selten gebrauchten Einstellungen zeigen</translation>
    </message>
</context>
<context>
    <name>binnacle::ConsolePanel</name>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Console output</source>
        <translation>Konsolenausgabe</translation>
    </message>
    <message>
        <source>Type &quot;help&quot; below for this robot&apos;s commands.</source>
        <translation>Geben Sie unten „help“ ein, um die Befehle dieses Roboters zu sehen.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Enter runs it; Up and Down bring back earlier ones. Driving typed here lasts one second.</source>
        <translation>Die Eingabetaste führt ihn aus; Pfeil hoch und runter holen frühere zurück. Hier eingegebene Fahrbefehle gelten eine Sekunde.</translation>
    </message>
    <message>
        <source>Show the bytes that are sent (→) and received (←), and what they decode to (=)</source>
        <translation>Die gesendeten (→) und empfangenen (←) Bytes und ihre Bedeutung (=) anzeigen</translation>
    </message>
    <message>
        <source>Command for %1</source>
        <translation>Befehl für %1</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>A replay cannot send commands.</source>
        <translation>Eine Wiedergabe kann keine Befehle senden.</translation>
    </message>
</context>
<context>
    <name>binnacle::DeviceDock</name>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Collapse the device list</source>
        <translation>Geräteliste einklappen</translation>
    </message>
    <message>
        <source>Show the devices as icons, or in full again</source>
        <translation>Die Geräte als Symbole oder wieder ganz zeigen</translation>
    </message>
</context>
<context>
    <name>binnacle::DeviceList</name>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Show its panels</source>
        <translation>Panels anzeigen</translation>
    </message>
    <message>
        <source>Copy its address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Nothing is connected.</source>
        <translation>Nichts ist verbunden.</translation>
    </message>
    <message>
        <source>Close this log</source>
        <translation>Dieses Log schließen</translation>
    </message>
    <message>
        <source>Click to choose it, double-click for its panels, right-click to disconnect or close it.</source>
        <translation>Klick wählt das Gerät, Doppelklick zeigt seine Panels, Rechtsklick zum Trennen oder Schließen.</translation>
    </message>
</context>
<context>
    <name>binnacle::DeviceListModel</name>
    <message>
        <source>In the log</source>
        <translation>Im Log</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>Log: %1</translation>
    </message>
    <message>
        <source>Opening the link</source>
        <translation>Verbindungsaufbau</translation>
    </message>
    <message>
        <source>May still be moving</source>
        <translation>Fährt evtl. noch</translation>
    </message>
    <message>
        <source>Link lost</source>
        <translation>Verbindung verloren</translation>
    </message>
    <message>
        <source>Trying to reconnect. Check the cable or the network.</source>
        <translation>Neuer Verbindungsversuch läuft. Prüfen Sie Kabel oder Netzwerk.</translation>
    </message>
    <message>
        <source>Waiting for the robot</source>
        <translation>Warten auf Roboter</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Cannot stop</source>
        <translation>Stopp unmöglich</translation>
    </message>
    <message>
        <source>Stop sent</source>
        <translation>Stopp gesendet</translation>
    </message>
</context>
<context>
    <name>binnacle::DrivePad</name>
    <message>
        <source>Drive stick</source>
        <translation>Fahrstick</translation>
    </message>
    <message>
        <source>Drag to drive, or hold the arrow keys or W, A, S, D. Let go to stop.</source>
        <translation>Zum Fahren ziehen oder die Pfeiltasten bzw. W, A, S, D halten. Zum Stoppen loslassen.</translation>
    </message>
</context>
<context>
    <name>binnacle::EditorPanel</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open a file. Undo brings back this text.</source>
        <translation>Eine Datei öffnen. Rückgängig holt diesen Text zurück.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save the text to a file</source>
        <translation>Den Text in einer Datei speichern</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Show the manual&apos;s page on this language</source>
        <translation>Die Handbuchseite zu dieser Sprache zeigen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Start from an example. Undo brings back this text.</source>
        <translation>Mit einem Beispiel beginnen. Rückgängig holt diesen Text zurück.</translation>
    </message>
    <message>
        <source>The text cannot change while it runs. Stop it first.</source>
        <translation>Der Text kann sich nicht ändern, während er läuft. Stoppen Sie ihn zuerst.</translation>
    </message>
</context>
<context>
    <name>binnacle::EventModel</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Said by %1.</source>
        <translation>Gemeldet von %1.</translation>
    </message>
    <message>
        <source>Double-click to go there.</source>
        <translation>Doppelklicken, um dorthin zu springen.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>binnacle::EventView</name>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
</context>
<context>
    <name>binnacle::EventsPanel</name>
    <message>
        <source>Mode changes, faults and the robot&apos;s own messages appear here.</source>
        <translation>Hier erscheinen Moduswechsel, Störungen und die Meldungen des Roboters.</translation>
    </message>
    <message>
        <source>Find an event</source>
        <translation>Ereignis suchen</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Add a note at the playhead</source>
        <translation>Eine Notiz an der Abspielposition hinzufügen</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Which events to list</source>
        <translation>Welche Ereignisse aufgeführt werden</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Warnings and faults</source>
        <translation>Warnungen und Störungen</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Edit the note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>Edit the chosen note (F2)</source>
        <translation>Die gewählte Notiz bearbeiten (F2)</translation>
    </message>
    <message>
        <source>Remove the note</source>
        <translation>Notiz entfernen</translation>
    </message>
    <message>
        <source>Remove the chosen note (Delete)</source>
        <translation>Die gewählte Notiz entfernen (Entf)</translation>
    </message>
    <message>
        <source>Remove the note “%1”?</source>
        <translation>Die Notiz „%1“ entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>There is nothing of this kind.</source>
        <translation>Von dieser Art gibt es nichts.</translation>
    </message>
</context>
<context>
    <name>binnacle::EvidencePanel</name>
    <message>
        <source>In the log:</source>
        <translation>Im Log:</translation>
    </message>
    <message>
        <source>This began with the impact or after it, so it is not the cause.</source>
        <translation>Dies begann mit dem Aufprall oder danach und ist daher nicht die Ursache.</translation>
    </message>
    <message>
        <source>What to do:</source>
        <translation>Was zu tun ist:</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>There is no finding. This is the log at a glance.</source>
        <translation>Es gibt keinen Befund. Dies ist das Log im Überblick.</translation>
    </message>
    <message>
        <source>The evidence for a finding appears here.</source>
        <translation>Hier erscheinen die Belege zu einem Befund.</translation>
    </message>
    <message>
        <source>Click to go to that moment</source>
        <translation>Klicken, um zu diesem Moment zu springen</translation>
    </message>
</context>
<context>
    <name>binnacle::ExportDialog</name>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Choose where to write, and begin</source>
        <translation>Ziel wählen und beginnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close this, or cancel an export that is running</source>
        <translation>Dies schließen oder einen laufenden Export abbrechen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>CSV: a table for each topic</source>
        <translation>CSV: eine Tabelle je Topic</translation>
    </message>
    <message>
        <source>JSON lines: one record a line</source>
        <translation>JSON Lines: ein Datensatz je Zeile</translation>
    </message>
    <message>
        <source>MCAP: decoded, for Foxglove and PlotJuggler</source>
        <translation>MCAP: dekodiert, für Foxglove und PlotJuggler</translation>
    </message>
    <message>
        <source>JPEG: a file for each video frame</source>
        <translation>JPEG: eine Datei je Videobild</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>From the log&apos;s start, as 1:30 or 90.5. A loop on the timeline fills these in.</source>
        <translation>Ab dem Anfang des Logs, etwa 1:30 oder 90.5. Eine Schleife auf der Zeitleiste füllt diese Felder aus.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>What to write</source>
        <translation>Was geschrieben wird</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Topics</translation>
    </message>
    <message>
        <source>With none ticked, all are exported.</source>
        <translation>Ist keines angehakt, werden alle exportiert.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Name the folder to make</source>
        <translation>Namen des neuen Ordners angeben</translation>
    </message>
    <message>
        <source>%1 is the log that is being read. Choose another name.</source>
        <translation>%1 ist das Log, das gerade gelesen wird. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1 items to %2</source>
        <translation>
            <numerusform>%1 Eintrag nach %2 geschrieben</numerusform>
            <numerusform>%1 Einträge nach %2 geschrieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>Die Aufzeichnung</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The log or recording to export</source>
        <translation>Das Log oder die Aufzeichnung, die exportiert wird</translation>
    </message>
    <message>
        <source>Add a column of seconds from the start</source>
        <translation>Spalte mit Sekunden ab Anfang hinzufügen</translation>
    </message>
    <message>
        <source>Only CSV can have it</source>
        <translation>Nur bei CSV möglich</translation>
    </message>
</context>
<context>
    <name>binnacle::ExpressionDialog</name>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>A saved expression is listed with the presets, and can have an alert limit</source>
        <translation>Ein gespeicherter Ausdruck steht bei den Vorlagen und kann einen Grenzwert für Alarme haben</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Use + - * / ^, comparisons, &amp;&amp; and ||, and functions such as abs, sqrt, sin, min and max. There are also %1.</source>
        <translation>Möglich sind + - * / ^, Vergleiche, &amp;&amp; und || sowie Funktionen wie abs, sqrt, sin, min und max. Außerdem gibt es %1.</translation>
    </message>
    <message>
        <source>Type part of a field&apos;s name to see what there is</source>
        <translation>Einen Teil eines Feldnamens tippen, um die Auswahl zu sehen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the plot calls it</source>
        <translation>Wie er im Diagramm heißt</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Lines of one unit share an axis</source>
        <translation>Linien mit derselben Einheit teilen sich eine Achse</translation>
    </message>
    <message>
        <source>Replace your preset of this name</source>
        <translation>Eigene Vorlage dieses Namens ersetzen</translation>
    </message>
    <message>
        <source>Save it under this name</source>
        <translation>Unter diesem Namen speichern</translation>
    </message>
</context>
<context>
    <name>binnacle::ExpressionEdit</name>
    <message>
        <source>This log has no %1</source>
        <translation>Dieses Log hat kein %1</translation>
    </message>
</context>
<context>
    <name>binnacle::FieldLimits</name>
    <message>
        <source>%1 is %2, below your limit of %3</source>
        <translation>%1 ist %2 und liegt unter Ihrem Grenzwert von %3</translation>
    </message>
    <message>
        <source>%1 is %2, above your limit of %3</source>
        <translation>%1 ist %2 und liegt über Ihrem Grenzwert von %3</translation>
    </message>
</context>
<context>
    <name>binnacle::FieldModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>binnacle::FieldsPanel</name>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Nothing has arrived yet.</source>
        <translation>Noch nichts empfangen.</translation>
    </message>
</context>
<context>
    <name>binnacle::Fleet</name>
    <message>
        <source>No more than %1 devices can be connected at once</source>
        <translation>Es können höchstens %1 Geräte gleichzeitig verbunden sein</translation>
    </message>
</context>
<context>
    <name>binnacle::FolderReviewDialog</name>
    <message>
        <source>Review of %1</source>
        <translation>Auswertung von %1</translation>
    </message>
    <message>
        <source>Reviewed logs</source>
        <translation>Ausgewertete Logs</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Fortschritt der Auswertung</translation>
    </message>
    <message>
        <source>How many of the logs have been reviewed</source>
        <translation>Wie viele der Logs ausgewertet sind</translation>
    </message>
    <message>
        <source>Looking for logs…</source>
        <translation>Logs werden gesucht…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Logs: %1. With a fault: %2. With a warning: %3. Double-click one to open it.</source>
        <translation>Logs: %1. Mit Störung: %2. Mit Warnung: %3. Ein Doppelklick öffnet ein Log.</translation>
    </message>
</context>
<context>
    <name>binnacle::GamepadDialog</name>
    <message>
        <source>Gamepads</source>
        <translation>Gamepads</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>Alles stoppen</translation>
    </message>
    <message>
        <source>Switch 1 (pump)</source>
        <translation>Schalter 1 (Pumpe)</translation>
    </message>
    <message>
        <source>Switch 2</source>
        <translation>Schalter 2</translation>
    </message>
    <message>
        <source>Switch 3</source>
        <translation>Schalter 3</translation>
    </message>
    <message>
        <source>Click, then move the stick or press the button that should do this</source>
        <translation>Klicken, dann den Stick bewegen oder die Taste drücken, die dies auslösen soll</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>Totzone</translation>
    </message>
    <message>
        <source>The share of a stick&apos;s travel that counts as rest</source>
        <translation>Der Anteil des Stickwegs, der als Ruhelage gilt</translation>
    </message>
    <message>
        <source>Left stick, right</source>
        <translation>Linker Stick, rechts</translation>
    </message>
    <message>
        <source>Left stick, left</source>
        <translation>Linker Stick, links</translation>
    </message>
    <message>
        <source>Left stick, down</source>
        <translation>Linker Stick, unten</translation>
    </message>
    <message>
        <source>Left stick, up</source>
        <translation>Linker Stick, oben</translation>
    </message>
    <message>
        <source>Right stick, right</source>
        <translation>Rechter Stick, rechts</translation>
    </message>
    <message>
        <source>Right stick, left</source>
        <translation>Rechter Stick, links</translation>
    </message>
    <message>
        <source>Right stick, down</source>
        <translation>Rechter Stick, unten</translation>
    </message>
    <message>
        <source>Right stick, up</source>
        <translation>Rechter Stick, oben</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Linker Trigger</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Rechter Trigger</translation>
    </message>
    <message>
        <source>Move or press it now…</source>
        <translation>Jetzt bewegen oder drücken…</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Taste %1</translation>
    </message>
</context>
<context>
    <name>binnacle::GamepadView</name>
    <message>
        <source>Gamepad test</source>
        <translation>Gamepad-Test</translation>
    </message>
    <message>
        <source>The ring is the stick, and the dot is what a robot would be told.</source>
        <translation>Der Ring ist der Stick, der Punkt das, was ein Roboter erhalten würde.</translation>
    </message>
    <message>
        <source>Plug a gamepad in.</source>
        <translation>Schließen Sie ein Gamepad an.</translation>
    </message>
    <message>
        <source>A second one steers the second boat.</source>
        <translation>Ein zweites steuert das zweite Boot.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Let go of the stick</source>
        <translation>Stick loslassen</translation>
    </message>
</context>
<context>
    <name>binnacle::Guard</name>
    <message>
        <source>%1 is missing or cannot be run</source>
        <translation>%1 fehlt oder lässt sich nicht starten</translation>
    </message>
    <message>
        <source>%1 keeps ending</source>
        <translation>%1 beendet sich immer wieder</translation>
    </message>
</context>
<context>
    <name>binnacle::HealthChangeModel</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Change, and what was said</source>
        <translation>Änderung und Meldungen</translation>
    </message>
    <message>
        <source>Before: %1. Click to go there.</source>
        <translation>Vorher: %1. Klicken, um dorthin zu springen.</translation>
    </message>
</context>
<context>
    <name>binnacle::HealthLanes</name>
    <message>
        <source>Health lanes</source>
        <translation>Diagnosespuren</translation>
    </message>
    <message>
        <source>A thin line is healthy, a tall bar not healthy, a hatched bar required but missing, and a dotted line disabled. Where all are blank, the vehicle was silent. Click to go there.</source>
        <translation>Eine dünne Linie heißt in Ordnung, ein hoher Balken gestört, ein schraffierter Balken benötigt, aber fehlend, und eine gepunktete Linie deaktiviert. Wo alle leer sind, war das Fahrzeug stumm. Klicken, um dorthin zu springen.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Each sensor gets a lane here once the vehicle reports it.</source>
        <translation>Jeder Sensor erhält hier eine Spur, sobald das Fahrzeug ihn meldet.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>Scharf</translation>
    </message>
</context>
<context>
    <name>binnacle::HealthPanel</name>
    <message>
        <source>These lanes are inferred from the log, not reported.</source>
        <translation>Diese Spuren sind aus dem Log erschlossen, nicht gemeldet.</translation>
    </message>
    <message>
        <source>Health changes</source>
        <translation>Zustandsänderungen</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Save this flight&apos;s faults, lowest voltage, peak load and link loss as one web page</source>
        <translation>Störungen, niedrigste Spannung, Spitzenlast und Verbindungsverluste dieses Flugs als eine Webseite speichern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>No sensor has changed its state.</source>
        <translation>Kein Sensor hat seinen Zustand geändert.</translation>
    </message>
    <message>
        <source>Save the health report</source>
        <translation>Diagnosebericht speichern</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
</context>
<context>
    <name>binnacle::HttpLink</name>
    <message>
        <source>%1 answers with a web page, not with pictures.</source>
        <translation>%1 antwortet mit einer Webseite statt mit Bildern.</translation>
    </message>
    <message>
        <source>%1 has sent nothing for %2</source>
        <translation>%1 hat seit %2 nichts gesendet</translation>
    </message>
    <message>
        <source>%1 took the connection, but does not answer.</source>
        <translation>%1 hat die Verbindung angenommen, antwortet aber nicht.</translation>
    </message>
    <message>
        <source>%1 does not answer: check that it is on, and on this network</source>
        <translation>%1 antwortet nicht: Prüfen Sie, ob das Gerät eingeschaltet und in diesem Netzwerk ist</translation>
    </message>
    <message>
        <source>%1 needs a user name and a password. Give them in Connect, or as http://USER:PASSWORD@HOST</source>
        <translation>%1 braucht Benutzernamen und Passwort. Geben Sie beides unter „Verbinden“ an oder als http://USER:PASSWORD@HOST</translation>
    </message>
    <message>
        <source>%1 refused the user name or the password</source>
        <translation>%1 hat den Benutzernamen oder das Passwort abgelehnt</translation>
    </message>
    <message>
        <source>%1 has nothing at %2.</source>
        <translation>%1 hat nichts unter %2.</translation>
    </message>
    <message>
        <source>%1 answers with HTTP status %2</source>
        <translation>%1 antwortet mit dem HTTP-Status %2</translation>
    </message>
    <message>
        <source>%1 refused the connection: check the port, and that its server is running</source>
        <translation>%1 hat die Verbindung abgelehnt: Prüfen Sie den Port und ob der Server läuft</translation>
    </message>
    <message>
        <source>No host is called %1: check the spelling</source>
        <translation>Es gibt keinen Host namens %1: Prüfen Sie die Schreibweise</translation>
    </message>
    <message>
        <source>%1 closed the connection</source>
        <translation>%1 hat die Verbindung geschlossen</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation>%1 ist nicht erreichbar: %2</translation>
    </message>
</context>
<context>
    <name>binnacle::Lamp</name>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
</context>
<context>
    <name>binnacle::LimitDialog</name>
    <message>
        <source>Limit on a field</source>
        <translation>Grenzwert für ein Feld</translation>
    </message>
    <message>
        <source>Type part of a name, such as voltage</source>
        <translation>Teil eines Namens eingeben, etwa voltage</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Alert below</source>
        <translation>Alarm unter</translation>
    </message>
    <message>
        <source>Leave it empty for no lower limit</source>
        <translation>Leer lassen für keine Untergrenze</translation>
    </message>
    <message>
        <source>Alert above</source>
        <translation>Alarm über</translation>
    </message>
    <message>
        <source>Leave it empty for no upper limit</source>
        <translation>Leer lassen für keine Obergrenze</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Choose a field from the list.</source>
        <translation>Wählen Sie ein Feld aus der Liste.</translation>
    </message>
    <message>
        <source>Type a lower limit, an upper limit, or both.</source>
        <translation>Geben Sie eine Untergrenze, eine Obergrenze oder beide ein.</translation>
    </message>
    <message>
        <source>The lower limit is above the upper one.</source>
        <translation>Die Untergrenze liegt über der Obergrenze.</translation>
    </message>
    <message>
        <source>Any number that a connected robot has sent, or a saved expression</source>
        <translation>Jede Zahl, die ein verbundener Roboter gesendet hat, oder ein gespeicherter Ausdruck</translation>
    </message>
    <message>
        <source>Limits watch live robots, not logs. Connect one, and its fields appear here.</source>
        <translation>Grenzwerte überwachen verbundene Roboter, keine Logs. Nach dem Verbinden erscheinen die Felder hier.</translation>
    </message>
</context>
<context>
    <name>binnacle::LimitsEditor</name>
    <message>
        <source>%1 maximum</source>
        <translation>%1-Maximum</translation>
    </message>
    <message>
        <source>%1 minimum</source>
        <translation>%1-Minimum</translation>
    </message>
    <message>
        <source>%1. A minimum above the maximum goes round through red.</source>
        <translation>%1. Ein Minimum über dem Maximum läuft durch Rot herum.</translation>
    </message>
    <message>
        <source>%1 histogram</source>
        <translation>%1-Histogramm</translation>
    </message>
    <message>
        <source>%1 in the picture (grey), in the samples (blue) and in what must not match (red). Drag either limit.</source>
        <translation>%1 im Bild (grau), in den Proben (blau) und in dem, was nicht passen darf (rot). Beide Grenzen lassen sich ziehen.</translation>
    </message>
</context>
<context>
    <name>binnacle::Link</name>
    <message>
        <source>&quot;sim&quot; works only on a built-in simulator</source>
        <translation>„sim“ funktioniert nur mit einem eingebauten Simulator</translation>
    </message>
</context>
<context>
    <name>binnacle::LiveRecording</name>
    <message>
        <source>Nothing is being recorded. %1</source>
        <translation>Es wird nichts aufgezeichnet. %1</translation>
    </message>
</context>
<context>
    <name>binnacle::LiveSession</name>
    <message>
        <source>Stopped before it was done</source>
        <translation>Vorzeitig gestoppt</translation>
    </message>
</context>
<context>
    <name>binnacle::MainWindow</name>
    <message>
        <source>&amp;Connect…</source>
        <translation>&amp;Verbinden…</translation>
    </message>
    <message>
        <source>&amp;Open log…</source>
        <translation>&amp;Log öffnen…</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>Log öffnen</translation>
    </message>
    <message>
        <source>Try the &amp;demo</source>
        <translation>&amp;Demo ausprobieren</translation>
    </message>
    <message>
        <source>&amp;Recordings</source>
        <translation>&amp;Aufzeichnungen</translation>
    </message>
    <message>
        <source>&amp;Reset this layout</source>
        <translation>Dieses Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Gamepads…</source>
        <translation>&amp;Gamepads…</translation>
    </message>
    <message>
        <source>%1 is plugged in, and drives the robot that has the keys.</source>
        <translation>%1 ist angeschlossen und steuert den Roboter, auf den die Tasten wirken.</translation>
    </message>
    <message>
        <source>%1 was unplugged.</source>
        <translation>%1 wurde entfernt.</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Arbeitsbereiche</translation>
    </message>
    <message>
        <source>STOP ALL</source>
        <translation>ALLES STOPPEN</translation>
    </message>
    <message>
        <source>%1 has sent nothing new and may be out of range, so it no longer drives. Let go of it to drive again.</source>
        <translation>%1 hat nichts Neues gesendet und ist vielleicht außer Reichweite, daher steuert es nicht mehr. Lassen Sie es los, um wieder zu fahren.</translation>
    </message>
    <message>
        <source>Logs (%1);;All files (*)</source>
        <translation>Logs (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>C&amp;lose all logs</source>
        <translation>Alle Logs s&amp;chließen</translation>
    </message>
    <message>
        <source>Review a &amp;folder…</source>
        <translation>&amp;Ordner auswerten…</translation>
    </message>
    <message>
        <source>Review a folder of logs</source>
        <translation>Einen Ordner mit Logs auswerten</translation>
    </message>
    <message>
        <source>&amp;Next panel</source>
        <translation>&amp;Nächstes Panel</translation>
    </message>
    <message>
        <source>&amp;Previous panel</source>
        <translation>&amp;Voriges Panel</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Stop every robot and pump (F12, Space outside a text field, or a gamepad&apos;s B)</source>
        <translation>Jeden Roboter und jede Pumpe stoppen (F12, Leertaste außerhalb eines Textfelds oder B am Gamepad)</translation>
    </message>
    <message>
        <source>&amp;Collapse the device list</source>
        <translation>&amp;Geräteliste einklappen</translation>
    </message>
</context>
<context>
    <name>binnacle::ManualBrowser</name>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
</context>
<context>
    <name>binnacle::ManualWindow</name>
    <message>
        <source>Search the manual, in English</source>
        <translation>Im Handbuch suchen, auf Englisch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>No section has all these words.</source>
        <translation>Kein Abschnitt enthält alle diese Wörter.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Go back to the page before</source>
        <translation>Zur vorigen Seite zurückgehen</translation>
    </message>
</context>
<context>
    <name>binnacle::MapPanel</name>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>What the colours of the track show</source>
        <translation>Was die Farben der Spur zeigen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom the map in (Page Up)</source>
        <translation>Die Karte vergrößern (Bild auf)</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom the map out (Page Down)</source>
        <translation>Die Karte verkleinern (Bild ab)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show the whole flight (Home)</source>
        <translation>Den ganzen Flug zeigen (Pos1)</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Map tiles, and the tracks of other logs</source>
        <translation>Kartenkacheln und die Spuren anderer Logs</translation>
    </message>
    <message>
        <source>Download map tiles</source>
        <translation>Kartenkacheln herunterladen</translation>
    </message>
    <message>
        <source>Draw OpenStreetMap under the track. The tile server learns which area you look at.</source>
        <translation>OpenStreetMap unter der Spur zeichnen. Der Kachelserver erfährt, welches Gebiet Sie ansehen.</translation>
    </message>
    <message>
        <source>Tile server…</source>
        <translation>Kachelserver…</translation>
    </message>
    <message>
        <source>Choose where the map tiles come from</source>
        <translation>Wählen, woher die Kartenkacheln kommen</translation>
    </message>
    <message>
        <source>Show other logs and devices</source>
        <translation>Andere Logs und Geräte zeigen</translation>
    </message>
    <message>
        <source>Draw their tracks in grey, where they are near this one</source>
        <translation>Ihre Spuren grau zeichnen, wenn sie in der Nähe dieser Spur liegen</translation>
    </message>
    <message>
        <source>Export the track</source>
        <translation>Die Spur exportieren</translation>
    </message>
    <message>
        <source>Save the track, the home and the mission</source>
        <translation>Spur, Startpunkt und Mission speichern</translation>
    </message>
    <message>
        <source>Export as KML…</source>
        <translation>Als KML exportieren…</translation>
    </message>
    <message>
        <source>For Google Earth and GIS programs</source>
        <translation>Für Google Earth und GIS-Programme</translation>
    </message>
    <message>
        <source>Export as GPX…</source>
        <translation>Als GPX exportieren…</translation>
    </message>
    <message>
        <source>For GPS tools, and for tagging photos with their places</source>
        <translation>Für GPS-Programme und zum Verorten von Fotos</translation>
    </message>
    <message>
        <source>No vehicle has been heard.</source>
        <translation>Es hat sich kein Fahrzeug gemeldet.</translation>
    </message>
    <message>
        <source>There is no latitude and longitude to export</source>
        <translation>Es gibt keine Breiten- und Längengrade zum Exportieren</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>The vehicle has not reported a position yet. It needs a GPS fix, or a local position.</source>
        <translation>Das Fahrzeug hat noch keine Position gemeldet. Es braucht einen GPS-Fix oder eine lokale Position.</translation>
    </message>
    <message>
        <source>There is no track to draw: the vehicle reported neither a GPS fix nor a local position.</source>
        <translation>Es gibt keine Spur: Das Fahrzeug hat weder einen GPS-Fix noch eine lokale Position gemeldet.</translation>
    </message>
    <message>
        <source>Flight mode</source>
        <translation>Flugmodus</translation>
    </message>
    <message>
        <source>Tile server</source>
        <translation>Kachelserver</translation>
    </message>
    <message>
        <source>The address of a tile, with {z}, {x} and {y} for its numbers. Leave it empty for OpenStreetMap&apos;s server.</source>
        <translation>Die Adresse einer Kachel, mit {z}, {x} und {y} für ihre Nummern. Leer steht für den Server von OpenStreetMap.</translation>
    </message>
</context>
<context>
    <name>binnacle::MapView</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Local position, without GPS</source>
        <translation>Lokale Position, ohne GPS</translation>
    </message>
    <message>
        <source>Click the track to go there. Drag to pan, and scroll to zoom. North is up, H is the home, and the dashed line is the mission.</source>
        <translation>Ein Klick auf die Spur springt dorthin. Ziehen verschiebt, Scrollen zoomt. Norden ist oben, H ist der Startpunkt, und die gestrichelte Linie ist die Mission.</translation>
    </message>
</context>
<context>
    <name>binnacle::MeasurementTable</name>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Cursors</source>
        <translation>Messmarken</translation>
    </message>
    <message>
        <source>Remove the cursors</source>
        <translation>Messmarken entfernen</translation>
    </message>
</context>
<context>
    <name>binnacle::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>Diese Meldung ausblenden</translation>
    </message>
    <message>
        <source>Read all</source>
        <translation>Alles lesen</translation>
    </message>
    <message>
        <source>Show the whole message</source>
        <translation>Die ganze Meldung zeigen</translation>
    </message>
</context>
<context>
    <name>binnacle::OptionField</name>
    <message>
        <source>In an address, this is the option &quot;%1&quot;</source>
        <translation>In einer Adresse ist dies die Option „%1“</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Choose the file</source>
        <translation>Die Datei wählen</translation>
    </message>
</context>
<context>
    <name>binnacle::Panel</name>
    <message>
        <source>No robot is connected.</source>
        <translation>Kein Roboter ist verbunden.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert …</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>binnacle::PanelDock</name>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>The device that this panel shows</source>
        <translation>Das Gerät, das dieses Panel anzeigt</translation>
    </message>
    <message>
        <source>Drive with the keys</source>
        <translation>Mit den Tasten fahren</translation>
    </message>
    <message>
        <source>Lit while the arrow keys, W, A, S, D and the gamepad drive this robot</source>
        <translation>Leuchtet, solange die Pfeiltasten, W, A, S, D und das Gamepad diesen Roboter steuern</translation>
    </message>
    <message>
        <source>Float or dock this panel</source>
        <translation>Dieses Panel lösen oder andocken</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>Dieses Panel schließen</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Connect to a robot</source>
        <translation>Mit einem Roboter verbinden</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Start the built-in simulator</source>
        <translation>Den eingebauten Simulator starten</translation>
    </message>
    <message>
        <source>device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>No %1 is connected.</source>
        <translation>%1: nicht verbunden.</translation>
    </message>
    <message>
        <source>Open another panel of this kind</source>
        <translation>Ein weiteres Panel dieser Art öffnen</translation>
    </message>
    <message>
        <source>Nothing that is being replayed holds a %1.</source>
        <translation>Nichts in der Wiedergabe enthält: %1.</translation>
    </message>
    <message>
        <source>Maximise this panel, or show all again</source>
        <translation>Diesen Bereich maximieren oder wieder alle zeigen</translation>
    </message>
</context>
<context>
    <name>binnacle::ParameterModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>nicht vorhanden</translation>
    </message>
</context>
<context>
    <name>binnacle::ParametersPanel</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Not default</source>
        <translation>Nicht Standard</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Abweichend</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show all, or only those that are not at their default, that changed during the log, or that differ from the other file&apos;s</source>
        <translation>Alle zeigen oder nur die, die nicht auf Standard stehen, sich im Log geändert haben oder von der anderen Datei abweichen</translation>
    </message>
    <message>
        <source>Parameters received</source>
        <translation>Empfangene Parameter</translation>
    </message>
    <message>
        <source>How many of the vehicle&apos;s parameters have come</source>
        <translation>Wie viele Parameter des Fahrzeugs angekommen sind</translation>
    </message>
    <message>
        <source>Find a parameter</source>
        <translation>Parameter suchen</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Ask the vehicle for all its parameters</source>
        <translation>Das Fahrzeug nach allen Parametern fragen</translation>
    </message>
    <message>
        <source>No vehicle has been heard yet.</source>
        <translation>Noch kein Fahrzeug hat sich gemeldet.</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen …</translation>
    </message>
    <message>
        <source>Compare with another log, or with a parameter file</source>
        <translation>Mit einem anderen Log oder einer Parameterdatei vergleichen</translation>
    </message>
    <message>
        <source>Compare the parameters with</source>
        <translation>Parameter vergleichen mit</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save the parameters</source>
        <translation>Parameter speichern</translation>
    </message>
    <message>
        <source>For Mission Planner (.param)…</source>
        <translation>Für Mission Planner (.param) …</translation>
    </message>
    <message>
        <source>For QGroundControl (.params)…</source>
        <translation>Für QGroundControl (.params) …</translation>
    </message>
    <message>
        <source>Parameters: %1.</source>
        <translation>Parameter: %1.</translation>
    </message>
    <message>
        <source>Parameters at the end of the log: %1.</source>
        <translation>Parameter am Ende des Logs: %1.</translation>
    </message>
    <message>
        <source>Differences from %1: %2.</source>
        <translation>Abweichungen von %1: %2.</translation>
    </message>
    <message>
        <source>Press Read to ask the vehicle for its parameters.</source>
        <translation>Mit „Lesen“ fragen Sie das Fahrzeug nach seinen Parametern.</translation>
    </message>
    <message>
        <source>This log holds no parameters.</source>
        <translation>Dieses Log enthält keine Parameter.</translation>
    </message>
    <message>
        <source>The defaults are not known.</source>
        <translation>Die Standardwerte sind nicht bekannt.</translation>
    </message>
    <message>
        <source>Press Compare to choose another log or a parameter file.</source>
        <translation>Mit „Vergleichen“ wählen Sie ein anderes Log oder eine Parameterdatei.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>Save all the parameters, whatever is shown, as a file that a ground station can load</source>
        <translation>Alle Parameter, unabhängig von der Anzeige, als Datei speichern, die eine Bodenstation laden kann</translation>
    </message>
    <message>
        <source>Shown: %1.</source>
        <translation>Angezeigt: %1.</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
</context>
<context>
    <name>binnacle::Picker</name>
    <message>
        <source>No new picture</source>
        <translation>Kein neues Bild</translation>
    </message>
    <message>
        <source>Overlaps bin %1.</source>
        <translation>Überlappt Farbfach %1.</translation>
    </message>
</context>
<context>
    <name>binnacle::PickerCanvas</name>
    <message>
        <source>Camera picture</source>
        <translation>Kamerabild</translation>
    </message>
    <message>
        <source>Drag to sample a colour. Shift-drag adds a sample, and Ctrl-drag marks what must not match.
By keyboard: Enter makes a box, Ctrl+arrows move it, and Ctrl+Shift+arrows resize it.
The wheel zooms, and the right button pans.</source>
        <translation>Ziehen nimmt eine Farbprobe. Umschalt+Ziehen fügt eine Probe hinzu, und Strg+Ziehen markiert, was nicht passen darf.
Mit der Tastatur: Eingabe erzeugt einen Rahmen, Strg+Pfeile verschieben ihn, und Strg+Umschalt+Pfeile ändern seine Größe.
Das Rad zoomt, und die rechte Taste verschiebt.</translation>
    </message>
    <message>
        <source>%1   %2   %3 old</source>
        <translation>%1   %2   %3 alt</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>Preview at %1 % light</source>
        <translation>Vorschau bei %1 % Licht</translation>
    </message>
    <message>
        <source>No picture yet</source>
        <translation>Noch kein Bild</translation>
    </message>
    <message>
        <source>Drag over a colour to fill bin %1</source>
        <translation>Über eine Farbe ziehen, um Farbfach %1 zu füllen</translation>
    </message>
</context>
<context>
    <name>binnacle::PickerPanel</name>
    <message>
        <source>Copy code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Copy or save this colour for a program of your own</source>
        <translation>Diese Farbe für ein eigenes Programm kopieren oder speichern</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Hold this picture still, or go back to the video</source>
        <translation>Dieses Bild anhalten oder zum Video zurückkehren</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Save this picture as the camera sent it</source>
        <translation>Dieses Bild so speichern, wie die Kamera es gesendet hat</translation>
    </message>
    <message>
        <source>Save snapshot</source>
        <translation>Foto speichern</translation>
    </message>
    <message>
        <source>JPEG pictures (*.jpg *.jpeg)</source>
        <translation>JPEG-Bilder (*.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Previous picture</source>
        <translation>Voriges Bild</translation>
    </message>
    <message>
        <source>Show the folder&apos;s previous picture</source>
        <translation>Das vorige Bild des Ordners zeigen</translation>
    </message>
    <message>
        <source>Next picture</source>
        <translation>Nächstes Bild</translation>
    </message>
    <message>
        <source>Show the folder&apos;s next picture</source>
        <translation>Das nächste Bild des Ordners zeigen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo the last change to a bin (Ctrl+Z)</source>
        <translation>Die letzte Änderung an einem Farbfach rückgängig machen (Strg+Z)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Redo it (Ctrl+Shift+Z)</source>
        <translation>Die Änderung wiederherstellen (Strg+Umschalt+Z)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit picture</source>
        <translation>Bild einpassen</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>Das ganze Bild anzeigen</translation>
    </message>
    <message>
        <source>Open picture</source>
        <translation>Bild öffnen</translation>
    </message>
    <message>
        <source>Pick colours from a picture, or a folder of pictures</source>
        <translation>Farben aus einem Bild oder einem Bilderordner wählen</translation>
    </message>
    <message>
        <source>Open a picture…</source>
        <translation>Ein Bild öffnen…</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>Bilder (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a folder of pictures…</source>
        <translation>Einen Bilderordner öffnen…</translation>
    </message>
    <message>
        <source>Open a folder of pictures</source>
        <translation>Einen Bilderordner öffnen</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Overlays</translation>
    </message>
    <message>
        <source>What is drawn over the picture</source>
        <translation>Was über das Bild gezeichnet wird</translation>
    </message>
    <message>
        <source>Outline the mask</source>
        <translation>Maske umranden</translation>
    </message>
    <message>
        <source>Darken all else</source>
        <translation>Alles andere abdunkeln</translation>
    </message>
    <message>
        <source>The mask alone</source>
        <translation>Nur die Maske</translation>
    </message>
    <message>
        <source>Masks of all bins</source>
        <translation>Masken aller Farbfächer</translation>
    </message>
    <message>
        <source>No mask</source>
        <translation>Keine Maske</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>Blobs</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Open or save all the bins, or clear this one</source>
        <translation>Alle Farbfächer öffnen oder speichern, oder dieses leeren</translation>
    </message>
    <message>
        <source>Palettes (*.json);;All files (*)</source>
        <translation>Paletten (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open palette…</source>
        <translation>Palette öffnen…</translation>
    </message>
    <message>
        <source>Open palette</source>
        <translation>Palette öffnen</translation>
    </message>
    <message>
        <source>Save palette…</source>
        <translation>Palette speichern…</translation>
    </message>
    <message>
        <source>Save palette</source>
        <translation>Palette speichern</translation>
    </message>
    <message>
        <source>Clear bin</source>
        <translation>Farbfach leeren</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>In einer Datei speichern</translation>
    </message>
    <message>
        <source>an OpenMV threshold</source>
        <translation>OpenMV-Schwellwert</translation>
    </message>
    <message>
        <source>a C header for RGB565</source>
        <translation>C-Header für RGB565</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Als %1 kopieren</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>Als %1 speichern…</translation>
    </message>
    <message>
        <source>Save the colour as code</source>
        <translation>Die Farbe als Code speichern</translation>
    </message>
    <message>
        <source>Copied. Paste it into your program.</source>
        <translation>Kopiert. Fügen Sie es in Ihr Programm ein.</translation>
    </message>
    <message>
        <source>%1 holds no pictures</source>
        <translation>%1 enthält keine Bilder</translation>
    </message>
    <message>
        <source>There is no video</source>
        <translation>Es gibt kein Video</translation>
    </message>
    <message>
        <source>Sample a colour first</source>
        <translation>Nehmen Sie zuerst eine Farbprobe</translation>
    </message>
</context>
<context>
    <name>binnacle::Plot</name>
    <message>
        <source>limit</source>
        <translation>Grenzwert</translation>
    </message>
    <message>
        <source>Fixed value range</source>
        <translation>Fester Wertebereich</translation>
    </message>
</context>
<context>
    <name>binnacle::PlotPane</name>
    <message>
        <source>Drag a number here from Fields or the Inspector, or double-click it there.</source>
        <translation>Ziehen Sie eine Zahl aus „Felder“ oder dem Inspektor hierher, oder doppelklicken Sie dort darauf.</translation>
    </message>
    <message>
        <source>Show only this plot</source>
        <translation>Nur dieses Diagramm zeigen</translation>
    </message>
    <message>
        <source>Show only this plot, or all again</source>
        <translation>Nur dieses Diagramm zeigen oder wieder alle</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Scroll or press + and - to zoom, drag to pan, click to seek. Right-click for axes and removing.</source>
        <translation>Scrollen oder + und - zoomt, Ziehen verschiebt, Klicken springt an die Stelle. Rechtsklick für Achsen und zum Entfernen.</translation>
    </message>
    <message>
        <source>Fix the value range…</source>
        <translation>Wertebereich festlegen…</translation>
    </message>
    <message>
        <source>Fit the value range to the lines</source>
        <translation>Wertebereich an die Linien anpassen</translation>
    </message>
    <message>
        <source>Remove this plot</source>
        <translation>Dieses Diagramm entfernen</translation>
    </message>
    <message>
        <source>Move to the left axis</source>
        <translation>Auf die linke Achse legen</translation>
    </message>
    <message>
        <source>Move to the right axis</source>
        <translation>Auf die rechte Achse legen</translation>
    </message>
    <message>
        <source>Draw by name</source>
        <translation>Mit Namen zeichnen</translation>
    </message>
    <message>
        <source>Draw as a number</source>
        <translation>Als Zahl zeichnen</translation>
    </message>
    <message>
        <source>Edit as an expression…</source>
        <translation>Als Ausdruck bearbeiten…</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Diese Kurve entfernen</translation>
    </message>
</context>
<context>
    <name>binnacle::PlotPicker</name>
    <message>
        <source>Find a preset or a field</source>
        <translation>Vorlage oder Feld suchen</translation>
    </message>
    <message>
        <source>Find a plot</source>
        <translation>Diagramm suchen</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Click one to plot it. Right-click a preset to share it.</source>
        <translation>Ein Klick zeichnet sie. Ein Rechtsklick gibt eine Vorlage weiter.</translation>
    </message>
    <message>
        <source>Type to find a field</source>
        <translation>Tippen, um ein Feld zu suchen</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>A preset file cannot be read</source>
        <translation>Eine Vorlagendatei ist nicht lesbar</translation>
    </message>
    <message>
        <source>Export to a file…</source>
        <translation>In eine Datei exportieren…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
</context>
<context>
    <name>binnacle::PlotToolBar</name>
    <message>
        <source>Presets and fields</source>
        <translation>Vorlagen und Felder</translation>
    </message>
    <message>
        <source>Choose a standard plot, or find a field</source>
        <translation>Ein Standarddiagramm wählen oder ein Feld suchen</translation>
    </message>
    <message>
        <source>Add an expression</source>
        <translation>Ausdruck hinzufügen</translation>
    </message>
    <message>
        <source>Plot arithmetic over fields</source>
        <translation>Eine Rechnung mit Feldern zeichnen</translation>
    </message>
    <message>
        <source>Add a plot</source>
        <translation>Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>Add another plot below</source>
        <translation>Darunter ein weiteres Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Drag to move through time</source>
        <translation>Ziehen, um sich durch die Zeit zu bewegen</translation>
    </message>
    <message>
        <source>Zoom to a box</source>
        <translation>Auf einen Rahmen zoomen</translation>
    </message>
    <message>
        <source>Drag a box to zoom to it. Shift does the same with any tool.</source>
        <translation>Einen Rahmen ziehen, um darauf zu zoomen. Mit Umschalt geht das bei jedem Werkzeug.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Drag to set two cursors, and read their differences and statistics</source>
        <translation>Ziehen, um zwei Messmarken zu setzen und Differenzen und Statistik abzulesen</translation>
    </message>
    <message>
        <source>Shift this log</source>
        <translation>Dieses Log verschieben</translation>
    </message>
    <message>
        <source>Drag to move this panel&apos;s log in time, against the others</source>
        <translation>Ziehen, um das Log dieses Bereichs zeitlich gegen die anderen zu verschieben</translation>
    </message>
    <message>
        <source>Zoom back</source>
        <translation>Zurückzoomen</translation>
    </message>
    <message>
        <source>Go back to the view before the last box</source>
        <translation>Zur Ansicht vor dem letzten Rahmen zurückkehren</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Show the latest seconds up to the playhead</source>
        <translation>Die letzten Sekunden bis zur Wiedergabeposition anzeigen</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Show everything from start to end</source>
        <translation>Alles von Anfang bis Ende anzeigen</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagern</translation>
    </message>
    <message>
        <source>Draw each line for every open log</source>
        <translation>Jede Linie für jedes offene Log zeichnen</translation>
    </message>
    <message>
        <source>Behind the lines</source>
        <translation>Hinter den Linien</translation>
    </message>
    <message>
        <source>Choose what is drawn behind the lines</source>
        <translation>Wählen, was hinter den Linien gezeichnet wird</translation>
    </message>
    <message>
        <source>Flight modes</source>
        <translation>Flugmodi</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>Scharf</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Save the plots</source>
        <translation>Diagramme speichern</translation>
    </message>
    <message>
        <source>Save a picture, the samples or a preset</source>
        <translation>Ein Bild, die Messwerte oder eine Vorlage speichern</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Als Bild speichern…</translation>
    </message>
    <message>
        <source>Save the samples in view as CSV…</source>
        <translation>Sichtbare Messwerte als CSV speichern…</translation>
    </message>
    <message>
        <source>Save them with seconds from the start…</source>
        <translation>Mit Sekunden ab Anfang speichern…</translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation>Als Vorlage speichern…</translation>
    </message>
    <message>
        <source>Import presets…</source>
        <translation>Vorlagen importieren…</translation>
    </message>
</context>
<context>
    <name>binnacle::PlotsPanel</name>
    <message>
        <source>Save the plots</source>
        <translation>Diagramme speichern</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Save the samples</source>
        <translation>Messwerte speichern</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>%1 is still loading. Save the samples in a moment.</source>
        <translation>%1 wird noch geladen. Speichern Sie die Werte gleich noch einmal.</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>Vorlagen importieren</translation>
    </message>
    <message>
        <source>Plot presets (*.json)</source>
        <translation>Diagrammvorlagen (*.json)</translation>
    </message>
    <message>
        <source>Export the preset</source>
        <translation>Vorlage exportieren</translation>
    </message>
    <message>
        <source>Delete your preset %1?</source>
        <translation>Eigene Vorlage %1 löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Plot something first.</source>
        <translation>Zuerst etwas zeichnen.</translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1 is now among the presets.</source>
        <translation>%1 steht jetzt bei den Vorlagen.</translation>
    </message>
    <message>
        <source>Replace your preset %1?</source>
        <translation>Eigene Vorlage %1 ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>%1 is among the standard pairs of the XY plot panel.</source>
        <translation>%1 steht bei den Standardpaaren im Bereich XY-Diagramm.</translation>
    </message>
</context>
<context>
    <name>binnacle::PresetLibrary</name>
    <message>
        <source>The folder %1 cannot be made</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>You have no preset called %1</source>
        <translation>Es gibt keine eigene Vorlage namens %1</translation>
    </message>
    <message>
        <source>%1 cannot be removed</source>
        <translation>%1 lässt sich nicht entfernen</translation>
    </message>
</context>
<context>
    <name>binnacle::RecordButton</name>
    <message>
        <source>Record</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Keep this recording</source>
        <translation>Diese Aufzeichnung be&amp;halten</translation>
    </message>
    <message>
        <source>Record whenever a robot connects</source>
        <translation>Bei jeder Roboterverbindung aufzeichnen</translation>
    </message>
    <message>
        <source>Folder for recordings…</source>
        <translation>Ordner für Aufzeichnungen…</translation>
    </message>
    <message>
        <source>Folder for new recordings</source>
        <translation>Ordner für neue Aufzeichnungen</translation>
    </message>
    <message>
        <source>Add a &amp;bookmark</source>
        <translation>Le&amp;sezeichen setzen</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>&amp;Notiz hinzufügen…</translation>
    </message>
    <message>
        <source>Not recording</source>
        <translation>Keine Aufzeichnung</translation>
    </message>
    <message>
        <source>REC %1</source>
        <translation>REC %1</translation>
    </message>
    <message>
        <source>Recording to %1. Click to close that file.</source>
        <translation>Aufzeichnung in %1. Klicken, um diese Datei zu schließen.</translation>
    </message>
    <message>
        <source>Click to keep all that the timeline shows, and to go on recording.</source>
        <translation>Klicken, um alles auf der Zeitleiste zu behalten und weiter aufzuzeichnen.</translation>
    </message>
    <message>
        <source>Connect a robot, and it can be recorded.</source>
        <translation>Verbinden Sie einen Roboter, um ihn aufzuzeichnen.</translation>
    </message>
</context>
<context>
    <name>binnacle::RecordingsPanel</name>
    <message>
        <source>Double-click to replay it.</source>
        <translation>Zur Wiedergabe doppelklicken.</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>No recordings yet. Connect a robot, or press Record in the demo.</source>
        <translation>Noch keine Aufzeichnungen. Verbinden Sie einen Roboter oder drücken Sie in der Demo „Aufzeichnen“.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Ordner anzeigen</translation>
    </message>
    <message>
        <source>Show the folder in the file manager</source>
        <translation>Den Ordner im Dateimanager anzeigen</translation>
    </message>
    <message>
        <source>Being recorded</source>
        <translation>Wird aufgezeichnet</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Give a title…</source>
        <translation>Titel geben…</translation>
    </message>
    <message>
        <source>Put a title into the name of the chosen recording (F2)</source>
        <translation>Einen Titel in den Namen der gewählten Aufzeichnung setzen (F2)</translation>
    </message>
    <message>
        <source>Choose a recording that has ended.</source>
        <translation>Wählen Sie eine beendete Aufzeichnung.</translation>
    </message>
    <message>
        <source>Give a title</source>
        <translation>Titel geben</translation>
    </message>
</context>
<context>
    <name>binnacle::ReviewModel</name>
    <message>
        <source>Flight %1, from %2</source>
        <translation>Flug %1, ab %2</translation>
    </message>
    <message>
        <source>Run %1, from %2</source>
        <translation>Fahrt %1, ab %2</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Checked (%1)</source>
        <translation>Geprüft (%1)</translation>
    </message>
    <message>
        <source>Not checked (%1)</source>
        <translation>Nicht geprüft (%1)</translation>
    </message>
    <message>
        <source>About the log</source>
        <translation>Über das Log</translation>
    </message>
</context>
<context>
    <name>binnacle::ReviewPanel</name>
    <message>
        <source>Review again</source>
        <translation>Neu auswerten</translation>
    </message>
    <message>
        <source>Review all that has been recorded by now</source>
        <translation>Alles auswerten, was bis jetzt aufgezeichnet wurde</translation>
    </message>
    <message>
        <source>With location</source>
        <translation>Mit Standort</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Save this review as one web page, with its graphs, the track and your notes</source>
        <translation>Diese Auswertung mit Diagrammen, Spur und Ihren Notizen als eine Webseite speichern</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Choose a finding to go there and see its evidence</source>
        <translation>Einen Befund wählen, um dorthin zu springen und seine Belege zu sehen</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Fortschritt der Auswertung</translation>
    </message>
    <message>
        <source>How much of the log has been read</source>
        <translation>Wie viel vom Log gelesen ist</translation>
    </message>
    <message>
        <source>Put the track and its coordinates into the saved report</source>
        <translation>Die Spur und ihre Koordinaten in den gespeicherten Bericht aufnehmen</translation>
    </message>
    <message>
        <source>Reviewing the log…</source>
        <translation>Log wird ausgewertet…</translation>
    </message>
    <message>
        <source>This log holds no vehicle to review.</source>
        <translation>Dieses Log enthält kein Fahrzeug zum Auswerten.</translation>
    </message>
    <message>
        <source>%1 has a fault</source>
        <translation>%1 hat eine Störung</translation>
    </message>
    <message>
        <source>reviewed up to %1</source>
        <translation>ausgewertet bis %1</translation>
    </message>
    <message>
        <source>Save the flight review</source>
        <translation>Flugauswertung speichern</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
</context>
<context>
    <name>binnacle::ReviewRowModel</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Flugzeit</translation>
    </message>
    <message>
        <source>Trouble with</source>
        <translation>Probleme mit</translation>
    </message>
</context>
<context>
    <name>binnacle::SampleList</name>
    <message>
        <source>Samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>How much of each sample the colour matches. Shift-drag adds one, from any picture.</source>
        <translation>Zu welchem Anteil die Farbe auf jede Probe passt. Umschalt+Ziehen fügt eine hinzu, aus jedem Bild.</translation>
    </message>
    <message>
        <source>Should match</source>
        <translation>Soll passen</translation>
    </message>
    <message>
        <source>Must not match</source>
        <translation>Darf nicht passen</translation>
    </message>
    <message>
        <source>%1 % does</source>
        <translation>%1 % passen</translation>
    </message>
    <message>
        <source>Samples are listed here. Shift-drag adds more, from any picture.</source>
        <translation>Hier stehen die Proben. Umschalt+Ziehen fügt weitere hinzu, aus jedem Bild.</translation>
    </message>
</context>
<context>
    <name>binnacle::ScreenSaverInhibitor</name>
    <message>
        <source>A robot is being driven by gamepad</source>
        <translation>Ein Roboter wird mit dem Gamepad gefahren</translation>
    </message>
</context>
<context>
    <name>binnacle::Script</name>
    <message>
        <source>%1 was stopped, or taken over</source>
        <translation>%1 wurde gestoppt oder übernommen</translation>
    </message>
    <message>
        <source>The link to %1 was lost</source>
        <translation>Die Verbindung zu %1 ging verloren</translation>
    </message>
    <message>
        <source>%1 has no field %2</source>
        <translation>%1 hat kein Feld %2</translation>
    </message>
    <message>
        <source>%1 has no value, so the robot must not drive on</source>
        <translation>%1 hat keinen Wert, also darf der Roboter nicht weiterfahren</translation>
    </message>
    <message>
        <source>%1 did not come true within %2 s</source>
        <translation>%1 ist nicht binnen %2 s wahr geworden</translation>
    </message>
</context>
<context>
    <name>binnacle::ScriptPanel</name>
    <message>
        <source>Scripts (*.txt);;All files (*)</source>
        <translation>Skripte (*.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Check the whole script, and then run it</source>
        <translation>Das ganze Skript prüfen und dann ausführen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Run one line. The robot rests until the next.</source>
        <translation>Eine Zeile ausführen. Bis zur nächsten ruht der Roboter.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>End the script, and stop what it has set moving</source>
        <translation>Das Skript beenden und stoppen, was es in Bewegung gesetzt hat</translation>
    </message>
    <message>
        <source>Script text</source>
        <translation>Skripttext</translation>
    </message>
    <message>
        <source>One command in each line. Tab takes a completion, and F6 leaves the editor.</source>
        <translation>Ein Befehl je Zeile. Tab übernimmt einen Vorschlag, und F6 verlässt den Editor.</translation>
    </message>
    <message>
        <source>Type one command in each line, or choose an example.</source>
        <translation>Tippen Sie einen Befehl je Zeile, oder wählen Sie ein Beispiel.</translation>
    </message>
    <message>
        <source>Run the lines in between N times</source>
        <translation>Die Zeilen dazwischen N-mal ausführen</translation>
    </message>
    <message>
        <source>A script is checked and run once a robot is connected.</source>
        <translation>Ein Skript wird geprüft und ausgeführt, sobald ein Roboter verbunden ist.</translation>
    </message>
    <message>
        <source>Ready to run on %1.</source>
        <translation>Bereit zum Ausführen auf %1.</translation>
    </message>
    <message>
        <source>The script is running</source>
        <translation>Das Skript läuft</translation>
    </message>
    <message>
        <source>Stop all is on. Release it first.</source>
        <translation>„Alles stoppen“ ist aktiv. Heben Sie es zuerst auf.</translation>
    </message>
    <message>
        <source>The robot is not ready</source>
        <translation>Der Roboter ist nicht bereit</translation>
    </message>
    <message>
        <source>No script is running</source>
        <translation>Es läuft kein Skript</translation>
    </message>
    <message>
        <source>%1 is not ready</source>
        <translation>%1 ist nicht bereit</translation>
    </message>
    <message>
        <source>Paused before line %1.</source>
        <translation>Angehalten vor Zeile %1.</translation>
    </message>
    <message>
        <source>Running line %1.</source>
        <translation>Zeile %1 läuft.</translation>
    </message>
    <message>
        <source>The script has run to its end.</source>
        <translation>Das Skript ist bis zum Ende gelaufen.</translation>
    </message>
    <message>
        <source>Checking the robot&apos;s fields…</source>
        <translation>Die Felder des Roboters werden geprüft…</translation>
    </message>
    <message>
        <source>The script was stopped.</source>
        <translation>Das Skript wurde gestoppt.</translation>
    </message>
    <message>
        <source>Go on when this is true. The time limit is 60 s unless you give one</source>
        <translation>Weiter, sobald dies wahr ist. Ohne Angabe gilt ein Zeitlimit von 60 s</translation>
    </message>
</context>
<context>
    <name>binnacle::SensorGrid</name>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Binnacle infers this from the log&apos;s records. The vehicle did not report it.</source>
        <translation>Binnacle erschließt dies aus den Datensätzen des Logs. Das Fahrzeug hat es nicht gemeldet.</translation>
    </message>
    <message>
        <source>Bit %1: present %2, enabled %3, health %4</source>
        <translation>Bit %1: vorhanden %2, aktiviert %3, in Ordnung %4</translation>
    </message>
    <message>
        <source>Faults come first. Details shows the absent sensors too, if the panel is large enough.</source>
        <translation>Störungen stehen zuerst. „Details“ zeigt auch die nicht vorhandenen Sensoren, wenn der Platz reicht.</translation>
    </message>
</context>
<context>
    <name>binnacle::SerialLink</name>
    <message>
        <source>The adapter with serial number %1 is not plugged in</source>
        <translation>Der Adapter mit der Seriennummer %1 ist nicht angeschlossen</translation>
    </message>
    <message>
        <source>%1 does not exist: check the cable and the port&apos;s name</source>
        <translation>%1 existiert nicht: Prüfen Sie das Kabel und den Portnamen</translation>
    </message>
    <message>
        <source>%1 is not a serial port: a port&apos;s name is like /dev/ttyUSB0</source>
        <translation>%1 ist kein serieller Port: Ein Portname sieht aus wie /dev/ttyUSB0</translation>
    </message>
    <message>
        <source>No permission for %1: join the dialout group, then log in again</source>
        <translation>Keine Berechtigung für %1: Treten Sie der Gruppe dialout bei und melden Sie sich neu an</translation>
    </message>
    <message>
        <source>Cannot open %1 as a serial port at %2 baud: %3</source>
        <translation>%1 kann nicht als serieller Port mit %2 Baud geöffnet werden: %3</translation>
    </message>
    <message>
        <source>%1 has gone: check the cable</source>
        <translation>%1 ist verschwunden: Prüfen Sie das Kabel</translation>
    </message>
    <message>
        <source>%1 takes no more data</source>
        <translation>%1 nimmt keine Daten mehr an</translation>
    </message>
    <message>
        <source>%1 is in use: close the other program or connection that has it. ModemManager also takes a new port for a while: wait, or run &quot;sudo systemctl stop ModemManager&quot;</source>
        <translation>%1 ist belegt: Schließen Sie das andere Programm oder die andere Verbindung. Auch ModemManager belegt einen neuen Port eine Weile: Warten Sie, oder führen Sie „sudo systemctl stop ModemManager“ aus</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2</source>
        <translation>Auf %1 kann nicht geschrieben werden: %2</translation>
    </message>
</context>
<context>
    <name>binnacle::Session</name>
    <message>
        <source>A replay cannot send commands.</source>
        <translation>Eine Wiedergabe kann keine Befehle senden.</translation>
    </message>
    <message>
        <source>The link is not open.</source>
        <translation>Die Verbindung ist nicht geöffnet.</translation>
    </message>
    <message>
        <source>This is only for the built-in simulator.</source>
        <translation>Dies gilt nur für den eingebauten Simulator.</translation>
    </message>
</context>
<context>
    <name>binnacle::SessionReview</name>
    <message>
        <source>Nothing has been recorded yet, so there is nothing to review.</source>
        <translation>Es wurde noch nichts aufgezeichnet, daher gibt es nichts auszuwerten.</translation>
    </message>
</context>
<context>
    <name>binnacle::ShortcutDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Click here, then press the keys for the chosen action</source>
        <translation>Hier klicken und dann die Tasten für die gewählte Aktion drücken</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Leave the chosen action without a shortcut</source>
        <translation>Die gewählte Aktion ohne Tastenkürzel lassen</translation>
    </message>
</context>
<context>
    <name>binnacle::SpectrumPanel</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>No peak stands out.</source>
        <translation>Keine Spitze sticht heraus.</translation>
    </message>
    <message>
        <source>Peaks: %1.</source>
        <translation>Spitzen: %1.</translation>
    </message>
    <message>
        <source>Sampled at %1, in windows of %2 samples.</source>
        <translation>Abgetastet mit %1, in Fenstern von %2 Messwerten.</translation>
    </message>
    <message>
        <source>Standard signals</source>
        <translation>Standardsignale</translation>
    </message>
    <message>
        <source>Choose an accelerometer or a gyro</source>
        <translation>Einen Beschleunigungssensor oder ein Gyroskop wählen</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>A field or an expression</source>
        <translation>Ein Feld oder ein Ausdruck</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>The average over the range, or how the frequencies change with time</source>
        <translation>Das Mittel über den Bereich, oder wie sich die Frequenzen mit der Zeit ändern</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Spitzen</translation>
    </message>
    <message>
        <source>There are none for this device</source>
        <translation>Für dieses Gerät gibt es keine</translation>
    </message>
    <message>
        <source>Name a field, or choose a sensor with the button at the left.</source>
        <translation>Ein Feld nennen oder mit der Schaltfläche links einen Sensor wählen.</translation>
    </message>
    <message>
        <source>Only the log&apos;s first %1 batch samples were read.</source>
        <translation>Nur die ersten %1 Batch-Messwerte des Logs wurden gelesen.</translation>
    </message>
</context>
<context>
    <name>binnacle::StartPage</name>
    <message>
        <source>Drive, watch, record and replay SRV-1 robots, Roombas, MAVLink vehicles and radio boats.</source>
        <translation>SRV-1-Roboter, Roombas, MAVLink-Fahrzeuge und Funkboote steuern, beobachten, aufzeichnen und wiedergeben.</translation>
    </message>
    <message>
        <source>Saved connections</source>
        <translation>Gespeicherte Verbindungen</translation>
    </message>
    <message>
        <source>You can also drop a log on this window.</source>
        <translation>Sie können auch ein Log auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt verwendet</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Forget this connection</source>
        <translation>Diese Verbindung vergessen</translation>
    </message>
    <message>
        <source>Open a flight log: a .tlog, an ArduPilot .bin or .log, or a PX4 .ulg.</source>
        <translation>Fluglog öffnen: .tlog, .bin oder .log von ArduPilot, .ulg von PX4.</translation>
    </message>
    <message>
        <source>Pick a colour: connect a camera, or drop a picture on this window.</source>
        <translation>Eine Farbe wählen: Verbinden Sie eine Kamera, oder ziehen Sie ein Bild auf dieses Fenster.</translation>
    </message>
</context>
<context>
    <name>binnacle::StateBanner</name>
    <message>
        <source>Cancel reading</source>
        <translation>Lesen abbrechen</translation>
    </message>
    <message>
        <source>Keep the part that has been read, and leave the rest</source>
        <translation>Den gelesenen Teil behalten und den Rest auslassen</translation>
    </message>
    <message>
        <source>Return to live</source>
        <translation>Zurück zu Live</translation>
    </message>
    <message>
        <source>Show the present again</source>
        <translation>Wieder die Gegenwart anzeigen</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Allow motion again. Nothing starts moving by itself.</source>
        <translation>Bewegung wieder erlauben. Nichts fährt von selbst los.</translation>
    </message>
    <message>
        <source>Stop all is on: nothing can be set moving until you release it.</source>
        <translation>„Alles stoppen“ ist aktiv: Bis Sie es aufheben, lässt sich nichts in Bewegung setzen.</translation>
    </message>
    <message>
        <source>Reading: %1 %</source>
        <translation>Wird gelesen: %1 %</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>%1 konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Close log</source>
        <translation>Log schließen</translation>
    </message>
    <message numerus="yes">
        <source>%1 later events are too many for the timeline.</source>
        <translation>
            <numerusform>%1 späteres Ereignis passt nicht mehr auf die Zeitleiste.</numerusform>
            <numerusform>%1 spätere Ereignisse passen nicht mehr auf die Zeitleiste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Halt the machines that Stop all does not reach</source>
        <translation>Die Maschinen anhalten, die „Alles stoppen“ nicht erreicht</translation>
    </message>
    <message>
        <source>Stop all does not reach %1 vehicles.</source>
        <translation>„Alles stoppen“ erreicht keine %1-Fahrzeuge.</translation>
    </message>
    <message>
        <source>Stop all does not reach %1: %2.</source>
        <translation>„Alles stoppen“ erreicht %1 nicht: %2.</translation>
    </message>
    <message>
        <source>Stop all is on.</source>
        <translation>„Alles stoppen“ ist aktiv.</translation>
    </message>
    <message>
        <source>The live machines carry on.</source>
        <translation>Die verbundenen Maschinen laufen weiter.</translation>
    </message>
    <message>
        <source>Only Stop all reaches them.</source>
        <translation>Nur „Alles stoppen“ erreicht sie.</translation>
    </message>
    <message>
        <source>Only a stop can be sent.</source>
        <translation>Nur ein Stopp kann gesendet werden.</translation>
    </message>
    <message>
        <source>Close every open log. The device list closes a single one.</source>
        <translation>Schließt alle offenen Logs. Ein einzelnes schließen Sie in der Geräteliste.</translation>
    </message>
    <message>
        <source>Open beside the live devices: %1.</source>
        <translation>Neben den verbundenen Geräten geöffnet: %1.</translation>
    </message>
    <message>
        <source>Replaying the recording.</source>
        <translation>Wiedergabe der Aufzeichnung.</translation>
    </message>
    <message>
        <source>Replaying %1.</source>
        <translation>Wiedergabe von %1.</translation>
    </message>
    <message>
        <source>Close logs</source>
        <translation>Logs schließen</translation>
    </message>
    <message>
        <source>Ended, and shown as at the last moment: %1.</source>
        <translation>Zu Ende, gezeigt wie im letzten Moment: %1.</translation>
    </message>
</context>
<context>
    <name>binnacle::Station</name>
    <message>
        <source>Definitions that you added are not in use: %1</source>
        <translation>Von Ihnen hinzugefügte Definitionen werden nicht verwendet: %1</translation>
    </message>
    <message>
        <source>No more than %1 logs can be open at once. Close one first.</source>
        <translation>Es können höchstens %1 Logs zugleich geöffnet sein. Schließen Sie zuerst eines.</translation>
    </message>
</context>
<context>
    <name>binnacle::StatusPanel</name>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Whether the motors are armed</source>
        <translation>Ob die Motoren scharfgeschaltet sind</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>The flight mode</source>
        <translation>Der Flugmodus</translation>
    </message>
    <message>
        <source>GPS</source>
        <translation>GPS</translation>
    </message>
    <message>
        <source>The kind of fix, and the satellites in view</source>
        <translation>Die Art des Fixes und die sichtbaren Satelliten</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Above home, or above the sea (MSL) where only that is sent</source>
        <translation>Über dem Startpunkt, oder über dem Meer (MSL), wenn nur das gesendet wird</translation>
    </message>
    <message>
        <source>Radio signal</source>
        <translation>Funksignal</translation>
    </message>
    <message>
        <source>As the telemetry radio reports it, in its own unit</source>
        <translation>Wie vom Telemetriefunk gemeldet, in dessen eigener Einheit</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>The share of its main loop that the autopilot uses</source>
        <translation>Wie stark der Autopilot seine Hauptschleife auslastet</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>At the battery</source>
        <translation>Am Akku</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Drawn from the battery</source>
        <translation>Dem Akku entnommen</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>Restladung</translation>
    </message>
    <message>
        <source>The charge that the autopilot thinks is left</source>
        <translation>Die verbleibende Ladung nach Schätzung des Autopiloten</translation>
    </message>
    <message>
        <source>Voltage and load are plotted here.</source>
        <translation>Hier werden Spannung und Last dargestellt.</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>Error counters</source>
        <translation>Fehlerzähler</translation>
    </message>
    <message>
        <source>Last status text</source>
        <translation>Letzter Statustext</translation>
    </message>
    <message>
        <source>The vehicle&apos;s latest STATUSTEXT. The Events panel has them all.</source>
        <translation>Der neueste STATUSTEXT des Fahrzeugs. Das Panel „Ereignisse“ enthält alle.</translation>
    </message>
    <message>
        <source>Status plot</source>
        <translation>Statusdiagramm</translation>
    </message>
    <message>
        <source>The last minute. For more, drag fields from the Inspector to Plots.</source>
        <translation>Die letzte Minute. Für längere Verläufe Felder aus dem Inspektor in das Panel „Diagramme“ ziehen.</translation>
    </message>
    <message>
        <source>No vehicle has been heard yet.</source>
        <translation>Noch kein Fahrzeug hat sich gemeldet.</translation>
    </message>
    <message>
        <source>So far, the log says nothing about the sensors.</source>
        <translation>Bis hier sagt das Log nichts über die Sensoren.</translation>
    </message>
    <message>
        <source>%1 has not sent SYS_STATUS yet.</source>
        <translation>%1 hat noch kein SYS_STATUS gesendet.</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>not sent</source>
        <translation>nicht gesendet</translation>
    </message>
    <message>
        <source>“%1”, %2 ago</source>
        <translation>„%1“, vor %2</translation>
    </message>
    <message>
        <source>This autopilot reports nothing about its sensors: all its masks are zero.</source>
        <translation>Dieser Autopilot meldet nichts über seine Sensoren: Alle seine Masken sind null.</translation>
    </message>
    <message>
        <source>These states are inferred from the log. Sensors not shown were not logged.</source>
        <translation>Aus dem Log erschlossen. Nicht gezeigte Sensoren wurden nicht erfasst.</translation>
    </message>
    <message>
        <source>These values are %1 old.</source>
        <translation>Diese Werte sind %1 alt.</translation>
    </message>
    <message>
        <source>This old firmware sets every bit that it does not use, so bits 16 to 31 are ignored.</source>
        <translation>Diese alte Firmware setzt jedes ungenutzte Bit; die Bits 16 bis 31 werden daher ignoriert.</translation>
    </message>
    <message>
        <source>present %1, enabled %2, healthy %3</source>
        <translation>vorhanden %1, aktiviert %2, in Ordnung %3</translation>
    </message>
    <message>
        <source>Sensor masks in hex: %1</source>
        <translation>Sensormasken (hex): %1</translation>
    </message>
    <message>
        <source>Extended masks: %1</source>
        <translation>Erweiterte Masken: %1</translation>
    </message>
    <message>
        <source>Downlink loss: %1</source>
        <translation>Downlink-Verlust: %1</translation>
    </message>
    <message>
        <source>Link errors at the vehicle: %1</source>
        <translation>Verbindungsfehler am Fahrzeug: %1</translation>
    </message>
    <message>
        <source>Autopilot counter %1: %2</source>
        <translation>Autopilot-Zähler %1: %2</translation>
    </message>
    <message>
        <source>Uplink loss</source>
        <translation>Uplink-Verlust</translation>
    </message>
    <message>
        <source>The share of the packets sent to the vehicle that it dropped, on all its links</source>
        <translation>Der Anteil der an das Fahrzeug gesendeten Pakete, die es verworfen hat, über alle Verbindungen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>The sensor bits of SYS_STATUS, as the vehicle sends them</source>
        <translation>Die Sensorbits von SYS_STATUS, wie das Fahrzeug sie sendet</translation>
    </message>
    <message>
        <source>Downlink loss is the share of the vehicle&apos;s frames that did not arrive here. The vehicle itself counts the errors.</source>
        <translation>Der Downlink-Verlust ist der Anteil der Frames des Fahrzeugs, die hier nicht ankamen. Die Fehler zählt das Fahrzeug selbst.</translation>
    </message>
    <message>
        <source>Show the absent sensors and the raw masks, in the place of the plot</source>
        <translation>Statt des Diagramms die nicht vorhandenen Sensoren und die Rohmasken zeigen</translation>
    </message>
    <message>
        <source>A high-latency link reports only which sensors have failed.</source>
        <translation>Eine Verbindung mit hoher Latenz meldet nur, welche Sensoren ausgefallen sind.</translation>
    </message>
    <message>
        <source>comes later</source>
        <translation>kommt später</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>wird geladen</translation>
    </message>
</context>
<context>
    <name>binnacle::TcpLink</name>
    <message>
        <source>%1 refused the connection: check the port, and that the robot or simulator is running</source>
        <translation>%1 hat die Verbindung abgelehnt: Prüfen Sie den Port und ob der Roboter oder Simulator läuft</translation>
    </message>
    <message>
        <source>No host is called %1: check the spelling</source>
        <translation>Es gibt keinen Host namens %1: Prüfen Sie die Schreibweise</translation>
    </message>
    <message>
        <source>%1 does not answer: check that it is on, and on this network</source>
        <translation>%1 antwortet nicht: Prüfen Sie, ob das Gerät eingeschaltet und in diesem Netzwerk ist</translation>
    </message>
    <message>
        <source>%1 closed the connection</source>
        <translation>%1 hat die Verbindung geschlossen</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation>%1 ist nicht erreichbar: %2</translation>
    </message>
</context>
<context>
    <name>binnacle::TcpServerLink</name>
    <message>
        <source>Cannot listen on TCP port %1: %2. Choose another port.</source>
        <translation>TCP-Port %1 kann nicht geöffnet werden: %2. Wählen Sie einen anderen Port.</translation>
    </message>
</context>
<context>
    <name>binnacle::Text</name>
    <message>
        <source>There is no language &quot;%1&quot;. The choices are %2.</source>
        <translation>Die Sprache „%1“ gibt es nicht. Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>--size must be like 1366x768, not &quot;%1&quot;</source>
        <translation>--size muss die Form 1366x768 haben, nicht „%1“</translation>
    </message>
    <message>
        <source>The width</source>
        <translation>Die Breite</translation>
    </message>
    <message>
        <source>The height</source>
        <translation>Die Höhe</translation>
    </message>
    <message>
        <source>There is no display. Use binnacle-cli, or --screenshot PNG.</source>
        <translation>Es gibt kein Display. Verwenden Sie binnacle-cli oder --screenshot PNG.</translation>
    </message>
    <message>
        <source>Cannot write %1</source>
        <translation>%1 kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>About Binnacle</source>
        <translation>Über Binnacle</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Stop all</source>
        <translation>Alles &amp;stoppen</translation>
    </message>
    <message>
        <source>&amp;Release Stop all</source>
        <translation>„Alles stoppen“ &amp;aufheben</translation>
    </message>
    <message>
        <source>Disconnect &amp;all</source>
        <translation>Alle &amp;trennen</translation>
    </message>
    <message>
        <source>&amp;About Binnacle</source>
        <translation>Über &amp;Binnacle</translation>
    </message>
    <message>
        <source>&amp;Find an action…</source>
        <translation>&amp;Aktion suchen…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes when Binnacle is next started.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Binnacle.</translation>
    </message>
    <message>
        <source>Saved connections</source>
        <translation>Gespeicherte Verbindungen</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panels</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>%1 panel</source>
        <translation>Panel %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Robots</source>
        <translation>&amp;Roboter</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>&amp;Zeitleiste</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>%1 does not exist</source>
        <translation>%1 existiert nicht</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file</source>
        <translation>%1 ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>%1 is a device or a pipe, not a file</source>
        <translation>%1 ist ein Gerät oder eine Pipe, keine Datei</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is too large: %2, and the limit is %3</source>
        <translation>%1 ist zu groß: %2, erlaubt sind höchstens %3</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Unknown %1 &quot;%2&quot;. Known: %3</source>
        <translation>%1 „%2“ ist unbekannt. Bekannt sind: %3</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 muss eine Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;</source>
        <translation>%1 muss einer der Werte %2 sein, nicht „%3“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not hex: write two digits for each byte, as in 80 8E 00</source>
        <translation>„%1“ ist nicht hexadezimal: Schreiben Sie zwei Ziffern je Byte, etwa 80 8E 00</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write seconds, or minutes and seconds, as in 90.5 or 1:30.</source>
        <translation>„%1“ ist keine Zeitangabe. Schreiben Sie Sekunden oder Minuten und Sekunden, etwa 90.5 oder 1:30.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>A quote is not closed in: %1</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen in: %1</translation>
    </message>
    <message>
        <source>The command is empty. &quot;help&quot; lists the commands.</source>
        <translation>Der Befehl ist leer. „help“ listet die Befehle auf.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Reconnected, and sent a stop</source>
        <translation>Wieder verbunden, Stopp gesendet</translation>
    </message>
    <message>
        <source>Link lost, and the robot may still be moving: %1</source>
        <translation>Verbindung verloren, der Roboter fährt womöglich noch: %1</translation>
    </message>
    <message>
        <source>Link lost: %1</source>
        <translation>Verbindung verloren: %1</translation>
    </message>
    <message>
        <source>&quot;wait&quot; belongs in a script</source>
        <translation>„wait“ gehört in ein Skript</translation>
    </message>
    <message>
        <source>The link is not open</source>
        <translation>Die Verbindung ist nicht geöffnet</translation>
    </message>
    <message>
        <source>Stop all is on. Release it first.</source>
        <translation>„Alles stoppen“ ist aktiv. Heben Sie es zuerst auf.</translation>
    </message>
    <message>
        <source>%1 was not read</source>
        <translation>%1 wurde nicht gelesen</translation>
    </message>
    <message>
        <source>&quot;raw&quot; is refused: %1 machines are watched, never driven</source>
        <translation>„raw“ wird abgelehnt: %1-Geräte werden nur beobachtet, nie gesteuert</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>Alles stoppen</translation>
    </message>
    <message>
        <source>the link is not open</source>
        <translation>die Verbindung ist nicht geöffnet</translation>
    </message>
    <message>
        <source>Stopped before it was done</source>
        <translation>Vorzeitig gestoppt</translation>
    </message>
    <message>
        <source>Stopped, because the controls went quiet</source>
        <translation>Gestoppt, weil keine Steuereingaben mehr kamen</translation>
    </message>
    <message>
        <source>host must be PORT, or an IP address of this computer and a port, not &quot;%1&quot;</source>
        <translation>host muss PORT oder eine IP-Adresse dieses Rechners mit Port sein, nicht „%1“</translation>
    </message>
    <message>
        <source>forward names the port that this link listens on: choose another</source>
        <translation>forward nennt den Port, auf dem diese Verbindung empfängt: Wählen Sie einen anderen</translation>
    </message>
    <message>
        <source>option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>In a script, let time pass</source>
        <translation>In einem Skript Zeit verstreichen lassen</translation>
    </message>
    <message>
        <source>End all motion</source>
        <translation>Jede Bewegung beenden</translation>
    </message>
    <message>
        <source>Send these bytes as they are</source>
        <translation>Diese Bytes unverändert senden</translation>
    </message>
    <message>
        <source>Do something to a built-in simulator by hand</source>
        <translation>Von Hand in einen eingebauten Simulator eingreifen</translation>
    </message>
    <message>
        <source>List the commands</source>
        <translation>Die Befehle auflisten</translation>
    </message>
    <message>
        <source>%1 has no command &quot;%2&quot;. &quot;help&quot; lists the commands.</source>
        <translation>%1 kennt keinen Befehl „%2“. „help“ listet die Befehle auf.</translation>
    </message>
    <message>
        <source>The kind of robot</source>
        <translation>Die Art des Roboters</translation>
    </message>
    <message>
        <source>Admiral: list a pair</source>
        <translation>Admiral: ein Paar in die Liste aufnehmen</translation>
    </message>
    <message>
        <source>Admiral: take a pair off the list</source>
        <translation>Admiral: ein Paar von der Liste nehmen</translation>
    </message>
    <message>
        <source>Admiral: ping every helm, and list those that answer</source>
        <translation>Admiral: alle Steuerstände anpingen und die antwortenden auflisten</translation>
    </message>
    <message>
        <source>Admiral: start without waiting for this pair</source>
        <translation>Admiral: starten, ohne auf dieses Paar zu warten</translation>
    </message>
    <message>
        <source>Admiral: wait until the game can start, 60 s at most</source>
        <translation>Admiral: warten, bis das Spiel beginnen kann, höchstens 60 s</translation>
    </message>
    <message>
        <source>Admiral: start the game, or let one helm join it</source>
        <translation>Admiral: das Spiel starten oder einen Steuerstand beitreten lassen</translation>
    </message>
    <message>
        <source>Admiral: end the game</source>
        <translation>Admiral: das Spiel beenden</translation>
    </message>
    <message>
        <source>Admiral: make this goal the active one</source>
        <translation>Admiral: dieses Tor aktivieren</translation>
    </message>
    <message>
        <source>Admiral: switch goals by the clock</source>
        <translation>Admiral: Tore nach der Uhr wechseln</translation>
    </message>
    <message>
        <source>Admiral: add points, or take them away</source>
        <translation>Admiral: Punkte geben oder abziehen</translation>
    </message>
    <message>
        <source>Admiral: count a foul, and stand the boat down</source>
        <translation>Admiral: ein Foul zählen und dem Boot eine Zeitstrafe geben</translation>
    </message>
    <message>
        <source>Admiral: take back the last points or foul</source>
        <translation>Admiral: die letzten Punkte oder das letzte Foul zurücknehmen</translation>
    </message>
    <message>
        <source>Admiral: hold a boat still for 10 s</source>
        <translation>Admiral: ein Boot 10 s lang anhalten</translation>
    </message>
    <message>
        <source>Admiral: switch a boat&apos;s outputs off until its next command</source>
        <translation>Admiral: die Ausgänge eines Boots bis zum nächsten Befehl abschalten</translation>
    </message>
    <message>
        <source>Admiral: make it forget its key and its partner</source>
        <translation>Admiral: das Gerät Schlüssel und Partner vergessen lassen</translation>
    </message>
    <message>
        <source>Admiral: ask for its state now</source>
        <translation>Admiral: den Zustand des Geräts jetzt abfragen</translation>
    </message>
    <message>
        <source>Admiral: hard-reset everyone. All must pair again</source>
        <translation>Admiral: Hard-Reset für alle. Alle müssen neu koppeln</translation>
    </message>
    <message>
        <source>Not ready: %1</source>
        <translation>Nicht bereit: %1</translation>
    </message>
    <message>
        <source>%1 did not acknowledge %2</source>
        <translation>%1 hat %2 nicht bestätigt</translation>
    </message>
    <message>
        <source>The game cannot start: %1</source>
        <translation>Das Spiel kann nicht beginnen: %1</translation>
    </message>
    <message>
        <source>No game is on</source>
        <translation>Es läuft kein Spiel</translation>
    </message>
    <message>
        <source>%1 has not answered</source>
        <translation>%1 hat nicht geantwortet</translation>
    </message>
    <message>
        <source>%1 is lost</source>
        <translation>%1 ist nicht mehr erreichbar</translation>
    </message>
    <message>
        <source>%1 has no key</source>
        <translation>%1 hat keinen Schlüssel</translation>
    </message>
    <message>
        <source>%1 is not paired</source>
        <translation>%1 ist nicht gekoppelt</translation>
    </message>
    <message>
        <source>%1 is paired with %2</source>
        <translation>%1 ist mit %2 gekoppelt</translation>
    </message>
    <message>
        <source>an unknown address</source>
        <translation>einer unbekannten Adresse</translation>
    </message>
    <message>
        <source>Helm %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>boat %1</source>
        <translation>Boot %1</translation>
    </message>
    <message>
        <source>Boat %1</source>
        <translation>Boot %1</translation>
    </message>
    <message>
        <source>helm %1</source>
        <translation>Steuerstand %1</translation>
    </message>
    <message>
        <source>The game is on</source>
        <translation>Das Spiel läuft</translation>
    </message>
    <message>
        <source>The game is over, and helms need a field stop before the next</source>
        <translation>Das Spiel ist aus, und vor dem nächsten brauchen die Steuerstände einen Feldstopp</translation>
    </message>
    <message>
        <source>No pair is listed</source>
        <translation>Kein Paar steht auf der Liste</translation>
    </message>
    <message>
        <source>Every pair is bypassed</source>
        <translation>Alle Paare werden übergangen</translation>
    </message>
    <message>
        <source>Helm %1 listed</source>
        <translation>Steuerstand %1 in die Liste aufgenommen</translation>
    </message>
    <message>
        <source>Helm %1 is not listed</source>
        <translation>Steuerstand %1 steht nicht auf der Liste</translation>
    </message>
    <message>
        <source>Helm %1 taken off the list</source>
        <translation>Steuerstand %1 von der Liste genommen</translation>
    </message>
    <message>
        <source>Helm %1 bypassed</source>
        <translation>Steuerstand %1 wird übergangen</translation>
    </message>
    <message>
        <source>Helm %1 no longer bypassed</source>
        <translation>Steuerstand %1 wird nicht mehr übergangen</translation>
    </message>
    <message>
        <source>There is nothing to undo</source>
        <translation>Es gibt nichts rückgängig zu machen</translation>
    </message>
    <message>
        <source>The last entry was undone</source>
        <translation>Der letzte Eintrag wurde rückgängig gemacht</translation>
    </message>
    <message>
        <source>Foul by boat %1</source>
        <translation>Foul von Boot %1</translation>
    </message>
    <message>
        <source>Points for %1: %2</source>
        <translation>Punkte für %1: %2</translation>
    </message>
    <message>
        <source>Goals switch by the clock</source>
        <translation>Die Tore wechseln nach der Uhr</translation>
    </message>
    <message>
        <source>Goals are switched by hand</source>
        <translation>Die Tore werden von Hand gewechselt</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Helm number, 1 to 12</source>
        <translation>Steuerstand-Nr., 1 bis 12</translation>
    </message>
    <message>
        <source>API mode</source>
        <translation>API-Modus</translation>
    </message>
    <message>
        <source>Drive without an admiral</source>
        <translation>Ohne Admiral fahren</translation>
    </message>
    <message>
        <source>Profile file</source>
        <translation>Profildatei</translation>
    </message>
    <message>
        <source>Set the radio up</source>
        <translation>Funkmodul einrichten</translation>
    </message>
    <message>
        <source>Touch a key: 4, 12, 14 or 16 hex digits</source>
        <translation>Schlüssel einlesen: 4, 12, 14 oder 16 Hex-Ziffern</translation>
    </message>
    <message>
        <source>Wait until a boat has answered, 60 s at most</source>
        <translation>Warten, bis ein Boot geantwortet hat, höchstens 60 s</translation>
    </message>
    <message>
        <source>Forget the key and the boat</source>
        <translation>Schlüssel und Boot vergessen</translation>
    </message>
    <message>
        <source>Each from -1 to 1; positive is ahead and to starboard</source>
        <translation>Jeweils von -1 bis 1; positiv heißt voraus und nach Steuerbord</translation>
    </message>
    <message>
        <source>Steer by the magnetic sensors that are high, 0 to 7</source>
        <translation>Mit den Magnetsensoren steuern, die auf High stehen, 0 bis 7</translation>
    </message>
    <message>
        <source>Work the pump</source>
        <translation>Die Pumpe betätigen</translation>
    </message>
    <message>
        <source>Work one of the boat&apos;s two specials</source>
        <translation>Eines der beiden Extras des Boots betätigen</translation>
    </message>
    <message>
        <source>Choose what the keys and the console steer with</source>
        <translation>Wählen, womit die Tasten und die Konsole steuern</translation>
    </message>
    <message>
        <source>Drive without waiting for an admiral&apos;s start</source>
        <translation>Fahren, ohne auf den Start eines Admirals zu warten</translation>
    </message>
    <message>
        <source>Read or set the radio, or write its flash</source>
        <translation>Das Funkmodul auslesen, einstellen oder seinen Flash schreiben</translation>
    </message>
    <message>
        <source>Use the bytes, addresses and times of this profile</source>
        <translation>Die Bytes, Adressen und Zeiten dieses Profils verwenden</translation>
    </message>
    <message>
        <source>Save the result of the match that has ended</source>
        <translation>Das Ergebnis der beendeten Partie speichern</translation>
    </message>
    <message>
        <source>%1 cannot be used as a profile. %2</source>
        <translation>%1 ist nicht als Profil verwendbar. %2</translation>
    </message>
    <message>
        <source>Helm</source>
        <translation>Steuerstand</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>speed %1, direction %2, pump %3</source>
        <translation>Tempo %1, Richtung %2, Pumpe %3</translation>
    </message>
    <message>
        <source>Unknown payload</source>
        <translation>Unbekannte Nutzdaten</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>Funk</translation>
    </message>
    <message>
        <source>Unknown frame</source>
        <translation>Unbekannter Frame</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Teich</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>status %1</source>
        <translation>Status %1</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>gesendet</translation>
    </message>
    <message>
        <source>no acknowledgement</source>
        <translation>keine Bestätigung</translation>
    </message>
    <message>
        <source>channel busy</source>
        <translation>Kanal belegt</translation>
    </message>
    <message>
        <source>purged</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>Send status</source>
        <translation>Sendestatus</translation>
    </message>
    <message>
        <source>frame %1: %2</source>
        <translation>Frame %1: %2</translation>
    </message>
    <message>
        <source>hardware reset</source>
        <translation>Hardware-Reset</translation>
    </message>
    <message>
        <source>watchdog reset</source>
        <translation>Watchdog-Reset</translation>
    </message>
    <message>
        <source>associated</source>
        <translation>angemeldet</translation>
    </message>
    <message>
        <source>disassociated</source>
        <translation>abgemeldet</translation>
    </message>
    <message>
        <source>synchronisation lost</source>
        <translation>Synchronisation verloren</translation>
    </message>
    <message>
        <source>coordinator realigned</source>
        <translation>Koordinator neu ausgerichtet</translation>
    </message>
    <message>
        <source>coordinator started</source>
        <translation>Koordinator gestartet</translation>
    </message>
    <message>
        <source>Modem status</source>
        <translation>Modemstatus</translation>
    </message>
    <message>
        <source>This iButton is of family %1. The game needs a DS1990A, of family 01.</source>
        <translation>Dieser iButton gehört zur Familie %1. Das Spiel braucht einen DS1990A der Familie 01.</translation>
    </message>
    <message>
        <source>These digits are a key in either order. Which is it? Type %1 or %2.</source>
        <translation>Diese Ziffern ergeben in beiden Reihenfolgen einen Schlüssel. Welcher ist es? Geben Sie %1 oder %2 ein.</translation>
    </message>
    <message>
        <source>The key&apos;s check byte is wrong. Touch it again, or check the digits.</source>
        <translation>Das Prüfbyte des Schlüssels ist falsch. Lesen Sie ihn erneut ein oder prüfen Sie die Ziffern.</translation>
    </message>
    <message>
        <source>A key is 4, 12, 14 or 16 hex digits, such as C52B, not &quot;%1&quot;</source>
        <translation>Ein Schlüssel hat 4, 12, 14 oder 16 Hex-Ziffern, etwa C52B, nicht „%1“</translation>
    </message>
    <message>
        <source>A serial number of all %1 is what a shorted or open probe reads, not a key</source>
        <translation>Eine Seriennummer aus lauter %1 stammt von einem kurzgeschlossenen oder offenen Lesekopf, nicht von einem Schlüssel</translation>
    </message>
    <message>
        <source>There is no %1. Plug in a 1-Wire adapter and load its kernel module.</source>
        <translation>%1 gibt es nicht. Schließen Sie einen 1-Wire-Adapter an und laden Sie sein Kernelmodul.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Admiral</translation>
    </message>
    <message>
        <source>The address %1 is used twice, or is reserved</source>
        <translation>Die Adresse %1 ist doppelt vergeben oder reserviert</translation>
    </message>
    <message>
        <source>Boat %1 has the same low address byte as another, so pings cannot tell them apart</source>
        <translation>Boot %1 hat dasselbe niederwertige Adressbyte wie ein anderes, sodass Pings sie nicht unterscheiden können</translation>
    </message>
    <message>
        <source>%1 must be a hex number from 0 to %2, not &quot;%3&quot;</source>
        <translation>%1 muss eine Hex-Zahl von 0 bis %2 sein, nicht „%3“</translation>
    </message>
    <message>
        <source>%1 and %2 would look the same</source>
        <translation>%1 und %2 wären nicht zu unterscheiden</translation>
    </message>
    <message>
        <source>%1 is empty, or overlaps another mask</source>
        <translation>%1 ist leer oder überschneidet sich mit einer anderen Maske</translation>
    </message>
    <message>
        <source>The three states of a ping response must differ</source>
        <translation>Die drei Zustände einer Ping-Antwort müssen sich unterscheiden</translation>
    </message>
    <message>
        <source>It lacks its &quot;values&quot;</source>
        <translation>Der Eintrag &quot;values&quot; fehlt</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;</source>
        <translation>Die Einstellung „%1“ gibt es nicht</translation>
    </message>
    <message>
        <source>%1 must be hex digits in quotes, such as &quot;0F&quot;</source>
        <translation>%1 muss aus Hex-Ziffern in Anführungszeichen bestehen, etwa &quot;0F&quot;</translation>
    </message>
    <message>
        <source>This game has no second player</source>
        <translation>Dieses Spiel hat keinen zweiten Spieler</translation>
    </message>
    <message>
        <source>No boat answered. It needs the same key, channel and PAN id.</source>
        <translation>Kein Boot hat geantwortet. Schlüssel, Kanal und PAN-ID müssen übereinstimmen.</translation>
    </message>
    <message>
        <source>The helm has key %1 already. Unpair it first.</source>
        <translation>Der Steuerstand hat schon den Schlüssel %1. Entkoppeln Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>Touch a key first, as in: key C52B</source>
        <translation>Lesen Sie zuerst einen Schlüssel ein, etwa: key C52B</translation>
    </message>
    <message>
        <source>%1: Red %2, Blue %3</source>
        <translation>%1: Rot %2, Blau %3</translation>
    </message>
    <message>
        <source>Foul: boat %1 lingered by its own goal</source>
        <translation>Foul: Boot %1 blieb zu lange am eigenen Tor</translation>
    </message>
    <message>
        <source>Foul: boat %1 rammed another</source>
        <translation>Foul: Boot %1 hat ein anderes gerammt</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Stand by</source>
        <translation>Bereit machen</translation>
    </message>
    <message>
        <source>%1 goal active</source>
        <translation>Tor %1 aktiv</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Spiel läuft</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>No match has ended</source>
        <translation>Es wurde noch keine Partie beendet</translation>
    </message>
    <message>
        <source>Stop the boat before changing the profile</source>
        <translation>Stoppen Sie das Boot, bevor Sie das Profil ändern</translation>
    </message>
    <message>
        <source>Computer level</source>
        <translation>Computerstärke</translation>
    </message>
    <message>
        <source>Red&apos;s level</source>
        <translation>Stärke von Rot</translation>
    </message>
    <message>
        <source>Blue&apos;s level</source>
        <translation>Stärke von Blau</translation>
    </message>
    <message>
        <source>Second player&apos;s team</source>
        <translation>Team von Spieler 2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Who calls out the key</source>
        <translation>Wer den Schlüssel ausruft</translation>
    </message>
    <message>
        <source>A second player needs a match: add boats=1</source>
        <translation>Ein zweiter Spieler braucht eine Partie: Ergänzen Sie boats=1</translation>
    </message>
    <message>
        <source>action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>There is no boat %1 on the pond</source>
        <translation>Auf dem Teich gibt es kein Boot %1</translation>
    </message>
    <message>
        <source>%1 % ahead</source>
        <translation>%1 % voraus</translation>
    </message>
    <message>
        <source>%1 % astern</source>
        <translation>%1 % zurück</translation>
    </message>
    <message>
        <source>turning to starboard</source>
        <translation>nach Steuerbord</translation>
    </message>
    <message>
        <source>turning to port</source>
        <translation>nach Backbord</translation>
    </message>
    <message>
        <source>pumping</source>
        <translation>Pumpe an</translation>
    </message>
    <message>
        <source>The link to the radio is lost; a boat stops by itself %1 after its last command.</source>
        <translation>Die Verbindung zum Funkmodul ist verloren; ein Boot stoppt %1 nach dem letzten Befehl von selbst.</translation>
    </message>
    <message>
        <source>Waiting for the radio: check the port, the baud rate and its power.</source>
        <translation>Warten auf das Funkmodul: Port, Baudrate und Stromversorgung prüfen.</translation>
    </message>
    <message>
        <source>The radio has stopped answering, so boats may hear nothing.</source>
        <translation>Das Funkmodul antwortet nicht mehr; die Boote empfangen womöglich nichts.</translation>
    </message>
    <message>
        <source>Another helm has this number: connect again with number=%1.</source>
        <translation>Ein anderer Steuerstand hat diese Nummer: mit number=%1 neu verbinden.</translation>
    </message>
    <message>
        <source>Boat %1 does not acknowledge: it is switched off or out of range.</source>
        <translation>Boot %1 bestätigt nicht: Es ist ausgeschaltet oder außer Reichweite.</translation>
    </message>
    <message>
        <source>This radio is the admiral&apos;s, which steers no boat.</source>
        <translation>Dieses Funkmodul gehört dem Admiral, der kein Boot steuert.</translation>
    </message>
    <message>
        <source>No boat yet: touch a key to pair with one.</source>
        <translation>Noch kein Boot: zum Koppeln einen Schlüssel einlesen.</translation>
    </message>
    <message>
        <source>Calling for a boat. If none answers, this team is full: unpair, and touch a key of the other.</source>
        <translation>Ein Boot wird gerufen. Antwortet keines, ist das Team voll: entkoppeln und einen Schlüssel des anderen einlesen.</translation>
    </message>
    <message>
        <source>No boat yet: calling for the one that has touched key %1.</source>
        <translation>Noch kein Boot: Das Boot mit Schlüssel %1 wird gerufen.</translation>
    </message>
    <message>
        <source>A boat has the same key: waiting for it to confirm.</source>
        <translation>Ein Boot hat denselben Schlüssel: Seine Bestätigung steht noch aus.</translation>
    </message>
    <message>
        <source>Held still until the match starts.</source>
        <translation>Angehalten, bis das Spiel beginnt.</translation>
    </message>
    <message>
        <source>Held still by a penalty for %1 s more.</source>
        <translation>Wegen einer Strafe noch %1 s angehalten.</translation>
    </message>
    <message>
        <source>The game is over: you can sail home, but not pump.</source>
        <translation>Das Spiel ist aus: Sie können zurückfahren, aber nicht pumpen.</translation>
    </message>
    <message>
        <source>At rest, because the controls are centred.</source>
        <translation>In Ruhe, weil die Steuerung in Mittelstellung ist.</translation>
    </message>
    <message>
        <source>Ordered: %1.</source>
        <translation>Befohlen: %1.</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Kein Schlüssel</translation>
    </message>
    <message>
        <source>Calling</source>
        <translation>Ruft</translation>
    </message>
    <message>
        <source>Confirming</source>
        <translation>Bestätigung</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Gekoppelt</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Standing down</source>
        <translation>Zeitstrafe</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spielende</translation>
    </message>
    <message>
        <source>It is larger than %1 KiB</source>
        <translation>Die Datei ist größer als %1 KiB</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2</translation>
    </message>
    <message>
        <source>It lacks &quot;format&quot;: &quot;%1&quot;</source>
        <translation>Der Eintrag &quot;format&quot;: &quot;%1&quot; fehlt</translation>
    </message>
    <message>
        <source>Its &quot;version&quot; is %1, and this Binnacle reads up to %2</source>
        <translation>Der Eintrag &quot;version&quot; ist %1, dieses Binnacle liest aber nur bis %2</translation>
    </message>
    <message>
        <source>Waiting for the radio</source>
        <translation>Warten auf Funkmodul</translation>
    </message>
    <message>
        <source>Check the port, the baud rate and the radio&apos;s power.</source>
        <translation>Prüfen Sie Port, Baudrate und Stromversorgung des Funkmoduls.</translation>
    </message>
    <message>
        <source>No contact</source>
        <translation>Kein Kontakt</translation>
    </message>
    <message>
        <source>The radio restarted</source>
        <translation>Das Funkmodul wurde neu gestartet</translation>
    </message>
    <message>
        <source>Boat %1 has not acknowledged for %2, and should have stopped by itself</source>
        <translation>Boot %1 bestätigt seit %2 nicht mehr und sollte von selbst gestoppt haben</translation>
    </message>
    <message>
        <source>Boat %1 acknowledges again</source>
        <translation>Boot %1 bestätigt wieder</translation>
    </message>
    <message>
        <source>%1 no longer answers</source>
        <translation>%1 antwortet nicht mehr</translation>
    </message>
    <message>
        <source>Only AP, MY, CH and ID can be set, not &quot;%1&quot;</source>
        <translation>Nur AP, MY, CH und ID lassen sich setzen, nicht „%1“</translation>
    </message>
    <message>
        <source>%1 must be a hex number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 muss eine Hex-Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>The radio is still being set up</source>
        <translation>Das Funkmodul wird noch eingerichtet</translation>
    </message>
    <message>
        <source>The radio has not answered</source>
        <translation>Das Funkmodul hat nicht geantwortet</translation>
    </message>
    <message>
        <source>The radio refused %1: %2</source>
        <translation>Das Funkmodul hat %1 abgelehnt: %2</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>unknown command</source>
        <translation>unbekannter Befehl</translation>
    </message>
    <message>
        <source>bad value</source>
        <translation>ungültiger Wert</translation>
    </message>
    <message>
        <source>A simulator takes options after &quot;?&quot;, as in %1+sim:?seed=2</source>
        <translation>Ein Simulator erwartet Optionen nach „?“, etwa %1+sim:?seed=2</translation>
    </message>
    <message>
        <source>Name the port, as in %1+serial:/dev/ttyUSB0</source>
        <translation>Geben Sie den Port an, etwa %1+serial:/dev/ttyUSB0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not HOST:PORT, as in 127.0.0.1:14550</source>
        <translation>„%1“ hat nicht die Form HOST:PORT, etwa 127.0.0.1:14550</translation>
    </message>
    <message>
        <source>The port</source>
        <translation>Der Port</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address. Write KIND+TRANSPORT, as in roomba+serial:/dev/ttyUSB0</source>
        <translation>„%1“ ist keine Adresse. Schreiben Sie ART+TRANSPORT, etwa roomba+serial:/dev/ttyUSB0</translation>
    </message>
    <message>
        <source>The transport</source>
        <translation>Der Transport</translation>
    </message>
    <message>
        <source>The range ends before it begins</source>
        <translation>Der Bereich endet vor seinem Anfang</translation>
    </message>
    <message>
        <source>Several topics as CSV make a folder: name one with -o, or choose a single --topic</source>
        <translation>Mehrere Topics als CSV ergeben einen Ordner: Geben Sie ihn mit -o an oder wählen Sie ein einzelnes --topic</translation>
    </message>
    <message>
        <source>The log has no topic %1. It has: %2</source>
        <translation>Das Log enthält kein Topic %1. Es enthält: %2</translation>
    </message>
    <message>
        <source>The log ends at %1, before the range begins</source>
        <translation>Das Log endet bei %1, vor dem Anfang des Bereichs</translation>
    </message>
    <message>
        <source>There are no video frames to export</source>
        <translation>Es gibt keine Videobilder zum Exportieren</translation>
    </message>
    <message>
        <source>There are no records to export</source>
        <translation>Es gibt keine Datensätze zum Exportieren</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes of the log could not be decoded</source>
        <translation>
            <numerusform>%1 Byte des Logs ließ sich nicht dekodieren</numerusform>
            <numerusform>%1 Bytes des Logs ließen sich nicht dekodieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing of topic %1 was found</source>
        <translation>Zum Topic %1 wurde nichts gefunden</translation>
    </message>
    <message>
        <source>This format is not text. Name a file with -o, or redirect the output.</source>
        <translation>Dieses Format ist kein Text. Geben Sie mit -o eine Datei an oder leiten Sie die Ausgabe um.</translation>
    </message>
    <message>
        <source>%1 is a file, and this export makes a folder</source>
        <translation>%1 ist eine Datei, dieser Export erzeugt aber einen Ordner</translation>
    </message>
    <message>
        <source>An MCAP file holds at most %1 channels. Export fewer topics.</source>
        <translation>Eine MCAP-Datei fasst höchstens %1 Kanäle. Exportieren Sie weniger Topics.</translation>
    </message>
    <message>
        <source>%1 cannot be decoded: %2</source>
        <translation>%1 kann nicht dekodiert werden: %2</translation>
    </message>
    <message>
        <source>This is not a Binnacle recording, so it can be counted but not replayed</source>
        <translation>Dies ist keine Binnacle-Aufzeichnung; der Inhalt lässt sich zählen, aber nicht wiedergeben</translation>
    </message>
    <message>
        <source>Bookmark: %1</source>
        <translation>Lesezeichen: %1</translation>
    </message>
    <message numerus="yes">
        <source>The file was cut off, and its last %1 bytes were ignored</source>
        <translation>
            <numerusform>Die Datei ist abgeschnitten; an ihrem Ende wurde %1 Byte ignoriert</numerusform>
            <numerusform>Die Datei ist abgeschnitten; ihre letzten %1 Bytes wurden ignoriert</numerusform>
        </translation>
    </message>
    <message>
        <source>A chunk or record is over the limit of %1 MiB, and was ignored</source>
        <translation>Ein Chunk oder Eintrag überschreitet die Grenze von %1 MiB und wurde ignoriert</translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes are damaged, and were ignored</source>
        <translation>
            <numerusform>%1 Byte ist beschädigt und wurde ignoriert</numerusform>
            <numerusform>%1 Bytes sind beschädigt und wurden ignoriert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 messages belong to no known channel, and were left out</source>
        <translation>
            <numerusform>%1 Nachricht gehört zu keinem bekannten Kanal und wurde ausgelassen</numerusform>
            <numerusform>%1 Nachrichten gehören zu keinem bekannten Kanal und wurden ausgelassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The disk did not keep up, and %1 packets were not recorded</source>
        <translation>
            <numerusform>Die Festplatte kam nicht nach; %1 Paket wurde nicht aufgezeichnet</numerusform>
            <numerusform>Die Festplatte kam nicht nach; %1 Pakete wurden nicht aufgezeichnet</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is an MCAP file, but not a Binnacle recording: it is an export, another program&apos;s file, or cut off at its very start</source>
        <translation>%1 ist eine MCAP-Datei, aber keine Binnacle-Aufzeichnung: Sie ist ein Export, stammt von einem anderen Programm oder ist gleich am Anfang abgeschnitten</translation>
    </message>
    <message>
        <source>%1 is a recording of format %2, and this Binnacle reads format %3. Install a newer one.</source>
        <translation>%1 ist eine Aufzeichnung im Format %2, dieses Binnacle liest aber Format %3. Installieren Sie eine neuere Version.</translation>
    </message>
    <message>
        <source>The recording cannot be written: %1</source>
        <translation>Die Aufzeichnung kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The disk is slow, and the recording is falling behind</source>
        <translation>Der Datenträger ist langsam, und die Aufzeichnung gerät in Rückstand</translation>
    </message>
    <message numerus="yes">
        <source>The last %1 bytes are not a whole record, and were ignored</source>
        <translation>
            <numerusform>Am Ende ist %1 Byte kein ganzer Datensatz und wurde ignoriert</numerusform>
            <numerusform>Die letzten %1 Bytes sind kein ganzer Datensatz und wurden ignoriert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes from here on are not MAVLink, and were ignored</source>
        <translation>
            <numerusform>%1 Byte ab hier ist kein MAVLink und wurde ignoriert</numerusform>
            <numerusform>%1 Bytes ab hier sind kein MAVLink und wurden ignoriert</numerusform>
        </translation>
    </message>
    <message>
        <source>One record has a junk time, and is placed beside its neighbour</source>
        <translation>Ein Datensatz hat eine unsinnige Zeit und wird neben seinem Nachbarn eingeordnet</translation>
    </message>
    <message>
        <source>The log&apos;s clock steps back by %1; the timeline carries on</source>
        <translation>Die Uhr des Logs springt um %1 zurück; die Zeitleiste läuft weiter</translation>
    </message>
    <message>
        <source>The log&apos;s clock leaps ahead by %1; the timeline carries on</source>
        <translation>Die Uhr des Logs springt um %1 vor; die Zeitleiste läuft weiter</translation>
    </message>
    <message>
        <source>Nothing was logged for %1, or the log&apos;s clock leapt ahead</source>
        <translation>%1 lang wurde nichts geloggt, oder die Uhr des Logs ist vorgesprungen</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>dialect %1</source>
        <translation>Dialekt %1</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1 (ID %2)</translation>
    </message>
    <message>
        <source>%1:%2: %3 clashes with %4 of %5:%6</source>
        <translation>%1:%2: %3 kollidiert mit %4 aus %5:%6</translation>
    </message>
    <message>
        <source>%1: the definitions run to more than %2 files or %3 MiB</source>
        <translation>%1: Die Definitionen umfassen mehr als %2 Dateien oder %3 MiB</translation>
    </message>
    <message>
        <source>%1:%2: it includes %3, which is missing</source>
        <translation>%1:%2: Die eingebundene Datei %3 fehlt</translation>
    </message>
    <message>
        <source>%1 holds no XML files</source>
        <translation>%1 enthält keine XML-Dateien</translation>
    </message>
    <message>
        <source>An extension: sent only in MAVLink 2.</source>
        <translation>Eine Erweiterung: wird nur in MAVLink 2 gesendet.</translation>
    </message>
    <message>
        <source>Tells instances apart.</source>
        <translation>Unterscheidet Instanzen.</translation>
    </message>
    <message>
        <source>No data: %1.</source>
        <translation>Keine Daten: %1.</translation>
    </message>
    <message>
        <source>Multiplied by %1.</source>
        <translation>Multipliziert mit %1.</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>CRC_EXTRA is %1.</source>
        <translation>CRC_EXTRA ist %1.</translation>
    </message>
    <message>
        <source>flags</source>
        <translation>Flags</translation>
    </message>
    <message>
        <source>enum</source>
        <translation>Enum</translation>
    </message>
    <message>
        <source>this is not a MAVLink dialect: its root element is not &lt;mavlink&gt;</source>
        <translation>dies ist kein MAVLink-Dialekt: Das Wurzelelement ist nicht &lt;mavlink&gt;</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a name of letters, digits and underscores, not &quot;%2&quot;</source>
        <translation>&lt;%1&gt; braucht einen Namen aus Buchstaben, Ziffern und Unterstrichen, nicht „%2“</translation>
    </message>
    <message>
        <source>Work in progress.</source>
        <translation>In Arbeit.</translation>
    </message>
    <message>
        <source>Outdated since %1.</source>
        <translation>Veraltet seit %1.</translation>
    </message>
    <message>
        <source>Outdated since %1; see %2.</source>
        <translation>Veraltet seit %1; siehe %2.</translation>
    </message>
    <message>
        <source>the value &quot;%1&quot; of %2 is not a whole number of up to 64 bits</source>
        <translation>der Wert „%1“ von %2 ist keine ganze Zahl mit höchstens 64 Bit</translation>
    </message>
    <message>
        <source>the id of %1 must be from 0 to %2, not &quot;%3&quot;</source>
        <translation>die ID von %1 muss zwischen 0 und %2 liegen, nicht „%3“</translation>
    </message>
    <message>
        <source>%1 takes %2 bytes, and the limit is %3</source>
        <translation>%1 belegt %2 Bytes, erlaubt sind höchstens %3</translation>
    </message>
    <message>
        <source>%1 has two fields called %2</source>
        <translation>%1 hat zwei Felder namens %2</translation>
    </message>
    <message>
        <source>%1 has more than %2 fields</source>
        <translation>%1 hat mehr als %2 Felder</translation>
    </message>
    <message>
        <source>the field %1 has the unknown type &quot;%2&quot;</source>
        <translation>das Feld %1 hat den unbekannten Typ „%2“</translation>
    </message>
    <message>
        <source>the multiplier &quot;%1&quot; is not a number or a fraction</source>
        <translation>der Multiplikator „%1“ ist weder Zahl noch Bruch</translation>
    </message>
    <message>
        <source>%1:%2: a dialect may not declare entities or attributes</source>
        <translation>%1:%2: Ein Dialekt darf keine Entitäten oder Attribute deklarieren</translation>
    </message>
    <message>
        <source>%1 did not answer</source>
        <translation>%1 hat nicht geantwortet</translation>
    </message>
    <message>
        <source>%1 refused, with result %2</source>
        <translation>%1 hat abgelehnt, mit Ergebnis %2</translation>
    </message>
    <message>
        <source>A SETUP_SIGNING frame was left out, as it holds a key</source>
        <translation>Ein SETUP_SIGNING-Frame wurde ausgelassen, da er einen Schlüssel enthält</translation>
    </message>
    <message>
        <source>No message is called %1. Give its name or its id.</source>
        <translation>Es gibt keine Nachricht namens %1. Geben Sie ihren Namen oder ihre ID an.</translation>
    </message>
    <message>
        <source>This link only listens. Connect without listen=1 to ask for messages.</source>
        <translation>Diese Verbindung hört nur mit. Verbinden Sie sich ohne listen=1, um Nachrichten anzufordern.</translation>
    </message>
    <message>
        <source>No such vehicle has been heard</source>
        <translation>Von einem solchen Fahrzeug wurde nichts empfangen</translation>
    </message>
    <message>
        <source>MAVLink vehicles are watched, never flown. Use the pilot&apos;s station or transmitter.</source>
        <translation>MAVLink-Fahrzeuge werden nur beobachtet, nie geflogen. Verwenden Sie die Station oder den Sender des Piloten.</translation>
    </message>
    <message>
        <source>Only listen</source>
        <translation>Nur mithören</translation>
    </message>
    <message>
        <source>Our system id</source>
        <translation>Eigene System-ID</translation>
    </message>
    <message>
        <source>Our component id</source>
        <translation>Eigene Komponenten-ID</translation>
    </message>
    <message>
        <source>Signing key file</source>
        <translation>Signaturschlüsseldatei</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>Ask for a message at this rate; 0 stops it, and &quot;default&quot; restores it</source>
        <translation>Eine Nachricht mit dieser Rate anfordern; 0 stoppt sie, „default“ stellt die Vorgabe wieder her</translation>
    </message>
    <message>
        <source>bit %1</source>
        <translation>Bit %1</translation>
    </message>
    <message>
        <source>not sent</source>
        <translation>nicht gesendet</translation>
    </message>
    <message>
        <source>A sensor was not healthy, or was missing, while the vehicle was armed.</source>
        <translation>Ein Sensor war gestört oder fehlte, während das Fahrzeug scharfgeschaltet war.</translation>
    </message>
    <message>
        <source>Sensors were not healthy, or were missing, but never while the vehicle was known to be armed.</source>
        <translation>Sensoren waren gestört oder fehlten, aber nie, während das Fahrzeug nachweislich scharfgeschaltet war.</translation>
    </message>
    <message>
        <source>The autopilot reports nothing about its sensors.</source>
        <translation>Der Autopilot meldet nichts über seine Sensoren.</translation>
    </message>
    <message>
        <source>Every enabled sensor was healthy throughout.</source>
        <translation>Alle aktivierten Sensoren waren durchgehend in Ordnung.</translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translation>%1 %2 bei %3</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Armed for</source>
        <translation>Zeit scharfgeschaltet</translation>
    </message>
    <message>
        <source>Lowest voltage</source>
        <translation>Niedrigste Spannung</translation>
    </message>
    <message>
        <source>Peak load</source>
        <translation>Spitzenlast</translation>
    </message>
    <message>
        <source>Frames lost</source>
        <translation>Verlorene Frames</translation>
    </message>
    <message>
        <source>Link lost</source>
        <translation>Verbindung verloren</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>Scharf</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Vehicle health: %1</source>
        <translation>Fahrzeugdiagnose: %1</translation>
    </message>
    <message>
        <source>set</source>
        <translation>gesetzt</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>not signed</source>
        <translation>nicht signiert</translation>
    </message>
    <message>
        <source>signed, unverified</source>
        <translation>signiert, ungeprüft</translation>
    </message>
    <message>
        <source>signed, verified</source>
        <translation>signiert, geprüft</translation>
    </message>
    <message>
        <source>signed with another key</source>
        <translation>mit anderem Schlüssel signiert</translation>
    </message>
    <message>
        <source>signed, but old</source>
        <translation>signiert, aber veraltet</translation>
    </message>
    <message>
        <source>Component %1, %2 % lost</source>
        <translation>Komponente %1, %2 % Verlust</translation>
    </message>
    <message numerus="yes">
        <source>%1 frames lost, %2 repeated or out of order. MAVLink %3, %4.</source>
        <translation>
            <numerusform>%1 Frame verloren, %2 wiederholt oder in falscher Reihenfolge. MAVLink %3, %4.</numerusform>
            <numerusform>%1 Frames verloren, %2 wiederholt oder in falscher Reihenfolge. MAVLink %3, %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown id</source>
        <translation>unbekannte ID</translation>
    </message>
    <message>
        <source>dialect mismatch</source>
        <translation>Dialekt passt nicht</translation>
    </message>
    <message>
        <source>bad CRC</source>
        <translation>CRC-Fehler</translation>
    </message>
    <message>
        <source>Add the XML that defines it in the Dialects panel. Its last frame is shown below.</source>
        <translation>Fügen Sie im Panel „Dialekte“ die XML-Datei mit der Definition hinzu. Der letzte Frame steht unten.</translation>
    </message>
    <message>
        <source>System %1</source>
        <translation>System %1</translation>
    </message>
    <message>
        <source>Not decoded</source>
        <translation>Nicht dekodiert</translation>
    </message>
    <message>
        <source>The key file is empty. It should hold 64 hex digits or a passphrase.</source>
        <translation>Die Schlüsseldatei ist leer. Sie sollte 64 Hex-Ziffern oder eine Passphrase enthalten.</translation>
    </message>
    <message>
        <source>This simulator can &quot;reboot&quot;, or take a &quot;fault NAME[=VALUE]&quot;</source>
        <translation>Dieser Simulator versteht „reboot“ und „fault NAME[=VALUE]“</translation>
    </message>
    <message>
        <source>Gyro</source>
        <translation>Gyro</translation>
    </message>
    <message>
        <source>Accelerometer</source>
        <translation>Beschl.-Sensor</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>Barometer</source>
        <translation>Barometer</translation>
    </message>
    <message>
        <source>Airspeed</source>
        <translation>Fahrtmesser</translation>
    </message>
    <message>
        <source>GPS</source>
        <translation>GPS</translation>
    </message>
    <message>
        <source>Optical flow</source>
        <translation>Optischer Fluss</translation>
    </message>
    <message>
        <source>Vision position</source>
        <translation>Kameraposition</translation>
    </message>
    <message>
        <source>Laser position</source>
        <translation>Laserposition</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>Ground Truth</translation>
    </message>
    <message>
        <source>Rate control</source>
        <translation>Ratenregelung</translation>
    </message>
    <message>
        <source>Attitude control</source>
        <translation>Lageregelung</translation>
    </message>
    <message>
        <source>Yaw control</source>
        <translation>Gierregelung</translation>
    </message>
    <message>
        <source>Altitude control</source>
        <translation>Höhenregelung</translation>
    </message>
    <message>
        <source>Position control</source>
        <translation>Positionsregelung</translation>
    </message>
    <message>
        <source>Motor outputs</source>
        <translation>Motorausgänge</translation>
    </message>
    <message>
        <source>RC receiver</source>
        <translation>RC-Empfänger</translation>
    </message>
    <message>
        <source>Gyro 2</source>
        <translation>Gyro 2</translation>
    </message>
    <message>
        <source>Accelerometer 2</source>
        <translation>Beschl.-Sensor 2</translation>
    </message>
    <message>
        <source>Compass 2</source>
        <translation>Kompass 2</translation>
    </message>
    <message>
        <source>Geofence</source>
        <translation>Geofence</translation>
    </message>
    <message>
        <source>AHRS</source>
        <translation>AHRS</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Motors reversed</source>
        <translation>Motorumkehr</translation>
    </message>
    <message>
        <source>Logging</source>
        <translation>Logging</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Akku</translation>
    </message>
    <message>
        <source>Proximity</source>
        <translation>Näherung</translation>
    </message>
    <message>
        <source>Satellite link</source>
        <translation>Satellitenfunk</translation>
    </message>
    <message>
        <source>Pre-arm check</source>
        <translation>Pre-Arm-Prüfung</translation>
    </message>
    <message>
        <source>Avoidance</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Propulsion</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Extended masks</source>
        <translation>Erweiterte Masken</translation>
    </message>
    <message>
        <source>Recovery system</source>
        <translation>Rettungssystem</translation>
    </message>
    <message>
        <source>Leak detector</source>
        <translation>Lecksensor</translation>
    </message>
    <message>
        <source>Gyro 3</source>
        <translation>Gyro 3</translation>
    </message>
    <message>
        <source>Accelerometer 3</source>
        <translation>Beschl.-Sensor 3</translation>
    </message>
    <message>
        <source>Gyro 4</source>
        <translation>Gyro 4</translation>
    </message>
    <message>
        <source>Accelerometer 4</source>
        <translation>Beschl.-Sensor 4</translation>
    </message>
    <message>
        <source>Extended bit %1</source>
        <translation>Erweitertes Bit %1</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>nicht bereit</translation>
    </message>
    <message>
        <source>not healthy</source>
        <translation>gestört</translation>
    </message>
    <message>
        <source>required but missing</source>
        <translation>benötigt, fehlt aber</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>in Ordnung</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>deaktiviert</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>Frames from %1 are no longer signed, and are dropped</source>
        <translation>Frames von %1 sind nicht mehr signiert und werden verworfen</translation>
    </message>
    <message>
        <source>Frames from %1 are signed with another key, and are dropped</source>
        <translation>Frames von %1 sind mit einem anderen Schlüssel signiert und werden verworfen</translation>
    </message>
    <message>
        <source>Frames from %1 have old signatures, and are dropped</source>
        <translation>Frames von %1 haben veraltete Signaturen und werden verworfen</translation>
    </message>
    <message>
        <source>Its frames fail their signature check: check the key and both clocks.</source>
        <translation>Die Frames bestehen die Signaturprüfung nicht: Prüfen Sie den Schlüssel und beide Uhren.</translation>
    </message>
    <message>
        <source>Bytes arrive, but no MAVLink: check the baud rate.</source>
        <translation>Es kommen Bytes an, aber kein MAVLink: Prüfen Sie die Baudrate.</translation>
    </message>
    <message>
        <source>Check the port or the baud rate, and that the vehicle is on.</source>
        <translation>Prüfen Sie Port oder Baudrate und ob das Fahrzeug eingeschaltet ist.</translation>
    </message>
    <message>
        <source>Silent for %1</source>
        <translation>Stumm seit %1</translation>
    </message>
    <message>
        <source>No vehicle yet</source>
        <translation>Noch kein Fahrzeug</translation>
    </message>
    <message>
        <source>%1 vehicles</source>
        <translation>%1 Fahrzeuge</translation>
    </message>
    <message>
        <source>%1, %2 % lost</source>
        <translation>%1, %2 % Verlust</translation>
    </message>
    <message>
        <source>Dialect mismatch: all %1 frames of id %2 fail the CRC of %3. The sender defines that id differently.</source>
        <translation>Dialekt passt nicht: Alle %1 Frames mit ID %2 scheitern am CRC von %3. Der Absender definiert diese ID anders.</translation>
    </message>
    <message>
        <source>Unknown message ids: %1. Add the dialect XML that defines them; one seen only once may be noise.</source>
        <translation>Unbekannte Nachrichten-IDs: %1. Fügen Sie das Dialekt-XML mit ihren Definitionen hinzu; eine nur einmal gesehene ID kann Rauschen sein.</translation>
    </message>
    <message numerus="yes">
        <source>%1 frames failed their signature check, and were dropped.</source>
        <translation>
            <numerusform>%1 Frame hat die Signaturprüfung nicht bestanden und wurde verworfen.</numerusform>
            <numerusform>%1 Frames haben die Signaturprüfung nicht bestanden und wurden verworfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not sign its frames, so the key proves nothing about them.</source>
        <translation>%1 signiert seine Frames nicht; der Schlüssel beweist daher nichts über sie.</translation>
    </message>
    <message>
        <source>Only %1 sources and %2 kinds of message are shown. All are recorded and exported.</source>
        <translation>Nur %1 Quellen und %2 Nachrichtentypen werden angezeigt. Aufgezeichnet und exportiert werden alle.</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>The battery is down to %1 %</source>
        <translation>Der Akku ist auf %1 % gesunken</translation>
    </message>
    <message>
        <source>Disarmed</source>
        <translation>Entschärft</translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation>Modus: %1</translation>
    </message>
    <message>
        <source>No GPS</source>
        <translation>Kein GPS</translation>
    </message>
    <message>
        <source>No fix</source>
        <translation>Kein Fix</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Statisch</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 sats</source>
        <translation>
            <numerusform>%1, %2 Sat.</numerusform>
            <numerusform>%1, %2 Sat.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 m MSL</source>
        <translation>%1 m MSL</translation>
    </message>
    <message>
        <source>The robot is not answering. Press its Clean button to wake it.</source>
        <translation>Der Roboter antwortet nicht. Wecken Sie ihn mit seiner Clean-Taste.</translation>
    </message>
    <message>
        <source>The robot is awake already. It is On only between waking and Passive.</source>
        <translation>Der Roboter ist schon wach. In On ist er nur zwischen dem Aufwachen und Passive.</translation>
    </message>
    <message>
        <source>A Create 1 has no command for sleep. Press its Power button.</source>
        <translation>Ein Create 1 hat keinen Befehl für den Ruhezustand. Drücken Sie seine Power-Taste.</translation>
    </message>
    <message>
        <source>Roomba</source>
        <translation>Roomba</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Simulated model</source>
        <translation>Simuliertes Modell</translation>
    </message>
    <message>
        <source>Drive in Safe or Full. A positive radius turns left; 1 and -1 spin</source>
        <translation>In Safe oder Full fahren. Ein positiver Radius lenkt nach links; 1 und -1 drehen auf der Stelle</translation>
    </message>
    <message>
        <source>Start a cleaning run</source>
        <translation>Eine Reinigung starten</translation>
    </message>
    <message>
        <source>Go to the dock</source>
        <translation>Zum Dock fahren</translation>
    </message>
    <message>
        <source>Roomba SCI</source>
        <translation>Roomba SCI</translation>
    </message>
    <message>
        <source>Create 1</source>
        <translation>Create 1</translation>
    </message>
    <message>
        <source>Roomba OI</source>
        <translation>Roomba OI</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Sleep</translation>
    </message>
    <message>
        <source>On</source>
        <translation>On</translation>
    </message>
    <message>
        <source>Passive</source>
        <translation>Passive</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>Safe</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Waiting for the robot</source>
        <translation>Warten auf Roboter</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Each minimum must be at most its maximum</source>
        <translation>Kein Minimum darf größer als sein Maximum sein</translation>
    </message>
    <message>
        <source>Too many blobs</source>
        <translation>Zu viele Blobs</translation>
    </message>
    <message>
        <source>x %1-%2, y %3-%4, count %5</source>
        <translation>x %1-%2, y %3-%4, Anzahl %5</translation>
    </message>
    <message>
        <source>No blobs</source>
        <translation>Keine Blobs</translation>
    </message>
    <message>
        <source>Set a bin to the exact extremes in a box of the 80x64 grid, y = 0 at the bottom</source>
        <translation>Ein Farbfach auf die exakten Extremwerte in einem Rechteck des 80x64-Rasters setzen, y = 0 ist unten</translation>
    </message>
    <message>
        <source>Set a bin to the main colour in a box, ignoring strays</source>
        <translation>Ein Farbfach auf die Hauptfarbe in einem Rechteck setzen, ohne Ausreißer</translation>
    </message>
    <message>
        <source>Set a bin that was fitted to a box, and check it</source>
        <translation>Ein an ein Rechteck angepasstes Farbfach setzen und prüfen</translation>
    </message>
    <message>
        <source>Read a bin, or write it</source>
        <translation>Ein Farbfach lesen oder schreiben</translation>
    </message>
    <message>
        <source>List the robot&apos;s blobs of a bin</source>
        <translation>Die Blobs auflisten, die der Roboter zu einem Farbfach findet</translation>
    </message>
    <message>
        <source>For each column: the first gap, the first match, or the count</source>
        <translation>Je Spalte: die erste Lücke, der erste Treffer oder die Anzahl</translation>
    </message>
    <message>
        <source>For each column, how far the floor of bin 0 reaches</source>
        <translation>Je Spalte: wie weit der Boden aus Farbfach 0 reicht</translation>
    </message>
    <message>
        <source>Ask for a bin&apos;s blobs and columns after every picture</source>
        <translation>Nach jedem Bild die Blobs und Spalten eines Farbfachs abfragen</translation>
    </message>
    <message>
        <source>Bin %1: Y %2-%3, U %4-%5, V %6-%7</source>
        <translation>Farbfach %1: Y %2-%3, U %4-%5, V %6-%7</translation>
    </message>
    <message>
        <source>The picture came in damaged. Try again.</source>
        <translation>Das Bild kam beschädigt an. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The robot kept other limits than were sent. %1</source>
        <translation>Der Roboter hat andere Grenzen gespeichert als gesendet. %1</translation>
    </message>
    <message>
        <source>front %1, left %2, back %3, right %4</source>
        <translation>vorn %1, links %2, hinten %3, rechts %4</translation>
    </message>
    <message>
        <source>Stop the robot first: it cannot be steered while it measures</source>
        <translation>Stoppen Sie zuerst den Roboter: Während er misst, lässt er sich nicht steuern</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>not fitted</source>
        <translation>nicht verbaut</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Stop the robots first: a robot with a new id does not hear a stop sent to its old one</source>
        <translation>Stoppen Sie zuerst die Roboter: Ein Roboter mit neuer ID hört keinen Stopp, der an seine alte geht</translation>
    </message>
    <message>
        <source>Robots: %1</source>
        <translation>Roboter: %1</translation>
    </message>
    <message>
        <source>No robot is in swarm mode</source>
        <translation>Kein Roboter ist im Schwarmmodus</translation>
    </message>
    <message>
        <source>An id is two hex digits from 01 to FE, not &quot;%1&quot;</source>
        <translation>Eine ID besteht aus zwei Hex-Ziffern von 01 bis FE, nicht „%1“</translation>
    </message>
    <message>
        <source>Ask for the firmware&apos;s version</source>
        <translation>Die Firmware-Version abfragen</translation>
    </message>
    <message>
        <source>Read the four infrared echo counts</source>
        <translation>Die vier Infrarot-Echowerte lesen</translation>
    </message>
    <message>
        <source>Read the pins, or set them: 16 is E9, 8 is E10 ... 1 is E13</source>
        <translation>Die Pins lesen oder setzen: 16 ist E9, 8 ist E10 ... 1 ist E13</translation>
    </message>
    <message>
        <source>Put robots in swarm mode until they are power-cycled, give one a new id, or choose one</source>
        <translation>Roboter bis zum Ausschalten in den Schwarmmodus versetzen, einem eine neue ID geben oder einen auswählen</translation>
    </message>
    <message>
        <source>Blackfin: JPEG quality, 1 being the best</source>
        <translation>Blackfin: JPEG-Qualität, 1 ist die beste</translation>
    </message>
    <message>
        <source>Blackfin: switch the laser pointers</source>
        <translation>Blackfin: die Laserpointer schalten</translation>
    </message>
    <message>
        <source>Blackfin: measure ahead with the lasers</source>
        <translation>Blackfin: mit den Lasern nach vorn messen</translation>
    </message>
    <message>
        <source>Blackfin: read the four sonars</source>
        <translation>Blackfin: die vier Sonare lesen</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>Die Größe</translation>
    </message>
    <message>
        <source>1280x1024 hangs a robot that has the OV7725 camera. If yours has another, use &quot;size 1280x1024 force&quot;.</source>
        <translation>Bei 1280x1024 hängt sich ein Roboter mit der Kamera OV7725 auf. Hat Ihrer eine andere, verwenden Sie „size 1280x1024 force“.</translation>
    </message>
    <message>
        <source>The link is too slow for a picture while the robot moves</source>
        <translation>Die Verbindung ist zu langsam für ein Bild während der Fahrt</translation>
    </message>
    <message>
        <source>Choose the picture size</source>
        <translation>Die Bildgröße wählen</translation>
    </message>
    <message>
        <source>Take a picture and save it as a JPEG</source>
        <translation>Ein Bild aufnehmen und als JPEG speichern</translation>
    </message>
    <message>
        <source>Whether pictures are fetched</source>
        <translation>Ob Bilder abgerufen werden</translation>
    </message>
    <message>
        <source>The robot does not answer</source>
        <translation>Der Roboter antwortet nicht</translation>
    </message>
    <message>
        <source>Robot %1 does not answer</source>
        <translation>Roboter %1 antwortet nicht</translation>
    </message>
    <message>
        <source>%1: the stop was sent, but not confirmed</source>
        <translation>%1: Der Stopp wurde gesendet, aber nicht bestätigt</translation>
    </message>
    <message>
        <source>The robot restarted</source>
        <translation>Der Roboter wurde neu gestartet</translation>
    </message>
    <message>
        <source>The robot is not the model that the address names. Its own word is taken.</source>
        <translation>Der Roboter ist nicht das in der Adresse genannte Modell. Es gilt seine eigene Angabe.</translation>
    </message>
    <message>
        <source>Bin %1 is empty: sample a colour first</source>
        <translation>Farbfach %1 ist leer: Nehmen Sie zuerst eine Farbprobe</translation>
    </message>
    <message>
        <source>The link is too slow to follow: a picture would hold up a stop for over 500 ms</source>
        <translation>Die Verbindung ist zum Folgen zu langsam: Ein Bild würde einen Stopp um mehr als 500 ms verzögern</translation>
    </message>
    <message>
        <source>Run the tracks, each from -127 to 127</source>
        <translation>Die Ketten antreiben, jeweils von -127 bis 127</translation>
    </message>
    <message>
        <source>Run the tracks for up to 2550 ms, timed by the robot</source>
        <translation>Die Ketten bis zu 2550 ms antreiben; die Zeit misst der Roboter</translation>
    </message>
    <message>
        <source>Move as a keypad points: 8 ahead, 5 stop, 0 and . turn</source>
        <translation>Wie auf dem Ziffernblock fahren: 8 vorwärts, 5 Stopp, 0 und . drehen</translation>
    </message>
    <message>
        <source>Turn on the spot by about 20 degrees</source>
        <translation>Auf der Stelle um etwa 20 Grad drehen</translation>
    </message>
    <message>
        <source>The keypad&apos;s speed range; on a Blackfin, one step down or up</source>
        <translation>Der Tempobereich des Ziffernblocks; beim Blackfin eine Stufe langsamer oder schneller</translation>
    </message>
    <message>
        <source>Steer toward a colour, and stop on losing it</source>
        <translation>Auf eine Farbe zusteuern und stoppen, wenn sie verloren geht</translation>
    </message>
    <message>
        <source>Sample the floor into bin 0, and drive where it is clear</source>
        <translation>Eine Bodenprobe in Farbfach 0 nehmen und fahren, wo frei ist</translation>
    </message>
    <message>
        <source>Stand still, and sample the floor into bin 0</source>
        <translation>Stehen bleiben und eine Bodenprobe in Farbfach 0 nehmen</translation>
    </message>
    <message>
        <source>Tell every robot of the swarm</source>
        <translation>An alle Roboter des Schwarms senden</translation>
    </message>
    <message>
        <source>Whether the robot stops when it no longer hears us</source>
        <translation>Ob der Roboter stoppt, wenn er nichts mehr von uns hört</translation>
    </message>
    <message>
        <source>Following bin %1</source>
        <translation>Folgt Farbfach %1</translation>
    </message>
    <message>
        <source>Stopped following: the colour is out of sight</source>
        <translation>Folgen beendet: Die Farbe ist außer Sicht</translation>
    </message>
    <message>
        <source>Stopped following: no fresh picture</source>
        <translation>Folgen beendet: kein aktuelles Bild</translation>
    </message>
    <message>
        <source>Stopped, because the robot did not answer</source>
        <translation>Gestoppt, weil der Roboter nicht geantwortet hat</translation>
    </message>
    <message>
        <source>The upload was cut short by a stop</source>
        <translation>Das Hochladen wurde durch einen Stopp abgebrochen</translation>
    </message>
    <message>
        <source>a stored program is running and was sent &quot;x&quot;. If it goes on, power-cycle the robot</source>
        <translation>ein gespeichertes Programm läuft und hat „x“ erhalten. Läuft es weiter, schalten Sie den Roboter aus und wieder ein</translation>
    </message>
    <message>
        <source>What was read back differs from what was sent, from byte %1 on. Upload it again.</source>
        <translation>Das Zurückgelesene weicht ab Byte %1 vom Gesendeten ab. Laden Sie es erneut hoch.</translation>
    </message>
    <message numerus="yes">
        <source>Sent %1 bytes, and read them back unchanged</source>
        <translation>
            <numerusform>%1 Byte gesendet und unverändert zurückgelesen</numerusform>
            <numerusform>%1 Bytes gesendet und unverändert zurückgelesen</numerusform>
        </translation>
    </message>
    <message>
        <source>The robot refused block %1 of the upload</source>
        <translation>Der Roboter hat beim Hochladen Block %1 abgelehnt</translation>
    </message>
    <message>
        <source>It is %1 bytes long, and the robot holds %2</source>
        <translation>Es ist %1 Bytes lang, der Roboter fasst aber nur %2</translation>
    </message>
    <message>
        <source>Stop the robot first: it cannot be steered during an upload</source>
        <translation>Stoppen Sie zuerst den Roboter: Während des Hochladens lässt er sich nicht steuern</translation>
    </message>
    <message>
        <source>Other robots of the swarm could take the &quot;@&quot; in it for a command</source>
        <translation>Andere Roboter des Schwarms könnten das enthaltene „@“ für einen Befehl halten</translation>
    </message>
    <message>
        <source>%1 is far larger than a robot can hold</source>
        <translation>%1 ist viel zu groß für den Speicher eines Roboters</translation>
    </message>
    <message>
        <source>The program is C, but the robot runs BASIC</source>
        <translation>Das Programm ist in C, der Roboter führt aber BASIC aus</translation>
    </message>
    <message>
        <source>The program is BASIC, but the robot runs C</source>
        <translation>Das Programm ist in BASIC, der Roboter führt aber C aus</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>No program is running</source>
        <translation>Es läuft kein Programm</translation>
    </message>
    <message>
        <source>Send a BASIC or C program, and read it back</source>
        <translation>Ein BASIC- oder C-Programm senden und zurücklesen</translation>
    </message>
    <message>
        <source>Start the stored program</source>
        <translation>Das gespeicherte Programm starten</translation>
    </message>
    <message>
        <source>Send text to the running program</source>
        <translation>Text an das laufende Programm senden</translation>
    </message>
    <message>
        <source>Whether a V is sent each second to see if the program has ended</source>
        <translation>Ob jede Sekunde ein V gesendet wird, um das Programmende zu erkennen</translation>
    </message>
    <message>
        <source>Write a text to flash as it is</source>
        <translation>Einen Text unverändert in den Flash schreiben</translation>
    </message>
    <message>
        <source>Read the text in flash</source>
        <translation>Den Text im Flash lesen</translation>
    </message>
    <message>
        <source>Picture to show</source>
        <translation>Angezeigtes Bild</translation>
    </message>
    <message>
        <source>This FOR has no NEXT.</source>
        <translation>Zu diesem FOR fehlt das NEXT.</translation>
    </message>
    <message>
        <source>a line holds one statement</source>
        <translation>eine Zeile enthält nur eine Anweisung</translation>
    </message>
    <message>
        <source>there may be %1 labels at most</source>
        <translation>höchstens %1 Sprungmarken sind erlaubt</translation>
    </message>
    <message>
        <source>neither a statement nor a variable from A to Z</source>
        <translation>weder eine Anweisung noch eine Variable von A bis Z</translation>
    </message>
    <message>
        <source>On the robot MOTORS takes a comma, and the colour statements take spaces.</source>
        <translation>Auf dem Roboter erwartet MOTORS ein Komma, die Farbanweisungen erwarten Leerzeichen.</translation>
    </message>
    <message>
        <source>IF compares with &lt;, &gt; or = alone</source>
        <translation>IF vergleicht nur mit &lt;, &gt; oder =</translation>
    </message>
    <message>
        <source>NEXT names no variable</source>
        <translation>nach NEXT steht keine Variable</translation>
    </message>
    <message>
        <source>a label is a number</source>
        <translation>eine Sprungmarke ist eine Zahl</translation>
    </message>
    <message>
        <source>there is no main()</source>
        <translation>main() fehlt</translation>
    </message>
    <message>
        <source>The robot may read this as a variable. Leave the type off a function.</source>
        <translation>Der Roboter liest dies womöglich als Variable. Lassen Sie bei Funktionen den Typ weg.</translation>
    </message>
    <message>
        <source>there may be 25 functions at most, with names of up to 25 characters</source>
        <translation>höchstens 25 Funktionen sind erlaubt, mit Namen von bis zu 25 Zeichen</translation>
    </message>
    <message>
        <source>there may be %1 at most</source>
        <translation>höchstens %1 sind erlaubt</translation>
    </message>
    <message>
        <source>%1 is a function already</source>
        <translation>%1 ist bereits eine Funktion</translation>
    </message>
    <message>
        <source>a name of up to 31 characters is needed here</source>
        <translation>hier wird ein Name mit bis zu 31 Zeichen erwartet</translation>
    </message>
    <message>
        <source>a declaration cannot give a value</source>
        <translation>eine Deklaration kann keinen Wert zuweisen</translation>
    </message>
    <message>
        <source>On the robot this return may leave only its own block. Put what follows in an else.</source>
        <translation>Auf dem Roboter verlässt dieses return womöglich nur den eigenen Block. Setzen Sie das Folgende in ein else.</translation>
    </message>
    <message>
        <source>Without braces, the robot may skip far more than this statement.</source>
        <translation>Ohne geschweifte Klammern überspringt der Roboter womöglich weit mehr als diese Anweisung.</translation>
    </message>
    <message>
        <source>nested more than %1 deep</source>
        <translation>mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>print takes spaces between its items</source>
        <translation>print erwartet Leerzeichen zwischen den Elementen</translation>
    </message>
    <message>
        <source>a string holds 79 characters at most</source>
        <translation>eine Zeichenkette fasst höchstens 79 Zeichen</translation>
    </message>
    <message>
        <source>it takes %1</source>
        <translation>erwartete Anzahl: %1</translation>
    </message>
    <message>
        <source>On the robot, blob() may find the largest blob only for bin 0.</source>
        <translation>Auf dem Roboter findet blob() den größten Blob womöglich nur für Farbfach 0.</translation>
    </message>
    <message>
        <source>the robot does not know %1</source>
        <translation>der Roboter kennt %1 nicht</translation>
    </message>
    <message>
        <source>declare %1</source>
        <translation>deklarieren Sie %1</translation>
    </message>
    <message>
        <source>the quote is not closed</source>
        <translation>das Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>the comment is not closed</source>
        <translation>der Kommentar wird nicht geschlossen</translation>
    </message>
    <message>
        <source>The program loops and never reads input. If the loop does not end, only a power cycle stops it.</source>
        <translation>Das Programm hat eine Schleife und liest nie Eingaben. Endet sie nicht, stoppt es nur das Ausschalten.</translation>
    </message>
    <message>
        <source>&amp; and | bind like * here, and some firmware does not know them at all.</source>
        <translation>&amp; und | binden hier wie *, und manche Firmware kennt sie gar nicht.</translation>
    </message>
    <message>
        <source>An ARM7 may not read hex numbers.</source>
        <translation>Ein ARM7 liest womöglich keine Hex-Zahlen.</translation>
    </message>
    <message>
        <source>a value is needed here</source>
        <translation>hier wird ein Wert erwartet</translation>
    </message>
    <message>
        <source>it must be from %1 to %2</source>
        <translation>der Wert muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be sent: the robot takes ASCII only</source>
        <translation>„%1“ kann nicht gesendet werden: Der Roboter versteht nur ASCII</translation>
    </message>
    <message>
        <source>Robot %1 joined the swarm</source>
        <translation>Roboter %1 ist dem Schwarm beigetreten</translation>
    </message>
    <message>
        <source>The battery is low</source>
        <translation>Der Akku ist schwach</translation>
    </message>
    <message>
        <source>Too many blobs in bin %1: narrow it</source>
        <translation>Zu viele Blobs in Farbfach %1: Grenzen Sie es enger ein</translation>
    </message>
    <message>
        <source>Wandering</source>
        <translation>Erkundet</translation>
    </message>
    <message>
        <source>Bin %1 changed</source>
        <translation>Farbfach %1 geändert</translation>
    </message>
    <message>
        <source>The simulator&apos;s actions are: %1</source>
        <translation>Die Aktionen des Simulators sind: %1</translation>
    </message>
    <message>
        <source>A position or heading</source>
        <translation>Eine Position oder Richtung</translation>
    </message>
    <message>
        <source>The robot has not answered yet</source>
        <translation>Der Roboter hat noch nicht geantwortet</translation>
    </message>
    <message>
        <source>Blackfin firmware from before September 2008 can only be driven and watched</source>
        <translation>Mit Blackfin-Firmware von vor September 2008 ist nur Fahren und Beobachten möglich</translation>
    </message>
    <message>
        <source>A Blackfin has no colour column commands</source>
        <translation>Ein Blackfin hat keine Befehle für Farbspalten</translation>
    </message>
    <message>
        <source>A Blackfin has no infrared sensors</source>
        <translation>Ein Blackfin hat keine Infrarotsensoren</translation>
    </message>
    <message>
        <source>A Blackfin has no pins E9 to E13</source>
        <translation>Ein Blackfin hat keine Pins E9 bis E13</translation>
    </message>
    <message>
        <source>A Blackfin has no wander mode</source>
        <translation>Ein Blackfin hat keinen Erkundungsmodus</translation>
    </message>
    <message>
        <source>A Blackfin has no swarm mode</source>
        <translation>Ein Blackfin hat keinen Schwarmmodus</translation>
    </message>
    <message>
        <source>An ARM7 has no picture settings but size</source>
        <translation>Ein ARM7 hat außer der Größe keine Bildeinstellungen</translation>
    </message>
    <message>
        <source>An ARM7 has no lasers</source>
        <translation>Ein ARM7 hat keine Laser</translation>
    </message>
    <message>
        <source>An ARM7 has no sonar</source>
        <translation>Ein ARM7 hat kein Sonar</translation>
    </message>
    <message>
        <source>A stored program is running. If it does not end, power-cycle the robot.</source>
        <translation>Ein gespeichertes Programm läuft. Endet es nicht, schalten Sie den Roboter aus und wieder ein.</translation>
    </message>
    <message>
        <source>Several robots answer. Give them ids in the Swarm panel, or with &quot;swarm assign&quot;.</source>
        <translation>Mehrere Roboter antworten. Geben Sie ihnen IDs, im Panel „Schwarm“ oder mit „swarm assign“.</translation>
    </message>
    <message>
        <source>The robots are in swarm mode. Choose one with &quot;swarm select ID&quot;.</source>
        <translation>Die Roboter sind im Schwarmmodus. Wählen Sie einen mit „swarm select ID“.</translation>
    </message>
    <message>
        <source>Check the cable, the radio or the network.</source>
        <translation>Prüfen Sie Kabel, Funkmodul oder Netzwerk.</translation>
    </message>
    <message>
        <source>Program running</source>
        <translation>Programm läuft</translation>
    </message>
    <message>
        <source>The robot takes no commands until its program ends. If it never does, power-cycle the robot.</source>
        <translation>Der Roboter nimmt keine Befehle an, bis sein Programm endet. Endet es nie, schalten Sie ihn aus und wieder ein.</translation>
    </message>
    <message>
        <source>Check that it is on, and that the baud rate is 115200. It is deaf for 5 s after power-up and while a program runs. For a robot in swarm mode, give model=arm7.</source>
        <translation>Prüfen Sie, ob er eingeschaltet ist und die Baudrate 115200 beträgt. Er ist nach dem Einschalten 5 s lang taub, ebenso während ein Programm läuft. Geben Sie für einen Roboter im Schwarmmodus model=arm7 an.</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>The robot may be restarting, out of range or out of charge.</source>
        <translation>Womöglich startet der Roboter neu, ist außer Reichweite oder sein Akku ist leer.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>The program has ended</source>
        <translation>Das Programm ist beendet</translation>
    </message>
    <message>
        <source>The stored program was started</source>
        <translation>Das gespeicherte Programm wurde gestartet</translation>
    </message>
    <message>
        <source>each entry needs a &quot;bin&quot; of its own, from 0 to 15</source>
        <translation>jeder Eintrag braucht ein eigenes &quot;bin&quot; von 0 bis 15</translation>
    </message>
    <message>
        <source>%1 is not a usable palette: %2</source>
        <translation>%1 ist keine verwendbare Palette: %2</translation>
    </message>
    <message>
        <source>%1 has %2 bytes, but three planes of 80x64 have 15360</source>
        <translation>%1 hat %2 Bytes, drei Ebenen zu 80x64 haben aber 15360</translation>
    </message>
    <message>
        <source>%1 cannot be read as a picture: %2</source>
        <translation>%1 kann nicht als Bild gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is damaged: %2</source>
        <translation>%1 ist beschädigt: %2</translation>
    </message>
    <message>
        <source>%1 is not settings of version %2</source>
        <translation>%1 enthält keine Einstellungen der Version %2</translation>
    </message>
    <message>
        <source>%1. It was set aside as %2, and the defaults are in use.</source>
        <translation>%1. Die Datei wurde als %2 beiseitegelegt; es gelten die Standardwerte.</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Type one like %2.</source>
        <translation>„%1“ ist keine Zahl. Geben Sie eine Zahl wie %2 ein.</translation>
    </message>
    <message>
        <source>unheard</source>
        <translation>nie gehört</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>kein Schlüssel</translation>
    </message>
    <message>
        <source>has key</source>
        <translation>Schlüssel da</translation>
    </message>
    <message>
        <source>paired</source>
        <translation>gekoppelt</translation>
    </message>
    <message>
        <source>Missed %1</source>
        <translation>%1 verpasst</translation>
    </message>
    <message>
        <source>Bypassed</source>
        <translation>Übergangen</translation>
    </message>
    <message>
        <source>Signal, heard</source>
        <translation>Signal, Alter</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Strafe</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>Fouls</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>%1, %2 s more</source>
        <translation>%1, noch %2 s</translation>
    </message>
    <message>
        <source>steer</source>
        <translation>steuern</translation>
    </message>
    <message>
        <source>pump</source>
        <translation>pumpen</translation>
    </message>
    <message>
        <source>horn</source>
        <translation>hupen</translation>
    </message>
    <message>
        <source>boost</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>You are Red. Fill the blue goal while it is active.</source>
        <translation>Sie sind Rot. Füllen Sie das blaue Tor, solange es aktiv ist.</translation>
    </message>
    <message>
        <source>You are Blue. Fill the red goal while it is active.</source>
        <translation>Sie sind Blau. Füllen Sie das rote Tor, solange es aktiv ist.</translation>
    </message>
    <message>
        <source>Foul: you stayed too long by your own goal</source>
        <translation>Foul: Sie waren zu lange am eigenen Tor</translation>
    </message>
    <message>
        <source>Foul: you rammed a boat. Ease off before you touch.</source>
        <translation>Foul: Sie haben ein Boot gerammt. Vorher abbremsen!</translation>
    </message>
    <message>
        <source>Defend: hose and block them, but never ram</source>
        <translation>Abwehr: anspritzen und blockieren, aber nie rammen</translation>
    </message>
    <message>
        <source>Attack: pump into the blue goal</source>
        <translation>Angriff: ins blaue Tor pumpen</translation>
    </message>
    <message>
        <source>Attack: pump into the red goal</source>
        <translation>Angriff: ins rote Tor pumpen</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Spieler 2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>ACTIVE</source>
        <translation>AKTIV</translation>
    </message>
    <message>
        <source>Downloading the official definitions: %1 of %2 files</source>
        <translation>Offizielle Definitionen werden heruntergeladen: %1 von %2 Dateien</translation>
    </message>
    <message>
        <source>Add an XML file…</source>
        <translation>XML-Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Add a MAVLink dialect</source>
        <translation>MAVLink-Dialekt hinzufügen</translation>
    </message>
    <message>
        <source>Dialects (*.xml)</source>
        <translation>Dialekte (*.xml)</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add a folder of dialects</source>
        <translation>Ordner mit Dialekten hinzufügen</translation>
    </message>
    <message>
        <source>Use the installed pymavlink&apos;s</source>
        <translation>Aus installiertem pymavlink übernehmen</translation>
    </message>
    <message>
        <source>No pymavlink was found. If you have one, add its message_definitions/v1.0 folder.</source>
        <translation>pymavlink wurde nicht gefunden. Falls Sie es haben, fügen Sie seinen Ordner message_definitions/v1.0 hinzu.</translation>
    </message>
    <message>
        <source>Download the official set from GitHub</source>
        <translation>Offiziellen Satz von GitHub herunterladen</translation>
    </message>
    <message>
        <source>Use only the built-in definitions</source>
        <translation>Nur die eingebauten Definitionen verwenden</translation>
    </message>
    <message>
        <source>System status</source>
        <translation>Systemstatus</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Dialects</source>
        <translation>Dialekte</translation>
    </message>
    <message>
        <source>Left bumper</source>
        <translation>Stoßfänger links</translation>
    </message>
    <message>
        <source>Right bumper</source>
        <translation>Stoßfänger rechts</translation>
    </message>
    <message>
        <source>Left cliff</source>
        <translation>Abgrund links</translation>
    </message>
    <message>
        <source>Front left cliff</source>
        <translation>Abgrund vorn links</translation>
    </message>
    <message>
        <source>Front right cliff</source>
        <translation>Abgrund vorn rechts</translation>
    </message>
    <message>
        <source>Right cliff</source>
        <translation>Abgrund rechts</translation>
    </message>
    <message>
        <source>Virtual wall</source>
        <translation>Virtuelle Wand</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Caster dropped</source>
        <translation>Stützrad hängt</translation>
    </message>
    <message>
        <source>Left wheel dropped</source>
        <translation>Linkes Rad hängt</translation>
    </message>
    <message>
        <source>Right wheel dropped</source>
        <translation>Rechtes Rad hängt</translation>
    </message>
    <message>
        <source>Left wheel overcurrent</source>
        <translation>Überstrom linkes Rad</translation>
    </message>
    <message>
        <source>Right wheel overcurrent</source>
        <translation>Überstrom rechtes Rad</translation>
    </message>
    <message>
        <source>Side brush overcurrent</source>
        <translation>Überstrom Seitenbürste</translation>
    </message>
    <message>
        <source>Main brush overcurrent</source>
        <translation>Überstrom Hauptbürste</translation>
    </message>
    <message>
        <source>Vacuum overcurrent</source>
        <translation>Überstrom Sauger</translation>
    </message>
    <message>
        <source>Odometry</source>
        <translation>Odometrie</translation>
    </message>
    <message>
        <source>Bin %1</source>
        <translation>Farbfach %1</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Fahren</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Platine</translation>
    </message>
    <message>
        <source>Drift left</source>
        <translation>Leicht links</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Drift right</source>
        <translation>Leicht rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Back left</source>
        <translation>Rückwärts links</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Back right</source>
        <translation>Rückwärts rechts</translation>
    </message>
    <message>
        <source>Turn 20° left</source>
        <translation>20° links drehen</translation>
    </message>
    <message>
        <source>Turn 20° right</source>
        <translation>20° rechts drehen</translation>
    </message>
    <message>
        <source>%1, until it is halted</source>
        <translation>%1, bis er angehalten wird</translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes</source>
        <translation>
            <numerusform>%1 Byte</numerusform>
            <numerusform>%1 Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag it to a plot, or double-click it.</source>
        <translation>In ein Diagramm ziehen oder doppelklicken.</translation>
    </message>
    <message>
        <source>Boat %1: %2</source>
        <translation>Boot %1: %2</translation>
    </message>
    <message>
        <source>Helm: %1</source>
        <translation>Steuerstand: %1</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>eingebaut</translation>
    </message>
    <message>
        <source>The log changed while it was being read</source>
        <translation>Das Log hat sich während des Lesens geändert</translation>
    </message>
    <message>
        <source>An SCI robot&apos;s motors are either on or off</source>
        <translation>Die Motoren eines SCI-Roboters sind entweder an oder aus</translation>
    </message>
    <message>
        <source>The display takes up to four ASCII characters</source>
        <translation>Das Display fasst bis zu vier ASCII-Zeichen</translation>
    </message>
    <message>
        <source>A time is from 00:00 to 23:59, not &quot;%1&quot;</source>
        <translation>Eine Uhrzeit liegt zwischen 00:00 und 23:59, nicht „%1“</translation>
    </message>
    <message>
        <source>The robot keeps one time a day, and %1 has two</source>
        <translation>Der Roboter speichert eine Uhrzeit je Tag, %1 hat aber zwei</translation>
    </message>
    <message>
        <source>Only the 500 series and later have this.</source>
        <translation>Das gibt es erst ab der Serie 500.</translation>
    </message>
    <message>
        <source>Only a Create 1 has demos.</source>
        <translation>Nur ein Create 1 hat Demos.</translation>
    </message>
    <message>
        <source>A Create 1 has no Max run.</source>
        <translation>Ein Create 1 hat keinen Max-Lauf.</translation>
    </message>
    <message>
        <source>An SCI robot does not drive while it is on its charger. Take it off by hand.</source>
        <translation>Ein SCI-Roboter fährt nicht, solange er am Ladegerät ist. Nehmen Sie ihn von Hand ab.</translation>
    </message>
    <message>
        <source>Drive each wheel at its own speed, in mm/s</source>
        <translation>Jedes Rad mit eigener Geschwindigkeit fahren, in mm/s</translation>
    </message>
    <message>
        <source>Drive so far, and stop at a bump</source>
        <translation>Diese Strecke fahren und bei einem Stoß anhalten</translation>
    </message>
    <message>
        <source>Turn on the spot; positive is left</source>
        <translation>Auf der Stelle drehen; positiv ist links</translation>
    </message>
    <message>
        <source>Back off the dock in Full, then go to Safe</source>
        <translation>In Full rückwärts vom Dock fahren, dann zu Safe wechseln</translation>
    </message>
    <message>
        <source>Clean around where the robot stands</source>
        <translation>Rund um den Standort des Roboters reinigen</translation>
    </message>
    <message>
        <source>Clean until the battery is low</source>
        <translation>Reinigen, bis der Akku schwach ist</translation>
    </message>
    <message>
        <source>Run one of a Create 1&apos;s demos</source>
        <translation>Eine Demo des Create 1 ausführen</translation>
    </message>
    <message>
        <source>Press one of the robot&apos;s buttons</source>
        <translation>Eine Taste des Roboters drücken</translation>
    </message>
    <message>
        <source>Switch the robot off</source>
        <translation>Den Roboter ausschalten</translation>
    </message>
    <message>
        <source>Run the cleaning motors: each on, off or a percentage</source>
        <translation>Die Reinigungsmotoren schalten: jeweils on, off oder ein Prozentwert</translation>
    </message>
    <message>
        <source>Set the power light, 0 to 255 each, and light the LEDs named</source>
        <translation>Die Power-Leuchte einstellen, jeweils 0 bis 255, und die genannten LEDs einschalten</translation>
    </message>
    <message>
        <source>Show up to four characters</source>
        <translation>Bis zu vier Zeichen anzeigen</translation>
    </message>
    <message>
        <source>Set the robot&apos;s clock, by default to this computer&apos;s</source>
        <translation>Die Uhr des Roboters stellen, standardmäßig nach diesem Rechner</translation>
    </message>
    <message>
        <source>Set the times at which the robot cleans by itself</source>
        <translation>Die Zeiten festlegen, zu denen der Roboter von selbst reinigt</translation>
    </message>
    <message>
        <source>Play a tune of any length</source>
        <translation>Eine Melodie beliebiger Länge abspielen</translation>
    </message>
    <message>
        <source>Play the RTTTL tune in a file</source>
        <translation>Die RTTTL-Melodie aus einer Datei abspielen</translation>
    </message>
    <message>
        <source>End the tune</source>
        <translation>Melodie beenden</translation>
    </message>
    <message>
        <source>Choose how the sensors are read</source>
        <translation>Wählen, wie die Sensoren gelesen werden</translation>
    </message>
    <message>
        <source>Change the baud rate of the robot and the port</source>
        <translation>Die Baudrate von Roboter und Port ändern</translation>
    </message>
    <message>
        <source>Override the detected model</source>
        <translation>Ein anderes als das erkannte Modell festlegen</translation>
    </message>
    <message>
        <source>Multiply the odometry&apos;s distances and turns by these factors</source>
        <translation>Strecken und Drehungen der Odometrie mit diesen Faktoren multiplizieren</translation>
    </message>
    <message>
        <source>Start the odometry afresh where the robot stands</source>
        <translation>Die Odometrie am Standort des Roboters neu beginnen</translation>
    </message>
    <message>
        <source>The robot is not on its dock.</source>
        <translation>Der Roboter steht nicht auf seinem Dock.</translation>
    </message>
    <message>
        <source>Driving by hand took over.</source>
        <translation>Die Handsteuerung hat übernommen.</translation>
    </message>
    <message>
        <source>An SCI robot takes this only in Safe, which does not hold on a charger. Press its button.</source>
        <translation>Ein SCI-Roboter nimmt dies nur in Safe an, und Safe hält am Ladegerät nicht. Drücken Sie seine Taste.</translation>
    </message>
    <message>
        <source>The rate of a network bridge cannot be changed from here.</source>
        <translation>Die Rate einer Netzwerkbrücke lässt sich von hier aus nicht ändern.</translation>
    </message>
    <message>
        <source>At this rate a Create 1 needs pauses between bytes, which a serial port cannot keep.</source>
        <translation>Bei dieser Rate braucht ein Create 1 Pausen zwischen den Bytes, die ein serieller Port nicht einhalten kann.</translation>
    </message>
    <message>
        <source>Stopped, because the robot&apos;s sensors went quiet.</source>
        <translation>Gestoppt, weil die Sensoren des Roboters verstummt sind.</translation>
    </message>
    <message>
        <source>Stopped at a bump. %1</source>
        <translation>Nach einem Stoß gestoppt. %1</translation>
    </message>
    <message>
        <source>Stopped, because the wheels do not turn as they were told. %1</source>
        <translation>Gestoppt, weil sich die Räder nicht wie befohlen drehen. %1</translation>
    </message>
    <message>
        <source>It went %1 mm.</source>
        <translation>Er ist %1 mm gefahren.</translation>
    </message>
    <message>
        <source>It turned %1°.</source>
        <translation>Er hat sich um %1° gedreht.</translation>
    </message>
    <message>
        <source>The robot did not wake. Many cables have no wake line: press Clean on the robot.</source>
        <translation>Der Roboter ist nicht aufgewacht. Viele Kabel haben keine Weckleitung: Drücken Sie Clean am Roboter.</translation>
    </message>
    <message>
        <source>The robot did not change its mode.</source>
        <translation>Der Roboter hat seinen Modus nicht gewechselt.</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>RTS and DTR</source>
        <translation>RTS und DTR</translation>
    </message>
    <message>
        <source>Give three rates in Hz: external, chassis and internal</source>
        <translation>Geben Sie drei Raten in Hz an: extern, Chassis und intern</translation>
    </message>
    <message>
        <source>a rate</source>
        <translation>Eine Rate</translation>
    </message>
    <message>
        <source>Stop the wheels</source>
        <translation>Räder stoppen</translation>
    </message>
    <message>
        <source>Drive straight at %1 mm/s</source>
        <translation>Mit %1 mm/s geradeaus fahren</translation>
    </message>
    <message>
        <source>Drive at %1 mm/s, radius %2 mm</source>
        <translation>Mit %1 mm/s fahren, Radius %2 mm</translation>
    </message>
    <message>
        <source>Spin left at %1 mm/s</source>
        <translation>Mit %1 mm/s links drehen</translation>
    </message>
    <message>
        <source>Spin right at %1 mm/s</source>
        <translation>Mit %1 mm/s rechts drehen</translation>
    </message>
    <message>
        <source>Drivers at %1, %2 and %3 percent</source>
        <translation>Treiber auf %1, %2 und %3 Prozent</translation>
    </message>
    <message>
        <source>Side brush %1, vacuum %2, main brush %3 percent</source>
        <translation>Seitenbürste %1, Sauger %2, Hauptbürste %3 Prozent</translation>
    </message>
    <message>
        <source>Lights: %1; power colour %2, brightness %3</source>
        <translation>Leuchten: %1; Power-Farbe %2, Helligkeit %3</translation>
    </message>
    <message>
        <source>Clear the schedule</source>
        <translation>Zeitplan löschen</translation>
    </message>
    <message>
        <source>Schedule: %1</source>
        <translation>Zeitplan: %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Start, to Passive</source>
        <translation>Start, zu Passive</translation>
    </message>
    <message>
        <source>Change to %1 baud</source>
        <translation>Zu %1 Baud wechseln</translation>
    </message>
    <message>
        <source>Unknown baud code %1</source>
        <translation>Unbekannter Baud-Code %1</translation>
    </message>
    <message>
        <source>Control, to Safe</source>
        <translation>Control, zu Safe</translation>
    </message>
    <message>
        <source>Power off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Clean</translation>
    </message>
    <message>
        <source>Demo %1</source>
        <translation>Demo %1</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Store song %1, length %2</source>
        <translation>Melodie %1 speichern, Länge %2</translation>
    </message>
    <message>
        <source>Play song %1</source>
        <translation>Melodie %1 abspielen</translation>
    </message>
    <message>
        <source>Read sensors: %1</source>
        <translation>Sensoren lesen: %1</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>Dock</translation>
    </message>
    <message>
        <source>Left wheel %1 mm/s, right wheel %2 mm/s</source>
        <translation>Linkes Rad %1 mm/s, rechtes Rad %2 mm/s</translation>
    </message>
    <message>
        <source>Set the digital outputs to %1</source>
        <translation>Digitalausgänge auf %1 setzen</translation>
    </message>
    <message>
        <source>End the stream</source>
        <translation>Stream beenden</translation>
    </message>
    <message>
        <source>Stream a list of %1</source>
        <translation>Liste streamen, Länge %1</translation>
    </message>
    <message>
        <source>Read a list of %1</source>
        <translation>Liste lesen, Länge %1</translation>
    </message>
    <message>
        <source>Pause the stream</source>
        <translation>Stream anhalten</translation>
    </message>
    <message>
        <source>Resume the stream</source>
        <translation>Stream fortsetzen</translation>
    </message>
    <message>
        <source>Send infrared code %1</source>
        <translation>Infrarotcode %1 senden</translation>
    </message>
    <message>
        <source>Store a script, length %1</source>
        <translation>Skript speichern, Länge %1</translation>
    </message>
    <message>
        <source>Run the script</source>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>Show the script</source>
        <translation>Skript anzeigen</translation>
    </message>
    <message>
        <source>Wait %1 ms</source>
        <translation>%1 ms warten</translation>
    </message>
    <message>
        <source>Wait for %1 mm</source>
        <translation>%1 mm abwarten</translation>
    </message>
    <message>
        <source>Wait for %1°</source>
        <translation>%1° abwarten</translation>
    </message>
    <message>
        <source>Wait for event %1</source>
        <translation>Auf Ereignis %1 warten</translation>
    </message>
    <message>
        <source>Wait for the end of event %1</source>
        <translation>Auf das Ende von Ereignis %1 warten</translation>
    </message>
    <message>
        <source>Set the schedule lights</source>
        <translation>Zeitplanleuchten setzen</translation>
    </message>
    <message>
        <source>Set the display&apos;s segments</source>
        <translation>Displaysegmente setzen</translation>
    </message>
    <message>
        <source>Show &quot;%1&quot;</source>
        <translation>„%1“ anzeigen</translation>
    </message>
    <message>
        <source>Press buttons %1</source>
        <translation>Tasten %1 drücken</translation>
    </message>
    <message>
        <source>Set the clock to %1</source>
        <translation>Uhr auf %1 stellen</translation>
    </message>
    <message>
        <source>Stop the interface</source>
        <translation>Schnittstelle stoppen</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Schmutz</translation>
    </message>
    <message>
        <source>Status red</source>
        <translation>Status rot</translation>
    </message>
    <message>
        <source>Status green</source>
        <translation>Status grün</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Advance</translation>
    </message>
    <message>
        <source>Check robot</source>
        <translation>Roboter prüfen</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>force field</source>
        <translation>Kraftfeld</translation>
    </message>
    <message>
        <source>Dock: %1</source>
        <translation>Dock: %1</translation>
    </message>
    <message>
        <source>Driver %1 overcurrent</source>
        <translation>Überstrom Treiber %1</translation>
    </message>
    <message>
        <source>Left light bumper</source>
        <translation>Lichttaster links</translation>
    </message>
    <message>
        <source>Front left light bumper</source>
        <translation>Lichttaster vorn links</translation>
    </message>
    <message>
        <source>Centre left light bumper</source>
        <translation>Lichttaster Mitte links</translation>
    </message>
    <message>
        <source>Centre right light bumper</source>
        <translation>Lichttaster Mitte rechts</translation>
    </message>
    <message>
        <source>Front right light bumper</source>
        <translation>Lichttaster vorn rechts</translation>
    </message>
    <message>
        <source>Right light bumper</source>
        <translation>Lichttaster rechts</translation>
    </message>
    <message>
        <source>Charger plugged in</source>
        <translation>Ladegerät angeschlossen</translation>
    </message>
    <message>
        <source>On the dock</source>
        <translation>Auf dem Dock</translation>
    </message>
    <message>
        <source>Caster rolling</source>
        <translation>Stützrad rollt</translation>
    </message>
    <message>
        <source>Caster sensor dirty or disabled</source>
        <translation>Stützradsensor verschmutzt oder deaktiviert</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Auffrischen</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Lädt</translation>
    </message>
    <message>
        <source>Trickle</source>
        <translation>Erhaltung</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>All 26 bytes</source>
        <translation>Alle 26 Bytes</translation>
    </message>
    <message>
        <source>External</source>
        <translation>Extern</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>Chassis</translation>
    </message>
    <message>
        <source>Internal</source>
        <translation>Intern</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Schnittstelle</translation>
    </message>
    <message>
        <source>Extended</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Packet %1</source>
        <translation>Paket %1</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Power</translation>
    </message>
    <message>
        <source>Arc left</source>
        <translation>Bogen links</translation>
    </message>
    <message>
        <source>Arc right</source>
        <translation>Bogen rechts</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Remote: %1</source>
        <translation>Fernbedienung: %1</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>Lighthouse %1: %2</source>
        <translation>Lighthouse %1: %2</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Code %1</translation>
    </message>
    <message>
        <source>The robot is in Passive, because it was told to clean.</source>
        <translation>Der Roboter ist in Passive, weil er reinigen soll.</translation>
    </message>
    <message>
        <source>The robot is in Passive, because it was told to dock.</source>
        <translation>Der Roboter ist in Passive, weil er andocken soll.</translation>
    </message>
    <message>
        <source>The robot is in Passive.</source>
        <translation>Der Roboter ist in Passive.</translation>
    </message>
    <message>
        <source>The robot fell back to Passive: it saw a cliff.</source>
        <translation>Der Roboter ist auf Passive zurückgefallen: Er hat einen Abgrund erkannt.</translation>
    </message>
    <message>
        <source>The robot fell back to Passive: a wheel dropped.</source>
        <translation>Der Roboter ist auf Passive zurückgefallen: Ein Rad hing in der Luft.</translation>
    </message>
    <message>
        <source>The robot fell back to Passive: it is on its charger.</source>
        <translation>Der Roboter ist auf Passive zurückgefallen: Er ist am Ladegerät.</translation>
    </message>
    <message>
        <source>The robot fell back to Passive, and no sensor shows why.</source>
        <translation>Der Roboter ist auf Passive zurückgefallen, und kein Sensor zeigt, warum.</translation>
    </message>
    <message>
        <source>The robot is on its charger, but does not charge in %1. Left so, the battery can be ruined.</source>
        <translation>Der Roboter ist am Ladegerät, lädt aber in %1 nicht. Bleibt das so, kann der Akku zerstört werden.</translation>
    </message>
    <message>
        <source>Interface off</source>
        <translation>Schnittstelle aus</translation>
    </message>
    <message>
        <source>Choose Passive to read its sensors again.</source>
        <translation>Wählen Sie Passive, um seine Sensoren wieder zu lesen.</translation>
    </message>
    <message>
        <source>Put to sleep</source>
        <translation>Im Ruhezustand</translation>
    </message>
    <message>
        <source>The robot printed: %1</source>
        <translation>Ausgabe des Roboters: %1</translation>
    </message>
    <message>
        <source>The robot stopped answering</source>
        <translation>Der Roboter antwortet nicht mehr</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Abgrund</translation>
    </message>
    <message>
        <source>The robot reports a charging fault</source>
        <translation>Der Roboter meldet eine Ladestörung</translation>
    </message>
    <message>
        <source>Battery low: %1 %</source>
        <translation>Akku schwach: %1 %</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no RTTTL setting: d is 1, 2, 4, 8, 16, 32 or 64, o is 1 to 9, and b is 10 to 900</source>
        <translation>„%1“ ist keine RTTTL-Einstellung: d ist 1, 2, 4, 8, 16, 32 oder 64, o ist 1 bis 9 und b ist 10 bis 900</translation>
    </message>
    <message>
        <source>Note %1, &quot;%2&quot;, is not RTTTL. A note is like c, 8f#5, 4p or 2a.6</source>
        <translation>Note %1, „%2“, ist kein RTTTL. Eine Note sieht aus wie c, 8f#5, 4p oder 2a.6</translation>
    </message>
    <message>
        <source>Note %1, &quot;%2&quot;, is outside the robot&apos;s range of G1 to G9</source>
        <translation>Note %1, „%2“, liegt außerhalb des Tonumfangs des Roboters von G1 bis G9</translation>
    </message>
    <message>
        <source>A tune may have %1 notes at most</source>
        <translation>Eine Melodie darf höchstens %1 Noten haben</translation>
    </message>
    <message>
        <source>This holds several tunes. Give one at a time.</source>
        <translation>Dies enthält mehrere Melodien. Geben Sie jeweils nur eine an.</translation>
    </message>
    <message>
        <source>The tune has no notes. RTTTL is like Scale:d=4,o=5,b=120:c,d,e</source>
        <translation>Die Melodie hat keine Noten. RTTTL sieht aus wie Tonleiter:d=4,o=5,b=120:c,d,e</translation>
    </message>
    <message>
        <source>Notes: %1. Length: %2.</source>
        <translation>Noten: %1. Dauer: %2.</translation>
    </message>
    <message>
        <source>Ask for the version</source>
        <translation>Version abfragen</translation>
    </message>
    <message>
        <source>Ask for a picture</source>
        <translation>Bild anfordern</translation>
    </message>
    <message>
        <source>Run the stored program</source>
        <translation>Gespeichertes Programm ausführen</translation>
    </message>
    <message>
        <source>Faster keypad moves</source>
        <translation>Ziffernblock-Fahrten schneller</translation>
    </message>
    <message>
        <source>Slower keypad moves</source>
        <translation>Ziffernblock-Fahrten langsamer</translation>
    </message>
    <message>
        <source>Read the flash</source>
        <translation>Flash lesen</translation>
    </message>
    <message>
        <source>Write the flash</source>
        <translation>Flash schreiben</translation>
    </message>
    <message>
        <source>Leave the interpreter&apos;s prompt</source>
        <translation>Prompt des Interpreters verlassen</translation>
    </message>
    <message>
        <source>Failsafe on</source>
        <translation>Failsafe an</translation>
    </message>
    <message>
        <source>Failsafe off</source>
        <translation>Failsafe aus</translation>
    </message>
    <message>
        <source>Read the infrared</source>
        <translation>Infrarot lesen</translation>
    </message>
    <message>
        <source>Read the pins</source>
        <translation>Pins lesen</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Stop wandering</source>
        <translation>Erkunden beenden</translation>
    </message>
    <message>
        <source>Sample the floor</source>
        <translation>Bodenprobe nehmen</translation>
    </message>
    <message>
        <source>Scan the floor</source>
        <translation>Boden abtasten</translation>
    </message>
    <message>
        <source>Join the swarm</source>
        <translation>Dem Schwarm beitreten</translation>
    </message>
    <message>
        <source>Take another swarm id</source>
        <translation>Andere Schwarm-ID annehmen</translation>
    </message>
    <message>
        <source>Lasers on</source>
        <translation>Laser an</translation>
    </message>
    <message>
        <source>Lasers off</source>
        <translation>Laser aus</translation>
    </message>
    <message>
        <source>Measure the range</source>
        <translation>Abstand messen</translation>
    </message>
    <message>
        <source>Read the sonars</source>
        <translation>Sonare lesen</translation>
    </message>
    <message>
        <source>Check the battery</source>
        <translation>Akku prüfen</translation>
    </message>
    <message>
        <source>Clear the program buffer</source>
        <translation>Programmpuffer leeren</translation>
    </message>
    <message>
        <source>Read the program buffer</source>
        <translation>Programmpuffer lesen</translation>
    </message>
    <message>
        <source>Start an XMODEM upload</source>
        <translation>Hochladen per XMODEM starten</translation>
    </message>
    <message>
        <source>Stop the tracks</source>
        <translation>Ketten stoppen</translation>
    </message>
    <message>
        <source>Left track %1, right track %2</source>
        <translation>Linke Kette %1, rechte Kette %2</translation>
    </message>
    <message>
        <source>Left track %1, right track %2, for %3 ms</source>
        <translation>Linke Kette %1, rechte Kette %2, für %3 ms</translation>
    </message>
    <message>
        <source>Set bin %1 to Y %2-%3, U %4-%5, V %6-%7</source>
        <translation>Farbfach %1 auf Y %2-%3, U %4-%5, V %6-%7 setzen</translation>
    </message>
    <message>
        <source>Read bin %1</source>
        <translation>Farbfach %1 lesen</translation>
    </message>
    <message>
        <source>Find the blobs of bin %1</source>
        <translation>Blobs von Farbfach %1 suchen</translation>
    </message>
    <message>
        <source>Sample bin %1 from x %2-%3, y %4-%5</source>
        <translation>Probe für Farbfach %1 aus x %2-%3, y %4-%5 nehmen</translation>
    </message>
    <message>
        <source>Find each column&apos;s lowest cell outside bin %1</source>
        <translation>Je Spalte die unterste Zelle außerhalb von Farbfach %1 suchen</translation>
    </message>
    <message>
        <source>Find each column&apos;s lowest cell in bin %1</source>
        <translation>Je Spalte die unterste Zelle in Farbfach %1 suchen</translation>
    </message>
    <message>
        <source>Count each column&apos;s cells in bin %1</source>
        <translation>Je Spalte die Zellen in Farbfach %1 zählen</translation>
    </message>
    <message>
        <source>Pictures of %1</source>
        <translation>Bilder in %1</translation>
    </message>
    <message>
        <source>Picture quality %1</source>
        <translation>Bildqualität %1</translation>
    </message>
    <message>
        <source>Make the pins of mask %1 outputs</source>
        <translation>Pins der Maske %1 als Ausgänge schalten</translation>
    </message>
    <message>
        <source>Set the pins of mask %1 high</source>
        <translation>Pins der Maske %1 auf High setzen</translation>
    </message>
    <message>
        <source>Text for the flash, length %1</source>
        <translation>Text für den Flash, Länge %1</translation>
    </message>
    <message>
        <source>XMODEM block %1</source>
        <translation>XMODEM-Block %1</translation>
    </message>
    <message>
        <source>Cancel the upload</source>
        <translation>Hochladen abbrechen</translation>
    </message>
    <message>
        <source>End of the upload</source>
        <translation>Ende des Hochladens</translation>
    </message>
    <message>
        <source>Input for the running program</source>
        <translation>Eingabe für das laufende Programm</translation>
    </message>
    <message>
        <source>All robots: %1</source>
        <translation>Alle Roboter: %1</translation>
    </message>
    <message>
        <source>Robot %1: %2</source>
        <translation>Roboter %1: %2</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Melodien</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulator</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>Latency is from the request to the start of the reply. Wire time is what the reply then takes at this baud rate. Double-click to plot.</source>
        <translation>Die Latenz reicht von der Anfrage bis zum Beginn der Antwort. Die Sendezeit ist die Dauer der Antwort bei dieser Baudrate. Doppelklick zeigt das Diagramm.</translation>
    </message>
    <message numerus="yes">
        <source>%1 also holds %2 older files, which were left as they were</source>
        <translation>
            <numerusform>%1 enthält außerdem %2 ältere Datei, die unverändert blieb</numerusform>
            <numerusform>%1 enthält außerdem %2 ältere Dateien, die unverändert blieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Attached files over the limit of %1 MiB were ignored</source>
        <translation>Angehängte Dateien über der Grenze von %1 MiB wurden ignoriert</translation>
    </message>
    <message>
        <source>Messages of a channel whose description is damaged were ignored</source>
        <translation>Nachrichten eines Kanals mit beschädigter Beschreibung wurden ignoriert</translation>
    </message>
    <message>
        <source>%1 holds over %2 sources and sensor changes, which is more than a report can list</source>
        <translation>%1 enthält über %2 Quellen und Sensorwechsel, mehr als ein Bericht aufführen kann</translation>
    </message>
    <message>
        <source>%1:%2: an element has more than %3 attributes</source>
        <translation>%1:%2: Ein Element hat mehr als %3 Attribute</translation>
    </message>
    <message>
        <source>Cannot write %1: another program holds %1.lock</source>
        <translation>%1 kann nicht geschrieben werden: Ein anderes Programm hält %1.lock</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder is missing, full or read-only</source>
        <translation>%1 kann nicht geschrieben werden: Der Ordner fehlt, ist voll oder schreibgeschützt</translation>
    </message>
    <message>
        <source>the stop was sent, but not confirmed</source>
        <translation>der Stopp wurde gesendet, aber nicht bestätigt</translation>
    </message>
    <message>
        <source>Disconnected, and the robot may still be moving: %1</source>
        <translation>Getrennt, und der Roboter bewegt sich vielleicht noch: %1</translation>
    </message>
    <message>
        <source>Binnacle froze while the robot was moving</source>
        <translation>Binnacle ist eingefroren, während sich der Roboter bewegte</translation>
    </message>
    <message>
        <source>Binnacle froze, so its guard sent the robot a stop</source>
        <translation>Binnacle ist eingefroren, daher hat sein Wächter dem Roboter einen Stopp gesendet</translation>
    </message>
    <message>
        <source>%1. In a path, write &amp; as %2 and ? as %3</source>
        <translation>%1. Schreiben Sie in einem Pfad &amp; als %2 und ? als %3</translation>
    </message>
    <message>
        <source>The word after the file</source>
        <translation>Das Wort nach der Datei</translation>
    </message>
    <message>
        <source>%1 exists, and is another kind of file. Add --force to replace it.</source>
        <translation>%1 existiert und ist eine andere Art von Datei. Mit --force wird sie ersetzt.</translation>
    </message>
    <message>
        <source>an admiral steers no boat. Field stop halts them all, and unpairs them</source>
        <translation>ein Admiral steuert kein Boot. Der Feldstopp hält alle an und entkoppelt sie</translation>
    </message>
    <message>
        <source>Field stop</source>
        <translation>Feldstopp</translation>
    </message>
    <message>
        <source>Stop the boat before saving the radio&apos;s settings</source>
        <translation>Halten Sie das Boot an, bevor Sie die Funkeinstellungen speichern</translation>
    </message>
    <message>
        <source>The radio restarted before it had written its flash</source>
        <translation>Das Funkmodul ist neu gestartet, bevor es seinen Flash geschrieben hatte</translation>
    </message>
    <message>
        <source>The radio restarted, and is being set up again</source>
        <translation>Das Funkmodul ist neu gestartet und wird wieder eingerichtet</translation>
    </message>
    <message>
        <source>The radio refused %1 %2 (%3), and keeps %4</source>
        <translation>Das Funkmodul hat %1 %2 abgelehnt (%3) und behält %4</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>seinen eigenen Wert</translation>
    </message>
    <message>
        <source>address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>PAN id</source>
        <translation>PAN-ID</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>Corrupt frames left out: %1</source>
        <translation>Ausgelassene fehlerhafte Frames: %1</translation>
    </message>
    <message>
        <source>The disk has no room for it</source>
        <translation>Auf dem Datenträger ist kein Platz dafür</translation>
    </message>
    <message>
        <source>The recording %1 was deleted, and no new file can be made. %2</source>
        <translation>Die Aufzeichnung %1 wurde gelöscht, und es lässt sich keine neue Datei anlegen. %2</translation>
    </message>
    <message>
        <source>The recording %1 was deleted at %2. It goes on in a new file, %3, which has all that it held.</source>
        <translation>Die Aufzeichnung %1 wurde um %2 gelöscht. Sie läuft in der neuen Datei %3 weiter, die alles Bisherige enthält.</translation>
    </message>
    <message>
        <source>%1 has gone silent while armed</source>
        <translation>%1 ist im scharfen Zustand verstummt</translation>
    </message>
    <message>
        <source>%1 is heard again, after %2 of silence</source>
        <translation>%1 ist nach %2 Stille wieder zu hören</translation>
    </message>
    <message>
        <source>%1 sends no texts without a ground station on this link. If Binnacle is its only one, connect with station=1.</source>
        <translation>%1 sendet ohne Bodenstation auf dieser Verbindung keine Texte. Ist Binnacle die einzige, verbinden Sie mit station=1.</translation>
    </message>
    <message>
        <source>%1 is on a high-latency link, over which nothing is asked for</source>
        <translation>%1 nutzt eine Verbindung mit hoher Latenz, über die nichts angefordert wird</translation>
    </message>
    <message>
        <source>Binnacle is the only ground station</source>
        <translation>Binnacle ist die einzige Bodenstation</translation>
    </message>
    <message>
        <source>PX4 sends its texts only to a ground station. Leave this off beside a pilot&apos;s station, or PX4&apos;s failsafe will not fire when that station is lost.</source>
        <translation>PX4 sendet seine Texte nur an eine Bodenstation. Lassen Sie dies neben der Station eines Piloten aus, sonst löst der Failsafe von PX4 nicht aus, wenn diese ausfällt.</translation>
    </message>
    <message>
        <source>station=1 needs a heartbeat, and listen=1 sends none: choose one</source>
        <translation>station=1 braucht einen Heartbeat, und listen=1 sendet keinen: Wählen Sie eines</translation>
    </message>
    <message>
        <source>Bytes arrive, but no MAVLink: check the port number.</source>
        <translation>Es kommen Bytes an, aber kein MAVLink: Prüfen Sie die Portnummer.</translation>
    </message>
    <message>
        <source>The simulated vehicle sends nothing: check its faults.</source>
        <translation>Das simulierte Fahrzeug sendet nichts: Prüfen Sie seine Störungen.</translation>
    </message>
    <message>
        <source>Check that the vehicle is on, and that it is at %1.</source>
        <translation>Prüfen Sie, ob das Fahrzeug eingeschaltet und unter %1 erreichbar ist.</translation>
    </message>
    <message>
        <source>Only this computer is heard. For a vehicle on the network, set &quot;Listen to&quot; to &quot;The network&quot; in the Connect dialog, or use udpin://0.0.0.0:%1.</source>
        <translation>Nur dieser Computer wird gehört. Stellen Sie für ein Fahrzeug im Netzwerk im Verbindungsdialog „Hören auf“ auf „Das Netzwerk“, oder verwenden Sie udpin://0.0.0.0:%1.</translation>
    </message>
    <message>
        <source>Check that the vehicle is on and sends to UDP port %1 of this computer, and that no firewall blocks that port.</source>
        <translation>Prüfen Sie, ob das Fahrzeug eingeschaltet ist und an UDP-Port %1 dieses Computers sendet, und ob keine Firewall den Port sperrt.</translation>
    </message>
    <message>
        <source>%1 sets rates only by group, so all of stream group %2 was asked for at %3 Hz</source>
        <translation>%1 setzt Raten nur gruppenweise, daher wurde die ganze Stream-Gruppe %2 mit %3 Hz angefordert</translation>
    </message>
    <message>
        <source>The rate of message %1 was not restored: %2</source>
        <translation>Die Rate der Nachricht %1 wurde nicht wiederhergestellt: %2</translation>
    </message>
    <message>
        <source>%1, high latency</source>
        <translation>%1, hohe Latenz</translation>
    </message>
    <message>
        <source>The robot has not yet answered at this baud rate.</source>
        <translation>Der Roboter hat bei dieser Baudrate noch nicht geantwortet.</translation>
    </message>
    <message>
        <source>a stored program is still running. If it does not quit on &quot;x&quot;, switch the robot off</source>
        <translation>ein gespeichertes Programm läuft noch. Wenn es bei „x“ nicht endet, schalten Sie den Roboter aus</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option. Write NAME=VALUE</source>
        <translation>„%1“ ist keine Option. Schreiben Sie NAME=WERT</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>&amp;Diagnosedaten kopieren</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard, ready for a bug report.</source>
        <translation>Die Diagnosedaten liegen in der Zwischenablage, bereit für einen Fehlerbericht.</translation>
    </message>
    <message>
        <source>Binnacle only listens to this device.</source>
        <translation>Binnacle hört diesem Gerät nur zu.</translation>
    </message>
    <message>
        <source>There is no simulator for %1</source>
        <translation>Für %1 gibt es keinen Simulator</translation>
    </message>
    <message>
        <source>%1 is read from files, so there is nothing to connect to</source>
        <translation>%1 wird aus Dateien gelesen, daher gibt es nichts zu verbinden</translation>
    </message>
    <message>
        <source>A file is opened, not connected to</source>
        <translation>Eine Datei wird geöffnet, nicht verbunden</translation>
    </message>
    <message>
        <source>Cannot forward: %1</source>
        <translation>Weiterleiten nicht möglich: %1</translation>
    </message>
    <message>
        <source>If Binnacle crashes or freezes, nothing will stop the robot: %1</source>
        <translation>Wenn Binnacle abstürzt oder einfriert, stoppt nichts den Roboter: %1</translation>
    </message>
    <message>
        <source>The display fell behind and left out %1 values</source>
        <translation>Die Anzeige kam nicht nach und hat %1 Werte ausgelassen</translation>
    </message>
    <message>
        <source>This is for an admiral. Connect with role=admiral.</source>
        <translation>Das ist für einen Admiral. Verbinden Sie sich mit role=admiral.</translation>
    </message>
    <message>
        <source>This is for a helm, and this device is the admiral</source>
        <translation>Das ist für einen Steuerstand, dieses Gerät ist aber der Admiral</translation>
    </message>
    <message>
        <source>a .tlog or a raw MAVLink capture</source>
        <translation>keine .tlog-Datei und kein MAVLink-Rohmitschnitt</translation>
    </message>
    <message>
        <source>.tlog: MAVLink frames, byte for byte</source>
        <translation>.tlog: MAVLink-Frames, Byte für Byte</translation>
    </message>
    <message>
        <source>Vehicle messages</source>
        <translation>Fahrzeugmeldungen</translation>
    </message>
    <message>
        <source>The passphrase in the key file is not UTF-8. Save the file as UTF-8.</source>
        <translation>Die Passphrase in der Schlüsseldatei ist kein UTF-8. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>the robot has not answered, so its baud rate is not known</source>
        <translation>der Roboter hat nicht geantwortet, daher ist seine Baudrate unbekannt</translation>
    </message>
    <message>
        <source>Only the 500 series and later can reverse a brush</source>
        <translation>Erst ab der Serie 500 kann eine Bürste rückwärts laufen</translation>
    </message>
    <message>
        <source>The robot matches %1 cells where the picture predicts %2, so its colours differ from the picture&apos;s. Its own sample was taken and widened instead.</source>
        <translation>Der Roboter findet %1 passende Zellen, das Bild lässt %2 erwarten; seine Farben weichen also von denen des Bilds ab. Stattdessen wurde seine eigene Probe genommen und erweitert.</translation>
    </message>
    <message>
        <source>The robot matches %1 cells where the picture predicts %2, so its colours differ from the picture&apos;s. The colour has left the box: sample it again.</source>
        <translation>Der Roboter findet %1 passende Zellen, das Bild lässt %2 erwarten; seine Farben weichen also von denen des Bilds ab. Die Farbe hat den Rahmen verlassen: Nehmen Sie die Probe erneut.</translation>
    </message>
    <message>
        <source>It lacks a list of &quot;bins&quot;</source>
        <translation>Es fehlt die Liste &quot;bins&quot;</translation>
    </message>
    <message>
        <source>There are no frames to export as %1</source>
        <translation>Es gibt keine Frames, die sich als %1 exportieren lassen</translation>
    </message>
    <message>
        <source>%1 is not an MCAP file. Only recordings can be repaired; to clean another log, export it.</source>
        <translation>%1 ist keine MCAP-Datei. Nur Aufzeichnungen lassen sich reparieren; um ein anderes Log zu bereinigen, exportieren Sie es.</translation>
    </message>
    <message>
        <source>a Binnacle recording</source>
        <translation>keine Binnacle-Aufzeichnung</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation>%1 alt</translation>
    </message>
    <message>
        <source>comes later</source>
        <translation>kommt später</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>wird geladen</translation>
    </message>
    <message>
        <source>Helms that answer a ping appear here.</source>
        <translation>Steuerstände, die auf einen Ping antworten, erscheinen hier.</translation>
    </message>
    <message>
        <source>not open</source>
        <translation>nicht geöffnet</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>zu Ende</translation>
    </message>
    <message>
        <source>Log inspector</source>
        <translation>Log-Inspektor</translation>
    </message>
    <message>
        <source>Open a DataFlash log or a ULog to see its topics here.</source>
        <translation>Öffnen Sie ein DataFlash-Log oder ein ULog, um hier seine Themen zu sehen.</translation>
    </message>
    <message>
        <source>Flight log</source>
        <translation>Fluglog</translation>
    </message>
    <message>
        <source>%1 is in PX4&apos;s old sdlog2 format (.px4log), which Binnacle does not read</source>
        <translation>%1 hat das alte PX4-Format sdlog2 (.px4log), das Binnacle nicht liest</translation>
    </message>
    <message>
        <source>%1 begins like an ArduPilot onboard log, but holds no whole record</source>
        <translation>%1 beginnt wie ein ArduPilot-Bordlog, enthält aber keinen vollständigen Datensatz</translation>
    </message>
    <message>
        <source>an ArduPilot onboard log</source>
        <translation>ein ArduPilot-Bordlog</translation>
    </message>
    <message>
        <source>%1 is left out, because its definition cannot be read.</source>
        <translation>%1 wird ausgelassen, weil seine Definition nicht lesbar ist.</translation>
    </message>
    <message>
        <source>This log has no times. They are estimated, at ten %1 records a second.</source>
        <translation>Dieses Log hat keine Zeiten. Sie sind geschätzt, mit zehn %1-Datensätzen pro Sekunde.</translation>
    </message>
    <message>
        <source>Auto-armed</source>
        <translation>Automatisch scharf</translation>
    </message>
    <message>
        <source>Perhaps landed</source>
        <translation>Vielleicht gelandet</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Gelandet</translation>
    </message>
    <message>
        <source>GPS lost</source>
        <translation>GPS verloren</translation>
    </message>
    <message>
        <source>Flip started</source>
        <translation>Flip begonnen</translation>
    </message>
    <message>
        <source>Flip ended</source>
        <translation>Flip beendet</translation>
    </message>
    <message>
        <source>Home set</source>
        <translation>Startpunkt gesetzt</translation>
    </message>
    <message>
        <source>Simple mode on</source>
        <translation>Simple-Modus an</translation>
    </message>
    <message>
        <source>Simple mode off</source>
        <translation>Simple-Modus aus</translation>
    </message>
    <message>
        <source>Took off</source>
        <translation>Abgehoben</translation>
    </message>
    <message>
        <source>Super simple mode on</source>
        <translation>Super-Simple-Modus an</translation>
    </message>
    <message>
        <source>Autotune started</source>
        <translation>Autotune gestartet</translation>
    </message>
    <message>
        <source>Autotune off</source>
        <translation>Autotune aus</translation>
    </message>
    <message>
        <source>Autotune restarted</source>
        <translation>Autotune neu gestartet</translation>
    </message>
    <message>
        <source>Autotune succeeded</source>
        <translation>Autotune gelungen</translation>
    </message>
    <message>
        <source>Autotune failed</source>
        <translation>Autotune fehlgeschlagen</translation>
    </message>
    <message>
        <source>Autotune reached a limit</source>
        <translation>Autotune hat eine Grenze erreicht</translation>
    </message>
    <message>
        <source>Autotune is being tested by the pilot</source>
        <translation>Der Pilot erprobt Autotune</translation>
    </message>
    <message>
        <source>Autotune saved its gains</source>
        <translation>Autotune hat seine Werte gespeichert</translation>
    </message>
    <message>
        <source>Trim saved</source>
        <translation>Trimmung gespeichert</translation>
    </message>
    <message>
        <source>Waypoint saved</source>
        <translation>Wegpunkt gespeichert</translation>
    </message>
    <message>
        <source>Fence on</source>
        <translation>Geozaun an</translation>
    </message>
    <message>
        <source>Fence off</source>
        <translation>Geozaun aus</translation>
    </message>
    <message>
        <source>Gripper closed</source>
        <translation>Greifer geschlossen</translation>
    </message>
    <message>
        <source>Gripper opened</source>
        <translation>Greifer geöffnet</translation>
    </message>
    <message>
        <source>Parachute disabled</source>
        <translation>Fallschirm deaktiviert</translation>
    </message>
    <message>
        <source>Parachute enabled</source>
        <translation>Fallschirm aktiviert</translation>
    </message>
    <message>
        <source>Parachute released</source>
        <translation>Fallschirm ausgelöst</translation>
    </message>
    <message>
        <source>Landing gear down</source>
        <translation>Fahrwerk ausgefahren</translation>
    </message>
    <message>
        <source>Landing gear up</source>
        <translation>Fahrwerk eingefahren</translation>
    </message>
    <message>
        <source>Motors stopped in an emergency</source>
        <translation>Not-Stopp der Motoren</translation>
    </message>
    <message>
        <source>Emergency stop cleared</source>
        <translation>Not-Stopp aufgehoben</translation>
    </message>
    <message>
        <source>Motor interlock disabled</source>
        <translation>Motorfreigabe aus</translation>
    </message>
    <message>
        <source>Motor interlock enabled</source>
        <translation>Motorfreigabe an</translation>
    </message>
    <message>
        <source>Rotor is up to speed</source>
        <translation>Der Rotor hat seine Drehzahl</translation>
    </message>
    <message>
        <source>Rotor is too slow</source>
        <translation>Der Rotor ist zu langsam</translation>
    </message>
    <message>
        <source>The estimator reset its height</source>
        <translation>Der Schätzer hat seine Höhe zurückgesetzt</translation>
    </message>
    <message>
        <source>Landing cancelled by the pilot</source>
        <translation>Landung vom Piloten abgebrochen</translation>
    </message>
    <message>
        <source>The estimator reset its yaw</source>
        <translation>Der Schätzer hat seinen Gierwinkel zurückgesetzt</translation>
    </message>
    <message>
        <source>Primary GPS changed</source>
        <translation>Primäres GPS gewechselt</translation>
    </message>
    <message>
        <source>Landing moved by the pilot</source>
        <translation>Landepunkt vom Piloten verschoben</translation>
    </message>
    <message>
        <source>Primary airspeed sensor changed</source>
        <translation>Primärer Fahrtmesser gewechselt</translation>
    </message>
    <message>
        <source>Surfaced</source>
        <translation>Aufgetaucht</translation>
    </message>
    <message>
        <source>Left the surface</source>
        <translation>Abgetaucht</translation>
    </message>
    <message>
        <source>Reached the bottom</source>
        <translation>Grund erreicht</translation>
    </message>
    <message>
        <source>Left the bottom</source>
        <translation>Grund verlassen</translation>
    </message>
    <message>
        <source>Main loop</source>
        <translation>Hauptschleife</translation>
    </message>
    <message>
        <source>Radio failsafe</source>
        <translation>Funk-Failsafe</translation>
    </message>
    <message>
        <source>Battery failsafe</source>
        <translation>Akku-Failsafe</translation>
    </message>
    <message>
        <source>GPS failsafe</source>
        <translation>GPS-Failsafe</translation>
    </message>
    <message>
        <source>Ground station failsafe</source>
        <translation>Bodenstations-Failsafe</translation>
    </message>
    <message>
        <source>Flight mode</source>
        <translation>Flugmodus</translation>
    </message>
    <message>
        <source>Crash check</source>
        <translation>Absturzprüfung</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Flip</translation>
    </message>
    <message>
        <source>Autotune</source>
        <translation>Autotune</translation>
    </message>
    <message>
        <source>Parachute</source>
        <translation>Fallschirm</translation>
    </message>
    <message>
        <source>Estimator check</source>
        <translation>Schätzerprüfung</translation>
    </message>
    <message>
        <source>Estimator failsafe</source>
        <translation>Schätzer-Failsafe</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>ADS-B failsafe</source>
        <translation>ADS-B-Failsafe</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Terrain failsafe</source>
        <translation>Gelände-Failsafe</translation>
    </message>
    <message>
        <source>Primary estimator</source>
        <translation>Primärer Schätzer</translation>
    </message>
    <message>
        <source>Thrust loss check</source>
        <translation>Schubverlustprüfung</translation>
    </message>
    <message>
        <source>Sensor failsafe</source>
        <translation>Sensor-Failsafe</translation>
    </message>
    <message>
        <source>Leak failsafe</source>
        <translation>Leck-Failsafe</translation>
    </message>
    <message>
        <source>Pilot input failsafe</source>
        <translation>Steuereingabe-Failsafe</translation>
    </message>
    <message>
        <source>Vibration failsafe</source>
        <translation>Vibrations-Failsafe</translation>
    </message>
    <message>
        <source>Internal error</source>
        <translation>Interner Fehler</translation>
    </message>
    <message>
        <source>Dead reckoning failsafe</source>
        <translation>Koppelnavigations-Failsafe</translation>
    </message>
    <message>
        <source>Subsystem %1</source>
        <translation>Teilsystem %1</translation>
    </message>
    <message>
        <source>inertial sensors late</source>
        <translation>Inertialsensoren verspätet</translation>
    </message>
    <message>
        <source>late frame</source>
        <translation>verspäteter Rahmen</translation>
    </message>
    <message>
        <source>glitch</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>crash</source>
        <translation>Absturz</translation>
    </message>
    <message>
        <source>control lost</source>
        <translation>Kontrolle verloren</translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>too low</source>
        <translation>zu tief</translation>
    </message>
    <message>
        <source>landed</source>
        <translation>gelandet</translation>
    </message>
    <message>
        <source>bad variance</source>
        <translation>schlechte Varianz</translation>
    </message>
    <message>
        <source>bad depth</source>
        <translation>falsche Tiefe</translation>
    </message>
    <message>
        <source>data missing</source>
        <translation>Daten fehlen</translation>
    </message>
    <message>
        <source>destination not set</source>
        <translation>kein Ziel gesetzt</translation>
    </message>
    <message>
        <source>return restarted</source>
        <translation>Rückkehr neu begonnen</translation>
    </message>
    <message>
        <source>circle failed</source>
        <translation>Kreis fehlgeschlagen</translation>
    </message>
    <message>
        <source>destination outside the fence</source>
        <translation>Ziel außerhalb des Geozauns</translation>
    </message>
    <message>
        <source>no rangefinder for the return</source>
        <translation>kein Entfernungsmesser für die Rückkehr</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>behoben</translation>
    </message>
    <message>
        <source>breached</source>
        <translation>verletzt</translation>
    </message>
    <message>
        <source>triggered</source>
        <translation>ausgelöst</translation>
    </message>
    <message>
        <source>failed to start</source>
        <translation>Start fehlgeschlagen</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>Fehler %1</translation>
    </message>
    <message>
        <source>by RC</source>
        <translation>per Fernsteuerung</translation>
    </message>
    <message>
        <source>by the ground station</source>
        <translation>durch die Bodenstation</translation>
    </message>
    <message>
        <source>GPS glitch</source>
        <translation>GPS-Störung</translation>
    </message>
    <message>
        <source>end of the mission</source>
        <translation>Ende der Mission</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Ereignis %1</translation>
    </message>
    <message>
        <source>The mode %1 was refused</source>
        <translation>Der Modus %1 wurde abgelehnt</translation>
    </message>
    <message>
        <source>Estimator core %1 took over</source>
        <translation>Schätzerkern %1 hat übernommen</translation>
    </message>
    <message>
        <source>%1 is in MAVLink 0.9, from before 2012, which Binnacle does not read</source>
        <translation>%1 ist in MAVLink 0.9 aus der Zeit vor 2012, das Binnacle nicht liest</translation>
    </message>
    <message>
        <source>This log&apos;s times are read as Unix time in %1, which is unusual.</source>
        <translation>Die Zeiten dieses Logs werden als Unix-Zeit in %1 gelesen, was ungewöhnlich ist.</translation>
    </message>
    <message>
        <source>The recorder&apos;s clock was not set, so this log&apos;s date is unknown.</source>
        <translation>Die Uhr des Aufzeichners war nicht gestellt, daher ist das Datum dieses Logs unbekannt.</translation>
    </message>
    <message>
        <source>This log&apos;s times cannot be read, so it plays as if at 57600 baud.</source>
        <translation>Die Zeiten dieses Logs sind nicht lesbar, daher läuft es wie mit 57600 Baud.</translation>
    </message>
    <message>
        <source>A raw capture has no times, so it plays as if at 57600 baud.</source>
        <translation>Ein Rohmitschnitt enthält keine Zeiten und läuft daher wie mit 57600 Baud ab.</translation>
    </message>
    <message numerus="yes">
        <source>%1 parameters were read</source>
        <translation>
            <numerusform>%1 Parameter wurde gelesen</numerusform>
            <numerusform>%1 Parameter wurden gelesen</numerusform>
        </translation>
    </message>
    <message>
        <source>Read all the parameters. None is ever written.</source>
        <translation>Alle Parameter lesen. Geschrieben wird nie einer.</translation>
    </message>
    <message>
        <source>The vehicle did not answer the request for its parameters</source>
        <translation>Das Fahrzeug hat auf die Frage nach seinen Parametern nicht geantwortet</translation>
    </message>
    <message>
        <source>%1 of the %2 parameters did not come</source>
        <translation>%1 der %2 Parameter sind nicht angekommen</translation>
    </message>
    <message>
        <source>PX4 sends texts only while it hears a ground station.</source>
        <translation>PX4 sendet Texte nur, solange es eine Bodenstation hört.</translation>
    </message>
    <message>
        <source>%1 is an encrypted ULog. Decrypt it with its owner&apos;s key, and open the result.</source>
        <translation>%1 ist ein verschlüsseltes ULog. Entschlüsseln Sie es mit dem Schlüssel des Besitzers und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>%1 begins like a PX4 onboard log, but holds no whole record</source>
        <translation>%1 beginnt wie ein PX4-Bordlog, enthält aber keinen vollständigen Datensatz</translation>
    </message>
    <message>
        <source>a PX4 onboard log</source>
        <translation>ein PX4-Bordlog</translation>
    </message>
    <message>
        <source>It may be an encrypted ULog, which has to be decrypted with its owner&apos;s key.</source>
        <translation>Es könnte ein verschlüsseltes ULog sein, das mit dem Schlüssel des Besitzers entschlüsselt werden muss.</translation>
    </message>
    <message>
        <source>%1 uses a newer feature of ULog, without which it cannot be read</source>
        <translation>%1 nutzt eine neuere Eigenschaft von ULog, ohne die es nicht lesbar ist</translation>
    </message>
    <message>
        <source>%1 is left out, because %2.</source>
        <translation>%1 wird ausgelassen: %2.</translation>
    </message>
    <message>
        <source>This log holds a hard fault report: the autopilot itself has crashed.</source>
        <translation>Dieses Log enthält einen Hardfault-Bericht: Der Autopilot selbst ist abgestürzt.</translation>
    </message>
    <message>
        <source>The words of the events cannot be read, so events are shown by number.</source>
        <translation>Die Texte der Ereignisse sind nicht lesbar, daher erscheinen Ereignisse als Nummern.</translation>
    </message>
    <message>
        <source>the format %1 is missing</source>
        <translation>das Format %1 fehlt</translation>
    </message>
    <message>
        <source>its formats nest more than %1 deep</source>
        <translation>seine Formate sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>it has too many fields</source>
        <translation>es hat zu viele Felder</translation>
    </message>
    <message>
        <source>its format is damaged</source>
        <translation>sein Format ist beschädigt</translation>
    </message>
    <message>
        <source>its records would be larger than a message can be</source>
        <translation>seine Datensätze wären größer, als eine Nachricht sein kann</translation>
    </message>
    <message>
        <source>The logger lost %1 ms of data</source>
        <translation>Die Aufzeichnung hat %1 ms an Daten verloren</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Unknown (%1)</source>
        <translation>Unbekannt (%1)</translation>
    </message>
    <message>
        <source>This log holds no SYS_STATUS or other sensor report, so nothing is known of the sensors.</source>
        <translation>Dieses Log enthält weder SYS_STATUS noch einen anderen Sensorbericht, daher ist über die Sensoren nichts bekannt.</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>Sensor states</source>
        <translation>Sensorzustände</translation>
    </message>
    <message>
        <source>inferred from the log&apos;s records, not reported by the vehicle</source>
        <translation>aus den Datensätzen des Logs erschlossen, nicht vom Fahrzeug gemeldet</translation>
    </message>
    <message>
        <source>Logging paused</source>
        <translation>Aufzeichnung pausiert</translation>
    </message>
    <message>
        <source>At %1, from %2</source>
        <translation>Bei %1, vorher %2</translation>
    </message>
    <message>
        <source>Click to go there.</source>
        <translation>Klicken, um dorthin zu springen.</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>keine Daten</translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes from here on are damaged, and were skipped</source>
        <translation>
            <numerusform>%1 Byte ab hier ist beschädigt und wurde übersprungen</numerusform>
            <numerusform>%1 Bytes ab hier sind beschädigt und wurden übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>The log defines more than %1 topics, and the rest are left out.</source>
        <translation>Das Log definiert mehr als %1 Themen; die übrigen werden ausgelassen.</translation>
    </message>
    <message>
        <source>The log changes its definitions more than %1 times, and the rest are left out.</source>
        <translation>Das Log ändert seine Definitionen mehr als %1-mal; die übrigen werden ausgelassen.</translation>
    </message>
    <message>
        <source>Only %1 instances of a topic are shown. All are exported.</source>
        <translation>Nur %1 Instanzen eines Themas werden gezeigt. Exportiert werden alle.</translation>
    </message>
    <message>
        <source>Mode: %1 (%2)</source>
        <translation>Modus: %1 (%2)</translation>
    </message>
    <message>
        <source>%1:%2: this line is not a parameter&apos;s name and a number</source>
        <translation>%1:%2: Diese Zeile ist kein Parametername mit einer Zahl</translation>
    </message>
    <message>
        <source>%1 holds more than %2 parameters</source>
        <translation>%1 enthält mehr als %2 Parameter</translation>
    </message>
    <message>
        <source>%1 holds no parameters</source>
        <translation>%1 enthält keine Parameter</translation>
    </message>
    <message>
        <source>%1 has parameters too, which are left out.</source>
        <translation>Auch %1 hat Parameter; sie werden ausgelassen.</translation>
    </message>
    <message>
        <source>Only %1 of the vehicle&apos;s %2 parameters were sent.</source>
        <translation>Nur %1 der %2 Parameter des Fahrzeugs wurden gesendet.</translation>
    </message>
    <message>
        <source>Airborne</source>
        <translation>In der Luft</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>Position north of the origin</source>
        <translation>Position nördlich des Ursprungs</translation>
    </message>
    <message>
        <source>Position east of the origin</source>
        <translation>Position östlich des Ursprungs</translation>
    </message>
    <message>
        <source>Altitude above home</source>
        <translation>Höhe über dem Startpunkt</translation>
    </message>
    <message>
        <source>Altitude above the sea</source>
        <translation>Höhe über dem Meer</translation>
    </message>
    <message>
        <source>Altitude by the barometer</source>
        <translation>Barometrische Höhe</translation>
    </message>
    <message>
        <source>Ground speed</source>
        <translation>Geschwindigkeit über Grund</translation>
    </message>
    <message>
        <source>Climb rate</source>
        <translation>Steigrate</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollwinkel</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Nickwinkel</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Gierwinkel</translation>
    </message>
    <message>
        <source>Roll target</source>
        <translation>Soll-Rollwinkel</translation>
    </message>
    <message>
        <source>Pitch target</source>
        <translation>Soll-Nickwinkel</translation>
    </message>
    <message>
        <source>Yaw target</source>
        <translation>Soll-Gierwinkel</translation>
    </message>
    <message>
        <source>Roll rate</source>
        <translation>Rollrate</translation>
    </message>
    <message>
        <source>Pitch rate</source>
        <translation>Nickrate</translation>
    </message>
    <message>
        <source>Yaw rate</source>
        <translation>Gierrate</translation>
    </message>
    <message>
        <source>Roll rate target</source>
        <translation>Soll-Rollrate</translation>
    </message>
    <message>
        <source>Pitch rate target</source>
        <translation>Soll-Nickrate</translation>
    </message>
    <message>
        <source>Yaw rate target</source>
        <translation>Soll-Gierrate</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Battery voltage</source>
        <translation>Akkuspannung</translation>
    </message>
    <message>
        <source>Battery current</source>
        <translation>Akkustrom</translation>
    </message>
    <message>
        <source>Battery used</source>
        <translation>Verbrauchte Ladung</translation>
    </message>
    <message>
        <source>Battery remaining</source>
        <translation>Restladung</translation>
    </message>
    <message>
        <source>Board voltage</source>
        <translation>Platinenspannung</translation>
    </message>
    <message>
        <source>Vibration X</source>
        <translation>Vibration X</translation>
    </message>
    <message>
        <source>Vibration Y</source>
        <translation>Vibration Y</translation>
    </message>
    <message>
        <source>Vibration Z</source>
        <translation>Vibration Z</translation>
    </message>
    <message>
        <source>Vibration, PX4&apos;s metric</source>
        <translation>Vibration, Kennzahl von PX4</translation>
    </message>
    <message>
        <source>Accelerometer clipping, total</source>
        <translation>Übersteuerungen des Beschleunigungssensors, gesamt</translation>
    </message>
    <message>
        <source>Estimator ratio: velocity</source>
        <translation>Schätzerverhältnis: Geschwindigkeit</translation>
    </message>
    <message>
        <source>Estimator ratio: position</source>
        <translation>Schätzerverhältnis: Position</translation>
    </message>
    <message>
        <source>Estimator ratio: height</source>
        <translation>Schätzerverhältnis: Höhe</translation>
    </message>
    <message>
        <source>Estimator ratio: compass</source>
        <translation>Schätzerverhältnis: Kompass</translation>
    </message>
    <message>
        <source>Estimator ratio: airspeed</source>
        <translation>Schätzerverhältnis: Fahrt</translation>
    </message>
    <message>
        <source>GPS fix</source>
        <translation>GPS-Fix</translation>
    </message>
    <message>
        <source>GPS satellites</source>
        <translation>GPS-Satelliten</translation>
    </message>
    <message>
        <source>GPS HDOP</source>
        <translation>GPS-HDOP</translation>
    </message>
    <message>
        <source>GPS horizontal accuracy</source>
        <translation>Horizontale GPS-Genauigkeit</translation>
    </message>
    <message>
        <source>Magnetic field strength</source>
        <translation>Magnetfeldstärke</translation>
    </message>
    <message>
        <source>Processor load</source>
        <translation>Prozessorlast</translation>
    </message>
    <message>
        <source>RC signal</source>
        <translation>Fernsteuersignal</translation>
    </message>
    <message>
        <source>Telemetry signal</source>
        <translation>Telemetriesignal</translation>
    </message>
    <message>
        <source>Telemetry signal, far end</source>
        <translation>Telemetriesignal, Gegenstelle</translation>
    </message>
    <message>
        <source>Telemetry noise</source>
        <translation>Telemetrierauschen</translation>
    </message>
    <message>
        <source>Sensors present, mask</source>
        <translation>Vorhandene Sensoren, Maske</translation>
    </message>
    <message>
        <source>Sensors enabled, mask</source>
        <translation>Aktive Sensoren, Maske</translation>
    </message>
    <message>
        <source>Sensors healthy, mask</source>
        <translation>Intakte Sensoren, Maske</translation>
    </message>
    <message>
        <source>RC input %1</source>
        <translation>RC-Eingang %1</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>Ausgang %1</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flug</translation>
    </message>
    <message>
        <source>The log holds no date, so its times count from when the vehicle was switched on</source>
        <translation>Das Log enthält kein Datum, daher zählen seine Zeiten ab dem Einschalten des Fahrzeugs</translation>
    </message>
    <message>
        <source>The log has no times, so these are made up</source>
        <translation>Das Log hat keine Zeiten, daher sind diese erfunden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name like TOPIC.field, TOPIC[instance].field or TOPIC.field[element]</source>
        <translation>„%1“ ist kein Name wie TOPIC.field, TOPIC[instance].field oder TOPIC.field[element]</translation>
    </message>
    <message>
        <source>The log has no %1. %2 has: %3</source>
        <translation>Das Log hat kein %1. %2 hat: %3</translation>
    </message>
    <message>
        <source>Several devices have it. This is %1.</source>
        <translation>Mehrere Geräte haben es. Dies ist %1.</translation>
    </message>
    <message>
        <source>Several sources have it. This is %1.</source>
        <translation>Mehrere Absender haben es. Dies ist %1.</translation>
    </message>
    <message>
        <source>Several instances have it. This is %1.</source>
        <translation>Mehrere Instanzen haben es. Dies ist %1.</translation>
    </message>
    <message>
        <source>Cannot unpack %1: %2</source>
        <translation>%1 lässt sich nicht entpacken: %2</translation>
    </message>
    <message>
        <source>%1 holds no file</source>
        <translation>%1 enthält keine Datei</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 GiB. Unpack it yourself, and open the log in it.</source>
        <translation>%1 ergibt entpackt mehr als %2 GiB. Entpacken Sie es selbst und öffnen Sie das Log darin.</translation>
    </message>
    <message>
        <source>The archive is cut short or damaged, so the log may lack its end.</source>
        <translation>Das Archiv ist abgeschnitten oder beschädigt, daher fehlt dem Log vielleicht das Ende.</translation>
    </message>
    <message>
        <source>The archive holds several files. Its first log, %1, is shown.</source>
        <translation>Das Archiv enthält mehrere Dateien. Gezeigt wird sein erstes Log, %1.</translation>
    </message>
    <message>
        <source>Cannot unpack %1 into %2: %3</source>
        <translation>%1 lässt sich nicht nach %2 entpacken: %3</translation>
    </message>
    <message>
        <source>Find a topic or a field</source>
        <translation>Topic oder Feld suchen</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>No logged sensor was flagged as unhealthy. That says nothing of the others, or of how the flight went.</source>
        <translation>Kein aufgezeichneter Sensor wurde als gestört gemeldet. Das sagt nichts über die übrigen oder über den Verlauf des Flugs.</translation>
    </message>
    <message>
        <source>Armed before the log began</source>
        <translation>Schon vor Beginn des Logs scharf</translation>
    </message>
    <message>
        <source>The vehicle marked every value of %1 as unknown.</source>
        <translation>Das Fahrzeug hat jeden Wert von %1 als unbekannt markiert.</translation>
    </message>
    <message>
        <source>Review a sa&amp;mple flight</source>
        <translation>&amp;Beispielflug auswerten</translation>
    </message>
    <message>
        <source>Open a flight log to see what went wrong.</source>
        <translation>Öffnen Sie ein Fluglog, um zu sehen, was schiefging.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Open a flight log, or connect to a MAVLink vehicle.</source>
        <translation>Öffnen Sie ein Fluglog, oder verbinden Sie ein MAVLink-Fahrzeug.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Attitude</source>
        <translation>Fluglage</translation>
    </message>
    <message>
        <source>The watchdog restarted the autopilot</source>
        <translation>Der Watchdog hat den Autopiloten neu gestartet</translation>
    </message>
    <message>
        <source>Only the simulated ArduCopter flies the mission and its faults: leave out the model px4</source>
        <translation>Nur der simulierte ArduCopter fliegt die Mission und ihre Störungen: Lassen Sie das Modell px4 weg</translation>
    </message>
    <message>
        <source>%1 has restarted, after running for %2</source>
        <translation>%1 wurde nach einer Laufzeit von %2 neu gestartet</translation>
    </message>
    <message>
        <source>%1 has restarted while armed, after running for %2</source>
        <translation>%1 wurde im scharfen Zustand nach einer Laufzeit von %2 neu gestartet</translation>
    </message>
    <message>
        <source>%1 has restarted. It was armed when it was last heard, after running for %2</source>
        <translation>%1 wurde neu gestartet. Beim letzten Empfang war es scharf, nach einer Laufzeit von %2</translation>
    </message>
    <message>
        <source>The autopilot reports a critical state, as in a failsafe</source>
        <translation>Der Autopilot meldet einen kritischen Zustand, wie bei einem Failsafe</translation>
    </message>
    <message>
        <source>The autopilot reports an emergency</source>
        <translation>Der Autopilot meldet einen Notfall</translation>
    </message>
    <message>
        <source>The autopilot is terminating the flight</source>
        <translation>Der Autopilot bricht den Flug ab</translation>
    </message>
    <message>
        <source>The autopilot&apos;s critical state is over</source>
        <translation>Der kritische Zustand des Autopiloten ist vorbei</translation>
    </message>
    <message>
        <source>PX4 event %1</source>
        <translation>PX4-Ereignis %1</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Multirotor</source>
        <translation>Multikopter</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>Hubschrauber</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Flugzeug</translation>
    </message>
    <message>
        <source>VTOL</source>
        <translation>VTOL</translation>
    </message>
    <message>
        <source>Tailsitter</source>
        <translation>Tailsitter</translation>
    </message>
    <message>
        <source>Airship</source>
        <translation>Luftschiff</translation>
    </message>
    <message>
        <source>Rover</source>
        <translation>Rover</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>U-Boot</translation>
    </message>
    <message>
        <source>Antenna tracker</source>
        <translation>Antennentracker</translation>
    </message>
    <message>
        <source>A tailsitter&apos;s attitude turns by 90° between hover and cruise.</source>
        <translation>Die Fluglage eines Tailsitters dreht sich zwischen Schwebe- und Reiseflug um 90°.</translation>
    </message>
    <message>
        <source>The log has no attitude target, or only modes without one.</source>
        <translation>Das Log enthält keine Soll-Fluglage oder nur Modi, die keine haben.</translation>
    </message>
    <message>
        <source>Attitude error</source>
        <translation>Lageabweichung</translation>
    </message>
    <message>
        <source>Tune the attitude controller, and check the frame and the centre of gravity.</source>
        <translation>Stimmen Sie den Lageregler ab, und prüfen Sie Rahmen und Schwerpunkt.</translation>
    </message>
    <message>
        <source>Look for a failed motor, ESC, propeller or servo, or for a collision.</source>
        <translation>Prüfen Sie, ob ein Motor, ESC, Propeller oder Servo ausgefallen ist oder ob es eine Kollision gab.</translation>
    </message>
    <message>
        <source>The vehicle lost control of its attitude for %1, by up to %2°.</source>
        <translation>Das Fahrzeug verlor für %1 die Kontrolle über seine Fluglage, mit bis zu %2° Abweichung.</translation>
    </message>
    <message>
        <source>The attitude left its target for %1, by up to %2°.</source>
        <translation>Die Fluglage wich für %1 um bis zu %2° vom Sollwert ab.</translation>
    </message>
    <message>
        <source>The attitude was over %1° from its target for a quarter of the flight.</source>
        <translation>Die Fluglage wich während eines Viertels des Flugs um mehr als %1° vom Sollwert ab.</translation>
    </message>
    <message>
        <source>Land sooner, or start with a fuller pack. Retire a pack that sags more than it used to.</source>
        <translation>Landen Sie früher, oder starten Sie mit einem volleren Akku. Mustern Sie einen Akku aus, dessen Spannung stärker einbricht als früher.</translation>
    </message>
    <message>
        <source>The battery was under %1 for %2, and fell to %3.</source>
        <translation>Die Akkuspannung lag für %2 unter %1 und fiel auf %3.</translation>
    </message>
    <message>
        <source>The vehicle reported a critically low battery.</source>
        <translation>Das Fahrzeug meldete einen kritisch niedrigen Akkustand.</translation>
    </message>
    <message>
        <source>The battery ran low enough to set off its failsafe.</source>
        <translation>Der Akku wurde so schwach, dass sein Failsafe auslöste.</translation>
    </message>
    <message>
        <source>The vehicle flagged its battery as low or not healthy.</source>
        <translation>Das Fahrzeug hat seinen Akku als schwach oder gestört gemeldet.</translation>
    </message>
    <message>
        <source>The vehicle reported a low battery.</source>
        <translation>Das Fahrzeug meldete einen schwachen Akku.</translation>
    </message>
    <message>
        <source>The battery sags by %1 % at %2. Its resistance is about %3.</source>
        <translation>Die Akkuspannung bricht bei %2 um %1 % ein. Der Innenwiderstand beträgt etwa %3.</translation>
    </message>
    <message>
        <source>Check the connectors. The pack is worn, cold, or too small for this load.</source>
        <translation>Prüfen Sie die Stecker. Der Akku ist verschlissen, kalt oder zu klein für diese Last.</translation>
    </message>
    <message>
        <source>Sag under load</source>
        <translation>Spannungseinbruch unter Last</translation>
    </message>
    <message>
        <source>By the vehicle&apos;s own estimate, %1 % of the battery was left.</source>
        <translation>Nach eigener Schätzung des Fahrzeugs waren noch %1 % der Akkuladung übrig.</translation>
    </message>
    <message>
        <source>Land sooner, or correct the battery&apos;s capacity in the parameters.</source>
        <translation>Landen Sie früher, oder korrigieren Sie die Akkukapazität in den Parametern.</translation>
    </message>
    <message>
        <source>Charge the battery, or check its monitor and limits.</source>
        <translation>Laden Sie den Akku, oder prüfen Sie die Akkuüberwachung und ihre Grenzwerte.</translation>
    </message>
    <message>
        <source>The log has no voltage limit that suits this battery, and its cells cannot be counted.</source>
        <translation>Das Log enthält keine Spannungsgrenze, die zu diesem Akku passt, und seine Zellen lassen sich nicht zählen.</translation>
    </message>
    <message>
        <source>No battery is measured: its voltage is absent, constant, or that of USB.</source>
        <translation>Es wird kein Akku gemessen: Die Spannung fehlt, ist konstant oder ist die von USB.</translation>
    </message>
    <message>
        <source>On the ground, the vehicle reported: %1</source>
        <translation>Am Boden meldete das Fahrzeug: %1</translation>
    </message>
    <message>
        <source>While disarmed, the vehicle reported: %1</source>
        <translation>Im entschärften Zustand meldete das Fahrzeug: %1</translation>
    </message>
    <message>
        <source>Vibration</source>
        <translation>Vibration</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>Clipping</translation>
    </message>
    <message>
        <source>Estimator</source>
        <translation>Schätzer</translation>
    </message>
    <message>
        <source>Estimator resets</source>
        <translation>Schätzer-Resets</translation>
    </message>
    <message>
        <source>GPS jamming</source>
        <translation>GPS-Jamming</translation>
    </message>
    <message>
        <source>Compass interference</source>
        <translation>Störeinfluss auf den Kompass</translation>
    </message>
    <message>
        <source>Board power</source>
        <translation>Platinenversorgung</translation>
    </message>
    <message>
        <source>End of the log</source>
        <translation>Ende des Logs</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Motor balance</source>
        <translation>Motorbalance</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Absturz</translation>
    </message>
    <message>
        <source>RC</source>
        <translation>Fernsteuerung</translation>
    </message>
    <message>
        <source>Telemetry link</source>
        <translation>Telemetrieverbindung</translation>
    </message>
    <message>
        <source>Failsafe</source>
        <translation>Failsafe</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Pre-arm checks</source>
        <translation>Pre-Arm-Prüfungen</translation>
    </message>
    <message>
        <source>Check the compass&apos;s orientation setting, then calibrate it outdoors, away from steel.</source>
        <translation>Prüfen Sie die eingestellte Ausrichtung des Kompasses, und kalibrieren Sie ihn dann im Freien, fern von Stahl.</translation>
    </message>
    <message>
        <source>Change with power</source>
        <translation>Änderung mit der Leistung</translation>
    </message>
    <message>
        <source>The magnetic field changed by %1 % with the motors&apos; power.</source>
        <translation>Das Magnetfeld änderte sich mit der Motorleistung um %1 %.</translation>
    </message>
    <message>
        <source>Move the compass away from the battery, the power wires and the ESCs.</source>
        <translation>Montieren Sie den Kompass weiter weg von Akku, Stromkabeln und ESCs.</translation>
    </message>
    <message>
        <source>The compass measured a field of %1, which is not the Earth&apos;s.</source>
        <translation>Der Kompass maß ein Feld von %1, das nicht das Erdmagnetfeld ist.</translation>
    </message>
    <message>
        <source>The strength of the magnetic field varied by %1 %.</source>
        <translation>Die Stärke des Magnetfelds schwankte um %1 %.</translation>
    </message>
    <message>
        <source>If it follows the current, move the compass. Otherwise calibrate it.</source>
        <translation>Folgt sie dem Strom, versetzen Sie den Kompass. Andernfalls kalibrieren Sie ihn.</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Schwankung</translation>
    </message>
    <message>
        <source>Angle between the compasses</source>
        <translation>Winkel zwischen den Kompassen</translation>
    </message>
    <message>
        <source>The two compasses pointed %1° apart.</source>
        <translation>Die beiden Kompasse wichen um %1° voneinander ab.</translation>
    </message>
    <message>
        <source>The compass needs large offsets, so something magnetic is close to it.</source>
        <translation>Der Kompass braucht große Offsets, also ist etwas Magnetisches in seiner Nähe.</translation>
    </message>
    <message>
        <source>Move magnets, steel screws and buzzers away from it, and calibrate it again.</source>
        <translation>Entfernen Sie Magnete, Stahlschrauben und Summer aus seiner Nähe, und kalibrieren Sie ihn neu.</translation>
    </message>
    <message>
        <source>Length of COMPASS_OFS</source>
        <translation>Betrag von COMPASS_OFS</translation>
    </message>
    <message>
        <source>The compass is switched off.</source>
        <translation>Der Kompass ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>The log has no magnetic field.</source>
        <translation>Das Log enthält keine Magnetfeldwerte.</translation>
    </message>
    <message>
        <source>the compass</source>
        <translation>den Kompass</translation>
    </message>
    <message>
        <source>The estimator doubted a compass, and realigned or switched to another.</source>
        <translation>Der Schätzer misstraute einem Kompass und richtete sich neu aus oder wechselte zu einem anderen.</translation>
    </message>
    <message>
        <source>Take off away from steel and concrete. If it recurs, calibrate the compass.</source>
        <translation>Starten Sie fern von Stahl und Beton. Tritt es erneut auf, kalibrieren Sie den Kompass.</translation>
    </message>
    <message>
        <source>The vehicle reported that its compass had failed.</source>
        <translation>Das Fahrzeug meldete den Ausfall seines Kompasses.</translation>
    </message>
    <message>
        <source>The log has nothing to compare the compass with.</source>
        <translation>Das Log enthält nichts, womit sich der Kompass vergleichen lässt.</translation>
    </message>
    <message>
        <source>The vehicle reported a crash.</source>
        <translation>Das Fahrzeug meldete einen Absturz.</translation>
    </message>
    <message>
        <source>The mode was %1.</source>
        <translation>Der Modus war %1.</translation>
    </message>
    <message>
        <source>Inspect the frame, motors and propellers. For the cause, look at the seconds before.</source>
        <translation>Rahmen, Motoren und Propeller prüfen. Die Ursache ist in den Sekunden davor zu suchen.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>The vehicle tilted to %1° and fell %2 m.</source>
        <translation>Das Fahrzeug neigte sich bis auf %1° und fiel %2 m.</translation>
    </message>
    <message>
        <source>The vehicle tipped over to %1°, on or near the ground.</source>
        <translation>Das Fahrzeug kippte am Boden oder in Bodennähe bis auf %1° um.</translation>
    </message>
    <message>
        <source>The vehicle hit the ground, sinking at %1.</source>
        <translation>Das Fahrzeug schlug mit einer Sinkrate von %1 auf dem Boden auf.</translation>
    </message>
    <message>
        <source>The vehicle came to a dead stop from %1.</source>
        <translation>Das Fahrzeug kam aus %1 schlagartig zum Stillstand.</translation>
    </message>
    <message>
        <source>Check the motors&apos; order and direction, the propellers and the autopilot&apos;s orientation.</source>
        <translation>Prüfen Sie Reihenfolge und Drehrichtung der Motoren, die Propeller und die Ausrichtung des Autopiloten.</translation>
    </message>
    <message>
        <source>The vehicle tipped over to %1° under throttle, without having flown.</source>
        <translation>Das Fahrzeug kippte beim Gasgeben bis auf %1° um, ohne geflogen zu sein.</translation>
    </message>
    <message>
        <source>The vehicle reported a crash, without having flown.</source>
        <translation>Das Fahrzeug meldete einen Absturz, ohne geflogen zu sein.</translation>
    </message>
    <message>
        <source>The log has no attitude.</source>
        <translation>Das Log enthält keine Fluglage.</translation>
    </message>
    <message>
        <source>The recording is still running.</source>
        <translation>Die Aufzeichnung läuft noch.</translation>
    </message>
    <message>
        <source>The log has no height.</source>
        <translation>Das Log enthält keine Höhe.</translation>
    </message>
    <message>
        <source>The log ends with the vehicle armed and %1 m up.</source>
        <translation>Das Log endet, während das Fahrzeug scharf und in %1 m Höhe ist.</translation>
    </message>
    <message>
        <source>Suspect a loss of power: check the power module, its connectors and what else it feeds. A full card or a cut download looks the same.</source>
        <translation>Verdacht auf Stromausfall: Prüfen Sie das Powermodul, seine Stecker und was es sonst noch versorgt. Eine volle Speicherkarte oder ein abgebrochener Download sieht genauso aus.</translation>
    </message>
    <message>
        <source>Height at the end</source>
        <translation>Höhe am Ende</translation>
    </message>
    <message>
        <source>The telemetry ends with the vehicle armed and %1 m up.</source>
        <translation>Die Telemetrie endet, während das Fahrzeug scharf und in %1 m Höhe ist.</translation>
    </message>
    <message>
        <source>The link or the recording may simply have stopped. The vehicle&apos;s own log tells the rest.</source>
        <translation>Vielleicht brach nur die Verbindung oder die Aufzeichnung ab. Den Rest zeigt das Bordlog des Fahrzeugs.</translation>
    </message>
    <message>
        <source>Find the sensor behind the ratio that rose first, and look at the vibration then.</source>
        <translation>Suchen Sie den Sensor, dessen Verhältnis zuerst stieg, und sehen Sie sich die Vibration zu diesem Zeitpunkt an.</translation>
    </message>
    <message>
        <source>the measured velocity</source>
        <translation>die gemessene Geschwindigkeit</translation>
    </message>
    <message>
        <source>the measured position</source>
        <translation>die gemessene Position</translation>
    </message>
    <message>
        <source>the measured height</source>
        <translation>die gemessene Höhe</translation>
    </message>
    <message>
        <source>the measured airspeed</source>
        <translation>die gemessene Fluggeschwindigkeit</translation>
    </message>
    <message>
        <source>Estimator ratios</source>
        <translation>Schätzerverhältnisse</translation>
    </message>
    <message>
        <source>The vehicle no longer trusted its estimate of where it was.</source>
        <translation>Das Fahrzeug vertraute seiner Positionsschätzung nicht mehr.</translation>
    </message>
    <message>
        <source>The log has no test ratios of the estimator.</source>
        <translation>Das Log enthält keine Prüfverhältnisse des Schätzers.</translation>
    </message>
    <message>
        <source>Look for clipping, and for a GPS or compass that jumps at those times.</source>
        <translation>Suchen Sie nach Clipping und nach Sprüngen von GPS oder Kompass zu diesen Zeiten.</translation>
    </message>
    <message>
        <source>The log has nothing from the estimator.</source>
        <translation>Das Log enthält nichts vom Schätzer.</translation>
    </message>
    <message>
        <source>The estimator reset its position or height in flight.</source>
        <translation>Der Schätzer hat im Flug seine Position oder Höhe zurückgesetzt.</translation>
    </message>
    <message>
        <source>Another estimator core took over in flight.</source>
        <translation>Ein anderer Schätzerkern hat im Flug übernommen.</translation>
    </message>
    <message>
        <source>Highest count within %1</source>
        <translation>Höchste Anzahl innerhalb von %1</translation>
    </message>
    <message>
        <source>The vehicle declared a failsafe.</source>
        <translation>Das Fahrzeug löste einen Failsafe aus.</translation>
    </message>
    <message>
        <source>The vehicle declared a failsafe: “%1”.</source>
        <translation>Das Fahrzeug löste einen Failsafe aus: „%1“.</translation>
    </message>
    <message>
        <source>Mend its cause, and check that what the vehicle then did is what you want.</source>
        <translation>Beheben Sie die Ursache, und prüfen Sie, ob das Fahrzeug danach so reagiert hat, wie Sie es wollen.</translation>
    </message>
    <message>
        <source>The mode changed to %1.</source>
        <translation>Der Modus wechselte zu %1.</translation>
    </message>
    <message>
        <source>The vehicle breached its geofence.</source>
        <translation>Das Fahrzeug hat seinen Geofence verletzt.</translation>
    </message>
    <message>
        <source>Compare the fence&apos;s height and radius with the flight that you meant to make.</source>
        <translation>Höhe und Radius des Geofence mit dem geplanten Flug vergleichen.</translation>
    </message>
    <message>
        <source>The vehicle sent critical events whose words are not in this log.</source>
        <translation>Das Fahrzeug sendete kritische Ereignisse, deren Text nicht in diesem Log steht.</translation>
    </message>
    <message>
        <source>Open the vehicle&apos;s own log, which holds the words.</source>
        <translation>Öffnen Sie das Bordlog des Fahrzeugs, das den Text enthält.</translation>
    </message>
    <message>
        <source>%1, limit %2 (source: %3)</source>
        <translation>%1, Grenzwert %2 (Quelle: %3)</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>Give the antenna a clear sky, away from other electronics. If the position wanders, switch to a mode that needs none.</source>
        <translation>Geben Sie der Antenne freie Sicht zum Himmel, fern von anderer Elektronik. Wandert die Position, wechseln Sie in einen Modus, der keine braucht.</translation>
    </message>
    <message>
        <source>The GPS had no 3D fix for %1.</source>
        <translation>Das GPS hatte für %1 keinen 3D-Fix.</translation>
    </message>
    <message>
        <source>The GPS fix was poor for %1.</source>
        <translation>Der GPS-Fix war für %1 schlecht.</translation>
    </message>
    <message>
        <source>The satellites in view gave a weak fix for half of the flight.</source>
        <translation>Die sichtbaren Satelliten ergaben während der Hälfte des Flugs nur einen schwachen Fix.</translation>
    </message>
    <message>
        <source>A submarine loses the GPS whenever it dives.</source>
        <translation>Ein U-Boot verliert bei jedem Tauchen den GPS-Empfang.</translation>
    </message>
    <message>
        <source>The vehicle reported that the GPS position jumped or was lost.</source>
        <translation>Das Fahrzeug meldete, dass die GPS-Position sprang oder verloren ging.</translation>
    </message>
    <message>
        <source>The log has no GPS.</source>
        <translation>Das Log enthält keine GPS-Daten.</translation>
    </message>
    <message>
        <source>The GPS never had a fix.</source>
        <translation>Das GPS hatte nie einen Fix.</translation>
    </message>
    <message>
        <source>The GPS receiver reported jamming or spoofing.</source>
        <translation>Der GPS-Empfänger meldete Jamming oder Spoofing.</translation>
    </message>
    <message>
        <source>Move USB 3 devices, cameras and radios away from the antenna. If it happens in one place only, the source is on the ground.</source>
        <translation>Halten Sie USB-3-Geräte, Kameras und Funkmodule von der Antenne fern. Tritt es nur an einem Ort auf, liegt die Quelle am Boden.</translation>
    </message>
    <message>
        <source>The GPS receiver saw strong interference for %1.</source>
        <translation>Der GPS-Empfänger stellte für %1 starke Funkstörungen fest.</translation>
    </message>
    <message>
        <source>The GPS receiver reports nothing about jamming.</source>
        <translation>Der GPS-Empfänger macht keine Angaben zu Jamming.</translation>
    </message>
    <message>
        <source>ArduPilot&apos;s wiki</source>
        <translation>ArduPilot-Wiki</translation>
    </message>
    <message>
        <source>ArduPilot&apos;s LogAnalyzer</source>
        <translation>LogAnalyzer von ArduPilot</translation>
    </message>
    <message>
        <source>PX4&apos;s guide</source>
        <translation>PX4-Handbuch</translation>
    </message>
    <message>
        <source>the vehicle&apos;s %1</source>
        <translation>%1 des Fahrzeugs</translation>
    </message>
    <message>
        <source>Raise the ground antenna, keep it in sight of the vehicle, and move sources of noise away from both radios.</source>
        <translation>Stellen Sie die Bodenantenne höher, halten Sie Sichtverbindung zum Fahrzeug, und halten Sie Störquellen von beiden Funkmodulen fern.</translation>
    </message>
    <message>
        <source>Signal above the noise</source>
        <translation>Signal über dem Rauschen</translation>
    </message>
    <message>
        <source>The telemetry signal was barely above the noise for %1.</source>
        <translation>Das Telemetriesignal lag für %1 kaum über dem Rauschen.</translation>
    </message>
    <message>
        <source>The vehicle reported that it had lost the ground station.</source>
        <translation>Das Fahrzeug meldete, dass es die Verbindung zur Bodenstation verloren hatte.</translation>
    </message>
    <message>
        <source>The vehicle heard no ground station for %1.</source>
        <translation>Das Fahrzeug hörte für %1 keine Bodenstation.</translation>
    </message>
    <message>
        <source>Nothing was recorded from the vehicle for %1 in flight.</source>
        <translation>Im Flug wurde für %1 nichts vom Fahrzeug aufgezeichnet.</translation>
    </message>
    <message>
        <source>Longest silence</source>
        <translation>Längste Funkstille</translation>
    </message>
    <message>
        <source>The log shows no telemetry link in use.</source>
        <translation>Das Log zeigt keine genutzte Telemetrieverbindung.</translation>
    </message>
    <message>
        <source>Log less, lower the loop rate, or switch off features that you do not use.</source>
        <translation>Zeichnen Sie weniger auf, senken Sie die Loop-Rate, oder schalten Sie ungenutzte Funktionen ab.</translation>
    </message>
    <message>
        <source>The processor was all but fully loaded for %1.</source>
        <translation>Der Prozessor war für %1 fast voll ausgelastet.</translation>
    </message>
    <message>
        <source>Up to %1 % of the control loops ran late.</source>
        <translation>Bis zu %1 % der Regelzyklen liefen verspätet.</translation>
    </message>
    <message>
        <source>The vehicle reported that its main loop had stalled.</source>
        <translation>Das Fahrzeug meldete, dass seine Hauptschleife hängen geblieben war.</translation>
    </message>
    <message>
        <source>The log has no processor load.</source>
        <translation>Das Log enthält keine Prozessorlast.</translation>
    </message>
    <message>
        <source>%1 was at its limit for %2, while another was cut back.</source>
        <translation>%1 lief für %2 am Limit, während ein anderer gedrosselt wurde.</translation>
    </message>
    <message>
        <source>Inspect this motor with its ESC and propeller, and check the centre of gravity.</source>
        <translation>Diesen Motor samt Regler und Propeller prüfen, und auch den Schwerpunkt.</translation>
    </message>
    <message>
        <source>%1 was stopped for %2, while others ran.</source>
        <translation>%1 stand für %2 still, während andere liefen.</translation>
    </message>
    <message>
        <source>Inspect this motor with its ESC and propeller, and then the opposite one.</source>
        <translation>Diesen Motor samt Regler und Propeller prüfen, danach den gegenüberliegenden.</translation>
    </message>
    <message>
        <source>The motors were disarmed or killed with the vehicle %1 m up.</source>
        <translation>Die Motoren wurden in %1 m Höhe entschärft oder abgeschaltet.</translation>
    </message>
    <message>
        <source>Find out what stopped them: a switch, a ground station or a failsafe.</source>
        <translation>Klären, was sie gestoppt hat: ein Schalter, eine Bodenstation oder ein Failsafe.</translation>
    </message>
    <message>
        <source>The autopilot decided that it had landed while %1 m up, and idled the motors.</source>
        <translation>Der Autopilot hielt sich in %1 m Höhe für gelandet und nahm die Motoren in den Leerlauf.</translation>
    </message>
    <message>
        <source>Check the land detector&apos;s settings. One whose throttle limit is near the hover throttle takes a hover for a landing.</source>
        <translation>Die Einstellungen der Landeerkennung prüfen. Liegt ihre Gasgrenze nahe am Schwebegas, hält sie das Schweben für eine Landung.</translation>
    </message>
    <message>
        <source>The vehicle needed over %1 % throttle just to hover, for %2.</source>
        <translation>Das Fahrzeug brauchte für %2 allein zum Schweben über %1 % Gas.</translation>
    </message>
    <message>
        <source>At over %1 % throttle the vehicle could not climb, for %2.</source>
        <translation>Trotz über %1 % Gas konnte das Fahrzeug für %2 nicht steigen.</translation>
    </message>
    <message>
        <source>It has too little thrust. Make it lighter, or check the battery, motors and propellers.</source>
        <translation>Es hat zu wenig Schub. Machen Sie es leichter, oder prüfen Sie Akku, Motoren und Propeller.</translation>
    </message>
    <message>
        <source>The vehicle reported a loss of thrust.</source>
        <translation>Das Fahrzeug meldete einen Schubverlust.</translation>
    </message>
    <message>
        <source>Check each motor, ESC and propeller, and the take-off weight.</source>
        <translation>Prüfen Sie jeden Motor, ESC und Propeller sowie das Abfluggewicht.</translation>
    </message>
    <message>
        <source>The log does not show the output of each lifting motor.</source>
        <translation>Das Log zeigt nicht die Ausgabe jedes Hubmotors.</translation>
    </message>
    <message>
        <source>If neighbouring motors run high, move the centre of gravity away from them. If diagonal ones do, a motor is twisted. Wind looks the same.</source>
        <translation>Laufen benachbarte Motoren mit hoher Leistung, verlagern Sie den Schwerpunkt von ihnen weg. Sind es diagonale, ist ein Motor verdreht montiert. Wind sieht genauso aus.</translation>
    </message>
    <message>
        <source>The vehicle reported that it needs much of its power to hold its heading.</source>
        <translation>Das Fahrzeug meldete, dass es einen großen Teil seiner Leistung braucht, um die Richtung zu halten.</translation>
    </message>
    <message>
        <source>The vehicle did not hover for long enough.</source>
        <translation>Das Fahrzeug schwebte nicht lange genug.</translation>
    </message>
    <message>
        <source>In hover, %1 ran at %2 % and %3 at %4 %.</source>
        <translation>Im Schwebeflug lief %1 mit %2 % und %3 mit %4 %.</translation>
    </message>
    <message>
        <source>Highest minus lowest</source>
        <translation>Höchster minus niedrigster</translation>
    </message>
    <message>
        <source>The board&apos;s 5 V supply is not measured.</source>
        <translation>Die 5-V-Versorgung der Platine wird nicht gemessen.</translation>
    </message>
    <message>
        <source>Power servos, lights and radios from a supply of their own, and check the power module and its connectors.</source>
        <translation>Versorgen Sie Servos, Beleuchtung und Funkmodule aus einer eigenen Quelle, und prüfen Sie das Powermodul und seine Stecker.</translation>
    </message>
    <message>
        <source>The board&apos;s 5 V supply fell to %1.</source>
        <translation>Die 5-V-Versorgung der Platine fiel auf %1.</translation>
    </message>
    <message>
        <source>The board&apos;s 5 V supply rose to %1.</source>
        <translation>Die 5-V-Versorgung der Platine stieg auf %1.</translation>
    </message>
    <message>
        <source>The board&apos;s 5 V supply varied by %1.</source>
        <translation>Die 5-V-Versorgung der Platine schwankte um %1.</translation>
    </message>
    <message>
        <source>Mend each cause that does not clear by itself after starting, and keep the checks on.</source>
        <translation>Beheben Sie jede Ursache, die nach dem Einschalten nicht von selbst verschwindet, und lassen Sie die Prüfungen aktiviert.</translation>
    </message>
    <message>
        <source>A pre-arm check failed in flight: %1</source>
        <translation>Eine Pre-Arm-Prüfung schlug im Flug fehl: %1</translation>
    </message>
    <message>
        <source>A pre-arm check failed before the vehicle armed: %1</source>
        <translation>Eine Pre-Arm-Prüfung schlug vor dem Scharfschalten fehl: %1</translation>
    </message>
    <message>
        <source>The vehicle was not ready to arm: %1</source>
        <translation>Das Fahrzeug war nicht bereit zum Scharfschalten: %1</translation>
    </message>
    <message>
        <source>The pre-arm checks are switched off.</source>
        <translation>Die Pre-Arm-Prüfungen sind ausgeschaltet.</translation>
    </message>
    <message>
        <source>Set ARMING_CHECK to 1, and mend what it then reports.</source>
        <translation>Setzen Sie ARMING_CHECK auf 1, und beheben Sie, was dann gemeldet wird.</translation>
    </message>
    <message>
        <source>The log shows no RC receiver in use.</source>
        <translation>Das Log zeigt keinen genutzten RC-Empfänger.</translation>
    </message>
    <message>
        <source>The RC signal was lost for %1.</source>
        <translation>Das Fernsteuersignal fiel für %1 aus.</translation>
    </message>
    <message>
        <source>The vehicle reported that the RC signal was lost.</source>
        <translation>Das Fahrzeug meldete den Verlust des Fernsteuersignals.</translation>
    </message>
    <message>
        <source>Check the receiver&apos;s antennas and wiring and the transmitter&apos;s battery, and do a range test.</source>
        <translation>Prüfen Sie Antennen und Verkabelung des Empfängers sowie den Senderakku, und machen Sie einen Reichweitentest.</translation>
    </message>
    <message>
        <source>Check the autopilot&apos;s power supply. If that is sound, send this log to the firmware&apos;s developers.</source>
        <translation>Prüfen Sie die Stromversorgung des Autopiloten. Ist sie in Ordnung, senden Sie dieses Log an die Entwickler der Firmware.</translation>
    </message>
    <message>
        <source>The autopilot restarted while it was armed.</source>
        <translation>Der Autopilot startete im scharfen Zustand neu.</translation>
    </message>
    <message>
        <source>The autopilot restarted in flight.</source>
        <translation>Der Autopilot startete im Flug neu.</translation>
    </message>
    <message>
        <source>The autopilot&apos;s firmware crashed, and left a report in this log.</source>
        <translation>Die Firmware des Autopiloten stürzte ab und hinterließ einen Bericht in diesem Log.</translation>
    </message>
    <message>
        <source>The vehicle reported that its watchdog had restarted it.</source>
        <translation>Das Fahrzeug hat gemeldet, dass sein Watchdog es neu gestartet hat.</translation>
    </message>
    <message>
        <source>Check its wiring and calibrate it. Replace it if that does not help.</source>
        <translation>Prüfen Sie die Verkabelung des Sensors, und kalibrieren Sie ihn. Hilft das nicht, tauschen Sie ihn aus.</translation>
    </message>
    <message>
        <source>Use a faster card, or log less.</source>
        <translation>Verwenden Sie eine schnellere Speicherkarte, oder zeichnen Sie weniger auf.</translation>
    </message>
    <message>
        <source>Look at the estimator&apos;s ratios, and at the sensors that feed it.</source>
        <translation>Die Schätzerverhältnisse ansehen, und die Sensoren, die den Schätzer speisen.</translation>
    </message>
    <message>
        <source>%1, health flag</source>
        <translation>%1, Zustandsbit</translation>
    </message>
    <message>
        <source>%1 was flagged as not healthy for %2.</source>
        <translation>%1 war für %2 als gestört gemeldet.</translation>
    </message>
    <message>
        <source>The accelerometers disagreed by up to %1.</source>
        <translation>Die Beschleunigungssensoren wichen um bis zu %1 voneinander ab.</translation>
    </message>
    <message>
        <source>Reduce the vibration, and calibrate the accelerometers.</source>
        <translation>Verringern Sie die Vibration, und kalibrieren Sie die Beschleunigungssensoren.</translation>
    </message>
    <message>
        <source>The vehicle reported that a sensor had failed.</source>
        <translation>Das Fahrzeug meldete den Ausfall eines Sensors.</translation>
    </message>
    <message>
        <source>The estimator rejected %1 for %2.</source>
        <translation>Der Schätzer verwarf %1 für %2.</translation>
    </message>
    <message>
        <source>The estimator was close to rejecting %1 for half of the flight.</source>
        <translation>Der Schätzer war während der Hälfte des Flugs nahe daran, %1 zu verwerfen.</translation>
    </message>
    <message>
        <source>Check the propellers and motors for damage and balance, then the arms and the autopilot&apos;s mount.</source>
        <translation>Prüfen Sie Propeller und Motoren auf Schäden und Unwucht, dann die Ausleger und die Halterung des Autopiloten.</translation>
    </message>
    <message>
        <source>Vibration was over %1 for %2, and reached %3.</source>
        <translation>Die Vibration lag für %2 über %1 und erreichte %3.</translation>
    </message>
    <message>
        <source>Vibration was over %1 for half of the flight.</source>
        <translation>Die Vibration lag während der Hälfte des Flugs über %1.</translation>
    </message>
    <message>
        <source>Noise, two standard deviations</source>
        <translation>Rauschen, zwei Standardabweichungen</translation>
    </message>
    <message>
        <source>Vibration shook the accelerometer by %1 each way.</source>
        <translation>Die Vibration ließ den Beschleunigungssensor um %1 nach beiden Seiten ausschlagen.</translation>
    </message>
    <message>
        <source>The vehicle itself reported too much vibration.</source>
        <translation>Das Fahrzeug selbst meldete zu starke Vibration.</translation>
    </message>
    <message>
        <source>The log has no vibration levels.</source>
        <translation>Das Log enthält keine Vibrationswerte.</translation>
    </message>
    <message>
        <source>Clips in flight</source>
        <translation>Übersteuerungen im Flug</translation>
    </message>
    <message>
        <source>The accelerometer hit the end of its range %1 times in flight.</source>
        <translation>Der Beschleunigungssensor stieß im Flug %1-mal an die Grenze seines Messbereichs.</translation>
    </message>
    <message>
        <source>The vehicle reported that an accelerometer hit the end of its range.</source>
        <translation>Das Fahrzeug meldete, dass ein Beschleunigungssensor an die Grenze seines Messbereichs stieß.</translation>
    </message>
    <message>
        <source>The log has no count of clipping.</source>
        <translation>Das Log enthält keinen Clipping-Zähler.</translation>
    </message>
    <message>
        <source>The sensors&apos; own flags do not show it.</source>
        <translation>Die Statusmeldungen der Sensoren selbst zeigen das nicht.</translation>
    </message>
    <message>
        <source>The flight review found a fault: %1 See the Review tab, or binnacle-cli review.</source>
        <translation>Die Flugauswertung fand eine Störung: %1 Siehe den Tab „Auswertung“ oder binnacle-cli review.</translation>
    </message>
    <message>
        <source>The log holds a hard fault report</source>
        <translation>Das Log enthält einen Hardfault-Bericht</translation>
    </message>
    <message>
        <source>In a failsafe</source>
        <translation>Im Failsafe</translation>
    </message>
    <message>
        <source>Battery warning level</source>
        <translation>Akku-Warnstufe</translation>
    </message>
    <message>
        <source>Acceleration X</source>
        <translation>Beschleunigung X</translation>
    </message>
    <message>
        <source>Acceleration Y</source>
        <translation>Beschleunigung Y</translation>
    </message>
    <message>
        <source>Acceleration Z</source>
        <translation>Beschleunigung Z</translation>
    </message>
    <message>
        <source>Acceleration Z, second sensor</source>
        <translation>Beschleunigung Z, zweiter Sensor</translation>
    </message>
    <message>
        <source>Accelerometer disagreement</source>
        <translation>Abweichung zwischen den Beschleunigungssensoren</translation>
    </message>
    <message>
        <source>Estimator position resets, total</source>
        <translation>Positions-Resets des Schätzers, gesamt</translation>
    </message>
    <message>
        <source>GPS fix, second receiver</source>
        <translation>GPS-Fix, zweiter Empfänger</translation>
    </message>
    <message>
        <source>GPS jamming indicator</source>
        <translation>GPS-Jamming-Indikator</translation>
    </message>
    <message>
        <source>GPS jammed or spoofed</source>
        <translation>GPS-Jamming oder -Spoofing</translation>
    </message>
    <message>
        <source>Magnetic field direction</source>
        <translation>Magnetfeldrichtung</translation>
    </message>
    <message>
        <source>Magnetic field direction, second compass</source>
        <translation>Magnetfeldrichtung, zweiter Kompass</translation>
    </message>
    <message>
        <source>Slow control loops</source>
        <translation>Langsame Regelzyklen</translation>
    </message>
    <message>
        <source>RC lost</source>
        <translation>Fernsteuersignal verloren</translation>
    </message>
    <message>
        <source>Ground station lost</source>
        <translation>Bodenstation verloren</translation>
    </message>
    <message>
        <source>Motor %1</source>
        <translation>Motor %1</translation>
    </message>
    <message>
        <source>armed</source>
        <translation>scharf</translation>
    </message>
    <message>
        <source>disarmed</source>
        <translation>entschärft</translation>
    </message>
    <message>
        <source>Made by Binnacle %1 from what was logged. A log cannot show that a vehicle is safe to fly.</source>
        <translation>Von Binnacle %1 aus den aufgezeichneten Daten erstellt. Ein Log kann nicht belegen, dass ein Fahrzeug flugsicher ist.</translation>
    </message>
    <message>
        <source>In the log: “%1”</source>
        <translation>Im Log: „%1“</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>Was zu tun ist: %1</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Parameters changed in this log</source>
        <translation>In diesem Log geänderte Parameter</translation>
    </message>
    <message>
        <source>Parameters that differ from their defaults, which are in brackets</source>
        <translation>Parameter, die vom Standard abweichen (Standardwerte in Klammern)</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>The location has been left out of this report.</source>
        <translation>Der Standort wurde in diesem Bericht weggelassen.</translation>
    </message>
    <message>
        <source>It starts at latitude %1°, longitude %2°.</source>
        <translation>Die Spur beginnt bei Breite %1°, Länge %2°.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>The file of notes for this log could not be read.</source>
        <translation>Die Notizdatei zu diesem Log konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Flights</source>
        <translation>Flüge</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
    <message>
        <source>What was checked</source>
        <translation>Was geprüft wurde</translation>
    </message>
    <message>
        <source>What could not be checked</source>
        <translation>Was nicht geprüft werden konnte</translation>
    </message>
    <message>
        <source>About the log</source>
        <translation>Über das Log</translation>
    </message>
    <message>
        <source>Flight review: %1</source>
        <translation>Flugauswertung: %1</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Flugzeit</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Flight reviews</source>
        <translation>Flugauswertungen</translation>
    </message>
    <message>
        <source>Checked: %1</source>
        <translation>Geprüft: %1</translation>
    </message>
    <message>
        <source>Not checked:</source>
        <translation>Nicht geprüft:</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Anmerkung: %1</translation>
    </message>
    <message>
        <source>This log has a fault, from %1. %2</source>
        <translation>Dieses Log zeigt ab %1 eine Störung. %2</translation>
    </message>
    <message>
        <source>The vehicle crashed at %1. %2</source>
        <translation>Das Fahrzeug stürzte bei %1 ab. %2</translation>
    </message>
    <message>
        <source>The vehicle crashed at %1. The first fault came at %2: %3</source>
        <translation>Das Fahrzeug stürzte bei %1 ab. Die erste Störung trat bei %2 auf: %3</translation>
    </message>
    <message>
        <source>Further faults: %1.</source>
        <translation>Weitere Fehler: %1.</translation>
    </message>
    <message>
        <source>The vehicle did not fly in this log.</source>
        <translation>Das Fahrzeug ist in diesem Log nicht geflogen.</translation>
    </message>
    <message>
        <source>The vehicle was not armed in this log.</source>
        <translation>Das Fahrzeug war in diesem Log nicht scharfgeschaltet.</translation>
    </message>
    <message>
        <source>No fault was found, but look into this before the next flight: %1</source>
        <translation>Es wurde keine Störung gefunden, aber gehen Sie vor dem nächsten Flug Folgendem nach: %1</translation>
    </message>
    <message>
        <source>No fault was found. %1 of the %2 checks could be made.</source>
        <translation>Es wurde keine Störung gefunden. %1 der %2 Prüfungen konnten durchgeführt werden.</translation>
    </message>
    <message>
        <source>This log holds no vehicle to review.</source>
        <translation>Dieses Log enthält kein Fahrzeug zum Auswerten.</translation>
    </message>
    <message>
        <source>Date unknown</source>
        <translation>Datum unbekannt</translation>
    </message>
    <message>
        <source>system %1</source>
        <translation>System %1</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>Take-off</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 reasons</source>
        <translation>%1 Gründe</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1-mal</translation>
    </message>
    <message>
        <source>not in flight</source>
        <translation>nicht im Flug</translation>
    </message>
    <message>
        <source>After the impact</source>
        <translation>Nach dem Aufprall</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>Grenzwert %1</translation>
    </message>
    <message>
        <source>North is up, and a square is %1. The green dot is the start, and a number is where a finding began.</source>
        <translation>Norden ist oben, ein Kästchen misst %1. Der grüne Punkt ist der Start, eine Zahl zeigt, wo ein Befund begann.</translation>
    </message>
    <message>
        <source>The review was stopped.</source>
        <translation>Die Auswertung wurde abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes of the log could not be read.</source>
        <translation>
            <numerusform>%1 Byte des Logs ließ sich nicht lesen.</numerusform>
            <numerusform>%1 Bytes des Logs ließen sich nicht lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds over %2 sources or %3 events, which is more than a review can cover</source>
        <translation>%1 enthält über %2 Quellen oder %3 Ereignisse, mehr als eine Auswertung erfassen kann</translation>
    </message>
    <message>
        <source>No flight</source>
        <translation>Kein Flug</translation>
    </message>
    <message>
        <source>No fault</source>
        <translation>Keine Störung</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>%1 has values that cannot be true, such as %2. They were left out.</source>
        <translation>%1 hat Werte, die nicht stimmen können, etwa %2. Sie wurden weggelassen.</translation>
    </message>
    <message>
        <source>It applies only to aircraft.</source>
        <translation>Gilt nur für Luftfahrzeuge.</translation>
    </message>
    <message>
        <source>The vehicle did not fly.</source>
        <translation>Das Fahrzeug ist nicht geflogen.</translation>
    </message>
    <message>
        <source>The vehicle was not armed.</source>
        <translation>Das Fahrzeug war nicht scharfgeschaltet.</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>in Betrieb</translation>
    </message>
    <message>
        <source>A tile server&apos;s address begins with http:// or https://, and holds {z}, {x} and {y}</source>
        <translation>Die Adresse eines Kachelservers beginnt mit http:// oder https:// und enthält {z}, {x} und {y}</translation>
    </message>
    <message>
        <source>There is no latitude and longitude to export</source>
        <translation>Es gibt keine Breiten- und Längengrade zum Exportieren</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startpunkt</translation>
    </message>
    <message>
        <source>It lacks the list &quot;bookmarks&quot;</source>
        <translation>Die Liste &quot;bookmarks&quot; fehlt</translation>
    </message>
    <message>
        <source>Bookmark %1 needs a &quot;time_s&quot; of 0 or more, and a &quot;text&quot;</source>
        <translation>Lesezeichen %1 braucht ein &quot;time_s&quot; von 0 oder mehr und einen &quot;text&quot;</translation>
    </message>
    <message>
        <source>The bookmarks in %1 cannot be read. %2. Mend that file, or move it away.</source>
        <translation>Die Lesezeichen in %1 sind nicht lesbar. %2. Reparieren oder verschieben Sie diese Datei.</translation>
    </message>
    <message>
        <source>The bookmarks of one log may take up %1 MiB.</source>
        <translation>Die Lesezeichen eines Logs dürfen %1 MiB belegen.</translation>
    </message>
    <message>
        <source>%1 holds over %2 logs. Choose a folder inside it.</source>
        <translation>%1 enthält über %2 Logs. Wählen Sie einen Unterordner.</translation>
    </message>
    <message>
        <source>%1 holds no file that is named like a log (%2)</source>
        <translation>%1 enthält keine Datei, die wie ein Log benannt ist (%2)</translation>
    </message>
    <message>
        <source>The flight mode is not known</source>
        <translation>Der Flugmodus ist unbekannt</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>No value is known along the track</source>
        <translation>Entlang der Spur ist kein Wert bekannt</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>What happened at this moment?</source>
        <translation>Was ist in diesem Moment passiert?</translation>
    </message>
    <message>
        <source>XY plot</source>
        <translation>XY-Diagramm</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Open two flight logs to compare them.</source>
        <translation>Zwei Fluglogs öffnen, um sie zu vergleichen.</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Wird ausgewertet…</translation>
    </message>
    <message>
        <source>no flight</source>
        <translation>kein Flug</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>nichts gefunden</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>not in this log</source>
        <translation>nicht in diesem Log</translation>
    </message>
    <message>
        <source>Fewer than two logs have any</source>
        <translation>Weniger als zwei Logs haben welche</translation>
    </message>
    <message>
        <source>Different: %1</source>
        <translation>Verschieden: %1</translation>
    </message>
    <message>
        <source>%1 has no review yet.</source>
        <translation>%1 ist noch nicht ausgewertet.</translation>
    </message>
    <message>
        <source>%1 holds no date.</source>
        <translation>%1 enthält kein Datum.</translation>
    </message>
    <message>
        <source>%1 has no take-off.</source>
        <translation>%1 enthält kein Abheben.</translation>
    </message>
    <message>
        <source>%1 has no arming.</source>
        <translation>%1 enthält kein Scharfschalten.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Gyro %1 %2, batch samples</source>
        <translation>Gyroskop %1 %2, Batch-Messwerte</translation>
    </message>
    <message>
        <source>Accelerometer %1 %2, batch samples</source>
        <translation>Beschleunigungssensor %1 %2, Batch-Messwerte</translation>
    </message>
    <message>
        <source>%1 (at character %2)</source>
        <translation>%1 (bei Zeichen %2)</translation>
    </message>
    <message>
        <source>The expression has no valid value anywhere in the log.</source>
        <translation>Der Ausdruck hat im ganzen Log keinen gültigen Wert.</translation>
    </message>
    <message>
        <source>not sent yet</source>
        <translation>noch nicht gesendet</translation>
    </message>
    <message>
        <source>no valid value</source>
        <translation>kein gültiger Wert</translation>
    </message>
    <message>
        <source>A closing bracket is missing</source>
        <translation>Eine schließende Klammer fehlt</translation>
    </message>
    <message>
        <source>The expression is not complete</source>
        <translation>Der Ausdruck ist unvollständig</translation>
    </message>
    <message>
        <source>%1 is given too many arguments</source>
        <translation>%1 hat zu viele Argumente</translation>
    </message>
    <message>
        <source>%1 is given too few arguments</source>
        <translation>%1 hat zu wenige Argumente</translation>
    </message>
    <message>
        <source>A comma separates only a function&apos;s arguments. Write 1.5 for 1,5</source>
        <translation>Ein Komma trennt nur die Argumente einer Funktion. Statt 1,5 bitte 1.5 schreiben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here</source>
        <translation>„%1“ passt hier nicht</translation>
    </message>
    <message>
        <source>An expression may have %1 characters</source>
        <translation>Ein Ausdruck darf %1 Zeichen haben</translation>
    </message>
    <message>
        <source>Write == to compare</source>
        <translation>Zum Vergleichen == schreiben</translation>
    </message>
    <message>
        <source>There is no function %1</source>
        <translation>Es gibt keine Funktion %1</translation>
    </message>
    <message>
        <source>Name at least one field, such as flight.roll or BAT.Volt</source>
        <translation>Mindestens ein Feld nennen, etwa flight.roll oder BAT.Volt</translation>
    </message>
    <message>
        <source>The values are too large for a spectrum.</source>
        <translation>Die Werte sind zu groß für ein Spektrum.</translation>
    </message>
    <message>
        <source>%1 % of the samples came at uneven times, so do not trust the frequencies or the heights.</source>
        <translation>%1 % der Messwerte kamen ungleichmäßig, daher sind Frequenzen und Höhen nicht verlässlich.</translation>
    </message>
    <message>
        <source>At %1 samples a second, anything faster than %2 Hz, such as a motor, may appear at a false frequency.</source>
        <translation>Bei %1 Messwerten pro Sekunde kann alles über %2 Hz, etwa ein Motor, bei einer falschen Frequenz erscheinen.</translation>
    </message>
    <message>
        <source>A plot is a list of 1 to %1 lines</source>
        <translation>Ein Diagramm ist eine Liste von 1 bis %1 Linien</translation>
    </message>
    <message>
        <source>A preset lacks its &quot;name&quot;</source>
        <translation>Einer Vorlage fehlt ihr &quot;name&quot;</translation>
    </message>
    <message>
        <source>%1 needs 1 to %2 &quot;plots&quot;, or two series as &quot;xy&quot;</source>
        <translation>%1 braucht 1 bis %2 &quot;plots&quot; oder zwei Reihen als &quot;xy&quot;</translation>
    </message>
    <message>
        <source>It has no &quot;presets&quot;</source>
        <translation>Sie hat keine &quot;presets&quot;</translation>
    </message>
    <message>
        <source>%1 is not a file of plot presets. %2</source>
        <translation>%1 ist keine Datei mit Diagrammvorlagen. %2</translation>
    </message>
    <message>
        <source>(right axis)</source>
        <translation>(rechte Achse)</translation>
    </message>
    <message>
        <source>Always set: %1</source>
        <translation>Immer gesetzt: %1</translation>
    </message>
    <message>
        <source>It has over %1 presets</source>
        <translation>Sie hat mehr als %1 Vorlagen</translation>
    </message>
    <message>
        <source>A spectrum needs %1 valid samples in a row, with no pause. The longest run here has %2.</source>
        <translation>Ein Spektrum braucht %1 gültige Messwerte in Folge, ohne Pause. Die längste Folge hat hier %2.</translation>
    </message>
    <message>
        <source>%1 % of the samples are left out, because they came in short bursts or at another rate.</source>
        <translation>%1 % der Messwerte fehlen darin, weil sie in kurzen Schüben oder mit einer anderen Rate kamen.</translation>
    </message>
    <message>
        <source>Binnacle %1

A ground station for robots, flight logs and cameras.
Tested against simulators, real logs and captures, not on hardware.

Free software under the GNU GPL, version 3 or later.</source>
        <translation>Binnacle %1

Eine Bodenstation für Roboter, Fluglogs und Kameras.
Getestet mit Simulatoren, echten Logs und Mitschnitten, nicht an Hardware.

Freie Software unter der GNU GPL, Version 3 oder später.</translation>
    </message>
    <message>
        <source>%1 is not reached that way. Connect lists the ways.</source>
        <translation>%1 ist so nicht erreichbar. „Verbinden“ nennt die Wege.</translation>
    </message>
    <message>
        <source>There is no picture yet</source>
        <translation>Es gibt noch kein Bild</translation>
    </message>
    <message>
        <source>Save the newest picture as a JPEG</source>
        <translation>Das neueste Bild als JPEG speichern</translation>
    </message>
    <message>
        <source>Search each picture for a colour; without limits, stop searching</source>
        <translation>Jedes Bild nach einer Farbe durchsuchen; ohne Grenzen die Suche beenden</translation>
    </message>
    <message>
        <source>Leave out smaller blobs, and specks and lines up to twice the radius across</source>
        <translation>Kleinere Blobs weglassen, ebenso Flecken und Linien bis zum doppelten Radius</translation>
    </message>
    <message>
        <source>List a colour&apos;s blobs in the newest picture</source>
        <translation>Die Blobs einer Farbe im neuesten Bild auflisten</translation>
    </message>
    <message>
        <source>Bin %1 has no colour yet</source>
        <translation>Farbfach %1 hat noch keine Farbe</translation>
    </message>
    <message>
        <source>Snapshots a second</source>
        <translation>Einzelbilder je Sekunde</translation>
    </message>
    <message>
        <source>Behave like</source>
        <translation>Verhalten wie</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>Bildgröße</translation>
    </message>
    <message>
        <source>Pictures a second</source>
        <translation>Bilder je Sekunde</translation>
    </message>
    <message>
        <source>Light in percent</source>
        <translation>Licht in Prozent</translation>
    </message>
    <message>
        <source>Moving balls</source>
        <translation>Bewegte Bälle</translation>
    </message>
    <message>
        <source>ESP32-CAM, by snapshots</source>
        <translation>ESP32-CAM, mit Einzelbildern</translation>
    </message>
    <message>
        <source>An ESP32-CAM or an OpenMV serves one viewer at a time: close any browser tab that shows it.</source>
        <translation>Eine ESP32-CAM oder OpenMV bedient nur einen Betrachter: Schließen Sie jeden Browser-Tab, der sie zeigt.</translation>
    </message>
    <message>
        <source>The stream is at :81/stream on an ESP32-CAM, :8080/video on IP Webcam, :8080/stream on ustreamer, and :8080/?action=stream on mjpg-streamer.</source>
        <translation>Der Stream liegt bei einer ESP32-CAM unter :81/stream, bei IP Webcam unter :8080/video, bei ustreamer unter :8080/stream und bei mjpg-streamer unter :8080/?action=stream.</translation>
    </message>
    <message>
        <source>Each side of size=WxH</source>
        <translation>Jede Seite von size=WxH</translation>
    </message>
    <message>
        <source>The simulated camera knows &quot;sim light PERCENT&quot; and &quot;sim fault NAME[=VALUE]&quot;</source>
        <translation>Die simulierte Kamera kennt „sim light PERCENT“ und „sim fault NAME[=VALUE]“</translation>
    </message>
    <message>
        <source>A picture is over %1 pixels a side, or over %2 MiB. Set the camera to a smaller size.</source>
        <translation>Ein Bild hat über %1 Pixel je Seite oder über %2 MiB. Stellen Sie die Kamera auf eine kleinere Größe.</translation>
    </message>
    <message>
        <source>Its pictures are too large. Set the camera to a smaller size.</source>
        <translation>Ihre Bilder sind zu groß. Stellen Sie die Kamera auf eine kleinere Größe.</translation>
    </message>
    <message>
        <source>It sends data, but no whole JPEG picture. Choose the camera&apos;s MJPEG stream: H.264 is not read.</source>
        <translation>Sie sendet Daten, aber kein ganzes JPEG-Bild. Wählen Sie den MJPEG-Stream der Kamera: H.264 wird nicht gelesen.</translation>
    </message>
    <message>
        <source>It has not sent a picture yet.</source>
        <translation>Sie hat noch kein Bild gesendet.</translation>
    </message>
    <message>
        <source>No picture for %1</source>
        <translation>Kein Bild seit %1</translation>
    </message>
    <message>
        <source>Pictures that were cut, too large or not JPEG, and so left out: %1.</source>
        <translation>Ausgelassene Bilder, die abgeschnitten, zu groß oder kein JPEG waren: %1.</translation>
    </message>
    <message>
        <source>Steer a boat</source>
        <translation>Ein Boot steuern</translation>
    </message>
    <message>
        <source>Helm: steer a boat</source>
        <translation>Steuerstand: ein Boot steuern</translation>
    </message>
    <message>
        <source>Admiral: run the match</source>
        <translation>Admiral: das Spiel leiten</translation>
    </message>
    <message>
        <source>The radio&apos;s API mode</source>
        <translation>API-Modus des Funkmoduls</translation>
    </message>
    <message>
        <source>1: plain</source>
        <translation>1: einfach</translation>
    </message>
    <message>
        <source>2: escaped</source>
        <translation>2: mit Escape-Zeichen</translation>
    </message>
    <message>
        <source>The boat can be driven as soon as it is paired</source>
        <translation>Das Boot lässt sich fahren, sobald es gekoppelt ist</translation>
    </message>
    <message>
        <source>The built-in profile</source>
        <translation>Das eingebaute Profil</translation>
    </message>
    <message>
        <source>Seconds in a match</source>
        <translation>Sekunden je Spiel</translation>
    </message>
    <message>
        <source>Seconds between goal changes</source>
        <translation>Sekunden zwischen Torwechseln</translation>
    </message>
    <message>
        <source>Channel, in hex</source>
        <translation>Kanal, hexadezimal</translation>
    </message>
    <message>
        <source>Keep the radio&apos;s</source>
        <translation>Wie im Funkmodul</translation>
    </message>
    <message>
        <source>PAN id, in hex</source>
        <translation>PAN-ID, hexadezimal</translation>
    </message>
    <message>
        <source>Give the radio its address and API mode</source>
        <translation>Dem Funkmodul seine Adresse und seinen API-Modus geben</translation>
    </message>
    <message>
        <source>12-digit keys begin with</source>
        <translation>12-stellige Schlüssel beginnen mit</translation>
    </message>
    <message>
        <source>The high byte</source>
        <translation>Dem hohen Byte</translation>
    </message>
    <message>
        <source>The low byte</source>
        <translation>Dem niedrigen Byte</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Boats in a team, 1 to 6</source>
        <translation>Boote je Team, 1 bis 6</translation>
    </message>
    <message>
        <source>Practise alone</source>
        <translation>Allein üben</translation>
    </message>
    <message>
        <source>The computer level</source>
        <translation>Die Stufe des Computers</translation>
    </message>
    <message>
        <source>No second player</source>
        <translation>Kein zweiter Spieler</translation>
    </message>
    <message>
        <source>Seconds of countdown</source>
        <translation>Sekunden des Countdowns</translation>
    </message>
    <message>
        <source>Share of packets lost, 0 to 1</source>
        <translation>Anteil verlorener Pakete, 0 bis 1</translation>
    </message>
    <message>
        <source>Radio delay in ms</source>
        <translation>Funkverzögerung in ms</translation>
    </message>
    <message>
        <source>The helm</source>
        <translation>Der Steuerstand</translation>
    </message>
    <message>
        <source>The boat</source>
        <translation>Das Boot</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Practice boat&apos;s number</source>
        <translation>Nummer des Übungsboots</translation>
    </message>
    <message>
        <source>Practice boat&apos;s key</source>
        <translation>Schlüssel des Übungsboots</translation>
    </message>
    <message>
        <source>The one that you touch</source>
        <translation>Der, den Sie einlesen</translation>
    </message>
    <message>
        <source>Send nothing at all, not even a heartbeat</source>
        <translation>Gar nichts senden, nicht einmal einen Heartbeat</translation>
    </message>
    <message>
        <source>No signing</source>
        <translation>Keine Signatur</translation>
    </message>
    <message>
        <source>Forward to UDP HOST:PORT</source>
        <translation>An UDP HOST:PORT weiterleiten</translation>
    </message>
    <message>
        <source>No forwarding</source>
        <translation>Keine Weiterleitung</translation>
    </message>
    <message>
        <source>Pass its answers to the vehicle</source>
        <translation>Ihre Antworten an das Fahrzeug weitergeben</translation>
    </message>
    <message>
        <source>Without this, forwarding is one-way</source>
        <translation>Ohne dies geht die Weiterleitung nur in eine Richtung</translation>
    </message>
    <message>
        <source>Detect it</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Reading the sensors</source>
        <translation>Sensoren lesen</translation>
    </message>
    <message>
        <source>The quickest way</source>
        <translation>Am schnellsten</translation>
    </message>
    <message>
        <source>The robot streams them</source>
        <translation>Der Roboter sendet sie laufend</translation>
    </message>
    <message>
        <source>Ask for one group at a time</source>
        <translation>Gruppe für Gruppe abfragen</translation>
    </message>
    <message>
        <source>Ask for all at once</source>
        <translation>Alle auf einmal abfragen</translation>
    </message>
    <message>
        <source>Cable pin that wakes it</source>
        <translation>Kabelpin, der ihn weckt</translation>
    </message>
    <message>
        <source>Try RTS and DTR</source>
        <translation>RTS und DTR versuchen</translation>
    </message>
    <message>
        <source>None: I press its button</source>
        <translation>Keiner: Ich drücke seine Taste</translation>
    </message>
    <message>
        <source>Waking signal</source>
        <translation>Wecksignal</translation>
    </message>
    <message>
        <source>Try both</source>
        <translation>Beides versuchen</translation>
    </message>
    <message>
        <source>Both in turn</source>
        <translation>Beides nacheinander</translation>
    </message>
    <message>
        <source>Switch the pin on</source>
        <translation>Den Pin einschalten</translation>
    </message>
    <message>
        <source>Switch the pin off</source>
        <translation>Den Pin ausschalten</translation>
    </message>
    <message>
        <source>Keep the robot awake</source>
        <translation>Den Roboter wach halten</translation>
    </message>
    <message>
        <source>Left alone, it falls asleep after five minutes</source>
        <translation>Sonst schläft er nach fünf Minuten ein</translation>
    </message>
    <message>
        <source>Multiply distances by</source>
        <translation>Strecken multiplizieren mit</translation>
    </message>
    <message>
        <source>Multiply turns by</source>
        <translation>Drehungen multiplizieren mit</translation>
    </message>
    <message>
        <source>The same as Model</source>
        <translation>Wie unter „Modell“</translation>
    </message>
    <message>
        <source>Roomba 400 or Discovery</source>
        <translation>Roomba 400 oder Discovery</translation>
    </message>
    <message>
        <source>Create 2, or Roomba 500 to 800</source>
        <translation>Create 2 oder Roomba 500 bis 800</translation>
    </message>
    <message>
        <source>ARM7 (the first SRV-1)</source>
        <translation>ARM7 (der erste SRV-1)</translation>
    </message>
    <message>
        <source>Programs are written in</source>
        <translation>Sprache der Programme</translation>
    </message>
    <message>
        <source>Go by each program</source>
        <translation>Je nach Programm</translation>
    </message>
    <message>
        <source>Number of robots</source>
        <translation>Anzahl der Roboter</translation>
    </message>
    <message>
        <source>A room with balls</source>
        <translation>Ein Raum mit Bällen</translation>
    </message>
    <message>
        <source>That is not a web address. Write it as in http://192.168.4.1:81/stream, and a slash in a password as %2F</source>
        <translation>Das ist keine Webadresse. Schreiben Sie sie wie http://192.168.4.1:81/stream, und einen Schrägstrich im Passwort als %2F</translation>
    </message>
    <message>
        <source>%1 must be two whole numbers from 0 to %2</source>
        <translation>%1 muss aus zwei ganzen Zahlen von 0 bis %2 bestehen</translation>
    </message>
    <message>
        <source>%1 must have its smaller limit first</source>
        <translation>Bei %1 muss die kleinere Grenze zuerst stehen</translation>
    </message>
    <message>
        <source>The colour space</source>
        <translation>Der Farbraum</translation>
    </message>
    <message>
        <source>%1 is over %2 pixels wide or high</source>
        <translation>%1 ist über %2 Pixel breit oder hoch</translation>
    </message>
    <message>
        <source>in bin %1, %2</source>
        <translation>in Farbfach %1: %2</translation>
    </message>
    <message>
        <source>Colour picker</source>
        <translation>Farbwähler</translation>
    </message>
    <message>
        <source>F12, or Space</source>
        <translation>F12 oder Leertaste</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Only a match with the computer as referee has a rematch</source>
        <translation>Nur ein Spiel, das der Computer leitet, hat eine Revanche</translation>
    </message>
    <message>
        <source>The match is not over</source>
        <translation>Das Spiel ist nicht vorbei</translation>
    </message>
    <message>
        <source>A player&apos;s name may have 16 plain letters, or 5 Chinese characters</source>
        <translation>Ein Spielername darf 16 einfache Buchstaben oder 5 chinesische Zeichen haben</translation>
    </message>
    <message>
        <source>Show this name by your boat on a simulated pond</source>
        <translation>Diesen Namen auf einem simulierten Teich an Ihrem Boot zeigen</translation>
    </message>
    <message>
        <source>Play a simulated match again, with the same players</source>
        <translation>Ein simuliertes Spiel mit denselben Spielern wiederholen</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %1 more players</source>
        <translation>
            <numerusform>Warten auf %1 weiteren Spieler</numerusform>
            <numerusform>Warten auf %1 weitere Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (Sie)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>There is no room for the robot there</source>
        <translation>Dort ist kein Platz für den Roboter</translation>
    </message>
    <message>
        <source>Press Clean on the robot itself to wake it, and check the baud rate and the model.</source>
        <translation>Drücken Sie am Roboter selbst Clean, um ihn zu wecken, und prüfen Sie Baudrate und Modell.</translation>
    </message>
    <message>
        <source>Replies are missing</source>
        <translation>Antworten fehlen</translation>
    </message>
    <message>
        <source>Check the model in the Link panel, and the cable.</source>
        <translation>Prüfen Sie das Modell im Panel „Verbindung“ und das Kabel.</translation>
    </message>
    <message>
        <source>Choose Passive or Safe to wake it.</source>
        <translation>Wählen Sie Passive oder Safe, um ihn zu wecken.</translation>
    </message>
    <message>
        <source>It may have gone to sleep. Press Clean on the robot itself.</source>
        <translation>Er ist vielleicht eingeschlafen. Drücken Sie am Roboter selbst Clean.</translation>
    </message>
    <message>
        <source>The robot has fallen, or was lifted. In Full it does not stop by itself.</source>
        <translation>Der Roboter ist gestürzt oder wurde angehoben. In Full hält er nicht von selbst an.</translation>
    </message>
    <message>
        <source>Any program can be stopped</source>
        <translation>Jedes Programm lässt sich stoppen</translation>
    </message>
    <message>
        <source>A real robot stops only a program that quits on &quot;x&quot;</source>
        <translation>Ein echter Roboter stoppt nur ein Programm, das bei „x“ endet</translation>
    </message>
    <message>
        <source>%1 is not a text file</source>
        <translation>%1 ist keine Textdatei</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2-mal)</translation>
    </message>
    <message>
        <source>A title may have %1 characters</source>
        <translation>Ein Titel darf %1 Zeichen haben</translation>
    </message>
    <message>
        <source>%1 sends no &quot;%2&quot;. It sends: %3</source>
        <translation>%1 sendet kein „%2“. Gesendet wird: %3</translation>
    </message>
    <message>
        <source>No device is called &quot;%1&quot;</source>
        <translation>Kein Gerät heißt „%1“</translation>
    </message>
    <message>
        <source>The number after &quot;repeat&quot;</source>
        <translation>Die Zahl nach „repeat“</translation>
    </message>
    <message>
        <source>This &quot;end&quot; has no &quot;repeat&quot;</source>
        <translation>Zu diesem „end“ fehlt ein „repeat“</translation>
    </message>
    <message>
        <source>This &quot;repeat&quot; has no &quot;end&quot;</source>
        <translation>Zu diesem „repeat“ fehlt ein „end“</translation>
    </message>
    <message>
        <source>The script has no commands</source>
        <translation>Das Skript hat keine Befehle</translation>
    </message>
    <message>
        <source>Photograph a red ball</source>
        <translation>Einen roten Ball fotografieren</translation>
    </message>
    <message>
        <source>Sail a slalom</source>
        <translation>Einen Slalom fahren</translation>
    </message>
    <message>
        <source>Wait until it is armed</source>
        <translation>Warten, bis es scharf ist</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>Bounce between walls</source>
        <translation>Zwischen Wänden pendeln</translation>
    </message>
    <message>
        <source>Drive a square</source>
        <translation>Ein Quadrat fahren</translation>
    </message>
    <message>
        <source>Drive to and fro</source>
        <translation>Hin und her fahren</translation>
    </message>
    <message>
        <source>Drive up to an obstacle</source>
        <translation>An ein Hindernis heranfahren</translation>
    </message>
    <message>
        <source>Set the speeds of the tracks, from -100 to 100</source>
        <translation>Die Geschwindigkeiten der Ketten setzen, von -100 bis 100</translation>
    </message>
    <message>
        <source>Wait so many milliseconds</source>
        <translation>So viele Millisekunden warten</translation>
    </message>
    <message>
        <source>The milliseconds since the robot was switched on</source>
        <translation>Die Millisekunden seit dem Einschalten des Roboters</translation>
    </message>
    <message>
        <source>The code of a key that was sent, or 0. Stop sends 120</source>
        <translation>Der Code einer gesendeten Taste oder 0. Stopp sendet 120</translation>
    </message>
    <message>
        <source>Higher when something is near: 1 front, 2 left, 3 back, 4 right</source>
        <translation>Höher, wenn etwas nah ist: 1 vorn, 2 links, 3 hinten, 4 rechts</translation>
    </message>
    <message>
        <source>Take a picture for the colour commands</source>
        <translation>Ein Bild für die Farbbefehle aufnehmen</translation>
    </message>
    <message>
        <source>Fill a bin with the colours of this box of the picture</source>
        <translation>Ein Farbfach mit den Farben dieses Bildausschnitts füllen</translation>
    </message>
    <message>
        <source>Set the colour of a bin</source>
        <translation>Die Farbe eines Farbfachs setzen</translation>
    </message>
    <message>
        <source>Read the colour of a bin</source>
        <translation>Die Farbe eines Farbfachs lesen</translation>
    </message>
    <message>
        <source>How far the bin&apos;s colour reaches on the left, in the middle and on the right</source>
        <translation>Wie weit die Farbe des Fachs links, in der Mitte und rechts reicht</translation>
    </message>
    <message>
        <source>The middle and the width of the largest blob. The width is 0 if there is none</source>
        <translation>Mitte und Breite des größten Blobs. Ohne Blob ist die Breite 0</translation>
    </message>
    <message>
        <source>Make these pins outputs</source>
        <translation>Diese Pins zu Ausgängen machen</translation>
    </message>
    <message>
        <source>Set these output pins high, and the others low</source>
        <translation>Diese Ausgänge auf High setzen und die anderen auf Low</translation>
    </message>
    <message>
        <source>Send words and numbers to the output below</source>
        <translation>Wörter und Zahlen an die Ausgabe unten senden</translation>
    </message>
    <message>
        <source>Do something only if this is true</source>
        <translation>Etwas nur tun, wenn dies wahr ist</translation>
    </message>
    <message>
        <source>Repeat, and count the rounds</source>
        <translation>Wiederholen und die Runden zählen</translation>
    </message>
    <message>
        <source>Repeat as long as this is true</source>
        <translation>Wiederholen, solange dies wahr ist</translation>
    </message>
    <message>
        <source>Go on at the line that begins with this number</source>
        <translation>Bei der Zeile weitermachen, die mit dieser Zahl beginnt</translation>
    </message>
    <message>
        <source>Go to that line, and come back at RETURN</source>
        <translation>Zu jener Zeile gehen und bei RETURN zurückkommen</translation>
    </message>
    <message>
        <source>Leave the function, with this value</source>
        <translation>Die Funktion mit diesem Wert verlassen</translation>
    </message>
    <message>
        <source>Declare variables. They start at 0</source>
        <translation>Variablen deklarieren. Sie beginnen bei 0</translation>
    </message>
    <message>
        <source>End the program</source>
        <translation>Das Programm beenden</translation>
    </message>
    <message>
        <source>The robot skips this line</source>
        <translation>Der Roboter überspringt diese Zeile</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used now.</source>
        <translation>„%1“ ist gerade nicht verfügbar.</translation>
    </message>
    <message>
        <source>Players, with you</source>
        <translation>Spieler insgesamt</translation>
    </message>
    <message>
        <source>%1 Put it in Safe first, with the button or &quot;mode safe&quot;.</source>
        <translation>%1 Erst auf Safe stellen, mit der Taste oder „mode safe“.</translation>
    </message>
    <message>
        <source>Change the mode, waking the robot if need be</source>
        <translation>Den Modus wechseln und den Roboter dafür nötigenfalls wecken</translation>
    </message>
    <message>
        <source>Take it off to drive it.</source>
        <translation>Zum Fahren bitte herunternehmen.</translation>
    </message>
    <message>
        <source>Cannot make a pseudo-terminal: %1</source>
        <translation>Pseudoterminal kann nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>Write || for &quot;or&quot;, and &amp;&amp; for &quot;and&quot;</source>
        <translation>Für „oder“ steht ||, für „und“ steht &amp;&amp;</translation>
    </message>
    <message>
        <source>The admiral has a second address</source>
        <translation>Der Admiral hat eine zweite Adresse</translation>
    </message>
    <message>
        <source>Orders to boats come from address AFFF, for boats that obey no other</source>
        <translation>Befehle an Boote kommen von der Adresse AFFF, für Boote, die keiner anderen gehorchen</translation>
    </message>
</context>
<context>
    <name>binnacle::TileFetcher</name>
    <message>
        <source>The server answered with the HTTP status %1</source>
        <translation>Der Server antwortete mit dem HTTP-Status %1</translation>
    </message>
    <message>
        <source>The answer is not a PNG or JPEG tile</source>
        <translation>Die Antwort ist keine PNG- oder JPEG-Kachel</translation>
    </message>
</context>
<context>
    <name>binnacle::TileLayer</name>
    <message>
        <source>© OpenStreetMap contributors</source>
        <translation>© OpenStreetMap-Mitwirkende</translation>
    </message>
    <message>
        <source>Cannot get map tiles from %1: %2</source>
        <translation>Keine Kartenkacheln von %1: %2</translation>
    </message>
</context>
<context>
    <name>binnacle::TimelineBar</name>
    <message>
        <source>Play or pause</source>
        <translation>Wiedergabe oder Pause</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Rückwärts wiedergeben</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Loop what is in view</source>
        <translation>Sichtbaren Bereich wiederholen</translation>
    </message>
    <message>
        <source>Skip gaps</source>
        <translation>Lücken überspringen</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>Zu einer Zeit springen</translation>
    </message>
    <message>
        <source>Return to live</source>
        <translation>Zurück zu Live</translation>
    </message>
    <message>
        <source>LIVE</source>
        <translation>LIVE</translation>
    </message>
    <message>
        <source>Previous record</source>
        <translation>Vorheriger Datensatz</translation>
    </message>
    <message>
        <source>Next record</source>
        <translation>Nächster Datensatz</translation>
    </message>
    <message>
        <source>Previous video frame</source>
        <translation>Vorheriges Videobild</translation>
    </message>
    <message>
        <source>Next video frame</source>
        <translation>Nächstes Videobild</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Vorheriges Ereignis</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>Zoom the timeline in</source>
        <translation>Zeitleiste vergrößern</translation>
    </message>
    <message>
        <source>Zoom the timeline out</source>
        <translation>Zeitleiste verkleinern</translation>
    </message>
    <message>
        <source>Show the whole timeline</source>
        <translation>Ganze Zeitleiste anzeigen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The time from the log&apos;s start. Type one, such as 1:30 or 90.5, and press Enter.</source>
        <translation>Die Zeit ab dem Anfang des Logs. Geben Sie eine ein, etwa 1:30 oder 90.5, und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast the log plays</source>
        <translation>Wie schnell das Log wiedergegeben wird</translation>
    </message>
</context>
<context>
    <name>binnacle::TimelineTrack</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>Connect a robot or open a log, and its timeline appears here.</source>
        <translation>Verbinden Sie einen Roboter oder öffnen Sie ein Log, dann erscheint hier die Zeitleiste.</translation>
    </message>
    <message>
        <source>Drag to seek, Shift-drag to loop a range, and scroll to zoom.</source>
        <translation>Ziehen spult, Umschalt+Ziehen wiederholt einen Bereich, Scrollen zoomt.</translation>
    </message>
</context>
<context>
    <name>binnacle::TopicInspectorPanel</name>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Nothing has been logged by this time.</source>
        <translation>Bis zu dieser Zeit wurde nichts erfasst.</translation>
    </message>
</context>
<context>
    <name>binnacle::TopicModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value, rate</source>
        <translation>Wert, Rate</translation>
    </message>
    <message>
        <source>Raw, count</source>
        <translation>Roh, Anzahl</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
</context>
<context>
    <name>binnacle::TreeView</name>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>Nichts passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>binnacle::UdpLink</name>
    <message>
        <source>No host is called %1: check the spelling</source>
        <translation>Es gibt keinen Host namens %1: Prüfen Sie die Schreibweise</translation>
    </message>
    <message>
        <source>UDP port %1 is in use: close the other ground station, or choose another port</source>
        <translation>UDP-Port %1 ist belegt: Schließen Sie die andere Bodenstation oder wählen Sie einen anderen Port</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer: use udpout to reach another</source>
        <translation>%1 ist keine Adresse dieses Rechners: Einen anderen erreichen Sie mit udpout</translation>
    </message>
    <message>
        <source>Cannot use UDP port %1: %2</source>
        <translation>UDP-Port %1 kann nicht verwendet werden: %2</translation>
    </message>
</context>
<context>
    <name>binnacle::ValueRangeDialog</name>
    <message>
        <source>Value range</source>
        <translation>Wertebereich</translation>
    </message>
    <message>
        <source>Leave both ends empty to fit the range to the lines</source>
        <translation>Beide Enden leer lassen, um den Bereich an die Linien anzupassen</translation>
    </message>
    <message>
        <source>Right axis from</source>
        <translation>Rechte Achse von</translation>
    </message>
    <message>
        <source>Left axis from</source>
        <translation>Linke Achse von</translation>
    </message>
    <message>
        <source>Right axis to</source>
        <translation>Rechte Achse bis</translation>
    </message>
    <message>
        <source>Left axis to</source>
        <translation>Linke Achse bis</translation>
    </message>
    <message>
        <source>An axis needs both its ends, the lower first.</source>
        <translation>Eine Achse braucht beide Enden, das untere zuerst.</translation>
    </message>
</context>
<context>
    <name>binnacle::VehiclePanel</name>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>The vehicle that the MAVLink panels show</source>
        <translation>Das Fahrzeug, das die MAVLink-Panels anzeigen</translation>
    </message>
</context>
<context>
    <name>binnacle::XyPanel</name>
    <message>
        <source>The two have no valid samples at the same time.</source>
        <translation>Die beiden haben nie gleichzeitig gültige Messwerte.</translation>
    </message>
    <message>
        <source>No line can be fitted: there are too few points, or one of the two never changes.</source>
        <translation>Keine Gerade möglich: zu wenige Punkte, oder eines von beiden ändert sich nie.</translation>
    </message>
    <message>
        <source>%1 per %2</source>
        <translation>%1 pro %2</translation>
    </message>
    <message>
        <source>Slope %1, %2 at x = 0, correlation %3, from %4 points.</source>
        <translation>Steigung %1, %2 bei x = 0, Korrelation %3, aus %4 Punkten.</translation>
    </message>
    <message>
        <source>The line fits poorly.</source>
        <translation>Die Gerade passt schlecht.</translation>
    </message>
    <message>
        <source>That is a resistance of %1, if the charge changed little meanwhile.</source>
        <translation>Das ist ein Widerstand von %1, sofern sich die Ladung dabei kaum geändert hat.</translation>
    </message>
    <message>
        <source>Standard pairs</source>
        <translation>Standardpaare</translation>
    </message>
    <message>
        <source>Choose a standard pair of fields</source>
        <translation>Ein Standardpaar von Feldern wählen</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X-Achse</translation>
    </message>
    <message>
        <source>A field or an expression</source>
        <translation>Ein Feld oder ein Ausdruck</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>Y-Achse</translation>
    </message>
    <message>
        <source>There are none for this device</source>
        <translation>Für dieses Gerät gibt es keine</translation>
    </message>
    <message>
        <source>Name a field for each axis, or choose a standard pair with the button at the left.</source>
        <translation>Für jede Achse ein Feld nennen oder mit der Schaltfläche links ein Standardpaar wählen.</translation>
    </message>
    <message>
        <source>Fitted line</source>
        <translation>Ausgleichsgerade</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::AdmiralPanel</name>
    <message>
        <source>This radio is a helm. To run a game from here, press Referee in the Game panel, or connect a radio with the role “admiral”.</source>
        <translation>Dieses Funkmodul ist ein Steuerstand. Um von hier ein Spiel zu leiten, drücken Sie „Spiel leiten“ im Panel „Spiel“ oder verbinden Sie ein Funkmodul mit der Rolle „admiral“.</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>Add points. One point is 10 mL in the other team&apos;s goal.</source>
        <translation>Punkte geben. Ein Punkt entspricht 10 mL im Tor des anderen Teams.</translation>
    </message>
    <message>
        <source>%1 goal active</source>
        <translation>Tor %1 aktiv</translation>
    </message>
    <message>
        <source>Make this the goal that counts</source>
        <translation>Dieses Tor soll zählen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start the game, once every pair is ready or bypassed</source>
        <translation>Das Spiel starten, sobald jedes Paar bereit ist oder übergangen wird</translation>
    </message>
    <message>
        <source>Field stop</source>
        <translation>Feldstopp</translation>
    </message>
    <message>
        <source>Hard-reset every helm and boat at once. All must pair again.</source>
        <translation>Hard-Reset für alle Steuerstände und Boote zugleich. Alle müssen neu koppeln.</translation>
    </message>
    <message>
        <source>Switch by the clock</source>
        <translation>Nach Uhr wechseln</translation>
    </message>
    <message>
        <source>Change the active goal at fixed times</source>
        <translation>Das aktive Tor in festen Abständen wechseln</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>End the game. Boats can still sail home.</source>
        <translation>Das Spiel beenden. Die Boote können noch zurückfahren.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Take back the last points or foul. A penalty that was sent runs on.</source>
        <translation>Die letzten Punkte oder das letzte Foul zurücknehmen. Eine gesendete Strafe läuft weiter.</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>Übergehen</translation>
    </message>
    <message>
        <source>Start without waiting for the chosen pair</source>
        <translation>Starten, ohne auf das gewählte Paar zu warten</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Resets, pings, team and boat of the chosen pair</source>
        <translation>Resets, Pings, Team und Boot des gewählten Paars</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>List a helm that the game is to wait for</source>
        <translation>Einen Steuerstand eintragen, auf den das Spiel warten soll</translation>
    </message>
    <message>
        <source>Helm %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>Foul</translation>
    </message>
    <message>
        <source>Count a foul, and stand the chosen boat down for 10 s</source>
        <translation>Ein Foul zählen und dem gewählten Boot 10 s Zeitstrafe geben</translation>
    </message>
    <message>
        <source>Stand down</source>
        <translation>Zeitstrafe</translation>
    </message>
    <message>
        <source>Hold the chosen boat still for 10 s, with no foul</source>
        <translation>Das gewählte Boot 10 s anhalten, ohne Foul</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Ping every helm, and list those that answer</source>
        <translation>Alle Steuerstände anpingen und die antwortenden auflisten</translation>
    </message>
    <message>
        <source>Let the helm join the game</source>
        <translation>Steuerstand dem Spiel beitreten lassen</translation>
    </message>
    <message>
        <source>Ping the helm</source>
        <translation>Steuerstand anpingen</translation>
    </message>
    <message>
        <source>Hard-reset the helm</source>
        <translation>Hard-Reset des Steuerstands</translation>
    </message>
    <message>
        <source>Ping the boat</source>
        <translation>Boot anpingen</translation>
    </message>
    <message>
        <source>Soft-reset the boat</source>
        <translation>Soft-Reset des Boots</translation>
    </message>
    <message>
        <source>Hard-reset the boat</source>
        <translation>Hard-Reset des Boots</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Expected boat</source>
        <translation>Erwartetes Boot</translation>
    </message>
    <message>
        <source>Whichever it pairs with</source>
        <translation>Jedes, mit dem er koppelt</translation>
    </message>
    <message>
        <source>Boat %1</source>
        <translation>Boot %1</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>Von der Liste nehmen</translation>
    </message>
    <message>
        <source>Every pair is ready.</source>
        <translation>Alle Paare sind bereit.</translation>
    </message>
    <message>
        <source>Cannot start: %1.</source>
        <translation>Start nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Choose a pair in the table first.</source>
        <translation>Wählen Sie zuerst ein Paar in der Tabelle.</translation>
    </message>
    <message>
        <source>Choose a pair whose boat is known.</source>
        <translation>Wählen Sie ein Paar, dessen Boot bekannt ist.</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::ConsolePanel</name>
    <message>
        <source>Pump</source>
        <translation>Pumpe</translation>
    </message>
    <message>
        <source>Switch the pump on or off, or hold P</source>
        <translation>Die Pumpe ein- oder ausschalten, oder P halten</translation>
    </message>
    <message>
        <source>Special 1</source>
        <translation>Extra 1</translation>
    </message>
    <message>
        <source>Special 2</source>
        <translation>Extra 2</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Steer as the original helm did, with eight magnetic sensors in place of the wheel</source>
        <translation>Wie der ursprüngliche Steuerstand steuern, mit acht Magnetsensoren statt des Steuerrads</translation>
    </message>
    <message>
        <source>Hold this, or the 1 key. On a real boat, its builders decide what it does.</source>
        <translation>Halten Sie dies oder die Taste 1. Was es auf einem echten Boot tut, bestimmen dessen Erbauer.</translation>
    </message>
    <message>
        <source>Hold this, or the 2 key. A simulated boat has one boost in 15 s.</source>
        <translation>Halten Sie dies oder die Taste 2. Ein simuliertes Boot hat alle 15 s einen Schub.</translation>
    </message>
    <message>
        <source>Touch the iButton</source>
        <translation>Den iButton einlesen</translation>
    </message>
    <message>
        <source>The helm and the boat pair once both have touched the same key</source>
        <translation>Steuerstand und Boot koppeln sich, sobald beide denselben Schlüssel gelesen haben</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play again, with the same players</source>
        <translation>Noch einmal spielen, mit denselben Spielern</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Hupe</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Schub</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::FrameModel</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>To, from</source>
        <translation>An, von</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::FramesPanel</name>
    <message>
        <source>Assign</source>
        <translation>Zuordnen</translation>
    </message>
    <message>
        <source>Say which message the chosen payload is. The profile takes its bytes at once.</source>
        <translation>Festlegen, welche Nachricht die gewählten Nutzdaten sind. Das Profil übernimmt ihre Bytes sofort.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>Also show steering, pings, goals and good send statuses</source>
        <translation>Auch Steuerbefehle, Pings, Tore und erfolgreiche Sendestatus anzeigen</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>What goes to and comes from the radio appears here.</source>
        <translation>Was an das Funkmodul geht und von ihm kommt, erscheint hier.</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::GamePanel</name>
    <message>
        <source>Play a match</source>
        <translation>Partie spielen</translation>
    </message>
    <message>
        <source>Start a match against the computer, with you at a helm</source>
        <translation>Eine Partie gegen den Computer starten, mit Ihnen an einem Steuerstand</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Sail and pump alone, with no clock</source>
        <translation>Allein fahren und pumpen, ohne Uhr</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Spiel leiten</translation>
    </message>
    <message>
        <source>Run a match of computer helms from the Admiral panel</source>
        <translation>Eine Partie von Computer-Steuerständen im Panel „Admiral“ leiten</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Take a boat of your team in a match that another Binnacle hosts</source>
        <translation>Ein Boot Ihres Teams in einer Partie übernehmen, die ein anderes Binnacle ausrichtet</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>The computer and port where the match is hosted</source>
        <translation>Rechner und Port, auf denen die Partie läuft</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Ihr Team</translation>
    </message>
    <message>
        <source>Decides the key that you touch</source>
        <translation>Bestimmt, welchen Schlüssel Sie einlesen</translation>
    </message>
    <message>
        <source>Boats a side</source>
        <translation>Boote je Team</translation>
    </message>
    <message>
        <source>The computer sails those that nobody else does</source>
        <translation>Der Computer steuert alle, die sonst niemand steuert</translation>
    </message>
    <message>
        <source>How well the computer&apos;s helms play, on both teams</source>
        <translation>Wie gut die Steuerstände des Computers spielen, in beiden Teams</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>A full goal ends the match sooner</source>
        <translation>Ein volles Tor beendet die Partie früher</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Spieler 2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Lets another Binnacle join on port %1. From the network, anyone who can reach this computer may.</source>
        <translation>Lässt ein anderes Binnacle über Port %1 beitreten. Aus dem Netzwerk darf das jeder, der diesen Rechner erreicht.</translation>
    </message>
    <message>
        <source>The share of radio packets that never arrive</source>
        <translation>Der Anteil der Funkpakete, die nie ankommen</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Radio delay</source>
        <translation>Funklatenz</translation>
    </message>
    <message>
        <source>How long each packet is in the air</source>
        <translation>Wie lange jedes Paket unterwegs ist</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>While others may join: how many computers, this one included, the match waits for. Later ones take over a computer&apos;s boat.</source>
        <translation>Wenn andere beitreten dürfen: auf wie viele Rechner die Partie wartet, diesen eingeschlossen. Spätere übernehmen ein Boot des Computers.</translation>
    </message>
    <message>
        <source>Two players on one team need at least two boats a side</source>
        <translation>Zwei Spieler in einem Team brauchen mindestens zwei Boote je Team</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>The other players see it beside your boat</source>
        <translation>Die anderen Spieler sehen ihn neben Ihrem Boot</translation>
    </message>
    <message>
        <source>Computer&apos;s skill</source>
        <translation>Spielstärke</translation>
    </message>
    <message>
        <source>Shares the keyboard: W, A, S, D to steer, F to pump, Q for the horn, E for a boost</source>
        <translation>Teilt die Tastatur: W, A, S, D zum Steuern, F zum Pumpen, Q für die Hupe, E für einen Schub</translation>
    </message>
    <message>
        <source>Who may join</source>
        <translation>Wer darf mit</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser PC</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>Das Netzwerk</translation>
    </message>
    <message>
        <source>Radio loss</source>
        <translation>Funkverlust</translation>
    </message>
    <message>
        <source>Players, with you</source>
        <translation>Spieler insgesamt</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::HelmPanel</name>
    <message>
        <source>This change</source>
        <translation>Diese Änderung</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON-Dateien (*.json)</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::KeptList</name>
    <message>
        <source>%1 could not be read, so nothing is saved to it. %2</source>
        <translation>%1 konnte nicht gelesen werden; daher wird dort nichts gespeichert. %2</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::KeyBar</name>
    <message>
        <source>Touch key</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Read this key, and call for the boat that has touched the same one</source>
        <translation>Diesen Schlüssel einlesen und das Boot rufen, das denselben eingelesen hat</translation>
    </message>
    <message>
        <source>Unpair</source>
        <translation>Entkoppeln</translation>
    </message>
    <message>
        <source>Forget the key and the boat. A real boat must be reset too.</source>
        <translation>Schlüssel und Boot vergessen. Ein echtes Boot muss ebenfalls zurückgesetzt werden.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>An iButton&apos;s 16, 14 or 12 hex digits, or the last 4 of its serial number. A USB reader can type here.</source>
        <translation>Die 16, 14 oder 12 Hex-Ziffern eines iButtons oder die letzten 4 seiner Seriennummer. Ein USB-Leser kann sie hier eingeben.</translation>
    </message>
    <message>
        <source>Key digits</source>
        <translation>Schlüsselziffern</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::KeyRing</name>
    <message>
        <source>Key ring</source>
        <translation>Schlüsselbund</translation>
    </message>
    <message>
        <source>Touch a key that you have used before, or read a 1-Wire probe</source>
        <translation>Einen früher verwendeten Schlüssel einlesen oder einen 1-Wire-Lesekopf abfragen</translation>
    </message>
    <message>
        <source>Keys that you touch are kept here</source>
        <translation>Eingelesene Schlüssel werden hier aufbewahrt</translation>
    </message>
    <message>
        <source>Read the 1-Wire probe</source>
        <translation>1-Wire-Lesekopf abfragen</translation>
    </message>
    <message>
        <source>Forget these keys</source>
        <translation>Diese Schlüssel vergessen</translation>
    </message>
    <message>
        <source>%1 and %2 are the same key to the game, which reads only %3</source>
        <translation>%1 und %2 sind für das Spiel derselbe Schlüssel, da es nur %3 liest</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::LampPanel</name>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>The number of the boat that answered</source>
        <translation>Die Nummer des Boots, das geantwortet hat</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>From the key: odd is red, even is blue</source>
        <translation>Ergibt sich aus dem Schlüssel: ungerade ist rot, gerade ist blau</translation>
    </message>
    <message>
        <source>Active goal</source>
        <translation>Aktives Tor</translation>
    </message>
    <message>
        <source>The goal that counts now, as the admiral last announced</source>
        <translation>Das Tor, das laut der letzten Ansage des Admirals gerade zählt</translation>
    </message>
    <message>
        <source>Bytes sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>The navigation byte and the special byte of the last packet, in hex</source>
        <translation>Das Navigationsbyte und das Extra-Byte des letzten Pakets, hexadezimal</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>A key has been read</source>
        <translation>Ein Schlüssel wurde gelesen</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Gekoppelt</translation>
    </message>
    <message>
        <source>A boat has answered</source>
        <translation>Ein Boot hat geantwortet</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>The game is on</source>
        <translation>Das Spiel läuft</translation>
    </message>
    <message>
        <source>Stand down</source>
        <translation>Zeitstrafe</translation>
    </message>
    <message>
        <source>A penalty holds the boat still</source>
        <translation>Eine Strafe hält das Boot an</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::PondWidget</name>
    <message>
        <source>Pond</source>
        <translation>Teich</translation>
    </message>
    <message>
        <source>The simulated pond, 12 m by 8 m. Your water lands on the dotted ring ahead of your boat.</source>
        <translation>Der simulierte Teich, 12 m mal 8 m. Ihr Wasser landet auf dem gepunkteten Ring vor Ihrem Boot.</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::ProfilePanel</name>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Double-click a value to change it. Bytes and addresses are hex, times are milliseconds, and switches are 0 or 1.</source>
        <translation>Zum Ändern auf einen Wert doppelklicken. Bytes und Adressen sind hexadezimal, Zeiten in Millisekunden, Schalter 0 oder 1.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Give these values to the connected radio&apos;s helm or admiral, until it is disconnected</source>
        <translation>Diese Werte dem Steuerstand oder Admiral des verbundenen Funkmoduls geben, bis es getrennt wird</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save these values, to connect with profile=FILE later</source>
        <translation>Diese Werte speichern, um später mit profile=DATEI zu verbinden</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Read a profile from a file</source>
        <translation>Ein Profil aus einer Datei lesen</translation>
    </message>
    <message>
        <source>Standard values</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>Go back to the standard values</source>
        <translation>Zu den Standardwerten zurückkehren</translation>
    </message>
    <message>
        <source>Save the profile</source>
        <translation>Profil speichern</translation>
    </message>
    <message>
        <source>Open a profile</source>
        <translation>Profil öffnen</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON-Dateien (*.json)</translation>
    </message>
    <message>
        <source>%1 cannot be used as a profile. %2</source>
        <translation>%1 ist nicht als Profil verwendbar. %2</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>von Ihnen</translation>
    </message>
    <message>
        <source>our guess</source>
        <translation>vermutet</translation>
    </message>
    <message>
        <source>2008 teams</source>
        <translation>Teams 2008</translation>
    </message>
    <message>
        <source>Some values are guesses, so a 2008 boat may need others.</source>
        <translation>Manche Werte sind vermutet; ein Boot von 2008 braucht womöglich andere.</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::RadioPanel</name>
    <message>
        <source>Delivered</source>
        <translation>Zugestellt</translation>
    </message>
    <message>
        <source>Of the last 25 packets to one receiver, the share that its radio acknowledged</source>
        <translation>Der Anteil der letzten 25 Pakete an einen Empfänger, den dessen Funkmodul bestätigt hat</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>The strength of the last packet heard. A boat that is being steered sends none.</source>
        <translation>Die Stärke des zuletzt empfangenen Pakets. Ein Boot, das gerade gesteuert wird, sendet keine.</translation>
    </message>
    <message>
        <source>Stray bytes</source>
        <translation>Störbytes</translation>
    </message>
    <message>
        <source>Bytes from the radio that were not part of a good frame. Many mean a wrong baud rate or API mode.</source>
        <translation>Bytes vom Funkmodul, die zu keinem gültigen Frame gehörten. Viele deuten auf eine falsche Baudrate oder einen falschen API-Modus hin.</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>Seriennummer</translation>
    </message>
    <message>
        <source>The radio&apos;s 64-bit address</source>
        <translation>Die 64-Bit-Adresse des Funkmoduls</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>The radio&apos;s VR value</source>
        <translation>Der VR-Wert des Funkmoduls</translation>
    </message>
    <message>
        <source>API mode</source>
        <translation>API-Modus</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>PAN id</source>
        <translation>PAN-ID</translation>
    </message>
    <message>
        <source>The radio&apos;s %1 setting, in hex. Enter sets it until the radio loses power.</source>
        <translation>Die Einstellung %1 des Funkmoduls, hexadezimal. Die Eingabetaste setzt sie, bis das Funkmodul stromlos wird.</translation>
    </message>
    <message>
        <source>Write to flash…</source>
        <translation>In Flash schreiben…</translation>
    </message>
    <message>
        <source>Make the radio keep these settings without power</source>
        <translation>Diese Einstellungen dauerhaft im Funkmodul speichern</translation>
    </message>
    <message>
        <source>The radio will keep these settings, also when another program uses it.</source>
        <translation>Das Funkmodul behält diese Einstellungen, auch wenn ein anderes Programm es verwendet.</translation>
    </message>
    <message>
        <source>Write to flash</source>
        <translation>In Flash schreiben</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Neu lesen</translation>
    </message>
    <message>
        <source>Ask the radio for its settings</source>
        <translation>Die Einstellungen des Funkmoduls abfragen</translation>
    </message>
    <message>
        <source>nothing sent</source>
        <translation>nichts gesendet</translation>
    </message>
    <message>
        <source>nothing heard</source>
        <translation>kein Empfang</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>nicht gelesen</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::ScorePanel</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Boats</source>
        <translation>Boote</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>Fouls</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Fill the screen with the scoreboard. Escape closes it.</source>
        <translation>Den Spielstand bildschirmfüllend anzeigen. Esc schließt ihn.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Save a copy of these results as JSON</source>
        <translation>Eine Kopie dieser Ergebnisse als JSON speichern</translation>
    </message>
    <message>
        <source>Results are kept as each match ends</source>
        <translation>Ergebnisse werden am Ende jeder Partie gespeichert</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>real</source>
        <translation>echt</translation>
    </message>
    <message>
        <source>The matches that end appear here, newest first.</source>
        <translation>Beendete Partien erscheinen hier, die neueste zuerst.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The boats of a simulated match appear here.</source>
        <translation>Hier erscheinen die Boote eines simulierten Spiels.</translation>
    </message>
    <message>
        <source>A team&apos;s score also holds the other team&apos;s own goals, and what its boats&apos; points lose in rounding.</source>
        <translation>Zum Punktestand eines Teams zählen auch die Eigentore des Gegners und das, was bei den Punkten der Boote abgerundet wird.</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>The score, the time left and the goal that counts now</source>
        <translation>Der Spielstand, die Restzeit und das Tor, das gerade zählt</translation>
    </message>
    <message>
        <source>%1. Red %2, Blue %3</source>
        <translation>%1. Rot %2, Blau %3</translation>
    </message>
    <message>
        <source>The score is known only to an admiral, or on a simulated pond.</source>
        <translation>Der Spielstand ist nur einem Admiral oder auf einem simulierten Teich bekannt.</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::Wheel</name>
    <message>
        <source>Wheel and throttle</source>
        <translation>Steuerrad und Gashebel</translation>
    </message>
    <message>
        <source>Drag sideways to steer and up or down for speed, or hold the arrow keys. Let go to stop.</source>
        <translation>Zum Lenken seitwärts, für das Tempo nach oben oder unten ziehen, oder die Pfeiltasten halten. Zum Stoppen loslassen.</translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::DialectDownload</name>
    <message>
        <source>Cannot download %1: %2</source>
        <translation>%1 kann nicht heruntergeladen werden: %2</translation>
    </message>
    <message>
        <source>%1 does not have the expected checksum, so nothing was kept</source>
        <translation>%1 hat nicht die erwartete Prüfsumme; daher wurde nichts gespeichert</translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::DialectPanel</name>
    <message>
        <source>Find a message, field, enum or id</source>
        <translation>Nachricht, Feld, Enum oder ID suchen</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Id, type</source>
        <translation>ID, Typ</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Im Frame</translation>
    </message>
    <message>
        <source>File, unit</source>
        <translation>Datei, Einheit</translation>
    </message>
    <message>
        <source>No definition matches.</source>
        <translation>Keine Definition passt.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Add definitions</source>
        <translation>Definitionen laden</translation>
    </message>
    <message>
        <source>Decode with more than the built-in messages</source>
        <translation>Mit mehr als den eingebauten Nachrichten dekodieren</translation>
    </message>
    <message>
        <source>the built-in set</source>
        <translation>dem eingebauten Satz</translation>
    </message>
    <message>
        <source>%1 messages and %2 enums, from %3.</source>
        <translation>%1 Nachrichten und %2 Enums aus %3.</translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::FrameBytes</name>
    <message>
        <source>Frame bytes</source>
        <translation>Frame-Bytes</translation>
    </message>
    <message>
        <source>header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>payload</source>
        <translation>Nutzdaten</translation>
    </message>
    <message>
        <source>signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>Byte %1: %2</source>
        <translation>Byte %1: %2</translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::InspectorPanel</name>
    <message>
        <source>Id %1 always fails its CRC: a dialect mismatch.</source>
        <translation>ID %1 scheitert immer am CRC: Der Dialekt passt nicht.</translation>
    </message>
    <message>
        <source>%1 kinds of message have no definition.</source>
        <translation>%1 Nachrichtentypen haben keine Definition.</translation>
    </message>
    <message>
        <source>Message ids %1 have no definition.</source>
        <translation>Die Nachrichten-IDs %1 haben keine Definition.</translation>
    </message>
    <message>
        <source>Message id %1 has no definition.</source>
        <translation>Die Nachrichten-ID %1 hat keine Definition.</translation>
    </message>
    <message>
        <source>Find a message or a field</source>
        <translation>Nachricht oder Feld suchen</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Hold these values still while the link goes on</source>
        <translation>Diese Werte festhalten, während die Verbindung weiterläuft</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>No message has arrived yet.</source>
        <translation>Noch keine Nachricht empfangen.</translation>
    </message>
    <message>
        <source>Add definitions</source>
        <translation>Definitionen laden</translation>
    </message>
    <message>
        <source>Get the XML that defines these messages</source>
        <translation>Das XML holen, das diese Nachrichten definiert</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the chosen rows, or all that are open (Ctrl+C)</source>
        <translation>Die gewählten oder alle aufgeklappten Zeilen kopieren (Strg+C)</translation>
    </message>
    <message>
        <source>Copy the frame as hex</source>
        <translation>Frame als Hex kopieren</translation>
    </message>
    <message>
        <source>Ask for %1 at</source>
        <translation>%1 anfordern mit</translation>
    </message>
    <message>
        <source>No rate: stop it</source>
        <translation>Keine Rate: stoppen</translation>
    </message>
    <message>
        <source>Its usual rate</source>
        <translation>Übliche Rate</translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::MessageModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value, rate</source>
        <translation>Wert, Rate</translation>
    </message>
    <message>
        <source>Raw, count</source>
        <translation>Roh, Anzahl</translation>
    </message>
    <message>
        <source>B/s</source>
        <translation>B/s</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::VehicleListPanel</name>
    <message>
        <source>Silent for %1</source>
        <translation>Stumm seit %1</translation>
    </message>
    <message>
        <source>%1, armed</source>
        <translation>%1, scharf</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>nicht gemeldet</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>GPS: %1. Altitude: %2. Click to show this vehicle in the other panels.</source>
        <translation>GPS: %1. Höhe: %2. Klicken, um dieses Fahrzeug in den anderen Panels anzuzeigen.</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Akku</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>Restladung</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>No vehicle has been heard yet.</source>
        <translation>Noch kein Fahrzeug hat sich gemeldet.</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::Dashboard</name>
    <message>
        <source>Clean</source>
        <translation>Clean</translation>
    </message>
    <message>
        <source>Start a cleaning run. It goes on until it is stopped.</source>
        <translation>Eine Reinigung starten. Sie läuft, bis sie gestoppt wird.</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>Dock</translation>
    </message>
    <message>
        <source>Send the robot to its dock</source>
        <translation>Den Roboter zu seinem Dock schicken</translation>
    </message>
    <message>
        <source>In Full the robot no longer stops at a cliff or when it is lifted.</source>
        <translation>In Full stoppt der Roboter nicht mehr an einem Abgrund oder beim Anheben.</translation>
    </message>
    <message>
        <source>Go to Full</source>
        <translation>Zu Full wechseln</translation>
    </message>
    <message>
        <source>Drive with the arrow keys.</source>
        <translation>Mit den Pfeiltasten fahren.</translation>
    </message>
    <message>
        <source>Safe does not hold on the dock. This reverses 30 cm in Full, and then goes to Safe.</source>
        <translation>Safe hält auf dem Dock nicht. Dies setzt in Full 30 cm zurück und wechselt dann zu Safe.</translation>
    </message>
    <message>
        <source>Let it charge</source>
        <translation>Laden lassen</translation>
    </message>
    <message>
        <source>Go to Passive</source>
        <translation>Zu Passive</translation>
    </message>
    <message>
        <source>%1 mm/s</source>
        <translation>%1 mm/s</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The top speed for the keys and the stick</source>
        <translation>Die Höchstgeschwindigkeit für Tasten und Stick</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Clean around where the robot stands</source>
        <translation>Rund um den Standort des Roboters reinigen</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Clean until the battery is low</source>
        <translation>Reinigen, bis der Akku schwach ist</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Power</translation>
    </message>
    <message>
        <source>Switch the robot off</source>
        <translation>Den Roboter ausschalten</translation>
    </message>
    <message>
        <source>Choose Safe to drive.</source>
        <translation>Zum Fahren Safe wählen.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The wheels do not turn as told. The robot may have fallen back to Passive unseen.</source>
        <translation>Die Räder drehen sich nicht wie befohlen. Der Roboter ist womöglich unbemerkt auf Passive zurückgefallen.</translation>
    </message>
    <message>
        <source>Back off in Full</source>
        <translation>In Full rückwärts</translation>
    </message>
    <message>
        <source>Go to Full and back off</source>
        <translation>Zu Full wechseln und zurücksetzen</translation>
    </message>
    <message>
        <source>Go to Safe</source>
        <translation>Zu Safe</translation>
    </message>
    <message>
        <source>Take control of the robot</source>
        <translation>Die Steuerung des Roboters übernehmen</translation>
    </message>
    <message>
        <source>Wake it</source>
        <translation>Wecken</translation>
    </message>
    <message>
        <source>Send the signal that wakes the robot, and go to Passive</source>
        <translation>Das Signal senden, das den Roboter weckt, und zu Passive gehen</translation>
    </message>
    <message>
        <source>The robot is in Safe.</source>
        <translation>Der Roboter ist in Safe.</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::Gauges</name>
    <message>
        <source>Battery</source>
        <translation>Akku</translation>
    </message>
    <message>
        <source>Charger</source>
        <translation>Ladegerät</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Charge as a share of capacity.</source>
        <translation>Die Ladung als Anteil der Kapazität.</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>The charge divided by the current of the last few seconds.</source>
        <translation>Die Ladung geteilt durch den Strom der letzten Sekunden.</translation>
    </message>
    <message>
        <source>The charging state.</source>
        <translation>Der Status des Ladevorgangs.</translation>
    </message>
    <message>
        <source>The bar runs from 13 V to 18.5 V.</source>
        <translation>Der Balken reicht von 13 V bis 18,5 V.</translation>
    </message>
    <message>
        <source>Negative while the battery discharges.</source>
        <translation>Negativ, während sich der Akku entlädt.</translation>
    </message>
    <message>
        <source>The battery&apos;s temperature.</source>
        <translation>Die Temperatur des Akkus.</translation>
    </message>
    <message>
        <source>Double-click to plot it.</source>
        <translation>Doppelklick zeigt den Wert im Diagramm.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::LinkPanel</name>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Wire time</source>
        <translation>Sendezeit</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>The robot has not answered yet.</source>
        <translation>Der Roboter hat noch nicht geantwortet.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The detected model. Choose another if it is wrong.</source>
        <translation>Das erkannte Modell. Wählen Sie ein anderes, falls es nicht stimmt.</translation>
    </message>
    <message>
        <source>Baud</source>
        <translation>Baud</translation>
    </message>
    <message>
        <source>Change the rate of the robot and the port. The robot keeps it until it loses power.</source>
        <translation>Die Rate von Roboter und Port ändern. Der Roboter behält sie, bis er stromlos wird.</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>How the sensors are read. A robot that cannot stream is polled by groups.</source>
        <translation>Wie die Sensoren gelesen werden. Ein Roboter, der nicht streamen kann, wird gruppenweise abgefragt.</translation>
    </message>
    <message>
        <source>How often this group is polled. The line carries about 40 requests a second in all.</source>
        <translation>Wie oft diese Gruppe abgefragt wird. Die Leitung schafft insgesamt etwa 40 Anfragen pro Sekunde.</translation>
    </message>
    <message>
        <source>Firmware %1.</source>
        <translation>Firmware %1.</translation>
    </message>
    <message>
        <source>The robot printed: %1</source>
        <translation>Ausgabe des Roboters: %1</translation>
    </message>
    <message>
        <source>The quickest way</source>
        <translation>Am schnellsten</translation>
    </message>
    <message>
        <source>One group at a time</source>
        <translation>Gruppe für Gruppe</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Alle auf einmal</translation>
    </message>
    <message>
        <source>The simulated robot is another model. Start a simulator of this one in its place?</source>
        <translation>Der simulierte Roboter ist ein anderes Modell. Stattdessen einen Simulator dieses Modells starten?</translation>
    </message>
    <message>
        <source>Simulate it</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>The way is measured by the wheel encoders, so rounding loses nothing.</source>
        <translation>Die Radgeber messen den Weg, also geht durch Runden nichts verloren.</translation>
    </message>
    <message>
        <source>Read at %1 and driving at %2 mm/s, rounding loses %3 of the distance.</source>
        <translation>Bei %1 und %2 mm/s gehen durch Runden %3 der Strecke verloren.</translation>
    </message>
    <message>
        <source>Read at %1 and turning at %2°/s, rounding loses %3 of the turn.</source>
        <translation>Bei %1 und %2°/s gehen durch Runden %3 der Drehung verloren.</translation>
    </message>
    <message>
        <source>Read at %1, rounding would lose %2 of the distance at %3 mm/s.</source>
        <translation>Bei %1 gingen durch Runden %2 der Strecke verloren, bei %3 mm/s.</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::MapCanvas</name>
    <message>
        <source>Odometry map</source>
        <translation>Odometriekarte</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Abgrund</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Schmutz</translation>
    </message>
    <message>
        <source>Lost reading</source>
        <translation>Messlücke</translation>
    </message>
    <message>
        <source>Where the wheels say that the robot has been. Slip makes it drift. With the simulator, its room is drawn too, and a dashed ring shows where the robot really is. Drag that to carry the robot. Scroll to zoom.</source>
        <translation>Wo der Roboter laut seinen Rädern war. Schlupf lässt das abdriften. Beim Simulator ist auch sein Raum gezeichnet, und ein gestrichelter Ring zeigt, wo der Roboter wirklich ist. Ziehen Sie ihn, um den Roboter zu tragen. Scrollen zoomt.</translation>
    </message>
    <message>
        <source>Estimate from the wheels</source>
        <translation>Schätzung der Räder</translation>
    </message>
    <message>
        <source>True place</source>
        <translation>Wahrer Ort</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::MapPanel</name>
    <message>
        <source>Ahead</source>
        <translation>Voraus</translation>
    </message>
    <message>
        <source>How far the robot is ahead of where it started</source>
        <translation>Wie weit der Roboter vor seinem Startpunkt steht</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>How far the robot is to the left of where it started</source>
        <translation>Wie weit der Roboter links von seinem Startpunkt steht</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Travelled</source>
        <translation>Gefahren</translation>
    </message>
    <message>
        <source>The length of its way, forward or backward</source>
        <translation>Die Länge seines Wegs, vorwärts wie rückwärts</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Look closer, and follow the robot</source>
        <translation>Näher herangehen und dem Roboter folgen</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>Die ganze Karte anzeigen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Clear the map, and start from where the robot stands</source>
        <translation>Die Karte leeren und am Standort des Roboters neu beginnen</translation>
    </message>
    <message>
        <source>Distance to go</source>
        <translation>Fahrstrecke</translation>
    </message>
    <message>
        <source>Negative goes backward</source>
        <translation>Negativ fährt rückwärts</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Drive this far. It slows near the goal, and stops at a bump.</source>
        <translation>Diese Strecke fahren. Er bremst vor dem Ziel ab und stoppt bei einem Stoß.</translation>
    </message>
    <message>
        <source>Angle to turn</source>
        <translation>Drehwinkel</translation>
    </message>
    <message>
        <source>Positive turns left</source>
        <translation>Positiv dreht nach links</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turn on the spot by this angle</source>
        <translation>Auf der Stelle um diesen Winkel drehen</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Correct the odometry for this robot and this floor</source>
        <translation>Die Odometrie für diesen Roboter und diesen Boden korrigieren</translation>
    </message>
    <message>
        <source>Distance factor</source>
        <translation>Streckenfaktor</translation>
    </message>
    <message>
        <source>Go a few metres and measure them. Multiply this factor by the true distance over the one shown.</source>
        <translation>Fahren Sie einige Meter und messen Sie nach. Multiplizieren Sie diesen Faktor mit der wahren Strecke geteilt durch die angezeigte.</translation>
    </message>
    <message>
        <source>Turn factor</source>
        <translation>Drehfaktor</translation>
    </message>
    <message>
        <source>Turn 720 degrees and see where the robot ends. Multiply this factor by the true angle over the one shown.</source>
        <translation>Drehen Sie um 720 Grad und sehen Sie nach, wie der Roboter steht. Multiplizieren Sie diesen Faktor mit dem wahren Winkel geteilt durch den angezeigten.</translation>
    </message>
    <message>
        <source>Part of the way is missing. Readings lost: %1</source>
        <translation>Ein Teil des Wegs fehlt. Verlorene Messwerte: %1</translation>
    </message>
    <message>
        <source>Its direction, counter-clockwise from the one it started in</source>
        <translation>Seine Richtung, gegen den Uhrzeigersinn ab der Startrichtung</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::ModeDiagram</name>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
    <message>
        <source>The arrows are the ways between the modes. A button takes the robot along them.</source>
        <translation>Die Pfeile sind die Wege zwischen den Modi. Eine Schaltfläche führt den Roboter auf ihnen entlang.</translation>
    </message>
    <message>
        <source>Switch the robot off</source>
        <translation>Den Roboter ausschalten</translation>
    </message>
    <message>
        <source>Wake a sleeping robot, which then goes on to Passive. On OI it also stops the interface of one that is awake.</source>
        <translation>Einen ruhenden Roboter wecken, der dann zu Passive wechselt. Bei OI stoppt dies auch die Schnittstelle eines wachen Roboters.</translation>
    </message>
    <message>
        <source>Watch while the robot cleans or charges</source>
        <translation>Zusehen, während der Roboter reinigt oder lädt</translation>
    </message>
    <message>
        <source>Drive it. It stops by itself at a cliff, when lifted and on its charger.</source>
        <translation>Selbst fahren. Er stoppt von allein an einem Abgrund, beim Anheben und am Ladegerät.</translation>
    </message>
    <message>
        <source>Drive it with its cliff and wheel-drop protection off</source>
        <translation>Ohne Schutz vor Abgründen und hängenden Rädern fahren</translation>
    </message>
    <message>
        <source>This robot is On only between waking and Passive.</source>
        <translation>Dieser Roboter ist nur zwischen dem Aufwachen und Passive in On.</translation>
    </message>
    <message>
        <source>A Create 1 has no command for sleep. Press its Power button.</source>
        <translation>Ein Create 1 hat keinen Befehl für den Ruhezustand. Drücken Sie seine Power-Taste.</translation>
    </message>
    <message>
        <source>Mode assumed</source>
        <translation>Modus vermutet</translation>
    </message>
    <message>
        <source>Read from the robot</source>
        <translation>Vom Roboter gelesen</translation>
    </message>
    <message>
        <source>Mode unknown</source>
        <translation>Modus unbekannt</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::NoteRoll</name>
    <message>
        <source>Notes</source>
        <translation>Noten</translation>
    </message>
    <message>
        <source>Click a note to choose it. Up and Down change its pitch, and Delete removes it.</source>
        <translation>Eine Note zum Auswählen anklicken. Pfeil hoch und runter ändern ihre Tonhöhe, Entf löscht sie.</translation>
    </message>
    <message>
        <source>Strike the keys, or open or paste an RTTTL ring tone.</source>
        <translation>Tasten anschlagen oder einen RTTTL-Klingelton öffnen oder einfügen.</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::OutputsPanel</name>
    <message>
        <source>Run this motor</source>
        <translation>Diesen Motor einschalten</translation>
    </message>
    <message>
        <source>Its power. Below zero, a brush turns the other way.</source>
        <translation>Seine Leistung. Unter null dreht eine Bürste andersherum.</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Light this LED</source>
        <translation>Diese LED einschalten</translation>
    </message>
    <message>
        <source>Power light: green to red</source>
        <translation>Power-LED: grün bis rot</translation>
    </message>
    <message>
        <source>The colour of the power light</source>
        <translation>Die Farbe der Power-Leuchte</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>The brightness of the power light</source>
        <translation>Die Helligkeit der Power-Leuchte</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Up to four characters for the robot&apos;s display</source>
        <translation>Bis zu vier Zeichen für das Display des Roboters</translation>
    </message>
    <message>
        <source>Side brush</source>
        <translation>Seitenbürste</translation>
    </message>
    <message>
        <source>Vacuum</source>
        <translation>Sauger</translation>
    </message>
    <message>
        <source>Main brush</source>
        <translation>Hauptbürste</translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation>Treiber %1</translation>
    </message>
    <message>
        <source>%1 power</source>
        <translation>Leistung %1</translation>
    </message>
    <message>
        <source>%1 light</source>
        <translation>Leuchte %1</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::Piano</name>
    <message>
        <source>Keyboard</source>
        <translation>Klaviatur</translation>
    </message>
    <message>
        <source>Click a key to add its note. Left and Right choose a key, and Enter strikes it.</source>
        <translation>Eine Taste anklicken, um ihre Note anzufügen. Pfeil links und rechts wählen eine Taste, die Eingabetaste schlägt sie an.</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::SchedulePanel</name>
    <message>
        <source>Clean on this day</source>
        <translation>An diesem Tag reinigen</translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation>Start am %1</translation>
    </message>
    <message>
        <source>When the robot starts by itself</source>
        <translation>Wann der Roboter von selbst startet</translation>
    </message>
    <message>
        <source>Send schedule</source>
        <translation>Zeitplan senden</translation>
    </message>
    <message>
        <source>Replace the robot&apos;s schedule with this one</source>
        <translation>Den Zeitplan des Roboters durch diesen ersetzen</translation>
    </message>
    <message>
        <source>Set clock</source>
        <translation>Uhr stellen</translation>
    </message>
    <message>
        <source>Set the robot&apos;s day and time to this computer&apos;s</source>
        <translation>Tag und Uhrzeit des Roboters nach diesem Rechner stellen</translation>
    </message>
    <message>
        <source>The robot&apos;s own schedule cannot be read back.</source>
        <translation>Der Zeitplan des Roboters lässt sich nicht auslesen.</translation>
    </message>
    <message>
        <source>This schedule was sent.</source>
        <translation>Dieser Zeitplan wurde gesendet.</translation>
    </message>
    <message>
        <source>The changes are not sent yet.</source>
        <translation>Die Änderungen sind noch nicht gesendet.</translation>
    </message>
    <message>
        <source>The clock was set to %1, %2.</source>
        <translation>Die Uhr wurde auf %1, %2 gestellt.</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::SensorsPanel</name>
    <message>
        <source>Find a sensor</source>
        <translation>Sensor suchen</translation>
    </message>
    <message>
        <source>Sensor values</source>
        <translation>Sensorwerte</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Nothing has arrived yet.</source>
        <translation>Noch nichts empfangen.</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::SimulatorPanel</name>
    <message>
        <source>Lift</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Pick the robot up, or put it down</source>
        <translation>Den Roboter anheben oder absetzen</translation>
    </message>
    <message>
        <source>Charger</source>
        <translation>Ladegerät</translation>
    </message>
    <message>
        <source>Plug the charger in, or pull it out</source>
        <translation>Das Ladegerät anschließen oder abziehen</translation>
    </message>
    <message>
        <source>Carry to</source>
        <translation>Versetzen</translation>
    </message>
    <message>
        <source>Put the robot down somewhere else, and reset the odometry</source>
        <translation>Den Roboter woanders absetzen und die Odometrie zurücksetzen</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>An den Start</translation>
    </message>
    <message>
        <source>Facing the wall</source>
        <translation>Vor die Wand</translation>
    </message>
    <message>
        <source>Facing the stairs</source>
        <translation>Vor die Treppe</translation>
    </message>
    <message>
        <source>Facing the virtual wall</source>
        <translation>Vor die virtuelle Wand</translation>
    </message>
    <message>
        <source>Facing the dirt</source>
        <translation>Vor den Schmutz</translation>
    </message>
    <message>
        <source>The dock</source>
        <translation>Auf das Dock</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>Fernbed.</translation>
    </message>
    <message>
        <source>Press a key of the remote control</source>
        <translation>Eine Taste der Fernbedienung drücken</translation>
    </message>
    <message>
        <source>Jam</source>
        <translation>Blockade</translation>
    </message>
    <message>
        <source>Block a motor, so that it draws too much current</source>
        <translation>Einen Motor blockieren, sodass er zu viel Strom zieht</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Side brush</source>
        <translation>Seitenbürste</translation>
    </message>
    <message>
        <source>Vacuum</source>
        <translation>Sauger</translation>
    </message>
    <message>
        <source>Main brush</source>
        <translation>Hauptbürste</translation>
    </message>
    <message>
        <source>Right wheel</source>
        <translation>Rechtes Rad</translation>
    </message>
    <message>
        <source>Left wheel</source>
        <translation>Linkes Rad</translation>
    </message>
    <message>
        <source>Make the serial line misbehave</source>
        <translation>Die serielle Leitung stören</translation>
    </message>
    <message>
        <source>Loses bytes</source>
        <translation>Verliert Bytes</translation>
    </message>
    <message>
        <source>Gains bytes</source>
        <translation>Fügt Bytes hinzu</translation>
    </message>
    <message>
        <source>Carries text</source>
        <translation>Überträgt Text</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Press this button of the robot</source>
        <translation>Diese Taste des Roboters drücken</translation>
    </message>
    <message>
        <source>The robot&apos;s buttons</source>
        <translation>Die Tasten des Roboters</translation>
    </message>
    <message>
        <source>%1 button</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>Cable fault</source>
        <translation>Kabelfehler</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::SongPanel</name>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Play the tune on the robot, 16 notes at a time</source>
        <translation>Die Melodie auf dem Roboter abspielen, jeweils 16 Noten</translation>
    </message>
    <message>
        <source>End the tune</source>
        <translation>Melodie beenden</translation>
    </message>
    <message>
        <source>End the tune after the notes that the robot already has</source>
        <translation>Die Melodie nach den Noten beenden, die der Roboter schon hat</translation>
    </message>
    <message>
        <source>Note length</source>
        <translation>Notenlänge</translation>
    </message>
    <message>
        <source>The length of the chosen note, and of the next that you add</source>
        <translation>Die Länge der gewählten Note und der nächsten, die Sie anfügen</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Punktiert</translation>
    </message>
    <message>
        <source>Half as long again</source>
        <translation>Um die Hälfte länger</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Add a silence</source>
        <translation>Eine Pause anfügen</translation>
    </message>
    <message>
        <source>Remove the note</source>
        <translation>Note entfernen</translation>
    </message>
    <message>
        <source>Remove the chosen note, or else the last</source>
        <translation>Die gewählte Note entfernen, sonst die letzte</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Quarter notes a minute</source>
        <translation>Viertelnoten pro Minute</translation>
    </message>
    <message>
        <source> bpm</source>
        <translation> bpm</translation>
    </message>
    <message>
        <source>RTTTL</source>
        <translation>RTTTL</translation>
    </message>
    <message>
        <source>The tune as a ring tone. Type or paste one here.</source>
        <translation>Die Melodie als Klingelton. Hier einen eingeben oder einfügen.</translation>
    </message>
    <message>
        <source>Name:d=4,o=5,b=120:c,8e,g.</source>
        <translation>Name:d=4,o=5,b=120:c,8e,g.</translation>
    </message>
    <message>
        <source>Ring tones (*.rtttl *.rtx *.txt);;All files (*)</source>
        <translation>Klingeltöne (*.rtttl *.rtx *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Start a new tune</source>
        <translation>Neue Melodie beginnen</translation>
    </message>
    <message>
        <source>Open a ring tone</source>
        <translation>Klingelton öffnen</translation>
    </message>
    <message>
        <source>Save the tune</source>
        <translation>Melodie speichern</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>The tune has no notes.</source>
        <translation>Die Melodie hat keine Noten.</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::TopView</name>
    <message>
        <source>Top view</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>The robot from above, front at the top. Point at a part to see its name.</source>
        <translation>Der Roboter von oben, die Front zeigt nach oben. Zeigen Sie auf ein Teil, um seinen Namen zu sehen.</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1: ja</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: nein</translation>
    </message>
    <message>
        <source>No fresh readings</source>
        <translation>Keine aktuellen Werte</translation>
    </message>
    <message>
        <source>All clear</source>
        <translation>Alles frei</translation>
    </message>
    <message>
        <source>Dirt %1</source>
        <translation>Schmutz %1</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Bürste</translation>
    </message>
    <message>
        <source>Vacuum</source>
        <translation>Sauger</translation>
    </message>
    <message>
        <source>No infrared</source>
        <translation>Kein Infrarot</translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation>Treiber %1</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::BoardPanel</name>
    <message>
        <source>Lit while %1 reads high</source>
        <translation>Leuchtet, solange %1 auf High liegt</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>Pin %1</translation>
    </message>
    <message>
        <source>Make %1 an input, or drive it low or high</source>
        <translation>%1 als Eingang schalten oder auf Low oder High setzen</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Low</translation>
    </message>
    <message>
        <source>High</source>
        <translation>High</translation>
    </message>
    <message>
        <source>Left track</source>
        <translation>Linke Kette</translation>
    </message>
    <message>
        <source>Right track</source>
        <translation>Rechte Kette</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Timed move</source>
        <translation>Zeitfahrt</translation>
    </message>
    <message>
        <source>The robot times this itself, and takes no stop until it is over</source>
        <translation>Der Roboter misst die Zeit selbst und nimmt bis zum Ende keinen Stopp an</translation>
    </message>
    <message>
        <source>Picture quality</source>
        <translation>Bildqualität</translation>
    </message>
    <message>
        <source>JPEG quality: 1 is the best and slowest</source>
        <translation>JPEG-Qualität: 1 ist die beste und langsamste</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Quality %1</source>
        <translation>Qualität %1</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Fetch pictures. Without them a slow link answers sooner.</source>
        <translation>Bilder abrufen. Ohne sie antwortet eine langsame Verbindung schneller.</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Switch the laser pointers</source>
        <translation>Die Laserpointer schalten</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Measure ahead with the lasers</source>
        <translation>Mit den Lasern nach vorn messen</translation>
    </message>
    <message>
        <source>Flash text</source>
        <translation>Flash-Text</translation>
    </message>
    <message>
        <source>The text in the robot&apos;s flash. It shares its place with the stored program.</source>
        <translation>Der Text im Flash des Roboters. Er teilt sich den Platz mit dem gespeicherten Programm.</translation>
    </message>
    <message>
        <source>Text in flash</source>
        <translation>Text im Flash</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Replace what is in flash with this text</source>
        <translation>Den Inhalt des Flash durch diesen Text ersetzen</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Read the text in flash</source>
        <translation>Den Text im Flash lesen</translation>
    </message>
    <message>
        <source>Battery low</source>
        <translation>Akku schwach</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::CameraPanel</name>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>The robot steers toward this colour, and stops when it loses it</source>
        <translation>Der Roboter steuert auf diese Farbe zu und stoppt, wenn er sie verliert</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>Bildgröße</translation>
    </message>
    <message>
        <source>The picture size. It is made smaller while the robot moves on a slow link.</source>
        <translation>Die Bildgröße. Bei langsamer Verbindung wird sie während der Fahrt verringert.</translation>
    </message>
    <message>
        <source>No columns</source>
        <translation>Keine Spalten</translation>
    </message>
    <message>
        <source>First gap from below (vs)</source>
        <translation>Erste Lücke von unten (vs)</translation>
    </message>
    <message>
        <source>First match from below (vf)</source>
        <translation>Erster Treffer von unten (vf)</translation>
    </message>
    <message>
        <source>Matches in each column (vn)</source>
        <translation>Treffer je Spalte (vn)</translation>
    </message>
    <message>
        <source>Free floor of bin 0 (scan)</source>
        <translation>Freier Boden aus Farbfach 0 (scan)</translation>
    </message>
    <message>
        <source>This size hangs a robot that has the OV7725 camera, until it is power-cycled.</source>
        <translation>Bei dieser Größe hängt ein Roboter mit der Kamera OV7725, bis er aus- und wieder eingeschaltet wird.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Sample a colour first</source>
        <translation>Nehmen Sie zuerst eine Farbprobe</translation>
    </message>
    <message>
        <source>Copy bin as a vc command</source>
        <translation>Farbfach als vc-Befehl kopieren</translation>
    </message>
    <message>
        <source>Copy bin as BASIC</source>
        <translation>Farbfach als BASIC kopieren</translation>
    </message>
    <message>
        <source>Copy bin as C</source>
        <translation>Farbfach als C kopieren</translation>
    </message>
    <message>
        <source>Connect an SRV-1 to see through its camera, or open a picture to pick colours from.</source>
        <translation>Verbinden Sie einen SRV-1, um durch seine Kamera zu sehen, oder öffnen Sie ein Bild, um daraus Farben zu wählen.</translation>
    </message>
    <message>
        <source>Send to robot</source>
        <translation>An Roboter senden</translation>
    </message>
    <message>
        <source>Write the bins that the robot does not hold yet</source>
        <translation>Die Farbfächer schreiben, die der Roboter noch nicht hat</translation>
    </message>
    <message>
        <source>Solid outlines are the robot&apos;s; dashed ones are predicted.</source>
        <translation>Durchgezogene Umrisse stammen vom Roboter, gestrichelte sind vorhergesagt.</translation>
    </message>
    <message>
        <source>Fitting method</source>
        <translation>Anpassungsverfahren</translation>
    </message>
    <message>
        <source>A robust fit ignores stray cells and adds a margin. Exact is the robot&apos;s own vg: the least and greatest of every cell in the box.</source>
        <translation>„Robust“ ignoriert Ausreißer und gibt einen Spielraum hinzu. „Exakt“ ist das vg des Roboters: der kleinste und größte Wert aller Zellen im Rechteck.</translation>
    </message>
    <message>
        <source>Robust fit</source>
        <translation>Robust</translation>
    </message>
    <message>
        <source>Exact (vg)</source>
        <translation>Exakt (vg)</translation>
    </message>
    <message>
        <source>Take the robot&apos;s colours</source>
        <translation>Die Farben des Roboters übernehmen</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::DrivePanel</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast the keys, the stick and a gamepad drive</source>
        <translation>Wie schnell Tasten, Stick und Gamepad fahren</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>The robot samples the floor into bin 0, and drives where it is clear</source>
        <translation>Der Roboter nimmt eine Bodenprobe in Farbfach 0 und fährt, wo frei ist</translation>
    </message>
    <message>
        <source>Sample floor</source>
        <translation>Bodenprobe</translation>
    </message>
    <message>
        <source>Sample the floor into bin 0, without driving</source>
        <translation>Eine Bodenprobe in Farbfach 0 nehmen, ohne zu fahren</translation>
    </message>
    <message>
        <source>Failsafe</source>
        <translation>Failsafe</translation>
    </message>
    <message>
        <source>The robot stops by itself when it no longer hears us</source>
        <translation>Der Roboter stoppt von selbst, wenn er nichts mehr von uns hört</translation>
    </message>
    <message>
        <source>Fast keypad</source>
        <translation>Eilgang</translation>
    </message>
    <message>
        <source>The robot&apos;s higher speed range for the keypad&apos;s moves</source>
        <translation>Der höhere Tempobereich des Roboters für Fahrten per Ziffernblock</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::ProgramPanel</name>
    <message>
        <source>Upload</source>
        <translation>Hochladen</translation>
    </message>
    <message>
        <source>Store the program on the robot, and read it back</source>
        <translation>Das Programm auf dem Roboter speichern und zurücklesen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Send &quot;x&quot;, on which the examples end. The robot has no break key.</source>
        <translation>„x“ senden, womit die Beispiele enden. Der Roboter hat keine Abbruchtaste.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Errors, and what may go wrong on a real robot. Click one to go to it.</source>
        <translation>Fehler und was auf einem echten Roboter schiefgehen kann. Ein Klick springt zur Stelle.</translation>
    </message>
    <message>
        <source>Program size</source>
        <translation>Programmgröße</translation>
    </message>
    <message>
        <source>How much of the robot&apos;s store the program fills, as it will be sent</source>
        <translation>Wie viel Speicher des Roboters das Programm belegt, so wie es gesendet wird</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>A robot&apos;s firmware holds one of the two, and does not say which</source>
        <translation>Die Firmware eines Roboters enthält eine der beiden Sprachen und verrät nicht, welche</translation>
    </message>
    <message>
        <source>Programs (*.bas *.c *.txt);;All files (*)</source>
        <translation>Programme (*.bas *.c *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Avoid obstacles (BASIC)</source>
        <translation>Hindernissen ausweichen (BASIC)</translation>
    </message>
    <message>
        <source>Drive a square (BASIC)</source>
        <translation>Ein Quadrat fahren (BASIC)</translation>
    </message>
    <message>
        <source>Chase a ball (C)</source>
        <translation>Einen Ball verfolgen (C)</translation>
    </message>
    <message>
        <source>Count on the pins (C)</source>
        <translation>An den Pins zählen (C)</translation>
    </message>
    <message>
        <source>Try in simulator</source>
        <translation>Im Simulator testen</translation>
    </message>
    <message>
        <source>Run the program on a simulated robot of its own</source>
        <translation>Das Programm auf einem eigenen simulierten Roboter ausführen</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>⚠ %1 bytes too long</source>
        <translation>
            <numerusform>⚠ %1 Byte zu lang</numerusform>
            <numerusform>⚠ %1 Bytes zu lang</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 bytes</source>
        <translation>%1 von %2 Bytes</translation>
    </message>
    <message>
        <source>Upload anyway</source>
        <translation>Trotzdem hochladen</translation>
    </message>
    <message>
        <source>No program is running</source>
        <translation>Es läuft kein Programm</translation>
    </message>
    <message>
        <source>Run this program on the robot. It is uploaded first, unless the robot holds it.</source>
        <translation>Dieses Programm auf dem Roboter ausführen. Hat er es noch nicht, wird es zuerst hochgeladen.</translation>
    </message>
    <message>
        <source>Program text</source>
        <translation>Programmtext</translation>
    </message>
    <message>
        <source>The program. F6 leaves the editor.</source>
        <translation>Das Programm. F6 verlässt den Editor.</translation>
    </message>
    <message>
        <source>The robot holds another program, which this one will replace.</source>
        <translation>Der Roboter hat ein anderes Programm, das durch dieses ersetzt wird.</translation>
    </message>
    <message>
        <source>The robot may hold another program, which this one will replace.</source>
        <translation>Der Roboter hat vielleicht ein anderes Programm, das durch dieses ersetzt wird.</translation>
    </message>
    <message>
        <source>Upload and run</source>
        <translation>Hochladen und ausführen</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::RobotPicker</name>
    <message>
        <source>Cell %1, %2   Y %3  U %4  V %5</source>
        <translation>Zelle %1, %2   Y %3  U %4  V %5</translation>
    </message>
    <message>
        <source>%1 fps   %2 kB/s</source>
        <translation>%1 Bilder/s   %2 kB/s</translation>
    </message>
    <message>
        <source>No video while a program runs</source>
        <translation>Kein Video, während ein Programm läuft</translation>
    </message>
    <message>
        <source>No new picture</source>
        <translation>Kein neues Bild</translation>
    </message>
    <message>
        <source>Video is off</source>
        <translation>Video ist aus</translation>
    </message>
    <message>
        <source>Wandering and floor sampling overwrite bin 0.</source>
        <translation>Erkunden und Bodenprobe überschreiben Farbfach 0.</translation>
    </message>
    <message numerus="yes">
        <source>The robot matched %1 cells, the preview %2. Trust the solid outlines.</source>
        <translation>
            <numerusform>Der Roboter fand %1 Zelle, die Vorschau %2. Es gelten die durchgezogenen Umrisse.</numerusform>
            <numerusform>Der Roboter fand %1 Zellen, die Vorschau %2. Es gelten die durchgezogenen Umrisse.</numerusform>
        </translation>
    </message>
    <message>
        <source>The robot holds another colour in this bin.</source>
        <translation>Der Roboter hat in diesem Farbfach eine andere Farbe.</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::RoomMap</name>
    <message>
        <source>Simulated room</source>
        <translation>Simulierter Raum</translation>
    </message>
    <message>
        <source>Drag a ball or a robot to move it. Double-click a ball to set it rolling.</source>
        <translation>Ziehen Sie einen Ball oder Roboter, um ihn zu versetzen. Ein Doppelklick bringt einen Ball ins Rollen.</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::SimulatorPanel</name>
    <message>
        <source>Roll a ball</source>
        <translation>Ball rollen</translation>
    </message>
    <message>
        <source>Set a ball rolling, or stop it</source>
        <translation>Einen Ball ins Rollen bringen oder anhalten</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Drag a ball or a robot to move it.</source>
        <translation>Ziehen Sie einen Ball oder Roboter.</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::SwarmPanel</name>
    <message>
        <source>Assign ids</source>
        <translation>IDs vergeben</translation>
    </message>
    <message>
        <source>Put every robot that has no id yet in swarm mode</source>
        <translation>Jeden Roboter, der noch keine ID hat, in den Schwarmmodus versetzen</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Click the robot that the camera, the keys and the other panels should have</source>
        <translation>Klicken Sie auf den Roboter, für den Kamera, Tasten und die anderen Panels gelten sollen</translation>
    </message>
    <message>
        <source>Find id</source>
        <translation>ID suchen</translation>
    </message>
    <message>
        <source>Type the two hex digits of a robot that is already in swarm mode, and press Enter</source>
        <translation>Geben Sie die zwei Hex-Ziffern eines Roboters ein, der schon im Schwarmmodus ist, und drücken Sie die Eingabetaste</translation>
    </message>
    <message>
        <source>New id</source>
        <translation>Neue ID</translation>
    </message>
    <message>
        <source>Have the chosen robot take another id, as when two share one</source>
        <translation>Dem gewählten Roboter eine andere ID geben, etwa wenn zwei dieselbe haben</translation>
    </message>
    <message>
        <source>Simulate three</source>
        <translation>Drei simulieren</translation>
    </message>
    <message>
        <source>Connect to three simulated robots on one radio</source>
        <translation>Mit drei simulierten Robotern an einem Funkmodul verbinden</translation>
    </message>
    <message>
        <source>All wander</source>
        <translation>Alle erkunden</translation>
    </message>
    <message>
        <source>Every robot samples the floor and wanders, until it is halted</source>
        <translation>Jeder Roboter nimmt eine Bodenprobe und erkundet, bis er angehalten wird</translation>
    </message>
    <message>
        <source>All robots</source>
        <translation>Alle Roboter</translation>
    </message>
    <message>
        <source>A robot stays in swarm mode until it is power-cycled. Answers can collide on the air, so switch robots on one at a time, and assign after each.</source>
        <translation>Ein Roboter bleibt bis zum Ausschalten im Schwarmmodus. Antworten können im Funk kollidieren; schalten Sie die Roboter daher einzeln ein und vergeben Sie nach jedem die ID.</translation>
    </message>
    <message>
        <source>Robots on this radio</source>
        <translation>Roboter an diesem Funkmodul</translation>
    </message>
    <message>
        <source>Robots that share a radio need ids.</source>
        <translation>Roboter am selben Funkmodul brauchen IDs.</translation>
    </message>
    <message>
        <source>Several robots answer: assign ids.</source>
        <translation>Mehrere Roboter antworten: IDs vergeben.</translation>
    </message>
    <message>
        <source>A swarm answers: find an id, or take a new one.</source>
        <translation>Ein Schwarm antwortet: ID suchen oder neue vergeben.</translation>
    </message>
    <message>
        <source>Robot %1 (chosen)</source>
        <translation>Roboter %1 (gewählt)</translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation>Roboter %1</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::Terminal</name>
    <message>
        <source>Detect the end</source>
        <translation>Ende erkennen</translation>
    </message>
    <message>
        <source>Power-cycle</source>
        <translation>Aus/Ein</translation>
    </message>
    <message>
        <source>Switch the simulated robot off and on</source>
        <translation>Den simulierten Roboter aus- und wieder einschalten</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>Programmausgabe</translation>
    </message>
    <message>
        <source>What the running program prints</source>
        <translation>Was das laufende Programm ausgibt</translation>
    </message>
    <message>
        <source>The program&apos;s output appears here.</source>
        <translation>Hier erscheint die Ausgabe des Programms.</translation>
    </message>
    <message>
        <source>Program input</source>
        <translation>Programmeingabe</translation>
    </message>
    <message>
        <source>Enter sends this to the running program, with no line end</source>
        <translation>Die Eingabetaste sendet dies ohne Zeilenende an das laufende Programm</translation>
    </message>
    <message>
        <source>Input for the program</source>
        <translation>Eingabe für das Programm</translation>
    </message>
    <message>
        <source>Send V each second to learn when the program has ended. A program that reads input will see it as 86.</source>
        <translation>Jede Sekunde V senden, um das Programmende zu erkennen. Ein Programm, das Eingaben liest, sieht es als 86.</translation>
    </message>
    <message>
        <source>Running. The robot sends no video and takes no commands until it ends.</source>
        <translation>Läuft. Bis zum Ende sendet der Roboter kein Video und nimmt keine Befehle an.</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>⚠ It was sent &quot;x&quot;. If it goes on, only a power cycle will stop it.</source>
        <translation>⚠ „x“ wurde gesendet. Läuft es weiter, hilft nur Aus- und Einschalten.</translation>
    </message>
    <message>
        <source>The first %1 bytes of output were dropped.</source>
        <translation>Die ersten %1 Bytes der Ausgabe wurden verworfen.</translation>
    </message>
    <message>
        <source>No program is running</source>
        <translation>Es läuft kein Programm</translation>
    </message>
    <message>
        <source>No robot is connected.</source>
        <translation>Kein Roboter ist verbunden.</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::TopView</name>
    <message>
        <source>Top view</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Infrared echo counts on four sides, higher for nearer, or a Blackfin&apos;s sonar distances. The tracks show the speeds that were last commanded.</source>
        <translation>Infrarot-Echowerte an vier Seiten, je näher, desto höher, oder die Sonarabstände eines Blackfin. Die Ketten zeigen die zuletzt befohlenen Geschwindigkeiten.</translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation>%1 alt</translation>
    </message>
    <message>
        <source>Sonar</source>
        <translation>Sonar</translation>
    </message>
    <message>
        <source>Infrared</source>
        <translation>Infrarot</translation>
    </message>
    <message>
        <source>L %1</source>
        <translation>L %1</translation>
    </message>
    <message>
        <source>R %1</source>
        <translation>R %1</translation>
    </message>
    <message>
        <source>not fitted</source>
        <translation>nicht verbaut</translation>
    </message>
</context>
</TS>
