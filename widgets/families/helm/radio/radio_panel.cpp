#include "widgets/families/helm/radio/radio_panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/gauge.h"
#include "widgets/common/painting.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace binnacle::helm {

namespace {

QString hexOf(std::optional<std::uint64_t> value, int digits = 0)
{
    return value ? u"%1"_s.arg(*value, digits, 16, QChar(u'0')).toUpper() : QString();
}

} // namespace

RadioPanel::RadioPanel(QWidget *parent)
    : HelmPanel(parent)
    , m_delivery(new Gauge(tr("Delivered"),
                           tr("Of the last 25 packets to one receiver, the share that its radio acknowledged")))
    , m_signal(new Gauge(tr("Signal"),
                         tr("The strength of the last packet heard. A boat that is being steered sends none.")))
    , m_skipped(new Gauge(
          tr("Stray bytes"),
          tr("Bytes from the radio that were not part of a good frame. Many mean a wrong baud rate or API mode.")))
    , m_serial(new Gauge(tr("Serial number"), tr("The radio's 64-bit address")))
    , m_firmware(new Gauge(tr("Firmware"), tr("The radio's VR value")))
    , m_settings(makeSettings())
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 10, 6);
    grid->setHorizontalSpacing(12);
    int column = 0;
    for (Gauge *gauge : {m_delivery, m_signal, m_skipped}) {
        grid->setColumnStretch(column, 1);
        grid->addWidget(gauge, 0, column++);
    }
    grid->addWidget(m_serial, 1, 0, 1, 2);
    grid->addWidget(m_firmware, 1, 2);
    grid->addWidget(m_settings, 2, 0, 1, 3);
    grid->setRowStretch(3, 1);
}

QWidget *RadioPanel::makeSettings()
{
    auto *settings = new QWidget;
    auto *grid = new QGridLayout(settings);
    grid->setContentsMargins({});
    int column = 0;
    for (const auto &[name, label] :
         {std::pair{"AP", tr("API mode")}, {"MY", tr("Address")}, {"CH", tr("Channel")}, {"ID", tr("PAN id")}}) {
        QLineEdit *field = m_fields[name] = new QLineEdit;
        describe(field, label,
                 tr("The radio's %1 setting, in hex. Enter sets it until the radio loses power.").arg(toQString(name)));
        connect(field, &QLineEdit::returnPressed, this, [this, field, setting = toQString(name)] {
            submit(Command::of(u"radio"_s, u"set"_s, setting, field->text()));
            field->clearFocus();
        });
        grid->addWidget(makeCaption(label), 0, column);
        grid->addWidget(field, 1, column++);
    }
    QPushButton *save = makeButton(tr("Write to flash…"), tr("Make the radio keep these settings without power"));
    connect(save, &QPushButton::clicked, this, [this] {
        confirm(tr("The radio will keep these settings, also when another program uses it."), tr("Write to flash"),
                [this] { submit(Command::of(u"radio"_s, u"save"_s)); });
    });
    grid->addWidget(
        makeCommandButton(Command::of(u"radio"_s, u"read"_s), tr("Read again"), tr("Ask the radio for its settings")),
        2, 0, 1, 2);
    grid->addWidget(save, 2, 2, 1, 2);
    return settings;
}

void RadioPanel::refresh()
{
    const RadioState &radio = state().radio;
    const Timestamp now = session()->now();
    if (const std::optional<double> share = radio.deliveryShare())
        m_delivery->setValue(formatValue(*share * 100, 0, u"%"_s), share,
                             *share < 0.6 ? theme::Role::Warning : theme::Role::Good);
    else
        m_delivery->setAbsent(tr("nothing sent"));
    m_delivery->setStale(radio.isSilent(now) || !session()->tracker().isLinkOpen());

    // A Series 1 radio hears down to -92 dBm.
    if (!radio.rssiDbm)
        m_signal->setAbsent(tr("nothing heard"));
    else if (now - radio.rssiAt > 3s)
        m_signal->setAbsent(u"%1 dBm, %2"_s.arg(*radio.rssiDbm).arg(formatAge(now - radio.rssiAt)));
    else
        m_signal->setValue(formatValue(*radio.rssiDbm, 0, u"dBm"_s), (*radio.rssiDbm + 92) / 60.0);
    m_skipped->setValue(QString::number(session()->tracker<HelmTracker>().skippedBytes()));
    showIdentity(radio);
    m_settings->setEnabled(canCommand());
}

void RadioPanel::showIdentity(const RadioState &radio)
{
    const auto show = [](Gauge *gauge, const QString &text) {
        text.isEmpty() ? gauge->setAbsent(tr("not read")) : gauge->setValue(text);
    };
    show(m_serial, (hexOf(radio.setting("SH"), 8) + u' ' + hexOf(radio.setting("SL"), 8)).trimmed());
    show(m_firmware, radio.setting("VR") == simulatedFirmware ? tr("simulated") : hexOf(radio.setting("VR")));
    for (const auto &[name, field] : m_fields) {
        if (const QString text = hexOf(radio.setting(name)); !field->hasFocus() && field->text() != text)
            field->setText(text);
    }
}

} // namespace binnacle::helm
