#include "core/families/mavlink/dialect/dialect_download.h"

#include "core/base/text.h"
#include "core/platform/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QNetworkReply>
#include <QStandardPaths>

namespace binnacle::mavlink {

namespace {
constexpr QStringView officialCommit = u"de1e078a3a7c53c9262a95b7417959a0f8bf4150";
constexpr qint64 downloadLimitBytes = 8 << 20;
} // namespace

DialectDownload::Server DialectDownload::Server::official()
{
    Server server{
        QUrl(u"https://raw.githubusercontent.com/mavlink/mavlink/%1/message_definitions/v1.0/"_s.arg(officialCommit))};
    for (const QByteArray &line : readResource(u":/mavlink/official.sha256"_s).trimmed().split('\n')) {
        const QList<QByteArray> words = line.simplified().split(' ');
        server.checksums[QString::fromUtf8(words.last())] = words.first();
    }
    return server;
}

QString DialectDownload::officialFolder()
{
    return u"%1/binnacle/mavlink-%2"_s.arg(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation),
                                           officialCommit.first(12));
}

DialectDownload::DialectDownload(Server server, QString folder, QObject *parent)
    : QObject(parent)
    , m_server(std::move(server))
    , m_folder(std::move(folder))
{
    m_network.setTransferTimeout(20'000);
    QMetaObject::invokeMethod(this, &DialectDownload::fetchNext, Qt::QueuedConnection);
}

void DialectDownload::fetchNext()
{
    emit progressed(int(m_fetched.size()), int(m_server.checksums.size()));
    if (m_fetched.size() == m_server.checksums.size()) {
        if (const Result<> stored = store())
            emit succeeded(m_folder);
        else
            emit failed(stored.error().message);
        return;
    }
    const QString name = std::next(m_server.checksums.begin(), std::ptrdiff_t(m_fetched.size()))->first;
    QNetworkReply *reply = m_network.get(QNetworkRequest(m_server.folderUrl.resolved(QUrl(name))));
    connect(reply, &QNetworkReply::downloadProgress, reply, [reply](qint64 received) {
        if (received > downloadLimitBytes)
            reply->abort();
    });
    connect(reply, &QNetworkReply::finished, this, [this, name, reply] { accept(name, *reply); });
}

void DialectDownload::accept(const QString &name, QNetworkReply &reply)
{
    reply.deleteLater();
    if (reply.error() != QNetworkReply::NoError) {
        emit failed(tr("Cannot download %1: %2").arg(name, reply.errorString()));
        return;
    }
    const QByteArray content = reply.readAll();
    if (QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex() != m_server.checksums.at(name)) {
        emit failed(tr("%1 does not have the expected checksum, so nothing was kept").arg(name));
        return;
    }
    m_fetched[name] = content;
    fetchNext();
}

Result<> DialectDownload::store() const
{
    QDir().mkpath(m_folder);
    for (const auto &[name, content] : m_fetched) {
        if (Result<> written = writeFile(QDir(m_folder).filePath(name), viewOf(content)); !written)
            return written;
    }
    return {};
}

} // namespace binnacle::mavlink
