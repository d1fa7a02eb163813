#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"
#include "core/base/time.h"

namespace binnacle::roomba {

/// Represents a note as the robot takes it.
struct SongNote {
    [[nodiscard]] Duration duration() const { return Duration(1s) * sixtyFourths / 64; }
    bool operator==(const SongNote &) const = default;

    /// The pitch is MIDI's number, or 0 for a rest.
    std::uint8_t pitch = 0;
    std::uint8_t sixtyFourths = 0;
};

/// This is what fits one of the robot's slots.
using Song = std::vector<SongNote>;
constexpr std::size_t notesPerSong = 16;

Bytes encodeSong(int slot, const Song &song);
/// Takes a whole command of opcode 140.
Song decodeSong(ByteView command);
Duration durationOf(const Song &song);

/// Represents a melody of any length, with what RTTTL, the ring-tone format, can say.
struct Tune {
    static constexpr int lowestPitch = 31;
    static constexpr int highestPitch = 127;
    static constexpr int slowestTempo = 10;
    static constexpr int fastestTempo = 900;
    static constexpr std::size_t noteLimit = 2000;

    struct Note {
        /// Returns the length in whole notes.
        [[nodiscard]] double length() const { return (isDotted ? 1.5 : 1.0) / division; }
        bool operator==(const Note &) const = default;

        /// The pitch is MIDI's number, where 69 is A4 at 440 Hz. A rest has none.
        std::optional<int> pitch;
        /// A quarter note has 4.
        int division = 4;
        bool isDotted = false;
    };

    /// Reads text like "Name:d=4,o=5,b=120:8c,8e,g." The name and the defaults may be left out.
    static Result<Tune> fromRtttl(const QString &text);
    static Result<Tune> fromFile(ByteView content);

    [[nodiscard]] QString toRtttl() const;
    /// Returns text like "Notes: 30. Length: 00:13.714."
    [[nodiscard]] QString summary() const;
    [[nodiscard]] double secondsPerWholeNote() const { return 240.0 / beatsPerMinute; }
    /// Cuts the tune into songs that fit the robot's slots. They are played one after the other.
    [[nodiscard]] std::vector<Song> toSongs() const;

    bool operator==(const Tune &) const = default;

    QString name;
    int beatsPerMinute = 120;
    std::vector<Note> notes;
};

/// Returns text like "C#5".
QString pitchName(int pitch);

} // namespace binnacle::roomba
