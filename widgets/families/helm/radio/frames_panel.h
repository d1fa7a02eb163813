#pragma once

#include "widgets/families/helm/helm_panel.h"

namespace binnacle {
class TreeView;
}

namespace binnacle::helm {

class FrameModel;

/// Shows the radio's frames in words. A captured payload can be made the profile's value for a message.
class FramesPanel : public HelmPanel {
    Q_OBJECT

public:
    explicit FramesPanel(QWidget *parent = nullptr);

private:
    void refresh() override;
    void onSessionChanged() override;

    [[nodiscard]] std::optional<Payload> chosenPayload() const;
    void assign(Message message);

    FrameModel *m_model;
    TreeView *m_table;
    QPushButton *m_assign;
};

} // namespace binnacle::helm
