#include "widgets/shell/connecting/connect_dialog.h"

#include "core/base/text.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/shell/connecting/option_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QShortcut>
#include <QSpinBox>
#include <QToolButton>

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
    case Transport::Http: return ConnectDialog::tr("Web address (MJPEG or JPEG)");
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
    , m_advancedForm(new QFormLayout)
    , m_kind(new QComboBox)
    , m_transport(new QComboBox)
    , m_port(makeTypedChoice({}, tr("Plug an adapter in, or type a path")))
    , m_baud(makeTypedChoice(u"9600 19200 38400 57600 115200 921600"_s.split(u' '), {}))
    , m_host(new QLineEdit(u"127.0.0.1"_s))
    , m_listenHost(new QComboBox)
    , m_networkPort(new QSpinBox)
    , m_server(new QComboBox)
    , m_path(new QLineEdit)
    , m_user(new QLineEdit)
    , m_password(new QLineEdit)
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
    for (QLineEdit *field : {m_port->lineEdit(), m_baud->lineEdit(), m_host, m_path, m_user, m_name})
        connect(field, &QLineEdit::textChanged, this, &ConnectDialog::composeAddress);
    connect(m_listenHost, &QComboBox::currentIndexChanged, this, &ConnectDialog::composeAddress);
    connect(m_networkPort, &QSpinBox::valueChanged, this, &ConnectDialog::composeAddress);
    connect(m_server, &QComboBox::activated, this, &ConnectDialog::onServerChosen);
    connect(m_address, &QComboBox::textActivated, this, &ConnectDialog::fillFrom);
    connect(m_address->lineEdit(), &QLineEdit::textEdited, this, [this](const QString &text) {
        // A web address may have been pasted after what the form had put there.
        static const QRegularExpression leftOver(uR"(^\w+\+(?!http)\S*?(?=https?://))"_s);
        fillFrom(QString(text).remove(leftOver));
    });
    // The focus starts outside the text fields, so that Space is still Stop all. What is pasted there is an address.
    new QShortcut(QKeySequence::Paste, this, this, [this] {
        m_address->setFocus();
        m_address->lineEdit()->selectAll();
        m_address->lineEdit()->paste();
    });
    // A whole address is often pasted where only its host belongs.
    connect(m_host, &QLineEdit::textEdited, this, [this, length = qsizetype(0)](const QString &text) mutable {
        if (std::abs(text.size() - std::exchange(length, text.size())) > 1 && Address::parse(text))
            fillFrom(text);
    });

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
    m_server->setPlaceholderText(tr("Another"));
    m_address->setMinimumContentsLength(38);
    addDescribedRow(m_form, tr("Robot"), m_kind, tr("The kind of robot"));
    addDescribedRow(m_form, tr("Link"), m_transport, tr("How it is reached"));
    addDescribedRow(m_form, tr("Port"), m_port, tr("A serial port, or the path of any terminal"));
    addDescribedRow(m_form, tr("Camera type"), m_server, tr("This fills in the usual port and path"));
    addDescribedRow(m_form, tr("Host"), m_host, tr("A name or an IP address. You can paste a whole address here."));
    addDescribedRow(m_form, tr("Listen to"), m_listenHost,
                    tr("A simulator runs on this computer. A robot on Wi-Fi or Ethernet needs the network, where "
                       "anybody can write to the port."));
    addDescribedRow(m_form, tr("Port number"), m_networkPort, tr("The TCP or UDP port"));
    addDescribedRow(m_form, tr("Path"), m_path, tr("What follows the host and the port in the web address"));
    addDescribedRow(m_form, tr("User name"), m_user, tr("Leave it empty if the camera asks for no login"));
    addDescribedRow(m_form, tr("Password"), m_password, tr("The password is never saved or recorded"));
    m_password->setEchoMode(QLineEdit::Password);
    addDescribedRow(m_advancedForm, tr("Baud rate"), m_baud,
                    tr("Bits a second; leave it empty for the robot's usual rate"));
    addDescribedRow(m_advancedForm, tr("Name"), m_name,
                    tr("What the device is called in the window and in recordings"));
    addDescribedRow(
        m_form, tr("Address"), m_address,
        tr("The whole form in one line. Type or paste an address, and the form follows. The list holds recent ones."));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_connectButton = buttons->addButton(tr("Connect"), QDialogButtonBox::AcceptRole);
    m_connectButton->setAccessibleName(tr("Connect"));
    m_connectButton->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ConnectDialog::tryToConnect);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, [this] { m_station.fleet().disconnectFrom(m_pending); });

    describe(m_saves, m_saves->text(), tr("Offer it on the start page and in the Robots menu"));
    setLayout(makeColumn({m_form, makeAdvancedArea(), m_saves, m_error, buttons}));
    layout()->setSizeConstraint(QLayout::SetFixedSize);
}

QWidget *ConnectDialog::makeAdvancedArea()
{
    auto *fields = new QWidget;
    fields->setLayout(m_advancedForm);
    m_advancedForm->setContentsMargins(0, 0, 6, 0);
    auto *scroller = new QScrollArea;
    scroller->setWidget(fields);
    scroller->setWidgetResizable(true);
    scroller->setFixedHeight(230);
    scroller->setMinimumWidth(480);
    scroller->hide();
    QToolButton *fold = makeIconButton(u"add"_s, tr("Advanced"), tr("Show the settings that few people need"));
    fold->setText(tr("Advanced"));
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setCheckable(true);
    connect(fold, &QToolButton::toggled, scroller, &QWidget::setVisible);
    auto *area = new QWidget;
    area->setLayout(makeColumn({fold, scroller}, {.margins = QMargins()}));
    return area;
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
    for (const OptionRow &row : std::exchange(m_options, {}))
        row.form->removeRow(row.field);
    for (const auto *specs : {&info.options, &info.simulatorOptions}) {
        for (const OptionSpec &spec : *specs) {
            auto *field = new OptionField(spec);
            QFormLayout *form = info.essentialOptions.contains(spec.name) ? m_form : m_advancedForm;
            form->insertRow(form->rowCount() - (form == m_form ? 1 : 0), field->rowLabel(), field);
            connect(field, &OptionField::changed, this, &ConnectDialog::composeAddress);
            m_options.push_back({field, form, specs == &info.simulatorOptions});
        }
    }
    for (const QFormLayout *form : {m_form, m_advancedForm}) {
        for (int row = 1; row < form->rowCount(); ++row)
            setTabOrder(form->itemAt(row - 1, QFormLayout::FieldRole)->widget(),
                        form->itemAt(row, QFormLayout::FieldRole)->widget());
    }
    m_server->clear();
    for (const KnownServer &server : info.knownServers)
        m_server->addItem(server.title);
    m_server->setCurrentIndex(0);
    m_baud->lineEdit()->setPlaceholderText(tr("Automatic"));
    m_name->setPlaceholderText(info.kind);
    m_networkPort->setValue(info.defaultPort);
    onServerChosen();

    const QSignalBlocker quiet(m_transport);
    m_transport->clear();
    for (const Transport each : info.transports)
        m_transport->addItem(transportTitle(each), int(each));
    if (info.hasSimulator())
        m_transport->addItem(transportTitle(Transport::Simulator), int(Transport::Simulator));
    onTransportChanged();
}

void ConnectDialog::onServerChosen()
{
    if (m_server->currentIndex() < 0)
        return;
    const KnownServer &server = family().info().knownServers[m_server->currentIndex()];
    m_networkPort->setValue(server.port);
    m_path->setText(server.path);
}

void ConnectDialog::onTransportChanged()
{
    const bool isSerial = transport() == Transport::Serial;
    const bool isSimulated = transport() == Transport::Simulator;
    m_form->setRowVisible(m_port, isSerial);
    m_advancedForm->setRowVisible(m_baud, isSerial);
    m_form->setRowVisible(m_host, !isSerial && !isSimulated && transport() != Transport::UdpIn);
    for (QWidget *field : std::initializer_list<QWidget *>{m_server, m_path, m_user, m_password})
        m_form->setRowVisible(field, transport() == Transport::Http);
    m_form->setRowVisible(m_listenHost, transport() == Transport::UdpIn);
    m_form->setRowVisible(m_networkPort, !isSerial && !isSimulated);
    for (const OptionRow &row : m_options)
        row.form->setRowVisible(row.field, isSimulated || !row.isSimulatorOnly);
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

QUrl ConnectDialog::webAddress() const
{
    const QString path = m_path->text().trimmed();
    QUrl url(m_scheme + u"://host"_s + (path.startsWith(u'/') ? path : u'/' + path));
    url.setHost(m_host->text().trimmed());
    url.setPort(m_networkPort->value());
    if (!m_user->text().isEmpty())
        url.setUserName(m_user->text(), QUrl::DecodedMode);
    return url;
}

void ConnectDialog::composeAddress()
{
    if (m_isFilling)
        return;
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
    if (address.transport == Transport::Http)
        address.url = webAddress();
    for (const OptionRow &row : m_options) {
        if (!row.isSimulatorOnly || address.transport == Transport::Simulator)
            row.field->addTo(address.options);
    }
    setIfGiven(u"name"_s, m_name->text());
    // A host that is a whole address, and was typed rather than pasted, stands for itself.
    const bool isWhole = m_host->isVisibleTo(this) && m_host->text().contains(u"://");
    m_address->setEditText(isWhole ? m_host->text() : address.toStringWithPassword());
    m_error->setMessage({});
}

void ConnectDialog::fillFrom(const QString &addressText)
{
    const Result<Address> address = m_station.fleet().families().parseAddress(addressText);
    if (!address)
        return;
    const QScopedValueRollback filling(m_isFilling, true);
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
    if (address->transport == Transport::Http)
        fillWebFields(*address);
    for (const OptionRow &row : m_options)
        row.field->takeFrom(address->options);
    m_error->setMessage({});
    // It may hold more than the form can.
    Address shown = *address;
    shown.url.setPassword({});
    if (m_address->currentText() != addressText)
        m_address->setEditText(shown.toStringWithPassword());
}

void ConnectDialog::fillWebFields(const Address &address)
{
    m_scheme = address.url.scheme();
    m_path->setText(address.url.toString(QUrl::RemoveScheme | QUrl::RemoveAuthority));
    m_user->setText(address.url.userName());
    m_password->setText(address.url.password());
    const std::vector<KnownServer> &servers = family().info().knownServers;
    const auto known = std::ranges::find(servers, std::pair(address.port, m_path->text()),
                                         [](const KnownServer &server) { return std::pair(server.port, server.path); });
    m_server->setCurrentIndex(known == servers.end() ? -1 : int(known - servers.begin()));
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
    QString text = m_address->currentText();
    if (Result<Address> address = m_station.fleet().families().parseAddress(text);
        address && address->transport == Transport::Http && !m_password->text().isEmpty()) {
        // A password that was typed into the address is in its own field by now, where it is hidden and can be
        // corrected.
        address->url.setPassword({});
        m_address->setEditText(address->toStringWithPassword());
        address->url.setPassword(m_password->text(), QUrl::DecodedMode);
        text = address->toStringWithPassword();
    }
    const Result<LiveSession *> device = m_station.connectTo(text);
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
