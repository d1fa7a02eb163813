#pragma once

#include "core/families/helm/protocol/frame_text.h"
#include "core/families/helm/tracker/state.h"

#include "core/models/table_model.h"

namespace binnacle::helm {

struct FrameRow {
    Timestamp time;
    FrameText text;
};

/// Lists the frames that went to and came from the radio, oldest first.
class FrameModel final : public TableModel<FrameRow> {
    Q_OBJECT

public:
    enum Column { TimeColumn, PeerColumn, NameColumn, DetailColumn };

    explicit FrameModel(QObject *parent = nullptr);

    void follow(const HelmState &state);
    void clear();

private:
    [[nodiscard]] QVariant cellData(const FrameRow &row, int column, int role) const override;
    void dropOldest(bool isRoutine);

    std::size_t m_framesRead = 0;
    Shared<Profile> m_profile;
};

} // namespace binnacle::helm
