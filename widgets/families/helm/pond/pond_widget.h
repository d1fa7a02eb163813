#pragma once

#include "core/families/helm/tracker/state.h"

#include <QWidget>

namespace binnacle::helm {

/// Shows the simulated pond from above.
class PondWidget : public QWidget {
    Q_OBJECT

public:
    explicit PondWidget(QWidget *parent = nullptr);

    void setState(const HelmState &state, Timestamp now);
    void setScoreShown(bool isShown) { m_isScoreShown = isShown; }

    [[nodiscard]] QSize sizeHint() const override { return {360, 240}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {180, 120}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    HelmState m_state;
    Timestamp m_now;
    bool m_isScoreShown = true;
};

} // namespace binnacle::helm
