#include "core/families/srv1/program/c_compiler.h"

#include "core/base/text.h"

#include <ranges>

namespace binnacle::srv1 {

namespace {
constexpr int unaimed = -1;
} // namespace

Program compileC(std::string_view source)
{
    return CCompiler(source).run();
}

CCompiler::CCompiler(std::string_view source)
    : Compiler(source, Language::C)
{
}

// As the firmware does, this first finds every global and function, so that their order does not matter.
Program CCompiler::run()
{
    try {
        while (peek().kind != Token::Kind::End)
            surveyTopLevel();
        const int main = findFunction("main");
        if (main < 0)
            reject(peek(), "function undefined", Text::tr("there is no main()"));
        for (std::size_t i = 0; i < m_definitions[main].parameters.size(); ++i)
            add(Op::Push);
        add(Op::Call, main);
        add(Op::End);
    } catch (const Rejected &) {
        return finish();
    }
    program.functions.resize(m_definitions.size());
    for (std::size_t index = 0; index < m_definitions.size(); ++index)
        compileFunction(index);
    return finish();
}

void CCompiler::surveyTopLevel()
{
    const Token &first = peek();
    if (isAtType() && !isAt("(", 2)) {
        declareVariables(true);
        return;
    }
    if (isAtType())
        warn(first, Text::tr("The robot may read this as a variable. Leave the type off a function."));
    if (isAtType() || isAt("void"))
        take();
    if (peek().kind != Token::Kind::Name || !isAt("(", 1))
        reject(peek(), isAt("}") ? "unbalanced braces" : "type specifier expected");
    surveyFunction(first);
}

void CCompiler::surveyFunction(const Token &type)
{
    constexpr std::size_t functionLimit = 25;
    constexpr std::size_t nameLimit = 25;
    constexpr std::size_t parameterLimit = 15;
    const Token &name = take();
    take();
    if (m_definitions.size() >= functionLimit || name.text.size() > nameLimit)
        reject(name, "syntax error", Text::tr("there may be 25 functions at most, with names of up to 25 characters"));
    Definition definition{name.text, {}, 0, type.text == "char"};
    accept("void");
    while (!isAt(")") && (definition.parameters.empty() || accept(","))) {
        if (!isAtType())
            reject(peek(), "type specifier expected");
        if (definition.parameters.size() >= parameterLimit)
            reject(peek(), "parameter error", Text::tr("there may be %1 at most").arg(parameterLimit));
        definition.parameters.push_back(declaredName(take().text == "char"));
    }
    expect(")", "parentheses expected");
    if (accept(";"))
        return;
    if (findFunction(name.text) >= 0 || findBuiltin(name.text, Language::C))
        reject(name, "syntax error", Text::tr("%1 is a function already").arg(toQString(name.text)));
    const Token &brace = peek();
    definition.body = position;
    expect("{", "syntax error");
    for (int depth = 1; depth > 0; take()) {
        const Token::Kind kind = peek().kind;
        if (kind == Token::Kind::End || kind == Token::Kind::UnclosedText || kind == Token::Kind::UnclosedComment)
            reject(kind == Token::Kind::End ? brace : peek(), "unbalanced braces");
        depth += int(isAt("{")) - int(isAt("}"));
    }
    m_definitions.push_back(std::move(definition));
}

CCompiler::Variable CCompiler::declaredName(bool isChar)
{
    constexpr std::size_t nameLimit = 31;
    if (peek().kind != Token::Kind::Name || peek().text.size() > nameLimit)
        reject(peek(), "syntax error", Text::tr("a name of up to 31 characters is needed here"));
    return {take().text, 0, isChar};
}

void CCompiler::declareVariables(bool isGlobal)
{
    constexpr int variableLimit = 40;
    const bool isChar = take().text == "char";
    int &count = isGlobal ? program.globalCount : program.functions[m_function].slotCount;
    do {
        if (count >= variableLimit)
            reject(peek(), isGlobal ? "syntax error" : "too many local variables",
                   Text::tr("there may be %1 at most").arg(variableLimit));
        const Variable named = declaredName(isChar);
        m_variables.push_back({named.name, count++, isChar, isGlobal});
    } while (accept(","));
    if (isAt("="))
        reject(peek(), "semicolon expected", Text::tr("a declaration cannot give a value"));
    expect(";", "semicolon expected");
}

const CCompiler::Variable *CCompiler::findVariable(std::string_view name) const
{
    const auto found = std::ranges::find(m_variables.rbegin(), m_variables.rend(), name, &Variable::name);
    return found == m_variables.rend() ? nullptr : &*found;
}

int CCompiler::findFunction(std::string_view name) const
{
    const auto found = std::ranges::find(m_definitions, name, &Definition::name);
    return found == m_definitions.end() ? -1 : int(found - m_definitions.begin());
}

void CCompiler::compileFunction(std::size_t index)
{
    const Definition &definition = m_definitions[index];
    const int entry = here();
    const int parameterCount = int(definition.parameters.size());
    program.functions[index] = {entry, parameterCount, parameterCount};
    m_function = index;
    m_variables.resize(program.globalCount);
    m_blockDepth = m_forDepth = 0;
    m_innerReturn.reset();
    position = definition.body;
    for (int slot = 0; slot < parameterCount; ++slot)
        m_variables.push_back({definition.parameters[slot].name, slot, definition.parameters[slot].isChar});
    try {
        block();
        add(Op::Push);
        add(Op::Return);
    } catch (const Rejected &) {
        for (Instruction &instruction : std::span(program.code).subspan(entry)) {
            if ((instruction.op == Op::Jump || instruction.op == Op::JumpIfZero) && instruction.operand == unaimed)
                instruction.operand = here() - 1;
        }
    }
}

void CCompiler::block()
{
    const std::size_t outerVariables = m_variables.size();
    take();
    ++m_blockDepth;
    for (bool isFirst = true; !accept("}"); isFirst = false) {
        if (m_innerReturn && !isFirst) {
            warn(*std::exchange(m_innerReturn, std::nullopt),
                 Text::tr("On the robot this return may leave only its own block. Put what follows in an else."));
        }
        // A return in one branch of an `if` is no hazard to the first statement of the other.
        const std::optional<Token> earlier = std::exchange(m_innerReturn, std::nullopt);
        statement();
        if (earlier && isAt("}") && !m_innerReturn)
            m_innerReturn = earlier;
    }
    --m_blockDepth;
    m_variables.resize(outerVariables);
}

void CCompiler::statement()
{
    const Nesting nesting(*this);
    const Token &first = peek();
    add(Op::Statement);
    if (isAt("{")) {
        block();
    } else if (isAtType()) {
        declareVariables(false);
    } else if (accept("if")) {
        ifStatement();
    } else if (accept("while")) {
        whileLoop(first);
    } else if (accept("do")) {
        doLoop(first);
    } else if (accept("for")) {
        forLoop(first);
    } else if (accept("return")) {
        returnStatement(first);
    } else if (accept("print")) {
        print();
    } else if (!accept(";")) {
        expression();
        add(Op::Drop);
        expect(";", "semicolon expected");
    }
}

void CCompiler::controlledBody()
{
    if (!isAt("{"))
        warn(peek(), Text::tr("Without braces, the robot may skip far more than this statement."));
    ++m_blockDepth;
    statement();
    --m_blockDepth;
}

void CCompiler::bracketedCondition()
{
    expect("(", "parentheses expected");
    expression();
    expect(")", "unbalanced parentheses");
}

void CCompiler::ifStatement()
{
    bracketedCondition();
    int skip = add(Op::JumpIfZero, unaimed);
    controlledBody();
    if (accept("else")) {
        aimHere(std::exchange(skip, add(Op::Jump, unaimed)));
        controlledBody();
    }
    aimHere(skip);
}

void CCompiler::whileLoop(const Token &keyword)
{
    noteLoop(keyword);
    const int top = here();
    bracketedCondition();
    const int exit = add(Op::JumpIfZero, unaimed);
    controlledBody();
    add(Op::Jump, top);
    aimHere(exit);
}

void CCompiler::doLoop(const Token &keyword)
{
    noteLoop(keyword);
    const int top = here();
    controlledBody();
    expect("while", "while expected");
    bracketedCondition();
    add(Op::JumpIfZero, here() + 2);
    add(Op::Jump, top);
    expect(";", "semicolon expected");
}

void CCompiler::forLoop(const Token &keyword)
{
    constexpr int forLimit = 15;
    if (++m_forDepth > forLimit)
        reject(keyword, "syntax error", Text::tr("nested more than %1 deep").arg(forLimit));
    expect("(", "parentheses expected");
    expression();
    add(Op::Drop);
    expect(";", "semicolon expected");
    const int test = here();
    if (peek().kind == Token::Kind::Number && isAt(";", 1))
        noteLoop(keyword);
    expression();
    expect(";", "semicolon expected");
    const int exit = add(Op::JumpIfZero, unaimed);
    const int toBody = add(Op::Jump, unaimed);
    expression();
    add(Op::Drop);
    add(Op::Jump, test);
    expect(")", "unbalanced parentheses");
    aimHere(toBody);
    controlledBody();
    add(Op::Jump, toBody + 1);
    aimHere(exit);
    --m_forDepth;
}

void CCompiler::returnStatement(const Token &keyword)
{
    if (isAt(";"))
        add(Op::Push);
    else
        expression();
    if (m_definitions[m_function].returnsChar)
        keepLowByte();
    add(Op::Return);
    expect(";", "semicolon expected");
    if (m_blockDepth > 1)
        m_innerReturn = keyword;
}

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
