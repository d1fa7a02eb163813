#pragma once

#include "core/device/api/family.h"
#include "core/families/camera/sim/server_style.h"

#include <QImage>

namespace binnacle::camera {

/// Serves a scene over HTTP. A path with "snapshot", "capture" or ".jpg" in it gets one picture, and any other the
/// stream. In process there is no HTTP, and only the stream's body is sent.
class CameraSimulator final : public Simulator {
public:
    struct Setup {
        const ServerStyle *style = nullptr;
        Faults faults;
        QSize size;
        /// Without a photo, the scene is balls that move.
        QImage photo;
        Duration frameInterval{};
        int lightPercent = 100;
        Timestamp startTime;
    };

    static Result<std::unique_ptr<Simulator>> create(const SimulatorSettings &settings);

    explicit CameraSimulator(Setup setup)
        : m_setup(std::move(setup))
        , m_nextFrameTime(m_setup.startTime)
    {
    }

    void receive(Timestamp now, ByteView bytes, PeerId peer) override;
    void advance(Timestamp now, SimulatorOutput &out) override;
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override;
    void peerLeft(Timestamp /*now*/, PeerId peer) override { m_clients.erase(peer); }
    Result<> act(Timestamp now, const QStringList &words) override;

private:
    struct Client {
        enum class Stage { Asking, Streaming, Done };

        Stage stage = Stage::Asking;
        QByteArray request;
        int partCount = 0;
    };

    [[nodiscard]] bool isStreaming() const;
    void answer(PeerId peer, Client &client, Timestamp now, SimulatorOutput &out);
    void sendPart(PeerId peer, Client &client, const QByteArray &jpeg, SimulatorOutput &out) const;
    QByteArray takePicture(Timestamp now);

    Setup m_setup;
    std::map<PeerId, Client> m_clients;
    Timestamp m_nextFrameTime;
    int m_pictureCount = 0;
};

} // namespace binnacle::camera
