#include "core/log/index/named_series.h"

#include "core/base/text.h"
#include "core/device/api/schema.h"
#include "core/log/index/log_cursor.h"
#include "core/log/index/log_search.h"
#include "core/series/expression_evaluator.h"
#include "core/series/series_chooser.h"

#include <cmath>

namespace binnacle {

namespace {

class NamedSeriesGatherer final : public LogSink {
public:
    NamedSeriesGatherer(const Log &log, SeriesKey key, QString deviceName)
        : m_log(log)
        , m_key(std::move(key))
        , m_deviceName(std::move(deviceName))
    {
    }

    [[nodiscard]] bool wants(std::string_view topic) const override { return choosers[device].wants(topic); }
    [[nodiscard]] bool wantsDerivedRecords() const override { return true; }
    [[nodiscard]] std::span<const std::string> wantedFields(std::string_view topic) const override
    {
        return {&m_key.field, topic == m_key.topic ? 1U : 0U};
    }
    void addRecord(const Record &record) override { choosers[device].addRecord(record); }

    // A recording's devices become known as its blocks are read.
    void addBlock(const LogBlock &block) override
    {
        if (std::ranges::all_of(block.entries,
                                [this](const LogEntry &entry) { return entry.device < choosers.size(); }))
            return;
        const std::vector<LogDevice> devices = m_log.devices();
        for (const LogDevice &added : std::span(devices).subspan(choosers.size()))
            choosers.emplace_back(formulasFor(added), m_key.origin, m_key.instance,
                                  added.family ? added.family->info().usualOrigin : "");
    }

    std::vector<SeriesChooser> choosers;

private:
    [[nodiscard]] std::vector<Formula> formulasFor(const LogDevice &source) const
    {
        if (!source.family || (!m_deviceName.isEmpty() && source.settings.address.deviceName() != m_deviceName))
            return {};
        const Schema schema(*source.family, source.firstState);
        if (const DerivedField *derived = schema.derivedTopic().find(m_key.topic, m_key.field))
            return derived->formulas;
        const FieldUnit unit = schema.unitOf(m_key);
        const Formula plain = Formula::field(m_key.topic, m_key.field, unit.scale, m_key.element);
        return {unit.invalid ? plain.invalidAt(Scale(unit.scale).of(*unit.invalid)) : plain};
    }

    const Log &m_log;
    SeriesKey m_key;
    QString m_deviceName;
};

Error noSuchSeries(const std::shared_ptr<const Log> &log, const SeriesKey &key, const QString &name)
{
    QStringList topics;
    QStringList fields;
    for (const Schema &schema : finalSchemasOf(log)) {
        for (const SeriesKey &each : schema.numericFields()) {
            topics << toQString(each.topic);
            if (each.topic == key.topic && each.element <= 0)
                fields << toQString(each.field) + (each.element < 0 ? QString() : u"[…]"_s);
        }
    }
    topics.sort();
    topics.removeDuplicates();
    fields.removeDuplicates();
    if (fields.isEmpty())
        return {Text::tr("The log has no topic %1. It has: %2").arg(toQString(key.topic), topics.join(u", "_s))};
    return {Text::tr("The log has no %1. %2 has: %3").arg(name, toQString(key.topic), fields.join(u", "_s))};
}

TopicNames topicsBehind(const SeriesKey &key, const Log &log)
{
    TopicNames topics{key.topic};
    for (const LogDevice &device : log.devices()) {
        const DerivedField *derived =
            device.family ? device.family->info().derivedTopic.find(key.topic, key.field) : nullptr;
        for (const Formula &formula : derived ? std::span(derived->formulas) : std::span<const Formula>())
            topics.insert(formula.topic);
    }
    return topics;
}

Result<NamedSeries> readField(const std::shared_ptr<const Log> &log, const QString &name, const QString &deviceName,
                              const QString &origin)
{
    Result<SeriesKey> key = parseSeriesName(name);
    if (!key)
        return errorOf(key);
    key->origin = origin.toStdString();
    NamedSeriesGatherer gatherer(*log, *key, deviceName);
    LogCursor cursor(log, topicsBehind(*key, *log));
    cursor.playAll(gatherer);

    NamedSeries found;
    QString chosenDevice;
    const std::vector<LogDevice> devices = log->devices();
    for (std::size_t i = 0; i < gatherer.choosers.size(); ++i) {
        SeriesChooser &chooser = gatherer.choosers[i];
        const QString device = devices[i].settings.address.deviceName();
        if (chooser.samples().empty())
            continue;
        if (!chosenDevice.isEmpty() && device != chosenDevice) {
            found.notes << Text::tr("Several devices have it. This is %1.").arg(chosenDevice);
            continue;
        }
        // A device that was connected several times has one chooser for each connection.
        chosenDevice = device;
        found.samples << chooser.samples();
        const Schema schema(*devices[i].family, cursor.stateAt(i, cursor.time()));
        SeriesKey own = *key;
        own.origin = chooser.origin().label();
        if (!schema.valueName(own, 0).isEmpty())
            found.nameOf = [schema, own](double value) { return schema.valueName(own, value); };
        if (chooser.hasOtherOrigin())
            found.notes << Text::tr("Several sources have it. This is %1.").arg(toQString(own.origin));
        if (chooser.hasOtherInstance())
            found.notes << Text::tr("Several instances have it. This is %1.").arg(toQString(chooser.instance()));
    }
    if (!found.samples.empty()
        && std::ranges::all_of(found.samples, [](const Sample &sample) { return std::isnan(sample.value); }))
        found.notes << Text::tr("The vehicle marked every value of %1 as unknown.").arg(name);
    found.notes.removeDuplicates();
    return found.samples.empty() ? tl::unexpected(noSuchSeries(log, *key, name))
                                 : Result<NamedSeries>(std::move(found));
}

} // namespace

Result<NamedSeries> NamedSeries::read(const std::shared_ptr<const Log> &log, const QString &text,
                                      const QString &deviceName, const QString &origin)
{
    if (isSeriesName(text))
        return readField(log, text, deviceName, origin);
    const auto expression = Expression::parse(text);
    if (!expression)
        return misuse(Text::tr("%1 (at character %2)")
                          .arg(expression.error().message, QString::number(expression.error().position + 1)));
    NamedSeries found;
    std::vector<ExpressionEvaluator::Input> inputs;
    for (const Expression::Input &named : expression->inputs()) {
        const Result<NamedSeries> input = readField(log, named.name, deviceName, origin);
        if (!input)
            return errorOf(input);
        inputs.push_back({std::make_shared<Series>(input->samples)});
        for (const QString &note : input->notes)
            found.notes << named.name + u": "_s + note;
    }
    Series result(std::numeric_limits<std::size_t>::max());
    ExpressionEvaluator(*expression, inputs).extend(result);
    for (std::size_t i = 0; i < result.size(); ++i)
        found.samples.push_back(result[i]);
    if (result.extent(0, result.size()).isEmpty())
        found.notes << Text::tr("The expression has no valid value anywhere in the log.");
    return found;
}

} // namespace binnacle
