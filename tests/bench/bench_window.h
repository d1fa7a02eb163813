#pragma once

#include "app/gui/main_window.h"
#include "core/station/built_in_families.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "widgets/common/theme.h"
#include "widgets/shell/family_uis.h"

namespace binnacle::bench {

/// The program's window, with settings and recordings of its own.
struct BenchWindow {
    BenchWindow()
    {
        theme::apply(theme::Mode::Dark);
        station.recording().setFolder(scratch.path());
        window.resize(1366, 768);
        window.show();
        window.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&window);
    }

    test::Scratch scratch;
    Settings settings{scratch.path(u"settings.json"_s)};
    Station station{builtInFamilies()};
    MainWindow window{station, settings, builtInFamilyUis()};
};

inline void waitUntil(const std::function<bool()> &condition)
{
    QEventLoop loop;
    QTimer poll;
    const Timestamp limit = currentTime() + std::chrono::milliseconds(test::patienceMs);
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (condition())
            loop.quit();
        else if (currentTime() > limit)
            qFatal("What was waited for did not happen");
    });
    poll.start(1ms);
    loop.exec();
}

} // namespace binnacle::bench
