#include "tests/support/program.h"
#include "tests/support/scratch.h"

namespace binnacle::test {

class ScriptFileTest : public QObject {
    Q_OBJECT

private slots:
    void everyExampleRunsToItsEnd()
    {
        const Scratch scratch;
        const QString before = QDir::currentPath();
        QDir::setCurrent(scratch.path());
        std::vector<std::pair<QString, std::unique_ptr<Program>>> runs;
        for (const QFileInfo &file : QDir(sourcePath(u"resources/scripts"_s)).entryInfoList(QDir::Files)) {
            const QString kind = file.baseName().section(u'-', 0, 0);
            // The example leaves the key to the player. Two bounces cross the room, past the dock.
            const QByteArray text = (kind == u"helm" ? "key C52B\n" : "")
                + toByteArray(fileContent(file.filePath())).replace("repeat 4", "repeat 2");
            const QString path = scratch.write(viewOf(text), file.fileName());
            runs.emplace_back(
                file.fileName(),
                std::make_unique<Program>(QStringList{u"connect"_s, kind + u"+sim:"_s, u"--script"_s, path}));
        }
        QDir::setCurrent(before);
        QCOMPARE(runs.size(), 7U);
        for (const auto &[name, program] : runs)
            QVERIFY2(program->exitStatus() == 0, qPrintable(name + u' ' + program->errors()));
        QVERIFY(scratch.names().contains(u"red.jpg"_s));
    }

    void aMistakeIsWrongUsageAndAFailedWaitIsAFailure()
    {
        const Scratch scratch;
        Program mistyped({u"connect"_s, u"roomba+sim:"_s, u"--script"_s,
                          scratch.write(asBytes("\xEF\xBB\xBFmode safe\r\ndriv 1\r\n"))});
        QCOMPARE(mistyped.exitStatus(), 2);
        VERIFY_CONTAINS(mistyped.errors(), u"Line 2: ");
        QCOMPARE(mistyped.records(u"sensors"_s).size(), 0);

        Program late({u"connect"_s, u"roomba+sim:"_s, u"--script"_s,
                      scratch.write(asBytes("wait-until sensors.virtual_wall within 0.2"))});
        QCOMPARE(late.exitStatus(), 1);
        VERIFY_CONTAINS(late.errors(), u"Line 1: sensors.virtual_wall did not come true within 0.2 s");
    }
};

BINNACLE_TEST(ScriptFileTest)

} // namespace binnacle::test

#include "script_test.moc"
