#include "widgets/shell/state_banner.h"

#include "core/base/text.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"

#include <QPushButton>

namespace binnacle {

StateBanner::StateBanner(Station &station)
    : m_station(station)
    , m_guard(new Banner(2))
    , m_stop(new Banner(2))
    , m_replay(new Banner(2))
    , m_alternativeButtons{m_stop->addButton({}, tr("Halt the machines that Stop all does not reach")),
                           m_replay->addButton({}, tr("Halt the machines that Stop all does not reach"))}
    , m_cancelButton(
          m_replay->addButton(tr("Cancel reading"), tr("Keep the part that has been read, and leave the rest")))
    , m_closeButton(m_replay->addButton({}, tr("Close every open log. The device list closes a single one.")))
    , m_returnButton(m_replay->addButton(tr("Return to live"), tr("Show the present again")))
{
    setLayout(makeRow({{m_guard, 1}, {m_stop, 1}, {m_replay, 1}}, {.margins = QMargins(), .spacing = 2}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(m_stop->height());

    connect(m_stop->addButton(tr("Release"), tr("Allow motion again. Nothing starts moving by itself.")),
            &QPushButton::clicked, &station.fleet(), &Fleet::releaseStopAll);
    connect(m_returnButton, &QPushButton::clicked, &station, &Station::returnToLive);
    connect(m_cancelButton, &QPushButton::clicked, this, [this] {
        for (Replay *log : m_station.timeline().logs())
            log->cancelIndexing();
    });
    connect(m_closeButton, &QPushButton::clicked, &station, &Station::closeLogs);
    for (QPushButton *button : m_alternativeButtons) {
        button->hide();
        connect(button, &QPushButton::clicked, this, &StateBanner::submitAlternativeStops);
    }
    connect(&station.fleet(), &Fleet::stopLatchChanged, this, &StateBanner::refreshDevices);
    connect(&station.fleet(), &Fleet::deviceAdded, this, [this](const LiveSession *device) {
        connect(device, &LiveSession::statusChanged, this, &StateBanner::refreshDevices);
    });
    connect(&station.fleet(), &Fleet::devicesChanged, this, &StateBanner::refreshDevices);
    connect(&station, &Station::shownSessionsChanged, this, &StateBanner::refreshDevices);
    connect(&station.timeline(), &Timeline::overviewChanged, this, &StateBanner::refreshReplay);
    connect(&station.timeline(), &Timeline::positionChanged, this, [this] {
        if (m_endedLogNames != m_station.timeline().endedLogNames())
            refreshReplay();
    });
}

void StateBanner::refreshDevices()
{
    m_unreached.clear();
    m_hasReachedDevice = false;
    QStringList guardFailures;
    QString alternativeLabel;
    for (const LiveSession *device : m_station.fleet().devices()) {
        const LiveStatus &status = device->status();
        const QString name = printable(device->name());
        if (!device->family().info().canMove)
            continue;
        if (const FamilyInfo &info = device->family().info(); !info.isDriven) {
            m_unreached << tr("Stop all does not reach %1 vehicles.").arg(info.title);
        } else if (status.stopLimitation) {
            m_unreached << tr("Stop all does not reach %1: %2.").arg(name, status.stopLimitation->reason);
            alternativeLabel = std::max(alternativeLabel, status.stopLimitation->alternativeLabel);
        } else {
            m_hasReachedDevice = true;
        }
        if (status.guardFailure)
            guardFailures << *status.guardFailure;
    }
    m_unreached.removeDuplicates();
    guardFailures.removeDuplicates();
    m_guard->setMessage(guardFailures.join(u' '), theme::Role::Fault);
    for (QPushButton *button : m_alternativeButtons) {
        button->setText(alternativeLabel);
        button->setAccessibleName(alternativeLabel);
        button->setVisible(!alternativeLabel.isEmpty());
    }
    refreshStop();
    refreshReplay();
}

void StateBanner::submitAlternativeStops()
{
    for (LiveSession *device : m_station.fleet().devices()) {
        if (const auto &limitation = device->status().stopLimitation;
            limitation && !limitation->alternativeLabel.isEmpty())
            device->submit(limitation->alternative);
    }
}

void StateBanner::refreshStop()
{
    const QString latched = m_unreached.isEmpty()
        ? tr("Stop all is on: nothing can be set moving until you release it.")
        : tr("Stop all is on.") + u' ' + m_unreached.join(u' ');
    m_stop->setMessage(m_station.fleet().isStopLatched() ? latched : QString(), theme::Role::Fault);
}

QStringList StateBanner::caveatsOf(const Replay &source) const
{
    const LogOverview &overview = source.overview();
    QStringList sentences = source.log()->caveats();
    if (!source.log()->isGrowing() && !overview.isComplete)
        sentences << tr("Reading: %1 %").arg(int(100 * overview.progress));
    else if (overview.unreadableBytes > 0)
        sentences << tr("%1 could not be read.")
                         .arg(locale().formattedDataSize(qint64(overview.unreadableBytes), 1,
                                                         QLocale::DataSizeSIFormat));
    if (overview.droppedCount > 0)
        sentences << tr("%1 later events are too many for the timeline.", nullptr, pluralCount(overview.droppedCount))
                         .arg(overview.droppedCount);
    if (!sentences.isEmpty() && m_station.timeline().logs().size() > 1 && !source.sourceName().isEmpty())
        sentences.prepend(printable(source.sourceName()) + u':');
    return sentences;
}

QStringList StateBanner::whatReachesLiveDevices() const
{
    QStringList sentences{tr("The live machines carry on.")};
    if (m_hasReachedDevice)
        sentences << (m_unreached.isEmpty() ? tr("Only Stop all reaches them.") : tr("Only a stop can be sent."));
    return m_station.fleet().isStopLatched() ? sentences : sentences + m_unreached;
}

void StateBanner::refreshReplay()
{
    const std::vector<Replay *> logs = m_station.timeline().logs();
    const bool isReplaying = m_station.isReplaying();
    m_endedLogNames = m_station.timeline().endedLogNames();
    if (!isReplaying && logs.empty()) {
        m_replay->setMessage({});
        return;
    }
    QStringList names;
    for (const Replay *log : logs)
        names << printable(log->sourceName());
    const QString list = locale().createSeparatedList(names);
    const bool hasLiveDevices = !m_station.fleet().devices().empty();

    QStringList sentences;
    if (!isReplaying)
        sentences << tr("Open beside the live devices: %1.").arg(list);
    else
        sentences << (logs.empty() ? tr("Replaying the recording.") : tr("Replaying %1.").arg(list));
    if (isReplaying && hasLiveDevices)
        sentences << whatReachesLiveDevices();
    if (!m_endedLogNames.isEmpty())
        sentences << tr("Ended, and shown as at the last moment: %1.")
                         .arg(printable(locale().createSeparatedList(m_endedLogNames)));
    for (const Replay *source : m_station.timeline().sources())
        sentences << caveatsOf(*source);
    m_replay->setMessage(sentences.join(u' '),
                         isReplaying && hasLiveDevices ? theme::Role::Warning : theme::Role::Accent);
    m_cancelButton->setVisible(
        std::ranges::any_of(logs, [](const Replay *log) { return !log->overview().isComplete; }));
    m_closeButton->setText(logs.size() > 1 ? tr("Close logs") : tr("Close log"));
    m_closeButton->setAccessibleName(m_closeButton->text());
    m_closeButton->setVisible(!logs.empty() || !hasLiveDevices);
    m_returnButton->setVisible(isReplaying && hasLiveDevices);
}

} // namespace binnacle
