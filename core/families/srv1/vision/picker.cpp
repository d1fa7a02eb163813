#include "core/families/srv1/vision/picker.h"

#include "core/base/text.h"

namespace binnacle::srv1 {

class Picker::Edit final : public QUndoCommand {
public:
    Edit(Picker &picker, Work before, Work after)
        : m_picker(picker)
        , m_before(std::move(before))
        , m_after(std::move(after))
    {
    }

    void undo() override { m_picker.apply(m_after, m_before, false); }
    void redo() override { m_picker.apply(m_before, m_after, std::exchange(m_isFresh, false)); }

private:
    Picker &m_picker;
    Work m_before;
    Work m_after;
    bool m_isFresh = true;
};

Picker::Picker(QObject *parent)
    : QObject(parent)
{
    m_undo.setUndoLimit(100);
}

void Picker::setSession(Session *session)
{
    if (m_session)
        m_session->disconnect(this);
    cancelEdit();
    m_session = session && session->sharedTracker<Srv1Tracker>() ? session : nullptr;
    m_seenOnRobot = {};
    m_seenWatched.reset();
    m_unsent.clear();
    m_beingSent.reset();
    if (m_stillName.isEmpty()) {
        m_view.reset();
        m_isFrozen = m_areBoxesInPlace = false;
    }
    if (m_session) {
        connect(session, &Session::replied, this, [this](const Reply &reply) {
            if (m_beingSent && m_beingSent->second == reply.command) {
                m_beingSent.reset();
                sendNext();
            }
        });
    }
    emit changed();
}

void Picker::follow()
{
    if (!m_session || m_beforeEdit)
        return;
    const State &state = robotState();
    bool hasChanged = adoptRobotBins(state);
    const std::optional<int> watched = state.driver.watchedBin;
    if (std::exchange(m_seenWatched, watched) != watched && watched && !m_beingSent)
        hasChanged = std::exchange(m_work.bin, *watched) != *watched || hasChanged;
    if (const auto newest = m_session->presentation<View>(); !m_isFrozen && newest != m_view) {
        m_view = newest;
        m_areBoxesInPlace = m_areBoxesInPlace && !state.robot.tracks.isMoving() && !state.robot.isWandering;
        hasChanged = true;
    }
    if (hasChanged)
        emit changed();
}

bool Picker::adoptRobotBins(const State &state)
{
    bool hasChanged = false;
    for (int bin = 0; bin < binCount; ++bin) {
        const std::optional<ColorBin> &onRobot = state.robot.bins[bin];
        const bool isOurs = m_unsent.contains(bin) || (m_beingSent && m_beingSent->first == bin);
        if (isOurs || !onRobot || onRobot == m_seenOnRobot[bin])
            continue;
        // A robot that has just been switched on must not wipe a palette that was made without it.
        const bool wasSeen = std::exchange(m_seenOnRobot[bin], onRobot).has_value();
        if (wasSeen || onRobot->isUsed())
            m_work.palette.bins[bin] = *onRobot;
        hasChanged = true;
    }
    return hasChanged;
}

void Picker::setFrozen(bool isFrozen)
{
    m_isFrozen = isFrozen;
    if (!isFrozen && !std::exchange(m_stillName, {}).isEmpty()) {
        m_view.reset();
        m_areBoxesInPlace = false;
    }
    follow();
    emit changed();
}

void Picker::showStill(Picture picture, const QString &name)
{
    m_view = std::make_shared<View>(std::move(picture));
    m_stillName = name;
    m_isFrozen = true;
    m_areBoxesInPlace = false;
    emit changed();
}

void Picker::chooseBin(int bin)
{
    finishEdit();
    m_work.bin = bin;
    sendWatch();
    emit changed();
}

void Picker::chooseColumns(std::optional<ColumnKind> kind)
{
    m_columnKind = kind;
    sendWatch();
    emit changed();
}

void Picker::sendWatch()
{
    if (!canSend())
        return;
    Command command = Command::of(u"watch"_s, bin());
    if (m_columnKind && offers(robotState(), Feature::ColumnScans))
        command.arguments << columnKindNames()[int(*m_columnKind)];
    m_session->submit(command);
}

void Picker::beginEdit()
{
    if (!m_beforeEdit)
        m_beforeEdit = m_work;
}

void Picker::clearSamples()
{
    beginEdit();
    m_work.samples[bin()].clear();
}

void Picker::addSample(Box box, bool isWanted)
{
    beginEdit();
    m_work.samples[bin()].push_back({box, isWanted});
    moveSample(samples().size() - 1, box);
}

void Picker::moveSample(std::size_t index, Box box)
{
    if (!m_view || index >= samples().size())
        return;
    beginEdit();
    ColorSample &sample = m_work.samples[bin()][index];
    sample.box = box.sorted().clampedToGrid();
    sample.colors = m_view->grid.cellsIn(sample.box);
    m_areBoxesInPlace = true;
    refit();
}

void Picker::setFit(bool isExact, int tolerance)
{
    beginEdit();
    m_work.isExact = isExact;
    m_work.tolerance = tolerance;
    refit();
}

void Picker::refit()
{
    std::vector<Yuv> wanted;
    for (const ColorSample &sample : samples()) {
        if (sample.isWanted)
            wanted.insert(wanted.end(), sample.colors.begin(), sample.colors.end());
    }
    if (!wanted.empty())
        m_work.palette.bins[bin()] = isExact() ? ColorBin::around(wanted) : *fitBin(samples(), tolerance());
    emit changed();
}

void Picker::setLimits(const ColorBin &limits)
{
    beginEdit();
    m_work.palette.bins[bin()] = limits;
    emit changed();
}

void Picker::setName(const QString &name)
{
    beginEdit();
    m_work.palette.names[bin()] = printable(name).trimmed().left(Palette::nameLimit);
    emit changed();
}

void Picker::setPalette(const Palette &palette)
{
    beginEdit();
    m_work.palette = palette;
    m_work.samples = {};
    emit changed();
}

void Picker::finishEdit()
{
    if (const std::optional<Work> before = std::exchange(m_beforeEdit, std::nullopt); before && *before != m_work)
        m_undo.push(new Edit(*this, *before, m_work));
}

void Picker::cancelEdit()
{
    if (const std::optional<Work> before = std::exchange(m_beforeEdit, std::nullopt)) {
        m_work = *before;
        emit changed();
    }
}

void Picker::restore(const Palette &palette, bool isExact, int tolerance)
{
    m_work = {palette, {}, bin(), isExact, tolerance};
    m_seenOnRobot = {};
    emit changed();
}

// This applies only the bins that the edit touched, so that undo leaves alone what the robot or the console has set
// since.
void Picker::apply(const Work &before, const Work &after, bool isFresh)
{
    m_work.bin = after.bin;
    m_work.isExact = after.isExact;
    m_work.tolerance = after.tolerance;
    m_work.samples = after.samples;
    m_work.palette.names = after.palette.names;
    const bool isRefit =
        before.samples != after.samples || before.isExact != after.isExact || before.tolerance != after.tolerance;
    for (int bin = 0; bin < binCount; ++bin) {
        if (before.palette.bins[bin] == after.palette.bins[bin] && before.samples[bin] == after.samples[bin])
            continue;
        m_work.palette.bins[bin] = after.palette.bins[bin];
        if (canSend())
            m_unsent[bin] = commandFor(bin, isFresh && isRefit);
    }
    sendNext();
    emit changed();
}

Command Picker::commandFor(int bin, bool isFresh) const
{
    const std::vector<ColorSample> &taken = m_work.samples[bin];
    const auto newest =
        std::find_if(taken.rbegin(), taken.rend(), [](const ColorSample &sample) { return sample.isWanted; });
    Command command = Command::of(u"bin"_s, bin);
    if (isFresh && newest != taken.rend() && m_areBoxesInPlace && m_stillName.isEmpty()) {
        const Box box = newest->box;
        if (!isExact())
            command = Command::of(u"teach"_s, bin, box.x1, box.x2, box.y1, box.y2, tolerance());
        else if (taken.size() == 1 && !m_isFrozen)
            return Command::of(u"sample"_s, bin, box.x1, box.x2, box.y1, box.y2);
    }
    const ColorBin &wanted = m_work.palette.bins[bin];
    for (const int limit : (wanted.isUsed() ? wanted : ColorBin()).limits())
        command.arguments << QString::number(limit);
    return command;
}

bool Picker::canSend() const
{
    return m_session && m_session->disabledReason(u"bin"_s).isEmpty();
}

std::vector<int> Picker::binsNotOnRobot() const
{
    std::vector<int> differing;
    for (int bin = 0; bin < binCount && canSend() && !m_beingSent && !m_beforeEdit; ++bin) {
        const std::optional<ColorBin> &onRobot = robotState().robot.bins[bin];
        if (onRobot && onRobot == m_seenOnRobot[bin] && *onRobot != m_work.palette.bins[bin])
            differing.push_back(bin);
    }
    return differing;
}

void Picker::sendAll()
{
    for (const int bin : binsNotOnRobot())
        m_unsent[bin] = commandFor(bin, false);
    sendNext();
}

void Picker::sendNext()
{
    if (m_beingSent || m_unsent.empty() || !m_session)
        return;
    const auto next = m_unsent.extract(m_unsent.begin());
    if (next.key() == bin() && robotState().driver.watchedBin != bin())
        sendWatch();
    m_beingSent = {next.key(), m_session->submit(next.mapped())};
}

} // namespace binnacle::srv1
