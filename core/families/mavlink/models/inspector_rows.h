#pragma once

#include "core/families/mavlink/tracker/tracker.h"
#include "core/models/tree_model.h"
#include "core/series/field_reference.h"

namespace binnacle::mavlink {

/// The payload of an inspector row that belongs to a message.
struct InspectedFrame {
    Bytes bytes;
    /// Null for a frame that could not be decoded. `dialect` keeps it alive.
    const MessageDefinition *definition = nullptr;
    std::shared_ptr<const Dialect> dialect;
    /// Null for the message's own row.
    const FieldDefinition *field = nullptr;
};

struct InspectorView {
    std::shared_ptr<const MavlinkTracker> tracker;
    Timestamp now;
    /// Each field's key is filled into a copy of this.
    FieldReference device;
    /// Part of a message's or a field's name.
    QString filter;
};

/// System, component, message, instance, field, and element or flag; then the ids that could not be decoded.
/// The cells are name; value or rate; raw value or count; bandwidth; age.
std::vector<TreeRow> inspectorRows(const InspectorView &view);

} // namespace binnacle::mavlink
