#pragma once

#include <QStringList>

namespace binnacle {

/// Represents an address option. The Connect dialog makes its form from these.
struct OptionSpec {
    enum class Type { Text, File, FlagOffByDefault, FlagOnByDefault };

    static OptionSpec flag(const QString &name, const QString &label, const QString &toolTip,
                           bool isOnByDefault = false)
    {
        return {name, label, toolTip, {}, {}, isOnByDefault ? Type::FlagOnByDefault : Type::FlagOffByDefault};
    }
    static OptionSpec file(const QString &name, const QString &label, const QString &whenAbsent)
    {
        return {name, label, whenAbsent, {}, {}, Type::File};
    }

    QString name;
    QString label;
    /// This says in a few words what leaving the option out means, as in "Detect it". For a flag it is the tool tip.
    QString whenAbsent;
    /// The list is empty where any text will do. A choice without a title is shown as it is.
    QStringList choices;
    QStringList choiceTitles;
    Type type = Type::Text;
};

} // namespace binnacle
