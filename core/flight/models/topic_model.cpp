#include "core/flight/models/topic_model.h"

#include "core/base/text.h"
#include "core/flight/onboard/onboard_tracker.h"
#include "core/models/field_model.h"

#include <QLocale>

#include <cmath>

namespace binnacle {

namespace {

using onboard::OnboardTracker;

/// Represents one instance of one topic. Its rows are made when it is opened, so it keeps its tracker.
struct TopicInstance {
    [[nodiscard]] const onboard::Topic &topic() const { return tracker->contents().topics[topicIndex]; }

    std::shared_ptr<const OnboardTracker> tracker;
    FieldReference device;
    std::size_t topicIndex = 0;
    const OnboardTracker::Latest *latest = nullptr;
};

TreeRow columnRow(const TopicInstance &subject, const onboard::Column &column, const std::string &instance, int element)
{
    const Number number = column.element(subject.latest->bytes, std::max(element, 0));
    const double raw = std::visit([](auto stored) { return double(stored); }, number);
    const QString rawText = std::holds_alternative<double>(number)
        ? valueText(raw, {.isCoordinate = column.unit.isCoordinate})
        : std::visit([](auto stored) { return QString::number(stored); }, number);
    const bool isPlain = column.unit.unit.isEmpty() && column.unit.scale == 1;
    FieldReference reference = subject.device;
    reference.key = {subject.topic().name, column.name, {}, instance, element};
    TreeRow row = plottableRow(element < 0 ? printable(toQString(column.name)) : u"[%1]"_s.arg(element),
                               {std::isnan(raw) ? Text::tr("no data")
                                    : isPlain   ? rawText
                                                : valueText(raw, column.unit),
                                rawText},
                               raw * column.unit.scale, reference);
    row.numbers[TopicModel::RawColumn] = raw;
    row.tone = std::isnan(raw) ? Tone::Muted : Tone::Normal;
    return row;
}

std::vector<TreeRow> columnRows(const TopicInstance &subject)
{
    const Record record = subject.tracker->recordOf(subject.topicIndex, *subject.latest);
    std::vector<TreeRow> rows;
    for (std::size_t i = 0; i < record.fields.size(); ++i) {
        const onboard::Column &column = subject.topic().columns[i];
        const QString name = printable(toQString(column.name));
        if (const auto *text = std::get_if<std::string>(&record.fields[i].value)) {
            rows.push_back({.key = name, .cells = {name, printable(toQString(*text))}, .filterText = name});
            continue;
        }
        TreeRow &row = rows.emplace_back(columnRow(subject, column, record.instance, -1));
        row.key = QString::number(i);
        if (column.arrayLength == 0)
            continue;
        row.cells = {name, row.cells[1] + u", …"_s, row.cells[2] + u", …"_s};
        row.field.reset();
        row.children = [subject, &column, instance = record.instance] {
            std::vector<TreeRow> elements;
            elements.reserve(column.arrayLength);
            for (int element = 0; element < int(column.arrayLength); ++element)
                elements.push_back(columnRow(subject, column, instance, element));
            return elements;
        };
    }
    return rows;
}

TreeRow topicInstanceRow(const TopicInstance &subject, const std::string &instance, Timestamp now)
{
    const QString name = printable(toQString(subject.topic().name + (instance.empty() ? "" : '[' + instance + ']')));
    const double hertz = subject.latest->rate.perSecond(now);
    const Duration age = now - subject.latest->time;
    const auto columnNames = [subject] {
        QStringList names;
        for (const onboard::Column &column : subject.topic().columns)
            names << toQString(column.name);
        return names;
    };
    return {.key = name,
            .cells = {name, QLocale().toString(hertz, 'f', 1) + u" Hz"_s, QString::number(subject.latest->rate.count()),
                      formatAge(age)},
            .tone = hertz == 0 && age > 5s ? Tone::Muted : Tone::Normal,
            .numbers = {{TopicModel::ValueColumn, hertz},
                        {TopicModel::RawColumn, double(subject.latest->rate.count())},
                        {TopicModel::AgeColumn, toSeconds(age)}},
            .filterText = name,
            .childNames = columnNames,
            .children = [subject] { return columnRows(subject); }};
}

} // namespace

TopicModel::TopicModel(QObject *parent)
    : TreeModel({tr("Name"), tr("Value, rate"), tr("Raw, count"), tr("Age")}, parent)
{
    alignRight({ValueColumn, RawColumn, AgeColumn});
}

void TopicModel::follow(const Session &session)
{
    const std::shared_ptr<const OnboardTracker> tracker = session.sharedTracker<OnboardTracker>();
    std::map<QString, TreeRow> byName;
    for (std::size_t topic = 0; topic < tracker->contents().topics.size(); ++topic) {
        for (const OnboardTracker::Latest &latest : tracker->latestOf(topic)) {
            const TopicInstance subject{tracker, session.referenceTo({}), topic, &latest};
            TreeRow row = topicInstanceRow(subject, subject.topic().instanceIn(latest.bytes), session.now());
            const QString name = row.key;
            byName[name] = std::move(row);
        }
    }
    std::vector<TreeRow> rows;
    rows.reserve(byName.size());
    for (auto &[name, row] : byName)
        rows.push_back(std::move(row));
    setRows(std::move(rows));
}

} // namespace binnacle
