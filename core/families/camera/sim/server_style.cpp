#include "core/families/camera/sim/server_style.h"

#include "core/base/text.h"

namespace binnacle::camera {

std::span<const ServerStyle> serverStyles()
{
    static constexpr auto styles = std::to_array<ServerStyle>({
        {.name = "ustreamer", .boundary = "boundarydonotcross"},
        {.name = "mjpg-streamer", .boundary = "boundarydonotcross", .givesSnapshotLength = false},
        {.name = "esp32",
         .boundary = "123456789000000000000987654321",
         .isChunked = true,
         .endsPartWithBoundary = false,
         .servesOneViewer = true},
        {.name = "openmv",
         .boundary = "openmv",
         .lengthHeader = "Content-Length:",
         .endsPartWithBoundary = false,
         .servesOneViewer = true},
        {.name = "ip-webcam", .boundary = "Ba4oTvQMY8ew04N8dcnM", .endsPartWithBoundary = false},
        {.name = "ffmpeg",
         .boundary = "ffmpeg",
         .lengthHeader = "Content-length: ",
         .isChunked = true,
         .servesOneViewer = true,
         .namesBoundary = false},
    });
    return styles;
}

QStringList serverStyleNames()
{
    QStringList names;
    for (const ServerStyle &style : serverStyles())
        names << toQString(style.name);
    return names;
}

QByteArray ServerStyle::streamHeaders(const Faults &faults) const
{
    const QByteArray named = faults.hasQuotedBoundary ? "\"--"_ba + boundary + '"' : QByteArray(boundary);
    const QByteArray type =
        namesBoundary ? "multipart/x-mixed-replace;boundary=" + named : "application/octet-stream"_ba;
    return (isChunked ? "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked" : "HTTP/1.0 200 OK") + "\r\nContent-Type: "_ba
        + type + "\r\n\r\n";
}

QByteArray ServerStyle::snapshotHeaders(qsizetype length) const
{
    const QByteArray lengthLine =
        givesSnapshotLength ? lengthHeader + QByteArray::number(length) + "\r\n" : QByteArray();
    return "HTTP/1.0 200 OK\r\nContent-Type: image/jpeg\r\n" + lengthLine + "\r\n";
}

QByteArray ServerStyle::part(const QByteArray &jpeg, bool isFirst, const Faults &faults) const
{
    const QByteArray lineEnd = faults.hasBareLineFeeds ? "\n" : "\r\n";
    const QByteArray boundaryLine = "--"_ba + boundary + lineEnd;
    QByteArray bytes;
    if (isFirst ? !faults.lacksFirstBoundary : !endsPartWithBoundary)
        bytes = endsPartWithBoundary ? boundaryLine : lineEnd + boundaryLine;
    bytes += "Content-Type: image/jpeg" + lineEnd;
    if (!faults.lacksLength)
        bytes += lengthHeader + QByteArray::number(jpeg.size()) + lineEnd;
    return bytes + lineEnd + jpeg + (endsPartWithBoundary ? lineEnd + boundaryLine : QByteArray());
}

} // namespace binnacle::camera
