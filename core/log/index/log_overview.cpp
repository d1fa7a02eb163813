#include "core/log/index/log_overview.h"

#include <algorithm>

namespace binnacle {

namespace {

constexpr std::size_t overviewItemLimit = 100'000;

template <typename Container>
std::size_t appendUpToLimit(Container &to, const Container &items)
{
    const std::size_t count = std::min(items.size(), overviewItemLimit - std::min(to.size(), overviewItemLimit));
    to.insert(to.end(), items.begin(), items.begin() + std::ptrdiff_t(count));
    return items.size() - count;
}

} // namespace

void LogOverview::append(const LogOverview &later)
{
    if (later.span)
        span = TimeRange{span.value_or(*later.span).from, later.span->to};
    devices.resize(std::max(devices.size(), later.devices.size()));
    for (std::size_t i = 0; i < later.devices.size(); ++i) {
        const Device &added = later.devices[i];
        devices[i].firstTime = earliest({devices[i].firstTime, added.firstTime});
        devices[i].lastState = added.lastState;
        for (std::size_t slice = 0; slice < added.activity.size(); ++slice)
            devices[i].activity.append(added.activity[slice]);
        devices[i].videoFrames.insert(devices[i].videoFrames.end(), added.videoFrames.begin(), added.videoFrames.end());
        droppedCount += appendUpToLimit(devices[i].events, added.events);
    }
    droppedCount += appendUpToLimit(gaps, later.gaps) + appendUpToLimit(remarks, later.remarks);
    unreadableBytes += later.unreadableBytes;
    progress = later.progress;
    isComplete = later.isComplete;
}

} // namespace binnacle
