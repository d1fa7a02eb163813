#include "core/families/roomba/protocol/describe.h"
#include "tests/core/families/roomba/bench.h"

namespace binnacle::test {

/// Every byte as an opcode, in every state of every dialect, against a table written out from iRobot's documents.
class RoombaModeTableTest : public QObject {
    Q_OBJECT

    struct Rule {
        int opcode = 0;
        Bytes arguments;
        /// For SCI, Create 1 and OI: where it leads from On, Passive, Safe and Full. Z is Sleep, and a dot means that
        /// it is ignored there. Empty where the dialect lacks it.
        std::array<std::string_view, 3> outcomes;
    };

    static Rule ruleFor(int opcode, Model dialect)
    {
        constexpr std::string_view any = ".PSF";
        constexpr std::string_view driven = "..SF";
        static const std::vector<Rule> rules{
            {7, {}, {"", "", "OOOO"}},
            {128, {}, {"PPPP", "PPPP", "PPPP"}},
            {129, {10}, {".PPP", any, any}},
            {130, {}, {".S..", ".SSS", ".SSS"}},
            {131, {}, {"...S", ".SSS", ".SSS"}},
            {132, {}, {"..F.", ".FFF", ".FFF"}},
            {133, {}, {"..ZZ", "", ".ZZZ"}},
            {134, {}, {"..PP", ".PPP", ".PPP"}},
            {135, {}, {"..PP", ".PPP", ".PPP"}},
            {136, {}, {"..PP", ".PPP", ".PPP"}},
            {137, {0, 128, 128, 0}, {driven, driven, driven}},
            {138, {7}, {driven, driven, driven}},
            {139, {1, 128, 132}, {driven, driven, driven}},
            {140, {0, 2, 128, 130, 132, 1}, {any, any, any}},
            {141, {0}, {driven, driven, driven}},
            {142, {1}, {any, any, any}},
            {143, {}, {any, ".PPP", ".PPP"}},
            {144, {50, 50, 50}, {"", driven, driven}},
            {145, {0, 128, 0, 128}, {"", driven, driven}},
            {146, {0, 128, 0, 128}, {"", "", driven}},
            {147, {7}, {"", driven, ""}},
            {148, {1, 7}, {"", any, any}},
            {149, {1, 7}, {"", any, any}},
            {150, {0}, {"", any, any}},
            {151, {128}, {"", driven, ""}},
            {152, {2, 128, 132}, {"", any, ""}},
            {153, {}, {"", any, ""}},
            {154, {}, {"", any, ""}},
            {155, {0}, {"", any, ""}},
            {156, {0, 0}, {"", any, ""}},
            {157, {0, 0}, {"", any, ""}},
            {158, {251}, {"", any, ""}},
            {162, {128, 7}, {"", "", driven}},
            {163, {128, 7, 128, 7}, {"", "", driven}},
            {164, {65, 66, 67, 68}, {"", "", driven}},
            {165, {128}, {"", "", any}},
            {167, Bytes(15, 7), {"", "", any}},
            {168, {1, 7, 7}, {"", "", any}},
            {173, {}, {"", "", ".OOO"}},
        };
        const auto found = std::ranges::find(rules, opcode, &Rule::opcode);
        Rule rule = found == rules.end() ? Rule{opcode} : *found;
        if (rule.outcomes[std::size_t(dialect)].empty())
            rule.arguments.clear();
        else if (opcode == 136 && dialect == Model::Create1)
            rule.arguments = {0};
        return rule;
    }

    static std::optional<Mode> outcomeOf(const Rule &rule, Model dialect, Mode mode)
    {
        const std::string_view row = rule.outcomes[std::size_t(dialect)];
        if (row.empty() || mode == Mode::Sleep || row[int(mode) - 1] == '.')
            return std::nullopt;
        return Mode(std::string_view("ZOPSF").find(row[int(mode) - 1]));
    }

    static Bytes pathTo(Mode mode)
    {
        const Bytes path{128, 130, 132};
        return toBytes(ByteView(path).first(std::max(int(mode) - 1, 0)));
    }

    static Bytes commandOf(const Rule &rule)
    {
        Bytes command{std::uint8_t(rule.opcode)};
        append(command, rule.arguments);
        return command;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("modelNumber");
        QTest::addColumn<int>("modeNumber");
        for (int dialect = 0; dialect < 3; ++dialect) {
            for (int mode = 0; mode < 5; ++mode)
                QTest::newRow(qPrintable(modelNames()[dialect] + u' ' + modeNames()[mode])) << dialect << mode;
        }
    }

    void theSimulatorFollowsTheTable()
    {
        QFETCH_GLOBAL(const int, modelNumber);
        QFETCH_GLOBAL(const int, modeNumber);
        const auto dialect = Model(modelNumber);
        const auto mode = Mode(modeNumber);
        for (int opcode = 0; opcode < 256; ++opcode) {
            const Rule rule = ruleFor(opcode, dialect);
            const std::optional<Mode> outcome = outcomeOf(rule, dialect, mode);
            const QByteArray name = QByteArray::number(opcode);
            QVERIFY2(modeAfter(dialect, mode, Opcode(opcode)) == outcome, name);

            RoombaWire wire(u"model=%1&ready=%2"_s.arg(nameOf(dialect)).arg(int(mode != Mode::Sleep)));
            for (const std::uint8_t step : pathTo(mode))
                wire.order({step});
            QCOMPARE(wire.robot().mode(), mode);
            const bool hasAnswered = !wire.exchange(commandOf(rule)).empty();
            QVERIFY2(wire.robot().mode() == outcome.value_or(mode), name);
            const auto obeys = [&](std::initializer_list<int> opcodes) {
                return outcome && std::ranges::count(opcodes, opcode) > 0;
            };
            QVERIFY2(hasAnswered == obeys({142, 148, 149, 154}), name);
            QVERIFY2((wire.robot().outputs() != Outputs()) == obeys({137, 138, 139, 144, 145, 146, 164, 167, 168}),
                     name);
            QVERIFY2(wire.robot().run().has_value() == obeys({134, 135, 136, dialect == Model::Sci ? 0 : 143}), name);

            // It took exactly its arguments, if the very next byte is an opcode again.
            wire.exchange({}, opcode == 7 ? 3s : 0s);
            wire.order({128});
            QVERIFY2(wire.robot().mode() == (outcome.value_or(mode) == Mode::Sleep ? Mode::Sleep : Mode::Passive),
                     name);
        }
    }

    void theTrackerFollowsTheTable()
    {
        QFETCH_GLOBAL(const int, modelNumber);
        QFETCH_GLOBAL(const int, modeNumber);
        const auto dialect = Model(modelNumber);
        const auto mode = Mode(modeNumber);
        for (int opcode = 0; opcode < 256; ++opcode) {
            const Rule rule = ruleFor(opcode, dialect);
            RoombaTape tape(dialect);
            if (mode != Mode::Sleep)
                tape.receive(asBytes("key-wakeup\r\n"));
            tape.send(pathTo(mode));
            QCOMPARE(tape.state().mode, mode);
            tape.send(commandOf(rule));
            const QByteArray name = QByteArray::number(opcode);
            QVERIFY2(tape.state().mode == outcomeOf(rule, dialect, mode).value_or(mode), name);
            QVERIFY2(!tape.tracker.sentSoFar().isInsideCommand(), name);
            QVERIFY2(describeCommands(commandOf(rule), dialect).isEmpty() == rule.outcomes[modelNumber].empty(), name);
        }
    }
};

BINNACLE_TEST(RoombaModeTableTest)

} // namespace binnacle::test

#include "mode_table_test.moc"
