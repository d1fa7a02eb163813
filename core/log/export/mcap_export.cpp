#include "core/log/export/mcap_export.h"

#include "core/base/text.h"
#include "core/log/export/viewer_messages.h"
#include "core/log/mcap/writer.h"

#include <limits>

namespace binnacle {
namespace {

constexpr std::size_t exportChannelLimit = std::numeric_limits<std::uint16_t>::max();

class McapExport final : public ExportPass {
public:
    McapExport(const ExportJob &job, TopicShapes shapes)
        : ExportPass(job)
        , m_shapes(std::move(shapes))
    {
    }

private:
    bool takeRecord(const Record &record) override
    {
        const auto shape = m_shapes.find(record.topic);
        if (shape == m_shapes.end())
            return false;
        const std::string &name = source().name;
        const std::string origin = record.origin.label();
        const std::string robot = '/' + name + (origin.empty() ? "" : '/' + origin);
        const std::string instance =
            record.instance.empty() || record.instanceExport == InstanceExport::None ? "" : '/' + record.instance;
        add(robot + '/' + shape->first + instance, record.time, viewer::recordMessage(record, shape->second),
            [&shape] { return viewer::recordSchema(shape->first, shape->second); });
        if (record.jpeg)
            add(robot + "/image", record.time, viewer::imageMessage(record.time, name, *record.jpeg),
                viewer::imageSchema);
        if (const std::optional<Location> location = source().family->locationIn(record))
            add(robot + "/location", record.time, viewer::locationMessage(record.time, name, *location),
                viewer::locationSchema);
        return true;
    }

    void takeEvent(const Event &event) override
    {
        if (job().request.topics.empty())
            add('/' + source().name + "/log", event.time, viewer::logMessage(event, source().name), viewer::logSchema);
    }

    Result<> flush() override
    {
        if (m_hasOverflowed)
            return fail(
                Text::tr("An MCAP file holds at most %1 channels. Export fewer topics.").arg(exportChannelLimit));
        // Not before there is a record, so that standard output stays empty if there is none.
        return count() > 0 ? job().target.append(m_writer.takeOutput()) : Result<>();
    }

    Result<> finish() override
    {
        m_writer.finish();
        return flush();
    }

    void add(const std::string &topic, Timestamp time, const std::string &json,
             const std::function<mcap::Schema()> &makeSchema)
    {
        auto channel = m_channels.find(topic);
        if (channel == m_channels.end()) {
            m_hasOverflowed = m_channels.size() == exportChannelLimit;
            if (m_hasOverflowed)
                return;
            channel = m_channels.emplace(topic, mcap::Message{mcap::ChannelId(m_channels.size())}).first;
            m_writer.add(mcap::Channel{channel->second.channel, declare(makeSchema()), topic, "json"});
        }
        mcap::Message &message = channel->second;
        message.logTime = message.publishTime = mcap::toFileTime(time);
        message.data = asBytes(json);
        m_writer.add(message);
        ++message.sequence;
    }

    mcap::SchemaId declare(mcap::Schema schema)
    {
        schema.id = m_schemas.try_emplace(schema.name, mcap::SchemaId(m_schemas.size() + 1)).first->second;
        m_writer.add(schema);
        return schema.id;
    }

    TopicShapes m_shapes;
    mcap::Writer m_writer;
    std::map<std::string, mcap::SchemaId> m_schemas;
    /// Holds the next message of each topic, which lacks only its time and data.
    std::map<std::string, mcap::Message> m_channels;
    bool m_hasOverflowed = false;
};

} // namespace

std::unique_ptr<ExportPass> makeMcapExport(const ExportJob &job, TopicShapes shapes)
{
    return std::make_unique<McapExport>(job, std::move(shapes));
}

} // namespace binnacle
