#include "core/families/roomba/driver/tune_player.h"

#include "core/families/roomba/tracker/notes.h"
#include "core/world/paced_line.h"

namespace binnacle::roomba {

namespace {
// A Play that comes while a song still sounds is dropped, and the robot's clock is not ours.
constexpr Duration songGap = 2 * updatePeriod;
constexpr Duration longestOverrun = 1s;
} // namespace

void TunePlayer::play(const Tune &tune)
{
    const std::vector<Song> songs = tune.toSongs();
    m_songs.assign(songs.begin(), songs.end());
    m_offset = {};
    m_isPlaying = true;
    load(m_songs.front());
}

void TunePlayer::load(const Song &song)
{
    const Bytes command = encodeSong(m_slot, song);
    m_steps.push({command, wireTime(command.size(), m_tracker.state().lineBaud()), true});
}

void TunePlayer::cancel(Outbox &out)
{
    m_songs.clear();
    if (std::exchange(m_isPlaying, false))
        out.note(note::tune);
}

void TunePlayer::update(Outbox &out)
{
    const RoombaState &state = m_tracker.state();
    const Timestamp now = out.now();
    if (!m_isPlaying || !m_steps.isIdle(now))
        return;
    if (!isHostDriven(state.mode)) {
        cancel(out);
        out.reportFailure(state.whyPassive());
        return;
    }
    const bool stillSounds = state.isStreaming && state.sensors[PacketId::SongPlaying] == 1;
    if (now < m_silentAt + (stillSounds ? longestOverrun : 0s))
        return;
    if (m_songs.empty()) {
        cancel(out);
        return;
    }
    out.send(encode(Opcode::Play, {m_slot}));
    out.note(Note::join(note::tune, QString::number(toSeconds(m_offset), 'f', 3)));
    m_offset += durationOf(m_songs.front());
    m_silentAt = now + durationOf(m_songs.front()) + songGap;
    m_songs.pop_front();
    m_slot ^= 1;
    if (!m_songs.empty())
        load(m_songs.front());
}

} // namespace binnacle::roomba
