#pragma once

#include "core/families/helm/family.h"
#include "core/families/helm/sim/simulator.h"
#include "core/families/helm/tracker/tracker.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

namespace binnacle::test {

/// A rig on a simulated pond, run until its radio is set up.
struct HelmRig {
    struct Sent {
        Timestamp time;
        /// Destination and payload, as in "AF 05 02 88 00".
        QString text;
    };

    explicit HelmRig(const QString &options = {})
        : rig(helm::family(), u"helm+sim:?"_s + options)
    {
        if (!rig.runUntilReady())
            qFatal("The radio was never set up");
    }

    [[nodiscard]] const helm::HelmState &state() const { return rig.tracker<helm::HelmTracker>().state(); }
    [[nodiscard]] helm::HelmSimulator &simulator() { return rig.simulator<helm::HelmSimulator>(); }
    [[nodiscard]] QString sentence() const { return explain(state(), rig.tracker().isLinkOpen(), rig.now()).sentence; }

    /// The first error, or nothing.
    [[nodiscard]] QString perform(const QString &script)
    {
        for (const QString &command : script.split(u';')) {
            if (const Result<QString> outcome = rig.perform(command, 100s); !outcome)
                return outcome.error().message;
        }
        return {};
    }

    /// The game packets sent since `since`.
    [[nodiscard]] std::vector<Sent> sent(Timestamp since = {}) const
    {
        std::vector<Sent> found;
        for (const OwnedPacket &packet : rig.packets) {
            if (packet.kind == PacketKind::Sent && packet.time >= since && packet.bytes.size() == 12
                && packet.bytes[3] == 0x01)
                found.push_back(
                    {packet.time,
                     toHex(ByteView(packet.bytes).subspan(5, 2)) + u' ' + toHex(ByteView(packet.bytes).subspan(8, 3))});
        }
        return found;
    }

    Rig rig;
};

} // namespace binnacle::test

#define PERFORM(bench, script) QCOMPARE((bench).perform(u"" script ""_s), QString())
