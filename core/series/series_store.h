#pragma once

#include "core/series/series.h"
#include "core/series/series_key.h"

#include <map>
#include <memory>

namespace binnacle {

/// The series of one device that panels hold at present.
class SeriesStore {
public:
    /// The series, and whether it is new and so has yet to be filled.
    std::pair<std::shared_ptr<Series>, bool> acquire(const SeriesKey &key);
    /// Null once no panel holds it.
    [[nodiscard]] std::shared_ptr<Series> find(const SeriesKey &key) const;
    /// Forgets those that nobody holds, and says whether there were any.
    bool prune();
    [[nodiscard]] std::vector<SeriesKey> keys() const;

    /// Puts `older` before whatever later samples the series has gathered meanwhile.
    void backfill(const SeriesKey &key, Series older);

private:
    std::map<SeriesKey, std::weak_ptr<Series>> m_series;
};

} // namespace binnacle
