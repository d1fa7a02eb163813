#pragma once

#include "core/log/source/log.h"
#include "core/series/series.h"

namespace binnacle {

/// Holds one field of a log in its base unit, or an expression over its fields, as a user typed it.
struct NamedSeries {
    /// An empty device or origin means the first that has the field.
    static Result<NamedSeries> read(const std::shared_ptr<const Log> &log, const QString &text,
                                    const QString &deviceName = {}, const QString &origin = {});

    QList<Sample> samples;
    /// This is set if the values have names.
    std::function<QString(double)> nameOf;
    /// The notes say which device, origin or instance was chosen, where there were several.
    QStringList notes;
};

} // namespace binnacle
