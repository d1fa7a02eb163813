#include "core/families/camera/sim/scene.h"

#include <QPainter>

#include <cmath>

namespace binnacle::camera {

QImage drawScene(QSize size, Duration time)
{
    constexpr std::array<QRgb, 4> ballColors{0xc81e28, 0x28a046, 0x2850be, 0xe68214};
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    QLinearGradient table(0, 0, 0, size.height());
    table.setStops({{0, QColor(0xb4b2ac)}, {1, QColor(0x8a8984)}});
    painter.fillRect(image.rect(), table);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double radius = size.height() / 11.0;
    for (int lane = 0; lane < std::ssize(ballColors); ++lane) {
        const double across = 0.5 + 0.3 * std::sin(toSeconds(time) * (0.2 + 0.05 * lane) + 1.7 * lane);
        const QPointF centre(across * size.width(), (0.14 + 0.235 * lane) * size.height());
        painter.setBrush(QColor(0, 0, 0, 50));
        painter.drawEllipse(centre + QPointF(0.25, 0.3) * radius, radius, 0.9 * radius);
        const QColor color(ballColors[lane]);
        QRadialGradient shading(centre - QPointF(0.35, 0.4) * radius, 1.5 * radius);
        shading.setStops({{0, color.lighter(170)}, {0.2, color}, {1, color.darker(150)}});
        painter.setBrush(shading);
        painter.drawEllipse(centre, radius, radius);
    }
    return image;
}

} // namespace binnacle::camera
