#include "core/families/camera/sim/login.h"

#include "core/base/text.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace binnacle::camera {
namespace {

bool hasRightDigest(const QByteArray &request)
{
    const auto member = [text = QString::fromLatin1(request)](const QString &name) {
        return QRegularExpression(uR"([ ,]%1="?([^",\r]*))"_s.arg(name)).match(text).captured(1).toLatin1();
    };
    const auto hashOf = [](const QByteArrayList &parts) {
        return QCryptographicHash::hash(parts.join(':'), QCryptographicHash::Md5).toHex();
    };
    return member(u"response"_s)
        == hashOf({hashOf({"admin", "camera", "binnacle"}), "0123456789", member(u"nc"_s), member(u"cnonce"_s), "auth",
                   hashOf({"GET", member(u"uri"_s)})});
}

} // namespace

std::optional<QByteArray> refusalOf(const QByteArray &request, const Faults &faults)
{
    QByteArray challenge;
    if (faults.needsDigestLogin && !hasRightDigest(request))
        challenge = R"(Digest realm="camera", nonce="0123456789", qop="auth")";
    else if (faults.needsBasicLogin && !request.contains("Basic " + "admin:binnacle"_ba.toBase64() + '\r'))
        challenge = R"(Basic realm="camera")";
    else
        return std::nullopt;
    return "HTTP/1.0 401 Unauthorized\r\nWWW-Authenticate: " + challenge + "\r\nContent-Length: 0\r\n\r\n";
}

} // namespace binnacle::camera
