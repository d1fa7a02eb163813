#include "core/log/mcap/repair.h"

#include "core/base/text.h"
#include "core/log/mcap/scanner.h"
#include "core/log/mcap/writer.h"

namespace binnacle::mcap {
namespace {

constexpr qsizetype repairNoteLimit = 100;

class Copier final : public Visitor {
public:
    explicit Copier(const LogFile &file)
        : m_summary(file)
    {
    }

    void onSchema(const Schema &schema) override { writer.add(schema); }
    void onAttachment(const Attachment &attachment) override { writer.add(attachment); }
    void onMetadata(const Metadata &metadata) override { writer.add(metadata); }

    void onChannel(const Channel &channel) override
    {
        Channel copy = m_summary.channels.contains(channel.id) ? m_summary.channels[channel.id] : channel;
        if (m_summary.schemas.contains(copy.schema))
            writer.add(m_summary.schemas[copy.schema]);
        if (!writer.hasSchema(copy.schema))
            copy.schema = SchemaId::None;
        writer.add(copy);
    }

    void onMessage(const Message &message) override
    {
        if (!writer.hasChannel(message.channel) && m_summary.channels.contains(message.channel))
            onChannel(m_summary.channels[message.channel]);
        if (writer.hasChannel(message.channel))
            writer.add(message);
        else
            ++orphanCount;
    }

    void onDamage(const Damage &damage) override
    {
        if (notes.size() < repairNoteLimit)
            notes << damage.describe();
    }

    Writer writer;
    QStringList notes;
    std::uint64_t orphanCount = 0;

private:
    SummaryDeclarations m_summary;
};

} // namespace

Result<RepairReport> repair(const LogFile &file, OutputFile &output, const std::stop_token &stop)
{
    if (!isMcap(file))
        return fail(
            Text::tr("%1 is not an MCAP file. Only recordings can be repaired; to clean another log, export it.")
                .arg(file.path()));
    Copier copier(file);
    Scanner scanner(file);
    for (Bytes storage; scanner.step(copier, storage);) {
        if (stop.stop_requested())
            return fail(Text::tr("Cancelled"));
        if (const Result<> written = output.write(copier.writer.takeOutput()); !written)
            return errorOf(written);
    }
    copier.writer.finish();
    if (copier.orphanCount > 0)
        copier.notes << Text::tr("%1 messages belong to no known channel, and were left out", nullptr,
                                 pluralCount(copier.orphanCount))
                            .arg(copier.orphanCount);
    return output.write(copier.writer.takeOutput()).and_then([&output] { return output.commit(); }).map([&copier] {
        return RepairReport{copier.writer.messageCount(), copier.notes};
    });
}

} // namespace binnacle::mcap
