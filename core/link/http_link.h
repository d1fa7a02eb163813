#pragma once

#include "core/link/address.h"
#include "core/link/http_advice.h"
#include "core/link/link.h"

#include <QNetworkAccessManager>
#include <QPointer>
#include <QTimer>

namespace binnacle {

/// Receives the body of one GET, with its chunking undone. A body that ends, as a snapshot does, is fetched again.
class HttpLink final : public Link {
    Q_OBJECT
public:
    HttpLink(Address address, Duration pollInterval, HttpAdvice advice);

    void open() override;
    void close() override;
    void write(ByteView /*bytes*/, PeerId /*peer*/) override {}

private:
    void request();
    void onHeaders();
    void onFinished();
    void onTimeout();
    [[nodiscard]] QString explainError() const;
    void lose(const QString &reason);

    Address m_address;
    Duration m_pollInterval;
    HttpAdvice m_advice;
    QNetworkAccessManager m_network;
    QPointer<QNetworkReply> m_reply;
    QTimer m_silenceTimer;
    QTimer m_pollTimer;
    Timestamp m_requestTime;
    bool m_isOpen = false;
    bool m_wasRequestSent = false;
    bool m_hasGivenPassword = false;
    bool m_isAnswered = false;
};

} // namespace binnacle
