#pragma once

#include <QAbstractButton>

namespace binnacle::test {

/// The first control of this type, and with this accessible name if one is given. The test program ends without one.
template <typename T = QAbstractButton>
T *controlNamed(const QWidget &panel, const QString &name)
{
    for (T *control : panel.findChildren<T *>()) {
        if (name.isEmpty() || control->accessibleName() == name)
            return control;
    }
    qFatal("There is no control named %s", qPrintable(name));
}

} // namespace binnacle::test
