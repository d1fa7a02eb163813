#pragma once

#include "core/families/srv1/program/program.h"

#include <map>

namespace binnacle::srv1 {

/// Holds what the two languages' compilers share: the tokens, the code so far, and arithmetic.
class Compiler {
public:
    virtual ~Compiler() = default;

protected:
    /// Abandons a line or a function, once `reject()` has noted why.
    struct Rejected : std::exception {};

    /// Bounds the parser's own recursion, far above what fits in the robot's flash.
    class Nesting {
    public:
        explicit Nesting(Compiler &compiler);
        ~Nesting() { --m_compiler.m_depth; }
        Q_DISABLE_COPY_MOVE(Nesting)

    private:
        Compiler &m_compiler;
    };

    Compiler(std::string_view source, Language language);

    [[nodiscard]] const Token &peek(std::size_t ahead = 0) const;
    const Token &take();
    /// Compares a symbol or a keyword.
    [[nodiscard]] bool isAt(std::string_view text, std::size_t ahead = 0) const;
    bool accept(std::string_view text);
    void expect(std::string_view text, std::string_view error);
    std::optional<Op> acceptAmong(const std::map<std::string_view, Op> &operators);

    /// Returns the instruction's place.
    int add(Op op, std::int32_t operand = 0);
    void addText(Op op, std::string_view text);
    [[nodiscard]] int here() const { return int(program.code.size()); }
    void aimHere(int jump) { program.code[jump].operand = here(); }

    /// `error` is in the firmware's words. `hint` is for the editor.
    void addError(const Token &token, std::string_view error, const QString &hint = {});
    [[noreturn]] void reject(const Token &token, std::string_view error, const QString &hint = {});
    void warn(const Token &token, const QString &message, Problem::Kind kind = Problem::Kind::Hazard);
    /// Call this for a loop that is not known to end.
    void noteLoop(const Token &token);
    Program finish();

    void sum();
    virtual void factor() = 0;
    virtual void expression() = 0;
    /// Compiles a number, or an expression in brackets.
    void constantOrGroup();
    /// Marks a constant that the robot would refuse.
    void builtinArgument(Range allowed);
    void callBuiltin(const BuiltinSpec &spec);

    Program program;
    std::size_t position = 0;

private:
    void product();

    std::vector<Token> m_tokens;
    std::optional<Token> m_firstLoop;
    int m_depth = 0;
    bool m_readsInput = false;
};

} // namespace binnacle::srv1
