#include "widgets/shell/toolbar/record_button.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/theme.h"
#include "widgets/panels/events/bookmark_actions.h"
#include "widgets/panels/recordings/export_dialog.h"
#include "widgets/shell/actions/action_registry.h"

namespace binnacle {

RecordButton::RecordButton(Station &station, Settings &settings, ActionRegistry &actions)
    : m_station(station)
    , m_actions(actions)
{
    setObjectName(u"recordButton"_s);
    setAccessibleName(tr("Record"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setFocusPolicy(Qt::TabFocus);
    setCheckable(true);
    addRecordingActions(settings);
    addBookmarkActions();
    actions.add({u"export"_s, tr("&Export…"), u"Ctrl+E"_s, u"save"_s},
                [this] { (new ExportDialog(m_station, window()))->show(); });

    m_clockTimer.setInterval(500ms);
    connect(&m_clockTimer, &QTimer::timeout, this, &RecordButton::refresh);
    connect(this, &QToolButton::clicked, actions.action(u"record.keep"_s), &QAction::trigger);
    connect(&station.recording(), &LiveRecording::changed, this, &RecordButton::refresh);
    connect(&station, &Station::shownSessionsChanged, this, &RecordButton::refresh);
    refresh();
}

void RecordButton::addRecordingActions(Settings &settings)
{
    LiveRecording &recording = m_station.recording();
    const bool isAutomatic = settings.value(u"record"_s).toBool(true);
    recording.setAutomatic(isAutomatic);
    recording.setFolder(settings.value(u"recordings"_s).toString(LiveRecording::defaultFolder()));

    m_actions.addToggle({u"record.keep"_s, tr("&Keep this recording"), u"Ctrl+Shift+R"_s},
                        [this, &recording](bool isOn) {
                            recording.setKept(isOn);
                            refresh();
                        });
    const auto setAutomatic = [&recording, &settings](bool isOn) {
        recording.setAutomatic(isOn);
        settings.setValue(u"record"_s, isOn);
    };
    m_actions.addToggle({u"record.automatic"_s, tr("Record whenever a robot connects")}, setAutomatic)
        ->setChecked(isAutomatic);
    m_actions.add({u"record.folder"_s, tr("Folder for recordings…")}, [this, &recording, &settings] {
        askFolder(window(), tr("Folder for new recordings"), [&recording, &settings](const QString &path) {
            recording.setFolder(path);
            settings.setValue(u"recordings"_s, path);
        });
    });
}

void RecordButton::addBookmarkActions()
{
    m_actions.add({u"record.bookmark"_s, tr("Add a &bookmark"), u"Ctrl+B"_s, u"bookmark"_s},
                  [this] { addBookmark(m_station, m_station.focusedSource()); });
    m_actions.add({u"record.note"_s, tr("Add a &note…"), u"Ctrl+Shift+B"_s},
                  [this] { addNote(m_station, m_station.focusedSource(), this); });
}

void RecordButton::refresh()
{
    const LiveRecording &recording = m_station.recording();
    const std::shared_ptr<Replay> replay = recording.replay();
    const bool isInView = canAddBookmark(m_station, m_station.focusedSource());
    m_actions.action(u"record.bookmark"_s)->setEnabled(isInView);
    m_actions.action(u"record.note"_s)->setEnabled(isInView);
    m_actions.action(u"export"_s)->setEnabled(!m_station.timeline().sources().empty());
    m_actions.action(u"record.keep"_s)->setEnabled(recording.isActive());
    m_actions.action(u"record.keep"_s)->setChecked(recording.isKept());
    setEnabled(recording.isActive());
    setChecked(recording.isKept());
    if (recording.isKept())
        m_clockTimer.start();
    else
        m_clockTimer.stop();

    const auto show = [this](const QString &iconName, theme::Role role, const QString &text, const QString &toolTip) {
        setIcon(theme::icon(iconName, role));
        setText(text);
        setToolTip(plainToolTip(toolTip));
    };
    if (!recording.errorString().isEmpty()) {
        show(u"warning"_s, theme::Role::Fault, tr("Not recording"), recording.errorString());
    } else if (recording.isKept()) {
        show(u"record"_s, theme::Role::Fault, tr("REC %1").arg(formatClock(replay ? replay->span().length() : 0s)),
             tr("Recording to %1. Click to close that file.").arg(recording.path()));
    } else {
        show(u"record"_s, theme::Role::Muted, tr("Record"),
             recording.isActive() ? tr("Click to keep all that the timeline shows, and to go on recording.")
                                  : tr("Connect a robot, and it can be recorded."));
    }
}

} // namespace binnacle
