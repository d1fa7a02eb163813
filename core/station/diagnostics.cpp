#include "core/station/diagnostics.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/link/serial_ports.h"

#include <QDir>
#include <QSysInfo>

namespace binnacle {

// The text is for developers, and so it is always in English.
QString diagnosticsText(Station &station, const QString &displayPlatform)
{
    QStringList lines{u"Binnacle %1, Qt %2 on %3"_s.arg(QString::fromUtf8(BINNACLE_VERSION),
                                                        QString::fromUtf8(qVersion()), displayPlatform),
                      u"%1, kernel %2, %3"_s.arg(QSysInfo::prettyProductName(), QSysInfo::kernelVersion(),
                                                 QSysInfo::currentCpuArchitecture())};
    const auto addSection = [&lines](const QString &title, const QStringList &items) {
        lines << QString() << title << (items.isEmpty() ? QStringList{u"none"_s} : items);
    };

    QStringList ports;
    for (const SerialPort &port : listSerialPorts())
        ports << printable(port.path + u' ' + port.description);
    addSection(u"Serial ports:"_s, ports);

    const QStringList linkStates{u"opening"_s, u"open"_s, u"reconnecting"_s, u"closed"_s};
    QStringList devices;
    for (const LiveSession *device : station.fleet().devices()) {
        const LiveStatus &status = device->status();
        devices << printable(u"%1, %2, %3"_s.arg(device->settings().address.toRedactedString(),
                                                 linkStates[int(status.link)],
                                                 status.isReady ? u"ready"_s : u"not ready"_s));
    }
    addSection(u"Devices:"_s, devices);

    QStringList logs;
    for (const Replay *log : station.timeline().logs())
        logs << printable(log->sourceName() + u", "_s + log->log()->packets().facts().format);
    addSection(u"Open logs:"_s, logs);
    addSection(u"Recent log lines:"_s, logging::recentLines());
    return lines.join(u'\n').replace(QDir::homePath() + u'/', u"~/"_s) + u'\n';
}

} // namespace binnacle
