#include "widgets/shell/toolbar/alert_button.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/shell/actions/action_registry.h"

namespace binnacle {

AlertButton::AlertButton(Alerts &alerts, Settings &settings, ActionRegistry &actions)
{
    describe(this, tr("Alerts"), tr("Show the alerts. The number counts the new ones."));
    setFocusPolicy(Qt::TabFocus);
    QAction *sounds =
        actions.addToggle({u"alerts.tone"_s, tr("Sound a tone at each alert")}, [this, &settings](bool isOn) {
            settings.setValue(u"tone"_s, isOn);
            if (isOn)
                m_sound.play();
        });
    sounds->setChecked(settings.value(u"tone"_s).toBool());
    connect(&alerts, &Alerts::raised, this, [this, sounds] {
        if (sounds->isChecked())
            m_sound.play();
    });
    connect(&alerts, &Alerts::changed, this, [this, &alerts] { showCount(alerts.unseenCount()); });
    showCount(0);
}

void AlertButton::showCount(std::size_t count)
{
    setText(QString::number(count));
    setToolButtonStyle(count > 0 ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    setIcon(theme::icon(u"bell"_s, count > 0 ? theme::Role::Fault : theme::Role::Muted));
}

} // namespace binnacle
