#pragma once

#include "core/base/bytes.h"
#include "core/families/camera/sim/faults.h"

namespace binnacle::camera {

/// Says how one kind of server frames its pictures.
struct ServerStyle {
    [[nodiscard]] QByteArray streamHeaders(const Faults &faults) const;
    [[nodiscard]] QByteArray snapshotHeaders(qsizetype length) const;
    [[nodiscard]] QByteArray part(const QByteArray &jpeg, bool isFirst, const Faults &faults) const;

    const char *name = nullptr;
    const char *boundary = nullptr;
    const char *lengthHeader = "Content-Length: ";
    bool isChunked = false;
    /// Otherwise the boundary is sent only with the next picture.
    bool endsPartWithBoundary = true;
    bool servesOneViewer = false;
    bool namesBoundary = true;
    bool givesSnapshotLength = true;
};

/// The first is the usual one.
std::span<const ServerStyle> serverStyles();
QStringList serverStyleNames();

} // namespace binnacle::camera
