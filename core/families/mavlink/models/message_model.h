#pragma once

#include "core/families/mavlink/tracker/tracker.h"
#include "core/models/tree_model.h"
#include "core/series/field_reference.h"

namespace binnacle::mavlink {

/// Represents the payload of an inspector row that belongs to a message.
struct InspectedFrame {
    Bytes bytes;
    /// It is null for a frame that could not be decoded. `dialect` keeps it alive.
    const MessageDefinition *definition = nullptr;
    std::shared_ptr<const Dialect> dialect;
    /// It is null for the message's own row.
    const FieldDefinition *field = nullptr;
};

struct InspectorView {
    std::shared_ptr<const MavlinkTracker> tracker;
    Timestamp now;
    /// Each field's key is filled into a copy of this.
    FieldReference device;
};

/// Lists system, component, message, instance, field, and element or flag, and then the ids that were not decoded.
class MessageModel final : public TreeModel {
    Q_OBJECT

public:
    /// A message shows its rate and count in the columns where a field shows its value and raw value.
    enum Column { NameColumn, ValueColumn, RawColumn, BandwidthColumn, AgeColumn };
    static constexpr int componentDepth = 1;
    static constexpr int instanceDepth = 3;

    explicit MessageModel(QObject *parent = nullptr);

    void show(const InspectorView &view);
    /// The index may also be one of a proxy.
    [[nodiscard]] static InspectedFrame frameAt(const QModelIndex &index);
};

} // namespace binnacle::mavlink
