#include "core/device/api/parameter.h"

#include "core/base/text.h"

namespace binnacle {

Parameter Parameter::integer(const QString &name, int lowest, int highest)
{
    return {name, Type::Integer, double(lowest), double(highest)};
}

Parameter Parameter::number(const QString &name, double lowest, double highest)
{
    return {name, Type::Real, lowest, highest};
}

Parameter Parameter::choice(const QString &name, const QStringList &choices)
{
    return {.name = name, .type = Type::Choice, .choices = choices};
}

Parameter Parameter::onOff()
{
    return {.name = u"STATE"_s, .type = Type::Choice, .choices = {u"off"_s, u"on"_s}};
}

Parameter Parameter::text(const QString &name)
{
    return {name};
}

Parameter Parameter::inputFile()
{
    return {u"FILE"_s, Type::InputFile};
}

std::vector<Parameter> Parameter::outputFile(FileTest isSameKindOfFile)
{
    return {{.name = u"FILE"_s, .type = Type::OutputFile, .isSameKindOfFile = isSameKindOfFile},
            choice(Text::tr("The word after the file"), {u"--force"_s}).optional()};
}

Parameter Parameter::optional() const
{
    Parameter changed = *this;
    changed.presence = Presence::Optional;
    return changed;
}

Parameter Parameter::withPrevious() const
{
    Parameter changed = *this;
    changed.presence = Presence::WithPrevious;
    return changed;
}

Parameter Parameter::repeated() const
{
    Parameter changed = *this;
    changed.isRepeated = true;
    return changed;
}

Parameter Parameter::orWord(const QString &word, double value) const
{
    Parameter changed = *this;
    changed.namedValues.insert(word, value);
    return changed;
}

Result<double> Parameter::parse(const QString &word) const
{
    if (namedValues.contains(word.toLower()))
        return namedValues.value(word.toLower());
    switch (type) {
    case Type::Integer: return parseInteger(word, name, int(lowest), int(highest));
    case Type::Real: return parseNumber(word, name, lowest, highest);
    case Type::Choice: return parseChoice(word, name, choices);
    default: return 0;
    }
}

QString Parameter::usage() const
{
    constexpr qsizetype listedChoiceLimit = 5;
    const QStringList forms = choices.isEmpty() || choices.size() > listedChoiceLimit ? QStringList{name} : choices;
    return (forms + namedValues.keys()).join(u'|') + (isRepeated ? u"..."_s : QString());
}

} // namespace binnacle
