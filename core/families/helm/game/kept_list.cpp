#include "core/families/helm/game/kept_list.h"

#include "core/base/text.h"
#include "core/families/helm/game/match_result.h"
#include "core/platform/file_lock.h"
#include "core/platform/files.h"

#include <QDir>
#include <QStandardPaths>

namespace binnacle::helm {

namespace {

QString keptPath(const QString &fileName)
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filePath(fileName);
}

} // namespace

KeptList::KeptList(QString path, StoredFormat format, QString listName, QObject *parent)
    : QObject(parent)
    , m_path(std::move(path))
    , m_format(std::move(format))
    , m_listName(std::move(listName))
{
    m_writer.setMaxThreadCount(1);
    m_items = readItems().value_or(QJsonArray());
}

Result<QJsonArray> KeptList::readItems() const
{
    if (!QFile::exists(m_path))
        return QJsonArray();
    const Result<QJsonObject> content =
        readFile(m_path, storedFileLimitBytes).and_then([this](const Bytes &file) { return m_format.read(file); });
    if (!content)
        return fail(tr("%1 could not be read, so nothing is saved to it. %2").arg(m_path, content.error().message));
    return (*content)[m_listName].toArray();
}

KeptList &KeptList::keyRing()
{
    static auto *list = new KeptList(keptPath(u"helm-keys.json"_s), {u"binnacle-helm-keys"_s, 1}, u"keys"_s, qApp);
    return *list;
}

KeptList &KeptList::results()
{
    static auto *list = new KeptList(keptPath(u"helm-results.json"_s), resultsFormat(), u"matches"_s, qApp);
    return *list;
}

void KeptList::change(const std::function<void(QJsonArray &)> &edit)
{
    edit(m_items);
    emit changed();
    m_writer.start([this, edit] {
        const Result<> written = withFileLock(m_path, [&] {
            return readItems().and_then([&](QJsonArray items) {
                edit(items);
                return writeFile(m_path, m_format.write({{m_listName, items}}));
            });
        });
        if (!written)
            emit failed(written.error().message);
    });
}

void KeptList::clear()
{
    change([](QJsonArray &items) { items = {}; });
}

} // namespace binnacle::helm
