#pragma once

#include "widgets/families/helm/helm_panel.h"

class QTableWidget;

namespace binnacle {
class Banner;
}

namespace binnacle::helm {

/// Edits the game's bytes, addresses and times, and marks which of them are guesses.
class ProfilePanel : public HelmPanel {
    Q_OBJECT

public:
    explicit ProfilePanel(QWidget *parent = nullptr);

    void open(const QString &path);

private:
    void refresh() override;
    void onSessionChanged() override;
    void changeEvent(QEvent *event) override;

    void takeEdit(int row);
    void showDraft();

    Profile m_draft;
    /// This is the device's profile as last seen. The draft follows it until it is edited.
    Profile m_inUse;
    Banner *m_banner;
    QTableWidget *m_table;
    QPushButton *m_use;
    QPushButton *m_save;
    bool m_isDraftSound = true;
    bool m_isFilling = false;
};

} // namespace binnacle::helm
