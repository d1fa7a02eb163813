#include "core/station/settings.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace binnacle {

namespace {

constexpr qint64 settingsLimitBytes = 16 << 20;
constexpr qsizetype recentItemLimit = 8;

Result<QJsonObject> readSettings(const QString &path)
{
    const Result<Bytes> content = readFile(path, settingsLimitBytes);
    if (!content)
        return errorOf(content);
    QJsonParseError error{};
    QJsonObject values = QJsonDocument::fromJson(decodeTextFile(*content).toUtf8(), &error).object();
    if (error.error != QJsonParseError::NoError)
        return fail(Text::tr("%1 is damaged: %2").arg(path, error.errorString()));
    if (values.value(u"version").toInt() != Settings::formatVersion)
        return fail(Text::tr("%1 is not settings of version %2").arg(path).arg(Settings::formatVersion));
    return values;
}

} // namespace

QString Settings::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + u"/binnacle/settings.json"_s;
}

Settings::Settings(QString path)
    : m_path(std::move(path))
{
}

Result<> Settings::load()
{
    if (!QFile::exists(m_path))
        return {};
    const Result<QJsonObject> values = readSettings(m_path);
    if (values) {
        m_values = *values;
        return {};
    }
    const QString asidePath = freePath(m_path + u".unread"_s);
    if (!QFile::rename(m_path, asidePath))
        return errorOf(values);
    return fail(
        Text::tr("%1. It was set aside as %2, and the defaults are in use.").arg(values.error().message, asidePath));
}

Result<> Settings::save() const
{
    QJsonObject values = m_values;
    values[u"version"] = formatVersion;
    QDir().mkpath(QFileInfo(m_path).path());
    return writeFile(m_path, viewOf(QJsonDocument(values).toJson()));
}

QStringList Settings::list(const QString &key) const
{
    return value(key).toVariant().toStringList();
}

void Settings::setList(const QString &key, const QStringList &items)
{
    setValue(key, QJsonArray::fromStringList(items));
}

void Settings::addRecent(const QString &key, const QString &item)
{
    QStringList items = list(key);
    items.removeAll(item);
    items.prepend(item);
    setList(key, items.mid(0, recentItemLimit));
}

} // namespace binnacle
