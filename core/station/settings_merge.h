#pragma once

#include <QJsonObject>

namespace binnacle {

/// Makes in `stored` the changes that led from `before` to `after`, and leaves the rest as another window wrote it.
/// Objects are merged member by member, and lists at the top level item by item. Where both changed a value, ours wins.
QJsonObject mergeSettings(const QJsonObject &before, const QJsonObject &after, const QJsonObject &stored);

/// Returns `values`, with the members of `defaults` that it lacks, at any depth.
QJsonObject withDefaults(QJsonObject values, const QJsonObject &defaults);

/// Returns the members of `values` that `other` lacks, at any depth.
QJsonObject withoutMembersOf(QJsonObject values, const QJsonObject &other);

} // namespace binnacle
