#include "core/families/mavlink/models/dialect_rows.h"

#include "core/base/text.h"

#include <QFileInfo>

namespace binnacle::mavlink {

namespace {

std::vector<TreeRow> definedFieldRows(const MessageDefinition &message)
{
    std::vector<TreeRow> rows;
    for (const FieldDefinition &field : message.fields) {
        QStringList notes{field.description};
        if (field.isExtension)
            notes << Text::tr("An extension: sent only in MAVLink 2.");
        if (field.isInstance)
            notes << Text::tr("Tells instances apart.");
        if (!field.invalidText.isEmpty())
            notes << Text::tr("No data: %1.").arg(field.invalidText);
        if (field.multiplier != 1)
            notes << Text::tr("Multiplied by %1.").arg(field.multiplier);
        const QString name = toQString(field.name);
        rows.push_back({name,
                        {name, field.typeName(), Text::tr("at %1").arg(field.offset),
                         (field.units + u' ' + field.enumName).trimmed()},
                        notes.join(u' ').trimmed()});
        rows.back().numbers = {{2, field.offset}};
    }
    return rows;
}

TreeRow definedMessageRow(const std::shared_ptr<const Dialect> &dialect, const MessageDefinition &message)
{
    const QString name = toQString(message.name);
    const QString lengths = message.minLength == message.maxLength
        ? QString::number(message.minLength)
        : u"%1–%2"_s.arg(message.minLength).arg(message.maxLength);
    return {.key = name,
            .cells = {name, Text::tr("id %1").arg(message.id), lengths + u" B"_s, QFileInfo(message.file).fileName()},
            .toolTip = (message.description + u'\n' + Text::tr("CRC_EXTRA is %1.").arg(message.crcExtra)).trimmed(),
            .numbers = {{1, message.id}, {2, message.maxLength}},
            .children = [dialect, &message] { return definedFieldRows(message); }};
}

TreeRow definedEnumRow(const std::shared_ptr<const Dialect> &dialect, const EnumDefinition &enumeration,
                       const QString &entryFilter)
{
    const auto entryRows = [dialect, &enumeration, entryFilter] {
        std::vector<TreeRow> rows;
        for (const EnumEntry &entry : enumeration.entries) {
            const QString value =
                enumeration.isBitmask ? u"0x"_s + QString::number(entry.value, 16) : QString::number(entry.value);
            if (entry.name.contains(entryFilter, Qt::CaseInsensitive))
                rows.push_back({.key = entry.name,
                                .cells = {entry.name, value},
                                .toolTip = entry.description,
                                .numbers = {{1, double(entry.value)}}});
        }
        return rows;
    };
    return {.key = u"enum "_s + enumeration.name,
            .cells = {enumeration.name, enumeration.isBitmask ? Text::tr("flags") : Text::tr("enum")},
            .toolTip = enumeration.description,
            .children = entryRows};
}

} // namespace

std::vector<TreeRow> dialectRows(const std::shared_ptr<const Dialect> &dialect, const QString &filter)
{
    const auto matches = [&filter](const QString &name) { return name.contains(filter, Qt::CaseInsensitive); };
    std::vector<TreeRow> rows;
    for (const auto &[id, message] : dialect->messages()) {
        if (matches(toQString(message.name)) || filter == QString::number(id)
            || std::ranges::any_of(message.fields,
                                   [&](const FieldDefinition &field) { return matches(toQString(field.name)); }))
            rows.push_back(definedMessageRow(dialect, message));
    }
    std::ranges::sort(rows, {}, &TreeRow::key);
    for (const auto &[name, enumeration] : dialect->enums()) {
        if (matches(name) || std::ranges::any_of(enumeration.entries, matches, &EnumEntry::name))
            rows.push_back(definedEnumRow(dialect, enumeration, matches(name) ? QString() : filter));
    }
    return rows;
}

} // namespace binnacle::mavlink
