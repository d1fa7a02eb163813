#pragma once

#include "core/series/field_unit.h"
#include "core/series/formula.h"
#include "core/series/series_key.h"

#include <set>

namespace binnacle {

/// Represents a number that has one name and unit, whichever records it has to be worked out from.
struct DerivedField {
    /// Returns the series that the first formula makes of these records, for the first instance unless one is named.
    [[nodiscard]] std::optional<SeriesKey> sourceAmong(std::span<const Record> records, const std::string &origin,
                                                       const std::string &instance = {}) const;
    /// Returns the title in the user's language.
    [[nodiscard]] QString titleText() const;

    std::string name;
    /// The title is marked with `Text::trNoop()`. %1 stands for `titleNumber`.
    const char *title = "";
    FieldUnit unit;
    int titleNumber = 0;
    /// The best formula comes first.
    std::vector<Formula> formulas;
};

/// Holds a family's derived fields, which are named like the fields of one more topic.
struct DerivedTopic {
    /// Returns null for another topic, or for a field that the family cannot work out.
    [[nodiscard]] const DerivedField *find(std::string_view topic, std::string_view field) const;
    /// Returns the labels of the origins that have any derived field of their own.
    [[nodiscard]] std::set<std::string> originsAmong(std::span<const Record> records) const;

    std::string name;
    const char *title = "";
    std::vector<DerivedField> fields;
};

/// Orders instances as numbers where they are numbers.
bool isEarlierInstance(const std::string &one, const std::string &other);

} // namespace binnacle
