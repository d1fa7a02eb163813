#include "widgets/shell/connecting/device_dock.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace binnacle {

DeviceDock::DeviceDock(QWidget *list)
    : QDockWidget(tr("Devices"))
    , m_title(makeLabel(windowTitle()))
    , m_button(makeIconButton(u"collapse"_s, tr("Collapse the device list"),
                              tr("Show the devices as icons, or in full again")))
{
    setObjectName(u"devices"_s);
    setFeatures(NoDockWidgetFeatures);
    m_title->setFont(theme::valueFont(0.95));
    m_button->setIconSize({12, 12});
    auto *bar = new QWidget;
    bar->setLayout(makeRow({m_title, stretchItem, m_button}, {.margins = QMargins(8, 2, 8, 2)}));
    setTitleBarWidget(bar);
    setWidget(list);
    connect(m_button, &QToolButton::clicked, this, &DeviceDock::toggleRequested);
}

void DeviceDock::setCollapsed(bool isCollapsed)
{
    constexpr int stripWidth = 44;
    m_title->setVisible(!isCollapsed);
    m_button->setIcon(theme::icon(isCollapsed ? u"expand"_s : u"collapse"_s, theme::Role::Muted));
    widget()->setMinimumWidth(isCollapsed ? stripWidth : widget()->sizeHint().width());
    widget()->setMaximumWidth(isCollapsed ? stripWidth : QWIDGETSIZE_MAX);
}

} // namespace binnacle
