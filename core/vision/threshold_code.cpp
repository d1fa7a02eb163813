#include "core/vision/threshold_code.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace binnacle {
namespace {

constexpr QStringView pythonTemplate = uR"(import cv2


def @name_mask(bgr):
    """Returns 255 where a picture from cv2.imread() or VideoCapture has the colour, and 0 elsewhere."""
    converted = cv2.cvtColor(bgr, cv2.COLOR_BGR2@space)
@steps    return mask


def @name_blobs(bgr):
    """Returns (left, top, width, height, pixels) for each blob, largest first.

    Try it with: print(@name_blobs(cv2.imread("picture.jpg")))
    """
    stats = cv2.connectedComponentsWithStats(@name_mask(bgr))[2]
    blobs = [tuple(row) for row in stats[1:].tolist() if row[cv2.CC_STAT_AREA] >= @least]
    return sorted(blobs, key=lambda blob: -blob[cv2.CC_STAT_AREA])
)";

constexpr QStringView cppTemplate = uR"(#include <opencv2/imgproc.hpp>

// Returns 255 where a picture from cv::imread() or cv::VideoCapture has the colour, and 0 elsewhere.
inline cv::Mat @name_mask(const cv::Mat &bgr)
{
    cv::Mat converted, mask;
    cv::cvtColor(bgr, converted, cv::COLOR_BGR2@space);
@steps    return mask;
}
)";

constexpr QStringView headerTemplate = uR"(/* The colour "@name": @limits. */
#ifndef @NAME_THRESHOLD_H
#define @NAME_THRESHOLD_H

#include <stdint.h>

/* This has one bit for each RGB565 value. */
static const uint32_t @name_table[2048] = {
@table};

/* Red is in the top five bits. An ESP32 camera sends the high byte first, so pass (buf[2 * i] << 8) | buf[2 * i + 1]. */
static inline int @name_matches(uint16_t rgb565)
{
    return (int)((@name_table[rgb565 >> 5] >> (rgb565 & 31)) & 1);
}

#endif
)";

QString identifierOf(const QString &name)
{
    static const QRegularExpression words(u"[a-z0-9]+"_s);
    static const QRegularExpression accents(u"\\p{M}"_s);
    QStringList found;
    for (const QRegularExpressionMatch &word :
         words.globalMatch(name.normalized(QString::NormalizationForm_D).remove(accents).toLower()))
        found << word.captured();
    if (found.isEmpty() || found.first()[0].isDigit())
        found.prepend(u"colour"_s);
    return found.join(u'_');
}

/// OpenCV has the two colour differences the other way round.
QString cornerText(const ColorBin &bin, int Range::*end)
{
    const bool isSwapped = bin.space == ColorSpace::Yuv;
    return u"%1, %2, %3"_s.arg(bin.ranges[0].*end)
        .arg(bin.ranges[isSwapped ? 2 : 1].*end)
        .arg(bin.ranges[isSwapped ? 1 : 2].*end);
}

QString openCvSteps(bool isPython, const ColorBin &bin, int noiseRadius)
{
    // A lower hue above the upper matches nothing there, so a bin that wraps takes two ranges.
    const QStringList ranges = isPython
        ? QStringList{u"    mask = cv2.inRange(converted, (%1), (%2))\n"_s,
                      u"    mask |= cv2.inRange(converted, (%1), (%2))\n"_s}
        : QStringList{
            u"    cv::inRange(converted, cv::Scalar(%1), cv::Scalar(%2), mask);\n"_s,
            u"    cv::Mat rest;\n    cv::inRange(converted, cv::Scalar(%1), cv::Scalar(%2), rest);\n    mask |= rest;\n"_s};
    const QString opening = isPython
        ? u"    mask = cv2.morphologyEx(mask, cv2.MORPH_OPEN, cv2.getStructuringElement(cv2.MORPH_RECT, (%1, %1)))\n"_s
        : u"    cv::morphologyEx(mask, mask, cv::MORPH_OPEN, cv::getStructuringElement(cv::MORPH_RECT, {%1, %1}));\n"_s;
    QString steps;
    for (const ColorBin &part : bin.parts())
        steps += ranges[steps.isEmpty() ? 0 : 1].arg(cornerText(part, &Range::min), cornerText(part, &Range::max));
    return noiseRadius > 0 ? steps + opening.arg(2 * noiseRadius + 1) : steps;
}

QString openMvTuple(const ColorBin &bin)
{
    // OpenMV looks its colours up by their RGB565 values, which moves them by a few levels.
    constexpr int margin = 4;
    const auto [lightMin, lightMax, aMin, aMax, bMin, bMax] = bin.limits();
    const auto light = [](int level, int shift) { return std::clamp(qRound(level / 2.55) + shift, 0, 100); };
    const auto side = [](int level, int shift) { return std::clamp(level - 128 + shift, -128, 127); };
    return u"(%1, %2, %3, %4, %5, %6)\n"_s.arg(light(lightMin, -margin))
        .arg(light(lightMax, margin))
        .arg(side(aMin, -margin))
        .arg(side(aMax, margin))
        .arg(side(bMin, -margin))
        .arg(side(bMax, margin));
}

/// A table costs a small processor one look-up for each pixel, whatever the space.
QString rgb565Table(const ColorBin &bin)
{
    QString table;
    for (int word = 0; word < 2048; ++word) {
        std::uint32_t bits = 0;
        for (int blue = 0; blue < 32; ++blue) {
            const QRgb color = qRgb((word >> 6) * 255 / 31, (word & 63) * 255 / 63, blue * 255 / 31);
            bits |= std::uint32_t(bin.contains(levelsOf(color, bin.space))) << blue;
        }
        table += (word % 16 == 0 ? u"    "_s : QString()) + (bits == 0 ? u"0"_s : u"0x"_s + QString::number(bits, 16))
            + (word % 16 == 15 ? u",\n"_s : u", "_s);
    }
    return table;
}

} // namespace

const QStringList &codeFormatNames()
{
    static const QStringList names{u"opencv"_s, u"opencv-cpp"_s, u"openmv"_s, u"c"_s};
    return names;
}

QString thresholdCode(CodeFormat format, const ColorBin &bin, const BlobFilter &filter, const QString &name)
{
    Q_ASSERT(bin.space == spaceFor(format, bin.space));
    const QString identifier = identifierOf(name);
    if (format == CodeFormat::OpenMv)
        return openMvTuple(bin);
    if (format == CodeFormat::CHeader) {
        return headerTemplate.toString()
            .replace(u"@name"_s, identifier)
            .replace(u"@NAME"_s, identifier.toUpper())
            .replace(u"@limits"_s, bin.toString())
            .replace(u"@table"_s, rgb565Table(bin));
    }
    const bool isPython = format == CodeFormat::OpenCvPython;
    return (isPython ? pythonTemplate : cppTemplate)
        .toString()
        .replace(u"@name"_s, identifier)
        .replace(u"@space"_s, QStringList{u"YCrCb"_s, u"HSV"_s, u"Lab"_s}[int(bin.space)])
        .replace(u"@least"_s, QString::number(filter.leastPixels))
        .replace(u"@steps"_s, openCvSteps(isPython, bin, filter.noiseRadius));
}

} // namespace binnacle
