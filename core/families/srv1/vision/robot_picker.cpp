#include "core/families/srv1/vision/robot_picker.h"

#include "core/families/srv1/tracker/tracker.h"
#include "core/families/srv1/vision/bin_statements.h"
#include "core/families/srv1/vision/pair_vision.h"

namespace binnacle::srv1 {

void RobotPicker::setSession(Session *session)
{
    m_seenWatched.reset();
    Picker::setSession(session && session->sharedTracker<Srv1Tracker>() ? session : nullptr);
}

const State &RobotPicker::robotState() const
{
    return session()->tracker<Srv1Tracker>().state();
}

Result<Picker::Frame> RobotPicker::readStill(const QString &path) const
{
    return readPicture(path).map([](const Picture &picture) -> Frame { return std::make_shared<View>(picture); });
}

std::vector<ColorLevels> RobotPicker::pictureColors() const
{
    return view() ? view()->grid.cellsIn({0, gridColumns - 1, 0, gridRows - 1}) : std::vector<ColorLevels>();
}

ColorMatch RobotPicker::matchOf(const ColorBin &limits) const
{
    if (isBlackfin())
        return {pairMask(view()->picture, limits)};
    const Grid &grid = view()->grid;
    Mask mask(gridColumns, gridRows);
    for (int y = 0; y < gridRows; ++y) {
        for (int x = 0; x < gridColumns; ++x)
            mask.set(x, gridRows - 1 - y, limits.contains(grid.at(x, y)));
    }
    return {mask};
}

QString RobotPicker::describePixel(QPoint pixel) const
{
    const QSize size = frame()->image.size();
    const Yuv color = view()->picture.at(pixel.x(), pixel.y());
    return tr("Cell %1, %2   Y %3  U %4  V %5")
        .arg(pixel.x() * gridColumns / size.width())
        .arg(gridRows - 1 - pixel.y() * gridRows / size.height())
        .arg(color[0])
        .arg(color[1])
        .arg(color[2]);
}

QString RobotPicker::describeStream() const
{
    const auto rate = [this](const RateMeter &meter, double unit) {
        return QLocale().toString(meter.perSecond(session()->now()) / unit, 'f', 1);
    };
    return tr("%1 fps   %2 kB/s").arg(rate(robotState().frameRate, 1), rate(robotState().byteRate, 1000));
}

QString RobotPicker::staleReason() const
{
    const State &state = robotState();
    if (session()->now() - frame()->time <= 2s + (state.frame ? 2 * state.frame->linkTime : 0s))
        return {};
    if (state.program.isRunning)
        return tr("No video while a program runs");
    return state.driver.isVideoOn ? tr("No new picture") : tr("Video is off");
}

QStringList RobotPicker::warnings() const
{
    QStringList found = Picker::warnings();
    if (bin() == 0 && !isBlackfin())
        found.prepend(tr("Wandering and floor sampling overwrite bin 0."));
    if (const auto check = session() ? robotState().robot.check : std::nullopt;
        check && check->bin == bin() && !check->agrees) {
        found << tr("The robot matched %1 cells, the preview %2. Trust the solid outlines.", nullptr,
                    pluralCount(check->robotCells))
                     .arg(check->robotCells)
                     .arg(check->previewCells);
    }
    if (std::ranges::count(binsNotOnDevice(), bin()) > 0 && deviceBin(bin())->isUsed())
        found << tr("The robot holds another colour in this bin.");
    return found;
}

std::vector<Blob> RobotPicker::predictedBlobs() const
{
    if (!frame() || !limits().isUsed())
        return {};
    return isBlackfin() ? pairBlobs(match().mask).value_or(std::vector<Blob>()) : view()->grid.blobs(limits());
}

// An answer comes just after its picture, so the one before is shown meanwhile.
bool RobotPicker::isAboutThisPicture(Timestamp time) const
{
    return isCurrent() && frame() && (isBlackfin() || frame()->image.size() == visionSize) && time > frame()->time - 1s;
}

const BlobReport *RobotPicker::robotBlobs() const
{
    const BlobReport *report = session() && robotState().robot.blobs ? &*robotState().robot.blobs : nullptr;
    return report && report->bin == bin() && isAboutThisPicture(report->time) ? report : nullptr;
}

const ColumnReport *RobotPicker::robotColumns() const
{
    const ColumnReport *report = session() && robotState().robot.columns ? &*robotState().robot.columns : nullptr;
    return report && report->kind == m_columnKind && report->bin == columnBin() && isAboutThisPicture(report->time)
        ? report
        : nullptr;
}

void RobotPicker::chooseColumns(std::optional<ColumnKind> kind)
{
    m_columnKind = kind;
    sendWatch();
    emit changed();
}

bool RobotPicker::canSend() const
{
    return session() && session()->disabledReason(u"bin"_s).isEmpty();
}

Command RobotPicker::commandFor(int bin, const ColorSample *newSample) const
{
    if (!newSample || (isExact() && (!hasOnlyOneSample() || isFrozen())))
        return toBinCommand(bin, palette().bins[bin]);
    const Box box = Box::ofCells(newSample->box);
    if (isExact())
        return Command::of(u"sample"_s, bin, box.x1, box.x2, box.y1, box.y2);
    Command command = Command::of(u"teach"_s, bin, box.x1, box.x2, box.y1, box.y2, tolerance());
    command.arguments << toBinCommand(bin, palette().bins[bin]).arguments.mid(1);
    return command;
}

void RobotPicker::onFollowed()
{
    const State &state = robotState();
    const std::optional<int> watched = state.driver.watchedBin;
    if (std::exchange(m_seenWatched, watched) != watched && watched && watched != bin() && !isSending())
        chooseBin(*watched);
    const Timestamp answered = std::max(state.robot.blobs ? state.robot.blobs->time : Timestamp(),
                                        state.robot.columns ? state.robot.columns->time : Timestamp());
    if (std::exchange(m_lastAnswerTime, answered) != answered)
        emit changed();
}

void RobotPicker::onBinUsed()
{
    if (session() && robotState().driver.watchedBin != bin())
        sendWatch();
}

void RobotPicker::sendWatch()
{
    if (!canSend())
        return;
    Command command = Command::of(u"watch"_s, bin());
    if (m_columnKind && offers(robotState(), Feature::ColumnScans))
        command.arguments << columnKindNames()[int(*m_columnKind)];
    session()->submit(command);
}

bool RobotPicker::isCameraMoving() const
{
    return robotState().robot.tracks.isMoving() || robotState().robot.isWandering;
}

ColorSample RobotPicker::takeSample(const QRect &box, bool isWanted) const
{
    return {box, isWanted, view()->grid.cellsIn(Box::ofCells(box))};
}

} // namespace binnacle::srv1
