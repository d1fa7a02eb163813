#include "core/station/settings_merge.h"

#include <QJsonArray>

namespace binnacle {

namespace {

QJsonArray mergeLists(const QJsonArray &before, const QJsonArray &after, const QJsonArray &stored)
{
    QJsonArray merged;
    for (const QJsonValue item : after) {
        if (stored.contains(item) || !before.contains(item))
            merged.append(item);
    }
    for (qsizetype place = 0; place < stored.size(); ++place) {
        if (!before.contains(stored[place]) && !merged.contains(stored[place]))
            merged.insert(std::min(place, merged.size()), stored[place]);
    }
    return merged;
}

QJsonObject mergeObjects(const QJsonObject &before, const QJsonObject &after, QJsonObject stored, bool mergesLists)
{
    QStringList keys = before.keys() + after.keys();
    keys.removeDuplicates();
    for (const QString &key : keys) {
        const QJsonValue old = before.value(key);
        const QJsonValue ours = after.value(key);
        const QJsonValue theirs = stored.value(key);
        if (ours == old)
            continue;
        if (ours.isUndefined())
            stored.remove(key);
        else if (ours.isObject() && theirs.isObject())
            stored.insert(key, mergeObjects(old.toObject(), ours.toObject(), theirs.toObject(), false));
        else if (mergesLists && ours.isArray() && theirs.isArray())
            stored.insert(key, mergeLists(old.toArray(), ours.toArray(), theirs.toArray()));
        else
            stored.insert(key, ours);
    }
    return stored;
}

} // namespace

QJsonObject mergeSettings(const QJsonObject &before, const QJsonObject &after, const QJsonObject &stored)
{
    return mergeObjects(before, after, stored, true);
}

QJsonObject withDefaults(QJsonObject values, const QJsonObject &defaults)
{
    for (const QString &key : defaults.keys()) {
        const QJsonValue value = values.value(key);
        if (value.isUndefined())
            values.insert(key, defaults[key]);
        else if (value.isObject())
            values.insert(key, withDefaults(value.toObject(), defaults[key].toObject()));
    }
    return values;
}

QJsonObject withoutMembersOf(QJsonObject values, const QJsonObject &other)
{
    for (const QString &key : other.keys()) {
        const QJsonObject rest = withoutMembersOf(values.take(key).toObject(), other[key].toObject());
        if (!rest.isEmpty() && other[key].isObject())
            values.insert(key, rest);
    }
    return values;
}

} // namespace binnacle
