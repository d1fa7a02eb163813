#pragma once

#include "core/log/export/export_pass.h"
#include "core/log/export/ordered_block_writer.h"

namespace binnacle {

/// Makes text of every other block of a log, while a second pass on another thread takes the rest.
class AlternatingPass : public ExportPass {
public:
    using ExportPass::ExportPass;

    /// Runs both, or only the first where they might not meet the same blocks.
    static Result<ExportReport> runPair(AlternatingPass &first, AlternatingPass &second, const JobControl &control);

protected:
    /// Writes what has been taken since the last call. The two passes are called one at a time, in the log's order.
    virtual Result<> writeBlock() = 0;

private:
    [[nodiscard]] bool needsRecords(std::string_view /*topic*/) const final { return m_block == m_nextOwnBlock; }
    Result<> flush() final;
    Result<> runAndLeave(OrderedBlockWriter &writer, std::size_t place, std::size_t stride, const JobControl &control);

    OrderedBlockWriter *m_writer = nullptr;
    std::size_t m_block = 0;
    std::size_t m_nextOwnBlock = 0;
    std::size_t m_stride = 1;
};

} // namespace binnacle
