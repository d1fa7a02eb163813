#pragma once

#include "core/log/index/log_cursor.h"
#include "core/log/index/named_series.h"
#include "core/log/source/log_survey.h"
#include "tests/support/scratch.h"

namespace binnacle::test {

/// Holds all that a log of one device gives when it is played from start to end.
struct PlayedLog final : LogSink {
    PlayedLog(const QString &path, const FamilyList &families)
        : log(valueOf(Log::open(path, families)))
        , survey(LogSurvey::of(log))
    {
        LogCursor cursor(log);
        cursor.playAll(*this);
        last = cursor.stateAt(0, cursor.time());
    }

    PlayedLog(ByteView content, const Family &family)
        : PlayedLog(Scratch().write(content), FamilyList({&family}))
    {
    }

    [[nodiscard]] bool wants(std::string_view /*topic*/) const override { return true; }
    void addRecord(const Record &record) override { records.push_back(record); }
    void addEvent(const Event &event) override { events.push_back(event); }

    [[nodiscard]] QStringList eventTexts() const
    {
        QStringList texts;
        for (const Event &event : events)
            texts << event.text();
        return texts;
    }

    [[nodiscard]] QList<Sample> series(const QString &name) const
    {
        return valueOf(NamedSeries::read(log, name)).samples;
    }
    [[nodiscard]] double seconds() const { return toSeconds(survey.span->length()); }

    std::shared_ptr<const Log> log;
    LogSurvey survey;
    std::vector<Record> records;
    std::vector<Event> events;
    std::unique_ptr<Tracker> last;
};

/// Returns why a file of this content and name does not open.
inline QString refusalOf(ByteView content, const FamilyList &families, const QString &name = u"log"_s)
{
    return errorText(Log::open(Scratch().write(content, name), families));
}

} // namespace binnacle::test
