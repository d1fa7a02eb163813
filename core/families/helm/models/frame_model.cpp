#include "core/families/helm/models/frame_model.h"

#include <QDateTime>

namespace binnacle::helm {

namespace {
constexpr std::size_t shownFrameLimit = 2000;
} // namespace

FrameModel::FrameModel(QObject *parent)
    : TableModel({tr("Time"), tr("To, from"), tr("Frame"), tr("Content")}, parent)
{
}

void FrameModel::follow(const HelmState &state)
{
    if (std::exchange(m_profile, state.profile) != state.profile || state.log.end() < m_framesRead)
        clear();
    std::vector<FrameRow> added;
    for (const LoggedFrame &frame : state.log.since(std::exchange(m_framesRead, state.log.end()))) {
        FrameText text = FrameText::of(frame, *m_profile, state.role);
        text.peer.prepend(frame.direction == PacketKind::Sent ? u"→ "_s : u"← "_s);
        added.push_back({frame.time, std::move(text)});
    }
    append(added.begin(), added.end());
    // Routine frames have a limit of their own, so that they do not push the others out.
    for (const bool isRoutine : {true, false})
        dropOldest(isRoutine);
}

void FrameModel::dropOldest(bool isRoutine)
{
    const auto isOfKind = [isRoutine](const FrameRow &row) { return row.text.isRoutine == isRoutine; };
    for (std::size_t count = std::ranges::count_if(rows(), isOfKind); count > shownFrameLimit; --count) {
        const auto oldest = int(std::ranges::find_if(rows(), isOfKind) - rows().begin());
        remove(oldest, oldest + 1);
    }
}

void FrameModel::clear()
{
    remove(0, rowCount());
    m_framesRead = 0;
}

QVariant FrameModel::cellData(const FrameRow &row, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        if (column == TimeColumn)
            return QDateTime::fromMSecsSinceEpoch(toUnixMicroseconds(row.time) / 1000).toString(u"HH:mm:ss.zzz");
        return std::array{row.text.peer, row.text.name, row.text.detail}[column - PeerColumn];
    case SortRole: return column == TimeColumn ? QVariant(qint64(toUnixMicroseconds(row.time))) : QVariant();
    case FilterRole: return QString(row.text.peer + u' ' + row.text.name + u' ' + row.text.detail);
    case IsRoutineRole: return row.text.isRoutine;
    case PayloadRole: return row.text.payload ? QVariant::fromValue(*row.text.payload) : QVariant();
    default: return {};
    }
}

} // namespace binnacle::helm
