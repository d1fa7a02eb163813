#include "core/base/text.h"
#include "core/families/srv1/program/c_compiler.h"

#include <ranges>

namespace binnacle::srv1 {

void CCompiler::print()
{
    constexpr std::size_t textLimit = 79;
    constexpr int numberWidth = 10;
    expect("(", "parentheses expected");
    while (!accept(")")) {
        if (isAt(","))
            reject(peek(), "syntax error", Text::tr("print takes spaces between its items"));
        if (peek().kind != Token::Kind::Text) {
            expression();
            add(Op::PrintNumber, numberWidth);
        } else if (peek().text.size() > textLimit) {
            reject(peek(), "closing quote expected", Text::tr("a string holds 79 characters at most"));
        } else {
            addText(Op::PrintText, take().text);
        }
    }
    addText(Op::PrintText, "\n");
    expect(";", "semicolon expected");
}

void CCompiler::expression()
{
    static const std::map<std::string_view, Op> comparisons{{"<", Op::Less},    {"<=", Op::LessOrEqual},
                                                            {">", Op::Greater}, {">=", Op::GreaterOrEqual},
                                                            {"==", Op::Equal},  {"!=", Op::NotEqual}};
    const Nesting nesting(*this);
    if (peek().kind == Token::Kind::Name && isAt("=", 1)) {
        const Token &target = take();
        take();
        expression();
        store(target, target.text);
        return;
    }
    sum();
    if (const std::optional<Op> comparison = acceptAmong(comparisons)) {
        sum();
        add(*comparison);
    }
}

void CCompiler::factor()
{
    const bool isNegative = !accept("+") && accept("-");
    if (peek().kind == Token::Kind::Name)
        named();
    else
        constantOrGroup();
    if (isNegative)
        add(Op::Negate);
}

void CCompiler::named()
{
    const Token &name = take();
    const BuiltinSpec *builtin = findBuiltin(name.text, Language::C);
    const int function = findFunction(name.text);
    if (!isAt("(") || (!builtin && function < 0 && findVariable(name.text)))
        load(name, name.text);
    else if (builtin)
        callRobot(name, *builtin);
    else if (function >= 0)
        callFunction(name, function);
    else
        reject(name, "function undefined", toQString(name.text));
}

void CCompiler::callFunction(const Token &name, int index)
{
    const std::vector<Variable> &parameters = m_definitions[index].parameters;
    take();
    for (const Variable &parameter : parameters) {
        if (isAt(")") || (&parameter != parameters.data() && !accept(",")))
            reject(name, "parameter error", Text::tr("it takes %1").arg(parameters.size()));
        expression();
        if (parameter.isChar)
            keepLowByte();
    }
    expect(")", "parameter error");
    add(Op::Call, index);
}

void CCompiler::callRobot(const Token &name, const BuiltinSpec &spec)
{
    take();
    const int start = here();
    for (const Range &allowed : spec.arguments) {
        if (isAt(")") || (&allowed != spec.arguments.data() && !accept(",")))
            reject(name, "parameter error", Text::tr("it takes %1").arg(spec.arguments.size()));
        builtinArgument(allowed);
    }
    expect(")", "parameter error");
    if (spec.id == Builtin::Blob && (program.code[start].op != Op::Push || program.code[start].operand != 0))
        warn(name, Text::tr("On the robot, blob() may find the largest blob only for bin 0."));
    for (const std::string_view variable : spec.reads)
        load(name, variable);
    callBuiltin(spec);
    for (const std::string_view variable : std::views::reverse(spec.writes)) {
        if (variable.empty())
            return;
        store(name, variable);
        add(Op::Drop);
    }
    add(Op::Push);
}

void CCompiler::load(const Token &at, std::string_view name)
{
    if (const Variable *variable = findVariable(name))
        add(variable->isGlobal ? Op::LoadGlobal : Op::LoadLocal, variable->slot);
    else if (name == "break" || name == "continue")
        addError(at, "not a variable", Text::tr("the robot does not know %1").arg(toQString(name)));
    else
        addError(at, "not a variable", Text::tr("declare %1").arg(toQString(name)));
}

void CCompiler::store(const Token &at, std::string_view name)
{
    const Variable *variable = findVariable(name);
    if (!variable) {
        load(at, name);
        return;
    }
    if (variable->isChar)
        keepLowByte();
    add(variable->isGlobal ? Op::StoreGlobal : Op::StoreLocal, variable->slot);
}

void CCompiler::keepLowByte()
{
    add(Op::Push, 0xFF);
    add(Op::And);
}

} // namespace binnacle::srv1
