#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QStringList>

namespace binnacle {

/// Describes one argument of a command: its name, its type and its range.
struct Parameter {
    enum class Type { Integer, Real, Choice, Text, InputFile, OutputFile };
    enum class Presence {
        Required,
        Optional,
        /// It is given if, and only if, the optional one before it is.
        WithPrevious
    };
    /// Tells whether an existing file is of the kind that a command writes, and so may be replaced without `--force`.
    using FileTest = bool (*)(const QByteArray &firstBytes);

    static Parameter integer(const QString &name, int lowest, int highest);
    static Parameter number(const QString &name, double lowest, double highest);
    static Parameter choice(const QString &name, const QStringList &choices);
    static Parameter onOff();
    static Parameter text(const QString &name);
    static Parameter inputFile();
    /// Returns the file, and the optional `--force` that follows it.
    static std::vector<Parameter> outputFile(FileTest isSameKindOfFile);
    static std::vector<Parameter> jpegOutputFile()
    {
        return outputFile([](const QByteArray &firstBytes) { return firstBytes.startsWith("\xFF\xD8\xFF"); });
    }

    [[nodiscard]] Parameter optional() const;
    [[nodiscard]] Parameter withPrevious() const;
    /// The last parameter can take all the words that are left.
    [[nodiscard]] Parameter repeated() const;
    /// Lets a word stand for a number, as "off" does for 0.
    [[nodiscard]] Parameter orWord(const QString &word, double value) const;

    /// Returns the number, or the place among the choices. Text has the value 0.
    [[nodiscard]] Result<double> parse(const QString &word) const;
    /// Returns how help shows it, as in "SPEED" or "on|off".
    [[nodiscard]] QString usage() const;

    QString name;
    Type type = Type::Text;
    double lowest = 0;
    double highest = 0;
    QStringList choices;
    QMap<QString, double> namedValues;
    FileTest isSameKindOfFile = nullptr;
    Presence presence = Presence::Required;
    bool isRepeated = false;
};

} // namespace binnacle
