#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "widgets/shell/toolbar/alert_sound.h"

#include <QScopeGuard>

#include <SDL.h>
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace binnacle::test {

class AlertSoundTest : public QObject {
    Q_OBJECT

private slots:
    void itSoundsAgainAfterAnAudioError()
    {
        // SDL's disk driver plays into a file, and treats a failed write as a lost device. A pipe fails once its reader
        // has gone.
        const Scratch scratch;
        const QString speaker = scratch.path(u"speaker"_s);
        QCOMPARE(mkfifo(qPrintable(speaker), 0600), 0);
        std::ignore = std::signal(SIGPIPE, SIG_IGN);
        const int listener = open(qPrintable(speaker), O_RDONLY | O_NONBLOCK);
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(speaker));
        const QScopeGuard restore([] { qunsetenv("SDL_AUDIODRIVER"); });
        QCOMPARE(SDL_InitSubSystem(SDL_INIT_EVENTS), 0);
        const QScopeGuard quit([] { SDL_QuitSubSystem(SDL_INIT_EVENTS); });
        AlertSound sound;
        sound.play();
        char heard = 0;
        QTRY_VERIFY_WITH_TIMEOUT(read(listener, &heard, 1) == 1, patienceMs);
        close(listener);
        QTRY_VERIFY_WITH_TIMEOUT(SDL_HasEvent(SDL_AUDIODEVICEREMOVED), patienceMs);

        QVERIFY(QFile::remove(speaker));
        const auto hasSounded = [&] {
            sound.play();
            return QFile::exists(speaker)
                && std::ranges::any_of(fileContent(speaker), [](std::uint8_t byte) { return byte != 0; });
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasSounded(), patienceMs);
    }
};

BINNACLE_TEST(AlertSoundTest)

} // namespace binnacle::test

#include "alert_sound_test.moc"
