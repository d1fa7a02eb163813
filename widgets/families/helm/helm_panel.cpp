#include "widgets/families/helm/helm_panel.h"

#include "core/families/helm/game/profile_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"

#include <QDockWidget>
#include <QPushButton>

namespace binnacle::helm {

void HelmPanel::comeForwardFor(Role role)
{
    if (!session() || !session()->isLive() || std::exchange(m_lastRole, state().role) == role || m_lastRole != role)
        return;
    // This is done later, since a dock that is being built has no tab yet.
    QTimer::singleShot(0, this, [this] {
        for (QWidget *outer = this; outer; outer = outer->parentWidget()) {
            if (qobject_cast<QDockWidget *>(outer))
                outer->raise();
        }
    });
}

void HelmPanel::useProfile(const Profile &profile)
{
    submit({u"profile"_s, {tr("This change")}, SharedBytes(writeProfile(profile))});
}

void HelmPanel::saveAs(const QString &title, const QString &suggestedName, const Bytes &content)
{
    askSaveFile(this, title, suggestedName, tr("JSON files (*.json)"), [this, content](const QString &path) {
        saveInBackground(path, [content](const JobControl & /*control*/) { return Result<Bytes>(content); });
    });
}

QString switchWord(bool isOn)
{
    return isOn ? u"on"_s : u"off"_s;
}

} // namespace binnacle::helm
