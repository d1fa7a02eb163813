#include "core/link/http_link.h"

#include "core/base/text.h"

#include <QAuthenticator>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace binnacle {
namespace {

constexpr auto answerTimeLimit = 5s;
constexpr auto stallTimeLimit = 15s;

QString contentTypeOf(const QNetworkReply &reply)
{
    return reply.header(QNetworkRequest::ContentTypeHeader).toString().toLower();
}

int statusOf(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

} // namespace

HttpLink::HttpLink(Address address, Duration pollInterval, HttpAdvice advice)
    : m_address(std::move(address))
    , m_pollInterval(pollInterval)
    , m_advice(std::move(advice))
{
    m_network.setProxy(QNetworkProxy::NoProxy);
    // The password must not follow a redirect to another host.
    m_network.setRedirectPolicy(QNetworkRequest::SameOriginRedirectPolicy);
    connect(&m_network, &QNetworkAccessManager::authenticationRequired, this,
            [this](QNetworkReply *, QAuthenticator *login) {
                if (m_address.url.userName().isEmpty() || std::exchange(m_hasGivenPassword, true))
                    return;
                login->setUser(m_address.url.userName());
                login->setPassword(m_address.url.password());
            });
    m_silenceTimer.setSingleShot(true);
    m_pollTimer.setSingleShot(true);
    connect(&m_silenceTimer, &QTimer::timeout, this, &HttpLink::onTimeout);
    connect(&m_pollTimer, &QTimer::timeout, this, &HttpLink::request);
}

void HttpLink::open()
{
    close();
    request();
}

void HttpLink::close()
{
    m_isOpen = false;
    m_silenceTimer.stop();
    m_pollTimer.stop();
    if (QNetworkReply *reply = std::exchange(m_reply, nullptr)) {
        reply->disconnect(this);
        reply->abort();
        reply->deleteLater();
    }
}

void HttpLink::request()
{
    QNetworkRequest get(m_address.url.adjusted(QUrl::RemoveUserInfo));
    get.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    // Small servers refuse long headers.
    get.setRawHeader("User-Agent", "Binnacle");
    get.setRawHeader("Accept-Language", "en");
    get.setRawHeader("Accept-Encoding", "identity");
    m_requestTime = currentTime();
    m_wasRequestSent = m_hasGivenPassword = m_isAnswered = false;
    m_reply = m_network.get(get);
    m_reply->setReadBufferSize(backlogLimitBytes);
    m_silenceTimer.start(answerTimeLimit);
    connect(m_reply, &QNetworkReply::requestSent, this, [this] { m_wasRequestSent = true; });
    connect(m_reply, &QNetworkReply::metaDataChanged, this, &HttpLink::onHeaders);
    connect(m_reply, &QNetworkReply::finished, this, &HttpLink::onFinished);
    connect(m_reply, &QNetworkReply::readyRead, this, [this] {
        if (!m_isAnswered)
            return;
        m_silenceTimer.start(stallTimeLimit);
        deliver(m_reply->readAll());
    });
}

void HttpLink::onHeaders()
{
    if (statusOf(*m_reply) / 100 != 2)
        return;
    if (contentTypeOf(*m_reply).contains(u"html")) {
        lose(tr("%1 answers with a web page, not with pictures.").arg(m_address.endpoint()) + u' '
             + m_advice.whenWrongPath);
        return;
    }
    m_isAnswered = true;
    m_silenceTimer.start(stallTimeLimit);
    if (!std::exchange(m_isOpen, true))
        emit opened();
}

void HttpLink::onFinished()
{
    const bool isDocument = contentTypeOf(*m_reply).startsWith(u"image/")
        || m_reply->header(QNetworkRequest::ContentLengthHeader).isValid();
    if (!m_isAnswered || !isDocument || m_reply->error() != QNetworkReply::NoError) {
        lose(explainError());
        return;
    }
    m_silenceTimer.stop();
    std::exchange(m_reply, nullptr)->deleteLater();
    m_pollTimer.start(std::chrono::ceil<std::chrono::milliseconds>(
        std::max<Duration>(m_requestTime + m_pollInterval - currentTime(), 0s)));
}

void HttpLink::onTimeout()
{
    const QString where = m_address.endpoint();
    if (m_isAnswered)
        lose(tr("%1 has sent nothing for %2").arg(where, formatAge(stallTimeLimit)));
    else if (m_wasRequestSent || statusOf(*m_reply) != 0)
        lose(tr("%1 took the connection, but does not answer.").arg(where) + u' ' + m_advice.whenSilent);
    else
        lose(tr("%1 does not answer: check that it is on, and on this network").arg(where));
}

// Qt's own words for a refusal hold the whole address, whose query may have a password in it.
QString HttpLink::explainError() const
{
    const QString where = m_address.endpoint();
    const int status = statusOf(*m_reply);
    if (status == 401 || m_reply->error() == QNetworkReply::AuthenticationRequiredError) {
        return m_address.url.password().isEmpty()
            ? tr("%1 needs a user name and a password. Give them in Connect, or as http://USER:PASSWORD@HOST")
                  .arg(where)
            : tr("%1 refused the user name or the password").arg(where);
    }
    if (status == 404)
        return tr("%1 has nothing at %2.").arg(where, m_address.url.path(QUrl::FullyEncoded)) + u' '
            + m_advice.whenWrongPath;
    if (status >= 300)
        return tr("%1 answers with HTTP status %2").arg(where, QString::number(status));
    switch (m_reply->error()) {
    case QNetworkReply::ConnectionRefusedError:
        return tr("%1 refused the connection: check the port, and that its server is running").arg(where);
    case QNetworkReply::HostNotFoundError:
        return tr("No host is called %1: check the spelling").arg(m_address.location);
    case QNetworkReply::NoError:
    case QNetworkReply::RemoteHostClosedError: return tr("%1 closed the connection").arg(where);
    default: return tr("Cannot reach %1: %2").arg(where, m_reply->errorString());
    }
}

void HttpLink::lose(const QString &reason)
{
    close();
    emit failed(reason);
}

} // namespace binnacle
