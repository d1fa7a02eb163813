#include "core/platform/files.h"
#include "core/station/settings.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

#include <thread>

namespace binnacle::test {

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsUnknownSurvivesASave()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"settings.json"_s);
        VERIFY_OK(writeFile(path, asBytes("\xEF\xBB\xBF{\"version\":1,\r\n\"theme\":\"light\",\"later\":7}")));
        Settings settings(path);
        VERIFY_OK(settings.load());
        QCOMPARE(settings.value(u"theme"_s), u"light"_s);
        VERIFY_OK(settings.save());
        QCOMPARE(readJson(path)[u"later"], 7);
    }

    void twoWindowsKeepEachOthersChanges()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"settings.json"_s);
        VERIFY_OK(
            writeFile(path, asBytes(R"({"version":1,"theme":"dark","connections":["a","b"],"shortcuts":{"x":"F1"}})")));
        Settings first(path);
        Settings second(path);
        Settings idle(path);
        for (Settings *each : {&first, &second, &idle})
            VERIFY_OK(each->load());
        first.setValue(u"theme"_s, u"light"_s);
        first.setList(u"connections"_s, {u"b"_s, u"c"_s});
        first.setValue(u"shortcuts"_s, QJsonObject{{u"y"_s, u"F2"_s}});
        first.setValue(u"gamepad"_s, QJsonObject{{u"stop"_s, u"x"_s}});
        second.setList(u"connections"_s, {u"a"_s, u"b"_s, u"d"_s});
        second.setValue(u"shortcuts"_s, QJsonObject{{u"x"_s, u"F1"_s}, {u"z"_s, u"F3"_s}});
        idle.addDefaults({{u"gamepad"_s, QJsonObject{{u"stop"_s, u"b"_s}}}});
        idle.setValue(u"gamepad"_s, QJsonObject{{u"stop"_s, u"b"_s}});
        for (const Settings *each : {&first, &second, &idle, &first})
            VERIFY_OK(each->save());
        QCOMPARE(readJson(path), QJsonDocument::fromJson(R"({"version":1,"theme":"light","connections":["b","c","d"],
            "shortcuts":{"y":"F2","z":"F3"},"gamepad":{"stop":"x"}})"));
    }

    void aStoredMemberThatIsRemovedDoesNotComeBackAsADefault()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"settings.json"_s);
        const QJsonObject fixed{{u"range"_s, 60}, {u"span"_s, 1}};
        Settings first(path);
        first.setValue(u"plots"_s, fixed);
        VERIFY_OK(first.save());
        Settings second(path);
        VERIFY_OK(second.load());
        second.addDefaults({{u"plots"_s, fixed}});
        for (const QJsonObject &state : {QJsonObject{{u"span"_s, 1}}, fixed}) {
            second.setValue(u"plots"_s, state);
            VERIFY_OK(second.save());
            QCOMPARE(readJson(path)[u"plots"].toObject(), state);
        }
    }

    void whatACopyHasSavedIsNotSavedAgainOverALaterChange()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"settings.json"_s);
        Settings first(path);
        Settings second(path);
        first.setValue(u"language"_s, u"de"_s);
        VERIFY_OK(Settings(first).save());
        second.setValue(u"language"_s, u"en"_s);
        VERIFY_OK(second.save());
        VERIFY_OK(first.save());
        QCOMPARE(readJson(path)[u"language"], u"en"_s);
    }

    void savesAtTheSameTimeLoseNothing()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"settings.json"_s);
        const auto saveMany = [&path](const QString &prefix) {
            Settings settings(path);
            for (int number = 0; number < 10; ++number) {
                settings.setValue(prefix + QString::number(number), true);
                std::ignore = settings.save();
            }
        };
        std::jthread other(saveMany, u"a"_s);
        saveMany(u"b"_s);
        other.join();
        QCOMPARE(readJson(path).object().size(), 21);
    }

    void aNewerFileThatAppearsMeanwhileIsSetAside()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"settings.json"_s);
        const Settings settings(path);
        VERIFY_OK(writeFile(path, asBytes("{\"version\":2}")));
        VERIFY_OK(settings.save());
        QCOMPARE(readJson(path + u".unread"_s)[u"version"], 2);
    }

    void aDamagedFileIsSetAside()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"settings.json"_s);
        const ByteView content = asBytes("{\"version\":1,\"the");
        VERIFY_OK(writeFile(path, content));
        VERIFY_CONTAINS(errorText(Settings(path).load()), u"set aside"_s);
        QCOMPARE(fileContent(path + u".unread"_s), toBytes(content));
        VERIFY_OK(Settings(path).load());
    }
};

BINNACLE_TEST(SettingsTest)

} // namespace binnacle::test

#include "settings_test.moc"
