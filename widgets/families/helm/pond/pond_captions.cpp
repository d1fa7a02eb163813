#include "widgets/families/helm/pond/pond_captions.h"

#include "widgets/common/theme.h"
#include "widgets/families/helm/match/scoreboard.h"

#include <QPainter>

namespace binnacle::helm {

namespace {

/// A hint is a key's cap and what the key does. Without a cap it is plain text.
using KeyHint = std::pair<QString, QString>;

void paintPlate(QPainter &painter, const QRectF &box)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(6, 18, 26, 185));
    painter.drawRoundedRect(box, 6, 6);
}

/// Paints one centred line of hints whose bottom is at `bottom`, and returns its top.
double paintHints(QPainter &painter, const QRectF &water, double bottom, const std::vector<KeyHint> &hints)
{
    QFont font = theme::captionFont();
    const auto widthAt = [&](int pixelSize) {
        font.setPixelSize(pixelSize);
        double total = 0.4 * pixelSize;
        for (const auto &[cap, text] : hints)
            total += QFontMetricsF(font).horizontalAdvance(cap + text) + pixelSize * (cap.isEmpty() ? 1.0 : 2.1);
        return total;
    };
    int size = std::clamp(int(water.height() / 30), 11, 22);
    while (size > 7 && widthAt(size) > water.width() - 8)
        --size;
    const double width = widthAt(size);
    const QRectF plate(water.center().x() - width / 2, bottom - 2.0 * size, width, 2.0 * size);
    paintPlate(painter, plate);
    painter.setFont(font);
    const QFontMetricsF metrics(font);
    double x = plate.left() + 0.7 * size;
    for (const auto &[cap, text] : hints) {
        if (!cap.isEmpty()) {
            const QRectF key(x, plate.top() + 0.3 * size, metrics.horizontalAdvance(cap) + 0.7 * size, 1.4 * size);
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(0xe3, 0xe7, 0xed));
            painter.drawRoundedRect(key, 3, 3);
            painter.setPen(Qt::black);
            painter.drawText(key, Qt::AlignCenter, cap);
            x = key.right() + 0.4 * size;
        }
        painter.setPen(Qt::white);
        painter.drawText(QRectF(x, plate.top(), width, plate.height()), Qt::AlignVCenter, text);
        x += metrics.horizontalAdvance(text) + size;
    }
    return plate.top() - 3;
}

std::vector<KeyHint> controlsOf(const QString &player, const std::array<QString, 4> &caps)
{
    std::vector<KeyHint> hints{{caps[0], Text::tr("steer")},
                               {caps[1], Text::tr("pump")},
                               {caps[2], Text::tr("horn")},
                               {caps[3], Text::tr("boost")}};
    if (!player.isEmpty())
        hints.insert(hints.begin(), {{}, player});
    return hints;
}

QString taskOf(const HelmState &state)
{
    const PondView &pond = *state.pond;
    const bool isRed = state.team() == Team::Red;
    if (pond.stage == Stage::Lobby || pond.stage == Stage::Countdown)
        return isRed ? Text::tr("You are Red. Fill the blue goal while it is active.")
                     : Text::tr("You are Blue. Fill the red goal while it is active.");
    // Only the computer's referee, who also keeps the pond's clock, is sure to mean the foul that the pond saw.
    if (const BoatView *own = state.ownBoat(); own && own->isStandingDown && pond.clock > 0s)
        return own->wasLingering ? Text::tr("Foul: you stayed too long by your own goal")
                                 : Text::tr("Foul: you rammed a boat. Ease off before you touch.");
    if (pond.stage != Stage::Playing || !pond.activeGoal || pond.hasSecondPlayer())
        return {};
    if (pond.activeGoal == state.team())
        return Text::tr("Defend: hose and block them, but never ram");
    return isRed ? Text::tr("Attack: pump into the blue goal") : Text::tr("Attack: pump into the red goal");
}

void paintHeadline(QPainter &painter, const QRectF &water, const QString &text, double widthShare)
{
    QRectF plate(0, 0, water.width() * widthShare, water.height() * 0.18);
    plate.moveCenter(water.center() - QPointF(0, water.height() * 0.3));
    paintPlate(painter, plate);
    drawFilling(
        painter,
        plate.adjusted(plate.width() * 0.06, plate.height() * 0.1, -plate.width() * 0.06, -plate.height() * 0.1), text,
        Qt::white);
}

} // namespace

void paintCaptions(QPainter &painter, const QRectF &water, const HelmState &state, Timestamp now)
{
    const Standing standing = *Standing::of(state, now);
    const bool isBeforeStart = standing.stage == Stage::Lobby || standing.stage == Stage::Countdown;
    if (standing.stage == Stage::Countdown)
        paintHeadline(painter, water, QString::number(std::chrono::ceil<std::chrono::seconds>(standing.clock).count()),
                      0.13);
    else if (standing.stage == Stage::Lobby || standing.stage == Stage::Over)
        paintHeadline(painter, water, standing.headline(), 0.32);
    if (!state.team() || standing.stage == Stage::Over)
        return;

    double bottom = water.bottom() - water.height() * 0.025;
    const bool isShared = state.pond->hasSecondPlayer();
    if (isBeforeStart || !state.hasPumped) {
        if (isShared)
            bottom = paintHints(painter, water, bottom,
                                controlsOf(Text::tr("Player 2"), {u"W A S D"_s, u"F"_s, u"Q"_s, u"E"_s}));
        bottom = paintHints(painter, water, bottom,
                            controlsOf(isShared ? Text::tr("You") : QString(), {u"← ↑ ↓ →"_s, u"P"_s, u"1"_s, u"2"_s}));
    }
    if (const QString task = taskOf(state); !task.isEmpty())
        paintHints(painter, water, bottom, {{{}, task}});
}

} // namespace binnacle::helm
