#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/link/pty_link.h"
#include "core/link/simulator_server.h"
#include "core/link/tcp_server_link.h"
#include "core/link/udp_link.h"
#include "core/platform/quit_signals.h"
#include "core/station/built_in_families.h"

#include <CLI/CLI.hpp>

namespace binnacle::cli {

namespace {

struct SimArguments {
    [[nodiscard]] Address simulatorAddress() const
    {
        Address address{toQString(kind).toLower(), Transport::Simulator};
        address.options = Options::parse(toStringList(options).join(u'\n'), u'\n');
        for (const auto &[name, value] : namedOptions) {
            if (!value.empty())
                address.options.set(toQString(name), toQString(value));
        }
        if (!faults.empty())
            address.options.set(u"fault"_s, toStringList(faults).join(u','));
        address.options.set(u"ready"_s, isReady ? u"1"_s : u"0"_s);
        return address;
    }

    std::string kind;
    bool usesPty = false;
    std::optional<quint16> tcpPort;
    std::string udpAddress;
    std::map<std::string, std::string> namedOptions;
    std::vector<std::string> options;
    std::vector<std::string> faults;
    bool isReady = false;
    DialectArguments dialects;
};

struct OpenLink {
    std::unique_ptr<Link> link;
    /// This is what a station connects to, without its kind and options.
    Address address;
};

Result<> openNow(Link &link)
{
    Result<> outcome;
    const auto connection =
        QObject::connect(&link, &Link::failed, [&outcome](const QString &reason) { outcome = fail(reason); });
    link.open();
    QObject::disconnect(connection);
    return outcome;
}

// With a port, the robot writes to a station that listens there, as an autopilot does. With port 0 it listens itself.
Result<OpenLink> openUdp(const QString &text)
{
    Result<HostAndPort> where = HostAndPort::parse(text, 0);
    if (!where)
        return errorOf(where);
    if (where->host == u"localhost")
        where->host = u"127.0.0.1"_s;
    if (!QHostAddress(where->host).isLoopback())
        return misuse(Text::tr("Simulators stay on loopback: use 127.0.0.1, not %1").arg(where->host));
    const bool listens = where->port == 0;
    auto link =
        std::make_unique<UdpLink>(listens ? UdpLink::Role::Listen : UdpLink::Role::Call, where->host, where->port);
    if (const Result<> opened = openNow(*link); !opened)
        return errorOf(opened);
    if (const Address address{{}, Transport::UdpOut, where->host, link->localPort()}; listens)
        return OpenLink{std::move(link), address};
    // Most robots speak only when spoken to, and a listening station cannot speak until it has heard from us.
    auto *greeter = new QTimer(link.get());
    QObject::connect(greeter, &QTimer::timeout, link.get(), [udp = link.get()] { udp->write({}, PeerId::Any); });
    greeter->start(500ms);
    return OpenLink{std::move(link), {{}, Transport::UdpIn, where->host, where->port}};
}

Result<OpenLink> openLink(const SimArguments &arguments)
{
    if (arguments.usesPty) {
        auto link = std::make_unique<PtyLink>();
        return openNow(*link).map([&link] {
            const Address address{{}, Transport::Serial, link->path()};
            return OpenLink{std::move(link), address};
        });
    }
    if (arguments.tcpPort) {
        auto link = std::make_unique<TcpServerLink>(QHostAddress::LocalHost, *arguments.tcpPort);
        return openNow(*link).map([&link] {
            const Address address{{}, Transport::Tcp, u"127.0.0.1"_s, link->port()};
            return OpenLink{std::move(link), address};
        });
    }
    return openUdp(toQString(arguments.udpAddress));
}

/// A station needs the simulator's model and the like too, but not what only a simulator takes.
Options stationOptions(const Family &family, const Options &simulatorOptions)
{
    Options options;
    for (const OptionSpec &spec : family.info().options) {
        if (simulatorOptions.contains(spec.name))
            options.set(spec.name, simulatorOptions.text(spec.name));
    }
    return options;
}

Result<ExitStatus> serve(const SimArguments &arguments)
{
    const Address address = arguments.simulatorAddress();
    const Result<const Family *> family = builtInFamilies().find(address.kind);
    if (!family)
        return errorOf(family);
    Result<std::unique_ptr<Simulator>> simulator = (*family)
                                                       ->settingsFor(address, arguments.dialects.definitions())
                                                       .and_then([&family](const DeviceSettings &settings) {
                                                           return (*family)->simulatorFor(settings, currentTime());
                                                       });
    if (!simulator)
        return errorOf(simulator);
    const std::vector<KnownServer> &servers = (*family)->info().knownServers;
    if (!servers.empty() && !arguments.tcpPort)
        return misuse(Text::tr("This simulator speaks HTTP, so it needs --tcp PORT"));
    Result<OpenLink> open = openLink(arguments);
    if (!open)
        return errorOf(open);

    SimulatorServer server(std::move(*simulator), *open->link);
    if (const auto *pty = qobject_cast<PtyLink *>(open->link.get()))
        QObject::connect(pty, &PtyLink::hostBaudChanged, &server, &SimulatorServer::setHostBaud);
    const QuitSignals quitSignals;
    QObject::connect(&quitSignals, &QuitSignals::quitRequested, &QCoreApplication::quit);

    open->address.kind = address.kind;
    if (!servers.empty()) {
        open->address.url = QUrl(u"http://"_s + open->address.endpoint() + servers.front().path);
        open->address.transport = Transport::Http;
    }
    open->address.options = stationOptions(**family, address.options);
    if (const Result<> printed = print(open->address.toString().toStdString() + '\n'); !printed)
        return errorOf(printed);
    QCoreApplication::exec();
    return ExitStatus::Done;
}

} // namespace

Runner defineSim(CLI::App &command)
{
    auto arguments = std::make_shared<SimArguments>();
    command.add_option("KIND", arguments->kind, "srv1, roomba, mavlink, helm or camera")->required();
    CLI::App *link = command.add_option_group("Link", "The first line printed is the address to connect to");
    link->add_flag("--pty", arguments->usesPty, "Serve on a new pseudo-terminal");
    link->add_option("--tcp", arguments->tcpPort, "Listen on this loopback port; 0 picks a free one")
        ->type_name("PORT");
    link->add_option("--udp", arguments->udpAddress, "Write to a station that listens there; with port 0, listen")
        ->type_name("HOST:PORT");
    link->require_option(1);
    command.add_option("--model", arguments->namedOptions["model"], "Which robot of the kind")->type_name("M");
    command.add_option("--seed", arguments->namedOptions["seed"], "For all that is left to chance")->type_name("N");
    command.add_option("--language", arguments->namedOptions["language"], "SRV-1 programs: basic or c");
    command.add_option("--scene", arguments->namedOptions["scene"], "A picture for an SRV-1 or a camera to see")
        ->type_name("FILE");
    command.add_option("--fault", arguments->faults, "Misbehave in this way; may be repeated")
        ->type_name("NAME[=VALUE]")
        ->allow_extra_args(false);
    command.add_option("--option", arguments->options, "Any other option of a simulator's address; may be repeated")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
    command.add_flag("--ready", arguments->isReady, "Start awake and booted");
    arguments->dialects.declare(command);
    return [arguments] { return serve(*arguments); };
}

} // namespace binnacle::cli
