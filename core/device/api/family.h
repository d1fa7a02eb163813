#pragma once

#include "core/device/api/command.h"
#include "core/device/api/command_table.h"
#include "core/device/api/driver.h"
#include "core/device/api/option_spec.h"
#include "core/device/api/tracker.h"
#include "core/link/address.h"
#include "core/link/http_advice.h"
#include "core/link/simulator.h"
#include "core/series/derived_field.h"

namespace binnacle {

/// Represents a file that decides how a device's bytes are read, such as definitions or a profile. Recordings carry a
/// copy.
struct Attachment {
    bool operator==(const Attachment &) const = default;

    QString name;
    SharedBytes content;
    /// A secret, such as a signing key, is never recorded.
    bool isSecret = false;
};

/// Holds all that is needed to make a device's tracker, live or from a recording.
struct DeviceSettings {
    Address address;
    std::vector<Attachment> attachments;
};

/// Says where a known kind of server is found on its host.
struct KnownServer {
    QString title;
    quint16 port = 0;
    QString path;
};

class LogFile;
class PacketLog;
struct LogOptions;

/// These are the paths of the definition files that the user has added, by the kind of the family that decodes with
/// them.
using DefinitionPaths = QMap<QString, QStringList>;

/// Represents a kind of log file that a family reads.
struct LogFormat {
    /// The description stands in a list, as in "a .xyz log".
    QString description;
    /// File dialogs offer these. The format itself is told by content.
    QStringList filePatterns;
    /// Returns null for any other kind of file.
    Result<std::unique_ptr<PacketLog>> (*open)(const std::shared_ptr<LogFile> &, const LogOptions &) = nullptr;
    /// A format whose files begin in a fixed way is tried before one that has to be guessed.
    bool hasSignature = false;
    /// This is said of a file that has such a name, but that no family can read.
    QString adviceForName;
};

/// Represents a file format that holds a family's frames byte for byte, for export.
struct FrameFormat {
    /// `--format` takes this name, and the file's name ends in it.
    QString name;
    QString title;
    void (*appendFrame)(Bytes &file, Timestamp unixTime, ByteView frame) = nullptr;
};

/// Names the UDP target that a link's traffic is passed on to.
struct Forwarding {
    HostAndPort target;
    /// This says whether what the target sends back is passed to the robot.
    bool allowsUplink = false;
};

/// Holds what a family can do. Only `kind` and `title` are required.
struct FamilyInfo {
    [[nodiscard]] bool hasSimulator() const { return !demoAddress.isEmpty(); }
    [[nodiscard]] bool canConnect() const { return !transports.empty() || hasSimulator(); }

    /// Addresses begin with the kind.
    QString kind;
    QString title;
    /// The usual transport comes first. A family that only reads files has none.
    std::vector<Transport> transports;
    int defaultBaud = 0;
    quint16 defaultPort = 0;
    /// Every family also takes `name` and `baud`, and for a simulator `seed`, `ready`, `fault` and `host`.
    std::vector<OptionSpec> options;
    /// Only a simulator takes these.
    std::vector<OptionSpec> simulatorOptions;
    /// The Connect dialog folds away all options but those of these names.
    QStringList essentialOptions;
    /// `Family` adds `wait`, `stop`, `raw`, `sim` and `help`.
    std::vector<CommandSpec> commands;
    /// Scripts are checked against the topics of its records. A family whose topics are not fixed leaves them empty.
    QStringList topics;
    QStringList faults;
    /// `--demo` connects to this simulator, and then runs the commands. A family without a simulator leaves it empty.
    QString demoAddress;
    QStringList demoCommands;
    /// Without this, the address serves only the Simulate button.
    bool isInDemo = true;
    /// A driven family gets the keys, `raw` and a guard, and a live device of it turns Space into Stop all.
    bool isDriven = false;
    /// Stop all has nothing to do with a device that cannot move at all.
    bool canMove = true;
    /// Its presentation is a `VideoFrame`.
    bool hasVideo = false;
    /// A family that is reached over HTTP has these. Its simulator serves the first.
    std::vector<KnownServer> knownServers;
    HttpAdvice httpAdvice;
    std::optional<LogFormat> logFormat;
    std::optional<FrameFormat> frameFormat;
    /// A family that takes definition files names the member of the settings in which their paths are kept.
    QString definitionsSetting;
    /// Labels leave out this `Origin::label()`, because most links have no other.
    std::string usualOrigin;
    DerivedTopic derivedTopic;
};

struct SimulatorSettings {
    /// These are all of the address's options.
    Options options;
    /// These come from `fault=NAME[=VALUE],...`. Their names have been checked against `FamilyInfo::faults`.
    Options faults;
    std::uint32_t seed = 1;
    /// Starts awake and booted.
    bool isReady = false;
    std::vector<Attachment> attachments;
    Timestamp startTime;
};

/// Holds what is too costly to work out on the GUI thread, such as a decoded picture.
class Presentation {
public:
    virtual ~Presentation() = default;
};

/// Represents a place on Earth.
struct Location {
    double latitudeDeg = 0;
    double longitudeDeg = 0;
    /// The altitude is above sea level.
    double altitudeM = 0;
};

/// Represents one kind of robot or log. It must decode, and may also drive and simulate. It has no state, and any
/// thread calls it.
class Family {
public:
    explicit Family(FamilyInfo info);
    virtual ~Family() = default;

    [[nodiscard]] const FamilyInfo &info() const { return m_info; }

    [[nodiscard]] virtual Result<std::unique_ptr<Tracker>> makeTracker(const DeviceSettings &settings) const = 0;
    /// `tracker` came from `makeTracker()` and outlives the driver. The default driver only listens.
    [[nodiscard]] virtual Result<std::unique_ptr<Driver>> makeDriver(const DeviceSettings &settings,
                                                                     const Tracker &tracker) const;
    [[nodiscard]] virtual Result<std::unique_ptr<Simulator>> makeSimulator(const SimulatorSettings &settings) const;

    /// Reads the files that the address's options name, and the definition files that the user has added.
    [[nodiscard]] virtual Result<std::vector<Attachment>> readAttachments(const Address &address,
                                                                          const QStringList &definitionPaths) const;
    [[nodiscard]] virtual Result<std::optional<Forwarding>> forwardingFor(const Address &address) const;

    /// Runs on a worker thread for each state that is shown. Return `previous`, which may be null, if it still holds.
    [[nodiscard]] virtual std::shared_ptr<const Presentation>
    present(const Tracker &tracker, const std::shared_ptr<const Presentation> &previous) const;

    /// By default the unit is read from the end of the field's name: `_mm`, `_deg`, `_mv` and so on.
    [[nodiscard]] virtual FieldUnit unitOf(const Tracker &tracker, std::string_view topic,
                                           std::string_view field) const;

    /// Returns what works out a series that is neither a field nor derived, or null. It lasts as long as the program.
    [[nodiscard]] virtual const Formula *formulaFor(const SeriesKey & /*key*/) const { return nullptr; }
    /// Returns what a value of a derived field is called, if its values have names.
    [[nodiscard]] virtual QString valueName(const Tracker & /*tracker*/, const SeriesKey & /*key*/,
                                            double /*value*/) const
    {
        return {};
    }

    /// Returns the place that a record reports, for the map of a viewer that opens an export.
    [[nodiscard]] virtual std::optional<Location> locationIn(const Record & /*record*/) const { return std::nullopt; }
    /// Says in a few words, for the console, what one write to the robot means. The text is empty if that cannot be
    /// told.
    [[nodiscard]] virtual QString describeSent(const Tracker & /*tracker*/, ByteView /*bytes*/) const { return {}; }

    /// Checks the address's option names, and reads its attachments.
    [[nodiscard]] Result<DeviceSettings> settingsFor(const Address &address,
                                                     const DefinitionPaths &definitions = {}) const;
    [[nodiscard]] Result<std::unique_ptr<Simulator>> simulatorFor(const DeviceSettings &settings, Timestamp now) const;
    /// Returns the rate that a serial port opens at.
    [[nodiscard]] Result<int> baudFor(const Address &address) const;
    [[nodiscard]] Result<const CommandSpec *> findCommand(const QString &verb) const;

private:
    FamilyInfo m_info;
};

} // namespace binnacle
