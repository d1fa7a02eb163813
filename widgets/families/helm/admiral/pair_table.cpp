#include "widgets/families/helm/admiral/pair_table.h"

#include "widgets/families/helm/helm_panel.h"
#include "widgets/families/helm/tables.h"

#include <QHeaderView>
#include <QTableWidget>

namespace binnacle::helm {

namespace {

enum PairColumn {
    TeamColumn,
    HelmColumn,
    HelmSignalColumn,
    BoatColumn,
    BoatSignalColumn,
    PenaltyColumn,
    FoulsColumn,
    VerdictColumn
};

QString stateText(const Contact &contact)
{
    if (!contact.state)
        return Text::tr("unheard");
    if (contact.isLost())
        return Text::tr("lost");
    return QStringList{Text::tr("no key"), Text::tr("has key"), Text::tr("paired")}.at(int(*contact.state) - 1);
}

void showContact(QTableWidget *table, int row, int column, int number, const Contact &contact, Timestamp now)
{
    theme::Role role = contact.state == PairingState::Paired ? theme::Role::Text : theme::Role::Warning;
    if (contact.isLost() || number == 0)
        role = number == 0 ? theme::Role::Muted : theme::Role::Fault;
    setCell(table, row, column, number == 0 ? u"–"_s : u"%1  %2"_s.arg(number).arg(stateText(contact)), role);

    QStringList signal;
    if (contact.rssiDbm)
        signal << u"%1 dBm"_s.arg(*contact.rssiDbm);
    if (contact.heardAt)
        signal << (now - *contact.heardAt < 1min ? Text::tr("%1 s").arg(int(toSeconds(now - *contact.heardAt)))
                                                 : formatAge(now - *contact.heardAt));
    setCell(table, row, column + 1, signal.join(u", "_s), theme::Role::Muted);
}

std::pair<QString, theme::Role> verdictOn(const AdmiralState &admiral, const Pair &pair)
{
    for (const Node node : {Node{Role::Helm, pair.helm}, Node{Role::Boat, pair.boat}}) {
        if (const std::optional<Message> failed = admiral.contact(node).failedCommand)
            return {Text::tr("Missed %1").arg(toQString(specOf(*failed).name)), theme::Role::Fault};
    }
    if (pair.isBypassed)
        return {Text::tr("Bypassed"), theme::Role::Muted};
    return admiral.isReady(pair) ? std::pair(Text::tr("Ready"), theme::Role::Good)
                                 : std::pair(admiral.faultOf(pair), theme::Role::Warning);
}

} // namespace

QTableWidget *makePairTable()
{
    const QString signal = Text::tr("Signal, heard");
    QTableWidget *table =
        makeTable(Text::tr("Pairs"), Text::tr("Each helm and its boat, as their answers to pings tell"),
                  {Text::tr("Team"), Text::tr("Helm"), signal, Text::tr("Boat"), signal, Text::tr("Penalty"),
                   Text::tr("Fouls"), Text::tr("Status")});
    // Fixed, so that the columns stand still while their text changes.
    const QString stateSample = u"12  "_s + Text::tr("unheard");
    const QString signalSample = u"-100 dBm, 59 s"_s;
    for (const auto &[column, sample] : {std::pair{HelmColumn, stateSample},
                                         {BoatColumn, stateSample},
                                         {HelmSignalColumn, signalSample},
                                         {BoatSignalColumn, signalSample}}) {
        table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Interactive);
        table->setColumnWidth(column, table->fontMetrics().horizontalAdvance(sample) + 12);
    }
    return table;
}

void showPairs(QTableWidget *table, const AdmiralState &admiral, Timestamp now)
{
    table->setRowCount(int(admiral.pairs().size()));
    int row = 0;
    for (const Pair &pair : admiral.pairs()) {
        setCell(table, row, TeamColumn, pair.team ? titleOf(*pair.team) : u"–"_s,
                pair.team ? colorRoleOf(*pair.team) : theme::Role::Muted);
        showContact(table, row, HelmColumn, pair.helm, admiral.contact({Role::Helm, pair.helm}), now);
        showContact(table, row, BoatColumn, pair.boat, admiral.contact({Role::Boat, pair.boat}), now);
        const auto penalty = std::chrono::ceil<std::chrono::seconds>(pair.penaltyEnd.value_or(now) - now);
        setCell(table, row, PenaltyColumn, penalty > 0s ? Text::tr("%1 s").arg(penalty.count()) : QString(),
                theme::Role::Warning);
        setCell(table, row, FoulsColumn, QString::number(admiral.foulsOf(pair.boat)));
        const auto [verdict, role] = verdictOn(admiral, pair);
        setCell(table, row++, VerdictColumn, verdict, role);
    }
}

} // namespace binnacle::helm
