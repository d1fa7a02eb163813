#include "widgets/shell/state_banner.h"

#include "core/base/text.h"
#include "widgets/common/banner.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>

namespace binnacle {

StateBanner::StateBanner(Station &station)
    : m_station(station)
    , m_guard(new Banner)
    , m_stop(new Banner)
    , m_past(new Banner)
    , m_alternativeButtons{m_stop->addButton({}, tr("Halt the machines that Stop all does not reach")),
                           m_past->addButton({}, tr("Halt the machines that Stop all does not reach"))}
    , m_cancelButton(
          m_past->addButton(tr("Cancel reading"), tr("Keep the part that has been read, and leave the rest")))
    , m_returnButton(m_past->addButton(tr("Return to live"), tr("Show the present again")))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_guard);
    layout->addWidget(m_stop);
    layout->addWidget(m_past);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(m_stop->addButton(tr("Release"), tr("Allow motion again. Nothing starts moving by itself.")),
            &QPushButton::clicked, &station.fleet(), &Fleet::releaseStopAll);
    connect(m_returnButton, &QPushButton::clicked, &station, &Station::returnToLive);
    connect(m_cancelButton, &QPushButton::clicked, this, [this] { m_station.player()->replay().cancelIndexing(); });
    for (QPushButton *button : m_alternativeButtons) {
        button->hide();
        connect(button, &QPushButton::clicked, this, &StateBanner::submitAlternativeStops);
    }
    connect(&station.fleet(), &Fleet::stopLatchChanged, this, &StateBanner::refreshDevices);
    connect(&station.fleet(), &Fleet::deviceAdded, this, [this](const LiveSession *device) {
        connect(device, &LiveSession::statusChanged, this, &StateBanner::refreshDevices);
    });
    connect(&station.fleet(), &Fleet::devicesChanged, this, &StateBanner::refreshDevices);
    connect(&station, &Station::shownSessionsChanged, this, [this] {
        if (const Player *player = m_station.player())
            connect(&player->replay(), &Replay::overviewChanged, this, &StateBanner::refreshReplay,
                    Qt::UniqueConnection);
        refreshDevices();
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

void StateBanner::refreshReplay()
{
    if (!m_station.isReplaying()) {
        m_past->setMessage({});
        return;
    }
    const Replay &replay = m_station.player()->replay();
    const bool isRewound = replay.log()->isGrowing();
    const bool isReading = !isRewound && !replay.overview().isComplete;
    const bool hasLiveDevices = !m_station.fleet().devices().empty();
    const QString name = printable(QFileInfo(replay.log()->file().path()).fileName());

    QStringList sentences{isRewound ? tr("Replaying the recording.") : tr("Replaying %1.").arg(name)};
    if (hasLiveDevices)
        sentences << tr("The live machines carry on.");
    if (m_hasReachedDevice)
        sentences << (m_unreached.isEmpty() ? tr("Only Stop all reaches them.") : tr("Only a stop can be sent."));
    if (!m_station.fleet().isStopLatched())
        sentences << m_unreached;
    if (!replay.log()->packets().facts().hasClock)
        sentences << tr("A raw capture has no times, so it plays as if at 57600 baud.");
    if (isReading)
        sentences << tr("Reading: %1 %").arg(int(100 * replay.overview().progress));
    else if (const std::uint64_t skipped = replay.overview().skippedBytes; skipped > 0)
        sentences << tr("%1 could not be read.")
                         .arg(locale().formattedDataSize(qint64(skipped), 1, QLocale::DataSizeSIFormat));
    if (replay.overview().droppedCount > 0)
        sentences << tr("%1 later events are too many for the timeline.").arg(replay.overview().droppedCount);
    m_past->setMessage(sentences.join(u' '), hasLiveDevices ? theme::Role::Warning : theme::Role::Accent);
    m_cancelButton->setVisible(isReading);
    m_returnButton->setText(hasLiveDevices ? tr("Return to live") : tr("Close log"));
}

} // namespace binnacle
