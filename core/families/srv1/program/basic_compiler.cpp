#include "core/base/text.h"
#include "core/families/srv1/program/compiler.h"

#include <ranges>

namespace binnacle::srv1 {

namespace {

class BasicCompiler final : public Compiler {
public:
    explicit BasicCompiler(std::string_view source)
        : Compiler(source.substr(0, source.find('\x01')), Language::Basic)
    {
    }

    Program run()
    {
        // A file that is no program at all would otherwise take seconds, at an exception a line.
        constexpr int badLineLimit = 1000;
        int badLineCount = 0;
        program.globalCount = 26;
        while (peek().kind != Token::Kind::End && badLineCount < badLineLimit) {
            try {
                line();
            } catch (const Rejected &) {
                ++badLineCount;
                while (!isAtLineEnd())
                    take();
            }
            for (const int jump : std::exchange(m_skipsOfLine, {}))
                aimHere(jump);
            take();
        }
        for (const auto &[place, token] : m_openLoops) {
            aimHere(place);
            warn(token, Text::tr("This FOR has no NEXT."));
        }
        add(Op::End);
        resolveLabels();
        return finish();
    }

private:
    [[nodiscard]] bool isAtLineEnd() const
    {
        return peek().kind == Token::Kind::LineEnd || peek().kind == Token::Kind::End;
    }

    void line()
    {
        if (peek().kind == Token::Kind::Number)
            label();
        if (isAtLineEnd())
            return;
        add(Op::Statement);
        statement();
        if (!isAtLineEnd())
            reject(peek(), "syntax error", Text::tr("a line holds one statement"));
    }

    void label()
    {
        constexpr std::size_t labelLimit = 100;
        const Token &token = take();
        if (m_labels.size() >= labelLimit)
            reject(token, "syntax error", Text::tr("there may be %1 labels at most").arg(labelLimit));
        if (!m_labels.emplace(token.value, here()).second)
            reject(token, "duplicate label");
    }

    void resolveLabels()
    {
        for (const auto &[place, token] : m_jumps) {
            if (const auto target = m_labels.find(token.value); target != m_labels.end()) {
                program.code[place].operand = target->second;
                if (program.code[place].op == Op::Jump && target->second <= place)
                    noteLoop(token);
            } else {
                aimHere(place);
                addError(token, "undefined label");
            }
        }
    }

    void statement()
    {
        const Nesting nesting(*this);
        const Token &first = peek();
        const BuiltinSpec *builtin =
            first.kind == Token::Kind::Name ? findBuiltin(first.text, Language::Basic) : nullptr;
        if (builtin)
            builtinStatement(*builtin);
        else if (accept("print"))
            print();
        else if (accept("if"))
            condition();
        else if (accept("for"))
            beginLoop(first);
        else if (accept("next"))
            endLoop(first);
        else if (accept("goto") || accept("gosub"))
            jump(first.text == "goto" ? Op::Jump : Op::Gosub);
        else if (accept("return"))
            add(Op::ReturnFromGosub);
        else if (accept("end"))
            add(Op::End);
        else
            assignment();
    }

    int variable()
    {
        const Token &token = peek();
        if (token.kind != Token::Kind::Name || token.text.size() != 1 || token.text == "_")
            reject(token, "syntax error", Text::tr("neither a statement nor a variable from A to Z"));
        return take().text[0] - 'a';
    }

    int assignment()
    {
        const int target = variable();
        expect("=", "syntax error");
        expression();
        add(Op::StoreGlobal, target);
        add(Op::Drop);
        return target;
    }

    void builtinStatement(const BuiltinSpec &spec)
    {
        take();
        for (std::size_t i = 0; i < spec.arguments.size(); ++i) {
            const bool hasComma = i > 0 && accept(",");
            if (i > 0 && hasComma != (spec.id == Builtin::Motors) && !isAtLineEnd())
                warn(peek(), Text::tr("On the robot MOTORS takes a comma, and the colour statements take spaces."));
            builtinArgument(spec.arguments[i]);
        }
        callBuiltin(spec);
        for (const std::string_view name : std::views::reverse(spec.writes)) {
            if (!name.empty())
                add(Op::StoreGlobal, name[0] - 'a');
            add(Op::Drop);
        }
    }

    void print()
    {
        bool endsLine = true;
        while (!isAtLineEnd()) {
            if (peek().kind == Token::Kind::Text) {
                addText(Op::PrintText, take().text);
            } else {
                expression();
                add(Op::PrintNumber);
            }
            if (isAt(","))
                addText(Op::PrintText, " ");
            endsLine = !accept(",") && !accept(";");
            if (endsLine)
                break;
        }
        if (endsLine)
            addText(Op::PrintText, "\n");
    }

    void condition()
    {
        expression();
        const std::optional<Op> comparison = acceptAmong({{"<", Op::Less}, {">", Op::Greater}, {"=", Op::Equal}});
        if (!comparison || isAt("=") || isAt(">"))
            reject(peek(), "syntax error", Text::tr("IF compares with <, > or = alone"));
        expression();
        add(*comparison);
        expect("then", "THEN expected");
        m_skipsOfLine.push_back(add(Op::JumpIfZero));
        statement();
    }

    void beginLoop(const Token &keyword)
    {
        add(Op::Push, assignment());
        expect("to", "TO expected");
        expression();
        m_openLoops.emplace_back(add(Op::For), keyword);
    }

    void endLoop(const Token &keyword)
    {
        if (!isAtLineEnd())
            reject(peek(), "syntax error", Text::tr("NEXT names no variable"));
        add(Op::Next);
        if (m_openLoops.empty()) {
            warn(keyword, u"NEXT without FOR"_s, Problem::Kind::Error);
            return;
        }
        aimHere(m_openLoops.back().first);
        m_openLoops.pop_back();
    }

    void jump(Op op)
    {
        if (peek().kind != Token::Kind::Number)
            reject(peek(), "syntax error", Text::tr("a label is a number"));
        const Token &target = take();
        m_jumps.emplace_back(add(op), target);
    }

    void expression() override { sum(); }

    void factor() override
    {
        signedValue();
        while (accept("^")) {
            signedValue();
            add(Op::Power);
        }
    }

    void signedValue()
    {
        const bool isNegative = !accept("+") && accept("-");
        if (peek().kind == Token::Kind::Name)
            add(Op::LoadGlobal, variable());
        else
            constantOrGroup();
        if (isNegative)
            add(Op::Negate);
    }

    std::map<int, int> m_labels;
    std::vector<std::pair<int, Token>> m_jumps;
    std::vector<std::pair<int, Token>> m_openLoops;
    std::vector<int> m_skipsOfLine;
};

} // namespace

Program compileBasic(std::string_view source)
{
    return BasicCompiler(source).run();
}

} // namespace binnacle::srv1
