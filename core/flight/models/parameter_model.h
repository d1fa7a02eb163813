#pragma once

#include "core/flight/parameters/parameter_set.h"
#include "core/models/tree_model.h"

namespace binnacle {

/// Lists a vehicle's parameters, and below each its changes. A change's payload is its `Timestamp`.
class ParameterModel final : public TreeModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ValueColumn, DefaultColumn, OtherColumn, ChangesColumn };
    enum class Shown { All, NotDefault, Changed, Different };

    struct Content {
        bool operator==(const Content &) const = default;

        ParameterSet parameters;
        /// The parameters are compared with these.
        std::optional<ParameterSet> other;
        Shown shown = Shown::All;
        Timestamp startTime;
    };

    explicit ParameterModel(QObject *parent = nullptr);

    void show(const Content &content);
    [[nodiscard]] bool hasDefaults() const { return m_hasDefaults; }
    [[nodiscard]] qsizetype differenceCount() const { return m_differenceCount; }

private:
    Content m_content;
    bool m_hasDefaults = false;
    qsizetype m_differenceCount = 0;
};

} // namespace binnacle
