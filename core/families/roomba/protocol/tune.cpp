#include "core/families/roomba/protocol/tune.h"

#include "core/base/text.h"
#include "core/families/roomba/protocol/opcodes.h"

#include <QRegularExpression>

#include <algorithm>
#include <bit>
#include <cmath>

namespace binnacle::roomba {

namespace {

constexpr qsizetype rtttlLimitChars = 64'000;
constexpr int shortestDivision = 64;

/// The format defines these defaults for a tune that gives none.
struct RtttlDefaults {
    int division = 4;
    int octave = 6;
    int beatsPerMinute = 63;
};

bool isDivision(int division)
{
    return division <= shortestDivision && std::has_single_bit(unsigned(division));
}

Result<RtttlDefaults> parseDefaults(const QString &text)
{
    RtttlDefaults defaults;
    for (const QString &setting : text.split(u',', Qt::SkipEmptyParts)) {
        const QString key = setting.section(u'=', 0, 0);
        const int value = setting.section(u'=', 1).toInt();
        if (key == u"d" && isDivision(value))
            defaults.division = value;
        else if (key == u"o" && value >= 1 && value <= 9)
            defaults.octave = value;
        else if (key == u"b" && value >= Tune::slowestTempo && value <= Tune::fastestTempo)
            defaults.beatsPerMinute = value;
        else if (key != u"l" && key != u"s") // Looping and style, which some phones added.
            return misuse(Text::tr("\"%1\" is no RTTTL setting: d is 1, 2, 4, 8, 16, 32 or 64, o is 1 to 9, and b is "
                                   "10 to 900")
                              .arg(printable(setting.left(20))));
    }
    return defaults;
}

Result<Tune::Note> parseNote(const QString &word, const RtttlDefaults &defaults, std::size_t number)
{
    // Collections differ on where the dot and the sharp go.
    static const QRegularExpression pattern(uR"(^(\d{0,2})\.?(#?)([a-hp])([#_]?)\.?(\d?)\.?$)"_s);
    const QRegularExpressionMatch match = pattern.match(word);
    const int division = match.capturedView(1).isEmpty() ? defaults.division : match.capturedView(1).toInt();
    if (!match.hasMatch() || !isDivision(division)) {
        return misuse(Text::tr("Note %1, \"%2\", is not RTTTL. A note is like c, 8f#5, 4p or 2a.6")
                          .arg(number)
                          .arg(printable(word.left(20))));
    }
    Tune::Note note{std::nullopt, division, word.contains(u'.')};
    const QChar letter = match.capturedView(3).front();
    if (letter == u'p')
        return note;
    constexpr std::array semitonesFromA{9, 11, 0, 2, 4, 5, 7, 11}; // H is German for B.
    const int octave = match.capturedView(5).isEmpty() ? defaults.octave : match.capturedView(5).toInt();
    const bool isSharp = !match.capturedView(2).isEmpty() || !match.capturedView(4).isEmpty();
    note.pitch = 12 * (octave + 1) + semitonesFromA[letter.unicode() - u'a'] + (isSharp ? 1 : 0);
    if (note.pitch < Tune::lowestPitch || note.pitch > Tune::highestPitch)
        return misuse(Text::tr("Note %1, \"%2\", is outside the robot's range of G1 to G9").arg(number).arg(word));
    return note;
}

} // namespace

Bytes encodeSong(int slot, const Song &song)
{
    Bytes command = encode(Opcode::StoreSong, {std::uint8_t(slot), std::uint8_t(song.size())});
    for (const SongNote &note : song)
        command.insert(command.end(), {note.pitch, note.sixtyFourths});
    return command;
}

Song decodeSong(ByteView command)
{
    Song song;
    for (std::size_t offset = 3; offset + 1 < command.size() && song.size() < notesPerSong; offset += 2)
        song.push_back({command[offset], command[offset + 1]});
    return song;
}

Duration durationOf(const Song &song)
{
    Duration total{};
    for (const SongNote &note : song)
        total += note.duration();
    return total;
}

Result<Tune> Tune::fromRtttl(const QString &text)
{
    static const QRegularExpression spaces(uR"([\s\x{FEFF}\x{200B}\x{1A}]+)"_s,
                                           QRegularExpression::UseUnicodePropertiesOption);
    if (text.size() > rtttlLimitChars)
        return misuse(Text::tr("A tune may have %1 notes at most").arg(noteLimit));
    if (text.count(u"b="_s, Qt::CaseInsensitive) > 1)
        return misuse(Text::tr("This holds several tunes. Give one at a time."));
    const auto part = [&text](int fromEnd) { return text.section(u':', fromEnd, fromEnd).toLower().remove(spaces); };
    const bool hasSettings = text.count(u':') > 1 || part(-2).contains(u'=');
    const Result<RtttlDefaults> defaults = parseDefaults(hasSettings ? part(-2) : QString());
    if (!defaults)
        return errorOf(defaults);
    const QString name = text.section(u':', 0, hasSettings ? -3 : -2).replace(spaces, u" "_s);
    const bool hasName = text.count(u':') > (hasSettings ? 1 : 0);
    Tune tune{hasName ? printable(name.trimmed()).left(60) : QString(), defaults->beatsPerMinute};
    for (const QString &word : part(-1).split(u',', Qt::SkipEmptyParts)) {
        if (tune.notes.size() == noteLimit)
            return misuse(Text::tr("A tune may have %1 notes at most").arg(noteLimit));
        const Result<Note> note = parseNote(word, *defaults, tune.notes.size() + 1);
        if (!note)
            return errorOf(note);
        tune.notes.push_back(*note);
    }
    if (tune.notes.empty())
        return misuse(Text::tr("The tune has no notes. RTTTL is like Scale:d=4,o=5,b=120:c,d,e"));
    return tune;
}

Result<Tune> Tune::fromFile(ByteView content)
{
    return fromRtttl(decodeTextFile(content.first(std::min<std::size_t>(content.size(), 4 * rtttlLimitChars + 8))));
}

QString Tune::toRtttl() const
{
    QStringList words;
    for (const Note &note : notes) {
        QString word = note.division == 4 ? QString() : QString::number(note.division);
        word += note.pitch ? pitchName(*note.pitch).toLower() : u"p"_s;
        if (word.endsWith(u'5'))
            word.chop(1);
        words << (note.isDotted ? word + u'.' : word);
    }
    return QString(name).remove(u':').remove(u'=') + u":d=4,o=5,b=%1:"_s.arg(beatsPerMinute) + words.join(u',');
}

QString Tune::summary() const
{
    double wholeNotes = 0;
    for (const Note &note : notes)
        wholeNotes += note.length();
    return Text::tr("Notes: %1. Length: %2.")
        .arg(notes.size())
        .arg(formatClock(fromSeconds(wholeNotes * secondsPerWholeNote()), true));
}

std::vector<Song> Tune::toSongs() const
{
    std::vector<Song> songs;
    double wanted = 0;
    long given = 0;
    for (const Note &note : notes) {
        // Rounding the running total keeps the tempo, which rounding each note would not.
        wanted += note.length() * secondsPerWholeNote() * 64;
        for (long left = std::max(1L, std::lround(wanted) - given); left > 0;) {
            const long length = std::min(left, 255L);
            if (songs.empty() || songs.back().size() == notesPerSong)
                songs.emplace_back();
            songs.back().push_back({std::uint8_t(note.pitch.value_or(0)), std::uint8_t(length)});
            left -= length;
            given += length;
        }
    }
    return songs;
}

QString pitchName(int pitch)
{
    constexpr std::array names{"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"};
    return toQString(names[pitch % 12]) + QString::number(pitch / 12 - 1);
}

} // namespace binnacle::roomba
