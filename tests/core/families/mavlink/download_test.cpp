#include "core/families/mavlink/dialect/dialect_download.h"
#include "tests/core/families/mavlink/mavlink_bench.h"
#include "tests/support/program.h"

#include <QCryptographicHash>
#include <QNetworkProxy>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTcpSocket>

namespace binnacle::test {

using namespace mavlink;

namespace {

/// Serves files by name on loopback, and downloads them.
struct DownloadBench {
    DownloadBench()
    {
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        server.listen(QHostAddress::LocalHost);
        QObject::connect(&server, &QTcpServer::newConnection, &server, [this] {
            QTcpSocket *client = server.nextPendingConnection();
            QObject::connect(client, &QTcpSocket::readyRead, client, [this, client] { answer(*client); });
        });
    }

    void answer(QTcpSocket &client) const
    {
        if (!client.peek(client.bytesAvailable()).contains("\r\n\r\n"))
            return;
        const QString name = QString::fromUtf8(client.readAll().split(' ').value(1)).section(u'/', -1);
        const QByteArray body = files.value(name);
        client.write(QByteArray("HTTP/1.1 ") + (files.contains(name) ? "200 OK" : "404 Not Found")
                     + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
    }

    /// The reason for a failure, or nothing.
    QString download(const std::map<QString, QByteArray> &checksums) const
    {
        const DialectDownload job({QUrl(u"http://127.0.0.1:%1/v1.0/"_s.arg(server.serverPort())), checksums}, target);
        const QSignalSpy successes(&job, &DialectDownload::succeeded);
        const QSignalSpy failures(&job, &DialectDownload::failed);
        if (!QTest::qWaitFor([&] { return !successes.isEmpty() || !failures.isEmpty(); }, patienceMs))
            return u"no answer"_s;
        return failures.value(0).value(0).toString();
    }

    QMap<QString, QByteArray> files;
    QTcpServer server;
    QTemporaryDir home;
    QString target = home.filePath(u"official"_s);
};

} // namespace

class DialectDownloadTest : public QObject {
    Q_OBJECT

private slots:
    void theOfficialSetPassesItsPinnedChecksums()
    {
        SKIP_WITHOUT_SHARED_DATA();
        DownloadBench bench;
        for (const QFileInfo &file : QDir(sharedPath(u"mavlink/dialects"_s)).entryInfoList({u"*.xml"_s}))
            bench.files[file.fileName()] = toByteArray(fileContent(file.filePath()));
        QCOMPARE(bench.download(DialectDownload::Server::official().checksums), QString());
        QCOMPARE(valueOf(bareDialect({bench.target}))->messages().size(), 391U);
    }

    void oneAlteredOrMissingFileKeepsNothing()
    {
        DownloadBench bench;
        const QByteArray checksum = QCryptographicHash::hash("<mavlink/>", QCryptographicHash::Sha256).toHex();
        bench.files = {{u"a.xml"_s, "<mavlink/>"}, {u"b.xml"_s, "<mavlink />"}};
        VERIFY_CONTAINS(bench.download({{u"a.xml"_s, checksum}, {u"b.xml"_s, checksum}}),
                        u"b.xml does not have the expected checksum"_s);
        VERIFY_CONTAINS(bench.download({{u"a.xml"_s, checksum}, {u"c.xml"_s, checksum}}), u"Cannot download c.xml"_s);
        QVERIFY(!QFile::exists(bench.target));
    }
};

BINNACLE_TEST(DialectDownloadTest)

} // namespace binnacle::test

#include "download_test.moc"
