#include "core/families/camera/sim/simulator.h"

#include "core/base/option_reader.h"
#include "core/families/camera/sim/login.h"
#include "core/families/camera/sim/scene.h"
#include "core/vision/color_space.h"
#include "core/vision/image_file.h"
#include "core/vision/jpeg_codec.h"

namespace binnacle::camera {
namespace {

constexpr int brightestPercent = 300;

Result<QSize> parseSize(const QString &text)
{
    const auto side = [&text](int place) {
        return parseInteger(text.section(u'x', place, place), Text::tr("Each side of size=WxH"), 16, 2048);
    };
    return side(0).and_then(
        [&side](int width) { return side(1).map([width](int height) { return QSize(width, height); }); });
}

QByteArray withoutHuffmanTables(QByteArray jpeg)
{
    constexpr char startOfScan = '\xDA';
    for (qsizetype next = 2; jpeg[next + 1] != startOfScan;) {
        const qsizetype size = 2 + readBigEndian<std::uint16_t>(viewOf(jpeg), next + 2);
        if (jpeg[next + 1] == '\xC4')
            jpeg.remove(next, size);
        else
            next += size;
    }
    return jpeg;
}

QByteArray thumbnailSegmentOf(const QImage &image)
{
    const QByteArray content = "Exif\0\0"_ba + toByteArray(encodeJpeg(image.scaled(32, 24), 50));
    Bytes header{0xFF, 0xE1};
    appendBigEndian(header, std::uint16_t(content.size() + 2));
    return toByteArray(header) + content;
}

} // namespace

Result<std::unique_ptr<Simulator>> CameraSimulator::create(const SimulatorSettings &settings)
{
    const Result<Faults> faults = Faults().with(settings.faults);
    if (!faults)
        return errorOf(faults);
    OptionReader read(settings.options);
    const auto readPhoto = [](const QString &path) { return readImage(path, {2048, 2048}); };
    const QImage photo = read.parsed<QImage>(u"scene"_s, readPhoto).value_or(QImage());
    Setup setup{&serverStyles()[read.choice<std::size_t>(u"model"_s, serverStyleNames()).value_or(0)],
                *faults,
                read.parsed<QSize>(u"size"_s, parseSize).value_or(photo.isNull() ? QSize(640, 480) : photo.size()),
                photo,
                fromSeconds(1 / read.number(u"fps"_s, 15, 0.1, 60)),
                read.integer(u"light"_s, 100, 0, brightestPercent),
                settings.startTime};
    return read.finish<std::unique_ptr<Simulator>>(std::make_unique<CameraSimulator>(std::move(setup)));
}

void CameraSimulator::receive(Timestamp /*now*/, ByteView bytes, PeerId peer)
{
    constexpr qsizetype requestLimitBytes = 8192;
    if (peer == PeerId::Any)
        m_clients[peer] = {};
    QByteArray &request = m_clients[peer].request;
    request = (request + toByteArray(bytes)).left(requestLimitBytes);
}

bool CameraSimulator::isStreaming() const
{
    return std::ranges::any_of(m_clients,
                               [](const auto &entry) { return entry.second.stage == Client::Stage::Streaming; });
}

std::optional<Timestamp> CameraSimulator::nextDeadline() const
{
    return isStreaming() ? std::optional(m_nextFrameTime) : std::nullopt;
}

void CameraSimulator::advance(Timestamp now, SimulatorOutput &out)
{
    for (auto &[peer, client] : m_clients) {
        if (client.stage == Client::Stage::Asking && client.request.contains("\r\n\r\n"))
            answer(peer, client, now, out);
    }
    if (!isDue(nextDeadline(), now))
        return;
    // Like a real camera, it does not make up for pictures that it was too late for.
    m_nextFrameTime = now + m_setup.frameInterval - (now - m_nextFrameTime) % m_setup.frameInterval;
    const QByteArray jpeg = takePicture(now);
    for (auto &[peer, client] : m_clients) {
        if (client.stage == Client::Stage::Streaming)
            sendPart(peer, client, jpeg, out);
    }
}

void CameraSimulator::answer(PeerId peer, Client &client, Timestamp now, SimulatorOutput &out)
{
    const Faults &faults = m_setup.faults;
    const QByteArray path = client.request.split(' ').value(1);
    std::optional<QByteArray> document = refusalOf(client.request, faults);
    if (!document && faults.answersWithWebPage) {
        document = "HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<html><img src=\"/stream\"></html>";
    } else if (!document && (path.contains("snapshot") || path.contains("capture") || path.contains(".jpg"))) {
        const QByteArray jpeg = takePicture(now);
        document = m_setup.style->snapshotHeaders(jpeg.size()) + jpeg;
    }
    if (document) {
        out.send(viewOf(*document), peer);
        out.hangUp(peer);
        client.stage = Client::Stage::Done;
    } else if (!faults.isHeld && !(m_setup.style->servesOneViewer && isStreaming())) {
        if (peer != PeerId::Any)
            out.send(viewOf(m_setup.style->streamHeaders(faults)), peer);
        client.stage = Client::Stage::Streaming;
    }
}

void CameraSimulator::sendPart(PeerId peer, Client &client, const QByteArray &jpeg, SimulatorOutput &out) const
{
    QByteArray part = m_setup.style->part(jpeg, client.partCount++ == 0, m_setup.faults);
    if (m_setup.style->isChunked && peer != PeerId::Any)
        part = QByteArray::number(part.size(), 16) + "\r\n" + part + "\r\n";
    out.send(viewOf(part), peer);
    if (client.partCount == m_setup.faults.hangUpEvery) {
        out.hangUp(peer);
        client.stage = Client::Stage::Done;
    }
}

QByteArray CameraSimulator::takePicture(Timestamp now)
{
    const Faults &faults = m_setup.faults;
    ++m_pictureCount;
    const QSize size = faults.changesSize && m_pictureCount / 10 % 2 == 1 ? m_setup.size / 2 : m_setup.size;
    const QImage scene = m_setup.photo.isNull()
        ? drawScene(size, now - m_setup.startTime)
        : m_setup.photo.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QByteArray jpeg = toByteArray(encodeJpeg(withBrightness(scene, m_setup.lightPercent), 85));
    if (faults.lacksHuffmanTables)
        jpeg = withoutHuffmanTables(jpeg);
    if (faults.hasThumbnail)
        jpeg.insert(2, thumbnailSegmentOf(scene));
    if (faults.cutEvery > 0 && m_pictureCount % faults.cutEvery == 0)
        jpeg.chop(jpeg.size() / 4);
    return faults.hasTrailingBytes ? jpeg + "\0\0\xFF\xD9 padding"_ba : jpeg;
}

Result<> CameraSimulator::act(Timestamp /*now*/, const QStringList &words)
{
    if (words.size() == 2 && words[0] == u"light")
        return parseInteger(words[1], u"PERCENT"_s, 0, brightestPercent).map([this](int percent) {
            m_setup.lightPercent = percent;
        });
    if (words.size() != 2 || words[0] != u"fault")
        return misuse(Text::tr("The simulated camera knows \"sim light PERCENT\" and \"sim fault NAME[=VALUE]\""));
    const Options named = Options::parse(words[1], u',');
    return named.allowOnly(Faults::names(), Text::tr("fault"))
        .and_then([&] { return m_setup.faults.with(named); })
        .map([this](const Faults &faults) { m_setup.faults = faults; });
}

} // namespace binnacle::camera
