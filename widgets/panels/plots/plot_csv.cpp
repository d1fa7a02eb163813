#include "widgets/panels/plots/plot_csv.h"

#include "core/base/text.h"
#include "core/log/export/csv_text.h"
#include "core/log/export/text_writer.h"
#include "core/series/scale.h"

#include <cmath>

namespace binnacle {

std::string tracesAsCsv(const std::vector<Trace> &traces, Timestamp from, Timestamp to, std::optional<Timestamp> origin)
{
    std::string out = origin ? "time_us,time_s" : "time_us";
    std::vector<std::size_t> next;
    for (const Trace &trace : traces) {
        out += ',';
        csv::appendText(
            out,
            (trace.unit.unit.isEmpty() ? trace.label : u"%1 (%2)"_s.arg(trace.label, trace.unit.unit)).toStdString());
        next.push_back(trace.series ? trace.series->countUpTo(from - trace.timeOffset - 1us) : 0);
    }
    const auto nextTimeOf = [&](std::size_t i) -> std::optional<Timestamp> {
        return traces[i].series && next[i] < traces[i].series->size()
            ? std::optional<Timestamp>((*traces[i].series)[next[i]].time + traces[i].timeOffset)
            : std::nullopt;
    };
    while (true) {
        out += '\n';
        std::optional<Timestamp> time;
        for (std::size_t i = 0; i < traces.size(); ++i)
            time = earliest({time, nextTimeOf(i)});
        if (!isDue(time, to))
            return out;
        csv::appendValue(out, toUnixMicroseconds(*time));
        if (origin) {
            json::TextWriter writer(out);
            writer.put(',');
            writer.putSeconds(*time - *origin);
            writer.flush();
        }
        for (std::size_t i = 0; i < traces.size(); ++i) {
            out += ',';
            const double value = nextTimeOf(i) == time ? (*traces[i].series)[next[i]++].value : std::nan("");
            if (std::isfinite(value))
                csv::appendValue(out, Scale(traces[i].unit.scale).of(value));
        }
    }
}

} // namespace binnacle
