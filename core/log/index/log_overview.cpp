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
        extend(span, *later.span);
    if (later.videoSpan)
        extend(videoSpan, *later.videoSpan);
    devices.resize(std::max(devices.size(), later.devices.size()));
    for (std::size_t i = 0; i < later.devices.size(); ++i) {
        const Device &added = later.devices[i];
        devices[i].firstTime = earliest({devices[i].firstTime, added.firstTime});
        devices[i].lastState = added.lastState;
        devices[i].activity.append(added.activity);
        droppedCount += appendUpToLimit(devices[i].events, added.events);
    }
    droppedCount += appendUpToLimit(gaps, later.gaps) + appendUpToLimit(remarks, later.remarks);
    unreadableBytes += later.unreadableBytes;
    progress = later.progress;
    isComplete = later.isComplete;
}

} // namespace binnacle
