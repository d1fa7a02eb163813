#include "widgets/shell/actions/panel_controls.h"

#include "core/base/text.h"
#include "widgets/shell/actions/action_registry.h"

#include <QAbstractButton>
#include <QMenu>

namespace binnacle {
namespace {

struct NamedControl {
    QString name;
    QAbstractButton *button = nullptr;
    /// It is null for the button itself.
    QAction *entry = nullptr;
};

void addEntries(std::vector<NamedControl> &controls, const NamedControl &owner, const QMenu &menu)
{
    for (QAction *entry : menu.actions()) {
        if (const QMenu *inner = QMenu::menuInAction(entry))
            addEntries(controls, owner, *inner);
        else if (!entry->isSeparator())
            controls.push_back({owner.name + u": "_s + ActionRegistry::plainTitleOf(*entry), owner.button, entry});
    }
}

std::vector<NamedControl> controlsIn(const QWidget &panel)
{
    std::vector<NamedControl> controls;
    for (QAbstractButton *button : panel.findChildren<QAbstractButton *>()) {
        const NamedControl control{button->accessibleName().remove(u'…'), button};
        if (control.name.isEmpty() || button->window() != panel.window())
            continue;
        controls.push_back(control);
        if (const QMenu *menu = button->findChild<QMenu *>({}, Qt::FindDirectChildrenOnly))
            addEntries(controls, control, *menu);
    }
    return controls;
}

} // namespace

QStringList controlNamesIn(const QWidget &panel)
{
    QStringList names;
    for (const NamedControl &control : controlsIn(panel))
        names << control.name;
    names.removeDuplicates();
    return names;
}

Result<> triggerControl(const QWidget &panel, const QString &name)
{
    const std::vector<NamedControl> controls = controlsIn(panel);
    const auto found = std::ranges::find(controls, name, &NamedControl::name);
    if (found == controls.end() || !found->button->isVisible() || !found->button->isEnabled()
        || (found->entry && !found->entry->isEnabled())) {
        const QString reason = found == controls.end() ? QString() : found->button->accessibleDescription();
        return fail(Text::tr("\"%1\" cannot be used now.").arg(name) + u' ' + reason);
    }
    if (found->entry)
        found->entry->trigger();
    else
        found->button->animateClick();
    return {};
}

} // namespace binnacle
