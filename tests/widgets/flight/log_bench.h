#pragma once

#include "core/station/built_in_families.h"
#include "core/station/station.h"
#include "tests/support/made_route.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "widgets/common/panel.h"

namespace binnacle::test {

/// Opens logs in a station, and keeps a panel on the last of them.
struct LogBench {
    void show(Panel &panel, QSize size)
    {
        panel.resize(size);
        panel.show();
        QObject::connect(&station, &Station::shownSessionsChanged, &panel, [this, &panel] {
            const std::vector<Session *> sessions = station.shownSessions();
            panel.bind(sessions.empty() ? nullptr : sessions.back());
        });
        QObject::connect(&panel, &Panel::seekRequested, &station, &Station::seek);
    }

    void open(const MadeRoute &route, Duration at = 0s, const QString &name = u"a.tlog"_s)
    {
        station.openLog(folder.write(route.tlog(), name), at);
    }

    [[nodiscard]] Duration playhead() { return station.timeline().position() - MadeRoute::start; }

    Scratch folder;
    Station station{builtInFamilies()};
};

} // namespace binnacle::test
