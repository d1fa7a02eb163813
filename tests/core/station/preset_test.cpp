#include "core/models/bound_field.h"
#include "core/series/expression.h"
#include "core/station/built_in_families.h"
#include "core/station/station.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <QDir>

namespace binnacle::test {

class PresetTest : public QObject {
    Q_OBJECT

    static PlotPreset powerPreset(const QString &name)
    {
        FieldReference field = valueOf(parseFieldOrExpression(u"BAT[1].Volt * BAT[1].Curr"_s));
        field.title = name;
        field.unit = u"W"_s;
        return {.name = name, .plots = {{{field, true}}}};
    }

private slots:
    void everyBuiltInPresetNamesFieldsThatExist()
    {
        Station station(builtInFamilies());
        VERIFY_OK(station.connectTo(u"roomba+sim:"_s));
        VERIFY_OK(station.connectTo(u"srv1+sim:?baud=921600"_s, {u"infrared"_s, u"drive 20 20"_s}));
        VERIFY_OK(station.connectTo(u"helm+sim:?boats=2&countdown=0"_s, {u"key C52B"_s}));
        QCOMPARE(station.presets().problems(), QStringList());
        QVERIFY(station.presets().presets().size() >= 30);
        const auto exists = [&station](const PlotPreset &preset, const SeriesKey &key) {
            const auto isKnownTo = [&key](const Family *family) {
                return family->info().derivedTopic.find(key.topic, key.field) != nullptr;
            };
            const auto isSentBy = [&](const Session *device) {
                return device->kind() == preset.kind && hasField(*device, key);
            };
            return preset.kind.isEmpty() ? std::ranges::any_of(builtInFamilies(), isKnownTo)
                                         : std::ranges::any_of(station.shownSessions(), isSentBy);
        };
        for (const PlotPreset &preset : station.presets().presets()) {
            std::vector<FieldReference> fields = preset.xyFields;
            for (const std::vector<PlotPreset::Line> &plot : preset.plots)
                std::ranges::transform(plot, std::back_inserter(fields), &PlotPreset::Line::field);
            for (const FieldReference &field : fields)
                QTRY_VERIFY2_WITH_TIMEOUT(exists(preset, field.key), qPrintable(field.text()), patienceMs);
        }
    }

    void aSavedPresetComesBackAndIsSharedAsAFile()
    {
        const Scratch scratch;
        const QString folder = scratch.path() + u"/plots"_s;
        const QString name = u"../Power: ä"_s;
        VERIFY_OK(PresetLibrary(folder).save(powerPreset(name)));
        PresetLibrary library(folder);
        QCOMPARE(library.findOwn(name)->plots, powerPreset(name).plots);
        QCOMPARE(library.savedExpressions().size(), 1U);
        // Another window replaces it first, which gives its file another name.
        VERIFY_OK(PresetLibrary(folder).save(powerPreset(name)));
        VERIFY_OK(library.save(powerPreset(name)));
        QCOMPARE(QDir(folder).entryList(QDir::Files).size(), 1);

        VERIFY_OK(library.import(QString(library.findOwn(name)->path)));
        VERIFY_OK(library.remove(name));
        QVERIFY(!library.findOwn(name) && library.findOwn(name + u" 2"_s));
    }

    void aFileOfVersionOneReadsAndABadOneSaysWhy()
    {
        const auto read = [](const QByteArray &presets, const QByteArray &version = "1") {
            return PlotPreset::read(
                viewOf(R"({"format": "binnacle-plots", "version": )" + version + R"(, "presets": )" + presets + '}'));
        };
        const QByteArray power =
            R"([{"name": "P", "plots": [[{"series": "BAT[1].Volt * BAT[1].Curr", "name": "P", "unit": "W", "right_axis": true}]]}])";
        QCOMPARE(valueOf(read(power)), std::vector{powerPreset(u"P"_s)});
        VERIFY_CONTAINS(read(power, "2").error().message, u"reads up to 1"_s);
        VERIFY_CONTAINS(read(R"([{"name": "P", "plots": [["BAT.Volt +"]]}])").error().message, u"P: \"BAT.Volt +\""_s);
        VERIFY_CONTAINS(read(R"([{"name": "P", "plots": ["BAT.Volt"]}])").error().message, u"list of 1 to 32 lines"_s);
    }

    void anExpressionCanHaveAnAlertLimit()
    {
        Station station(builtInFamilies());
        const LiveSession *device = valueOf(station.connectTo(u"mavlink+sim:"_s));
        FieldReference field = fieldIn(*device, valueOf(parseFieldOrExpression(u"0 * SYS_STATUS.load + 42"_s)));
        field.title = u"Answer"_s;
        station.limits().set({.field = field, .highest = 41});
        QTRY_COMPARE_WITH_TIMEOUT(
            std::ranges::count(station.alerts().all(), u"Answer is 42, above your limit of 41"_s, &Alert::text), 1,
            patienceMs);
    }
};

BINNACLE_TEST(PresetTest)

} // namespace binnacle::test

#include "preset_test.moc"
