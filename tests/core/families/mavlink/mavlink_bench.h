#pragma once

#include "core/families/mavlink/capture/capture.h"
#include "core/families/mavlink/dialect/dialect_files.h"
#include "core/families/mavlink/family.h"
#include "core/families/mavlink/protocol/frame_writer.h"
#include "core/families/mavlink/tracker/tracker.h"
#include "core/log/source/log.h"
#include "core/platform/files.h"
#include "tests/support/real_logs.h"

#include <QTemporaryDir>

namespace binnacle::test {

using FieldValues = std::initializer_list<std::pair<std::string_view, double>>;

constexpr Timestamp benchStart(1'700'000'000s);

inline mavlink::Message messageOf(std::string_view name, FieldValues values = {})
{
    mavlink::Message message(*mavlink::Dialect::builtIn()->find(name));
    for (const auto &[field, value] : values)
        message.set(field, value);
    return message;
}

inline mavlink::Message heartbeatOf(Autopilot autopilot, bool isArmed = false)
{
    return messageOf("HEARTBEAT", {{"type", 2}, {"autopilot", int(autopilot)}, {"base_mode", isArmed ? 0x80 : 0}});
}

inline mavlink::Message masksOf(std::uint32_t present, std::uint32_t enabled, std::uint32_t health)
{
    const auto &names = SensorMasks::fieldNames;
    return messageOf("SYS_STATUS", {{names[0], present}, {names[1], enabled}, {names[2], health}});
}

/// With nothing built in beneath it.
inline Result<std::shared_ptr<const mavlink::Dialect>> bareDialect(const QStringList &paths)
{
    return mavlink::readDialectFiles(paths).and_then([](const std::vector<Attachment> &attachments) {
        std::vector<mavlink::DialectFile> files;
        files.reserve(attachments.size());
        for (const Attachment &each : attachments)
            files.push_back(valueOf(mavlink::DialectFile::parse(each.name, *each.content)));
        return mavlink::Dialect::compile(std::move(files), false);
    });
}

inline const mavlink::Dialect &officialDefinitions()
{
    static const std::shared_ptr<const mavlink::Dialect> dialect = valueOf(bareDialect({officialDialect()}));
    return *dialect;
}

inline std::shared_ptr<Log> openMavlinkLog(const QString &path, const LogOptions &options = {})
{
    return valueOf(Log::open(path, FamilyList({&mavlink::family()}), options));
}

struct ScratchFolder : QTemporaryDir {
    /// Returns the file's path.
    QString put(const QString &name, const QByteArray &content) const
    {
        QDir().mkpath(QFileInfo(filePath(name)).path());
        return valueOf(writeFile(filePath(name), viewOf(content)).map([&] { return filePath(name); }));
    }
};

/// A tracker that hears whatever the test makes up. What it has heard is also kept as a .tlog.
struct MavlinkBench {
    explicit MavlinkBench(std::optional<mavlink::SigningKey> key = {})
        : tracker(mavlink::Dialect::builtIn(), mavlink::MavlinkTracker::Input::Stream, key)
    {
    }

    void hear(ByteView frame, PeerId peer = PeerId::Any)
    {
        tracker.consume({now, PacketKind::Received, peer, frame}, results);
        appendBigEndian(tlog, toUnixMicroseconds(now));
        append(tlog, frame);
    }

    void hear(const mavlink::Message &message, mavlink::ComponentId from = {1, 1})
    {
        hear(writers.try_emplace(from, from).first->second.write(message));
    }

    void wait(Duration duration) { tracker.advance(now += duration, results); }

    [[nodiscard]] QStringList eventTexts(Event::Severity lowest = Event::Severity::Info) const
    {
        QStringList texts;
        for (const Event &event : results.events) {
            if (event.severity >= lowest)
                texts << event.text();
        }
        return texts;
    }

    [[nodiscard]] QString saveTlog() const { return folder.put(u"flight.tlog"_s, toByteArray(tlog)); }

    mavlink::MavlinkTracker tracker;
    RecordList results;
    Timestamp now = benchStart;
    std::map<mavlink::ComponentId, mavlink::FrameWriter> writers;
    Bytes tlog;
    ScratchFolder folder;
};

} // namespace binnacle::test
