#include "core/base/stored_format.h"

#include "core/base/text.h"

#include <QJsonDocument>

namespace binnacle {

Bytes StoredFormat::write(QJsonObject content) const
{
    content.insert(u"format", name);
    content.insert(u"version", version);
    return toBytes(viewOf(QJsonDocument(content).toJson()));
}

Result<QJsonObject> StoredFormat::read(ByteView file) const
{
    if (std::ssize(file) > storedFileLimitBytes)
        return fail(Text::tr("It is larger than %1 KiB").arg(storedFileLimitBytes >> 10));
    const QByteArray text = decodeTextFile(file).toUtf8();
    QJsonParseError error{};
    QJsonObject content = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError)
        return fail(Text::tr("Line %1 is not valid JSON: %2")
                        .arg(text.left(error.offset).count('\n') + 1)
                        .arg(error.errorString()));
    if (content.value(u"format") != name)
        return fail(Text::tr("It lacks \"format\": \"%1\"").arg(name));
    const int written = content.value(u"version").toVariant().toInt();
    if (written < 1 || written > version)
        return fail(Text::tr("Its \"version\" is %1, and this Binnacle reads up to %2").arg(written).arg(version));
    return content;
}

} // namespace binnacle
