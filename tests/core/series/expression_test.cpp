#include "core/series/expression_evaluator.h"
#include "tests/support/test.h"

#include <cmath>
#include <numbers>

namespace binnacle::test {

class ExpressionTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<Series> stepsOf(const std::vector<double> &values, Duration step = 1s, Duration start = 0s)
    {
        auto series = std::make_shared<Series>();
        for (const double value : values)
            series->append({Timestamp(start + step * series->size()), value});
        return series;
    }

    static Series resultOf(const QString &text, const std::vector<ExpressionEvaluator::Input> &inputs)
    {
        Series result;
        ExpressionEvaluator(Expression::parse(text).value(), inputs).extend(result);
        return result;
    }

    static QString valuesOf(const Series &series)
    {
        QStringList values;
        for (std::size_t i = 0; i < series.size(); ++i)
            values << QString::number(series[i].value);
        return values.join(u' ');
    }

private slots:
    void eachFunctionGivesItsValuesAndKeepsGaps_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *text, const char *expected) {
            QTest::newRow(text) << toQString(text) << toQString(expected);
        };
        row("2 * A.x + 1", "3 7 nan 9 701");
        row("A.x > 2 && A.x != 4", "0 1 nan 0 1");
        row("1 / (A.x - 3)", "-0.5 nan nan 1 0.00288184");
        row("length(A.x, 0, 4)", "4.12311 5 nan 5.65685 350.023");
        row("derivative(A.x)", "nan 4 nan nan 692");
        row("derivative(A.x) > 5", "nan 0 nan nan 1");
        row("integral(A.x)", "0 1 nan 1 89.5");
        row("moving_average(A.x, 1)", "1 2 nan 4 177");
        row("unwrap(A.x, 360)", "1 3 nan 4 -10");
        row("integral(A.x) - integral(2 * A.x)", "0 -1 nan -1 -89.5");
        row("1 / (A.x - 3) > 0", "0 nan nan 1 1");
        row("max(0, sqrt(A.x - 3))", "nan 0 nan 1 18.6279");
        row("lowpass(A.x, 0)", "nan nan nan nan nan");
    }

    void eachFunctionGivesItsValuesAndKeepsGaps()
    {
        QFETCH(QString, text);
        QTEST(valuesOf(resultOf(text, {{stepsOf({1, 3, NAN, 4, 350}, 500ms)}})), "expected");
    }

    void anIntegralAddsNothingForASilence()
    {
        const std::shared_ptr<Series> ones = stepsOf(std::vector(11, 1.0));
        ones->append({Timestamp(1h), 1});
        QCOMPARE(resultOf(u"integral(A.x)"_s, {{ones}}).valueAt(Timestamp(1h)), 10.0);
    }

    void aMovingAverageGetsOverAHugeSample()
    {
        QCOMPARE(valuesOf(resultOf(u"moving_average(A.x, 2)"_s, {{stepsOf({1, 1e30, 2, 3, 4})}})),
                 u"1 5e+29 5e+29 2.5 3.5"_s);
    }

    void aLowPassLetsSevenTenthsThroughAtItsCutOff()
    {
        std::vector<double> wave(4000);
        for (std::size_t i = 0; i < wave.size(); ++i)
            wave[i] = std::sin(2 * std::numbers::pi * 5 * double(i) / 1000);
        VERIFY_NEAR(resultOf(u"lowpass(A.x, 5)"_s, {{stepsOf(wave, 1ms)}}).extent(2000, 4000).highest, std::sqrt(0.5),
                    0.005);
    }

    void theFirstSeriesSetsTheTimesOnceTheOthersHaveBegun()
    {
        const Expression expression = Expression::parse(u"Z[1].b + A.esc[0].x[2] + Z[1].b"_s).value();
        QCOMPARE(expression.inputs().size(), 2U);
        QCOMPARE(expression.inputs()[0].key, (SeriesKey{"Z", "b", "", "1"}));
        QCOMPARE(expression.inputs()[1].key, (SeriesKey{"A", "esc[0].x", "", "", 2}));
        const std::shared_ptr<Series> first = stepsOf({1000, 2000, 3000, 4000});
        ExpressionEvaluator evaluator(expression, {{first, 0.001}, {stepsOf({10, 20}, 1500ms, 500ms)}});
        Series result;
        QVERIFY(!evaluator.extend(result, 2) && evaluator.extend(result));
        first->append({Timestamp(4s), 5000});
        evaluator.extend(result);
        QCOMPARE(valuesOf(result), u"14 26 28 30"_s);
        QCOMPARE(result[0].time, Timestamp(1s));
    }

    void aMistakeIsNamedAndPlaced_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *text, const char *expected) {
            QTest::newRow(text) << toQString(text) << toQString(expected);
        };
        row("A.x + roll", "6 \"roll\" is not a name");
        row("A.x = 1", "4 Write ==");
        row("A.x * 1,5", "7 A comma");
        row("2 * smooth(A.x)", "4 There is no function smooth");
        row("A.x × 2", "4 \"×\" is not expected");
        row("A.x * * 2", "6 \"*\" is not expected");
        row("(A.x", "4 A closing bracket");
        row("A.x +", "5 The expression is not complete");
        row("1 + 2", "0 Name at least one field");
        row(" ", "0 The expression is not complete");
    }

    void aMistakeIsNamedAndPlaced()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const auto parsed = Expression::parse(text);
        QVERIFY(!parsed);
        QCOMPARE((QString::number(parsed.error().position) + u' ' + parsed.error().message).left(expected.size()),
                 expected);
    }
};

BINNACLE_TEST(ExpressionTest)

} // namespace binnacle::test

#include "expression_test.moc"
