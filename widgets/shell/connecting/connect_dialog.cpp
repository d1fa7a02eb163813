#include "widgets/shell/connecting/connect_dialog.h"

#include "core/base/text.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace binnacle {

namespace {

QComboBox *makeTypedChoice(const QStringList &choices, const QString &placeholder)
{
    auto *box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(choices);
    box->setCurrentIndex(-1);
    box->lineEdit()->setPlaceholderText(placeholder);
    return box;
}

QString transportTitle(Transport transport)
{
    switch (transport) {
    case Transport::Serial: return ConnectDialog::tr("Serial port");
    case Transport::Tcp: return ConnectDialog::tr("TCP");
    case Transport::UdpIn: return ConnectDialog::tr("UDP: listen for the robot");
    case Transport::UdpOut: return ConnectDialog::tr("UDP: write to the robot");
    case Transport::File:
    case Transport::Simulator: break;
    }
    return ConnectDialog::tr("Built-in simulator");
}

} // namespace

ConnectDialog::ConnectDialog(Station &station, const QStringList &recentAddresses, QWidget *parent)
    : QDialog(parent)
    , m_station(station)
    , m_form(new QFormLayout)
    , m_kind(new QComboBox)
    , m_transport(new QComboBox)
    , m_port(makeTypedChoice({}, tr("Plug an adapter in, or type a path")))
    , m_baud(makeTypedChoice(u"9600 19200 38400 57600 115200 921600"_s.split(u' '), {}))
    , m_host(new QLineEdit(u"127.0.0.1"_s))
    , m_listenHost(new QComboBox)
    , m_networkPort(new QSpinBox)
    , m_name(new QLineEdit)
    , m_address(makeTypedChoice(recentAddresses, {}))
    , m_saves(new QCheckBox(tr("Save this connection")))
    , m_error(new Banner)
{
    setWindowTitle(tr("Connect"));
    setAttribute(Qt::WA_DeleteOnClose);
    buildForm();

    connect(m_kind, &QComboBox::currentIndexChanged, this, &ConnectDialog::onKindChanged);
    connect(m_transport, &QComboBox::currentIndexChanged, this, &ConnectDialog::onTransportChanged);
    for (QLineEdit *field : {m_port->lineEdit(), m_baud->lineEdit(), m_host, m_name})
        connect(field, &QLineEdit::textChanged, this, &ConnectDialog::composeAddress);
    connect(m_listenHost, &QComboBox::currentIndexChanged, this, &ConnectDialog::composeAddress);
    connect(m_networkPort, &QSpinBox::valueChanged, this, &ConnectDialog::composeAddress);
    connect(m_address, &QComboBox::textActivated, this, &ConnectDialog::fillFrom);

    auto *portWatch = new QTimer(this);
    connect(portWatch, &QTimer::timeout, this, &ConnectDialog::listPorts);
    portWatch->start(1s);
    listPorts();
    onKindChanged();
}

void ConnectDialog::buildForm()
{
    for (const Family *each : m_station.fleet().families()) {
        if (each->info().canConnect())
            m_kind->addItem(theme::familyIcon(each->info().kind), each->info().title, each->info().kind);
    }
    m_listenHost->addItem(tr("This computer only"), u"127.0.0.1"_s);
    m_listenHost->addItem(tr("The network"), u"0.0.0.0"_s);
    m_networkPort->setRange(1, 65535);
    m_address->setMinimumContentsLength(38);
    addDescribedRow(m_form, tr("Robot"), m_kind, tr("The kind of robot"));
    addDescribedRow(m_form, tr("Link"), m_transport, tr("How it is reached"));
    addDescribedRow(m_form, tr("Port"), m_port, tr("A serial port, or the path of any terminal"));
    addDescribedRow(m_form, tr("Baud rate"), m_baud, tr("Bits a second; leave it empty for the robot's usual rate"));
    addDescribedRow(m_form, tr("Host"), m_host, tr("A name or an IP address"));
    addDescribedRow(m_form, tr("Listen to"), m_listenHost,
                    tr("A simulator runs on this computer. A robot on Wi-Fi or Ethernet needs the network, where "
                       "anybody can write to the port."));
    addDescribedRow(m_form, tr("Port number"), m_networkPort, tr("The TCP or UDP port"));
    addDescribedRow(m_form, tr("Name"), m_name, tr("What the device is called in the window and in recordings"));
    addDescribedRow(m_form, tr("Address"), m_address,
                    tr("All of the above in one line, as the command line takes it. The list holds recent ones."));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_connectButton = buttons->addButton(tr("Connect"), QDialogButtonBox::AcceptRole);
    m_connectButton->setAccessibleName(tr("Connect"));
    m_connectButton->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ConnectDialog::tryToConnect);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, [this] { m_station.fleet().disconnectFrom(m_pending); });

    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(m_form);
    describe(m_saves, m_saves->text(), tr("Offer it on the start page and in the Robots menu"));
    layout->addWidget(m_saves);
    layout->addWidget(m_error);
    layout->addWidget(buttons);
}

void ConnectDialog::setKind(const QString &kind)
{
    if (const int index = m_kind->findData(kind); index >= 0)
        m_kind->setCurrentIndex(index);
}

const Family &ConnectDialog::family() const
{
    return **m_station.fleet().families().find(m_kind->currentData().toString());
}

Transport ConnectDialog::transport() const
{
    return Transport(m_transport->currentData().toInt());
}

void ConnectDialog::onKindChanged()
{
    const FamilyInfo &info = family().info();
    for (const auto &[name, field] : std::exchange(m_options, {}))
        m_form->removeRow(field);
    for (const auto &[name, box] : std::exchange(m_flags, {}))
        m_form->removeRow(box);
    for (const OptionSpec &option : info.options)
        addOptionRow(option);
    for (int row = 1; row < m_form->rowCount(); ++row)
        setTabOrder(m_form->itemAt(row - 1, QFormLayout::FieldRole)->widget(),
                    m_form->itemAt(row, QFormLayout::FieldRole)->widget());
    m_baud->lineEdit()->setPlaceholderText(tr("Automatic"));
    m_name->setPlaceholderText(info.kind);
    m_networkPort->setValue(info.defaultPort);

    const QSignalBlocker quiet(m_transport);
    m_transport->clear();
    for (const Transport each : info.transports)
        m_transport->addItem(transportTitle(each), int(each));
    if (info.hasSimulator())
        m_transport->addItem(transportTitle(Transport::Simulator), int(Transport::Simulator));
    onTransportChanged();
}

void ConnectDialog::addOptionRow(const OptionSpec &option)
{
    const int row = m_form->rowCount() - 2;
    if (!option.checkBoxHelp.isEmpty()) {
        auto *box = new QCheckBox(option.label);
        describe(box, option.label, option.checkBoxHelp);
        connect(box, &QCheckBox::toggled, this, &ConnectDialog::composeAddress);
        m_form->insertRow(row, QString(), box);
        m_flags[option.name] = box;
        return;
    }
    QComboBox *field = makeTypedChoice(option.choices, option.whenAbsent);
    describe(field, option.label, tr("The address option \"%1\". Left empty: %2").arg(option.name, option.whenAbsent));
    field->setProperty("simulatorOnly", option.isSimulatorOnly);
    connect(field, &QComboBox::editTextChanged, this, &ConnectDialog::composeAddress);
    m_form->insertRow(row, option.label, field);
    m_options[option.name] = field;
}

void ConnectDialog::onTransportChanged()
{
    const bool isSerial = transport() == Transport::Serial;
    const bool isSimulated = transport() == Transport::Simulator;
    m_form->setRowVisible(m_port, isSerial);
    m_form->setRowVisible(m_baud, isSerial);
    m_form->setRowVisible(m_host, transport() == Transport::Tcp || transport() == Transport::UdpOut);
    m_form->setRowVisible(m_listenHost, transport() == Transport::UdpIn);
    m_form->setRowVisible(m_networkPort, !isSerial && !isSimulated);
    for (const auto &[name, field] : m_options)
        m_form->setRowVisible(field, isSimulated || !field->property("simulatorOnly").toBool());
    composeAddress();
}

void ConnectDialog::listPorts()
{
    if (const std::vector<SerialPort> ports = listSerialPorts(); ports == std::exchange(m_ports, ports))
        return;
    const QString typed = m_port->currentText();
    const QSignalBlocker quiet(m_port->lineEdit());
    m_port->clear();
    for (const SerialPort &port : m_ports) {
        m_port->addItem(port.path);
        m_port->setItemData(m_port->count() - 1, plainToolTip(port.description), Qt::ToolTipRole);
    }
    const bool suggestsFirst = typed.isEmpty() && !m_ports.empty() && m_ports.front().isUsb;
    m_port->setEditText(suggestsFirst ? m_ports.front().path : typed);
    if (suggestsFirst && m_transport->count() > 0)
        composeAddress();
}

void ConnectDialog::composeAddress()
{
    Address address{m_kind->currentData().toString(), transport()};
    const auto setIfGiven = [&address](const QString &name, const QString &value) {
        if (!value.trimmed().isEmpty())
            address.options.set(name, value.trimmed());
    };
    if (address.transport == Transport::Serial) {
        address.location = m_port->currentText().trimmed();
        setIfGiven(u"baud"_s, m_baud->currentText());
    } else if (address.transport != Transport::Simulator) {
        address.location =
            address.transport == Transport::UdpIn ? m_listenHost->currentData().toString() : m_host->text().trimmed();
        address.port = quint16(m_networkPort->value());
    }
    for (const auto &[name, field] : m_options) {
        if (m_form->isRowVisible(field))
            setIfGiven(name, field->currentText());
    }
    for (const auto &[name, box] : m_flags) {
        if (box->isChecked())
            address.options.set(name, u"1"_s);
    }
    setIfGiven(u"name"_s, m_name->text());
    m_address->setEditText(address.toString());
    m_error->setMessage({});
}

void ConnectDialog::fillFrom(const QString &addressText)
{
    const Result<Address> address = m_station.fleet().families().parseAddress(addressText);
    if (!address)
        return;
    setKind(address->kind);
    m_transport->setCurrentIndex(std::max(0, m_transport->findData(int(address->transport))));
    if (address->transport == Transport::Serial) {
        m_port->setEditText(address->location);
    } else if (address->transport != Transport::Simulator) {
        if (address->transport == Transport::UdpIn)
            setListenHost(address->location);
        else
            m_host->setText(address->location);
        m_networkPort->setValue(address->port);
    }
    m_baud->setEditText(address->options.text(u"baud"_s));
    m_name->setText(address->options.text(u"name"_s));
    for (const auto &[name, field] : m_options)
        field->setEditText(address->options.text(name));
    for (const auto &[name, box] : m_flags)
        box->setChecked(address->options.flag(name, false).value_or(false));
    // It may hold more than the form can.
    m_address->setEditText(addressText);
}

// An address may name one network interface, which then becomes a further choice.
void ConnectDialog::setListenHost(const QString &host)
{
    if (m_listenHost->findData(host) < 0)
        m_listenHost->addItem(host, host);
    m_listenHost->setCurrentIndex(m_listenHost->findData(host));
}

void ConnectDialog::tryToConnect()
{
    const Result<LiveSession *> device = m_station.connectTo(m_address->currentText());
    if (!device) {
        m_error->setMessage(device.error().message, theme::Role::Fault);
        return;
    }
    m_pending = *device;
    m_connectButton->setEnabled(false);
    m_error->setMessage(tr("Opening the link…"), theme::Role::Accent);
    connect(m_pending, &LiveSession::failedToOpen, this, [this](const Error &error) {
        m_error->setMessage(error.message, theme::Role::Fault);
        m_connectButton->setEnabled(true);
    });
    // It can also be disconnected from the device list.
    connect(m_pending, &LiveSession::closed, this, [this, closing = *device] {
        if (m_pending != closing || m_connectButton->isEnabled())
            return;
        m_error->setMessage({}, theme::Role::Accent);
        m_connectButton->setEnabled(true);
    });
    connect(m_pending, &LiveSession::opened, this, [this] {
        if (m_saves->isChecked())
            emit saveRequested(lastingAddress(m_pending->settings().address));
        emit connected(m_pending);
        accept();
    });
}

QString ConnectDialog::lastingAddress(Address address) const
{
    const auto port = std::ranges::find(m_ports, address.location, &SerialPort::path);
    if (port != m_ports.end() && !port->serialNumber.isEmpty() && !address.options.contains(u"adapter"_s)) {
        address.options.set(u"adapter"_s, port->serialNumber);
        if (port->interfaceNumber && std::ranges::count(m_ports, port->serialNumber, &SerialPort::serialNumber) > 1)
            address.options.set(u"interface"_s, QString::number(*port->interfaceNumber));
    }
    return address.toString();
}

} // namespace binnacle
