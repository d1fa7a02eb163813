#pragma once

#include "tests/support/test.h"

namespace binnacle::test {

/// Writes a binary DataFlash log, record by record.
class MadeDataFlash {
public:
    /// Takes a number or a text literal, which a QVariant alone would not.
    struct Cell : QVariant {
        template <typename T>
        Cell(const T &value)
            : QVariant(QVariant::fromValue(std::conditional_t<std::is_arithmetic_v<T>, T, QByteArray>(value)))
        {
        }
    };

    MadeDataFlash() { define(128, "FMT", "BBnNZ", "Type,Length,Name,Format,Columns"); }

    void define(int id, const QByteArray &name, const QByteArray &format, const QByteArray &columns, int extraBytes = 0)
    {
        int length = 3 + extraBytes;
        for (const char character : format)
            length += sizeOf(character);
        m_formats[name] = {id, format, extraBytes};
        add("FMT", {id, length, name, format, columns});
    }

    /// The values are as they are stored: hundredths for a `c`.
    void add(const QByteArray &name, const std::vector<Cell> &values)
    {
        const auto &[id, format, extraBytes] = m_formats.at(name);
        append(bytes, std::array<std::uint8_t, 3>{0xA3, 0x95, std::uint8_t(id)});
        for (qsizetype i = 0; i < format.size(); ++i) {
            Bytes stored;
            if (format[i] == 'f')
                appendLittleEndian(stored, values[i].toFloat());
            else if (format[i] == 'd')
                appendLittleEndian(stored, values[i].toDouble());
            else if (QByteArray("nNZ").contains(format[i]))
                stored = toBytes(viewOf(values[i].toByteArray()));
            else
                appendLittleEndian(stored, values[i].toLongLong());
            stored.resize(sizeOf(format[i]));
            append(bytes, stored);
        }
        bytes.resize(bytes.size() + extraBytes);
    }

    /// Makes an armed ArduCopter from 100 s after boot. It rolls a degree a second, and its compass fails from 3 s to 4
    /// s.
    static MadeDataFlash flight(int seconds = 10)
    {
        MadeDataFlash log;
        log.define(1, "ATT", "Qcc", "TimeUS,DesRoll,Roll");
        log.define(2, "MSG", "QZ", "TimeUS,Message");
        log.define(3, "PARM", "QNff", "TimeUS,Name,Value,Default");
        log.define(4, "MODE", "QMBB", "TimeUS,Mode,ModeNum,Rsn");
        log.define(5, "EV", "QB", "TimeUS,Id");
        log.define(6, "MAG", "QBB", "TimeUS,I,Health");
        log.define(7, "FMTU", "QBNN", "TimeUS,FmtType,UnitIds,MultIds");
        log.define(8, "GPS", "QBIH", "TimeUS,Status,GMS,GWk");
        log.define(9, "BAT", "Qf", "TimeUS,Volt");
        const qint64 start = 100'000'000;
        log.add("MSG", {start, "ArduCopter V4.5.7 (2a3dc4b7)"});
        log.add("PARM", {start, "RTL_ALT", 2000, 1500});
        log.add("PARM", {start, "WPNAV_SPEED", 500, 500});
        log.add("MODE", {start, 5, 5, 1});
        log.add("EV", {start, 10});
        for (int tenth = 0; tenth <= 10 * seconds; ++tenth) {
            const qint64 time = start + tenth * qint64(100'000);
            log.add("ATT", {time, 0, 10 * tenth});
            log.add("MAG", {time, 0, tenth < 30 || tenth >= 40});
            log.add("MAG", {time, 1, 1});
            log.add("BAT", {time, 16 - tenth / 128.0});
            // Week 2288 began on 2023-11-12, and GPS time is 18 s ahead.
            log.add("GPS", {time, 3, 18'000 + 100 * tenth, 2288});
            if (tenth == 50)
                log.add("PARM", {time, "RTL_ALT", 3000, 1500});
        }
        log.add("FMTU", {start + seconds * qint64(1'000'000), 6, "s#-", "F--"});
        return log;
    }

    Bytes bytes;

private:
    static int sizeOf(char character)
    {
        static const std::map<QByteArray, int> sizes{{"bBM", 1}, {"hHcCg", 2}, {"iIfeELn", 4},
                                                     {"qQd", 8}, {"N", 16},    {"Za", 64}};
        return std::ranges::find_if(sizes, [character](const auto &entry) { return entry.first.contains(character); })
            ->second;
    }

    std::map<QByteArray, std::tuple<int, QByteArray, int>> m_formats;
};

/// Returns the text form of a short flight, as an APM 2 printed it.
inline QByteArray madeTextDataFlash()
{
    return "7\n\nArduCopter V3.1 (5c6503e2)\nFree RAM: 1044\n"
           "FMT, 128, 89, FMT, BBnNZ, Type,Length,Name,Format\n"
           "FMT, 129, 23, PARM, Nf, Name,Value\n"
           "FMT, 132, 67, MSG, Z, Message\n"
           "FMT, 3, 6, MODE, Mh, Mode,ThrCrs\n"
           "FMT, 10, 3, STRT, , \n"
           "FMT, 9, 11, CURR, Ihc, TimeMS,Volt,Temp\n"
           "FMT, 11, 71, ISBD, Ia, TimeMS,x\n"
           "PARM, RTL_ALT, 7000.000\n"
           "MSG, Low, very low battery\n"
           "MODE, Alt_Hold, 352\n"
           "STRT\n"
           "CURR, 5000, 1262, 21.50\n"
           "ISBD, 5050, [1, -2, 3]\n"
           "CURR, 5100, 1250, NaN\n";
}

} // namespace binnacle::test
