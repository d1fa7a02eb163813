#pragma once

#include "core/base/options.h"
#include "core/base/text.h"

namespace binnacle {

/// Reads many options in a row, and keeps the first error for the end.
class OptionReader {
public:
    explicit OptionReader(const Options &options)
        : m_options(options)
    {
    }

    int integer(const QString &name, int fallback, int lowest, int highest)
    {
        return take(m_options.integer(name, fallback, lowest, highest), fallback);
    }
    double number(const QString &name, double fallback, double lowest, double highest)
    {
        return take(m_options.number(name, fallback, lowest, highest), fallback);
    }
    bool flag(const QString &name, bool fallback) { return take(m_options.flag(name, fallback), fallback); }

    template <typename Enum>
    std::optional<Enum> choice(const QString &name, const QStringList &choices)
    {
        const int place = take(m_options.choice(name, -1, choices), -1);
        return place < 0 ? std::nullopt : std::optional(Enum(place));
    }

    /// `parse` turns the option's text into a `Result<T>`.
    template <typename T>
    std::optional<T> parsed(const QString &name, const auto &parse)
    {
        return m_options.contains(name) ? std::optional(take<T>(parse(m_options.text(name)), T())) : std::nullopt;
    }

    template <typename T>
    [[nodiscard]] Result<T> finish(T value) const
    {
        if (m_error)
            return tl::unexpected(*m_error);
        return value;
    }

private:
    template <typename T>
    T take(const Result<T> &result, T fallback)
    {
        if (!result && !m_error)
            m_error = result.error();
        return result.value_or(std::move(fallback));
    }

    const Options &m_options;
    std::optional<Error> m_error;
};

} // namespace binnacle
