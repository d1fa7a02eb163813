#include "core/device/api/command_table.h"

#include "core/base/text.h"

namespace binnacle {

QString CommandSpec::usage() const
{
    QString text = verb;
    for (const Parameter &parameter : parameters) {
        switch (parameter.presence) {
        case Parameter::Presence::Required: text += u' ' + parameter.usage(); break;
        case Parameter::Presence::Optional: text += u" [%1]"_s.arg(parameter.usage()); break;
        case Parameter::Presence::WithPrevious: text.insert(text.size() - 1, u' ' + parameter.usage()); break;
        }
    }
    return text;
}

Result<> CommandSpec::checkArgumentCount(const Command &command) const
{
    const std::size_t count = command.arguments.size();
    const bool isRight = count < parameters.size()
        ? parameters[count].presence == Parameter::Presence::Optional
        : count == parameters.size() || (!parameters.empty() && parameters.back().isRepeated);
    return isRight ? Result<>() : misuse(Text::tr("Usage: %1").arg(usage()));
}

Result<Arguments> CommandSpec::parse(const Command &command) const
{
    if (const Result<> counted = checkArgumentCount(command); !counted)
        return errorOf(counted);
    std::vector<double> values;
    for (const QString &word : command.arguments) {
        const Result<double> value = parameters[std::min(values.size(), parameters.size() - 1)].parse(word);
        if (!value)
            return errorOf(value);
        values.push_back(*value);
    }
    return Arguments(command.arguments, std::move(values), command.file);
}

Result<> CommandSpec::checkAvailable(const Tracker &tracker) const
{
    return availability ? availability(tracker) : Result<>();
}

std::vector<CommandSpec> joinCommandTables(std::initializer_list<std::vector<CommandSpec>> parts)
{
    std::vector<CommandSpec> table;
    for (const std::vector<CommandSpec> &part : parts)
        table.insert(table.end(), part.begin(), part.end());
    return table;
}

} // namespace binnacle
