#include "core/families/camera/tracker/tracker.h"

#include "core/base/text.h"
#include "core/vision/jpeg_codec.h"
#include "core/vision/largest_blob.h"

#include <QLocale>

namespace binnacle::camera {
namespace {

constexpr std::string_view blobTopic = "blob";

} // namespace

void CameraTracker::onReceived(const Packet &packet, RecordSink &out)
{
    m_receivedBytes += packet.bytes.size();
    m_reader.feed(packet.bytes, [&](ByteView part) { takePart(packet.time, part, out); });
}

void CameraTracker::takePart(Timestamp time, ByteView part, RecordSink &out)
{
    const std::optional<JpegEnd> end = findJpegEnd(part);
    const std::optional<JpegHeader> header = end ? readJpegHeader(part) : std::nullopt;
    if (header ? std::max(header->size.width(), header->size.height()) > largestPictureSide
               : part.size() == PartReader::partLimitBytes) {
        if (m_oversizeCount++ == 0) {
            out.addEvent(
                {time,
                 Event::Severity::Warning,
                 "camera.too_large",
                 Text::trNoop("A picture is over %1 pixels a side, or over %2 MiB. Set the camera to a smaller size."),
                 {QString::number(largestPictureSide), QString::number(PartReader::partLimitBytes >> 20)}});
        }
        return;
    }
    if (!header) {
        ++m_brokenCount;
        return;
    }
    const SharedBytes jpeg(toBytes(part.first(end->markerEnd)));
    m_lastInterval = m_frame ? time - m_frame->time : 0s;
    m_frame = {time, jpeg, std::make_shared<ColorSearch>(jpeg, m_bins, m_blobFilter)};
    m_frameRate.add(time);
    publish(
        {.time = time,
         .topic = "frame",
         .fields = {{"width", header->size.width()}, {"height", header->size.height()}, {"bytes", int(jpeg->size())}},
         .jpeg = jpeg},
        out);
    if (out.wants(blobTopic)) {
        for (const Record &record : blobRecords())
            out.addRecord(record);
    } else {
        for (auto count = std::ranges::count_if(m_bins, &ColorBin::isUsed); count > 0; --count)
            out.skipRecord(blobTopic);
    }
}

std::vector<Record> CameraTracker::blobRecords() const
{
    std::vector<Record> records;
    for (const auto &[bin, blobs] : m_frame->search->blobs()) {
        Record &record =
            records.emplace_back(Record{m_frame->time, blobTopic, largestBlobFields(blobs), {}, std::to_string(bin)});
        record.fields.emplace(record.fields.begin(), "bin", bin);
    }
    return records;
}

void CameraTracker::onNote(Timestamp /*time*/, const Note &note, RecordSink & /*out*/)
{
    const QStringList words = toQString(note.text).split(u' ');
    const int first = words.first().toInt();
    if (note.name == "color" && first >= 0 && first < binCount)
        m_bins[first] = ColorBin::parse(words.mid(1)).value_or(ColorBin());
    else if (note.name == "blob-filter")
        m_blobFilter = {first, std::clamp(words.value(1).toInt(), 0, BlobFilter::largestNoiseRadius)};
}

Summary CameraTracker::summary(Timestamp now) const
{
    using enum Summary::Contact;
    constexpr std::uint64_t moreThanHeadersBytes = 2000;
    if (!m_frame && m_oversizeCount > 0)
        return {Waiting, {}, Text::tr("Its pictures are too large. Set the camera to a smaller size.")};
    if (!m_frame && (m_receivedBytes > moreThanHeadersBytes || m_brokenCount > 0))
        return {
            Waiting,
            {},
            Text::tr("It sends data, but no whole JPEG picture. Choose the camera's MJPEG stream: H.264 is not read.")};
    if (!m_frame)
        return {Waiting, {}, Text::tr("It has not sent a picture yet.")};
    // A snapshot may be asked for only now and then.
    if (const Duration age = now - m_frame->time; age > 3s + 2 * std::min<Duration>(m_lastInterval, 100s))
        return {Stale, Text::tr("No picture for %1").arg(formatAge(age))};
    return {Answering, Text::tr("%1 fps").arg(QLocale().toString(m_frameRate.perSecond(now), 'f', 1))};
}

QStringList CameraTracker::caveats() const
{
    const std::uint64_t count = m_brokenCount + m_oversizeCount;
    if (count == 0)
        return {};
    return {Text::tr("Pictures that were cut, too large or not JPEG, and so left out: %1.").arg(count)};
}

std::vector<Record> CameraTracker::latestRecords() const
{
    std::vector<Record> records = Tracker::latestRecords();
    if (m_frame)
        std::ranges::copy(blobRecords(), std::back_inserter(records));
    return records;
}

// A copy keeps the newest picture alive, and has up to as much again of the next.
std::size_t CameraTracker::copySizeBytes() const
{
    return sizeof(*this) + (m_frame ? 2 * m_frame->jpeg->size() : 0);
}

} // namespace binnacle::camera
