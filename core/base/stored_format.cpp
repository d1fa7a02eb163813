#include "core/base/stored_format.h"

#include "core/base/text.h"

#include <QJsonDocument>

namespace binnacle {

Result<QJsonObject> parseJsonObject(ByteView file)
{
    const QByteArray text = decodeTextFile(file).toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        return fail(Text::tr("Line %1 is not valid JSON: %2")
                        .arg(text.left(error.offset).count('\n') + 1)
                        .arg(error.errorString()));
    return document.object();
}

Bytes StoredFormat::write(QJsonObject content) const
{
    return toBytes(viewOf(QJsonDocument(stamped(std::move(content))).toJson()));
}

Result<QJsonObject> StoredFormat::read(ByteView file) const
{
    if (std::ssize(file) > limitBytes)
        return fail(Text::tr("It is larger than %1 KiB").arg(limitBytes >> 10));
    return parseJsonObject(file).and_then(
        [this](const QJsonObject &content) { return check(content).map([&content] { return content; }); });
}

QJsonObject StoredFormat::stamped(QJsonObject content) const
{
    content.insert(u"format", name);
    content.insert(u"version", version);
    return content;
}

Result<> StoredFormat::check(const QJsonObject &content) const
{
    if (content.value(u"format") != name)
        return fail(Text::tr("It lacks \"format\": \"%1\"").arg(name));
    const int written = content.value(u"version").toVariant().toInt();
    if (written < 1 || written > version)
        return fail(Text::tr("Its \"version\" is %1, and this Binnacle reads up to %2").arg(written).arg(version));
    return {};
}

} // namespace binnacle
