#pragma once

#include "core/families/srv1/program/builtins.h"

#include <QString>

namespace binnacle::srv1 {

/// Both languages are turned into steps for one stack machine, so that a program's recursion is never the host's.
enum class Op {
    /// Marks where robot time passes.
    Statement,
    Push,
    Drop,
    LoadGlobal,
    LoadLocal,
    /// These two leave the value on the stack.
    StoreGlobal,
    StoreLocal,
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    And,
    Or,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    Jump,
    JumpIfZero,
    Call,
    Return,
    Gosub,
    ReturnFromGosub,
    /// Takes a variable's number and the last value. Jumps if there is nothing to count.
    For,
    Next,
    CallBuiltin,
    PrintText,
    /// The operand is the width.
    PrintNumber,
    /// The operand is the text of the error.
    Fail,
    End
};

struct Instruction {
    Op op = Op::End;
    std::int32_t operand = 0;
    int line = 0;
    int offset = 0;
};

struct Problem {
    enum class Kind {
        Error,
        /// It runs in the simulator, but may not on a robot.
        Hazard,
        /// The program loops and never reads input, so nothing but a power cycle could end it.
        Unstoppable
    };

    Kind kind = Kind::Error;
    int line = 0;
    int offset = 0;
    int length = 0;
    QString message;
};

struct Function {
    int entry = 0;
    int parameterCount = 0;
    /// Parameters and locals.
    int slotCount = 0;
};

/// A faulty program is still one: as on the robot, it runs until it reaches the fault.
struct Program {
    Language language = Language::Basic;
    std::string source;
    std::vector<Instruction> code;
    std::vector<std::string> texts;
    std::vector<Function> functions;
    int globalCount = 0;
    std::vector<Problem> problems;
};

Program compileBasic(std::string_view source);
Program compileC(std::string_view source);

inline Program compile(std::string_view source, Language language)
{
    return language == Language::Basic ? compileBasic(source) : compileC(source);
}

} // namespace binnacle::srv1
