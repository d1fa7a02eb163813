#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "widgets/shell/toolbar/alert_sound.h"

#include <QScopeGuard>

#include <SDL.h>

namespace binnacle::test {

class AlertSoundTest : public QObject {
    Q_OBJECT

private slots:
    void itSoundsAgainAfterAnAudioError()
    {
        // SDL's disk driver plays into a file, and treats a failed write as a lost device.
        const Scratch scratch;
        const QString speaker = scratch.path(u"speaker"_s);
        QVERIFY(QFile::link(u"/dev/full"_s, speaker));
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(speaker));
        const QScopeGuard restore([] { qunsetenv("SDL_AUDIODRIVER"); });
        QCOMPARE(SDL_InitSubSystem(SDL_INIT_EVENTS), 0);
        const QScopeGuard quit([] { SDL_QuitSubSystem(SDL_INIT_EVENTS); });
        AlertSound sound;
        sound.play();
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
