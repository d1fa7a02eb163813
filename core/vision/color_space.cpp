#include "core/vision/color_space.h"

#include "core/base/text.h"
#include "core/vision/picture.h"

#include <QColor>

#include <cmath>

namespace binnacle {
namespace {

constexpr int roundedShift(int value, int bits)
{
    return (value + (1 << (bits - 1))) >> bits;
}

// These conversions are in fixed point, since any other rounding would differ from OpenCV's at a threshold's edge.

ColorLevels yuvOf(int red, int green, int blue)
{
    const int light = roundedShift(4899 * red + 9617 * green + 1868 * blue, 14);
    const auto difference = [light](int level, int weight) {
        return std::uint8_t(std::clamp(roundedShift((level - light) * weight, 14) + 128, 0, 255));
    };
    return {std::uint8_t(light), difference(blue, 9241), difference(red, 11682)};
}

/// It has no table and no branch, so that the compiler can convert several pixels at once.
Q_ALWAYS_INLINE ColorLevels hsvOf(int red, int green, int blue)
{
    const int value = std::max({red, green, blue});
    const int chroma = value - std::min({red, green, blue});
    const int sixths = value == red ? green - blue
        : value == green            ? blue - red + 2 * chroma
                                    : red - green + 4 * chroma;
    // A float holds each of these products exactly.
    const auto share = [](int part, int whole, int scale) {
        const int step = int(float(scale << 13) / float(whole + int(whole == 0)) + 1) >> 1;
        return roundedShift(int(float(part) * float(step)), 12);
    };
    const int hue = share(sixths, chroma, hueCount / 6);
    return {std::uint8_t(hue < 0 ? hue + hueCount : hue), std::uint8_t(share(chroma, value, 255)), std::uint8_t(value)};
}

class LabConverter {
public:
    static const LabConverter &instance()
    {
        static const LabConverter converter;
        return converter;
    }

    ColorLevels operator()(int red, int green, int blue) const
    {
        const auto compressed = [&](int ofRed, int ofGreen, int ofBlue) {
            return m_roots[roundedShift(ofRed * m_linear[red] + ofGreen * m_linear[green] + ofBlue * m_linear[blue],
                                        12)];
        };
        const int x = compressed(1777, 1541, 778);
        const int y = compressed(871, 2929, 296);
        const int z = compressed(73, 448, 3575);
        return {std::uint8_t(roundedShift(296 * y - 1'336'934, 15)),
                std::uint8_t(roundedShift(500 * (x - y), 15) + 128),
                std::uint8_t(roundedShift(200 * (y - z), 15) + 128)};
    }

private:
    static constexpr int linearWhite = 2040;

    LabConverter()
    {
        for (int level = 0; level < 256; ++level) {
            const double share = level / 255.0;
            m_linear[level] = int(
                std::lround(linearWhite * (share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4))));
        }
        for (int level = 0; level <= linearWhite; ++level) {
            const double share = double(level) / linearWhite;
            const double root = share < 216.0 / 24389 ? share * 841 / 108 + 16.0 / 116 : std::cbrt(share);
            m_roots[level] = int(std::lrint(float(root * (1 << 15))));
        }
    }

    std::array<int, 256> m_linear{};
    std::array<int, linearWhite + 1> m_roots{};
};

QRgb colorOfLab(ColorLevels levels)
{
    const auto expanded = [](double root) {
        return root > 6.0 / 29 ? root * root * root : (root - 16.0 / 116) * 108 / 841;
    };
    const double light = (levels[0] / 2.55 + 16) / 116;
    const double x = 0.950456 * expanded(light + (levels[1] - 128) / 500.0);
    const double y = expanded(light);
    const double z = 1.088754 * expanded(light - (levels[2] - 128) / 200.0);
    const auto level = [](double linear) {
        const double share = std::clamp(linear, 0.0, 1.0);
        return qRound(255 * (share <= 0.0031308 ? 12.92 * share : 1.055 * std::pow(share, 1 / 2.4) - 0.055));
    };
    return qRgb(level(3.2405 * x - 1.5372 * y - 0.4985 * z), level(-0.9693 * x + 1.876 * y + 0.0416 * z),
                level(0.0556 * x - 0.204 * y + 1.0573 * z));
}

template <typename Convert>
ColorPlanes convertAll(const QImage &image, const Convert &convert)
{
    const QImage pixels = image.convertToFormat(QImage::Format_RGB32);
    const auto *colors = reinterpret_cast<const QRgb *>(pixels.constBits());
    const auto count = std::size_t(pixels.width()) * pixels.height();
    ColorPlanes converted{pixels.size()};
    for (std::vector<std::uint8_t> &plane : converted.planes)
        plane.resize(count);
    std::uint8_t *first = converted.planes[0].data();
    std::uint8_t *second = converted.planes[1].data();
    std::uint8_t *third = converted.planes[2].data();
    for (std::size_t i = 0; i < count; ++i) {
        const ColorLevels levels = convert(qRed(colors[i]), qGreen(colors[i]), qBlue(colors[i]));
        first[i] = levels[0];
        second[i] = levels[1];
        third[i] = levels[2];
    }
    return converted;
}

template <typename Use>
auto withConverter(ColorSpace space, const Use &use)
{
    if (space == ColorSpace::Lab)
        return use(LabConverter::instance());
    if (space == ColorSpace::Hsv)
        return use([](int red, int green, int blue) { return hsvOf(red, green, blue); });
    return use([](int red, int green, int blue) { return yuvOf(red, green, blue); });
}

} // namespace

const QStringList &colorSpaceNames()
{
    static const QStringList names{u"yuv"_s, u"hsv"_s, u"lab"_s};
    return names;
}

QString channelName(ColorSpace space, int channel)
{
    return colorSpaceNames()[int(space)].mid(channel, 1).toUpper();
}

ColorLevels levelsOf(QRgb color, ColorSpace space)
{
    return withConverter(space,
                         [color](const auto &convert) { return convert(qRed(color), qGreen(color), qBlue(color)); });
}

QRgb colorOf(ColorLevels levels, ColorSpace space)
{
    if (space == ColorSpace::Hsv)
        return QColor::fromHsv(2 * (levels[0] % hueCount), levels[1], levels[2]).rgb();
    return space == ColorSpace::Lab ? colorOfLab(levels) : toRgb(levels);
}

ColorPlanes ColorPlanes::of(const QImage &image, ColorSpace space)
{
    return withConverter(space, [&image](const auto &convert) { return convertAll(image, convert); });
}

std::vector<ColorLevels> ColorPlanes::colors() const
{
    std::vector<ColorLevels> all(planes[0].size());
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = {planes[0][i], planes[1][i], planes[2][i]};
    return all;
}

QImage withBrightness(const QImage &image, int percent)
{
    if (percent == 100)
        return image;
    std::array<std::uint8_t, 256> scaled{};
    for (int level = 0; level < 256; ++level)
        scaled[level] = std::uint8_t(std::min((level * percent + 50) / 100, 255));
    QImage lit = image.convertToFormat(QImage::Format_RGB32);
    for (QRgb &color : std::span(reinterpret_cast<QRgb *>(lit.bits()), std::size_t(lit.width()) * lit.height()))
        color = qRgb(scaled[qRed(color)], scaled[qGreen(color)], scaled[qBlue(color)]);
    return lit;
}

} // namespace binnacle
