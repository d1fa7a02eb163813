#include "core/families/helm/protocol/pond_view.h"

#include <algorithm>
#include <utility>

#include "core/base/text.h"

namespace binnacle::helm {

namespace {

constexpr std::uint8_t pondViewVersion = 1;
/// Both travel in the same type of frame, so their versions are counted apart.
constexpr std::uint8_t playerListVersion = 0x81;

/// Writer and reader have the same calls, so that one function holds the layout.
struct PondWriter {
    void small(auto value, int /*highest*/) { bytes.push_back(std::uint8_t(value)); }
    void team(std::optional<Team> value) { bytes.push_back(value ? int(*value) + 1 : 0); }
    void scaled(double value, double step)
    {
        appendBigEndian(bytes, std::int16_t(std::clamp(std::round(value / step), -32768.0, 32767.0)));
    }
    void time(Duration value)
    {
        appendBigEndian(bytes, std::uint16_t(std::chrono::ceil<std::chrono::duration<int, std::deci>>(value).count()));
    }
    void flags(auto... values)
    {
        int packed = 0;
        ((packed = packed << 1 | int(values)), ...);
        bytes.push_back(packed);
    }
    void text(const QString &value)
    {
        const QByteArray utf8 = value.toUtf8().left(PlayerList::nameLimitBytes);
        bytes.push_back(utf8.size());
        append(bytes, viewOf(utf8));
    }

    Bytes bytes;
};

struct PondReader {
    template <typename T>
    T next()
    {
        isGood = isGood && rest.size() >= sizeof(T);
        if (!isGood)
            return 0;
        return readBigEndian<T>(std::exchange(rest, rest.subspan(sizeof(T))));
    }

    template <typename T>
    void small(T &value, int highest)
    {
        const int read = next<std::uint8_t>();
        isGood = isGood && read <= highest;
        value = T(isGood ? read : 0);
    }

    void team(std::optional<Team> &value)
    {
        int place = 0;
        small(place, 2);
        value = place == 0 ? std::nullopt : std::optional(Team(place - 1));
    }

    template <typename T>
    void scaled(T &value, double step)
    {
        value = T(next<std::int16_t>() * step);
    }
    void time(Duration &value) { value = next<std::uint16_t>() * 100ms; }
    void flags(auto &...values)
    {
        const int packed = next<std::uint8_t>();
        int bit = sizeof...(values);
        ((values = (packed >> --bit & 1) != 0), ...);
    }
    void text(QString &value)
    {
        std::string utf8(next<std::uint8_t>(), ' ');
        std::ranges::generate(utf8, [this] { return char(next<std::uint8_t>()); });
        value = printable(toQString(utf8));
    }

    ByteView rest;
    bool isGood = true;
};

void transferPond(auto &io, auto &view)
{
    io.small(view.stage, int(Stage::Over));
    io.time(view.clock);
    io.team(view.activeGoal);
    io.time(view.untilSwitch);
    io.scaled(view.score.points[0], 1);
    io.scaled(view.score.points[1], 1);
    io.scaled(view.fullScore, 1);
    io.small(view.awaitedGuests, pairLimit);
    io.small(view.freeHelmNumber, pairLimit);
}

void transferBoat(auto &io, auto &boat)
{
    io.small(boat.number, pairLimit);
    io.team(boat.team);
    io.small(boat.player, int(PlayerKind::SecondPlayer));
    io.scaled(boat.pose.position.x, 0.001);
    io.scaled(boat.pose.position.y, 0.001);
    io.scaled(boat.pose.headingRad, 0.001);
    io.scaled(boat.speedMPerS, 0.001);
    io.scaled(boat.rudder, 0.01);
    io.small(boat.jet, int(JetTarget::Boat));
    io.scaled(boat.jetLength, 0.001);
    io.small(boat.foulCount, 255);
    io.flags(boat.isHooting, boat.isBoosting, boat.isStandingDown, boat.isColliding, boat.wasLingering);
}

void transferMatch(auto &io, auto &list)
{
    io.scaled(list.matchId, 1);
    io.flags(list.hasReferee);
}

void transferPlayer(auto &io, auto &player)
{
    io.small(player.boat, pairLimit);
    io.scaled(player.points, 1);
    io.text(player.name);
}

} // namespace

std::optional<PlayerList> PlayerList::decode(ByteView bytes)
{
    PondReader reader{bytes};
    if (reader.next<std::uint8_t>() != playerListVersion)
        return std::nullopt;
    PlayerList list;
    transferMatch(reader, list);
    while (reader.isGood && !reader.rest.empty())
        transferPlayer(reader, list.players.emplace_back());
    return reader.isGood ? std::optional(std::move(list)) : std::nullopt;
}

Bytes PlayerList::encode() const
{
    PondWriter writer{{playerListVersion}};
    transferMatch(writer, *this);
    for (const Player &each : players)
        transferPlayer(writer, each);
    return writer.bytes;
}

PlayerList::Player PlayerList::playerOf(int boat) const
{
    const auto found = std::ranges::find(players, boat, &Player::boat);
    return found == players.end() ? Player{boat} : *found;
}

std::optional<PondView> PondView::decode(ByteView bytes)
{
    PondReader reader{bytes};
    if (reader.next<std::uint8_t>() != pondViewVersion)
        return std::nullopt;
    PondView view;
    transferPond(reader, view);
    while (reader.isGood && !reader.rest.empty())
        transferBoat(reader, view.boats.emplace_back());
    return reader.isGood ? std::optional(std::move(view)) : std::nullopt;
}

Bytes PondView::encode() const
{
    PondWriter writer{{pondViewVersion}};
    transferPond(writer, *this);
    for (const BoatView &each : boats)
        transferBoat(writer, each);
    return writer.bytes;
}

bool PondView::hasSecondPlayer() const
{
    return std::ranges::count(boats, PlayerKind::SecondPlayer, &BoatView::player) > 0;
}

const BoatView *PondView::boat(int number) const
{
    const auto found = std::ranges::find(boats, number, &BoatView::number);
    return found == boats.end() ? nullptr : &*found;
}

} // namespace binnacle::helm
