#pragma once

#include "core/log/export/export_pass.h"

#include <map>

namespace binnacle {

/// Holds all the fields that the records of one topic have between them. A record may carry only some.
struct TopicShape {
    struct Column {
        enum class Type { Boolean, Scalar, Words, Array };

        static Type typeOf(const Value &value);

        std::string name;
        Type type = Type::Scalar;
        /// This is an array's greatest length.
        std::size_t width = 1;
    };

    void include(const Record &record, const std::string &deviceName);
    /// Returns null if the record lacks that column, or has something of another type under its name.
    [[nodiscard]] const Value *valueIn(const Record &record, std::size_t column) const;

    std::vector<Column> columns;
    std::vector<std::string> originTags;
    std::set<std::string> deviceNames;
    bool hasInstanceColumn = false;
};

using TopicShapes = std::map<std::string, TopicShape, std::less<>>;

/// This takes a pass of its own, because a header or a schema is written before the records that it describes.
Result<TopicShapes> findTopicShapes(const ExportJob &job, const JobControl &control);

} // namespace binnacle
