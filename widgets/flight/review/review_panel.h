#pragma once

#include "core/flight/models/review_model.h"
#include "core/flight/review/session_review.h"
#include "widgets/flight/vehicle_panel.h"

class QCheckBox;
class QLabel;
class QListView;
class QProgressBar;

namespace binnacle {

class Banner;

/// Shows the verdict on a vehicle, its flights and its findings. Choosing a finding goes there.
class ReviewPanel final : public VehiclePanel {
    Q_OBJECT

public:
    ReviewPanel();

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject &state) override;

signals:
    void findingActivated();

private:
    void onSessionChanged() override;
    void refresh() override;
    void showWorstVehicleOnce();
    void showVerdict();
    void goTo(const QModelIndex &index);
    void saveReport();

    QPointer<SessionReview> m_review;
    const VehicleReview *m_shown = nullptr;
    ReviewModel *m_model;
    Banner *m_verdict;
    QLabel *m_caption;
    QProgressBar *m_progress;
    QListView *m_list;
    QPushButton *m_againButton;
    QCheckBox *m_locationBox;
    QPushButton *m_saveButton;
};

} // namespace binnacle
