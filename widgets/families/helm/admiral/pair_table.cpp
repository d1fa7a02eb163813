#include "widgets/families/helm/admiral/pair_table.h"

#include "core/base/text.h"

namespace binnacle::helm {

namespace {

void addCell(TreeRow &row, const QString &text, Tone tone = Tone::Normal, std::optional<double> number = {})
{
    const auto column = int(row.cells.size());
    row.cells << text;
    row.cellTones[column] = tone;
    if (number)
        row.numbers[column] = *number;
}

QString stateText(const Contact &contact)
{
    if (!contact.state)
        return Text::tr("unheard");
    if (contact.isLost())
        return Text::tr("lost");
    return QStringList{Text::tr("no key"), Text::tr("has key"), Text::tr("paired")}.at(int(*contact.state) - 1);
}

void addContact(TreeRow &row, int number, const Contact &contact, Timestamp now)
{
    Tone tone = contact.state == PairingState::Paired ? Tone::Normal : Tone::Warning;
    if (contact.isLost() || number == 0)
        tone = number == 0 ? Tone::Muted : Tone::Fault;
    addCell(row, number == 0 ? u"–"_s : u"%1  %2"_s.arg(number).arg(stateText(contact)), tone, number);

    QStringList signal;
    if (contact.rssiDbm)
        signal << u"%1 dBm"_s.arg(*contact.rssiDbm);
    if (contact.heardAt)
        signal << (now - *contact.heardAt < 1min ? Text::tr("%1 s").arg(int(toSeconds(now - *contact.heardAt)))
                                                 : formatAge(now - *contact.heardAt));
    addCell(row, signal.join(u", "_s), Tone::Muted, contact.rssiDbm);
}

std::pair<QString, Tone> verdictOn(const AdmiralState &admiral, const Pair &pair)
{
    for (const Node node : {Node{Role::Helm, pair.helm}, Node{Role::Boat, pair.boat}}) {
        if (const std::optional<Message> failed = admiral.contact(node).failedCommand)
            return {Text::tr("Missed %1").arg(toQString(specOf(*failed).name)), Tone::Fault};
    }
    if (pair.isBypassed)
        return {Text::tr("Bypassed"), Tone::Muted};
    return admiral.isReady(pair) ? std::pair(Text::tr("Ready"), Tone::Good)
                                 : std::pair(admiral.faultOf(pair), Tone::Warning);
}

} // namespace

TreeWidget *makePairTable()
{
    const QString signal = Text::tr("Signal, heard");
    auto *table = new TreeWidget(Text::tr("Pairs"),
                                 {Text::tr("Team"), Text::tr("Helm"), signal, Text::tr("Boat"), signal,
                                  Text::tr("Penalty"), Text::tr("Fouls"), Text::tr("Status")},
                                 Text::tr("Helms that answer a ping appear here."));
    table->setRootIsDecorated(false);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setColumnWidths({4, 11, 13, 11, 13, 4, 3, 0});
    return table;
}

void showPairs(TreeWidget *table, const AdmiralState &admiral, Timestamp now)
{
    std::vector<TreeRow> rows;
    for (const Pair &pair : admiral.pairs()) {
        TreeRow &row = rows.emplace_back(TreeRow{.key = QString::number(pair.helm), .payload = pair.helm});
        const Tone teamTone = pair.team == Team::Red ? Tone::Fault : Tone::Accent;
        addCell(row, pair.team ? titleOf(*pair.team) : u"–"_s, pair.team ? teamTone : Tone::Muted);
        addContact(row, pair.helm, admiral.contact({Role::Helm, pair.helm}), now);
        addContact(row, pair.boat, admiral.contact({Role::Boat, pair.boat}), now);
        const auto penalty = std::chrono::ceil<std::chrono::seconds>(pair.penaltyEnd.value_or(now) - now);
        addCell(row, penalty > 0s ? Text::tr("%1 s").arg(penalty.count()) : QString(), Tone::Warning,
                toSeconds(penalty));
        addCell(row, QString::number(admiral.foulsOf(pair.boat)), Tone::Normal, admiral.foulsOf(pair.boat));
        const auto [verdict, tone] = verdictOn(admiral, pair);
        addCell(row, verdict, tone);
    }
    table->setRows(std::move(rows));
}

} // namespace binnacle::helm
