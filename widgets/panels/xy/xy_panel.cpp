#include "widgets/panels/xy/xy_panel.h"

#include "core/base/text.h"
#include "core/models/bound_field.h"
#include "widgets/common/controls.h"
#include "widgets/common/expression_edit.h"
#include "widgets/common/layouts.h"
#include "widgets/common/painting.h"
#include "widgets/panels/xy/xy_chart.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace binnacle {

namespace {

QString fitTextOf(const XyPoints &points, const QString &xUnit, const QString &yUnit)
{
    if (points.count == 0)
        return XyPanel::tr("The two have no valid samples at the same time.");
    if (!points.fit)
        return XyPanel::tr("No line can be fitted: there are too few points, or one of the two never changes.");
    const LineFit &fit = *points.fit;
    const QString slopeUnit = xUnit.isEmpty() ? yUnit : XyPanel::tr("%1 per %2").arg(yUnit, xUnit).trimmed();
    QString text = XyPanel::tr("Slope %1, %2 at x = 0, correlation %3, from %4 points.")
                       .arg(formatDigits(fit.slope, 3, slopeUnit), formatDigits(fit.intercept, 4, yUnit),
                            formatValue(fit.correlation, 2), QString::number(points.count));
    if (std::abs(fit.correlation) < 0.7)
        text += u' ' + XyPanel::tr("The line fits poorly.");
    else if (yUnit == u"V" && xUnit == u"A" && fit.slope < 0)
        text += u' '
            + XyPanel::tr("That is a resistance of %1, if the charge changed little meanwhile.")
                  .arg(formatDigits(-1000 * fit.slope, 3, u"mΩ"_s));
    return text;
}

} // namespace

XyPanel::XyPanel(Station &station)
    : AnalysisPanel(station)
    , m_edits{new ExpressionEdit, new ExpressionEdit}
    , m_chart(new XyChart)
    , m_result(makeHint())
{
    QToolButton *presets = makeIconButton(u"chart"_s, tr("Standard pairs"), tr("Choose a standard pair of fields"));
    m_presetMenu = attachMenu(presets);
    connect(m_presetMenu, &QMenu::aboutToShow, this, &XyPanel::listPresets);
    describe(m_edits[0], tr("X axis"), tr("A field or an expression"));
    describe(m_edits[1], tr("Y axis"), tr("A field or an expression"));
    m_result->setAccessibleName(tr("Fitted line"));
    auto *row = makeRow({presets, makeLabel(u"Y"_s), m_edits[1], makeLabel(u"X"_s), m_edits[0]},
                        {.margins = QMargins(4, 0, 6, 0)});
    for (ExpressionEdit *edit : m_edits) {
        edit->setPlaceholderText(tr("A field or an expression"));
        connect(edit, &ExpressionEdit::committed, this, [this] { choose(m_edits[0]->text(), m_edits[1]->text()); });
    }
    m_result->setContentsMargins(8, 0, 8, 3);
    setLayout(makeColumn({row, {m_chart, 1}, m_result}, {.margins = QMargins(), .spacing = 3}));
}

void XyPanel::listPresets()
{
    m_presetMenu->clear();
    for (const PlotPreset &preset : station().presets().presets()) {
        if (!preset.xyFields.empty() && session() && suits(preset, *session()))
            m_presetMenu->addAction(QString(preset.name).replace(u'&', u"&&"_s), this,
                                    [this, preset] { choose(preset.xyFields[0].text(), preset.xyFields[1].text()); });
    }
    if (m_presetMenu->isEmpty())
        m_presetMenu->addAction(tr("There are none for this device"))->setEnabled(false);
}

void XyPanel::choose(const QString &x, const QString &y)
{
    m_texts = {x, y};
    for (std::size_t i = 0; i < m_edits.size(); ++i) {
        if (m_edits.at(i)->text() != m_texts.at(i))
            m_edits.at(i)->setText(m_texts.at(i));
    }
    refreshNow();
}

QJsonObject XyPanel::saveState() const
{
    return {{u"x"_s, m_texts[0]}, {u"y"_s, m_texts[1]}};
}

void XyPanel::restoreState(const QJsonObject &state)
{
    choose(state[u"x"].toString(), state[u"y"].toString());
}

void XyPanel::onSessionChanged()
{
    for (ExpressionEdit *edit : m_edits)
        edit->setSession(session());
    showNothing({});
}

void XyPanel::showNothing(const QString &reason)
{
    forgetInputs();
    m_chart->showPoints({}, {}, {});
    m_result->setText(reason);
}

void XyPanel::refresh()
{
    if (m_texts[0].isEmpty() || m_texts[1].isEmpty()) {
        showNothing(tr("Name a field for each axis, or choose a standard pair with the button at the left."));
        return;
    }
    const std::array bound{BoundField::ofText(*session(), m_texts[0]), BoundField::ofText(*session(), m_texts[1])};
    // A series that nobody holds is not loaded.
    m_held = {bound[0].series, bound[1].series};
    for (std::size_t i = 0; i < bound.size(); ++i) {
        if (const QString absence = bound[i].absence(); !absence.isEmpty()) {
            showNothing(m_texts.at(i) + u": "_s + absence);
            return;
        }
    }
    const std::optional<Inputs> inputs = takeChanged({}, m_held);
    if (!inputs)
        return;
    const FieldUnit x = bound[0].unit.dimension() == Dimension::Current ? bound[0].unit.inCommonUnit() : bound[0].unit;
    const FieldUnit y = bound[1].unit;
    job().start(
        [inputs, x, y, range = range()](const JobControl & /*control*/) {
            return XyPoints::of({*inputs->front(), x.scale}, {*inputs->back(), y.scale}, range.from, range.to);
        },
        [this, x, y, rangeText = rangeText()](XyPoints points) {
            m_result->setText(fitTextOf(points, x.unit, y.unit) + u' ' + rangeText);
            m_chart->showPoints(std::move(points), x.unit, y.unit);
        });
}

} // namespace binnacle
