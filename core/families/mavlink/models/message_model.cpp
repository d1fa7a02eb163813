#include "core/families/mavlink/models/message_model.h"

#include "core/base/text.h"
#include "core/families/mavlink/family.h"
#include "core/families/mavlink/protocol/field_text.h"
#include "core/models/field_model.h"

#include <QLocale>

namespace binnacle::mavlink {

namespace {

using SharedView = std::shared_ptr<const InspectorView>;

/// Represents one message of one source. Its pointers hold as long as the view does.
struct Subject {
    [[nodiscard]] const MessageDefinition &definition() const { return *view->tracker->dialect()->find(latest->id); }
    [[nodiscard]] Message message() const { return Message(definition(), latest->frame().payload()); }

    [[nodiscard]] QVariant payload(const FieldDefinition *field = nullptr) const
    {
        return QVariant::fromValue(
            InspectedFrame{toBytes(latest->frame().bytes), &definition(), view->tracker->dialect(), field});
    }

    SharedView view;
    const Component *component = nullptr;
    const LatestMessage *latest = nullptr;
};

QStringList fieldNamesOf(const MessageDefinition &definition)
{
    QStringList names;
    for (const FieldDefinition &field : definition.fields)
        names << toQString(field.name);
    return names;
}

TreeRow trafficRow(const QString &name, std::span<const LatestMessage> messages, Timestamp now)
{
    double hertz = 0;
    double bytesPerSecond = 0;
    std::uint64_t count = 0;
    Timestamp last;
    for (const LatestMessage &latest : messages) {
        hertz += latest.rate.perSecond(now);
        bytesPerSecond += latest.bytesPerSecond(now);
        count += latest.count;
        last = std::max(last, latest.time);
    }
    return {.key = name,
            .cells = {name, QLocale().toString(hertz, 'f', 1) + u" Hz"_s, QString::number(count),
                      QString::number(qRound(bytesPerSecond)), messages.empty() ? QString() : formatAge(now - last)},
            .tone = hertz == 0 && now - last > heartbeatTimeout ? Tone::Muted : Tone::Normal,
            .numbers = {{MessageModel::ValueColumn, hertz},
                        {MessageModel::RawColumn, double(count)},
                        {MessageModel::BandwidthColumn, bytesPerSecond},
                        {MessageModel::AgeColumn, toSeconds(now - last)}}};
}

std::vector<TreeRow> flagRows(const Subject &subject, const FieldDefinition &field, std::size_t element)
{
    const std::uint64_t bits = bitsOf(subject.message(), field, element);
    std::vector<TreeRow> rows;
    for (const Flag &flag : flagsOf(field, bits)) {
        const bool isSet = (bits & flag.mask) == flag.mask;
        rows.push_back(
            {flag.name,
             {flag.name, isSet ? Text::tr("set") : Text::tr("clear"), u"0x"_s + QString::number(flag.mask, 16)},
             flag.description,
             isSet ? Tone::Normal : Tone::Muted,
             subject.payload(&field)});
    }
    return rows;
}

/// `element` is -1 for a field that is no array.
TreeRow valueRow(const Subject &subject, const Message &message, const FieldDefinition &field, int element)
{
    const std::size_t index = std::max(element, 0);
    const QString name = element < 0 ? toQString(field.name) : u"[%1]"_s.arg(element);
    const bool isValid = field.isText() || message.isValid(field, index);
    const double raw = std::visit([](auto number) { return double(number); }, message.element(field, index));
    FieldReference reference = subject.view->device;
    reference.key = {message.definition().name, field.name, subject.component->id.origin().label(),
                     subject.latest->instance, element};
    TreeRow row = plottableRow(name, {readableText(message, field, index), rawText(message, field, index)},
                               isValid ? raw * unitOf(field).scale : qQNaN(), reference);
    row.toolTip = (field.typeName() + u' ' + field.units + u'\n' + field.description).trimmed();
    row.tone = isValid ? Tone::Normal : Tone::Muted;
    row.payload = subject.payload(&field);
    row.numbers[MessageModel::RawColumn] = raw;
    if (const EnumEntry *entry = field.enumeration && !field.isBitmask
            ? field.enumeration->find(toBits(message.element(field, index)))
            : nullptr)
        row.toolTip += (u'\n' + entry->name + u' ' + entry->description);
    if (field.isText()) {
        row.field.reset();
        row.numbers.clear();
    }
    if (field.isBitmask && !field.isText())
        row.children = [subject, &field, index] { return flagRows(subject, field, index); };
    return row;
}

std::vector<TreeRow> fieldRows(const Subject &subject)
{
    const Message message = subject.message();
    std::vector<TreeRow> rows;
    for (const FieldDefinition &field : message.definition().fields) {
        TreeRow &row = rows.emplace_back(valueRow(subject, message, field, -1));
        if (field.arrayLength == 0 || field.isText())
            continue;
        row.cells = {row.cells[0], row.cells[1] + u", …"_s, row.cells[2] + u", …"_s};
        row.field.reset();
        row.children = [subject, message, &field] {
            std::vector<TreeRow> elements;
            elements.reserve(field.arrayLength);
            for (int element = 0; element < int(field.arrayLength); ++element)
                elements.push_back(valueRow(subject, message, field, element));
            return elements;
        };
    }
    return rows;
}

std::vector<TreeRow> instanceRows(const SharedView &view, const Component &component,
                                  std::span<const LatestMessage> instances)
{
    std::vector<TreeRow> rows;
    for (const LatestMessage &latest : instances) {
        const Subject subject{view, &component, &latest};
        const std::string &fieldName = subject.definition().fields[*subject.definition().instanceField].name;
        TreeRow &row = rows.emplace_back(
            trafficRow(toQString(fieldName) + u' ' + printable(toQString(latest.instance)), {&latest, 1}, view->now));
        row.key = toQString(latest.instance);
        row.payload = subject.payload();
        row.children = [subject] { return fieldRows(subject); };
    }
    return rows;
}

std::vector<TreeRow> messageRows(const SharedView &view, const Component &component)
{
    std::vector<TreeRow> rows;
    for (auto first = component.messages.begin(); first != component.messages.end();) {
        const std::span<const LatestMessage> instances(
            first, std::ranges::upper_bound(first, component.messages.end(), first->id, {}, &LatestMessage::id));
        first += std::ssize(instances);
        const Subject subject{view, &component, &instances.front()};
        const MessageDefinition &definition = subject.definition();
        TreeRow &row = rows.emplace_back(trafficRow(toQString(definition.name), instances, view->now));
        row.toolTip = (Text::tr("Id %1").arg(definition.id) + u'\n' + definition.description).trimmed();
        row.payload = subject.payload();
        row.filterText = row.key;
        row.childNames = [subject] { return fieldNamesOf(subject.definition()); };
        if (definition.instanceField)
            row.children = [view, &component, instances] { return instanceRows(view, component, instances); };
        else
            row.children = [subject] { return fieldRows(subject); };
    }
    std::ranges::sort(rows, {}, &TreeRow::key);
    return rows;
}

QString signatureText(Signature signature)
{
    switch (signature) {
    case Signature::Absent: return Text::tr("not signed");
    case Signature::Unverified: return Text::tr("signed, unverified");
    case Signature::Good: return Text::tr("signed, verified");
    case Signature::WrongKey: return Text::tr("signed with another key");
    case Signature::Replayed: break;
    }
    return Text::tr("signed, but old");
}

std::vector<TreeRow> componentRows(const SharedView &view, std::span<const Component> components)
{
    std::vector<TreeRow> rows;
    for (const Component &component : components) {
        QString name =
            Text::tr("Component %1, %2 % lost").arg(component.id.component).arg(qRound(component.loss.lostPercent()));
        if (component.signature != Signature::Absent)
            name += u", "_s + signatureText(component.signature);
        TreeRow &row = rows.emplace_back(trafficRow(name, component.messages, view->now));
        row.key = QString::number(component.id.component);
        row.toolTip = Text::tr("%1 frames lost, %2 repeated or out of order. MAVLink %3, %4.", nullptr,
                               pluralCount(component.loss.lost()))
                          .arg(component.loss.lost())
                          .arg(component.loss.outOfOrder())
                          .arg(component.hasSpokenVersion2 ? 2 : 1)
                          .arg(signatureText(component.signature));
        row.children = [view, &component] { return messageRows(view, component); };
    }
    return rows;
}

std::vector<TreeRow> undecodedRows(const SharedView &view)
{
    std::vector<TreeRow> rows;
    for (const auto &[id, entry] : view->tracker->undecoded()) {
        const MessageDefinition *definition = view->tracker->dialect()->find(id);
        const QString cause = !definition     ? Text::tr("unknown id")
            : view->tracker->isMismatched(id) ? Text::tr("dialect mismatch")
                                              : Text::tr("bad CRC");
        const QString name = Text::tr("Id %1").arg(id) + (definition ? u' ' + toQString(definition->name) : QString());
        rows.push_back({name,
                        {name, cause, QString::number(entry.count), {}, formatAge(view->now - entry.time)},
                        Text::tr("Add the XML that defines it in the Dialects panel. Its last frame is shown below."),
                        Tone::Warning,
                        QVariant::fromValue(InspectedFrame{entry.lastFrame})});
    }
    return rows;
}

} // namespace

MessageModel::MessageModel(QObject *parent)
    : TreeModel({tr("Name"), tr("Value, rate"), tr("Raw, count"), tr("B/s"), tr("Age")}, parent)
{
    alignRight({ValueColumn, RawColumn, BandwidthColumn, AgeColumn});
}

InspectedFrame MessageModel::frameAt(const QModelIndex &index)
{
    return index.data(PayloadRole).value<InspectedFrame>();
}

void MessageModel::show(const InspectorView &view)
{
    const auto shared = std::make_shared<const InspectorView>(view);
    const std::vector<Component> &components = view.tracker->components();
    const auto systemOf = [](const Component &component) { return component.id.system; };
    std::vector<TreeRow> rows;
    for (auto first = components.begin(); first != components.end();) {
        const std::span<const Component> system(
            first, std::ranges::upper_bound(first, components.end(), first->id.system, {}, systemOf));
        first += std::ssize(system);
        const auto vehicle = std::ranges::find_if(
            system, [](const Component &component) { return component.identity() && component.isVehicle(); });
        const QString key = Text::tr("System %1").arg(system.front().id.system);
        rows.push_back(
            {.key = key,
             .cells = {vehicle == system.end() ? key : key + u", "_s + vehicle->identity()->firmware().name()},
             .children = [shared, system] { return componentRows(shared, system); }});
    }
    if (!view.tracker->undecoded().empty())
        rows.push_back({.key = u"undecoded"_s,
                        .cells = {Text::tr("Not decoded")},
                        .tone = Tone::Warning,
                        .filterText = Text::tr("Not decoded"),
                        .children = [shared] { return undecodedRows(shared); }});
    setRows(std::move(rows));
}

} // namespace binnacle::mavlink
