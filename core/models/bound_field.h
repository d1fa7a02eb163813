#pragma once

#include "core/device/api/session.h"
#include "core/series/field_reference.h"

namespace binnacle {

/// Holds the series of a field or an expression in one session. Bind it afresh whenever the session has been updated.
struct BoundField {
    static BoundField of(Session &session, const FieldReference &field);
    /// The text is what a user has typed.
    static BoundField ofText(Session &session, const QString &text);

    /// Returns why there is nothing to show, or nothing if there are valid samples.
    [[nodiscard]] QString absence() const;

    /// The series is null if the expression cannot be read.
    std::shared_ptr<const Series> series;
    FieldUnit unit;
    /// This is the field, or the expression's first, with the origin and the instance that were chosen for it.
    SeriesKey key;
    /// This is said if the series turns out to be empty.
    QString emptyReason;
};

/// Makes a field that names no device into one of this session: of its usual robot or else the first that has the
/// topic, and of the first instance.
FieldReference fieldIn(const Session &session, FieldReference field);
/// Returns whether any robot of the session has sent the field. An empty instance stands for any.
bool hasField(const Session &session, const SeriesKey &key);

} // namespace binnacle
