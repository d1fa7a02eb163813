#include "widgets/families/roomba/link/link_panel.h"

#include "core/base/text.h"
#include "core/families/roomba/protocol/sensor_names.h"
#include "core/world/paced_line.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_tree.h"
#include "widgets/common/layouts.h"
#include "widgets/common/painting.h"
#include "widgets/common/tree_widget.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>

namespace binnacle::roomba {

namespace {

constexpr double exampleMmPerS = 200;

TreeRow requestRow(PacketId id, const RequestStats &stats, const Session &session)
{
    const bool isStream = id == streamRequest;
    const double rateHz = stats.rate.perSecond(session.now());
    const double wireMs =
        1000 * toSeconds(wireTime(stats.replyBytes, session.tracker<RoombaTracker>().state().lineBaud()));
    const double droppedPercent = 100.0 * double(stats.dropped) / double(stats.dropped + stats.accepted);
    const std::string instance = isStream ? "stream" : std::to_string(int(id));
    TreeRow row{
        .key = QString::number(int(id)),
        .cells = {isStream ? Text::tr("Stream") : titleOf(id), formatValue(double(stats.replyBytes), 0),
                  formatValue(wireMs, 1, u"ms"_s), stats.latencyMs ? formatValue(*stats.latencyMs, 1, u"ms"_s) : u"–"_s,
                  formatValue(rateHz, 1, u"Hz"_s),
                  u"%1 (%2)"_s.arg(formatValue(double(stats.dropped), 0), formatValue(droppedPercent, 1, u"%"_s))},
        .toolTip = Text::tr("Latency is from the request to the start of the reply. Wire time is what the reply "
                            "then takes at this baud rate. Double-click to plot."),
        .numbers = {{1, double(stats.replyBytes)},
                    {2, wireMs},
                    {3, stats.latencyMs.value_or(qQNaN())},
                    {4, rateHz},
                    {5, double(stats.dropped)}},
        .field = session.referenceTo({"link", isStream ? "rate_hz" : "latency_ms", {}, instance})};
    if (rateHz == 0)
        row.tone = Tone::Muted;
    else if (droppedPercent > 3)
        row.tone = Tone::Warning;
    return row;
}

} // namespace

LinkPanel::LinkPanel(QWidget *parent)
    : FamilyPanel(parent)
    , m_model(requireCommand(u"model"_s, new QComboBox))
    , m_baud(requireCommand(u"baud"_s, new QComboBox))
    , m_style(requireCommand(u"poll"_s, new QComboBox))
    , m_table(new TreeWidget(tr("Requests"),
                             {tr("Group"), tr("Bytes"), tr("Wire time"), tr("Latency"), tr("Rate"), tr("Dropped")},
                             tr("The robot has not answered yet.")))
    , m_truncation(makeHint())
    , m_text(makeCaption())
{
    setRefreshInterval(250ms);
    m_table->setRootIsDecorated(false);
    m_table->setColumnWidths({0, 7, 11, 10, 10, 14});
    m_table->rows().alignRight({1, 2, 3, 4, 5});
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    offerFieldsToPlots(*m_table, *this);
    setLayout(makeColumn({makeSettings(), {m_table, 1}, m_truncation, m_text},
                         {.margins = QMargins(6, 0, 6, 4), .spacing = 3}));
}

QLayout *LinkPanel::makeSettings()
{
    describe(m_model, tr("Model"), tr("The detected model. Choose another if it is wrong."));
    m_model->addItems(modelTitles());
    m_model->setMinimumContentsLength(12);
    m_model->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_model, &QComboBox::activated, this, [this](int place) { chooseModel(Model(place)); });
    describe(m_baud, tr("Baud"),
             tr("Change the rate of the robot and the port. The robot keeps it until it loses power."));
    for (const int rate : baudRates)
        m_baud->addItem(QString::number(rate));
    connect(m_baud, &QComboBox::textActivated, this,
            [this](const QString &rate) { submit(Command::of(u"baud"_s, rate)); });
    describe(m_style, tr("Sensors"), tr("How the sensors are read. A robot that cannot stream is polled by groups."));
    m_style->addItems({tr("The quickest way"), tr("One group at a time"), tr("All at once")});
    connect(m_style, &QComboBox::activated, this, &LinkPanel::submitPolling);

    std::vector<QWidget *> controls{m_model, m_baud, m_style};
    for (int group = 0; group < std::ssize(m_rates); ++group) {
        auto *rate = m_rates[group] = requireCommand(u"poll"_s, new QDoubleSpinBox);
        describe(rate, titleOf(PacketId::External + group),
                 tr("How often this group is polled. The line carries about 40 requests a second in all."));
        rate->setDecimals(1);
        rate->setRange(Polling::slowestHz, Polling::fastestHz);
        rate->setSuffix(u" Hz"_s);
        rate->setKeyboardTracking(false);
        connect(rate, &QDoubleSpinBox::valueChanged, this, &LinkPanel::submitPolling);
        controls.push_back(rate);
    }
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(0);
    for (int column = 0; QWidget * control : controls) {
        grid->addWidget(makeCaption(control->accessibleName()), 0, column);
        grid->addWidget(control, 1, column++);
    }
    grid->setColumnStretch(0, 1);
    return grid;
}

// Speaking one model's protocol to a simulator of another only gives nonsense.
void LinkPanel::chooseModel(Model model)
{
    if (!session()->isSimulated()) {
        submit(Command::of(u"model"_s, nameOf(model)));
    } else if (model != state().model || state().dropsReplies(session()->now())) {
        Address address = session()->settings().address;
        for (const QString &option : {u"model"_s, u"simulate"_s})
            address.options.set(option, nameOf(model));
        confirm(tr("The simulated robot is another model. Start a simulator of this one in its place?"),
                tr("Simulate it"), [this, address] { emit connectRequested(address.toString(), {}); });
    }
}

void LinkPanel::submitPolling()
{
    const Polling polling{Polling::Style(m_style->currentIndex()),
                          {m_rates[0]->value(), m_rates[1]->value(), m_rates[2]->value()}};
    submit({u"poll"_s, polling.toWords()});
}

void LinkPanel::showSettings()
{
    // Setting the index of an open list would move the user's highlight.
    const auto show = [](QComboBox *box, int place) {
        if (!box->view()->isVisible())
            box->setCurrentIndex(place);
    };
    show(m_model, state().model ? int(*state().model) : -1);
    show(m_baud, state().lastReplyAt ? m_baud->findText(QString::number(state().baud.value_or(0))) : -1);
    if (std::exchange(m_shownPolling, state().polling) == state().polling)
        return;
    m_style->setCurrentIndex(int(state().polling.style));
    for (std::size_t group = 0; group < m_rates.size(); ++group) {
        const QSignalBlocker quiet(m_rates[group]);
        m_rates[group]->setValue(state().polling.ratesHz[group]);
    }
}

QString LinkPanel::truncationText(const RoombaState &state, Timestamp now)
{
    if (state.odometry.usesEncoders())
        return tr("The way is measured by the wheel encoders, so rounding loses nothing.");
    double readsPerS = 0;
    for (const PacketId id : {PacketId::AllBasic, PacketId::Chassis})
        readsPerS += state.requests.contains(id) ? state.requests.at(id).rate.perSecond(now) : 0;
    if (readsPerS == 0)
        return {};
    const auto lossAt = [readsPerS](double unitsPerS) {
        return formatValue(100 * truncationShare(unitsPerS, readsPerS), 1, u"%"_s);
    };
    const QString rate = formatValue(readsPerS, 1, u"Hz"_s);
    const Model model = state.assumedModel();
    // What was ordered is the better witness: a slow robot reads as standing, which is the worst loss of all.
    const WheelSpeeds wheels = state.outputs.wheels.areTurning() ? state.outputs.wheels : state.odometry.speeds();
    const double forward = wheels.forwardMmPerS();
    const double turnDegPerS = world::toDegrees(2 * wheels.spinMmPerS() / wheelBaseMm(model));
    QStringList losses;
    if (forward != 0) {
        losses << tr("Read at %1 and driving at %2 mm/s, rounding loses %3 of the distance.")
                      .arg(rate, formatValue(std::abs(forward), 0), lossAt(forward));
    }
    if (turnDegPerS != 0) {
        losses << tr("Read at %1 and turning at %2°/s, rounding loses %3 of the turn.")
                      .arg(rate, formatValue(std::abs(turnDegPerS), 0),
                           lossAt(turnDegPerS / degreesPerAngleUnit(model)));
    }
    if (!losses.isEmpty())
        return losses.join(u' ');
    return tr("Read at %1, rounding would lose %2 of the distance at %3 mm/s.")
        .arg(rate, lossAt(exampleMmPerS), formatValue(exampleMmPerS, 0));
}

void LinkPanel::refresh()
{
    showSettings();
    std::vector<TreeRow> rows;
    for (const auto &[id, stats] : state().requests) {
        // What was asked only once, to find the robot, says nothing about the link.
        if (stats.rate.perSecond(session()->now()) > 0 || stats.accepted + stats.dropped > 5)
            rows.push_back(requestRow(id, stats, *session()));
    }
    m_table->setRows(std::move(rows));
    m_truncation->setText(truncationText(state(), session()->now()));

    QStringList facts;
    if (!state().firmware.isEmpty())
        facts << tr("Firmware %1.").arg(state().firmware);
    if (!state().textLines.isEmpty())
        facts << tr("The robot printed: %1").arg(state().textLines.last().simplified());
    m_text->setText(m_text->fontMetrics().elidedText(facts.join(u' '), Qt::ElideRight, width() - 12));
    m_text->setToolTip(plainToolTip(state().textLines.join(u'\n')));
    m_text->setVisible(!facts.isEmpty());
}

} // namespace binnacle::roomba
