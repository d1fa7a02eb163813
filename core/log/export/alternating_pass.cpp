#include "core/log/export/alternating_pass.h"

#include "core/base/parallel.h"

namespace binnacle {

Result<ExportReport> AlternatingPass::runPair(AlternatingPass &first, AlternatingPass &second,
                                              const JobControl &control)
{
    // Two passes must meet the same blocks, which a growing log or a seek could upset.
    const bool isShared =
        !first.job().log->isGrowing() && first.job().request.from == 0s && first.job().request.topics.empty();
    const std::size_t stride = isShared ? OrderedBlockWriter::runnerCount : 1;
    OrderedBlockWriter writer;
    Result<> firstOutcome;
    Result<> secondOutcome;
    runTogether([&] { firstOutcome = first.runAndLeave(writer, 0, stride, control); },
                [&] {
                    if (isShared)
                        secondOutcome = second.runAndLeave(writer, 1, stride, {control.stop, [](double) {}});
                });
    return (firstOutcome ? secondOutcome : firstOutcome).map([&] {
        return ExportReport{first.report().count + second.report().count, first.report().notes};
    });
}

Result<> AlternatingPass::runAndLeave(OrderedBlockWriter &writer, std::size_t place, std::size_t stride,
                                      const JobControl &control)
{
    m_writer = &writer;
    m_nextOwnBlock = place;
    m_stride = stride;
    setSkimming(place != 0);
    Result<> outcome = run(control);
    writer.leave(m_nextOwnBlock, outcome);
    return outcome;
}

Result<> AlternatingPass::flush()
{
    Result<> written;
    if (m_block++ == m_nextOwnBlock) {
        written = m_writer->inTurn(m_nextOwnBlock, [this] { return writeBlock(); });
        m_nextOwnBlock += m_stride;
    }
    setSkimming(m_block != m_nextOwnBlock);
    return written;
}

} // namespace binnacle
