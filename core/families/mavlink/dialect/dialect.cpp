#include "core/families/mavlink/dialect/dialect.h"

#include "core/base/text.h"
#include "core/platform/files.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <limits>

namespace binnacle::mavlink {

namespace {

/// Ids below this are looked up in a plain table, since every frame needs it.
constexpr std::size_t lowIdCount = 16384;

DialectFile builtInFile()
{
    return DialectFile::parse(Text::tr("built in"), viewOf(readResource(u":/mavlink/everyday.xml"_s))).value();
}

std::optional<double> parseSentinelValue(const QString &text, const std::map<QString, std::uint64_t> &enumValues)
{
    static const std::map<QString, double> limits{
        {u"INT8_MIN"_s, INT8_MIN},   {u"INT8_MAX"_s, INT8_MAX},   {u"UINT8_MAX"_s, UINT8_MAX},
        {u"INT16_MIN"_s, INT16_MIN}, {u"INT16_MAX"_s, INT16_MAX}, {u"UINT16_MAX"_s, UINT16_MAX},
        {u"INT32_MIN"_s, INT32_MIN}, {u"INT32_MAX"_s, INT32_MAX}, {u"UINT32_MAX"_s, UINT32_MAX},
        {u"UINT16_MIN"_s, 0},        {u"INT64_MAX"_s, 0x1p63},    {u"UINT64_MAX"_s, 0x1p64},
    };
    if (const auto limit = limits.find(text); limit != limits.end())
        return limit->second;
    // NaN is never data, so it needs no entry.
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber)
        return std::isnan(number) ? std::nullopt : std::optional(number);
    if (const std::optional<std::uint64_t> whole = parseEnumValue(text))
        return double(*whole);
    const auto entry = enumValues.find(text);
    return entry == enumValues.end() ? std::nullopt : std::optional(double(entry->second));
}

Sentinel parseSentinel(const FieldDefinition &field, const std::map<QString, std::uint64_t> &enumValues)
{
    QString text = field.invalidText;
    text.remove(u'[').remove(u']').remove(u' ');
    Sentinel sentinel;
    if (text.isEmpty())
        return sentinel;
    if (text.endsWith(u':'))
        sentinel.scope = Sentinel::Scope::FirstVoidsAll;
    else if (text.contains(u','))
        sentinel.scope = Sentinel::Scope::ByPosition;
    for (const QString &part : text.remove(u':').split(u',')) {
        const std::optional<double> value = parseSentinelValue(part, enumValues);
        sentinel.values.push_back(value && field.type == FieldType::Float ? double(float(*value)) : value);
    }
    return sentinel;
}

qsizetype sharedPrefixLength(const std::vector<EnumEntry> &entries)
{
    if (entries.size() < 2)
        return 0;
    QStringView prefix = entries.front().name;
    for (const EnumEntry &entry : entries) {
        const QStringView most = QStringView(entry.name).chopped(1);
        prefix.truncate(std::ranges::mismatch(prefix, most).in1 - prefix.begin());
    }
    return prefix.lastIndexOf(u'_') + 1;
}

QString summaryOf(const DialectFile &file)
{
    QStringList parts{QFileInfo(file.name).fileName()};
    if (file.version)
        parts << Text::tr("version %1").arg(*file.version);
    if (file.dialectNumber)
        parts << Text::tr("dialect %1").arg(*file.dialectNumber);
    return parts.join(u", "_s);
}

} // namespace

Result<std::shared_ptr<const Dialect>> Dialect::compile(std::vector<DialectFile> files, bool withBuiltIn)
{
    auto dialect = std::make_shared<Dialect>();
    for (const DialectFile &file : files)
        dialect->m_fileSummaries << summaryOf(file);
    if (withBuiltIn)
        files.push_back(builtInFile());
    EnumIndexes enumIndexes;
    for (DialectFile &file : files) {
        const bool yields = withBuiltIn && &file == &files.back();
        for (DialectFile::Enum &added : file.enums)
            dialect->addEnum(std::move(added), yields, enumIndexes);
        for (MessageDefinition &message : file.messages) {
            if (const Result<> added = dialect->addMessage(std::move(message), yields); !added)
                return errorOf(added);
        }
    }
    dialect->resolve(enumIndexes);
    return dialect;
}

std::shared_ptr<const Dialect> Dialect::builtIn()
{
    static const std::shared_ptr<const Dialect> dialect = compile({}).value();
    return dialect;
}

Result<> Dialect::addMessage(MessageDefinition message, bool yields)
{
    const MessageDefinition *rival = findHighId(message.id);
    if (!rival)
        rival = find(message.name);
    if (!rival) {
        const MessageDefinition &added = m_messages.emplace(message.id, std::move(message)).first->second;
        m_byName[added.name] = &added;
        return {};
    }
    if (yields || rival->hasSameLayout(message))
        return {};
    const auto describe = [](const MessageDefinition &one) {
        return Text::tr("%1 (id %2)").arg(toQString(one.name)).arg(one.id);
    };
    return fail(Text::tr("%1:%2: %3 clashes with %4 of %5:%6")
                    .arg(message.file, QString::number(message.line), describe(message), describe(*rival), rival->file,
                         QString::number(rival->line)));
}

void Dialect::addEnum(DialectFile::Enum added, bool yields, EnumIndexes &indexes)
{
    EnumDefinition &merged = m_enums[added.definition.name];
    merged.name = added.definition.name;
    merged.isBitmask = merged.isBitmask || added.definition.isBitmask;
    if (merged.description.isEmpty())
        merged.description = added.definition.description;

    auto &[valuesByName, values] = indexes[merged.name];
    for (std::size_t i = 0; i < added.definition.entries.size(); ++i) {
        EnumEntry &entry = added.definition.entries[i];
        if (!added.hasValue[i])
            entry.value = values.empty() ? 1 : *values.rbegin() + 1;
        if ((yields && values.contains(entry.value)) || !valuesByName.emplace(entry.name, entry.value).second)
            continue;
        values.insert(entry.value);
        merged.entries.push_back(std::move(entry));
    }
}

void Dialect::resolve(EnumIndexes &indexes)
{
    for (auto &[name, enumeration] : m_enums) {
        std::ranges::stable_sort(enumeration.entries, {}, &EnumEntry::value);
        enumeration.sharedPrefixLength = sharedPrefixLength(enumeration.entries);
    }
    m_byLowId.resize(lowIdCount);
    for (auto &[id, message] : m_messages) {
        if (id < lowIdCount)
            m_byLowId[id] = &message;
        for (FieldDefinition &field : message.fields) {
            if (const auto named = m_enums.find(field.enumName); named != m_enums.end()) {
                field.enumeration = &named->second;
                field.isBitmask = field.isBitmask || named->second.isBitmask;
            }
            field.sentinel = parseSentinel(field, indexes[field.enumName].valuesByName);
        }
    }
}

const MessageDefinition *Dialect::findHighId(std::uint32_t id) const
{
    const auto message = m_messages.find(id);
    return message == m_messages.end() ? nullptr : &message->second;
}

const MessageDefinition *Dialect::find(std::string_view name) const
{
    const auto message = m_byName.find(name);
    return message == m_byName.end() ? nullptr : message->second;
}

} // namespace binnacle::mavlink
