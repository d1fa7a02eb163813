#include "core/station/fleet.h"

#include "core/base/text.h"

#include <algorithm>

namespace binnacle {

namespace {

constexpr std::size_t liveDeviceLimit = 64;

bool isDriven(const LiveSession &device)
{
    return device.family().info().isDriven;
}

std::unique_ptr<LiveSession> takeFrom(std::vector<std::unique_ptr<LiveSession>> &devices, LiveSession *device)
{
    const auto place = std::ranges::find(devices, device, &std::unique_ptr<LiveSession>::get);
    if (place == devices.end())
        return nullptr;
    std::unique_ptr<LiveSession> taken = std::move(*place);
    devices.erase(place);
    return taken;
}

} // namespace

Fleet::Fleet(FamilyList families)
    : m_families(std::move(families))
{
}

Fleet::~Fleet()
{
    // All devices close at once, so that no robot waits for another's slow link.
    for (const std::unique_ptr<LiveSession> &device : m_devices)
        device->close();
    for (const auto *devices : {&m_devices, &m_closing}) {
        for (const std::unique_ptr<LiveSession> &device : *devices)
            device->waitUntilClosed();
    }
}

Result<LiveSession *> Fleet::connectTo(const QString &address)
{
    if (m_devices.size() == liveDeviceLimit)
        return fail(tr("No more than %1 devices can be connected at once").arg(liveDeviceLimit));
    Result<Address> parsed = m_families.parseAddress(address);
    if (!parsed)
        return errorOf(parsed);
    if (const QString name = freeName(parsed->deviceName()); name != parsed->deviceName())
        parsed->options.set(u"name"_s, name);
    const Family &family = **m_families.find(parsed->kind);
    const Result<DeviceSettings> settings = family.settingsFor(*parsed, m_definitions);
    if (!settings)
        return errorOf(settings);
    Result<std::unique_ptr<LiveSession>> created = LiveSession::create(family, *settings);
    if (!created)
        return errorOf(created);

    LiveSession *device = m_devices.emplace_back(std::move(*created)).get();
    connect(device, &LiveSession::closed, this, [this, device] { forget(device); });
    connect(device, &LiveSession::thawed, this, &Fleet::stopAll);
    emit deviceAdded(device);
    device->open();
    if (m_isStopLatched)
        device->stopAll();
    emit devicesChanged();
    if (!m_keyHolder)
        giveKeysTo(device);
    return device;
}

QString Fleet::freeName(const QString &wanted) const
{
    QString name = wanted;
    for (int number = 2; find(name); ++number)
        name = wanted + u'-' + QString::number(number);
    return name;
}

void Fleet::disconnectFrom(LiveSession *device)
{
    std::unique_ptr<LiveSession> taken = takeFrom(m_devices, device);
    if (!taken)
        return;
    m_closing.push_back(std::move(taken));
    device->close();
    // The keys pass to nobody: a key that is still down must not start another robot.
    if (device == m_keyHolder) {
        m_keyHolder = nullptr;
        emit keyHolderChanged();
    }
    emit devicesChanged();
}

void Fleet::disconnectAll()
{
    for (LiveSession *device : devices())
        disconnectFrom(device);
}

void Fleet::forget(LiveSession *device)
{
    disconnectFrom(device);
    if (std::unique_ptr<LiveSession> gone = takeFrom(m_closing, device))
        gone.release()->deleteLater();
    emit devicesChanged();
}

std::vector<LiveSession *> Fleet::devices() const
{
    std::vector<LiveSession *> devices;
    devices.reserve(m_devices.size());
    for (const std::unique_ptr<LiveSession> &device : m_devices)
        devices.push_back(device.get());
    return devices;
}

LiveSession *Fleet::find(const QString &name) const
{
    const auto place = std::ranges::find_if(m_devices, [&name](const auto &device) { return device->name() == name; });
    return place == m_devices.end() ? nullptr : place->get();
}

bool Fleet::hasDrivenDevice() const
{
    return std::ranges::any_of(m_devices, [](const auto &device) { return isDriven(*device); });
}

void Fleet::stopAll()
{
    for (const std::unique_ptr<LiveSession> &device : m_devices)
        device->stopAll();
    m_isStopLatched = true;
    emit stopLatchChanged();
}

void Fleet::releaseStopAll()
{
    for (const std::unique_ptr<LiveSession> &device : m_devices)
        device->releaseStopAll();
    m_isStopLatched = false;
    emit stopLatchChanged();
}

void Fleet::giveKeysTo(LiveSession *device)
{
    if (device == m_keyHolder || !device || !isDriven(*device))
        return;
    if (LiveSession *previous = std::exchange(m_keyHolder, device))
        previous->release();
    emit keyHolderChanged();
}

} // namespace binnacle
