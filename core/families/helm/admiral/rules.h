#pragma once

#include "core/base/option_reader.h"
#include "core/families/helm/game/profile.h"

namespace binnacle::helm {

inline Role roleIn(OptionReader &read)
{
    return read.choice<int>(u"role"_s, {u"helm"_s, u"admiral"_s}) == 1 ? Role::Admiral : Role::Helm;
}

/// Says how a match is timed. The profile gives the times that the options leave out.
struct MatchRules {
    static MatchRules from(OptionReader &read)
    {
        const auto seconds = [&read](const QString &name, double lowest) {
            return read.parsed<Duration>(
                name, [&](const QString &text) { return parseNumber(text, name, lowest, 3600).map(fromSeconds); });
        };
        MatchRules rules{seconds(u"length"_s, 1), seconds(u"switch"_s, 0)};
        rules.switchesByHand = rules.chosenSwitchTime == 0s;
        if (rules.switchesByHand)
            rules.chosenSwitchTime.reset();
        return rules;
    }

    [[nodiscard]] Duration length(const Profile &profile) const
    {
        return chosenLength.value_or(profile.time(Setting::MatchTime));
    }
    [[nodiscard]] Duration switchTime(const Profile &profile) const
    {
        return chosenSwitchTime.value_or(profile.time(Setting::GoalSwitchTime));
    }

    bool operator==(const MatchRules &) const = default;

    std::optional<Duration> chosenLength;
    std::optional<Duration> chosenSwitchTime;
    bool switchesByHand = false;
};

} // namespace binnacle::helm
