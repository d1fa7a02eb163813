#include "core/families/srv1/vision/palette.h"

#include "core/base/stored_format.h"
#include "core/base/text.h"
#include "core/platform/files.h"

#include <QJsonArray>

namespace binnacle::srv1 {

namespace {

constexpr std::array<QLatin1StringView, colorChannelCount> channelKeys{"y"_L1, "u"_L1, "v"_L1};

StoredFormat paletteFormat()
{
    return {u"binnacle-srv1-palette"_s, 1, 1 << 20};
}

Result<Range> rangeFromJson(const QJsonObject &entry, QLatin1StringView key, int bin)
{
    const QJsonArray pair = entry[key].toArray();
    const Range range{pair.at(0).toInt(-1), pair.at(1).toInt(-1)};
    if (pair.size() != 2 || range.min < 0 || range.min > range.max || range.max > 255) {
        return fail(Text::tr("in bin %1, \"%2\" must be two whole numbers from 0 to 255, the smaller first")
                        .arg(QString::number(bin), key));
    }
    return range;
}

} // namespace

Result<Palette> Palette::fromJson(const QJsonObject &json)
{
    if (const Result<> checked = paletteFormat().check(json); !checked)
        return errorOf(checked);
    if (!json["bins"_L1].isArray())
        return fail(Text::tr("It lacks a list of \"bins\""));
    Palette palette;
    std::array<bool, binCount> isTaken{};
    const QJsonArray entries = json["bins"_L1].toArray();
    for (const QJsonValueConstRef value : entries) {
        const QJsonObject entry = value.toObject();
        const int bin = entry["bin"_L1].toInt(-1);
        if (bin < 0 || bin >= binCount || std::exchange(isTaken[bin], true))
            return fail(Text::tr("each entry needs a \"bin\" of its own, from 0 to 15"));
        palette.names[bin] = printable(entry["name"_L1].toString()).trimmed().left(nameLimit);
        for (int channel = 0; channel < colorChannelCount; ++channel) {
            const Result<Range> range = rangeFromJson(entry, channelKeys[channel], bin);
            if (!range)
                return errorOf(range);
            palette.bins[bin].ranges[channel] = *range;
        }
    }
    return palette;
}

QJsonObject Palette::toJson() const
{
    QJsonArray entries;
    for (int bin = 0; bin < binCount; ++bin) {
        if (!bins[bin].isUsed() && names[bin].isEmpty())
            continue;
        QJsonObject entry{{u"bin"_s, bin}, {u"name"_s, names[bin]}};
        for (int channel = 0; channel < colorChannelCount; ++channel) {
            const Range range = bins[bin].isUsed() ? bins[bin].ranges[channel] : Range();
            entry[channelKeys[channel]] = QJsonArray{range.min, range.max};
        }
        entries.append(entry);
    }
    return paletteFormat().stamped({{u"bins"_s, entries}});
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
    return writeFile(path, paletteFormat().write(toJson()));
}

QString toBasicStatement(int bin, const ColorBin &limits)
{
    QString centres;
    QString reaches;
    for (const Range range : limits.ranges) {
        centres += u" %1"_s.arg((range.min + range.max) / 2);
        reaches += u" %1"_s.arg((range.max - range.min + 1) / 2);
    }
    return u"COLORSET %1"_s.arg(bin) + centres + reaches;
}

QString toCStatements(Model model, int bin, const ColorBin &limits)
{
    QString text = model == Model::Blackfin
        ? u"vcolor(%7, %1, %2, %3, %4, %5, %6);"_s
        : u"_ymin = %1; _ymax = %2; _umin = %3; _umax = %4; _vmin = %5; _vmax = %6; colorset(%7);"_s;
    for (const int limit : limits.limits())
        text = text.arg(limit);
    return text.arg(bin);
}

} // namespace binnacle::srv1
