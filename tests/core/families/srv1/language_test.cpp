#include "core/families/srv1/program/machine.h"
#include "core/families/srv1/program/source.h"
#include "tests/core/families/srv1/bench.h"

#include <rapidcheck.h>

namespace binnacle::test {

/// Programs are stored and run over the wire. In BASIC, " / " stands for a line break.
class LanguageTest : public QObject {
    Q_OBJECT

    static QByteArray storeAndRun(Wire &wire, QByteArray program, Duration wait = 5s)
    {
        wire.ask("zw", 500ms);
        const QByteArray stored = wire.ask(program.replace(" / ", "\r\n") + "\r\n" + '\0');
        return stored == "##zw\n" ? wire.ask("Q", wait) : "not stored";
    }

    static QByteArray outputOf(const QString &language, const QByteArray &program)
    {
        Wire wire(u"language="_s + language);
        return storeAndRun(wire, program);
    }

    static QString problemsOf(const QString &text)
    {
        QStringList lines;
        for (const Problem &problem : findProblems(text, guessLanguage({}, text)))
            lines << u"%1: %2"_s.arg(problem.line).arg(problem.message);
        return lines.join(u'\n');
    }

private slots:
    void basic_data()
    {
        QTest::addColumn<QByteArray>("program");
        QTest::addColumn<QByteArray>("output");
        const auto row = [](const char *program, const char *output) {
            QTest::newRow(program) << QByteArray(program) << QByteArray(output);
        };
        row("COLORSET 0 128 89 95 15 10 10 / COLORGET 0 / PRINT Y, U, V / PRINT R, S, T", "128 89 95\n15 10 10\n");
        row("BITDIR 3 / BITSET 2 / BITGET / PRINT X", "2\n");
        row("print 2+3*4, 2*3^2, -2^2, 2^-1, 1+6&3, 7/-2, -7%3, 1|4", "14 18 4 0 3 -3 -1 5\n");
        row("A = 2147483647 / PRINT A+1; \"|\"; (A+1)/-1, 2^32 / PRINT 1, / PRINT 2",
            "-2147483648|-2147483648 0\n1 2\n");
        row("FOR A = 3 TO 2 / PRINT 1 / NEXT / B = 2 / FOR A = 1 TO B / B = 9 / PRINT A / NEXT", "1\n2\n");
        row("COMMENT \"x / GOSUB 9 / PRINT 2 / END / 9 IF 1 = 1 THEN IF 2 > 1 THEN PRINT 1 / RETURN", "1\n2\n");
        row("TIME / A = T / DELAY 700 / TIME / PRINT (T-A)/10", "70\n");
        row("PRINT 1 / LET A = 1", "1\nsyntax error in line 2\n");
        row("PRINT 1 / GOTO 7", "1\nundefined label in line 2\n");
        row("5 A = 1 / 5 A = 2", "duplicate label in line 2\n");
        row("IF 1 = 1 PRINT 1", "THEN expected in line 1\n");
        row("FOR A = 1 3", "TO expected in line 1\n");
        row("NEXT", "NEXT without FOR in line 1\n");
        row("RETURN", "RETURN without GOSUB in line 1\n");
        row("1 FOR A = 1 TO 2 / B = B+1 / IF B > 24 THEN PRINT B / GOTO 1",
            "25\ntoo many nested FOR loops in line 1\n");
        row("1 B = B+1 / IF B > 25 THEN PRINT B / GOSUB 1", "26\ntoo many nested GOSUBs in line 3\n");
        row("PRINT 1%A", "division by zero in line 1\n");
        row("MOTORS 101, 0", "parameter error in line 1\n");
        row("IR 5", "parameter error in line 1\n");
        row("BLOB 16", "parameter error in line 1\n");
    }

    void basic()
    {
        QFETCH(QByteArray, program);
        QTEST(outputOf(u"basic"_s, program), "output");
    }

    void c_data()
    {
        QTest::addColumn<QByteArray>("program");
        QTest::addColumn<QByteArray>("start");
        const auto row = [](const char *program, const char *start) {
            QTest::newRow(QByteArray(program).simplified().constData()) << QByteArray(program) << QByteArray(start);
        };
        row("int _ymin,_ymax,_umin,_umax,_vmin,_vmax; main(){ _ymin=113; _ymax=143; _umin=75; _umax=95; _vmin=82; "
            "_vmax=104; colorset(0); _ymin=_vmax=0; colorget(0); print(_ymin _ymax _umin _umax _vmin _vmax); }",
            "113 143 75 95 82 104");
        row("f(int n){ if(n<2){return 1;} else {return n*f(n-1);} } main(){ print(f(5)); }", "120");
        row("main(){ int n; n=3; do{ print(n); } while(n=n-1); print(\"end\"); }", "3 2 1 end");
        row("MAIN(){ int A; char c; c=300; a=c='a'+c; print(a c 0x1F 1+6&3 a -1 (2>=2) 3!=3); }",
            "141 141 31 3 140 1 0");
        row("/* a\nb */ void main(){ g(1,2); print(x); } int x; g(int a, char b){ int y; x=a*10+b+y; }", "12");
        row("main(){ print(1); print(q); }", "1 not a variable in line 1");
        row("main(){ print(1);\nprint(2)\nprint(3); }", "1 2 semicolon expected in line 2");
        row("main(){ int a=1; }", "semicolon expected");
        row("main(){ if(0){ a+; } print(1 < 2 < 3); }", "no expression present");
        row("main(){ g(); }", "function undefined");
        row("main(){ if(1){ }", "unbalanced braces");
        row("main(){ print((1; }", "unbalanced parentheses");
        row("main(){ do{ } until(1); }", "while expected");
        row("main(){ print(\"a); }", "closing quote expected");
        row("main(){ print(1/0); }", "division by zero");
        row("main(){ delay(-1); }", "parameter error");
        row("int d; f(){ d=d+1; if(d>38){ print(d); } f(); } main(){ f(); }", "39 too many nested function calls");
        row("f(int a, int b){ if(a>19){ print(a); } f(a+1,b); } main(){ f(1,0); }", "20 too many local variables");
    }

    void c()
    {
        QFETCH(QByteArray, program);
        QFETCH(QByteArray, start);
        QCOMPARE(outputOf(u"c"_s, program).simplified().left(start.size()), start);
    }

    void cPrintsInColumns()
    {
        QCOMPARE(outputOf(u"c"_s, "main(){ print(\"n\" 42); x; }"),
                 "n        42\nnot a variable in line        1\nx; }\n");
    }

    void theDocumentedLoops()
    {
        const QByteArray products = outputOf(u"basic"_s, "FOR J = 1 TO 100 / FOR K = 1 to 5 / PRINT J*K / NEXT / NEXT");
        QCOMPARE(products.count('\n'), 500);
        QVERIFY(products.startsWith("1\n2\n3\n4\n5\n2\n4\n") && products.endsWith("\n500\n"));
        const QByteArray nested = outputOf(u"c"_s,
                                           "main(){ int i,j,k; for(i=0;i<5;i=i+1){ for(j=0;j<3;j=j+1){ "
                                           "for(k=3;k;k=k-1){ print(i); print(j); print(k); } } } }");
        QCOMPARE(nested.count('\n'), 135);
        QVERIFY(nested.simplified().startsWith("0 0 3 0 0 2 "));
    }

    void theDocumentedAvoiderDrivesThenSpinsAndNeverEnds()
    {
        Wire wire(u"language=basic"_s);
        wire.act(u"place 1.0 0.7 0"_s);
        storeAndRun(wire,
                    "A = 50 / B = -50 / 100 IR 1 / IF X < 20 THEN MOTORS A, A / IF X > 19 THEN MOTORS A, B / DELAY 500 "
                    "/ GOTO 100 / END",
                    1s);
        QVERIFY(wire.body().tracks == (Tracks{50, 50}));
        wire.ask("", 1200ms);
        QVERIFY(wire.body().tracks == (Tracks{50, -50}));
        QCOMPARE(wire.ask("xV", 1min), "");
        wire.act(u"power-cycle"_s);
        QVERIFY(wire.ask("").startsWith("##Version") && !wire.body().tracks.isMoving());
    }

    void theDocumentedScannerPrintsUntilItGetsX()
    {
        Wire wire(u"language=c"_s);
        const QByteArray output = storeAndRun(
            wire,
            "int _x,_y,_z,_ymin,_ymax,_umin,_umax,_vmin,_vmax; main(){ imgcap(); colorcap(1,30,50,1,5); colorget(1); "
            "print(_ymin _ymax _umin _umax _vmin _vmax); while(input()!=120){ imgcap(); scan(1); print(\"test\" _x _y "
            "_z); } }",
            2s);
        QCOMPARE(output.split('\n')[0].simplified().split(' ').size(), 6);
        QVERIFY(output.count("\ntest") > 10);
        QCOMPARE(wire.ask("V").count("##Version"), 0);
        wire.ask("x");
        QVERIFY(wire.ask("V").startsWith("##Version"));
    }

    void blobAndScanGiveTheReferenceNumbers()
    {
        SKIP_WITHOUT_SHARED_DATA();
        Wire wire(u"scene="_s + sharedPath(u"srv1/data/vision/boxes_80x64.yuv"_s));
        QCOMPARE(
            storeAndRun(wire,
                        "int _x,_y,_z; main(){ int n; imgcap(); colorcap(1,10,19,20,29); n=blob(1); print(n _x _y _z); "
                        "colorcap(0,0,9,0,5); scan(0); print(_x _y _z); n=blob(9); print(n _x _y _z); }")
                .simplified(),
            "150 17 32 15 50 54 57 0 40 32 0");
        QCOMPARE(storeAndRun(wire, "BLOB 1 / PRINT X, Y, Z / SCAN 0 / PRINT X, Y, Z"), "17 32 15\n50 54 57\n");
    }

    void endlessAndDeepProgramsLeaveTheHostAlone()
    {
        for (const QByteArray &program :
             {QByteArray("main(){ while(1){} }"), QByteArray("1 GOTO 1"), QByteArray("main(){ for(0;1;0); }")}) {
            Wire wire;
            QCOMPARE(storeAndRun(wire, program, 30s), "");
            QCOMPARE(wire.ask("V"), "");
        }
        for (const QString &text :
             {u"PRINT "_s + QString(500'000, u'('), u"main()"_s + QString(200'000, u'{') + QString(200'000, u'}'),
              u"IF 1 = 1 THEN "_s.repeated(50'000), u"int a; main(){"_s + u"a="_s.repeated(200'000) + u"1;}"_s}) {
            VERIFY_CONTAINS(problemsOf(text), u"nested more than");
        }
    }

    void compilingEndsAtTheThousandthBadLine()
    {
        const Program program = compile(QByteArray("?\n").repeated(400'000).toStdString(), Language::Basic);
        QCOMPARE(program.problems.front().line, 1);
        QCOMPARE(std::ranges::count(program.code, Op::Fail, &Instruction::op), 1000);
    }

    void anyTokensRunSafely() const
    {
        struct Host final : ProgramHost {
            std::vector<int> call(Builtin builtin, std::span<const int> /*arguments*/) override
            {
                return std::vector<int>(
                    std::ranges::find(builtinsOf(language), builtin, &BuiltinSpec::id)->writes.size());
            }
            void output(std::string_view /*text*/) override {}
            Language language = Language::Basic;
        };
        const QByteArrayList c =
            QByteArray("a=a+1; a=f(a); if(a) else while(a<9) do {a=2;} for(a=0;a<3;a=a+1) return; return-a; "
                       "print(a); int b; b=blob(0); ( ) ; a")
                .split(' ');
        const QByteArrayList basic =
            QByteArray(
                "\n|\n1 |\nA=A+1|\nFOR A=1 TO 3|\nNEXT|\nGOTO 1|\nGOSUB 1|\nRETURN|\nIF A>1 THEN |PRINT A|,|\nBLOB 0|(")
                .split('|');
        QVERIFY(rc::check([&](bool isC, const std::vector<std::uint8_t> &choices) {
            const QByteArrayList &pieces = isC ? c : basic;
            QByteArray text;
            for (const std::uint8_t choice : choices)
                text += pieces[choice % pieces.size()] + ' ';
            Host host;
            host.language = isC ? Language::C : Language::Basic;
            Machine machine(compile(
                (isC ? "int a,_x,_y,_z; main(){ f(1); } f(int n){" + text + '}' : text).toStdString(), host.language));
            for (int round = 0; round < 20; ++round)
                RC_ASSERT(machine.run(host, 50) <= 50);
        }));
    }

    void warnsOfWhatGoesWrongOnHardware_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("problem");
        QTest::newRow("braces") << u"main(){\nif(1)\nprint(1); }"_s << u"3: Without braces"_s;
        QTest::newRow("return") << u"main(){ if(1){\nreturn 1; } print(2); }"_s << u"2: On the robot this return"_s;
        QTest::newRow("sound return") << u"main(){ if(1){ return 1; } else { print(1); return 2; } }"_s << QString();
        QTest::newRow("type") << u"int f(){ } main(){ }"_s << u"1: The robot may read this as a variable"_s;
        QTest::newRow("and") << u"main(){ print(1&2); }"_s << u"1: & and |"_s;
        QTest::newRow("blob") << u"int _x,_y,_z; main(){ blob(1); }"_s << u"1: On the robot, blob()"_s;
        QTest::newRow("absent") << u"main(){ int i;\ni++; }"_s
                                << u"2: semicolon expected: the robot does not know ++"_s;
        QTest::newRow("undeclared") << u"main(){ scan(0); }"_s << u"1: not a variable: declare _"_s;
        QTest::newRow("endless C") << u"main(){\nwhile(1){ } }"_s << u"2: The program loops and never reads input"_s;
        QTest::newRow("endless BASIC") << u"1 DELAY 5\nGOTO 1"_s << u"2: The program loops and never reads input"_s;
        QTest::newRow("range") << u"MOTORS 50, -120"_s << u"1: parameter error: it must be from -100 to 100"_s;
        QTest::newRow("letter") << u"COMMENT grün\nPRINT \"grün\""_s << u"2: \"ü\" cannot be sent"_s;
    }

    void warnsOfWhatGoesWrongOnHardware()
    {
        QFETCH(QString, text);
        QFETCH(QString, problem);
        QCOMPARE(problem.isEmpty() ? problemsOf(text) : problemsOf(text).left(problem.size()), problem);
    }
};

BINNACLE_TEST(LanguageTest)

} // namespace binnacle::test

#include "language_test.moc"
