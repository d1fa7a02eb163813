#include "core/families/camera/family.h"

#include "core/families/camera/driver/driver.h"
#include "core/families/camera/sim/simulator.h"
#include "core/vision/largest_blob.h"
#include "core/vision/video_frame.h"

namespace binnacle::camera {
namespace {

FamilyInfo makeInfo()
{
    FamilyInfo about{u"camera"_s, Text::tr("Camera"), {Transport::Http}};
    about.options = {{u"poll-hz"_s, Text::tr("Snapshots a second"), u"5"_s}};
    about.simulatorOptions = {
        {u"model"_s, Text::tr("Behave like"), u"ustreamer"_s, serverStyleNames()},
        {u"size"_s, Text::tr("Picture size"), u"640x480"_s},
        {u"fps"_s, Text::tr("Pictures a second"), u"15"_s},
        {u"light"_s, Text::tr("Light in percent"), u"100"_s},
        OptionSpec::file(u"scene"_s, Text::tr("Picture to show"), Text::tr("Moving balls")),
    };
    about.commands = CameraDriver::commands();
    about.topics = {u"blob"_s, u"frame"_s};
    about.faults = Faults::names();
    about.demoAddress = u"camera+sim:"_s;
    about.isInDemo = false;
    about.canMove = false;
    about.hasVideo = true;
    about.knownServers = {{u"ustreamer (Raspberry Pi)"_s, 8080, u"/stream"_s},
                          {u"ESP32-CAM"_s, 81, u"/stream"_s},
                          {Text::tr("ESP32-CAM, by snapshots"), 80, u"/capture"_s},
                          {u"mjpg-streamer, OctoPi"_s, 8080, u"/?action=stream"_s},
                          {u"IP Webcam (Android)"_s, 8080, u"/video"_s},
                          {u"OpenMV, ffmpeg"_s, 8080, u"/"_s}};
    about.httpAdvice = {
        Text::tr("An ESP32-CAM or an OpenMV serves one viewer at a time: close any browser tab that shows it."),
        Text::tr("The stream is at :81/stream on an ESP32-CAM, :8080/video on IP Webcam, :8080/stream on ustreamer, "
                 "and :8080/?action=stream on mjpg-streamer.")};
    return about;
}

class CameraFamily final : public Family {
public:
    using Family::Family;

    [[nodiscard]] Result<std::unique_ptr<Tracker>> makeTracker(const DeviceSettings & /*settings*/) const override
    {
        return std::make_unique<CameraTracker>();
    }

    [[nodiscard]] Result<std::unique_ptr<Driver>> makeDriver(const DeviceSettings &settings,
                                                             const Tracker &tracker) const override
    {
        return std::make_unique<CameraDriver>(dynamic_cast<const CameraTracker &>(tracker),
                                              settings.address.transport == Transport::Simulator);
    }

    [[nodiscard]] Result<std::unique_ptr<Simulator>> makeSimulator(const SimulatorSettings &settings) const override
    {
        return CameraSimulator::create(settings);
    }

    [[nodiscard]] std::shared_ptr<const Presentation>
    present(const Tracker &tracker, const std::shared_ptr<const Presentation> &previous) const override
    {
        const std::optional<Frame> &frame = dynamic_cast<const CameraTracker &>(tracker).frame();
        const auto *shown = dynamic_cast<const VideoFrame *>(previous.get());
        if (!frame || (shown && shown->jpeg.isSameAs(frame->jpeg)))
            return frame ? previous : nullptr;
        // Panels read the blobs, and must not be the first to ask for them.
        std::ignore = frame->search->blobs();
        if (const QImage image = frame->search->image(); !image.isNull())
            return std::make_shared<VideoFrame>(image, frame->jpeg, frame->time);
        // After a seek backward, the picture before would be one from the future.
        return shown && shown->time <= frame->time ? previous : nullptr;
    }

    [[nodiscard]] const Formula *formulaFor(const SeriesKey &key) const override { return largestBlobFormula(key); }
};

} // namespace

const Family &family()
{
    static const CameraFamily instance(makeInfo());
    return instance;
}

} // namespace binnacle::camera
