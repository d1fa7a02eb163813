#pragma once

#include "core/base/result.h"
#include "core/families/srv1/protocol/requests.h"

#include <QJsonObject>

namespace binnacle::srv1 {

/// Represents the sixteen bins, with the names that only we know.
struct Palette {
    static constexpr int nameLimit = 40;

    static Result<Palette> fromJson(const QJsonObject &json);
    [[nodiscard]] QJsonObject toJson() const;
    static Result<Palette> load(const QString &path);
    [[nodiscard]] Result<> save(const QString &path) const;

    bool operator==(const Palette &) const = default;

    Bins bins{};
    std::array<QString, binCount> names;
};

/// Returns a statement that sets the bin. BASIC takes centres and ranges, so an odd span grows by one level.
QString toBasicStatement(int bin, const ColorBin &limits);
QString toCStatements(Model model, int bin, const ColorBin &limits);

} // namespace binnacle::srv1
