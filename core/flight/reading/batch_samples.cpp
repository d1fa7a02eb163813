#include "core/flight/reading/batch_samples.h"

#include "core/base/text.h"
#include "core/log/index/log_cursor.h"

#include <cmath>

namespace binnacle {

namespace {

constexpr std::array<std::string_view, 3> axisFields{"x", "y", "z"};

class BatchSink final : public LogSink {
public:
    [[nodiscard]] bool wants(std::string_view topic) const override { return BatchSamples::topics().contains(topic); }
    void addRecord(const Record &record) override { samples.addRecord(record); }

    BatchSamples samples;
};

double numberIn(const Record &record, std::string_view field)
{
    return record.number(field).value_or(0);
}

bool isPossibleRate(double rateHz)
{
    return rateHz >= 1 && rateHz <= 1e6;
}

/// Returns how many of the record's samples were appended.
std::size_t appendSamples(const Record &record, std::size_t axis, double limit, double scale, SampleRun &run)
{
    const Value *values = record.find(axisFields.at(axis));
    int count = 0;
    for (; values && count < limit && toDouble(*values, count); ++count)
        run.values.push_back(float(*toDouble(*values, count) * scale));
    return count;
}

} // namespace

const TopicNames &BatchSamples::topics()
{
    static const TopicNames names{"ISBH", "ISBD", "sensor_accel_fifo", "sensor_gyro_fifo"};
    return names;
}

BatchSamples BatchSamples::read(const std::shared_ptr<const Log> &log, const std::stop_token &stop)
{
    BatchSink sink;
    LogCursor(log, topics()).playAll(sink, stop);
    return std::move(sink.samples);
}

void BatchSamples::addRecord(const Record &record)
{
    if (hasOverflowed())
        return;
    if (record.topic == "ISBH")
        beginBatch(record);
    else if (record.topic == "ISBD")
        extendBatch(record);
    else
        addFifo(record);
}

void BatchSamples::beginBatch(const Record &header)
{
    m_batch.reset();
    // The record is written some seconds after its samples were taken.
    const double delayS = (numberIn(header, "TimeUS") - numberIn(header, "SampleUS")) / 1e6;
    const double rateHz = numberIn(header, "smp_rate");
    if (!isPossibleRate(rateHz) || !(numberIn(header, "mul") > 0) || !(std::abs(delayS) < 3600))
        return;
    const SampleRun empty{header.time - fromSeconds(delayS), rateHz};
    m_batch = {.number = numberIn(header, "N"),
               .isGyro = numberIn(header, "type") == 1,
               .instance = int(std::fmin(std::abs(numberIn(header, "instance")), 255)),
               .scale = 1 / numberIn(header, "mul"),
               .sampleCount = numberIn(header, "smp_cnt"),
               .axes = {empty, empty, empty}};
}

void BatchSamples::extendBatch(const Record &part)
{
    // A batch that lacks a part would have a jump in it, which spreads over every frequency.
    if (!m_batch || part.number("N") != m_batch->number || part.number("seqno") != m_batch->nextPart++) {
        m_batch.reset();
        return;
    }
    for (std::size_t axis = 0; axis < m_batch->axes.size(); ++axis)
        m_sampleCount += appendSamples(part, axis, m_batch->sampleCount, m_batch->scale, m_batch->axes.at(axis));
    if (double(m_batch->axes[0].values.size()) < m_batch->sampleCount)
        return;
    for (std::size_t axis = 0; axis < m_batch->axes.size(); ++axis)
        channelOf(m_batch->isGyro, m_batch->instance, axis).runs.push_back(std::move(m_batch->axes.at(axis)));
    m_batch.reset();
}

void BatchSamples::addFifo(const Record &record)
{
    const double rateHz = 1e6 / numberIn(record, "dt");
    const double count = numberIn(record, "samples");
    // The time of sampling is that of the last sample.
    const double ageS =
        (numberIn(record, "timestamp") - numberIn(record, "timestamp_sample")) / 1e6 + (count - 1) / rateHz;
    if (!isPossibleRate(rateHz) || !(std::abs(ageS) < 3600))
        return;
    const Timestamp start = record.time - fromSeconds(ageS);
    for (std::size_t axis = 0; axis < axisFields.size(); ++axis) {
        const int instance = toQString(record.instance).toInt();
        Channel &channel = channelOf(record.topic == "sensor_gyro_fifo", instance, axis);
        // A lost record makes a hole as long as a record.
        const Timestamp due =
            std::exchange(channel.nextTime, start + fromSeconds(std::clamp(count, 0.0, 1000.0) / rateHz));
        if (channel.runs.empty() || std::abs(toSeconds(start - due)) * rateHz > std::max(count / 2, 0.5))
            channel.runs.push_back({start, rateHz});
        m_sampleCount += appendSamples(record, axis, count, numberIn(record, "scale"), channel.runs.back());
    }
}

BatchSamples::Channel &BatchSamples::channelOf(bool isGyro, int instance, std::size_t axis)
{
    const QString name =
        isGyro ? Text::tr("Gyro %1 %2, batch samples") : Text::tr("Accelerometer %1 %2, batch samples");
    Channel &channel = m_channels[name.arg(instance + 1).arg(toQString(axisFields.at(axis)).toUpper())];
    channel.unit = isGyro ? u"rad/s"_s : u"m/s²"_s;
    return channel;
}

} // namespace binnacle
