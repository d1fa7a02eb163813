#pragma once

#include "core/device/api/family_list.h"
#include "core/device/live/live_session.h"

#include <QPointer>

namespace binnacle {

/// Owns the live devices. It connects and disconnects them, carries out Stop all, and knows which one holds the keys.
class Fleet final : public QObject {
    Q_OBJECT

public:
    explicit Fleet(FamilyList families);
    /// Stops every robot, and waits until those stops have left.
    ~Fleet() override;

    [[nodiscard]] const FamilyList &families() const { return m_families; }
    void setDefinitions(const DefinitionPaths &paths) { m_definitions = paths; }
    [[nodiscard]] const DefinitionPaths &definitions() const { return m_definitions; }

    /// The link opens in the background. A name that is taken gets a number.
    Result<LiveSession *> connectTo(const QString &address);
    void disconnectFrom(LiveSession *device);
    void disconnectAll();
    [[nodiscard]] std::vector<LiveSession *> devices() const;
    [[nodiscard]] LiveSession *find(const QString &name) const;
    /// This also counts devices that are still sending their last stop.
    [[nodiscard]] bool isEmpty() const { return m_devices.empty() && m_closing.empty(); }
    [[nodiscard]] bool hasDrivenDevice() const;

    void stopAll();
    void releaseStopAll();
    [[nodiscard]] bool isStopLatched() const { return m_isStopLatched; }

    [[nodiscard]] LiveSession *keyHolder() const { return m_keyHolder; }
    /// Ends the held motion of the one that had them. A device that is only watched cannot take them.
    void giveKeysTo(LiveSession *device);

signals:
    /// Before its link is opened.
    void deviceAdded(binnacle::LiveSession *device);
    void devicesChanged();
    void stopLatchChanged();
    void keyHolderChanged();

private:
    [[nodiscard]] QString freeName(const QString &wanted) const;
    void forget(LiveSession *device);

    FamilyList m_families;
    DefinitionPaths m_definitions;
    std::vector<std::unique_ptr<LiveSession>> m_devices;
    std::vector<std::unique_ptr<LiveSession>> m_closing;
    LiveSession *m_keyHolder = nullptr;
    bool m_isStopLatched = false;
};

} // namespace binnacle
