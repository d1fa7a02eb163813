#include "core/families/srv1/program/machine.h"

#include "core/families/srv1/protocol/requests.h"

namespace binnacle::srv1 {

namespace {

constexpr std::size_t basicDepthLimit = 25;
constexpr std::size_t cDepthLimit = 40;
constexpr std::size_t liveLocalLimit = 40;

std::int64_t wrappingPower(std::uint32_t base, std::int64_t exponent)
{
    std::uint32_t result = exponent < 0 ? 0 : 1;
    for (; exponent > 0; exponent /= 2, base *= base)
        result *= exponent % 2 != 0 ? base : 1;
    return result;
}

/// Computes in 64 bits, where no 32-bit operands overflow.
std::int64_t applyOperator(Op op, std::int64_t left, std::int64_t right)
{
    switch (op) {
    case Op::Add: return left + right;
    case Op::Subtract: return left - right;
    case Op::Multiply: return left * right;
    case Op::Divide: return left / right;
    case Op::Remainder: return left % right;
    case Op::Power: return wrappingPower(std::uint32_t(left), right);
    case Op::And: return left & right;
    case Op::Or: return left | right;
    case Op::Less: return left < right;
    case Op::LessOrEqual: return left <= right;
    case Op::Greater: return left > right;
    case Op::GreaterOrEqual: return left >= right;
    case Op::Equal: return left == right;
    default: return left != right;
    }
}

} // namespace

Machine::Machine(Program program)
    : m_program(std::move(program))
    , m_globals(m_program.globalCount)
{
}

int Machine::run(ProgramHost &host, int statementLimit)
{
    int statements = 0;
    while (!m_hasEnded && statements < statementLimit) {
        const Instruction &instruction = m_program.code[m_next++];
        statements += int(instruction.op == Op::Statement);
        if (const Fault fault = step(instruction, host); !fault.empty()) {
            host.output(describe(fault, instruction));
            m_hasEnded = true;
        }
        if (instruction.op == Op::CallBuiltin || instruction.op == Op::PrintText)
            break;
    }
    return statements;
}

std::string Machine::describe(Fault fault, const Instruction &instruction) const
{
    const bool isBasic = m_program.language == Language::Basic;
    std::string text = std::string(fault) + " in line " + decimalField(instruction.line, isBasic ? 0 : 8, ' ') + '\n';
    if (isBasic)
        return text;
    const std::string nearby = m_program.source.substr(instruction.offset, 30);
    return text + nearby.substr(0, nearby.find_first_of("\r\n")) + '\n';
}

int Machine::pop()
{
    const int value = m_stack.back();
    m_stack.pop_back();
    return value;
}

Machine::Fault Machine::step(const Instruction &instruction, ProgramHost &host)
{
    const int operand = instruction.operand;
    switch (instruction.op) {
    case Op::Statement: break;
    case Op::Push: m_stack.push_back(operand); break;
    case Op::Drop: pop(); break;
    case Op::LoadGlobal: m_stack.push_back(m_globals[operand]); break;
    case Op::LoadLocal: m_stack.push_back(m_locals[m_calls.back().firstSlot + operand]); break;
    case Op::StoreGlobal: m_globals[operand] = m_stack.back(); break;
    case Op::StoreLocal: m_locals[m_calls.back().firstSlot + operand] = m_stack.back(); break;
    case Op::Negate: m_stack.back() = int(-std::int64_t(m_stack.back())); break;
    case Op::Jump: m_next = operand; break;
    case Op::JumpIfZero: m_next = pop() == 0 ? operand : m_next; break;
    case Op::Call: return enter(m_program.functions[operand]);
    case Op::Gosub: return enter({operand});
    case Op::Return:
    case Op::ReturnFromGosub: return leave();
    case Op::For: return beginLoop(operand);
    case Op::Next: return repeatLoop();
    case Op::CallBuiltin: return callHost(builtinsOf(m_program.language)[operand], host);
    case Op::PrintText: host.output(m_program.texts[operand]); break;
    case Op::PrintNumber: host.output(decimalField(pop(), operand, ' ')); break;
    case Op::Fail: return m_program.texts[operand];
    case Op::End: m_hasEnded = true; break;
    default: return calculate(instruction.op);
    }
    return {};
}

Machine::Fault Machine::calculate(Op op)
{
    const int right = pop();
    if (right == 0 && (op == Op::Divide || op == Op::Remainder))
        return "division by zero";
    m_stack.back() = int(applyOperator(op, m_stack.back(), right));
    return {};
}

Machine::Fault Machine::enter(const Function &function)
{
    const bool isBasic = m_program.language == Language::Basic;
    if (m_calls.size() >= (isBasic ? basicDepthLimit : cDepthLimit))
        return isBasic ? "too many nested GOSUBs" : "too many nested function calls";
    if (m_locals.size() + function.slotCount > liveLocalLimit)
        return "too many local variables";
    m_calls.push_back({std::exchange(m_next, function.entry), m_locals.size()});
    m_locals.resize(m_locals.size() + function.slotCount);
    for (int slot = function.parameterCount - 1; slot >= 0; --slot)
        m_locals[m_calls.back().firstSlot + slot] = pop();
    return {};
}

Machine::Fault Machine::leave()
{
    if (m_calls.empty())
        return "RETURN without GOSUB";
    m_next = m_calls.back().returnTo;
    m_locals.resize(m_calls.back().firstSlot);
    m_calls.pop_back();
    return {};
}

Machine::Fault Machine::beginLoop(int exit)
{
    const int last = pop();
    const int variable = pop();
    if (m_globals[variable] > last)
        m_next = exit;
    else if (m_loops.size() >= basicDepthLimit)
        return "too many nested FOR loops";
    else
        m_loops.push_back({variable, last, m_next});
    return {};
}

Machine::Fault Machine::repeatLoop()
{
    if (m_loops.empty())
        return "NEXT without FOR";
    const Loop loop = m_loops.back();
    const std::int64_t count = m_globals[loop.variable] + 1LL;
    m_globals[loop.variable] = int(count);
    if (count <= loop.last)
        m_next = loop.top;
    else
        m_loops.pop_back();
    return {};
}

Machine::Fault Machine::callHost(const BuiltinSpec &spec, ProgramHost &host)
{
    const std::size_t count = spec.arguments.size() + spec.reads.size();
    const std::span<const int> arguments = std::span(m_stack).last(count);
    for (std::size_t i = 0; i < spec.arguments.size(); ++i) {
        if (!spec.arguments[i].contains(arguments[i]))
            return "parameter error";
    }
    const std::vector<int> results = host.call(spec.id, arguments);
    m_stack.resize(m_stack.size() - count);
    m_stack.insert(m_stack.end(), results.begin(), results.end());
    return {};
}

} // namespace binnacle::srv1
