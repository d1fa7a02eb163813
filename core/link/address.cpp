#include "core/link/address.h"

#include "core/base/text.h"

#include <QDir>
#include <QRegularExpression>

namespace binnacle {

namespace {

const QStringList &transportNames()
{
    static const QStringList names{u"serial"_s, u"tcp"_s, u"udpin"_s, u"udpout"_s, u"sim"_s, u"http"_s};
    return names;
}

QRegularExpressionMatch splitAddress(const QString &text)
{
    static const QRegularExpression form(uR"(^(?:(\w+)\+)?(\w+)(?::(?://)?([^?]*))?(?:\?(.*))?$)"_s);
    return form.match(text.trimmed());
}

// A passphrase may start with "~/" too, so the text counts as a path only if that path exists.
QString withHomeFolder(const QString &text)
{
    const QString path = QDir::homePath() + text.mid(1);
    return text.startsWith(u"~/") && QFile::exists(path) ? path : text;
}

// People type paths as they are, so a percent sign is taken as an escape only where it can be one.
QString unescaped(const QString &text)
{
    static const QRegularExpression lonePercent(u"%(?![0-9A-Fa-f]{2})"_s);
    const QString typed = withHomeFolder(text);
    const QByteArray decoded = QByteArray::fromPercentEncoding(typed.toUtf8());
    const bool isEscaped = !typed.contains(lonePercent) && decoded.isValidUtf8();
    const bool namesFileAsTyped = QFile::exists(typed) && !QFile::exists(QString::fromUtf8(decoded));
    return isEscaped && !namesFileAsTyped ? QString::fromUtf8(decoded) : typed;
}

// "&" and "?" start an option only where an option's name follows. In "/R&D/a.xml" they belong to the path.
QStringList splitAtOptions(const QString &text)
{
    static const QRegularExpression separator(uR"([?&](?=\s*[\w-]*\s*(?:[=?&]|$)))"_s);
    return text.split(separator);
}

QString escaped(const QString &text)
{
    return QString::fromUtf8(QUrl::toPercentEncoding(text, "/:,=\\+", text.startsWith(u'~') ? "~" : ""));
}

/// A password is typed as it is, and may hold anything but a slash.
QRegularExpressionMatch splitHttpAddress(const QString &text)
{
    static const QRegularExpression form(uR"(^(?:(\w+)\+)?(https?://)(?:([^:/@]*)(?::([^/]*))?@)?(.*)$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return form.match(text.trimmed());
}

/// Takes the members with these names out of a URL's query, and leaves the rest exactly as they are.
QStringList takeQueryMembers(QUrl &url, const QRegularExpression &names)
{
    QStringList members = url.query(QUrl::FullyEncoded).split(u'&', Qt::SkipEmptyParts);
    QStringList taken = members.filter(names);
    members.removeIf([&taken](const QString &member) { return taken.contains(member); });
    url.setQuery(members.isEmpty() ? QString() : members.join(u'&'), QUrl::StrictMode);
    return taken;
}

/// A mistyped address may still hold a login, which an error must not repeat.
QString withoutLogin(QString text)
{
    static const QRegularExpression login(u":.*@"_s);
    return text.replace(login, u":…@"_s);
}

auto notAWebAddress()
{
    return misuse(Text::tr("That is not a web address. Write it as in http://192.168.4.1:81/stream, and a slash in "
                           "a password as %2F"));
}

Result<Address> parseHttpAddress(const QRegularExpressionMatch &parts)
{
    // In "user:12/34@host", QUrl would take the password for a port and a path, which are shown and saved.
    static const QRegularExpression slashInPassword(u"^[^/]*:[^/]*/[^?]*@"_s);
    static const QRegularExpression ourOptions(u"^(name|poll-hz)="_s);
    QUrl url = QUrl(parts.captured(2) + parts.captured(5)).adjusted(QUrl::RemoveFragment);
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0 || parts.captured(5).contains(slashInPassword))
        return notAWebAddress();
    if (!parts.captured(3).isEmpty()) {
        url.setUserName(unescaped(parts.captured(3)), QUrl::DecodedMode);
        url.setPassword(unescaped(parts.captured(4)), QUrl::DecodedMode);
    }
    Address address{parts.captured(1).toLower(), Transport::Http, url.host(),
                    quint16(url.port(url.scheme() == u"https" ? 443 : 80))};
    for (const QString &member : takeQueryMembers(url, ourOptions))
        address.options.set(member.section(u'=', 0, 0), unescaped(member.section(u'=', 1)));
    address.url = url;
    return address;
}

QString toHttpString(const Address &address, const QUrl &url)
{
    QString text = address.kind + u'+' + url.toString(QUrl::FullyEncoded);
    for (const QString &name : address.options.names())
        text += (text.contains(u'?') ? u'&' : u'?') + name + u'=' + escaped(address.options.text(name));
    return text;
}

Result<> parseEndpoint(const QString &text, Address &address)
{
    switch (address.transport) {
    case Transport::Simulator:
        if (!text.isEmpty())
            return misuse(Text::tr("A simulator takes options after \"?\", as in %1+sim:?seed=2").arg(address.kind));
        return {};
    case Transport::Http: return notAWebAddress();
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
        return misuse(Text::tr("\"%1\" is not HOST:PORT, as in 127.0.0.1:14550").arg(withoutLogin(text)));
    return parseInteger(parts.captured(3), Text::tr("The port"), lowestPort, 65535).map([&parts](int port) {
        return HostAndPort{parts.captured(1) + parts.captured(2), quint16(port)};
    });
}

bool Address::resembles(const QString &text)
{
    const QRegularExpressionMatch parts = splitAddress(text);
    const bool namesTransport = text.contains(u':') && transportNames().contains(parts.captured(2).toLower());
    static const QRegularExpression url(uR"(^\s*(\w+\+)?(?!file:)\w+://)"_s);
    return text.contains(url) || (parts.hasMatch() && (!parts.captured(1).isEmpty() || namesTransport));
}

Result<Address> Address::parse(const QString &text)
{
    if (const QRegularExpressionMatch web = splitHttpAddress(text); web.hasMatch())
        return parseHttpAddress(web);
    const QRegularExpressionMatch parts = splitAddress(text);
    if (!resembles(text)) {
        return misuse(Text::tr("\"%1\" is not an address. Write KIND+TRANSPORT, as in roomba+serial:/dev/ttyUSB0")
                          .arg(withoutLogin(text)));
    }
    const Result<int> transport = parseChoice(parts.captured(2), Text::tr("The transport"), transportNames());
    if (!transport)
        return errorOf(transport);

    Address address{parts.captured(1).toLower(), Transport(*transport)};
    QString location = parts.captured(3);
    QStringList pairs = splitAtOptions(parts.hasCaptured(4) ? u'?' + parts.captured(4) : QString());
    const QString notAnOption = pairs.takeFirst();
    if (address.transport == Transport::Serial)
        location += notAnOption;
    else if (!notAnOption.isEmpty())
        return misuse(Text::tr("\"%1\" is not an option. Write NAME=VALUE").arg(notAnOption.mid(1)));
    for (const QString &pair : pairs) {
        const QString name = pair.section(u'=', 0, 0).trimmed().toLower();
        if (!pair.isEmpty())
            address.options.set(name, unescaped(pair.section(u'=', 1).trimmed()));
    }
    if (const Result<> endpoint = parseEndpoint(location, address); !endpoint)
        return errorOf(endpoint);
    return address;
}

QString Address::endpoint() const
{
    if (transport == Transport::Serial || transport == Transport::Simulator || transport == Transport::File)
        return location;
    const QString host = location.contains(u':') || location.contains(u'%') ? u'[' + location + u']' : location;
    return host + u':' + QString::number(port);
}

QString Address::toStringWithPassword() const
{
    return transport == Transport::Http ? toHttpString(*this, url) : toString();
}

QString Address::toString() const
{
    if (transport == Transport::Http) {
        // Some cameras take their login in the query.
        static const QRegularExpression secrets(u"^[^=]*(pwd|pas|token|secret|auth|key)[^=]*="_s,
                                                QRegularExpression::CaseInsensitiveOption);
        QUrl shown = url.adjusted(QUrl::RemovePassword);
        takeQueryMembers(shown, secrets);
        return toHttpString(*this, shown);
    }
    QString text = kind + u'+' + transportNames().value(int(transport), u"file"_s) + u':';
    // Two slashes after the colon are not read as part of a path, so a path that begins with two needs two more.
    if (port != 0 || location.startsWith(u"//"))
        text += u"//"_s;
    text += port == 0 ? escaped(location) : endpoint();
    QStringList pairs;
    for (const QString &name : options.names())
        pairs << name + u'=' + escaped(options.text(name));
    return pairs.isEmpty() ? text : text + u'?' + pairs.join(u'&');
}

QString Address::toRedactedString() const
{
    const QString bare =
        Address{kind, transport, location, port, {}, url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery)}.toString();
    return options.names().isEmpty() ? bare : bare + u'?' + options.names().join(u'&');
}

QString Address::deviceName() const
{
    const QString name = options.text(u"name"_s);
    return name.isEmpty() ? kind : name;
}

} // namespace binnacle
