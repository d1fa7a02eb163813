#include "widgets/station/state_banner.h"

#include "core/base/text.h"
#include "widgets/common/banner.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>

namespace binnacle {

StateBanner::StateBanner(Station &station)
    : m_station(station)
    , m_stop(new Banner)
    , m_past(new Banner)
    , m_cancelButton(
          m_past->addButton(tr("Cancel reading"), tr("Keep the part that has been read, and leave the rest")))
    , m_returnButton(m_past->addButton(tr("Return to live"), tr("Show the present again")))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_stop);
    layout->addWidget(m_past);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(m_stop->addButton(tr("Release"), tr("Allow motion again. Nothing starts moving by itself.")),
            &QPushButton::clicked, &station.fleet(), &Fleet::releaseStopAll);
    connect(m_returnButton, &QPushButton::clicked, &station, &Station::returnToLive);
    connect(m_cancelButton, &QPushButton::clicked, this, [this] { m_station.player()->replay().cancelIndexing(); });
    connect(&station.fleet(), &Fleet::stopLatchChanged, this, &StateBanner::refreshStop);
    connect(&station, &Station::shownSessionsChanged, this, [this] {
        if (const Player *player = m_station.player())
            connect(&player->replay(), &Replay::overviewChanged, this, &StateBanner::refreshPast, Qt::UniqueConnection);
        refreshStop();
        refreshPast();
    });
}

void StateBanner::refreshStop()
{
    QStringList sentences{tr("Stop all is on: nothing can be set moving until you release it.")};
    for (const LiveSession *device : m_station.fleet().devices()) {
        if (const FamilyInfo info = device->family().info(); !info.isDriven)
            sentences << tr("It does not reach %1 vehicles.").arg(info.title);
    }
    sentences.removeDuplicates();
    m_stop->setMessage(m_station.fleet().isStopLatched() ? sentences.join(u' ') : QString(), theme::Role::Fault);
}

void StateBanner::refreshPast()
{
    if (!m_station.isShowingPast()) {
        m_past->setMessage({});
        return;
    }
    const Replay &replay = m_station.player()->replay();
    const bool isRewound = replay.log()->isGrowing();
    const bool isReading = !isRewound && !replay.overview().isComplete;
    const bool hasLiveDevices = !m_station.fleet().devices().empty();
    const QString name = printable(QFileInfo(replay.log()->file().path()).fileName());

    QStringList sentences{isRewound ? tr("This is the past.") : tr("This is the past: %1.").arg(name)};
    if (hasLiveDevices)
        sentences << tr("The robots carry on, and only Stop all reaches them.");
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
