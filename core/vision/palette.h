#pragma once

#include "core/vision/blob_finder.h"

#include <QJsonObject>

namespace binnacle {

constexpr int binCount = 16;
using Bins = std::array<ColorBin, binCount>;

/// Represents sixteen colours, with their names.
struct Palette {
    static constexpr int nameLimit = 40;

    static Result<Palette> fromJson(const QJsonObject &json);
    [[nodiscard]] QJsonObject toJson() const;
    static Result<Palette> load(const QString &path);
    [[nodiscard]] Result<> save(const QString &path) const;
    bool operator==(const Palette &) const = default;

    Bins bins{};
    std::array<QString, binCount> names;
    BlobFilter blobFilter;
};

} // namespace binnacle
