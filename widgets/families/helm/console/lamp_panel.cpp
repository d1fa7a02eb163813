#include "widgets/families/helm/console/lamp_panel.h"

#include "core/base/text.h"
#include "widgets/common/gauge.h"
#include "widgets/common/lamp.h"
#include "widgets/families/helm/helm_panel.h"

#include <QGridLayout>

namespace binnacle::helm {

namespace {

void showTeam(Gauge *gauge, std::optional<Team> team)
{
    if (team)
        gauge->setValue(titleOf(*team), 1, colorRoleOf(*team));
    else
        gauge->setAbsent(u"–"_s);
}

} // namespace

LampPanel::LampPanel(QWidget *parent)
    : QWidget(parent)
    , m_boat(new Gauge(tr("Boat"), tr("The number of the boat that answered")))
    , m_team(new Gauge(tr("Team"), tr("From the key: odd is red, even is blue")))
    , m_zone(new Gauge(tr("Active goal"), tr("The goal that counts now, as the admiral last announced")))
    , m_bytes(new Gauge(tr("Bytes sent"), tr("The navigation byte and the special byte of the last packet, in hex")))
    , m_key(new Lamp(tr("Key"), tr("A key has been read"), theme::Role::Good))
    , m_matched(new Lamp(tr("Matched"), tr("A boat has answered"), theme::Role::Good))
    , m_playing(new Lamp(tr("Playing"), tr("The game is on"), theme::Role::Good))
    , m_standingDown(new Lamp(tr("Stand down"), tr("A penalty holds the boat still"), theme::Role::Warning))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(10, 4, 10, 4);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(0);
    int column = 0;
    for (Gauge *gauge : {m_boat, m_team, m_zone, m_bytes})
        grid->addWidget(gauge, 0, column++, 2, 1);
    grid->setColumnStretch(column++, 1);
    grid->addWidget(m_key, 0, column);
    grid->addWidget(m_matched, 1, column++);
    grid->addWidget(m_playing, 0, column);
    grid->addWidget(m_standingDown, 1, column);
}

void LampPanel::setState(const HelmState &state, bool isStale)
{
    if (const std::optional<int> boat = state.boatNumber())
        m_boat->setValue(QString::number(*boat));
    else
        m_boat->setAbsent(u"–"_s);
    showTeam(m_team, state.team());
    showTeam(m_zone, state.helm.phase() == HelmPhase::GameOver ? std::nullopt : state.helm.activeGoal());
    if (state.sent)
        m_bytes->setValue(toHex(Bytes{state.sent->navigation, state.sent->special}));
    else
        m_bytes->setAbsent(u"–"_s);
    for (Gauge *gauge : {m_boat, m_team, m_zone, m_bytes})
        gauge->setStale(isStale);

    const HelmPhase phase = state.helm.phase();
    m_key->setLit(state.helm.key().has_value());
    m_matched->setLit(state.helm.boat().has_value());
    m_playing->setLit(phase == HelmPhase::Playing || phase == HelmPhase::StandingDown);
    m_standingDown->setLit(phase == HelmPhase::StandingDown);
}

} // namespace binnacle::helm
