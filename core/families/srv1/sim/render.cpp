#include "core/families/srv1/sim/render.h"

namespace binnacle::srv1 {

namespace {

using world::Vec2;

constexpr double eyeHeightM = 0.05;

struct Light {
    static constexpr Light of(QRgb color) { return {float(qRed(color)), float(qGreen(color)), float(qBlue(color))}; }

    [[nodiscard]] Light times(double factor) const
    {
        return {red * float(factor), green * float(factor), blue * float(factor)};
    }

    [[nodiscard]] Light toward(Light other, double share) const
    {
        const auto part = float(std::clamp(share, 0.0, 1.0));
        return {red + (other.red - red) * part, green + (other.green - green) * part,
                blue + (other.blue - blue) * part};
    }

    [[nodiscard]] Yuv toLevels() const
    {
        return toYuv(qRgb(std::min(int(red), 255), std::min(int(green), 255), std::min(int(blue), 255)));
    }

    float red;
    float green;
    float blue;
};

/// Rises from 0 outside to 1 inside over one pixel's width, which keeps edges from looking like stairs.
double coverage(double insideM, double pixelM)
{
    return std::clamp(insideM / pixelM + 0.5, 0.0, 1.0);
}

/// Returns how far `position` is from the nearest multiple of `spacing`.
double offGrid(double position, double spacing)
{
    return std::abs(position - spacing * std::floor(position / spacing + 0.5));
}

/// Represents a ball or a robot, as one column of the picture meets it.
struct Obstacle {
    double aheadM = 0;
    double asideM = 0;
    double radiusM = 0;
    /// A robot has no ball colour.
    std::optional<QRgb> ballColor;
};

/// The camera is level, so every ray of a column crosses the same things on the floor plan.
class ColumnTracer {
public:
    ColumnTracer(const Room &room, std::size_t body, world::Ray ray, double pixelRad)
        : m_ray(ray)
        , m_pixelRad(pixelRad)
        , m_corners{room.walls[2].from, room.walls[0].from}
    {
        for (std::size_t i = 0; i < room.walls.size(); ++i) {
            if (const auto distance = ray.distanceTo(room.walls[i]); distance && *distance < m_wallM) {
                m_wallM = *distance;
                m_wallIndex = i;
            }
        }
        const world::Segment &wall = room.walls[m_wallIndex];
        const Vec2 along = wall.to - wall.from;
        m_wallLengthM = along.length();
        m_alongWallM = (ray.origin + ray.direction * m_wallM - wall.from).length();
        m_wallPixelM = m_wallM * pixelRad / std::max(std::abs(ray.direction.cross(along)) / m_wallLengthM, 0.1);

        for (const Ball &ball : room.balls)
            consider(ball.shape, ball.color);
        for (const Body &other : room.bodies) {
            if (&other != &room.bodies[body])
                consider(other.outline(), std::nullopt);
        }
        std::ranges::sort(m_obstacles, std::greater(), &Obstacle::aheadM);
    }

    /// `slope` is the ray's rise for each metre over the floor.
    [[nodiscard]] Light trace(double slope) const
    {
        const double wallHeightM = eyeHeightM + slope * m_wallM;
        const double onWall = coverage(wallHeightM, m_wallM * m_pixelRad);
        Light light = onWall > 0 ? wall(wallHeightM) : Light{};
        if (onWall < 1 && slope < 0)
            light = floor(slope).toward(light, onWall);
        return withObstacles(light, eyeHeightM, slope);
    }

private:
    void consider(const world::Circle &shape, std::optional<QRgb> ballColor)
    {
        const Vec2 offset = shape.centre - m_ray.origin;
        const Obstacle obstacle{offset.dot(m_ray.direction), m_ray.direction.cross(offset), shape.radius, ballColor};
        // The obstacle is taken half as wide again, for its shadow.
        if (obstacle.aheadM > 0 && std::abs(obstacle.asideM) < 1.5 * shape.radius)
            m_obstacles.push_back(obstacle);
    }

    [[nodiscard]] Light wall(double heightM) const
    {
        constexpr std::array<double, 4> brightness{1, 0.9, 0.82, 0.94};
        constexpr double railM = 0.21;
        const double pixelM = m_wallM * m_pixelRad;
        const double groove = coverage(0.005 - offGrid(m_alongWallM, 0.2), m_wallPixelM);
        Light light = Light::of(0x3f6672).times(1 + heightM - 0.2 * groove);
        light = light.toward(Light::of(0xf1efe9), coverage(0.032 - heightM, pixelM));
        light = light.toward(upperWall(heightM, pixelM), coverage(heightM - railM, pixelM));
        light = light.toward(Light::of(0xf6f4ee), coverage(0.008 - std::abs(heightM - railM), pixelM));
        const double fromCornerM = std::min(m_alongWallM, m_wallLengthM - m_alongWallM);
        return light.times(brightness[m_wallIndex] * (0.84 + 0.16 * std::min(fromCornerM / 0.3, 1.0)));
    }

    [[nodiscard]] Light upperWall(double heightM, double pixelM) const
    {
        constexpr double sillM = 0.32;
        constexpr double lintelM = 0.72;
        constexpr double halfWidthM = 0.27;
        const Light paint = Light::of(0xdedbd2).times(1.03 - 0.13 * heightM);
        const double fromMiddleM = offGrid(m_alongWallM - m_wallLengthM / 4, m_wallLengthM / 2);
        const auto inside = [&](double marginM) {
            return coverage(halfWidthM - marginM - fromMiddleM, m_wallPixelM)
                * coverage(std::min(heightM - sillM, lintelM - heightM) - marginM, pixelM);
        };
        if (inside(0) == 0)
            return paint;
        const double hillM = 0.43 + 0.035 * std::sin(m_alongWallM * 6 + double(m_wallIndex));
        const Light sky = Light::of(0xe2eef6).toward(Light::of(0xa5cbea), (heightM - sillM) / (lintelM - sillM));
        const Light outside = sky.toward(Light::of(0x9db8a4), coverage(hillM - heightM, pixelM));
        const double bars =
            std::max(coverage(0.008 - fromMiddleM, m_wallPixelM), coverage(0.007 - std::abs(heightM - 0.56), pixelM));
        return paint.toward(Light::of(0xfdfdfb), inside(0)).toward(outside, inside(0.024) * (1 - bars));
    }

    /// Tiles and reflections show only at a glancing angle, so the floor at the robot's feet is one colour to sample.
    [[nodiscard]] Light floor(double slope) const
    {
        constexpr double tileM = 0.2;
        const double distanceM = std::min(-eyeHeightM / slope, m_wallM);
        const Vec2 point = m_ray.origin + m_ray.direction * distanceM;
        const double glancing = std::clamp((distanceM - 0.15) / 0.2, 0.0, 1.0);
        const double acrossM = distanceM * m_pixelRad;
        const double depthM = acrossM * distanceM / eyeHeightM;
        const auto stripe = [&](double position, double direction) {
            const double sign = offGrid(position - tileM / 2, 2 * tileM) < tileM / 2 ? 1 : -1;
            return sign * std::min(2 * offGrid(position, tileM) / (acrossM + depthM * std::abs(direction)), 1.0);
        };
        const double tile = stripe(point.x, m_ray.direction.x) * stripe(point.y + tileM / 2, m_ray.direction.y);
        // Walls shade the floor at their foot, which is what warns a robot that drives almost along one.
        const Vec2 fromLow = point - m_corners[0];
        const Vec2 toHigh = m_corners[1] - point;
        const double fromWallM = std::min({fromLow.x, fromLow.y, toHigh.x, toHigh.y});
        double shade = (1 + 0.085 * glancing * tile) * std::min(0.78 + 0.22 * fromWallM / 0.07, 1.0);
        for (const Obstacle &obstacle : m_obstacles) {
            const double apartM = Vec2{obstacle.aheadM - distanceM, obstacle.asideM}.length();
            shade *= 1 - 0.55 * std::clamp(1.5 - apartM / obstacle.radiusM, 0.0, 1.0);
        }
        const Light matt = Light::of(0xa39d94).times(shade);
        if (glancing == 0)
            return matt;
        const Light mirrored = withObstacles(wall(-eyeHeightM - slope * m_wallM), -eyeHeightM, -slope);
        return matt.toward(mirrored, glancing * std::min(0.12 + 0.12 * distanceM, 0.3));
    }

    [[nodiscard]] Light withObstacles(Light light, double startHeightM, double slope) const
    {
        for (const Obstacle &obstacle : m_obstacles) {
            light = obstacle.ballColor ? withBall(light, obstacle, startHeightM, slope)
                                       : withRobot(light, obstacle, startHeightM, slope);
        }
        return light;
    }

    [[nodiscard]] Light withBall(Light behind, const Obstacle &ball, double startHeightM, double slope) const
    {
        const double aboveM = (startHeightM + slope * ball.aheadM - ball.radiusM) / std::sqrt(1 + slope * slope);
        const double missM = Vec2{ball.asideM, aboveM}.length();
        const double share = coverage(ball.radiusM - missM, ball.aheadM * m_pixelRad);
        if (share == 0)
            return behind;
        const double right = ball.asideM / ball.radiusM;
        const double up = aboveM / ball.radiusM;
        const double facing = std::sqrt(std::max(1 - right * right - up * up, 0.0));
        const double lit = std::max(-0.3 * right + 0.6 * up + 0.74 * facing, 0.0);
        const double glint = 1 - Vec2{right + 0.25, up - 0.5}.length() / 0.2;
        const Light surface = Light::of(*ball.ballColor).times(0.62 + 0.38 * lit);
        return behind.toward(surface.toward(Light::of(0xffffff), 0.8 * glint), share);
    }

    [[nodiscard]] Light withRobot(Light behind, const Obstacle &robot, double startHeightM, double slope) const
    {
        const double across = robot.asideM / robot.radiusM;
        const double facing = std::sqrt(std::max(1 - across * across, 0.0));
        const double heightM = startHeightM + slope * (robot.aheadM - facing * robot.radiusM);
        const double pixelM = robot.aheadM * m_pixelRad;
        const double halfWidthM = robot.radiusM * (heightM > 0.052 ? 0.3 : 1);
        const double share =
            coverage(halfWidthM - std::abs(robot.asideM), pixelM) * coverage(std::min(heightM, 0.08 - heightM), pixelM);
        const bool isBoard = heightM > 0.036 && heightM <= 0.052;
        return behind.toward(Light::of(isBoard ? 0x1f5c46 : 0x2a2d33).times(0.7 + 0.5 * facing), share);
    }

    world::Ray m_ray;
    double m_pixelRad;
    /// These are the lowest and the highest corner.
    std::array<Vec2, 2> m_corners;
    double m_wallM = 100;
    std::size_t m_wallIndex = 0;
    double m_wallLengthM = 0;
    double m_alongWallM = 0;
    double m_wallPixelM = 0;
    /// The farthest comes first.
    std::vector<Obstacle> m_obstacles;
};

} // namespace

Picture renderRoom(const Room &room, std::size_t body, QSize size)
{
    const world::Pose &pose = room.bodies[body].pose;
    const double pixelRad = 2 * std::tan(world::toRadians(30)) / size.width();
    Picture picture(size);
    for (int x = 0; x < size.width(); ++x) {
        const Vec2 ahead{1, (size.width() / 2.0 - x - 0.5) * pixelRad};
        const ColumnTracer column(room, body, {pose.position, Vec2::along(pose.headingRad + ahead.angle())}, pixelRad);
        const double slopePerPixel = pixelRad / ahead.length();
        for (int y = 0; y < size.height(); ++y)
            picture.set(x, y, column.trace((size.height() / 2.0 - y - 0.5) * slopePerPixel).toLevels());
    }
    return picture;
}

} // namespace binnacle::srv1
