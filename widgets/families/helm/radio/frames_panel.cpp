#include "widgets/families/helm/radio/frames_panel.h"

#include "core/families/helm/game/profile_file.h"
#include "core/families/helm/models/frame_model.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/common/tree_view.h"

#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace binnacle::helm {

FramesPanel::FramesPanel(QWidget *parent)
    : HelmPanel(parent)
    , m_model(new FrameModel(this))
    , m_table(new TreeView(tr("Frames"), m_model, tr("What goes to and comes from the radio appears here.")))
    , m_assign(
          makeButton(tr("Assign"), tr("Say which message the chosen payload is. The profile takes its bytes at once.")))
{
    QLineEdit *filter = m_table->makeFilterField(tr("Filter"));
    QPushButton *routine = makeButton(tr("Routine"), tr("Also show steering, pings, goals and good send statuses"));
    routine->setCheckable(true);
    attachMenu(m_assign);
    for (int place = 0; place < messageCount; ++place)
        m_assign->menu()->addAction(toQString(specOf(Message(place)).name), this,
                                    [this, place] { assign(Message(place)); });
    m_table->setColumnWidths({11, 9, 12, 0});
    m_table->setFollowsEnd(true);

    auto *bar = makeRow({{filter, 1}, routine, m_assign}, {.margins = QMargins(6, 4, 6, 0)});
    setLayout(makeColumn({bar, m_table}, {.margins = QMargins(), .spacing = 4}));

    connect(routine, &QPushButton::toggled, m_table, &TreeView::setShowsRoutine);
}

void FramesPanel::onSessionChanged()
{
    m_model->clear();
}

void FramesPanel::refresh()
{
    m_model->follow(state());
    m_assign->setEnabled(canCommand() && chosenPayload());
}

std::optional<Payload> FramesPanel::chosenPayload() const
{
    const QVariant payload = m_table->selectionModel()->selectedRows().value(0).data(PayloadRole);
    return payload.isValid() ? std::optional(payload.value<Payload>()) : std::nullopt;
}

void FramesPanel::assign(Message message)
{
    if (const std::optional<Payload> payload = chosenPayload(); payload && session())
        useProfile(withAssigned(*state().profile, message, *payload));
}

} // namespace binnacle::helm
