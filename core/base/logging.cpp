#include "core/base/logging.h"

#include "core/base/text.h"

#include <QTime>

#include <atomic>
#include <cstdio>
#include <mutex>

namespace binnacle {

Q_LOGGING_CATEGORY(lcLink, "binnacle.link", QtWarningMsg)
Q_LOGGING_CATEGORY(lcWorker, "binnacle.worker", QtWarningMsg)
Q_LOGGING_CATEGORY(lcDriver, "binnacle.driver", QtWarningMsg)
Q_LOGGING_CATEGORY(lcLog, "binnacle.log", QtWarningMsg)

namespace {

constexpr qsizetype recentLineLimit = 300;

struct RecentLog {
    std::mutex mutex;
    QStringList lines;
    std::atomic_bool isVerbose = false;
    QtMessageHandler previousHandler = nullptr;
};

// It is never destroyed, because Qt may still log while the program ends.
RecentLog &recentLog()
{
    static auto *log = new RecentLog;
    return *log;
}

void handleMessage(QtMsgType type, const QMessageLogContext &context, const QString &text)
{
    RecentLog &log = recentLog();
    const QString category = QString::fromLatin1(context.category);
    const QString line =
        u"%1 %2: %3"_s.arg(QTime::currentTime().toString(Qt::ISODateWithMs), category, printable(text.left(500)));
    if (!category.startsWith(u"binnacle."))
        log.previousHandler(type, context, text);
    else if (log.isVerbose)
        std::fprintf(stderr, "%s\n", line.toUtf8().constData());
    const std::scoped_lock lock(log.mutex);
    if (log.lines.size() == recentLineLimit)
        log.lines.removeFirst();
    log.lines << line;
}

} // namespace

void logging::install(bool isVerbose)
{
    recentLog().isVerbose = isVerbose;
    QLoggingCategory::setFilterRules(u"binnacle.*=true"_s);
    if (const QtMessageHandler previous = qInstallMessageHandler(handleMessage); previous != handleMessage)
        recentLog().previousHandler = previous;
}

QStringList logging::recentLines()
{
    const std::scoped_lock lock(recentLog().mutex);
    return recentLog().lines;
}

} // namespace binnacle
