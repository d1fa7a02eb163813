#include "core/families/dataflash/family.h"

#include "core/base/text.h"
#include "core/families/dataflash/protocol/binary_scanner.h"
#include "core/families/dataflash/protocol/definition_reader.h"
#include "core/families/dataflash/protocol/text_scanner.h"
#include "core/families/dataflash/tracker/quantity_table.h"
#include "core/families/dataflash/tracker/rules.h"
#include "core/families/dataflash/tracker/waypoint_table.h"
#include "core/flight/onboard/onboard_family.h"
#include "core/flight/onboard/onboard_log.h"

namespace binnacle::dataflash {

namespace {

/// Returns the topic whose records stand in for a clock. Copter 3.0 writes both of these ten times a second.
std::string paceTopicOf(const onboard::Contents &contents)
{
    const auto rankOf = [](const onboard::Topic &topic) {
        const bool isRead = topic.role == onboard::Topic::Role::Records && topic.count > 0;
        return std::tuple(isRead, topic.name == "CTUN", topic.name == "ATT", topic.count);
    };
    return std::ranges::max_element(contents.topics, {}, rankOf)->name;
}

template <typename Scanner>
Result<std::unique_ptr<PacketLog>> openWith(const std::shared_ptr<LogFile> &file, Scanner scanner,
                                            const std::string &preamble)
{
    const auto readAll = [&](const std::string &paceTopic) {
        DefinitionReader reader(Scanner::isText, file->size(), paceTopic);
        reader.readFirmwareText(preamble);
        Bytes converted;
        onboard::indexLog(*file, scanner, {preamble.size()}, reader.contents,
                          [&](std::uint32_t topic, ByteView payload, Duration time, std::uint64_t end) {
                              reader.take(
                                  topic, scanner.convert(payload, reader.contents.topics[topic], converted), time, end,
                                  [&scanner](const std::string &name, int id) { return scanner.idFor(name, id); });
                          });
        return reader;
    };
    DefinitionReader reader = readAll({});
    if (reader.isSdlog2())
        return fail(
            Text::tr("%1 is in PX4's old sdlog2 format (.px4log), which Binnacle does not read").arg(file->path()));
    if (!reader.contents.find("FMT"))
        return fail(Text::tr("%1 begins like an ArduPilot onboard log, but holds no whole record").arg(file->path()));
    if (!reader.contents.start)
        reader = readAll(paceTopicOf(reader.contents));
    reader.finish();
    auto rules = std::make_shared<onboard::RuleBook>(std::move(reader.contents));
    addRules(*rules, reader.startsArmed());
    return std::make_unique<onboard::OnboardLog<Scanner>>(file, std::move(scanner), std::move(rules), family());
}

Result<std::unique_ptr<PacketLog>> openDataFlash(const std::shared_ptr<LogFile> &file, const LogOptions & /*options*/)
{
    const Bytes head = file->read(0, 8000);
    if (BinaryScanner::isBinaryLog(head))
        return openWith(file, BinaryScanner(), {});
    if (const Result<std::shared_ptr<LogFile>> recoded = recodeWideText(*file); !recoded || *recoded)
        return recoded.and_then([](const std::shared_ptr<LogFile> &narrow) { return openDataFlash(narrow, {}); });
    const std::optional<std::size_t> start = TextScanner::findFirstDefinition(asText(head));
    if (!start)
        return nullptr;
    return openWith(file, TextScanner(asText(head)), std::string(asText(head).substr(0, *start)));
}

} // namespace

const Family &family()
{
    static const onboard::OnboardFamily instance(
        {
            .kind = u"dataflash"_s,
            .title = u"DataFlash"_s,
            .logFormat = LogFormat{Text::tr("an ArduPilot onboard log"), u"*.bin *.BIN *.log"_s.split(u' '),
                                   openDataFlash, true},
            .derivedTopic = onboard::onboardFlightTopic(quantityTable()),
        },
        waypointTable());
    return instance;
}

} // namespace binnacle::dataflash
