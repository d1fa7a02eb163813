#pragma once

#include "tests/support/test.h"

#include <QDir>

namespace binnacle::test {

/// For a `_data()` function: a row for each real MAVLink log, with its `path` and the `stem` of its expected files.
inline void addRealLogRows()
{
    QTest::addColumn<QString>("path");
    QTest::addColumn<QString>("stem");
    SKIP_WITHOUT_SHARED_DATA();
    const QFileInfoList logs = QDir(sharedPath(u"mavlink/logs"_s)).entryInfoList({u"*.tlog"_s, u"*.bin"_s});
    QCOMPARE(logs.size(), 8);
    for (const QFileInfo &log : logs)
        QTest::newRow(qPrintable(log.baseName())) << log.filePath() << QString(log.path() + u'/' + log.baseName());
}

inline QString officialDialect()
{
    return sharedPath(u"mavlink/dialects/all.xml"_s);
}

} // namespace binnacle::test
