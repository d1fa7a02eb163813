#include "core/flight/parameters/parameter_file.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace binnacle {

namespace {

bool isParameterName(const QString &text)
{
    static const QRegularExpression form(u"^[A-Za-z0-9_][A-Za-z0-9_.-]{0,63}$"_s);
    return form.match(text).hasMatch();
}

QStringList parameterCellsOf(const QString &line)
{
    static const QRegularExpression separators(u"[\\s,;=]+"_s, QRegularExpression::UseUnicodePropertiesOption);
    // A spreadsheet that writes decimal commas quotes the value, or sets the cells apart with semicolons or tabs.
    static const QRegularExpression decimalComma(uR"(([;\t"]\s*-?\d+),(\d))"_s);
    return line.section(u'#', 0, 0)
        .section(u"@READONLY"_s, 0, 0)
        .replace(decimalComma, uR"(\1.\2)"_s)
        .remove(u'"')
        .split(separators, Qt::SkipEmptyParts);
}

} // namespace

Result<ParameterSet> parseParameterFile(const QString &fileName, ByteView content)
{
    ParameterSet parameters;
    std::map<QString, std::pair<double, ParameterType>> read;
    const QStringList lines = decodeTextFile(content).split(u'\n');
    for (qsizetype i = 0; i < lines.size(); ++i) {
        QStringList cells = parameterCellsOf(lines[i]);
        const bool hasType = cells.size() == 5;
        const int type = hasType ? cells[4].toInt() : 0;
        const bool isAutopilots = !hasType || cells[1].toInt() <= 1;
        cells = hasType ? cells.mid(2, 2) : cells;
        bool isNumber = false;
        const double value = cells.value(1).toDouble(&isNumber);
        const bool isHeading = read.empty() && cells.value(1).compare(u"value", Qt::CaseInsensitive) == 0;
        if (cells.isEmpty() || isHeading)
            continue;
        if (cells.size() != 2 || !isNumber || !isParameterName(cells[0]))
            return fail(Text::tr("%1:%2: this line is not a parameter's name and a number")
                            .arg(fileName, QString::number(i + 1)));
        // A camera's or a gimbal's parameter must not replace the autopilot's of the same name.
        if (isAutopilots || !read.contains(cells[0]))
            read[cells[0]] = {value, type >= 1 && type <= 6 ? ParameterType(type) : ParameterType::Float};
        if (std::ssize(read) > ParameterSet::countLimit)
            return fail(
                Text::tr("%1 holds more than %2 parameters").arg(fileName, QString::number(ParameterSet::countLimit)));
    }
    for (const auto &[name, entry] : read)
        parameters.set(name.toStdString(), entry.first, entry.second);
    return read.empty() ? fail(Text::tr("%1 holds no parameters").arg(fileName)) : Result<ParameterSet>(parameters);
}

QByteArray parameterFileText(const QMap<QString, VehicleParameter> &parameters, ParameterFileFormat format,
                             Autopilot autopilot, int systemId)
{
    const bool isPlain = format == ParameterFileFormat::MissionPlanner;
    QString text;
    if (!isPlain) {
        text = u"# Onboard parameters for Vehicle %1\n#\n"_s.arg(systemId);
        if (autopilot != Autopilot::Generic)
            text += autopilot == Autopilot::Px4 ? u"# Stack: PX4 Pro\n#\n"_s : u"# Stack: ArduPilot\n#\n"_s;
        text += u"# Vehicle-Id Component-Id Name Value Type\n"_s;
    }
    for (const auto &[name, parameter] : parameters.asKeyValueRange()) {
        const QString value = VehicleParameter::text(parameter.value());
        if (!std::isfinite(parameter.value()) || !isParameterName(name))
            continue;
        text += isPlain ? u"%1,%2\r\n"_s.arg(name, value)
                        : u"%1\t1\t%2\t%3\t%4\n"_s.arg(QString::number(systemId), name, value,
                                                       QString::number(int(parameter.type)));
    }
    return text.toUtf8();
}

} // namespace binnacle
