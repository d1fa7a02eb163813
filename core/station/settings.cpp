#include "core/station/settings.h"

#include "core/base/stored_format.h"
#include "core/base/text.h"
#include "core/platform/file_lock.h"
#include "core/platform/files.h"
#include "core/station/settings_merge.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

#include <mutex>

namespace binnacle {

namespace {

constexpr qint64 settingsLimitBytes = 16 << 20;
constexpr qsizetype recentItemLimit = 8;

Result<QJsonObject> readSettings(const QString &path)
{
    const Result<Bytes> content = readFile(path, settingsLimitBytes);
    if (!content)
        return errorOf(content);
    Result<QJsonObject> values = parseJsonObject(*content);
    if (!values)
        return fail(Text::tr("%1 is damaged: %2").arg(path, values.error().message));
    if (values->value(u"version").toInt() != Settings::formatVersion)
        return fail(Text::tr("%1 is not settings of version %2").arg(path).arg(Settings::formatVersion));
    return values;
}

/// Returns where the file has gone, if it could be moved.
std::optional<QString> setAside(const QString &path)
{
    const QString asidePath = freePath(path + u".unread"_s);
    return QFile::rename(path, asidePath) ? std::optional(asidePath) : std::nullopt;
}

} // namespace

/// This window's values as they were last loaded or saved.
struct Settings::Saved {
    std::mutex mutex;
    QJsonObject values;
};

QString Settings::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + u"/binnacle/settings.json"_s;
}

Settings::Settings(QString path)
    : m_path(std::move(path))
    , m_saved(std::make_shared<Saved>())
{
}

Result<> Settings::load()
{
    if (!QFile::exists(m_path))
        return {};
    const Result<QJsonObject> values = readSettings(m_path);
    if (values) {
        const std::scoped_lock lock(m_saved->mutex);
        m_values = m_saved->values = *values;
        return {};
    }
    const std::optional<QString> asidePath = setAside(m_path);
    if (!asidePath)
        return errorOf(values);
    return fail(
        Text::tr("%1. It was set aside as %2, and the defaults are in use.").arg(values.error().message, *asidePath));
}

Result<> Settings::save() const
{
    const std::scoped_lock lock(m_saved->mutex);
    return withFileLock(m_path, [this]() -> Result<> {
        const Result<QJsonObject> stored = readSettings(m_path);
        if (!stored && QFile::exists(m_path) && !setAside(m_path))
            return errorOf(stored);
        QJsonObject merged = stored
            ? mergeSettings(withDefaults(m_saved->values, m_defaults), withDefaults(m_values, m_defaults), *stored)
            : m_values;
        merged[u"version"] = formatVersion;
        const Result<> written =
            stored == merged ? Result<>() : writeFile(m_path, viewOf(QJsonDocument(merged).toJson()));
        return written.map([this] { m_saved->values = m_values; });
    });
}

void Settings::addDefaults(const QJsonObject &defaults)
{
    // What was stored is no default, or it would come back after the user has removed it.
    m_defaults = withDefaults(m_defaults, withoutMembersOf(defaults, m_values));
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
