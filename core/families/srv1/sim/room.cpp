#include "core/families/srv1/sim/room.h"

namespace binnacle::srv1 {

namespace {

/// This is wider than the robot, because tracks slip when it turns.
constexpr double turningBaseM = 0.234;
constexpr world::Vec2 roomLow{-0.9, -1.0};
constexpr world::Vec2 roomHigh{1.7, 1.0};

int echoCount(double distanceM)
{
    struct Point {
        double distanceM;
        double count;
    };
    constexpr std::array<Point, 5> curve{{{0, 137}, {0.16, 100}, {0.20, 50}, {0.285, 20}, {0.43, 0}}};
    for (std::size_t i = 1; i < curve.size(); ++i) {
        if (distanceM < curve[i].distanceM) {
            const double share = (distanceM - curve[i - 1].distanceM) / (curve[i].distanceM - curve[i - 1].distanceM);
            return int(std::lround(std::lerp(curve[i - 1].count, curve[i].count, share)));
        }
    }
    return 0;
}

} // namespace

double trackSpeedMPerS(int command)
{
    const double p = std::abs(command);
    return p < 20 ? 0 : std::copysign(((5.5277e-7 * p - 1.6261e-4) * p + 0.01628) * p - 0.26129, command);
}

Room::Room(int robotCount, Timestamp now)
    : walls{{{{roomHigh.x, roomHigh.y}, {roomHigh.x, roomLow.y}},
             {{roomHigh.x, roomLow.y}, {roomLow.x, roomLow.y}},
             {{roomLow.x, roomLow.y}, {roomLow.x, roomHigh.y}},
             {{roomLow.x, roomHigh.y}, {roomHigh.x, roomHigh.y}}}}
    , balls{{{{0.40, 0.035}, 0.042}, 0xff8a1c}, {{{0.62, -0.135}, 0.045}, 0x2fc04c}, {{{0.70, 0.275}, 0.05}, 0x2f6bf0},
            {{{1.10, -0.47}, 0.045}, 0xe0243c}, {{{0.15, 0.62}, 0.05}, 0xf5dc28},    {{{-0.45, -0.5}, 0.055}, 0xb040d8}}
    , m_time(now)
{
    constexpr std::array<world::Vec2, robotLimit> starts{
        {{0, 0}, {0, -0.3}, {0, 0.3}, {-0.35, 0}, {-0.35, 0.3}, {-0.35, -0.25}}};
    for (int i = 0; i < robotCount; ++i)
        bodies.push_back({{starts[i]}});
}

void Room::advance(Timestamp now)
{
    constexpr Duration longestStep = 10ms;
    const bool isMoving = hasMotion();
    for (; isMoving && m_time < now; m_time += longestStep)
        step(std::min(longestStep, now - m_time));
    m_time = now;
}

bool Room::hasMotion() const
{
    return std::ranges::any_of(bodies, [](const Body &body) { return body.tracks.isMoving(); })
        || std::ranges::any_of(balls, [](const Ball &ball) { return ball.velocityMPerS != world::Vec2(); });
}

RoomPlan Room::plan() const
{
    const auto toMm = [](world::Vec2 metres) { return (QPointF(metres.x, metres.y) * 1000).toPoint(); };
    RoomPlan drawn{{toMm(roomLow), toMm(roomHigh)}};
    for (const Body &body : bodies)
        drawn.robots.push_back(
            {toMm(body.pose.position), int(std::lround(world::toDegrees(world::wrapAngle(body.pose.headingRad))))});
    for (const Ball &ball : balls)
        drawn.balls.push_back({toMm(ball.shape.centre), int(ball.shape.radius * 1000), ball.color});
    return drawn;
}

bool Room::keepInside(world::Vec2 &position, double radiusM) const
{
    const world::Vec2 inside{std::clamp(position.x, walls[2].from.x + radiusM, walls[0].from.x - radiusM),
                             std::clamp(position.y, walls[1].from.y + radiusM, walls[3].from.y - radiusM)};
    return std::exchange(position, inside) != inside;
}

void Room::step(Duration span)
{
    ++m_revision;
    const double seconds = toSeconds(span);
    for (Ball &ball : balls) {
        const world::Vec2 unhindered = ball.shape.centre + ball.velocityMPerS * seconds;
        keepInside(ball.shape.centre = unhindered, ball.shape.radius);
        ball.velocityMPerS.x *= ball.shape.centre.x == unhindered.x ? 1 : -1;
        ball.velocityMPerS.y *= ball.shape.centre.y == unhindered.y ? 1 : -1;
    }
    for (Body &body : bodies) {
        body.pose = body.pose.rolled(trackSpeedMPerS(body.tracks.left) * seconds,
                                     trackSpeedMPerS(body.tracks.right) * seconds, turningBaseM);
        world::Vec2 &position = body.pose.position;
        for (Ball &ball : balls) {
            ball.shape.centre = ball.shape.centre + pushOut(ball.shape, body.outline()).value_or(world::Vec2());
            keepInside(ball.shape.centre, ball.shape.radius);
            position = position + pushOut(body.outline(), ball.shape).value_or(world::Vec2());
        }
        for (const Body &other : bodies) {
            if (&other != &body)
                position = position + pushOut(body.outline(), other.outline()).value_or(world::Vec2());
        }
        if (keepInside(position, Body::radiusM))
            m_timeAgainstWalls += span;
    }
}

void Room::place(std::size_t body, world::Pose pose)
{
    keepInside(pose.position, Body::radiusM);
    bodies[body].pose = pose;
    ++m_revision;
}

void Room::placeBall(std::size_t ball, world::Vec2 position)
{
    keepInside(position, balls[ball].shape.radius);
    balls[ball].shape.centre = position;
    balls[ball].velocityMPerS = {};
    ++m_revision;
}

void Room::toggleRolling(std::size_t ball)
{
    // It is slow enough for a robot to keep up, and goes a little to one side, so that the robot has to steer.
    constexpr double speedMPerS = 0.04;
    const double awayRad = (balls[ball].shape.centre - bodies.front().pose.position).angle();
    world::Vec2 &velocity = balls[ball].velocityMPerS;
    velocity = velocity == world::Vec2() ? world::Vec2::along(awayRad + 0.5) * speedMPerS : world::Vec2();
}

double Room::clearanceM(std::size_t body, double directionRad) const
{
    const world::Pose &pose = bodies[body].pose;
    const world::Ray ray{pose.position, world::Vec2::along(pose.headingRad + directionRad)};
    double nearest = 10;
    const auto consider = [&](const auto &shape) {
        nearest = std::min(nearest, ray.distanceTo(shape).value_or(nearest));
    };
    std::ranges::for_each(walls, consider);
    std::ranges::for_each(balls, consider, &Ball::shape);
    for (const Body &other : bodies) {
        if (&other != &bodies[body])
            consider(other.outline());
    }
    return std::max(nearest - Body::radiusM, 0.0);
}

std::array<int, 4> Room::infrared(std::size_t body) const
{
    std::array<int, 4> counts{};
    for (int side = 0; side < std::ssize(counts); ++side) {
        for (const double spreadDeg : {-12, 0, 12})
            counts[side] = std::max(counts[side], echoCount(clearanceM(body, world::toRadians(90 * side + spreadDeg))));
    }
    return counts;
}

} // namespace binnacle::srv1
