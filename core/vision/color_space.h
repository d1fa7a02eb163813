#pragma once

#include <QImage>
#include <QStringList>

#include <array>
#include <vector>

namespace binnacle {

constexpr int colorChannelCount = 3;
using ColorLevels = std::array<std::uint8_t, colorChannelCount>;

/// The levels are those of OpenCV's 8-bit conversions, so that an exported threshold matches the same pixels.
enum class ColorSpace {
    /// The channels are Y, U (Cb) and V (Cr), in JPEG's full range.
    Yuv,
    /// A hue is half its angle in degrees.
    Hsv,
    /// L is 2.55 times CIELAB's, and a and b have 128 added.
    Lab
};

constexpr int hueCount = 180;

/// Returns "yuv", "hsv" and "lab", in the order of `ColorSpace`. Each letter names a channel.
const QStringList &colorSpaceNames();
QString channelName(ColorSpace space, int channel);

constexpr bool isHue(ColorSpace space, int channel)
{
    return space == ColorSpace::Hsv && channel == 0;
}

constexpr int levelCountOf(ColorSpace space, int channel)
{
    return isHue(space, channel) ? hueCount : 256;
}

ColorLevels levelsOf(QRgb color, ColorSpace space);
/// Returns a colour to show the levels by. Some levels have none, and get the nearest.
QRgb colorOf(ColorLevels levels, ColorSpace space);

/// Holds a picture as one plane of levels for each channel, top row first.
struct ColorPlanes {
    static ColorPlanes of(const QImage &image, ColorSpace space);
    [[nodiscard]] std::vector<ColorLevels> colors() const;

    QSize size;
    std::array<std::vector<std::uint8_t>, colorChannelCount> planes;
};

/// Multiplies red, green and blue, as a camera whose exposure is fixed would see more light or less.
QImage withBrightness(const QImage &image, int percent);

} // namespace binnacle
