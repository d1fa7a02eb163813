#include "core/flight/track/track_formats.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QTimeZone>
#include <QXmlStreamWriter>

namespace binnacle {

namespace {

/// Keeps an element open for as long as it lives.
class OpenElement {
public:
    OpenElement(QXmlStreamWriter &writer, const QString &tag, const QString &name = {})
        : m_writer(writer)
    {
        writer.writeStartElement(tag);
        if (!name.isEmpty())
            writer.writeTextElement(u"name"_s, printable(name));
    }
    ~OpenElement() { m_writer.writeEndElement(); }
    Q_DISABLE_COPY_MOVE(OpenElement)

private:
    QXmlStreamWriter &m_writer;
};

QString degreesText(double degrees)
{
    return QString::number(degrees, 'f', 7);
}

QString kmlCoordinates(const GeoPoint &place, std::optional<double> altitudeM = {})
{
    const QString flat = degreesText(place.longitudeDeg) + u',' + degreesText(place.latitudeDeg);
    return altitudeM ? flat + u',' + QString::number(*altitudeM, 'f', 2) : flat;
}

void writeKmlPin(QXmlStreamWriter &writer, const QString &name, const GeoPoint &place)
{
    const OpenElement placemark(writer, u"Placemark"_s, name);
    const OpenElement point(writer, u"Point"_s);
    writer.writeTextElement(u"coordinates"_s, kmlCoordinates(place));
}

/// KML writes a colour as alpha, blue, green and red.
void writeKmlLineStyle(QXmlStreamWriter &writer, const QString &color, int width)
{
    const OpenElement style(writer, u"Style"_s);
    const OpenElement line(writer, u"LineStyle"_s);
    writer.writeTextElement(u"color"_s, color);
    writer.writeTextElement(u"width"_s, QString::number(width));
}

void writeKmlLine(QXmlStreamWriter &writer, QStringList coordinates, bool hasAltitudes)
{
    // A line must have two points.
    if (coordinates.size() == 1)
        coordinates << coordinates.first();
    const OpenElement line(writer, u"LineString"_s);
    writer.writeTextElement(u"altitudeMode"_s, hasAltitudes ? u"absolute"_s : u"clampToGround"_s);
    writer.writeTextElement(u"coordinates"_s, coordinates.join(u'\n'));
}

void writeKmlTrack(QXmlStreamWriter &writer, const ExportedTrack &track)
{
    const OpenElement placemark(writer, u"Placemark"_s, Text::tr("Track"));
    writeKmlLineStyle(writer, u"ff1478f0"_s, 3);
    const OpenElement lines(writer, u"MultiGeometry"_s);
    for (const std::vector<ExportedTrack::Point> &segment : track.segments) {
        const bool hasAltitudes =
            std::ranges::all_of(segment, [](const auto &point) { return point.altitudeMslM.has_value(); });
        QStringList coordinates;
        for (const ExportedTrack::Point &point : segment)
            coordinates << kmlCoordinates(point.place, hasAltitudes ? point.altitudeMslM : std::nullopt);
        writeKmlLine(writer, coordinates, hasAltitudes);
    }
}

void writeKmlMission(QXmlStreamWriter &writer, const Mission &mission)
{
    const OpenElement folder(writer, u"Folder"_s, Text::tr("Mission"));
    QStringList coordinates;
    for (const auto &[number, place] : mission) {
        writeKmlPin(writer, QString::number(number), place);
        coordinates << kmlCoordinates(place);
    }
    const OpenElement placemark(writer, u"Placemark"_s, Text::tr("Mission"));
    writeKmlLineStyle(writer, u"ffffffff"_s, 1);
    writeKmlLine(writer, coordinates, false);
}

void writeGpxPlace(QXmlStreamWriter &writer, const GeoPoint &place)
{
    writer.writeAttribute(u"lat"_s, degreesText(place.latitudeDeg));
    writer.writeAttribute(u"lon"_s, degreesText(place.longitudeDeg));
}

void writeGpxPin(QXmlStreamWriter &writer, const QString &tag, const QString &name, const GeoPoint &place)
{
    const OpenElement pin(writer, tag);
    writeGpxPlace(writer, place);
    writer.writeTextElement(u"name"_s, name);
}

void writeGpxPoint(QXmlStreamWriter &writer, const ExportedTrack::Point &point)
{
    // The clock of a log without a date counts from 1970.
    constexpr Timestamp earliestDate = std::chrono::sys_days(std::chrono::year(2000) / 1 / 1);
    const OpenElement element(writer, u"trkpt"_s);
    writeGpxPlace(writer, point.place);
    if (point.altitudeMslM)
        writer.writeTextElement(u"ele"_s, QString::number(*point.altitudeMslM, 'f', 2));
    if (point.time >= earliestDate) {
        const QDateTime time =
            QDateTime::fromMSecsSinceEpoch(toUnixMicroseconds(point.time) / 1000, QTimeZone::utc()).toUTC();
        writer.writeTextElement(u"time"_s, time.toString(Qt::ISODateWithMs));
    }
}

void startXmlDocument(QXmlStreamWriter &writer, const QString &rootTag, const QString &namespaceUri)
{
    writer.setAutoFormatting(true);
    writer.setAutoFormattingIndent(1);
    writer.writeStartDocument();
    writer.writeStartElement(rootTag);
    writer.writeDefaultNamespace(namespaceUri);
}

} // namespace

QByteArray tracksAsKml(std::span<const ExportedTrack *const> tracks)
{
    QByteArray text;
    QXmlStreamWriter writer(&text);
    startXmlDocument(writer, u"kml"_s, u"http://www.opengis.net/kml/2.2"_s);
    writer.writeStartElement(u"Document"_s);
    for (const ExportedTrack *track : tracks) {
        const OpenElement folder(writer, u"Folder"_s, track->name);
        writeKmlTrack(writer, *track);
        if (track->home)
            writeKmlPin(writer, Text::tr("Home"), *track->home);
        if (!track->mission.empty())
            writeKmlMission(writer, track->mission);
    }
    writer.writeEndDocument();
    return text;
}

QByteArray tracksAsGpx(std::span<const ExportedTrack *const> tracks)
{
    QByteArray text;
    QXmlStreamWriter writer(&text);
    startXmlDocument(writer, u"gpx"_s, u"http://www.topografix.com/GPX/1/1"_s);
    writer.writeAttribute(u"version"_s, u"1.1"_s);
    writer.writeAttribute(u"creator"_s, u"Binnacle"_s);
    for (const ExportedTrack *track : tracks) {
        if (track->home)
            writeGpxPin(writer, u"wpt"_s, Text::tr("Home"), *track->home);
    }
    for (const ExportedTrack *track : tracks) {
        if (track->mission.empty())
            continue;
        const OpenElement route(writer, u"rte"_s, Text::tr("Mission"));
        for (const auto &[number, place] : track->mission)
            writeGpxPin(writer, u"rtept"_s, QString::number(number), place);
    }
    for (const ExportedTrack *track : tracks) {
        const OpenElement whole(writer, u"trk"_s, track->name);
        for (const std::vector<ExportedTrack::Point> &segment : track->segments) {
            const OpenElement part(writer, u"trkseg"_s);
            for (const ExportedTrack::Point &point : segment)
                writeGpxPoint(writer, point);
        }
    }
    writer.writeEndDocument();
    return text;
}

} // namespace binnacle
