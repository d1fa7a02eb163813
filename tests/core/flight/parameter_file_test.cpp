#include "core/flight/models/parameter_model.h"
#include "core/flight/parameters/parameter_file.h"
#include "tests/support/test.h"

#include <QAbstractItemModelTester>

namespace binnacle::test {

namespace {

ParameterSet parametersIn(const QByteArray &text)
{
    return valueOf(parseParameterFile(u"a.param"_s, viewOf(text)));
}

QByteArray savedAs(const ParameterSet &parameters, ParameterFileFormat format)
{
    return parameterFileText(parameters.byName(), format, Autopilot::Px4, 7);
}

} // namespace

class ParameterFileTest : public QObject {
    Q_OBJECT

private slots:
    void everyStationsWayOfWritingGivesTheSameParameters()
    {
        const ParameterSet clean = parametersIn("ANGLE_MAX,3000\nATC_P,0.135\n");
        QCOMPARE(clean.valueOf("ATC_P"), 0.135);
        for (const char *text :
             {"#NOTE: a copter\r\nANGLE_MAX,3000\r\nATC_P,0.135",
              "ANGLE_MAX  3000.000000 @READONLY\nATC_P\t0.135 # tuned\n",
              "\xEF\xBB\xBFName;Value\nANGLE_MAX;3000\nATC_P;0,135\n", "\"ANGLE_MAX\",\"3000\"\n\"ATC_P\",\"0,135\"\n",
              "# Vehicle 1\n1\t1\tANGLE_MAX\t3000\t9\n1\t1\tATC_P\t1.35e-1\t9\n1\t154\tATC_P\t9\t9\n"})
            QCOMPARE(parametersIn(text), clean);
    }

    void aBadLineIsNamed()
    {
        QCOMPARE(errorText(parseParameterFile(u"a.param"_s, asBytes("A,1\n\nB,high\n"))),
                 u"a.param:3: this line is not a parameter's name and a number"_s);
        VERIFY_CONTAINS(errorText(parseParameterFile(u"a.param"_s, asBytes("# nothing\n"))), u"holds no parameters"_s);
    }

    void savedFilesAreInTheStationsOwnForms()
    {
        ParameterSet parameters;
        parameters.set("SYS_ID", 2'147'483'647, ParameterType::Int32);
        parameters.set("GAIN", 0.1F, ParameterType::Float);
        parameters.set("UNSET", qQNaN(), ParameterType::Float);
        parameters.set("=HYPERLINK(1)", 1, ParameterType::Float);
        QCOMPARE(savedAs(parameters, ParameterFileFormat::MissionPlanner), "GAIN,0.1\r\nSYS_ID,2147483647\r\n");
        QVERIFY(savedAs(parameters, ParameterFileFormat::QGroundControl)
                    .endsWith("Type\n7\t1\tGAIN\t0.1\t9\n7\t1\tSYS_ID\t2147483647\t6\n"));
    }

    void onlyRealDifferencesAreListed()
    {
        ParameterSet logged;
        logged.set("GAIN", 0.135F, ParameterType::Float);
        logged.set("ID", 16'777'217, ParameterType::Int32);
        logged.set("ONLY_HERE", 1, ParameterType::Float);
        const ParameterSet other = parametersIn("GAIN,0.135\nID,16777216\nONLY_THERE,2\n");
        QStringList names;
        for (const ParameterDifference &difference : differencesBetween(logged, other))
            names << difference.name;
        QCOMPARE(names, (QStringList{u"ID"_s, u"ONLY_HERE"_s, u"ONLY_THERE"_s}));

        ParameterModel model;
        const QAbstractItemModelTester tester(&model);
        model.show({logged, other, ParameterModel::Shown::All});
        QCOMPARE(model.rowCount(), 4);
        model.show({logged, other, ParameterModel::Shown::Different});
        QCOMPARE(model.rowCount(), 3);
        QCOMPARE(model.index(2, ParameterModel::ValueColumn).data(), u"absent"_s);
        QCOMPARE(model.index(0, ParameterModel::OtherColumn).data(), u"16777216"_s);
    }
};

BINNACLE_TEST(ParameterFileTest)

} // namespace binnacle::test

#include "parameter_file_test.moc"
