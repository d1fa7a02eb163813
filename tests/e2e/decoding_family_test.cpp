#include "core/log/export/export.h"
#include "tests/e2e/test_window.h"
#include "tests/support/scratch.h"
#include "widgets/common/plot.h"
#include "widgets/common/tree_view.h"

namespace binnacle::test {

/// The second example of docs/adding-a-robot.md. A thermometer's log is the word THERM, and then a byte for each
/// minute.
class ThermometerTracker final : public TrackerOf<ThermometerTracker> {
public:
    [[nodiscard]] Summary summary(Timestamp /*now*/) const override { return {Summary::Contact::Answering}; }
    bool operator==(const ThermometerTracker &) const = default;

private:
    void onReceived(const Packet &packet, RecordSink &out) override
    {
        publish({packet.time, "air", {{"temperature_c", packet.bytes.front()}}}, out);
    }
    void onSent(const Packet & /*packet*/, RecordSink & /*out*/) override {}
};

class ThermometerLog final : public PacketLog {
public:
    static constexpr std::string_view magic = "THERM";

    static Result<std::unique_ptr<PacketLog>> open(const std::shared_ptr<LogFile> &file, const LogOptions & /*options*/)
    {
        return asText(file->read(0, magic.size())) == magic ? std::make_unique<ThermometerLog>(file) : nullptr;
    }
    explicit ThermometerLog(std::shared_ptr<LogFile> file)
        : m_file(std::move(file))
    {
    }

    [[nodiscard]] LogFacts facts() const override { return {u"therm"_s}; }
    [[nodiscard]] std::vector<DeviceSettings> devices() const override
    {
        return {{{u"thermometer"_s, Transport::File, m_file->path()}}};
    }
    bool read(const LogPosition &from, LogBlock &block) const override
    {
        block.next = from;
        m_file->read(magic.size() + from.offset, 1 << 16, block.storage);
        for (const std::uint8_t &reading : block.storage) {
            block.next.time = Timestamp(1'700'000'000s) + int(block.next.offset++) * 1min;
            block.entries.push_back({block.next.time, 0, {.time = block.next.time, .bytes = {&reading, 1}}});
        }
        return !block.entries.empty();
    }

private:
    std::shared_ptr<LogFile> m_file;
};

class ThermometerFamily final : public Family {
public:
    ThermometerFamily()
        : Family({.kind = u"thermometer"_s,
                  .title = u"Thermometer"_s,
                  .logFormat = LogFormat{u"a thermometer's log"_s, {u"*.therm"_s}, ThermometerLog::open}})
    {
    }
    [[nodiscard]] Result<std::unique_ptr<Tracker>> makeTracker(const DeviceSettings & /*settings*/) const override
    {
        return std::make_unique<ThermometerTracker>();
    }
};

class DecodingFamilyTest : public QObject {
    Q_OBJECT

private slots:
    void itsLogIsOpenedSoughtPlottedAndExported()
    {
        const Scratch folder;
        const ThermometerFamily family;
        TestWindow ui({folder.write(asBytes("THERM\x14\x15\x17\x16"), u"cellar.therm"_s)}, FamilyList({&family}), {});
        Timeline &timeline = ui.station().timeline();
        QTRY_VERIFY_WITH_TIMEOUT(timeline.hasData() && timeline.isComplete(), patienceMs);
        ui.station().player().pause();
        timeline.seekFromStart(2min);

        auto &fields = *ui.panel(u"fields"_s).findChild<TreeView *>();
        QTRY_COMPARE_WITH_TIMEOUT(fields.model()->rowCount(), 1, patienceMs);
        fields.expandAll();
        fields.model()->fetchMore(fields.model()->index(0, 0));
        QTRY_COMPARE_WITH_TIMEOUT(fields.chosenText(), u"air\ntemperature_c\t23 °C\n"_s, patienceMs);
        emit fields.activated(fields.indexBelow(fields.model()->index(0, 0)));
        const auto &plot = ui.find<Plot>();
        QTRY_COMPARE_WITH_TIMEOUT(plot.drawnLines(0).value(0),
                                  (QList<QPointF>{{0, 20}, {60, 21}, {120, 23}, {180, 22}}), patienceMs);

        valueOf(exportLog(timeline.logs().at(0)->log(), {.topics = {"air"}, .path = folder.path(u"air.csv"_s)}));
        QVERIFY(toByteArray(fileContent(folder.path(u"air.csv"_s))).endsWith("1700000180000000,22\n"));
        VERIFY_CONTAINS(errorText(ui.station().connectTo(u"thermometer+sim:"_s)), u"nothing to connect to");
        ui.station().startDemo();
        QVERIFY(ui.station().fleet().isEmpty());
    }
};

BINNACLE_TEST(DecodingFamilyTest)

} // namespace binnacle::test

#include "decoding_family_test.moc"
