#pragma once

#include "core/device/api/session.h"
#include "core/models/tree_model.h"

namespace binnacle {

/// Lists every topic of a device's schema, and below it the fields with their values at the playhead.
class FieldModel final : public TreeModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ValueColumn };

    explicit FieldModel(QObject *parent = nullptr);

    void follow(const Session &session);
};

/// Returns a raw value in its unit, with as many digits as it has.
QString valueText(double raw, const FieldUnit &unit);

/// Makes the row of one number, as every tree of fields shows it: it can be found by name, sorted and plotted.
TreeRow plottableRow(const QString &name, const QStringList &valueCells, double value, const FieldReference &field);

} // namespace binnacle
