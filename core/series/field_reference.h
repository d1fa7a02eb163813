#pragma once

#include "core/series/series_key.h"

#include <QJsonObject>

namespace binnacle {

/// Represents one numeric field of one device, or an expression over its fields, in a form that can be dragged to a
/// plot or saved in a layout.
struct FieldReference {
    /// Dragged data of this type holds one `toLine()` for each field.
    static constexpr QLatin1StringView mimeType{"application/x-binnacle-fields"};

    static FieldReference fromJson(const QJsonObject &object);
    static std::vector<FieldReference> fromLines(const QByteArray &lines);

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] QByteArray toLine() const;
    /// Returns text like "BATTERY_STATUS[1].voltages[0]", or the expression.
    [[nodiscard]] QString text() const;
    /// Returns the title, or else the text.
    [[nodiscard]] QString label() const;

    bool operator==(const FieldReference &) const = default;

    /// This is the device's name.
    QString device;
    QString kind;
    SeriesKey key;
    /// This is `Session::sourceName()`, and so empty for a live device.
    QString source;
    /// If this is set, `key` is its first field, and gives the origin of all.
    QString expression;
    /// The user may give an expression these two.
    QString title;
    QString unit;
};

} // namespace binnacle
