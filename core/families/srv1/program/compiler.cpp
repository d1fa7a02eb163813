#include "core/families/srv1/program/compiler.h"

#include "core/base/text.h"

namespace binnacle::srv1 {

Compiler::Nesting::Nesting(Compiler &compiler)
    : m_compiler(compiler)
{
    constexpr int depthLimit = 200;
    if (compiler.m_depth >= depthLimit)
        compiler.reject(compiler.peek(), "syntax error", Text::tr("nested more than %1 deep").arg(depthLimit));
    ++compiler.m_depth;
}

Compiler::Compiler(std::string_view source, Language language)
    : program{language, std::string(source)}
    , m_tokens(tokenize(source, language))
{
    std::erase_if(m_tokens, [](const Token &token) { return token.kind == Token::Kind::Comment; });
}

const Token &Compiler::peek(std::size_t ahead) const
{
    return m_tokens[std::min(position + ahead, m_tokens.size() - 1)];
}

const Token &Compiler::take()
{
    const Token &token = peek();
    position = std::min(position + 1, m_tokens.size() - 1);
    return token;
}

bool Compiler::isAt(std::string_view text, std::size_t ahead) const
{
    const Token &token = peek(ahead);
    return (token.kind == Token::Kind::Symbol || token.kind == Token::Kind::Keyword) && token.text == text;
}

bool Compiler::accept(std::string_view text)
{
    const bool isThere = isAt(text);
    if (isThere)
        take();
    return isThere;
}

void Compiler::expect(std::string_view text, std::string_view error)
{
    if (accept(text))
        return;
    // What is missing at the end of a line belongs to that line, and not to the next.
    const Token &before = m_tokens[position > 0 ? position - 1 : 0];
    reject(before.line < peek().line || peek().kind == Token::Kind::End ? before : peek(), error);
}

std::optional<Op> Compiler::acceptAmong(const std::map<std::string_view, Op> &operators)
{
    const auto found = operators.find(peek().text);
    return found != operators.end() && accept(found->first) ? std::optional(found->second) : std::nullopt;
}

int Compiler::add(Op op, std::int32_t operand)
{
    const Token &last = m_tokens[position > 0 ? position - 1 : 0];
    program.code.push_back({op, operand, last.line, last.offset});
    return here() - 1;
}

void Compiler::addText(Op op, std::string_view text)
{
    add(op, int(program.texts.size()));
    program.texts.emplace_back(text);
}

void Compiler::addError(const Token &token, std::string_view error, const QString &hint)
{
    addText(Op::Fail, error);
    program.code.back().line = token.line;
    program.code.back().offset = token.offset;
    warn(token, hint.isEmpty() ? toQString(error) : toQString(error) + u": "_s + hint, Problem::Kind::Error);
}

void Compiler::reject(const Token &token, std::string_view error, const QString &hint)
{
    static const QStringList absent = u"++ -- += -= *= /= && || << >> // ! ? [ # ."_s.split(u' ');
    const QString written = toQString(token.text);
    if (token.kind == Token::Kind::UnclosedText)
        addError(token, program.language == Language::C ? "closing quote expected" : "syntax error",
                 Text::tr("the quote is not closed"));
    else if (token.kind == Token::Kind::UnclosedComment)
        addError(token, "syntax error", Text::tr("the comment is not closed"));
    else if (token.kind == Token::Kind::Symbol && absent.contains(written))
        addError(token, error, Text::tr("the robot does not know %1").arg(written));
    else
        addError(token, error, hint);
    throw Rejected();
}

void Compiler::warn(const Token &token, const QString &message, Problem::Kind kind)
{
    constexpr std::size_t problemLimit = 100;
    if (program.problems.size() < problemLimit)
        program.problems.push_back({kind, token.line, token.offset, token.length, message});
}

void Compiler::noteLoop(const Token &token)
{
    if (!m_firstLoop)
        m_firstLoop = token;
}

Program Compiler::finish()
{
    add(Op::End);
    if (m_firstLoop && !m_readsInput) {
        warn(
            *m_firstLoop,
            Text::tr("The program loops and never reads input. If the loop does not end, only a power cycle stops it."),
            Problem::Kind::Unstoppable);
    }
    std::ranges::stable_sort(program.problems, {}, &Problem::offset);
    return std::move(program);
}

void Compiler::sum()
{
    static const std::map<std::string_view, Op> operators{{"+", Op::Add}, {"-", Op::Subtract}};
    product();
    while (const std::optional<Op> op = acceptAmong(operators)) {
        product();
        add(*op);
    }
}

void Compiler::product()
{
    static const std::map<std::string_view, Op> operators{
        {"*", Op::Multiply}, {"/", Op::Divide}, {"%", Op::Remainder}, {"&", Op::And}, {"|", Op::Or}};
    factor();
    while (const std::optional<Op> op = acceptAmong(operators)) {
        if (program.language == Language::C && (op == Op::And || op == Op::Or))
            warn(m_tokens[position - 1],
                 Text::tr("& and | bind like * here, and some firmware does not know them at all."));
        factor();
        add(*op);
    }
}

void Compiler::constantOrGroup()
{
    const bool isC = program.language == Language::C;
    if (peek().kind == Token::Kind::Number) {
        if (peek().text.starts_with("0x"))
            warn(peek(), Text::tr("An ARM7 may not read hex numbers."));
        add(Op::Push, take().value);
    } else if (accept("(")) {
        const Nesting nesting(*this);
        expression();
        expect(")", isC ? "unbalanced parentheses" : "syntax error");
    } else {
        reject(peek(), isC && (isAt(";") || isAt(")")) ? "no expression present" : "syntax error",
               Text::tr("a value is needed here"));
    }
}

void Compiler::builtinArgument(Range allowed)
{
    const Token &first = peek();
    const int start = here();
    expression();
    const bool isNegated = here() == start + 2 && program.code.back().op == Op::Negate;
    if (program.code[start].op != Op::Push || (here() != start + 1 && !isNegated))
        return;
    const std::int64_t value = program.code[start].operand * (isNegated ? -1LL : 1LL);
    if (value < allowed.min || value > allowed.max) {
        warn(first, u"parameter error: "_s + Text::tr("it must be from %1 to %2").arg(allowed.min).arg(allowed.max),
             Problem::Kind::Error);
    }
}

void Compiler::callBuiltin(const BuiltinSpec &spec)
{
    m_readsInput = m_readsInput || spec.id == Builtin::Input;
    add(Op::CallBuiltin, int(&spec - builtinsOf(program.language).data()));
}

} // namespace binnacle::srv1
