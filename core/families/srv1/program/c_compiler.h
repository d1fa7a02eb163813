#pragma once

#include "core/families/srv1/program/compiler.h"

namespace binnacle::srv1 {

class CCompiler final : public Compiler {
public:
    explicit CCompiler(std::string_view source);
    Program run();

private:
    struct Variable {
        std::string name;
        int slot = 0;
        bool isChar = false;
        bool isGlobal = false;
    };
    struct Definition {
        std::string name;
        std::vector<Variable> parameters;
        /// This is the index of the token that opens the function's body.
        std::size_t body = 0;
        bool returnsChar = false;
    };

    void surveyTopLevel();
    void surveyFunction(const Token &type);
    void compileFunction(std::size_t index);
    [[nodiscard]] bool isAtType() const { return isAt("int") || isAt("char"); }
    Variable declaredName(bool isChar);
    void declareVariables(bool isGlobal);
    [[nodiscard]] const Variable *findVariable(std::string_view name) const;
    [[nodiscard]] int findFunction(std::string_view name) const;

    void block();
    void statement();
    void controlledBody();
    void bracketedCondition();
    void ifStatement();
    void whileLoop(const Token &keyword);
    void doLoop(const Token &keyword);
    void forLoop(const Token &keyword);
    void returnStatement(const Token &keyword);
    void print();

    void expression() override;
    void factor() override;
    void named();
    void callFunction(const Token &name, int index);
    void callRobot(const Token &name, const BuiltinSpec &spec);
    void load(const Token &at, std::string_view name);
    void store(const Token &at, std::string_view name);
    void keepLowByte();

    /// Globals, then the locals that are in scope.
    std::vector<Variable> m_variables;
    std::vector<Definition> m_definitions;
    std::size_t m_function = 0;
    int m_blockDepth = 0;
    int m_forDepth = 0;
    /// This is a `return` in an inner block, which is a hazard if anything can run after it.
    std::optional<Token> m_innerReturn;
};

} // namespace binnacle::srv1
