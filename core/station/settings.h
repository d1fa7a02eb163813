#pragma once

#include "core/base/result.h"

#include <QJsonObject>
#include <QStringList>

#include <memory>

namespace binnacle {

/// Holds what the window remembers, as one JSON file. Members that this release does not know are kept as they are.
class Settings {
public:
    static constexpr int formatVersion = 1;

    /// Returns settings.json in the XDG configuration folder.
    static QString defaultPath();
    explicit Settings(QString path);

    /// A missing file is no error. One that cannot be used is set aside, and the error says where.
    Result<> load();
    /// Writes only what has changed since this object or a copy of it was loaded or saved, so that what another window
    /// has saved meanwhile is kept. A copy may be saved from another thread.
    [[nodiscard]] Result<> save() const;

    [[nodiscard]] QJsonValue value(const QString &key) const { return m_values.value(key); }
    void setValue(const QString &key, const QJsonValue &value) { m_values.insert(key, value); }
    /// Names what the window stores for members that the file lacks. Storing just that is no change.
    void addDefaults(const QJsonObject &defaults);

    [[nodiscard]] QStringList list(const QString &key) const;
    void setList(const QString &key, const QStringList &items);
    /// Puts `item` first in a short list.
    void addRecent(const QString &key, const QString &item);

    bool operator==(const Settings &) const = default;

private:
    struct Saved;

    QString m_path;
    QJsonObject m_values;
    QJsonObject m_defaults;
    std::shared_ptr<Saved> m_saved;
};

} // namespace binnacle
