#include "widgets/shell/connecting/device_list.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QScopeGuard>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace binnacle {

namespace {

using Health = DeviceListModel::Health;

/// A list that is this narrow shows only icons.
bool isStrip(const QWidget &list)
{
    return list.width() < 100;
}

class DeviceDelegate final : public QStyledItemDelegate {
public:
    explicit DeviceDelegate(QListView *view)
        : QStyledItemDelegate(view)
        , m_view(view)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QString advice = isStrip(*m_view) ? QString() : index.data(DeviceListModel::AdviceRole).toString();
        const QRect room(0, 0, m_view->viewport()->width() - 2 * margin, 400);
        const int adviceHeight =
            QFontMetrics(theme::captionFont()).boundingRect(room, Qt::TextWordWrap, advice).height();
        return {30, 2 * option.fontMetrics.height() + 2 * margin + (advice.isEmpty() ? 0 : adviceHeight + 4)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        using theme::Role;
        const bool hasKeys = index.data(DeviceListModel::HasKeysRole).toBool();
        const auto health = Health(index.data(DeviceListModel::HealthRole).toInt());
        const int line = option.fontMetrics.height();
        const QRect inner = option.rect.marginsRemoved({margin, margin, margin, margin});
        painter->save();
        const QScopeGuard restore([painter] { painter->restore(); });
        painter->setRenderHint(QPainter::Antialiasing);
        if (hasKeys)
            painter->fillRect(option.rect, theme::tint(Role::Accent, 0.13));
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(theme::color(Role::Accent));
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        }
        theme::familyIcon(index.data(DeviceListModel::KindRole).toString(),
                          health == Health::Good ? Role::Text : Role::Muted)
            .paint(painter, {inner.left(), inner.top() + line - 12, 24, 24});

        const QRectF nameBox(inner.left() + 33, inner.top(), inner.width() - 33 - 18, line);
        constexpr std::array healthRoles{Role::Muted, Role::Good, Role::Warning, Role::Fault, Role::Accent};
        const QColor ink = theme::color(healthRoles[std::size_t(health)]);
        painter->setPen(QPen(ink, 1.2));
        painter->setBrush(health == Health::Good ? QBrush(ink) : Qt::NoBrush);
        painter->drawEllipse(isStrip(*m_view) ? QPointF(inner.bottomRight())
                                              : QPointF(nameBox.left() + 4, nameBox.bottom() + line / 2.0),
                             3, 3);
        if (isStrip(*m_view))
            return;

        if (hasKeys)
            theme::icon(u"keys"_s, Role::Accent).paint(painter, {inner.right() - 16, inner.top(), 16, line});
        painter->setFont(theme::valueFont());
        painter->setPen(theme::color(Role::Text));
        painter->drawText(
            nameBox, Qt::AlignVCenter,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideMiddle, int(nameBox.width())));
        painter->setFont(theme::captionFont());
        painter->setPen(health == Health::Good || health == Health::InLog ? theme::color(Role::Muted) : ink);
        drawSteadyText(*painter, nameBox.adjusted(13, line, 22, line), Qt::AlignLeft,
                       index.data(DeviceListModel::StatusRole).toString());
        painter->setPen(theme::color(Role::Muted));
        painter->drawText(inner.adjusted(0, 2 * line + 4, 0, margin), Qt::TextWordWrap,
                          index.data(DeviceListModel::AdviceRole).toString());
    }

private:
    static constexpr int margin = 9;
    QListView *m_view;
};

} // namespace

DeviceList::DeviceList(Station &station, QWidget *parent)
    : QListView(parent)
    , m_station(station)
    , m_model(new DeviceListModel(station, this))
{
    setModel(m_model);
    setItemDelegate(new DeviceDelegate(this));
    setAccessibleName(tr("Devices"));
    // A click hands a robot the arrow keys, so it must not hand them to this list.
    setFocusPolicy(Qt::TabFocus);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_model, &QAbstractItemModel::dataChanged, this, [this] { scheduleDelayedItemsLayout(); });
    const auto forward = [this](auto signal) {
        return [this, signal](const QModelIndex &index) {
            if (Session *device = m_model->sessionAt(index))
                emit(this->*signal)(device);
        };
    };
    connect(this, &QListView::clicked, this, forward(&DeviceList::chosen));
    connect(this, &QListView::activated, this, forward(&DeviceList::opened));
}

void DeviceList::contextMenuEvent(QContextMenuEvent *event)
{
    const QModelIndex index = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    Session *device = m_model->sessionAt(index);
    if (!device)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Show its panels"), device, [this, device] { emit opened(device); });
    menu->addAction(tr("Copy its address"), device,
                    [device] { QGuiApplication::clipboard()->setText(device->settings().address.toString()); });
    if (auto *live = qobject_cast<LiveSession *>(device))
        menu->addAction(tr("Disconnect"), live, [this, live] { m_station.fleet().disconnectFrom(live); });
    else
        menu->addAction(tr("Close this log"), this, [this, name = device->sourceName()] { m_station.closeLog(name); });
    menu->popup(event->globalPos());
}

void DeviceList::keyPressEvent(QKeyEvent *event)
{
    Session *device = m_model->sessionAt(currentIndex());
    if (event->key() != Qt::Key_Delete || !device)
        QListView::keyPressEvent(event);
    else if (device->isLive())
        m_station.fleet().disconnectFrom(qobject_cast<LiveSession *>(device));
    else
        m_station.closeLog(device->sourceName());
}

void DeviceList::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount() > 0 || isStrip(*this))
        return;
    QPainter painter(viewport());
    painter.setPen(theme::color(theme::Role::Muted));
    painter.drawText(viewport()->rect().adjusted(10, 10, -10, -10), Qt::TextWordWrap, tr("Nothing is connected."));
}

bool DeviceList::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QModelIndex index = indexAt(help->pos());
    if (const Session *device = m_model->sessionAt(index)) {
        const QStringList lines{
            device->settings().address.toString(), index.data(DeviceListModel::StatusRole).toString(),
            tr("Click to choose it, double-click for its panels, right-click to disconnect or close it.")};
        QToolTip::showText(help->globalPos(), plainToolTip(lines.join(u'\n')), this);
    }
    return true;
}

} // namespace binnacle
