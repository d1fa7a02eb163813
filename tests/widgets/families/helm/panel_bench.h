#pragma once

#include "tests/core/families/helm/helm_rig.h"
#include "tests/support/rig_session.h"
#include "tests/widgets/control_named.h"

namespace binnacle::test {

/// One helm panel, shown and bound to a simulated pond.
template <typename PanelT>
struct HelmPanelBench : HelmRig {
    explicit HelmPanelBench(const QString &options = {}, auto... panelArguments)
        : HelmRig(options)
        , panel(panelArguments...)
    {
        panel.show();
        panel.bind(&session);
        session.sync(100ms);
        QCoreApplication::processEvents();
    }

    template <typename T = QAbstractButton>
    [[nodiscard]] T *find(const QString &accessibleName) const
    {
        return controlNamed<T>(panel, accessibleName);
    }

    void click(const QString &accessibleName, Duration thenRun = 500ms)
    {
        QTest::mouseClick(find(accessibleName), Qt::LeftButton);
        session.sync(thenRun);
    }

    RigSession session{helm::family(), rig};
    PanelT panel;
};

} // namespace binnacle::test
