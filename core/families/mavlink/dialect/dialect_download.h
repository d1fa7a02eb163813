#pragma once

#include "core/base/result.h"

#include <QNetworkAccessManager>
#include <QUrl>

#include <map>

namespace binnacle::mavlink {

/// Fetches a set of dialect files into a folder. Nothing is written unless every file has the expected checksum.
class DialectDownload final : public QObject {
    Q_OBJECT

public:
    struct Server {
        /// Returns the official definitions at the commit that this release was tested with.
        static Server official();

        /// Ends with a slash.
        QUrl folderUrl;
        /// Holds each file's SHA-256 in hex, by its name.
        std::map<QString, QByteArray> checksums;
    };

    /// Returns where the official set is kept.
    static QString officialFolder();

    /// Starts at once.
    DialectDownload(Server server, QString folder, QObject *parent = nullptr);

signals:
    void progressed(int fileCount, int total);
    void succeeded(const QString &folder);
    void failed(const QString &reason);

private:
    void fetchNext();
    void accept(const QString &name, QNetworkReply &reply);
    Result<> store() const;

    Server m_server;
    QString m_folder;
    std::map<QString, QByteArray> m_fetched;
    QNetworkAccessManager m_network;
};

} // namespace binnacle::mavlink
