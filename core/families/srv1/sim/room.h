#pragma once

#include "core/families/srv1/protocol/requests.h"
#include "core/families/srv1/sim/room_plan.h"
#include "core/world/geometry.h"

#include <QRgb>

namespace binnacle::srv1 {

struct Ball {
    world::Circle shape;
    QRgb color = 0;
    /// A ball that has been set rolling keeps its speed, and rebounds from the walls.
    world::Vec2 velocityMPerS;
};

struct Body {
    static constexpr double radiusM = 0.056;

    [[nodiscard]] world::Circle outline() const { return {pose.position, radiusM}; }

    world::Pose pose;
    Tracks tracks;
};

/// Simulates four walls, some balls that roll when pushed, and the robots among them.
class Room {
public:
    static constexpr int robotLimit = 6;

    Room(int robotCount, Timestamp now);

    void advance(Timestamp now);
    /// Returns the echo counts for front, left, back and right.
    [[nodiscard]] std::array<int, 4> infrared(std::size_t body) const;
    /// Returns the distance from the robot's outline to the nearest thing, in a direction from its heading.
    [[nodiscard]] double clearanceM(std::size_t body, double directionRad) const;

    [[nodiscard]] bool hasMotion() const;
    [[nodiscard]] RoomPlan plan() const;
    /// Grows whenever anything has moved.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }
    /// Returns how long any robot has been up against a wall.
    [[nodiscard]] Duration timeAgainstWalls() const { return m_timeAgainstWalls; }
    void place(std::size_t body, world::Pose pose);
    void placeBall(std::size_t ball, world::Vec2 position);
    /// Sets a ball rolling away from the first robot, or stops it.
    void toggleRolling(std::size_t ball);

    std::array<world::Segment, 4> walls;
    /// The first is the orange one.
    std::vector<Ball> balls;
    std::vector<Body> bodies;

private:
    void step(Duration span);
    bool keepInside(world::Vec2 &position, double radiusM) const;

    Timestamp m_time;
    std::uint64_t m_revision = 0;
    Duration m_timeAgainstWalls{};
};

/// Returns the speed of a track for a motor command, by the Player project's calibration.
double trackSpeedMPerS(int command);

} // namespace binnacle::srv1
