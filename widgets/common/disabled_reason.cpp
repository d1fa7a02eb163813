#include "widgets/common/disabled_reason.h"

#include "widgets/common/controls.h"

#include <QVariant>
#include <QWidget>

namespace binnacle {

void setDisabledReason(QWidget *control, const QString &reason)
{
    if (control->accessibleDescription() == reason)
        return;
    if (control->accessibleDescription().isEmpty())
        control->setProperty("usualToolTip", control->toolTip());
    control->setAccessibleDescription(reason);
    control->setToolTip(control->property("usualToolTip").toString() + plainToolTip(reason));
    control->setEnabled(reason.isEmpty());
}

} // namespace binnacle
