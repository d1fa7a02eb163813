#pragma once

#include <QWidget>

namespace binnacle::roomba {

/// Shows a keyboard of four octaves, from C4.
class Piano : public QWidget {
    Q_OBJECT

public:
    explicit Piano(QWidget *parent = nullptr);

    /// Lights the key that sounds, or that is chosen in the tune.
    void setLit(std::optional<int> pitch);
    [[nodiscard]] QRectF keyRect(int pitch) const;

    [[nodiscard]] QSize sizeHint() const override { return {420, 56}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {260, 40}; }

signals:
    void struck(int pitch);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<int> m_lit;
    int m_focusedPitch = 72;
};

} // namespace binnacle::roomba
