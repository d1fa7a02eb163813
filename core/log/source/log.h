#pragma once

#include "core/log/index/checkpoints.h"

#include <mutex>

namespace binnacle {

struct LogDevice {
    DeviceSettings settings;
    /// Both are null for a device that this release cannot decode; `problem` then says why.
    const Family *family = nullptr;
    std::shared_ptr<const Tracker> firstState;
    QString problem;
};

/// Holds an open log of any format, with the checkpoints that make seeking quick. Any thread may call it.
class Log {
public:
    /// Tells the format by content, never by name.
    static Result<std::shared_ptr<Log>> open(const QString &path, const FamilyList &families,
                                             const LogOptions &options = {});
    Log(std::shared_ptr<LogFile> file, std::unique_ptr<PacketLog> packets, FamilyList families, LogOptions options);

    [[nodiscard]] const LogFile &file() const { return *m_file; }
    [[nodiscard]] const PacketLog &packets() const { return *m_packets; }
    [[nodiscard]] const FamilyList &families() const { return m_families; }
    [[nodiscard]] bool isGrowing() const { return m_options.isGrowing; }
    /// Returns what the user should know of the whole file.
    [[nodiscard]] QStringList caveats() const;
    /// Returns the devices met so far.
    [[nodiscard]] std::vector<LogDevice> devices() const;

    /// They change how long a seek takes, never what it finds, so any reader may add to them.
    [[nodiscard]] Checkpoints &checkpoints() const { return m_checkpoints; }

private:
    [[nodiscard]] LogDevice makeDevice(DeviceSettings settings, std::size_t index) const;

    std::shared_ptr<LogFile> m_file;
    std::unique_ptr<PacketLog> m_packets;
    FamilyList m_families;
    LogOptions m_options;

    mutable std::mutex m_mutex;
    mutable std::vector<LogDevice> m_devices;
    mutable Checkpoints m_checkpoints{isGrowing() ? Checkpoints::sparseLimit : Checkpoints::denseLimit};
};

} // namespace binnacle
