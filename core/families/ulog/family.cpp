#include "core/families/ulog/family.h"

#include "core/base/text.h"
#include "core/families/ulog/protocol/definition_reader.h"
#include "core/families/ulog/protocol/scanner.h"
#include "core/families/ulog/tracker/quantity_table.h"
#include "core/families/ulog/tracker/rules.h"
#include "core/families/ulog/tracker/waypoint_table.h"
#include "core/flight/onboard/onboard_family.h"
#include "core/flight/onboard/onboard_log.h"

namespace binnacle::ulog {

namespace {

Result<std::unique_ptr<PacketLog>> openULog(const std::shared_ptr<LogFile> &file, const LogOptions & /*options*/)
{
    const Bytes head = file->read(0, 64);
    if (asText(head).starts_with("ULogEnc"))
        return fail(Text::tr("%1 is an encrypted ULog. Decrypt it with its owner's key, and open the result.")
                        .arg(file->path()));
    if (!asText(head).starts_with("ULog\x01\x12\x35"))
        return nullptr;
    DefinitionReader reader;
    const Result<onboard::BlockStart> start = reader.readHeader(head, *file);
    if (!start)
        return errorOf(start);
    onboard::indexLog(*file, Scanner(), *start, reader.contents, std::bind_front(&DefinitionReader::take, &reader));
    reader.finish();
    if (reader.contents.survey.countsByTopic.empty() && reader.contents.parameters.size() == 0)
        return fail(Text::tr("%1 begins like a PX4 onboard log, but holds no whole record").arg(file->path()));
    auto rules = std::make_shared<onboard::RuleBook>(std::move(reader.contents));
    addRules(*rules, reader.events());
    return std::make_unique<onboard::OnboardLog<Scanner>>(file, Scanner(), std::move(rules), family());
}

} // namespace

const Family &family()
{
    static const onboard::OnboardFamily instance(
        {
            .kind = u"ulog"_s,
            .title = u"ULog"_s,
            .logFormat =
                LogFormat{Text::tr("a PX4 onboard log"), u"*.ulg *.ulgc *.ulge"_s.split(u' '), openULog, true,
                          Text::tr("It may be an encrypted ULog, which has to be decrypted with its owner's key.")},
            .derivedTopic = onboard::onboardFlightTopic(quantityTable()),
        },
        waypointTable());
    return instance;
}

} // namespace binnacle::ulog
