#include "core/link/udp_link.h"

#include <QHostInfo>
#include <QNetworkInterface>
#include <QNetworkProxy>

#include <algorithm>

namespace binnacle {

namespace {
constexpr std::size_t udpPeerLimit = 256;
/// The limit stops a flood from keeping the worker from its commands and its lease.
constexpr int datagramsAtOnce = 256;

// The netmask decides, because Qt reports no broadcast address for the loopback interface.
bool isBroadcastOf(const QNetworkAddressEntry &network, const QHostAddress &address)
{
    constexpr int longestPrefixWithBroadcast = 30;
    return network.ip().protocol() == QAbstractSocket::IPv4Protocol
        && network.prefixLength() <= longestPrefixWithBroadcast
        && address == QHostAddress(network.ip().toIPv4Address() | ~network.netmask().toIPv4Address());
}

bool reachesManyHosts(const QHostAddress &address)
{
    const auto hasAsBroadcast = [&address](const QNetworkInterface &interface) {
        return std::ranges::any_of(interface.addressEntries(),
                                   [&address](const auto &network) { return isBroadcastOf(network, address); });
    };
    return address.isBroadcast() || address.isMulticast()
        || std::ranges::any_of(QNetworkInterface::allInterfaces(), hasAsBroadcast);
}
} // namespace

UdpLink::UdpLink(Role role, QString host, quint16 port)
    : m_role(role)
    , m_host(std::move(host))
    , m_port(port)
    , m_datagram(65536, 0)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    connect(&m_socket, &QUdpSocket::readyRead, this, &UdpLink::readDatagrams);
}

void UdpLink::open()
{
    if (const QHostAddress address(m_host); !address.isNull()) {
        bindFor(address);
        return;
    }
    QHostInfo::lookupHost(m_host, this, [this](const QHostInfo &info) {
        const QList<QHostAddress> found = info.addresses();
        const auto version4 = std::ranges::find(found, QAbstractSocket::IPv4Protocol, &QHostAddress::protocol);
        if (found.isEmpty())
            emit failed(tr("No host is called %1: check the spelling").arg(m_host));
        else
            bindFor(version4 == found.end() ? found.first() : *version4);
    });
}

void UdpLink::bindFor(const QHostAddress &address)
{
    bool isBound = false;
    if (m_role == Role::Listen) {
        isBound = m_socket.bind(address, m_port, QAbstractSocket::DontShareAddress);
    } else {
        m_calledAddress = address;
        m_answeringAddress.clear();
        m_isBroadcast = reachesManyHosts(address);
        const bool isVersion4 = address.protocol() == QAbstractSocket::IPv4Protocol;
        const QHostAddress loopback(isVersion4 ? QHostAddress::LocalHost : QHostAddress::LocalHostIPv6);
        const QHostAddress any(isVersion4 ? QHostAddress::AnyIPv4 : QHostAddress::AnyIPv6);
        isBound = m_socket.bind(address.isLoopback() ? loopback : any);
    }
    if (isBound) {
        m_socket.setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, 8 << 20);
        emit opened();
    } else if (m_socket.error() == QAbstractSocket::AddressInUseError) {
        emit failed(tr("UDP port %1 is in use: close the other ground station, or choose another port").arg(m_port));
    } else if (m_socket.error() == QAbstractSocket::SocketAddressNotAvailableError) {
        emit failed(tr("%1 is not an address of this computer: use udpout to reach another").arg(m_host));
    } else {
        emit failed(tr("Cannot use UDP port %1: %2").arg(m_port).arg(m_socket.errorString()));
    }
}

void UdpLink::close()
{
    m_socket.close();
}

void UdpLink::readDatagrams()
{
    Peer sender;
    for (int count = 0; count < datagramsAtOnce && m_socket.hasPendingDatagrams(); ++count) {
        const qint64 size = m_socket.readDatagram(m_datagram.data(), m_datagram.size(), &sender.address, &sender.port);
        const bool hasPeers = m_role == Role::Listen || m_isBroadcast;
        if (size < 0 || (!hasPeers && !acceptAsCalledHost(sender)))
            continue;
        sender.lastHeard = currentTime();
        const PeerId peer = hasPeers ? admit(sender) : PeerId::Any;
        if (size > 0)
            emit received({sender.lastHeard, PacketKind::Received, peer, viewOf(m_datagram).first(size)});
    }
}

// A host with several addresses may answer from another one. Only the first answer can show which that is.
bool UdpLink::acceptAsCalledHost(const Peer &sender)
{
    const bool isCalled = sender.address.isEqual(m_calledAddress);
    if (m_answeringAddress.isNull() && (isCalled || sender.port == m_port))
        m_answeringAddress = sender.address;
    return isCalled || sender.address == m_answeringAddress;
}

// When the table is full, the sender that has been silent longest gives up its place.
PeerId UdpLink::admit(const Peer &sender)
{
    auto place = std::ranges::find_if(
        m_peers, [&sender](const Peer &peer) { return peer.port == sender.port && peer.address == sender.address; });
    if (place == m_peers.end() && m_peers.size() < udpPeerLimit)
        place = m_peers.insert(place, sender);
    else if (place == m_peers.end())
        place = std::ranges::min_element(m_peers, {}, &Peer::lastHeard);
    *place = sender;
    return PeerId(place - m_peers.begin() + 1);
}

std::vector<HostAndPort> UdpLink::datagramDestinations() const
{
    if (m_role == Role::Call)
        return {{m_calledAddress.toString(), m_port}};
    std::vector<HostAndPort> destinations;
    destinations.reserve(m_peers.size());
    for (const Peer &peer : m_peers)
        destinations.push_back({peer.address.toString(), peer.port});
    return destinations;
}

void UdpLink::write(ByteView bytes, PeerId peer)
{
    if (m_socket.state() != QAbstractSocket::BoundState)
        return;
    if (m_role == Role::Call && peer == PeerId::Any) {
        m_socket.writeDatagram(toByteArray(bytes), m_calledAddress, m_port);
        return;
    }
    for (std::size_t i = 0; i < m_peers.size(); ++i) {
        if (peer == PeerId::Any || peer == PeerId(i + 1))
            m_socket.writeDatagram(toByteArray(bytes), m_peers[i].address, m_peers[i].port);
    }
}

} // namespace binnacle
