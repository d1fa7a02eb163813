#pragma once

#include "core/device/api/session.h"
#include "core/models/tree_model.h"

namespace binnacle {

/// Lists an onboard log's topics with their rates, and below them the instances and the fields at the playhead.
class TopicModel final : public TreeModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ValueColumn, RawColumn, AgeColumn };

    explicit TopicModel(QObject *parent = nullptr);

    /// The session has an `OnboardTracker`.
    void follow(const Session &session);
};

} // namespace binnacle
