#include "core/station/built_in_families.h"
#include "tests/support/made_dataflash.h"
#include "tests/support/made_flight.h"
#include "tests/support/made_ulog.h"
#include "tests/support/played_log.h"

#include <QProcess>

namespace binnacle::test {

namespace {

/// Packs with the system's own tools. The command makes a file called "packed".
Bytes packedBy(const QString &command, ByteView content)
{
    const Scratch scratch;
    std::ignore = scratch.write(content);
    QProcess shell;
    shell.setWorkingDirectory(scratch.path());
    shell.start(u"sh"_s, {u"-c"_s, command});
    shell.waitForFinished(-1);
    return fileContent(scratch.path(u"packed"_s));
}

LogSurvey surveyOfBytes(ByteView content)
{
    return valueOf(LogSurvey::ofFile(Scratch().write(content), builtInFamilies(), {}));
}

} // namespace

class ArchiveTest : public QObject {
    Q_OBJECT

private slots:
    void aPackedLogIsTheSameAsAPlainOne()
    {
        for (const Bytes &plain : {MadeFlight().tlog(), MadeDataFlash::flight().bytes, MadeULog::flight().bytes}) {
            const LogSurvey expected = surveyOfBytes(plain);
            for (const QString &command :
                 {u"gzip -c log > packed"_s, u"xz -c log > packed"_s, u"zip -q - log | cat > packed"_s,
                  u"zip -q a log; mv a.zip packed"_s, u"tar czf packed log"_s}) {
                const LogSurvey packed = surveyOfBytes(packedBy(command, plain));
                QCOMPARE(packed.countsByTopic, expected.countsByTopic);
                QCOMPARE(packed.span, expected.span);
                QCOMPARE(packed.notes, QStringList());
            }
        }
    }

    void theLogIsFoundAmongOtherFiles()
    {
        const QString command =
            u"echo hello > notes; mkdir __MACOSX; echo x > __MACOSX/._log; zip -qr a __MACOSX notes log; mv a.zip packed"_s;
        const LogSurvey survey = surveyOfBytes(packedBy(command, MadeULog::flight().bytes));
        QCOMPARE(survey.recordCount(), 202U);
        QCOMPARE(survey.notes, QStringList{u"The archive holds several files. Its first log, log, is shown."_s});
        VERIFY_CONTAINS(refusalOf(packedBy(u"gzip -c log > packed"_s, asBytes("Dear diary")), builtInFamilies()),
                        u"is not a Binnacle recording"_s);
    }

    void aCutArchiveGivesWhatItHolds()
    {
        const Bytes packed = packedBy(u"gzip -c log > packed"_s, MadeULog::flight(3000).bytes);
        const LogSurvey survey = surveyOfBytes(ByteView(packed).first(packed.size() / 2));
        VERIFY_NEAR(toSeconds(survey.span->length()), 1500, 250);
        VERIFY_CONTAINS(survey.notes.join(u' '), u"cut short"_s);
    }

    void aFileThatWouldUnpackPastTheLimitIsRefused()
    {
        Bytes zip = packedBy(u"zip -q a log; mv a.zip packed"_s, MadeULog::flight().bytes);
        // These are the unpacked size's top byte in the file's own header, and in the archive's directory.
        zip[25] = 0xF0;
        std::ranges::search(zip, asBytes("PK\x01\x02"))[27] = 0xF0;
        VERIFY_CONTAINS(refusalOf(zip, builtInFamilies()), u"more than 2 GiB"_s);
    }
};

BINNACLE_TEST(ArchiveTest)

} // namespace binnacle::test

#include "archive_test.moc"
