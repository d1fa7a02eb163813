#include "core/link/address.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QUrl>

namespace binnacle {

namespace {

const QStringList &transportNames()
{
    static const QStringList names{u"serial"_s, u"tcp"_s, u"udpin"_s, u"udpout"_s, u"sim"_s};
    return names;
}

QRegularExpressionMatch splitAddress(const QString &text)
{
    static const QRegularExpression form(uR"(^(?:(\w+)\+)?(\w+)(?::(?://)?([^?]*))?(?:\?(.*))?$)"_s);
    return form.match(text.trimmed());
}

QString unescaped(const QString &text)
{
    return QUrl::fromPercentEncoding(text.toUtf8());
}

QString escaped(const QString &text)
{
    return QString::fromUtf8(QUrl::toPercentEncoding(text, "/:,=\\+"));
}

Result<> parseEndpoint(const QString &text, Address &address)
{
    switch (address.transport) {
    case Transport::Simulator:
        if (!text.isEmpty())
            return misuse(Text::tr("A simulator takes options after \"?\", as in %1+sim:?seed=2").arg(address.kind));
        return {};
    case Transport::Serial:
        if (text.isEmpty())
            return misuse(Text::tr("Name the port, as in %1+serial:/dev/ttyUSB0").arg(address.kind));
        address.location = unescaped(text);
        return {};
    default:
        return HostAndPort::parse(text).map([&address](const HostAndPort &far) {
            address.location = far.host;
            address.port = far.port;
        });
    }
}

} // namespace

Result<HostAndPort> HostAndPort::parse(const QString &text, int lowestPort)
{
    static const QRegularExpression form(uR"(^(?:\[([\w:.%-]+)\]|([\pL\w.-]+)):([^:/]*)/?$)"_s);
    const QRegularExpressionMatch parts = form.match(text.trimmed());
    if (!parts.hasMatch())
        return misuse(Text::tr("\"%1\" is not HOST:PORT, as in 127.0.0.1:14550").arg(text));
    return parseInteger(parts.captured(3), Text::tr("The port"), lowestPort, 65535).map([&parts](int port) {
        return HostAndPort{parts.captured(1) + parts.captured(2), quint16(port)};
    });
}

bool Address::resembles(const QString &text)
{
    const QRegularExpressionMatch parts = splitAddress(text);
    const bool namesTransport = text.contains(u':') && transportNames().contains(parts.captured(2).toLower());
    return parts.hasMatch() && (!parts.captured(1).isEmpty() || namesTransport);
}

Result<Address> Address::parse(const QString &text)
{
    const QRegularExpressionMatch parts = splitAddress(text);
    if (!resembles(text)) {
        return misuse(
            Text::tr("\"%1\" is not an address. Write KIND+TRANSPORT, as in roomba+serial:/dev/ttyUSB0").arg(text));
    }
    const Result<int> transport = parseChoice(parts.captured(2), Text::tr("The transport"), transportNames());
    if (!transport)
        return errorOf(transport);

    Address address{parts.captured(1).toLower(), Transport(*transport)};
    const Options typed = Options::parse(parts.captured(4).replace(u'?', u'&'), u'&');
    for (const QString &name : typed.names())
        address.options.set(name, unescaped(typed.text(name)));
    if (const Result<> endpoint = parseEndpoint(parts.captured(3), address); !endpoint)
        return errorOf(endpoint);
    return address;
}

QString Address::endpoint() const
{
    if (transport == Transport::Serial || transport == Transport::Simulator)
        return location;
    const QString host = location.contains(u':') || location.contains(u'%') ? u'[' + location + u']' : location;
    return host + u':' + QString::number(port);
}

QString Address::toString() const
{
    QString text = kind + u'+' + transportNames()[int(transport)] + u':';
    text += port == 0 ? escaped(location) : u"//"_s + endpoint();
    QStringList pairs;
    for (const QString &name : options.names())
        pairs << name + u'=' + escaped(options.text(name));
    return pairs.isEmpty() ? text : text + u'?' + pairs.join(u'&');
}

QString Address::deviceName() const
{
    const QString name = options.text(u"name"_s);
    return name.isEmpty() ? kind : name;
}

} // namespace binnacle
