#pragma once

#include "core/families/helm/game/match_result.h"

#include <QWidget>

namespace binnacle::helm {

/// Shows score, clock and active goal: a strip where it is low, and a board to be read across a pond where it is tall.
class Scoreboard : public QWidget {
    Q_OBJECT

public:
    explicit Scoreboard(QWidget *parent = nullptr);

    void setStanding(std::optional<Standing> standing);

    [[nodiscard]] QSize sizeHint() const override { return {300, 56}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 40}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    /// When the board is a window of its own, Escape or a double click closes it.
    void keyPressEvent(QKeyEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    std::optional<Standing> m_standing;
};

void paintStanding(QPainter &painter, const QRectF &area, const Standing &standing);

/// Draws one centred line, as large as the box's height and width allow.
void drawFilling(QPainter &painter, const QRectF &box, const QString &text, const QColor &color);

} // namespace binnacle::helm
