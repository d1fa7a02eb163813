#include "core/families/helm/game/profile_file.h"

#include "core/base/stored_format.h"
#include "core/base/text.h"
#include "core/families/helm/protocol/controls.h"

#include <set>

namespace binnacle::helm {

namespace {

StoredFormat profileFormat()
{
    return {u"binnacle-helm-profile"_s, 1};
}

bool lookAlike(const Profile &profile, Message first, Message second)
{
    const MessageSpec &one = specOf(first);
    const MessageSpec &other = specOf(second);
    if (std::ranges::none_of(std::array{Role::Helm, Role::Boat, Role::Admiral},
                             [&](Role role) { return one.isHeardBy(role) && other.isHeardBy(role); }))
        return false;
    for (std::size_t byte = 0; byte < one.fixedBytes.size(); ++byte) {
        if (one.fixedBytes[byte] && other.fixedBytes[byte]
            && profile[*one.fixedBytes[byte]] != profile[*other.fixedBytes[byte]])
            return false;
    }
    const bool isNeutralNavigation = compose(profile, first) == compose(profile, second, neutralNavigation, 0);
    return first != Message::NoAction || second != Message::Navigation || !isNeutralNavigation;
}

Result<> checkAddresses(const Profile &profile)
{
    std::set<int> taken{profile[Setting::AdmiralToBoats], profile[Setting::AdmiralToHelms]};
    std::set<int> boatLowBytes;
    for (int number = 1; number <= pairLimit; ++number) {
        const int boat = profile[Setting::FirstBoat + (number - 1)];
        for (const int address : {profile[Setting::FirstHelm] + number - 1, boat}) {
            if (address >= int(RadioAddress::None) || !taken.insert(address).second)
                return fail(Text::tr("The address %1 is used twice, or is reserved")
                                .arg(QString::number(address, 16).toUpper()));
        }
        if (!boatLowBytes.insert(boat & 0xFF).second)
            return fail(Text::tr("Boat %1 has the same low address byte as another, so pings cannot tell them apart")
                            .arg(number));
    }
    return {};
}

std::optional<Setting> settingNamed(const QString &name)
{
    for (std::size_t place = 0; place < settingCount; ++place) {
        if (specOf(Setting(place)).name.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return Setting(place);
    }
    return std::nullopt;
}

} // namespace

QString settingText(const Profile &profile, Setting setting)
{
    switch (specOf(setting).kind) {
    case SettingSpec::Kind::Byte: return u"%1"_s.arg(profile[setting], 2, 16, QChar(u'0')).toUpper();
    case SettingSpec::Kind::Address: return u"%1"_s.arg(profile[setting], 4, 16, QChar(u'0')).toUpper();
    default: return QString::number(profile[setting]);
    }
}

Result<int> parseSetting(Setting setting, const QString &text)
{
    const SettingSpec &spec = specOf(setting);
    // Faster than every 50 ms would overrun a 9600 baud line.
    if (spec.kind == SettingSpec::Kind::Milliseconds)
        return parseInteger(text.trimmed(), spec.name, 50, 3'600'000);
    if (spec.kind == SettingSpec::Kind::Flag)
        return parseChoice(text.trimmed(), spec.name, {u"0"_s, u"1"_s, u"false"_s, u"true"_s}).map([](int place) {
            return place % 2;
        });
    const int highest = spec.kind == SettingSpec::Kind::Byte ? 0xFF : int(RadioAddress::None) - 1;
    bool isNumber = false;
    const int value = text.trimmed().toInt(&isNumber, 16);
    if (isNumber && value >= 0 && value <= highest)
        return value;
    return misuse(Text::tr("%1 must be a hex number from 0 to %2, not \"%3\"")
                      .arg(spec.name, QString::number(highest, 16).toUpper(), printable(text.left(40))));
}

Result<> checkProfile(const Profile &profile)
{
    for (int first = 0; first < messageCount; ++first) {
        for (int second = first + 1; second < messageCount; ++second) {
            if (lookAlike(profile, Message(first), Message(second)))
                return fail(Text::tr("%1 and %2 would look the same")
                                .arg(toQString(specOf(Message(first)).name), toQString(specOf(Message(second)).name)));
        }
    }
    int usedBits = 0;
    for (const Setting mask : {Setting::PumpMask, Setting::Special1Mask, Setting::Special2Mask}) {
        if (profile[mask] == 0 || (usedBits & profile[mask]) != 0)
            return fail(Text::tr("%1 is empty, or overlaps another mask").arg(specOf(mask).name));
        usedBits |= profile[mask];
    }
    if (std::set{profile[Setting::PingStateNoKey], profile[Setting::PingStateUnpaired],
                 profile[Setting::PingStatePaired]}
            .size()
        < 3)
        return fail(Text::tr("The three states of a ping response must differ"));
    return checkAddresses(profile);
}

Profile withAssigned(Profile profile, Message message, const Payload &payload)
{
    for (std::size_t byte = 0; byte < payload.size(); ++byte) {
        if (const std::optional<Setting> setting = specOf(message).fixedBytes[byte])
            profile.set(*setting, payload[byte]);
    }
    return profile;
}

Bytes writeProfile(const Profile &profile)
{
    QJsonObject values;
    for (std::size_t place = 0; place < settingCount; ++place)
        values.insert(specOf(Setting(place)).name, settingText(profile, Setting(place)));
    return profileFormat().write({{u"values"_s, values}});
}

Result<Profile> readProfile(ByteView file)
{
    const Result<QJsonObject> content = profileFormat().read(file);
    if (!content)
        return errorOf(content);
    if (!(*content)[u"values"].isObject())
        return fail(Text::tr("It lacks its \"values\""));
    const QJsonObject values = (*content)[u"values"].toObject();
    Profile profile;
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        const std::optional<Setting> setting = settingNamed(entry.key());
        if (!setting)
            return fail(Text::tr("There is no setting \"%1\"").arg(printable(entry.key().left(60))));
        const SettingSpec &spec = specOf(*setting);
        // A bare 10 could be meant as ten or as sixteen.
        if (!entry->isString() && (spec.kind == SettingSpec::Kind::Byte || spec.kind == SettingSpec::Kind::Address))
            return fail(Text::tr("%1 must be hex digits in quotes, such as \"0F\"").arg(spec.name));
        const Result<int> value = parseSetting(*setting, entry->toVariant().toString());
        if (!value)
            return fail(value.error().message);
        profile.set(*setting, *value);
    }
    return checkProfile(profile).map([&profile] { return profile; });
}

} // namespace binnacle::helm
