#pragma once

#include "core/vision/color_bin.h"

namespace binnacle {

constexpr int defaultTolerance = 8;
constexpr int largestTolerance = 40;

/// Represents the colours under one dragged box.
struct ColorSample {
    /// Keeps up to 64 by 64 of the box's pixels, evenly spread.
    static ColorSample of(const QImage &image, const QRect &box, bool isWanted, ColorSpace space);

    /// Returns the share of its colours that match, from 0 to 1. They are first lit by `lightPercent`.
    [[nodiscard]] double shareIn(const ColorBin &bin, int lightPercent = 100) const;
    bool operator==(const ColorSample &) const = default;

    QRect box;
    /// It is false for a box over what must not match.
    bool isWanted = true;
    /// These are in the space of the bin that the sample belongs to.
    std::vector<ColorLevels> colors;
    /// Where `colors` were taken from an image, these are the same pixels.
    QImage pixels;
    /// The box is drawn only while the picture is still this one.
    QString sceneId;
};

/// Returns the bin that holds the bulk of each wanted sample, widened by `tolerance`, and all of `kept`. That is then
/// cut back wherever this loses a greater share of the unwanted colours than of the wanted ones. An HSV bin also holds
/// the samples in dimmer and brighter light. It returns nothing without a wanted colour.
std::optional<ColorBin> fitBin(std::span<const ColorSample> samples, int tolerance, ColorSpace space = ColorSpace::Yuv,
                               const std::optional<ColorBin> &kept = {});
/// Returns the bin in another space, for when it has no samples. Corners cannot be converted, so this holds the bulk of
/// what the bin matches in `image`, or else of all that it could match.
ColorBin convertedBin(const ColorBin &bin, ColorSpace space, const QImage &image);

} // namespace binnacle
