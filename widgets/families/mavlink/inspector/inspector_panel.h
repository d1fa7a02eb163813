#pragma once

#include "core/families/mavlink/models/message_model.h"
#include "widgets/common/panel.h"

class QToolButton;

namespace binnacle {
class Banner;
class TreeView;
} // namespace binnacle

namespace binnacle::mavlink {

class FrameBytes;

/// Shows every message of every source, down to its flags and bytes.
class InspectorPanel final : public Panel {
    Q_OBJECT

public:
    InspectorPanel();

protected:
    void onSessionChanged() override;
    void refresh() override;

private:
    void showChosenFrame();
    void showRateMenu(QPoint position);

    MessageModel *m_model;
    QToolButton *m_freezeButton;
    Banner *m_caveat;
    TreeView *m_tree;
    FrameBytes *m_bytes;
};

} // namespace binnacle::mavlink
