#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace binnacle {

/// Numbers some topics. A review looks up every record of a log twice, so the hash reads only three letters.
class TopicPlaces {
public:
    /// Returns the topic's place, which is the next free one if it is new. The name must outlive this object.
    std::size_t add(std::string_view topic)
    {
        if (const std::optional<std::size_t> place = find(topic))
            return *place;
        m_buckets[bucketOf(topic)].push_back({topic, m_names.size()});
        m_names.push_back(topic);
        return m_names.size() - 1;
    }

    /// The topic is no longer found, but keeps its place and its name.
    void drop(std::size_t place)
    {
        std::erase_if(m_buckets[bucketOf(m_names[place])], [place](const Entry &each) { return each.place == place; });
    }

    [[nodiscard]] Q_ALWAYS_INLINE std::optional<std::size_t> find(std::string_view topic) const
    {
        for (const Entry &entry : m_buckets[bucketOf(topic)]) {
            if (entry.name == topic)
                return entry.place;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string_view nameAt(std::size_t place) const { return m_names[place]; }

private:
    static constexpr std::size_t bucketCount = 1024;

    struct Entry {
        std::string_view name;
        std::size_t place = 0;
    };

    static std::size_t bucketOf(std::string_view topic)
    {
        const std::size_t size = topic.size();
        return size == 0 ? 0 : (size + 31 * (topic.front() + 31 * (topic[size / 2] + 31 * topic.back()))) % bucketCount;
    }

    std::array<std::vector<Entry>, bucketCount> m_buckets;
    std::vector<std::string_view> m_names;
};

} // namespace binnacle
