#include "widgets/families/mavlink/dialects/dialect_menu.h"

#include "core/base/text.h"
#include "core/families/mavlink/dialect/dialect_download.h"
#include "core/families/mavlink/dialect/dialect_files.h"
#include "core/families/mavlink/family.h"
#include "widgets/common/dialogs.h"

#include <QMenu>

namespace binnacle::mavlink {

namespace {

void download(Panel &panel)
{
    if (panel.findChild<DialectDownload *>())
        return;
    auto *job = new DialectDownload(DialectDownload::Server::official(), DialectDownload::officialFolder(), &panel);
    QObject::connect(job, &DialectDownload::progressed, &panel, [&panel](int done, int total) {
        emit panel.noticeRaised(Event::Severity::Info,
                                Text::tr("Downloading the official definitions: %1 of %2 files").arg(done).arg(total));
    });
    QObject::connect(job, &DialectDownload::succeeded, &panel, [&panel, job](const QString &folder) {
        job->deleteLater();
        emit panel.definitionsRequested(family(), {folder});
    });
    QObject::connect(job, &DialectDownload::failed, &panel, [&panel, job](const QString &reason) {
        job->deleteLater();
        emit panel.noticeRaised(Event::Severity::Fault, reason);
    });
}

} // namespace

QMenu *makeDialectMenu(Panel &panel)
{
    auto *menu = new QMenu(&panel);
    const auto request = [&panel](const QString &path) { emit panel.definitionsRequested(family(), {path}); };
    menu->addAction(Text::tr("Add an XML file…"), &panel, [&panel, request] {
        askOpenFile(&panel, Text::tr("Add a MAVLink dialect"), Text::tr("Dialects (*.xml)"), request);
    });
    menu->addAction(Text::tr("Add a folder…"), &panel,
                    [&panel, request] { askFolder(&panel, Text::tr("Add a folder of dialects"), request); });
    menu->addAction(Text::tr("Use the installed pymavlink's"), &panel, [&panel, request] {
        if (const QStringList found = findPymavlinkDefinitions(); !found.isEmpty())
            request(found.first());
        else
            emit panel.noticeRaised(
                Event::Severity::Warning,
                Text::tr("No pymavlink was found. If you have one, add its message_definitions/v1.0 folder."));
    });
    menu->addAction(Text::tr("Download the official set from GitHub"), &panel, [&panel] { download(panel); });
    menu->addSeparator();
    menu->addAction(Text::tr("Use only the built-in definitions"), &panel,
                    [&panel] { emit panel.definitionsRequested(family(), {}); });
    return menu;
}

} // namespace binnacle::mavlink
