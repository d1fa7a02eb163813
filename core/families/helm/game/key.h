#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"

#include <QStringList>

namespace binnacle::helm {

/// Names the two lowest bytes of an iButton's serial number, which is all that the game uses.
enum class GameKey : std::uint16_t {};

struct IButton {
    /// Says how a reader that types 12 digits orders them. The digits themselves do not tell.
    enum class SerialOrder { HighFirst, LowFirst };

    /// 16 digits in can or wire order, 14 as Linux names them, 12 of serial alone, or 4 of game key alone.
    static Result<IButton> parse(const QString &text, SerialOrder order = SerialOrder::HighFirst);

    [[nodiscard]] GameKey gameKey() const { return GameKey(serial & 0xFFFF); }
    [[nodiscard]] bool hasWholeSerial() const { return serial >= 0xFFFF; }
    /// Returns text like "01-000000fbc52b", or "C52B" where no more is known.
    [[nodiscard]] QString name() const;

    bool operator==(const IButton &) const = default;

    std::uint64_t serial = 0;
};

QString digitsOf(GameKey key);
std::uint8_t crc8Maxim(ByteView bytes);

/// Returns the keys that Linux lists in its 1-Wire folder as touched now.
Result<std::vector<IButton>> readOneWireKeys(const QString &folder);

} // namespace binnacle::helm
