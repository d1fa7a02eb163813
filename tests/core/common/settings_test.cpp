#include "core/base/files.h"
#include "core/station/settings.h"
#include "tests/support/test.h"

#include <QDir>
#include <QTemporaryDir>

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
