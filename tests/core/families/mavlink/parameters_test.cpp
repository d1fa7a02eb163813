#include "core/flight/parameters/parameter_source.h"
#include "tests/core/families/mavlink/fake_vehicle.h"

namespace binnacle::test {

namespace {

mavlink::Message parameterOf(const std::string &name, float value, int type, int index = 0, int count = 1)
{
    return messageOf("PARAM_VALUE",
                     {{"param_value", value}, {"param_type", type}, {"param_index", index}, {"param_count", count}})
        .setText("param_id", name);
}

/// Has 30 parameters, and loses what `isLost` says, given the index and how often it has been asked for.
Result<QString> readParametersOf(FakeVehicle &vehicle, const std::function<bool(int, int)> &isLost)
{
    vehicle.stream(heartbeatOf(Autopilot::ArduPilot), 1s);
    vehicle.run(1s);
    const CommandId id = vehicle.rig.submit(Command::of(u"params"_s));
    std::map<int, int> attempts;
    const auto send = [&](int index) {
        if (!isLost(index, attempts[index]++))
            vehicle.say(parameterOf("P" + std::to_string(index), float(index), 9, index, 30));
    };
    for (std::size_t answered = vehicle.heard.size();
         !vehicle.rig.outcomeOf(id) && vehicle.rig.now() < vehicle.startTime + 2min; vehicle.run(100ms)) {
        for (; answered < vehicle.heard.size(); ++answered) {
            const mavlink::Message request = vehicle.heard[answered].message;
            if (request.definition().name == "PARAM_REQUEST_READ")
                send(int(request.number("param_index")));
            for (int index = 0; request.definition().name == "PARAM_REQUEST_LIST" && index < 30; ++index)
                send(index);
        }
    }
    return vehicle.rig.outcomeOf(id).value_or(fail(u"no reply"_s));
}

} // namespace

class MavlinkParametersTest : public QObject {
    Q_OBJECT

private slots:
    void px4CopiesAnIntegersBytesAndArduPilotConvertsIt()
    {
        const auto valueFrom = [](Autopilot autopilot, std::int32_t bits, int capabilities = 0) {
            MavlinkBench bench;
            bench.hear(heartbeatOf(autopilot));
            bench.hear(messageOf("AUTOPILOT_VERSION", {{"capabilities", capabilities}}));
            bench.hear(parameterOf("SIXTEEN_LETTERS_", std::bit_cast<float>(bits), 6));
            return bench.tracker.components().at(0).parameters.valueOf("SIXTEEN_LETTERS_");
        };
        const auto four = std::bit_cast<std::int32_t>(4.0F);
        QCOMPARE(valueFrom(Autopilot::Px4, 4), 4);
        QCOMPARE(valueFrom(Autopilot::Px4, -1), -1);
        QCOMPARE(valueFrom(Autopilot::Px4, four), four);
        QCOMPARE(valueFrom(Autopilot::Px4, four, 131072), 4);
        QCOMPARE(valueFrom(Autopilot::ArduPilot, four), 4);
        QCOMPARE(valueFrom(Autopilot::Generic, four, 16), four);
    }

    void theRealPx4LogHasFourCells()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const ParameterSet parameters =
            valueOf(ParameterSource::read(sharedPath(u"mavlink/logs/px4_quad_mavproxy_v2.tlog"_s),
                                          FamilyList({&mavlink::family()})))
                .parameters;
        QCOMPARE(parameters.valueOf("BAT1_N_CELLS"), 4);
        QVERIFY(!parameters.valueOf("_HASH_CHECK"));
    }

    void nothingIsAskedForUntilTheUserDoes()
    {
        FakeVehicle vehicle;
        vehicle.stream(heartbeatOf(Autopilot::ArduPilot), 1s);
        vehicle.run(20s);
        QVERIFY(vehicle.heardOf("PARAM_REQUEST_LIST").empty());
    }

    void thoseThatWereLostAreAskedForAgain()
    {
        FakeVehicle vehicle;
        const auto isLost = [](int index, int attempt) { return attempt < index % 3; };
        QCOMPARE(valueOf(readParametersOf(vehicle, isLost)), u"30 parameters were read"_s);
        QCOMPARE(vehicle.tracker().components().at(0).parameters.valueOf("P29"), 29);
        QCOMPARE(vehicle.heardOf("PARAM_REQUEST_LIST").size(), 1U);
        QCOMPARE(vehicle.heardOf("PARAM_REQUEST_READ").size(), 30U);
        QVERIFY(vehicle.heardOf("PARAM_SET").empty());
        // A second reading must not count what the first one got.
        QCOMPARE(errorText(readParametersOf(vehicle, [](int index, int) { return index == 4; })),
                 u"1 of the 30 parameters did not come"_s);
    }

    void aVehicleThatNeverAnswersIsGivenUpOn()
    {
        FakeVehicle vehicle;
        VERIFY_CONTAINS(errorText(readParametersOf(vehicle, [](int, int) { return true; })), u"did not answer"_s);
        QCOMPARE(vehicle.heardOf("PARAM_REQUEST_LIST").size(), 10U);
    }
};

BINNACLE_TEST(MavlinkParametersTest)

} // namespace binnacle::test

#include "parameters_test.moc"
