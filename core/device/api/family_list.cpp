#include "core/device/api/family_list.h"

#include "core/base/text.h"

namespace binnacle {

FamilyList::FamilyList(std::vector<const Family *> families)
    : m_families(std::move(families))
{
}

Result<const Family *> FamilyList::find(const QString &kind) const
{
    QStringList kinds;
    for (const Family *family : m_families)
        kinds << family->info().kind;
    return parseChoice(kind, Text::tr("The kind of robot"), kinds).map([this](int place) { return m_families[place]; });
}

const FrameFormat *FamilyList::frameFormat() const
{
    const auto family =
        std::ranges::find_if(m_families, [](const Family *each) { return each->info().frameFormat.has_value(); });
    return family == m_families.end() ? nullptr : &*(*family)->info().frameFormat;
}

Result<Address> FamilyList::parseAddress(const QString &text) const
{
    Result<Address> address = Address::parse(text);
    if (!address)
        return address;
    // An address without a kind goes to the family that listens for UDP, or to the one that speaks HTTP.
    const Transport usual = address->transport == Transport::Http ? Transport::Http : Transport::UdpIn;
    const bool isNetwork = address->transport != Transport::Serial && address->transport != Transport::Simulator;
    for (const Family *family : m_families) {
        const std::vector<Transport> &transports = family->info().transports;
        if (address->kind.isEmpty() && isNetwork && !transports.empty() && transports.front() == usual)
            address->kind = family->info().kind;
    }
    return find(address->kind).map([&address](const Family *) { return *address; });
}

} // namespace binnacle
