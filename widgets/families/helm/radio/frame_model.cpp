#include "widgets/families/helm/radio/frame_model.h"

#include "widgets/common/controls.h"

#include <QDateTime>

namespace binnacle::helm {

namespace {
constexpr std::size_t shownFrameLimit = 2000;
} // namespace

void FrameModel::follow(const HelmState &state)
{
    const std::size_t seen = m_log.end();
    const bool continues = state.profile == m_profile && state.log.end() >= seen;
    if (continues && state.log.end() == seen)
        return;
    m_log = state.log;
    m_profile = state.profile;
    m_role = state.role;
    if (!continues) {
        refill();
        return;
    }
    if (const std::vector<Row> added = rowsFrom(std::max(seen, m_log.first())); !added.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(added.size()) - 1);
        m_rows.insert(m_rows.end(), added.begin(), added.end());
        endInsertRows();
    }
    if (const int excess = rowCount() - int(shownFrameLimit); excess > 0) {
        beginRemoveRows({}, 0, excess - 1);
        m_rows.erase(m_rows.begin(), m_rows.begin() + excess);
        endRemoveRows();
    }
}

void FrameModel::clear()
{
    m_log = {};
    refill();
}

void FrameModel::setFilter(const QString &words, bool showsRoutine)
{
    m_words = words.simplified().split(u' ', Qt::SkipEmptyParts);
    m_showsRoutine = showsRoutine;
    refill();
}

void FrameModel::refill()
{
    const std::vector<Row> rows = rowsFrom(m_log.first());
    beginResetModel();
    m_rows.assign(rows.begin(), rows.end());
    endResetModel();
}

std::vector<FrameModel::Row> FrameModel::rowsFrom(std::size_t first) const
{
    std::vector<Row> rows;
    for (std::size_t number = first; number < m_log.end(); ++number) {
        const LoggedFrame &frame = m_log[number];
        FrameText text = FrameText::of(frame, *m_profile, m_role);
        text.peer.prepend(frame.direction == PacketKind::Sent ? u"→ "_s : u"← "_s);
        const QString whole = text.peer + u' ' + text.name + u' ' + text.detail;
        const bool matches = std::ranges::all_of(
            m_words, [&whole](const QString &word) { return whole.contains(word, Qt::CaseInsensitive); });
        if (matches && (m_showsRoutine || !text.isRoutine || !m_words.isEmpty()))
            rows.push_back({frame.time, std::move(text)});
    }
    return rows;
}

std::optional<Payload> FrameModel::payloadAt(int row) const
{
    return row >= 0 && row < rowCount() ? m_rows[row].text.payload : std::nullopt;
}

QVariant FrameModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const Row &row = m_rows[index.row()];
    if (role == Qt::ToolTipRole)
        return plainToolTip(row.text.name + u": "_s + row.text.detail);
    if (index.column() == TimeColumn)
        return QDateTime::fromMSecsSinceEpoch(toUnixMicroseconds(row.time) / 1000).toString(u"HH:mm:ss.zzz");
    return std::array{row.text.peer, row.text.name, row.text.detail}[index.column() - PeerColumn];
}

QVariant FrameModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Time"), tr("To, from"), tr("Frame"), tr("Content")}.value(section);
}

} // namespace binnacle::helm
