#include "tests/support/program.h"
#include "tests/support/scratch.h"

namespace binnacle::test {

class ManualTest : public QObject {
    Q_OBJECT

    static QString textOf(const QString &path) { return toQString(asText(fileContent(path))); }

    static QFileInfoList pages()
    {
        QFileInfoList pages;
        for (const QString &folder : {u"."_s, u"docs"_s, u"docs/guides"_s})
            pages << QDir(sourcePath(folder)).entryInfoList({u"*.md"_s});
        return pages;
    }

    /// Those that need a real port, or that serve until they are stopped, are left out.
    static QStringList commandsIn(const QString &page)
    {
        static const QRegularExpression block(u"```sh\n(.*?)```"_s, QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression needsMore(u"\\+(serial|tcp|udp)|^binnacle-cli sim "_s);
        QStringList commands;
        for (const QRegularExpressionMatch &match : block.globalMatch(page))
            commands << match.captured(1).remove(u"\\\n"_s).split(u'\n');
        commands.removeIf(
            [](const QString &line) { return !line.startsWith(u"binnacle-cli ") || line.contains(needsMore); });
        return commands;
    }

    /// Returns what it printed, or fails the test.
    static QString runInShell(const QString &script, const QString &folder)
    {
        QProcess shell;
        shell.setWorkingDirectory(folder);
        shell.start(u"bash"_s, {u"-o"_s, u"pipefail"_s, u"-c"_s, u"PATH=$0:$PATH; "_s + script, programPath({})});
        if (!shell.waitForFinished(patienceMs) || shell.exitCode() != 0)
            QTest::qFail(qPrintable(script + u'\n' + QString::fromUtf8(shell.readAllStandardError())), __FILE__,
                         __LINE__);
        return QString::fromUtf8(shell.readAllStandardOutput());
    }

private slots:
    void theCommandsOfEachPageWork_data()
    {
        QTest::addColumn<QStringList>("commands");
        qsizetype count = 0;
        for (const QFileInfo &page : pages()) {
            if (const QStringList commands = commandsIn(textOf(page.filePath())); !commands.isEmpty()) {
                QTest::newRow(qPrintable(page.fileName())) << commands;
                count += commands.size();
            }
        }
        QVERIFY(count > 15);
    }

    void theCommandsOfEachPageWork()
    {
        QFETCH(const QStringList, commands);
        const Scratch scratch;
        for (const QString &command : commands)
            runInShell(command, scratch.path());
    }

    void everyLinkLeadsSomewhere()
    {
        static const QRegularExpression link(u"\\]\\((?!https:)([^)#]*)(?:#([^)]*))?\\)"_s);
        for (const QFileInfo &page : pages()) {
            const QString text = textOf(page.filePath());
            for (const QRegularExpressionMatch &match : link.globalMatch(text)) {
                const QString target =
                    match.captured(1).isEmpty() ? page.filePath() : page.dir().filePath(match.captured(1));
                QVERIFY2(QFile::exists(target), qPrintable(target));
                if (match.hasCaptured(2))
                    QVERIFY2(textOf(target).toLower().replace(u' ', u'-').contains(u"#-"_s + match.captured(2) + u'\n'),
                             qPrintable(match.captured()));
            }
        }
    }

    void manualPagesAndCompletionKnowEveryOption()
    {
        static const QRegularExpression option(u"--[a-z][a-z-]+"_s);
        const auto completions = [](const QString &words) {
            return runInShell(
                       u". linux/completion.bash; COMP_WORDS=(%1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _binnacle "
                       "\"${COMP_WORDS[0]}\" \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; echo \"${COMPREPLY[@]}\""_s
                           .arg(words),
                       sourcePath(u"packaging"_s))
                .simplified()
                .split(u' ');
        };
        QStringList programs = completions(u"binnacle-cli ''"_s);
        QCOMPARE(programs.join(u' '), u"connect sim info export state repair review health params series pick"_s);
        QCOMPARE(completions(u"binnacle-cli export x --format js"_s), QStringList{u"jsonl"_s});
        for (const QString &program : programs.replaceInStrings(QRegularExpression(u"^"_s), u"binnacle-cli "_s)
                 << u"binnacle"_s) {
            const QString manual =
                textOf(sourcePath(u"packaging/linux/%1.1"_s.arg(program.section(u' ', 0, 0)))).remove(u'\\');
            const QStringList completed = completions(program + u" --"_s);
            const QString help = runInShell(program + u" --help"_s, {});
            QVERIFY(help.contains(u"--dialect"));
            for (const QRegularExpressionMatch &match : option.globalMatch(help))
                QVERIFY2(manual.contains(match.captured()) && completed.contains(match.captured()),
                         qPrintable(program + match.captured()));
        }
    }
};

BINNACLE_TEST(ManualTest)

} // namespace binnacle::test

#include "manual_test.moc"
