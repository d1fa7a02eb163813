#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QStringList>

namespace binnacle {

/// Holds named settings as text, such as those after the `?` of an address. Readers return `fallback` for an absent
/// one.
class Options {
public:
    void set(const QString &name, const QString &value) { m_values.insert(name, value); }

    [[nodiscard]] bool contains(const QString &name) const { return m_values.contains(name); }
    /// Returns whether it is named without a value.
    [[nodiscard]] bool isBare(const QString &name) const { return contains(name) && text(name).isEmpty(); }
    [[nodiscard]] QStringList names() const { return m_values.keys(); }
    [[nodiscard]] QString text(const QString &name, const QString &fallback = {}) const;
    [[nodiscard]] Result<int> integer(const QString &name, int fallback, int lowest, int highest) const;
    [[nodiscard]] Result<double> number(const QString &name, double fallback, double lowest, double highest) const;
    /// Returns the value's index in `choices`.
    [[nodiscard]] Result<int> choice(const QString &name, int fallback, const QStringList &choices) const;
    /// True is written as 1, on, true, yes or no value at all. False is 0, off, false or no.
    [[nodiscard]] Result<bool> flag(const QString &name, bool fallback) const;

    /// Refuses a name that is not in `known`, so that a typing slip is never ignored. `what` is "option" or "fault".
    [[nodiscard]] Result<> allowOnly(const QStringList &known, const QString &what) const;

    /// Splits `name=value` pairs at `separator`.
    static Options parse(const QString &text, QChar separator);

    bool operator==(const Options &) const = default;

private:
    QMap<QString, QString> m_values;
};

} // namespace binnacle
