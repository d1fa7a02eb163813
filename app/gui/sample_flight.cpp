#include "app/gui/sample_flight.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/station/station.h"
#include "widgets/shell/actions/action_registry.h"

#include <QAction>
#include <QDir>
#include <QStandardPaths>

namespace binnacle {

namespace {

Result<QString> writeSample(const SampleLog &sample)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + u"/binnacle"_s);
    folder.mkpath(u"."_s);
    QString path = folder.filePath(sample.fileName);
    return sample.make().and_then([&path](const Bytes &log) { return writeFile(path, log); }).map([&path] {
        return path;
    });
}

} // namespace

void addSampleFlightAction(ActionRegistry &actions, Station &station, const std::vector<FamilyUi> &families)
{
    const auto family =
        std::ranges::find_if(families, [](const FamilyUi &each) { return each.sampleFlight.has_value(); });
    const SampleLog sample = family == families.end() ? SampleLog() : *family->sampleFlight;
    auto *job = new BackgroundJob(&actions);
    const auto open = [&station](const Result<QString> &path) {
        if (path)
            station.openLog(*path);
        else
            emit station.noticeRaised(Event::Severity::Fault, path.error().message);
    };
    QAction *action =
        actions.add({u"sample-flight"_s, Text::tr("Review a sa&mple flight"), {}, u"mavlink"_s}, [job, sample, open] {
            job->start([sample](const JobControl & /*control*/) { return writeSample(sample); }, open);
        });
    action->setEnabled(family != families.end());
}

} // namespace binnacle
