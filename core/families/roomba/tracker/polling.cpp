#include "core/families/roomba/tracker/polling.h"

#include "core/base/text.h"
#include "core/families/roomba/protocol/stream_reader.h"
#include "core/world/paced_line.h"

#include <algorithm>

namespace binnacle::roomba {

QStringList Polling::styleNames()
{
    return {u"stream"_s, u"groups"_s, u"all"_s};
}

Result<Polling> Polling::changedBy(const QStringList &words) const
{
    const Result<int> place = parseChoice(words.value(0), u"poll"_s, styleNames());
    if (!place)
        return errorOf(place);
    Polling changed{Style(*place), ratesHz};
    if (words.size() == 1)
        return changed;
    if (words.size() != 1 + std::ssize(ratesHz))
        return misuse(Text::tr("Give three rates in Hz: external, chassis and internal"));
    for (qsizetype group = 0; group < std::ssize(ratesHz); ++group) {
        const Result<double> rate = parseNumber(words[group + 1], Text::tr("a rate"), slowestHz, fastestHz);
        if (!rate)
            return errorOf(rate);
        changed.ratesHz[group] = *rate;
    }
    return changed;
}

QStringList Polling::toWords() const
{
    QStringList words{styleNames().at(int(style))};
    for (const double rate : ratesHz)
        words << QString::number(rate);
    return words;
}

Duration Polling::periodOf(PacketId group) const
{
    const PacketId paced = style == Style::All ? PacketId::Chassis : group;
    return fromSeconds(1 / ratesHz[int(paced) - int(PacketId::External)]);
}

std::vector<Polling::Turn> Polling::rotation(Model model) const
{
    std::vector<Turn> turns;
    if (style == Style::All) {
        turns.push_back({PacketId::AllBasic, periodOf(PacketId::Chassis)});
    } else {
        for (const PacketId group : {PacketId::External, PacketId::Chassis, PacketId::Internal})
            turns.push_back({group, periodOf(group)});
    }
    if (model != Model::Sci) {
        turns.push_back({PacketId::Interface, 300ms});
        turns.push_back({PacketId::Signals, periodOf(PacketId::Internal)});
    }
    if (model == Model::Oi)
        turns.push_back({PacketId::Extended, periodOf(PacketId::Chassis)});
    return turns;
}

// The list holds single ids only. No document says how a group is laid out in a frame, and each id is one more check on
// it.
PacketList streamListFor(Model model, int baud)
{
    PacketList list;
    const auto fits = [&](std::initializer_list<int> ids) {
        PacketList longer = list;
        for (const int id : ids) {
            if (hasPacket(model, PacketId(id)))
                longer.push_back(PacketId(id));
        }
        if (wireTime(frameSize(longer), baud) > updatePeriod)
            return false;
        list = longer;
        return true;
    };
    if (!fits({7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 21, 22, 23, 24, 25, 26, 34, 35, 37, 43, 44}))
        return {};
    // Distance and angle lose most of the motion when they are read 66 times a second. A Create 1 has nothing else, so
    // it is polled.
    if (model == Model::Oi)
        fits({15, 19, 20, 45, 58});
    else
        fits({32, 33});
    fits({27, 28, 29, 30, 31});
    fits({46, 47, 48, 49, 50, 51});
    fits({52, 53, 54, 55, 56, 57});
    fits({36, 38, 39, 40, 41, 42});
    std::ranges::sort(list);
    return list;
}

} // namespace binnacle::roomba
