#pragma once

#include "core/link/serial_ports.h"
#include "core/station/station.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace binnacle {

class Banner;
class OptionField;

/// Builds an address, and stays open until its link has opened, so that an error appears where it can be mended.
class ConnectDialog final : public QDialog {
    Q_OBJECT

public:
    ConnectDialog(Station &station, const QStringList &recentAddresses, QWidget *parent);

    void setKind(const QString &kind);
    /// Returns whether this dialog is waiting for that device, and will show its error.
    [[nodiscard]] bool isWaitingFor(const LiveSession *device) const { return device == m_pending; }

signals:
    void connected(binnacle::LiveSession *device);
    /// The address of a serial port names its adapter too, where that has a serial number.
    void saveRequested(const QString &address);

private:
    void buildForm();
    QWidget *makeAdvancedArea();
    [[nodiscard]] const Family &family() const;
    [[nodiscard]] Transport transport() const;
    void onKindChanged();
    void onServerChosen();
    void onTransportChanged();
    void listPorts();
    void composeAddress();
    [[nodiscard]] QUrl webAddress() const;
    void fillFrom(const QString &addressText);
    void fillWebFields(const Address &address);
    void setListenHost(const QString &host);
    void tryToConnect();
    [[nodiscard]] QString lastingAddress(Address address) const;

    Station &m_station;
    QFormLayout *m_form;
    QFormLayout *m_advancedForm;
    QComboBox *m_kind;
    QComboBox *m_transport;
    QComboBox *m_port;
    QComboBox *m_baud;
    QLineEdit *m_host;
    QComboBox *m_listenHost;
    QSpinBox *m_networkPort;
    QComboBox *m_server;
    QLineEdit *m_path;
    QLineEdit *m_user;
    QLineEdit *m_password;
    QLineEdit *m_name;
    QComboBox *m_address;
    struct OptionRow {
        OptionField *field = nullptr;
        QFormLayout *form = nullptr;
        bool isSimulatorOnly = false;
    };
    std::vector<OptionRow> m_options;
    QString m_scheme = QStringLiteral("http");
    /// While the form follows an address, it must not write that address anew.
    bool m_isFilling = false;
    QCheckBox *m_saves;
    Banner *m_error;
    QPushButton *m_connectButton = nullptr;
    QPointer<LiveSession> m_pending;
    std::vector<SerialPort> m_ports;
};

} // namespace binnacle
