#include "core/families/camera/driver/driver.h"

namespace binnacle::camera {
namespace {

Result<> whenPictureIsThere(const CameraTracker &tracker)
{
    return tracker.frame() ? Result<>() : fail(Text::tr("There is no picture yet"));
}

Result<> setColor(CameraDriver & /*driver*/, const Arguments &arguments, Outbox &out)
{
    const Result<ColorBin> limits = arguments.has(1) ? ColorBin::parse(arguments.words().mid(1)) : ColorBin();
    return limits.map([&](const ColorBin &checked) {
        out.note(Note::join("color", QString::number(arguments.integer(0)) + u' ' + checked.toString()));
    });
}

Result<> setBlobFilter(CameraDriver & /*driver*/, const Arguments &arguments, Outbox &out)
{
    out.note(Note::join("blob-filter", u"%1 %2"_s.arg(arguments.integer(0)).arg(arguments.integer(1))));
    return {};
}

} // namespace

std::vector<CommandSpec> CameraDriver::commands()
{
    const Parameter bin = Parameter::integer(u"BIN"_s, 0, binCount - 1);
    std::vector colorParameters{bin, Parameter::choice(u"SPACE"_s, colorSpaceNames()).optional()};
    for (const QString &name : u"MIN1 MAX1 MIN2 MAX2 MIN3 MAX3"_s.split(u' '))
        colorParameters.push_back(Parameter::integer(name, 0, 255).withPrevious());
    return commandTable<CameraDriver, CameraTracker>({
        {u"snapshot"_s, Parameter::jpegOutputFile(), Text::tr("Save the newest picture as a JPEG"),
         &CameraDriver::saveSnapshot, whenPictureIsThere},
        {u"colour"_s, colorParameters, Text::tr("Search each picture for a colour; without limits, stop searching"),
         setColor},
        {u"blob-filter"_s,
         {Parameter::integer(u"LEAST_PIXELS"_s, 0, BlobFilter::largestLeastPixels),
          Parameter::integer(u"NOISE_RADIUS"_s, 0, BlobFilter::largestNoiseRadius).optional()},
         Text::tr("Leave out smaller blobs, and specks and lines up to twice the radius across"),
         setBlobFilter},
        {u"blobs"_s,
         {bin},
         Text::tr("List a colour's blobs in the newest picture"),
         &CameraDriver::listBlobs,
         whenPictureIsThere},
    });
}

void CameraDriver::start(Outbox &out)
{
    if (m_asksForStream)
        out.send(asBytes("GET /stream HTTP/1.1\r\n\r\n"));
}

Result<> CameraDriver::saveSnapshot(const Arguments &arguments, Outbox &out) const
{
    out.saveFile(arguments.text(0), m_tracker.frame()->jpeg);
    return {};
}

Result<> CameraDriver::listBlobs(const Arguments &arguments, Outbox &out) const
{
    const ColorBin &limits = m_tracker.bins()[arguments.integer(0)];
    if (!limits.isUsed())
        return fail(Text::tr("Bin %1 has no colour yet").arg(arguments.integer(0)));
    const ColorMatch match = BlobFinder(m_tracker.frame()->search->image()).find(limits, m_tracker.blobFilter());
    for (const auto &[box, centre, count] : match.blobs)
        out.say(Text::tr("x %1-%2, y %3-%4, count %5")
                    .arg(box.left())
                    .arg(box.right())
                    .arg(box.top())
                    .arg(box.bottom())
                    .arg(count));
    if (match.blobs.empty())
        out.say(Text::tr("No blobs"));
    return {};
}

} // namespace binnacle::camera
