#pragma once

#include <QString>

class QWidget;

namespace binnacle {

/// Disables a control, and adds the reason to its tooltip. An empty reason enables it.
void setDisabledReason(QWidget *control, const QString &reason);

} // namespace binnacle
