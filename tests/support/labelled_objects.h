#pragma once

#include "core/vision/mask.h"
#include "tests/support/test.h"

#include <QPainterPath>

namespace binnacle::test {

/// Represents all that has one colour in a shared photo. The outline is model-labelled, in the photo's own pixels.
struct LabelledObject {
    [[nodiscard]] QString photoPath() const { return sharedPath(u"srv1/data/photos/"_s + photo); }

    const char *name;
    QString photo;
    QPainterPath outline;
    /// This is well inside it.
    QPoint seed;
};

const std::vector<LabelledObject> &labelledObjects();

/// Returns the intersection over the union.
double overlapOf(const Mask &one, const Mask &other);

} // namespace binnacle::test
