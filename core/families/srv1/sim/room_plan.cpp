#include "core/families/srv1/sim/room_plan.h"

namespace binnacle::srv1 {

std::optional<RoomPlan> RoomPlan::fromNote(std::string_view text)
{
    constexpr std::size_t headingNumbers = 6;
    constexpr int largestNumber = 0xFFFFFF;
    const std::vector<int> numbers = readDecimals(text.substr(0, 2000));
    const auto isWild = [](int number) { return number < -largestNumber || number > largestNumber; };
    if (numbers.size() < headingNumbers || std::ranges::any_of(numbers, isWild))
        return std::nullopt;
    const int robotCount = numbers[4];
    const int ballCount = numbers[5];
    std::span<const int> rest = std::span(numbers).subspan(headingNumbers);
    RoomPlan plan{{numbers[0], numbers[1], numbers[2], numbers[3]}};
    const std::ptrdiff_t idCount = std::ssize(rest) - 3 * robotCount - 4 * ballCount;
    if (plan.floor.isEmpty() || robotCount < 0 || ballCount < 0 || (idCount != 0 && idCount != robotCount))
        return std::nullopt;
    for (int i = 0; i < robotCount; ++i, rest = rest.subspan(3))
        plan.robots.push_back({{rest[0], rest[1]}, rest[2]});
    for (int i = 0; i < ballCount; ++i, rest = rest.subspan(4))
        plan.balls.push_back({{rest[0], rest[1]}, rest[2], QRgb(rest[3])});
    for (int i = 0; i < idCount; ++i)
        plan.robots[i].id = RobotId(rest[i]);
    return plan;
}

std::string RoomPlan::toNote() const
{
    std::string text = "room";
    const auto add = [&text](std::initializer_list<int> numbers) {
        for (const int number : numbers)
            text += ' ' + std::to_string(number);
    };
    add({floor.x(), floor.y(), floor.width(), floor.height(), int(robots.size()), int(balls.size())});
    for (const Robot &robot : robots)
        add({robot.position.x(), robot.position.y(), robot.headingDeg});
    for (const Ball &ball : balls)
        add({ball.position.x(), ball.position.y(), ball.radius, int(ball.color)});
    for (const Robot &robot : robots) {
        if (robots.size() > 1)
            add({int(robot.id)});
    }
    return text;
}

} // namespace binnacle::srv1
