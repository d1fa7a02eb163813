#include "core/vision/palette.h"

#include "core/base/stored_format.h"
#include "core/base/text.h"
#include "core/platform/files.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace binnacle {
namespace {

/// Version 1 has only YUV bins, and no blob filter.
StoredFormat paletteFormat(int version = 2)
{
    return {u"binnacle-srv1-palette"_s, version, 1 << 20};
}

Result<ColorBin> binFromJson(const QJsonObject &entry)
{
    const QString space = entry[u"space"].toString(u"yuv"_s);
    QStringList words{space};
    for (const QChar channel : space.toLower()) {
        const QJsonArray pair = entry[QString(channel)].toArray();
        for (const int end : {0, 1})
            words << QString::number(pair.size() == 2 ? pair[end].toInt(-1) : -1);
    }
    return ColorBin::parse(words);
}

Result<BlobFilter> blobFilterFromJson(const QJsonObject &json)
{
    const auto read = [&json](const QString &key, int fallback, int highest) {
        return json.contains(key) ? parseInteger(json[key].toVariant().toString(), key, 0, highest) : fallback;
    };
    return read(u"least_pixels"_s, BlobFilter().leastPixels, BlobFilter::largestLeastPixels).and_then([&](int least) {
        return read(u"noise_radius"_s, 0, BlobFilter::largestNoiseRadius).map([least](int radius) {
            return BlobFilter{least, radius};
        });
    });
}

} // namespace

Result<Palette> Palette::fromJson(const QJsonObject &json)
{
    const Result<BlobFilter> filter =
        paletteFormat().check(json).and_then([&json] { return blobFilterFromJson(json); });
    if (!filter)
        return errorOf(filter);
    if (!json[u"bins"].isArray())
        return fail(Text::tr("It lacks a list of \"bins\""));
    Palette palette{.blobFilter = *filter};
    std::array<bool, binCount> isTaken{};
    const QJsonArray entries = json[u"bins"].toArray();
    for (const QJsonValueConstRef value : entries) {
        const QJsonObject entry = value.toObject();
        const int bin = entry[u"bin"].toInt(-1);
        if (bin < 0 || bin >= binCount || std::exchange(isTaken[bin], true))
            return fail(Text::tr("each entry needs a \"bin\" of its own, from 0 to 15"));
        const Result<ColorBin> limits = binFromJson(entry);
        if (!limits)
            return fail(Text::tr("in bin %1, %2").arg(QString::number(bin), limits.error().message));
        palette.bins[bin] = *limits;
        palette.names[bin] = printable(entry[u"name"].toString()).trimmed().left(nameLimit);
    }
    return palette;
}

QJsonObject Palette::toJson() const
{
    QJsonObject json;
    if (blobFilter != BlobFilter())
        json = {{u"least_pixels"_s, blobFilter.leastPixels}, {u"noise_radius"_s, blobFilter.noiseRadius}};
    bool needsVersion2 = !json.isEmpty();
    QJsonArray entries;
    for (int bin = 0; bin < binCount; ++bin) {
        if (!bins[bin].isUsed() && names[bin].isEmpty())
            continue;
        const ColorBin limits = bins[bin].isUsed() ? bins[bin] : ColorBin();
        const QString &space = colorSpaceNames()[int(limits.space)];
        QJsonObject entry{{u"bin"_s, bin}, {u"name"_s, names[bin]}};
        for (int channel = 0; channel < colorChannelCount; ++channel)
            entry[space.mid(channel, 1)] = QJsonArray{limits.ranges[channel].min, limits.ranges[channel].max};
        if (limits.space != ColorSpace::Yuv) {
            entry[u"space"] = space;
            needsVersion2 = true;
        }
        entries.append(entry);
    }
    json[u"bins"] = entries;
    // A palette that release 0.1 can read is written so that it will.
    return paletteFormat(needsVersion2 ? 2 : 1).stamped(json);
}

Result<Palette> Palette::load(const QString &path)
{
    const Result<Bytes> bytes = readFile(path, paletteFormat().limitBytes);
    if (!bytes)
        return errorOf(bytes);
    const Result<Palette> palette = parseJsonObject(*bytes).and_then(fromJson);
    return palette ? palette : fail(Text::tr("%1 is not a usable palette: %2").arg(path, palette.error().message));
}

Result<> Palette::save(const QString &path) const
{
    return writeFile(path, viewOf(QJsonDocument(toJson()).toJson()));
}

} // namespace binnacle
