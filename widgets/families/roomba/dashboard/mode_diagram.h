#pragma once

#include "core/families/roomba/tracker/state.h"

#include <QWidget>

class QPushButton;

namespace binnacle::roomba {

/// Shows the five states as buttons, joined by the ways between them, with the present one lit.
class ModeDiagram : public QWidget {
    Q_OBJECT

public:
    explicit ModeDiagram(QWidget *parent = nullptr);

    /// Nothing is lit while the mode is unknown. `commonReason` is why no mode can be chosen, if none can.
    void setState(const RoombaState &state, const QString &commonReason);

signals:
    void chosen(binnacle::roomba::Mode mode);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Shown {
        bool operator==(const Shown &) const = default;

        std::optional<Mode> mode;
        std::optional<Model> model;
        bool isAssumed = true;
        bool hasTripped = false;
    };

    [[nodiscard]] QRectF nodeOf(Mode mode) const;
    /// Draws from the top or the bottom of one node to the same side of another, `rise` pixels away from them.
    void paintArc(QPainter &painter, Mode from, Mode to, double rise, double shift) const;

    std::vector<QPushButton *> m_buttons;
    Shown m_shown;
};

} // namespace binnacle::roomba
