#pragma once

#include "core/device/live/live_session.h"
#include "core/series/expression.h"

#include <QPointer>

namespace binnacle {

/// Follows the expression of one `wait-until` on one device. It looks at every value, so that it misses no short bump.
class ScriptCondition {
public:
    ScriptCondition(LiveSession &device, Expression expression);

    [[nodiscard]] LiveSession *device() const { return m_device; }
    /// In the window, the values from before it was made are first read from the recording.
    [[nodiscard]] bool isLoading() const { return m_values->isLoading(); }
    /// Returns the name of a field that the device lacks, although it has sent that field's topic.
    [[nodiscard]] QString unknownName() const;

    /// Forgets all values but the latest.
    void begin();
    [[nodiscard]] bool hasBeenTrue();
    [[nodiscard]] bool hasValueWithin(Duration age) const;

private:
    void subscribe();

    QPointer<LiveSession> m_device;
    Expression m_expression;
    std::shared_ptr<const Series> m_values;
    Timestamp m_begunAt;
};

} // namespace binnacle
