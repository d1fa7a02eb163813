#pragma once

#include "core/families/roomba/protocol/tune.h"

#include <QWidget>

namespace binnacle::roomba {

/// Shows a tune as bars: time across, pitch upward. It scrolls to keep the chosen note in view.
class NoteRoll : public QWidget {
    Q_OBJECT

public:
    explicit NoteRoll(QWidget *parent = nullptr);

    void setTune(const Tune &tune);
    /// Takes the place of a note, or -1 for none.
    void choose(int note);
    [[nodiscard]] int chosen() const { return m_chosen; }

    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 44}; }

signals:
    void picked(int note);
    void transposeWanted(int semitones);
    void removalWanted();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void pick(int note);
    void scrollTo(double pixels);

    Tune m_tune;
    /// This holds the pixel at which each note starts, and then the one at which the last ends.
    std::vector<double> m_starts{0};
    int m_chosen = -1;
    double m_scroll = 0;
};

} // namespace binnacle::roomba
