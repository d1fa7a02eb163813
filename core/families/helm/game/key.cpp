#include "core/families/helm/game/key.h"

#include "core/base/text.h"
#include "core/families/helm/protocol/frame.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace binnacle::helm {

namespace {

constexpr std::uint8_t keyFamily = 0x01;
constexpr std::size_t serialSize = 6;

Bytes reversed(ByteView bytes)
{
    return {bytes.rbegin(), bytes.rend()};
}

tl::unexpected<Error> wrongFamily(std::uint8_t family)
{
    return misuse(
        Text::tr("This iButton is of family %1. The game needs a DS1990A, of family 01.").arg(toHex({&family, 1})));
}

Result<Bytes> serialInRom(const Bytes &typed)
{
    std::vector<Bytes> serials;
    std::optional<std::uint8_t> otherFamily;
    for (const Bytes &rom : {typed, reversed(typed)}) {
        if (crc8Maxim(rom) == 0 && rom[0] == keyFamily)
            serials.push_back(reversed(ByteView(rom).subspan(1, serialSize)));
        else if (crc8Maxim(rom) == 0)
            otherFamily = rom[0];
    }
    if (serials.size() == 2 && serials[0] != serials[1]) {
        return misuse(Text::tr("These digits are a key in either order. Which is it? Type %1 or %2.")
                          .arg(toHex(serials[0]).remove(u' '), toHex(serials[1]).remove(u' ')));
    }
    if (!serials.empty())
        return serials[0];
    if (otherFamily)
        return wrongFamily(*otherFamily);
    return misuse(Text::tr("The key's check byte is wrong. Touch it again, or check the digits."));
}

Result<Bytes> serialIn(const Bytes &typed, IButton::SerialOrder order)
{
    if (typed.size() == serialSize + 2)
        return serialInRom(typed);
    if (typed.size() == serialSize + 1 && typed[0] != keyFamily)
        return wrongFamily(typed[0]);
    if (typed.size() == serialSize + 1)
        return Bytes(typed.begin() + 1, typed.end());
    return typed.size() == serialSize && order == IButton::SerialOrder::LowFirst ? reversed(typed) : typed;
}

} // namespace

Result<IButton> IButton::parse(const QString &text, SerialOrder order)
{
    static const QRegularExpression separators(uR"([\s:\-\x{2010}-\x{2015}])"_s,
                                               QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression form(u"^(?:[0-9a-fA-F]{4}|(?:[0-9a-fA-F]{2}){6,8})$"_s);
    const QString digits = QString(text).remove(separators);
    if (!form.match(digits).hasMatch())
        return misuse(
            Text::tr("A key is 4, 12, 14 or 16 hex digits, such as C52B, not \"%1\"").arg(printable(text.left(40))));
    const Result<Bytes> serial = serialIn(toBytes(viewOf(QByteArray::fromHex(digits.toLatin1()))), order);
    if (!serial)
        return errorOf(serial);
    for (const std::uint8_t blank : {0x00, 0xFF}) {
        if (std::ranges::count(*serial, blank) == std::ssize(*serial))
            return misuse(Text::tr("A serial number of all %1 is what a shorted or open probe reads, not a key")
                              .arg(toHex({&blank, 1})));
    }
    return IButton{toNumber(*serial)};
}

QString IButton::name() const
{
    return !hasWholeSerial() ? digitsOf(gameKey()) : u"01-%1"_s.arg(serial, 12, 16, QChar(u'0'));
}

QString digitsOf(GameKey key)
{
    return u"%1"_s.arg(int(key), 4, 16, QChar(u'0')).toUpper();
}

std::uint8_t crc8Maxim(ByteView bytes)
{
    std::uint8_t crc = 0;
    for (const std::uint8_t byte : bytes) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ (crc & 1 ? 0x8C : 0);
    }
    return crc;
}

Result<std::vector<IButton>> readOneWireKeys(const QString &folder)
{
    const QDir devices(folder);
    if (!devices.exists())
        return fail(Text::tr("There is no %1. Plug in a 1-Wire adapter and load its kernel module.").arg(folder));
    std::vector<IButton> keys;
    for (const QString &name : devices.entryList({u"01-*"_s}, QDir::Dirs, QDir::Name)) {
        if (const Result<IButton> key = IButton::parse(name))
            keys.push_back(*key);
    }
    return keys;
}

} // namespace binnacle::helm
