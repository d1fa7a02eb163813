#pragma once

#include "core/base/shared.h"

#include <QStringList>

#include <vector>

namespace binnacle {

/// Holds a command's arguments, after each has been checked against its `Parameter`.
class Arguments {
public:
    Arguments(QStringList words, std::vector<double> values, SharedBytes file)
        : m_words(std::move(words))
        , m_values(std::move(values))
        , m_file(std::move(file))
    {
    }

    [[nodiscard]] bool has(int place) const { return place < m_words.size(); }

    [[nodiscard]] double number(int place, double fallback = 0) const
    {
        return has(place) ? m_values[place] : fallback;
    }
    [[nodiscard]] int integer(int place, int fallback = 0) const { return int(number(place, fallback)); }
    [[nodiscard]] std::vector<int> integersFrom(int first) const
    {
        return {m_values.begin() + std::min<qsizetype>(first, m_words.size()), m_values.end()};
    }
    /// The enumerators are in the order of the parameter's choices.
    template <typename Enum>
    [[nodiscard]] Enum choice(int place) const
    {
        return Enum(integer(place));
    }
    [[nodiscard]] bool isOn(int place) const { return integer(place) == 1; }

    /// Returns the word as it was typed, or nothing for one that was left out.
    [[nodiscard]] QString text(int place) const { return m_words.value(place); }
    [[nodiscard]] const QStringList &words() const { return m_words; }
    /// Returns the content of the command's input file.
    [[nodiscard]] const Bytes &file() const { return *m_file; }

private:
    QStringList m_words;
    std::vector<double> m_values;
    SharedBytes m_file;
};

} // namespace binnacle
