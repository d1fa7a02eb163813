#pragma once

#include "core/device/api/command.h"
#include "core/device/api/driver.h"
#include "core/device/api/tracker.h"
#include "core/link/address.h"
#include "core/link/simulator.h"

namespace binnacle {

/// A file that decides how a device's bytes are read, such as a dialect or a profile. Recordings carry a copy.
struct Attachment {
    bool operator==(const Attachment &) const = default;

    QString name;
    SharedBytes content;
    /// A secret, such as a signing key, is never recorded.
    bool isSecret = false;
};

/// All that is needed to make a device's tracker, live or from a recording.
struct DeviceSettings {
    Address address;
    std::vector<Attachment> attachments;
};

/// An address option. The Connect dialog makes its form from these.
struct OptionSpec {
    QString name;
    QString label;
    /// Empty where any text will do.
    QStringList choices;
    /// What leaving it out means, in a few words: "detected".
    QString whenAbsent;
    bool isSimulatorOnly = false;
    /// Set for an option that is off unless given. The dialog shows a check box, with this text as its tool tip.
    QString checkBoxHelp;
};

struct FamilyInfo {
    /// As in addresses: "roomba".
    QString kind;
    QString title;
    /// The usual one first. The simulator is always offered.
    std::vector<Transport> transports;
    int defaultBaud = 0;
    quint16 defaultPort = 0;
    /// Besides `name` and `baud`, and a simulator's `seed`, `ready`, `fault` and `host`, which every family has.
    std::vector<OptionSpec> options;
    /// Besides `wait`, `stop`, `raw`, `help` and `sim`, which every family has.
    std::vector<CommandSpec> commands;
    QStringList faults;
    /// What `--demo` connects to, and the commands that it then runs to bring the robot to life.
    QString demoAddress;
    QStringList demoCommands;
    /// False for machines that we only watch: `raw` is refused, and a live one does not turn Space into Stop all.
    bool isDriven = true;
};

struct SimulatorSettings {
    /// All of the address's options.
    Options options;
    /// From `fault=NAME[=VALUE],...`, with the names checked against `FamilyInfo::faults`.
    Options faults;
    std::uint32_t seed = 1;
    /// Starts awake and booted.
    bool isReady = false;
    std::vector<Attachment> attachments;
    Timestamp startTime;
};

/// What is too costly to work out on the GUI thread, such as a decoded picture.
class Presentation {
public:
    virtual ~Presentation() = default;
};

/// How a numeric field is shown: the raw value times `scale` is in `unit`.
struct FieldUnit {
    QString unit;
    double scale = 1;
    /// The raw value that means "no data".
    std::optional<double> invalid;
};

/// A place on Earth.
struct Location {
    double latitudeDeg = 0;
    double longitudeDeg = 0;
    /// Above sea level.
    double altitudeM = 0;
};

/// One kind of robot. Implementations have no state, and are called from any thread.
class Family {
public:
    virtual ~Family() = default;

    [[nodiscard]] virtual FamilyInfo info() const = 0;

    /// Reads the files that the address's options name, or that `--dialect` gave.
    [[nodiscard]] virtual Result<std::vector<Attachment>> readAttachments(const Address &address,
                                                                          const QStringList &dialectPaths) const;

    [[nodiscard]] virtual Result<std::unique_ptr<Tracker>> makeTracker(const DeviceSettings &settings) const = 0;
    /// `tracker` came from `makeTracker()` and outlives the driver.
    [[nodiscard]] virtual Result<std::unique_ptr<Driver>> makeDriver(const DeviceSettings &settings,
                                                                     const Tracker &tracker) const = 0;
    [[nodiscard]] virtual Result<std::unique_ptr<Simulator>> makeSimulator(const SimulatorSettings &settings) const = 0;

    /// Runs on a worker thread for each state that is shown. Return `previous`, which may be null, if it still holds.
    [[nodiscard]] virtual std::shared_ptr<const Presentation>
    present(const Tracker &tracker, const std::shared_ptr<const Presentation> &previous) const;

    /// By default the unit is read from the end of the field's name: `_mm`, `_deg`, `_mv` and so on.
    [[nodiscard]] virtual FieldUnit unitOf(const Tracker &tracker, std::string_view topic,
                                           std::string_view field) const;

    /// For the map of a viewer that an export is opened in.
    [[nodiscard]] virtual std::optional<Location> locationIn(const Record & /*record*/) const { return std::nullopt; }
    /// For the console: what one write to the robot means, in a few words. Empty if it cannot be told.
    [[nodiscard]] virtual QString describeSent(const Tracker & /*tracker*/, ByteView /*bytes*/) const { return {}; }

    /// Checks the address's option names, and reads its attachments.
    [[nodiscard]] Result<DeviceSettings> settingsFor(const Address &address,
                                                     const QStringList &dialectPaths = {}) const;
    [[nodiscard]] Result<std::unique_ptr<Simulator>> simulatorFor(const DeviceSettings &settings, Timestamp now) const;
    /// The rate that a serial port opens at.
    [[nodiscard]] Result<int> baudFor(const Address &address) const;
    /// The family's own commands and the common ones.
    [[nodiscard]] std::vector<CommandSpec> allCommands() const;
    /// Refuses an unknown verb or a wrong number of arguments.
    [[nodiscard]] Result<CommandSpec> specFor(const Command &command) const;
};

} // namespace binnacle
