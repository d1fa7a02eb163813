#include "core/families/mavlink/dialect/dialect_xml.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace binnacle::mavlink {

namespace {

constexpr std::size_t fieldLimit = 64;
constexpr int attributeLimit = 64;
constexpr std::uint32_t highestMessageId = 0xFFFFFF;

class DialectReader {
public:
    DialectReader(const QString &name, const auto &content)
        : m_xml(content)
    {
        m_file.name = name;
        // Dialects use no namespaces, and looking one up takes longer with each that is declared.
        m_xml.setNamespaceProcessing(false);
    }

    Result<DialectFile> read()
    {
        if (m_xml.readNextStartElement() && m_xml.name() != u"mavlink")
            m_xml.raiseError(Text::tr("this is not a MAVLink dialect: its root element is not <mavlink>"));
        while (m_xml.readNextStartElement())
            readSection();
        while (!m_xml.atEnd())
            m_xml.readNext();
        if (m_xml.hasError())
            return fail(u"%1:%2: %3"_s.arg(m_file.name, QString::number(m_xml.lineNumber()), m_xml.errorString()));
        return std::move(m_file);
    }

private:
    void readSection()
    {
        const int line = int(m_xml.lineNumber());
        if (m_xml.name() == u"include")
            m_file.includes.push_back({readText().replace(u'\\', u'/'), line});
        else if (m_xml.name() == u"version")
            m_file.version = readText().toInt();
        else if (m_xml.name() == u"dialect")
            m_file.dialectNumber = readText().toInt();
        else if (m_xml.name() == u"enums")
            readEach(u"enum", &DialectReader::readEnum);
        else if (m_xml.name() == u"messages")
            readEach(u"message", &DialectReader::readMessage);
        else
            m_xml.skipCurrentElement();
    }

    void readEach(QStringView element, void (DialectReader::*readOne)())
    {
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == element)
                (this->*readOne)();
            else
                m_xml.skipCurrentElement();
        }
    }

    // This avoids readElementText(), which recurses into nested elements without a limit.
    QString readText()
    {
        QString text;
        for (int depth = 1; depth > 0 && !m_xml.atEnd();) {
            const QXmlStreamReader::TokenType token = m_xml.readNext();
            depth += int(token == QXmlStreamReader::StartElement) - int(token == QXmlStreamReader::EndElement);
            if (token == QXmlStreamReader::Characters)
                text += m_xml.text();
        }
        return text.simplified();
    }

    [[nodiscard]] QString attribute(QStringView name) const
    {
        return m_xml.attributes().value(name.toString()).trimmed().toString();
    }

    [[nodiscard]] bool isTrue(QStringView name) const
    {
        return attribute(name).compare(u"true", Qt::CaseInsensitive) == 0;
    }

    // Names become JSON keys, CSV headings and file names, so they are held to what a C generator would accept.
    QString readName()
    {
        static const QRegularExpression identifier(u"^[A-Za-z0-9_]{1,128}$"_s);
        QString name = attribute(u"name");
        if (!identifier.match(name).hasMatch())
            m_xml.raiseError(
                Text::tr("<%1> needs a name of letters, digits and underscores, not \"%2\"").arg(m_xml.name(), name));
        return name;
    }

    /// Adds what a child element has to say about its parent.
    void readRemark(QString &description)
    {
        QString text;
        if (m_xml.name() == u"description") {
            text = readText();
        } else if (m_xml.name() == u"param") {
            const QString index = attribute(u"index");
            text = u"%1: %2"_s.arg(index, readText());
        } else if (m_xml.name() == u"wip") {
            text = Text::tr("Work in progress.");
            m_xml.skipCurrentElement();
        } else if (m_xml.name() == u"deprecated" || m_xml.name() == u"superseded") {
            const QString successor = attribute(u"replaced_by");
            text = successor.isEmpty() ? Text::tr("Outdated since %1.").arg(attribute(u"since"))
                                       : Text::tr("Outdated since %1; see %2.").arg(attribute(u"since"), successor);
            m_xml.skipCurrentElement();
        } else {
            m_xml.skipCurrentElement();
        }
        if (!text.isEmpty())
            description += description.isEmpty() ? text : u'\n' + text;
    }

    void readEnum()
    {
        DialectFile::Enum read;
        read.definition.isBitmask = isTrue(u"bitmask");
        read.definition.name = readName();
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() != u"entry") {
                readRemark(read.definition.description);
                continue;
            }
            const QString valueText = attribute(u"value");
            const std::optional<std::uint64_t> value = parseEnumValue(valueText);
            EnumEntry entry{readName(), value.value_or(0)};
            if (!value && !valueText.isEmpty())
                m_xml.raiseError(Text::tr("the value \"%1\" of %2 is not a whole number of up to 64 bits")
                                     .arg(valueText, entry.name));
            while (m_xml.readNextStartElement())
                readRemark(entry.description);
            read.definition.entries.push_back(std::move(entry));
            read.hasValue.push_back(value.has_value());
        }
        m_file.enums.push_back(std::move(read));
    }

    void readMessage()
    {
        MessageDefinition message{.file = m_file.name, .line = int(m_xml.lineNumber())};
        const QString idText = attribute(u"id");
        const std::optional<std::uint64_t> id = parseEnumValue(idText);
        const QString name = readName();
        if (!id || *id > highestMessageId)
            m_xml.raiseError(Text::tr("the id of %1 must be from 0 to %2, not \"%3\"")
                                 .arg(name, QString::number(highestMessageId), idText));
        message.id = std::uint32_t(id.value_or(0));
        message.name = name.toStdString();
        bool isExtension = false;
        while (m_xml.readNextStartElement()) {
            isExtension = isExtension || m_xml.name() == u"extensions";
            if (m_xml.name() == u"field")
                readField(message, isExtension);
            else
                readRemark(message.description);
        }
        message.layOut();
        if (message.maxLength > largestPayload && !m_xml.hasError())
            m_xml.raiseError(Text::tr("%1 takes %2 bytes, and the limit is %3")
                                 .arg(name)
                                 .arg(message.maxLength)
                                 .arg(largestPayload));
        m_file.messages.push_back(std::move(message));
    }

    void readField(MessageDefinition &message, bool isExtension)
    {
        FieldDefinition field{.name = readName().toStdString(),
                              .isExtension = isExtension,
                              .isInstance = isTrue(u"instance"),
                              .isBitmask = attribute(u"display") == u"bitmask",
                              .units = attribute(u"units"),
                              .printFormat = attribute(u"print_format"),
                              .enumName = attribute(u"enum"),
                              .invalidText = attribute(u"invalid")};
        readType(field);
        readMultiplier(field);
        if (message.find(field.name))
            m_xml.raiseError(
                Text::tr("%1 has two fields called %2").arg(toQString(message.name), toQString(field.name)));
        if (message.fields.size() == fieldLimit)
            m_xml.raiseError(Text::tr("%1 has more than %2 fields").arg(toQString(message.name)).arg(fieldLimit));
        field.description = readText();
        message.fields.push_back(std::move(field));
    }

    void readType(FieldDefinition &field)
    {
        static const QRegularExpression form(uR"(^(\w+)\s*(?:\[\s*([1-9]\d{0,2})\s*\])?$)"_s);
        const QString text = attribute(u"type");
        const QRegularExpressionMatch parts = form.match(text);
        const std::optional<FieldType> type = fieldTypeNamed(parts.capturedView(1));
        if (!type)
            m_xml.raiseError(Text::tr("the field %1 has the unknown type \"%2\"").arg(toQString(field.name), text));
        field.type = type.value_or(FieldType::UInt8);
        field.arrayLength = parts.captured(2).toUInt();
    }

    void readMultiplier(FieldDefinition &field)
    {
        const QString text = attribute(u"multiplier");
        if (text.isEmpty())
            return;
        field.multiplier =
            text.section(u'/', 0, 0).toDouble() / (text.contains(u'/') ? text.section(u'/', 1).toDouble() : 1);
        if (!std::isnormal(field.multiplier))
            m_xml.raiseError(Text::tr("the multiplier \"%1\" is not a number or a fraction").arg(text));
    }

    QXmlStreamReader m_xml;
    DialectFile m_file;
};

/// Returns the place of the first attribute past the limit, or -1. Qt compares each attribute of a tag with every
/// other, so this has to be known before it parses.
qsizetype findExcessAttribute(QStringView text)
{
    bool isInTag = false;
    QChar openQuote;
    int attributeCount = 0;
    for (qsizetype place = 0; place + 1 < text.size(); ++place) {
        const QChar character = text[place];
        if (character == u'<') {
            isInTag = text[place + 1] != u'!';
            openQuote = {};
            attributeCount = 0;
        } else if (!openQuote.isNull()) {
            openQuote = character == openQuote ? QChar() : openQuote;
        } else if (isInTag && (character == u'"' || character == u'\'')) {
            openQuote = character;
            if (++attributeCount > attributeLimit)
                return place;
        } else if (character == u'>') {
            isInTag = false;
        }
    }
    return -1;
}

} // namespace

std::optional<std::uint64_t> parseEnumValue(const QString &text)
{
    bool isNumber = false;
    std::uint64_t value = 0;
    if (text.startsWith(u"2**")) {
        const unsigned exponent = text.mid(3).toUInt(&isNumber);
        isNumber = isNumber && exponent < 64;
        value = std::uint64_t(1) << (exponent % 64);
    } else if (text.startsWith(u"0x", Qt::CaseInsensitive) || text.startsWith(u"0b", Qt::CaseInsensitive)) {
        value = text.mid(2).toULongLong(&isNumber, text[1].toLower() == u'x' ? 16 : 2);
    } else if (text.startsWith(u'-')) {
        value = std::uint64_t(text.toLongLong(&isNumber));
    } else {
        value = text.toULongLong(&isNumber);
    }
    return isNumber ? std::optional(value) : std::nullopt;
}

Result<DialectFile> DialectFile::parse(const QString &name, ByteView content)
{
    const QString text = decodeTextFile(content);
    const auto lineAt = [&](qsizetype place) {
        return QString::number(QStringView(text).first(place).count(u'\n') + 1);
    };
    if (const qsizetype place = std::max(text.indexOf(u"<!ENTITY"), text.indexOf(u"<!ATTLIST")); place >= 0)
        return fail(Text::tr("%1:%2: a dialect may not declare entities or attributes").arg(name, lineAt(place)));
    if (const qsizetype place = findExcessAttribute(text); place >= 0)
        return fail(Text::tr("%1:%2: an element has more than %3 attributes")
                        .arg(name, lineAt(place), QString::number(attributeLimit)));
    // The parser gets the bytes of a file that declares a legacy encoding. It gets any other file as text, because it
    // would refuse a stray byte in a comment, and would follow a declaration that a byte order mark has outdated.
    static const QRegularExpression legacyEncoding(uR"(^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf))"_s,
                                                   QRegularExpression::CaseInsensitiveOption);
    const bool isLegacy =
        !QStringConverter::encodingForData(toByteArray(content)) && text.left(1024).contains(legacyEncoding);
    QByteArray bytes = isLegacy ? toByteArray(content) : text.toUtf8();
    // The parser refuses a declaration that follows a blank line. Swapping the two keeps the numbers of the lines.
    const qsizetype start = bytes.left(1024).indexOf("<?xml");
    if (const qsizetype end = bytes.indexOf("?>"); start > 0 && end > start && bytes.left(start).trimmed().isEmpty())
        std::rotate(bytes.begin(), bytes.begin() + start, bytes.begin() + end + 2);
    return isLegacy ? DialectReader(name, bytes).read() : DialectReader(name, QString::fromUtf8(bytes)).read();
}

} // namespace binnacle::mavlink
