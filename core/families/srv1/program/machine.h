#pragma once

#include "core/families/srv1/program/program.h"

namespace binnacle::srv1 {

/// Represents the robot, as a program sees it.
class ProgramHost {
public:
    virtual ~ProgramHost() = default;

    /// The arguments are within their ranges. Returns one value for each of the built-in's `writes`.
    virtual std::vector<int> call(Builtin builtin, std::span<const int> arguments) = 0;
    virtual void output(std::string_view text) = 0;
};

/// Runs a program a little at a time, within the firmware's limits.
class Machine {
public:
    explicit Machine(Program program);

    /// Stops early once the host has been called, so that the robot's time can catch up. Returns the statements begun.
    int run(ProgramHost &host, int statementLimit);
    [[nodiscard]] bool hasEnded() const { return m_hasEnded; }

private:
    struct CallFrame {
        int returnTo = 0;
        std::size_t firstSlot = 0;
    };
    struct Loop {
        int variable = 0;
        int last = 0;
        int top = 0;
    };
    /// A fault holds the firmware's words for what went wrong. It is empty if nothing did.
    using Fault = std::string_view;

    Fault step(const Instruction &instruction, ProgramHost &host);
    Fault calculate(Op op);
    Fault enter(const Function &function);
    Fault leave();
    Fault beginLoop(int exit);
    Fault repeatLoop();
    Fault callHost(const BuiltinSpec &spec, ProgramHost &host);
    [[nodiscard]] std::string describe(Fault fault, const Instruction &instruction) const;
    int pop();

    Program m_program;
    int m_next = 0;
    std::vector<int> m_stack;
    std::vector<int> m_globals;
    std::vector<int> m_locals;
    std::vector<CallFrame> m_calls;
    std::vector<Loop> m_loops;
    bool m_hasEnded = false;
};

} // namespace binnacle::srv1
