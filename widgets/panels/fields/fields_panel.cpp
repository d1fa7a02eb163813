#include "widgets/panels/fields/fields_panel.h"

#include "core/base/text.h"
#include "core/device/api/partial_records.h"
#include "widgets/common/field_tree.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace binnacle {

namespace {

/// What a topic's rows are made from when it is opened, which may be after the session has moved on.
struct TopicContext {
    std::shared_ptr<const Tracker> tracker;
    const Family *family = nullptr;
    FieldReference reference;
    QString filter;
};

/// A mask or a 64-bit id would lose digits on its way through a double.
std::optional<QString> exactDigits(const Value &value, int element)
{
    const auto digitsOf = [](const auto &number) -> std::optional<QString> {
        if (const auto *whole = std::get_if<std::int64_t>(&number))
            return QString::number(*whole);
        if (const auto *whole = std::get_if<std::uint64_t>(&number))
            return QString::number(*whole);
        return std::nullopt;
    };
    return element < 0 ? digitsOf(value) : digitsOf(std::get<std::vector<Number>>(value)[element]);
}

TreeRow numberRow(const TopicContext &context, const Record &record, const Field &field, int element)
{
    FieldReference reference = context.reference;
    reference.key = {std::string(record.topic), std::string(field.name), record.origin.label(), record.instance,
                     element};
    const QString name = element < 0 ? toQString(field.name) : u"%1[%2]"_s.arg(toQString(field.name)).arg(element);
    const FieldUnit unit = context.family->unitOf(*context.tracker, record.topic, field.name);
    const double raw = *toDouble(field.value, element);
    const std::optional<QString> exact = unit.scale == 1 ? exactDigits(field.value, element) : std::nullopt;
    const int significantDigits = unit.scale == 1 ? 7 : 12;
    QString shown =
        (exact.value_or(QLocale().toString(raw * unit.scale, 'g', significantDigits)) + u' ' + unit.unit).trimmed();
    if (const auto *truth = std::get_if<bool>(&field.value))
        shown = *truth ? Text::tr("yes") : Text::tr("no");
    else if (raw == unit.invalid || std::isnan(raw))
        shown = Text::tr("not sent");
    return {.key = name,
            .cells = {name, shown},
            .toolTip = Text::tr("Drag it to a plot, or double-click it."),
            .dragData = reference.toLine()};
}

std::vector<TreeRow> fieldRows(const TopicContext &context, const Record &record)
{
    std::vector<TreeRow> rows;
    for (const Field &field : record.fields) {
        if (!matchesFilter(record.topic, context.filter) && !matchesFilter(field.name, context.filter))
            continue;
        if (const auto *text = std::get_if<std::string>(&field.value)) {
            rows.push_back({toQString(field.name), {toQString(field.name), printable(toQString(*text))}});
        } else if (const auto *elements = std::get_if<std::vector<Number>>(&field.value)) {
            for (int element = 0; element < std::ssize(*elements); ++element)
                rows.push_back(numberRow(context, record, field, element));
        } else {
            rows.push_back(numberRow(context, record, field, -1));
        }
    }
    return rows;
}

} // namespace

FieldsPanel::FieldsPanel()
    : m_filter(makeFilterField(tr("Find a topic or a field")))
    , m_tree(new TreeView(tr("Fields"), {tr("Name"), tr("Value")}, tr("Nothing has arrived that matches.")))
{
    setRefreshInterval(200ms);
    m_tree->setColumnWidths({0, 15});
    m_tree->rows().alignRight({1});
    offerFieldsToPlots(*m_tree, *this);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_tree->openNewRowsTo(text.isEmpty() ? -1 : 0);
        m_tree->setRows({});
        refreshIfVisible();
    });
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 4);
    layout->setSpacing(4);
    layout->addWidget(m_filter);
    layout->addWidget(m_tree);
}

void FieldsPanel::refresh()
{
    const auto context = std::make_shared<TopicContext>(TopicContext{
        session()->sharedTracker(), &session()->family(), session()->referenceTo({}), m_filter->text().trimmed()});
    std::vector<TreeRow> rows;
    for (Record &record : latestValuesOf(*context->tracker)) {
        const auto matches = [&context](const Field &field) { return matchesFilter(field.name, context->filter); };
        if (!matchesFilter(record.topic, context->filter) && std::ranges::none_of(record.fields, matches))
            continue;
        QString name = toQString(record.topic);
        if (!record.instance.empty())
            name += u'[' + printable(toQString(record.instance)) + u']';
        name = (name + u"  "_s + toQString(record.origin.label())).trimmed();
        const Duration age = session()->now() - record.time;
        rows.push_back({.key = name,
                        .cells = {name, age < 2s ? QString() : tr("%1 old").arg(formatAge(age))},
                        .children = [context, kept = std::move(record)] { return fieldRows(*context, kept); }});
    }
    std::ranges::stable_sort(rows, {}, &TreeRow::key);
    m_tree->setRows(std::move(rows));
}

} // namespace binnacle
