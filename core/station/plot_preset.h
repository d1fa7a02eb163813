#pragma once

#include "core/device/api/session.h"
#include "core/series/field_reference.h"

namespace binnacle {

/// Holds plots that can be shown in one click. It names no device, so it serves any that has the fields.
struct PlotPreset {
    static constexpr qint64 fileLimitBytes = 256 << 10;
    static constexpr qsizetype countLimit = 100;
    static constexpr qsizetype plotLimit = 16;
    static constexpr qsizetype lineLimit = 32;

    /// A preset file holds one or more presets.
    static Result<std::vector<PlotPreset>> read(ByteView file);
    [[nodiscard]] Bytes write() const;

    /// Returns its named expression, if that is all it holds.
    [[nodiscard]] std::optional<FieldReference> soleExpression() const;
    bool operator==(const PlotPreset &) const = default;

    struct Line {
        bool operator==(const Line &) const = default;

        FieldReference field;
        /// Without a choice, the line's unit decides.
        std::optional<bool> isOnRightAxis;
        /// The line is left out where the device lacks its field.
        bool isOptional = false;
    };

    QString name;
    /// The preset is offered only for this family. It is empty for a preset of flight quantities, or of the user's.
    QString kind;
    std::vector<std::vector<Line>> plots;
    /// A preset for the XY plot has two fields here, x first, and no plots.
    std::vector<FieldReference> xyFields;
    /// This is empty for a preset that is built in.
    QString path;
};

bool suits(const PlotPreset &preset, const Session &session);

} // namespace binnacle
