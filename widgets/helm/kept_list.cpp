#include "widgets/helm/kept_list.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/helm/match_result.h"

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
    if (!QFile::exists(m_path))
        return;
    const Result<QJsonObject> content =
        readFile(m_path, storedFileLimitBytes).and_then([this](const Bytes &file) { return m_format.read(file); });
    if (content)
        m_items = (*content)[m_listName].toArray();
    else
        m_readError = tr("%1 could not be read, so nothing is saved to it. %2").arg(m_path, content.error().message);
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

void KeptList::setItems(const QJsonArray &items)
{
    m_items = items;
    emit changed();
    if (!m_readError.isEmpty()) {
        emit failed(m_readError);
        return;
    }
    m_writer.start([this, content = fileContent()] {
        QDir().mkpath(QFileInfo(m_path).path());
        if (const Result<> written = writeFile(m_path, content); !written)
            emit failed(written.error().message);
    });
}

} // namespace binnacle::helm
