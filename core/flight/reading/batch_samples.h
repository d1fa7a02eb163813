#pragma once

#include "core/base/record.h"
#include "core/log/source/log.h"
#include "core/series/spectrum.h"

namespace binnacle {

/// Gathers the raw samples that an autopilot logs in batches, far faster than any other topic: ArduPilot's batch
/// sampler and PX4's FIFO topics.
class BatchSamples {
public:
    /// Later samples are left out.
    static constexpr std::size_t sampleLimit = 50'000'000;

    struct Channel {
        QString unit;
        std::vector<SampleRun> runs;
        /// A FIFO record that follows on from the last begins at this time.
        Timestamp nextTime;
    };

    static const TopicNames &topics();
    static BatchSamples read(const std::shared_ptr<const Log> &log, const std::stop_token &stop = {});

    void addRecord(const Record &record);
    /// The names are like "Gyro 1 X, batch samples".
    [[nodiscard]] const std::map<QString, Channel> &channels() const { return m_channels; }
    [[nodiscard]] bool hasOverflowed() const { return m_sampleCount >= sampleLimit; }

private:
    using Axes = std::array<SampleRun, 3>;

    /// An ISBH record announces a batch, whose samples follow in ISBD records.
    struct OpenBatch {
        double number = 0;
        bool isGyro = false;
        int instance = 0;
        double scale = 1;
        double sampleCount = 0;
        double nextPart = 0;
        Axes axes;
    };

    void beginBatch(const Record &header);
    void extendBatch(const Record &part);
    void addFifo(const Record &record);
    Channel &channelOf(bool isGyro, int instance, std::size_t axis);

    std::optional<OpenBatch> m_batch;
    std::map<QString, Channel> m_channels;
    std::size_t m_sampleCount = 0;
};

} // namespace binnacle
