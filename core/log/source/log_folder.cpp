#include "core/log/source/log_folder.h"

#include "core/base/text.h"

#include <QDirIterator>

namespace binnacle {

QStringList logFilePatterns(const FamilyList &families)
{
    QStringList patterns{u"*.mcap"_s, u"*.gz"_s, u"*.xz"_s, u"*.zip"_s};
    for (const Family *family : families)
        patterns << family->info().logFormat.value_or(LogFormat()).filePatterns;
    patterns.removeDuplicates();
    return patterns;
}

Result<QStringList> findLogs(const QString &folder, const FamilyList &families)
{
    constexpr qsizetype logLimit = 10'000;
    QStringList paths;
    for (QDirIterator found(folder, logFilePatterns(families), QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();) {
        paths << found.next();
        if (paths.size() > logLimit)
            return fail(
                Text::tr("%1 holds over %2 logs. Choose a folder inside it.").arg(folder, QString::number(logLimit)));
    }
    if (paths.isEmpty())
        return fail(Text::tr("%1 holds no file that is named like a log (%2)")
                        .arg(folder, logFilePatterns(families).join(u' ')));
    paths.sort();
    return paths;
}

} // namespace binnacle
