#include "widgets/families/helm/radio/frames_panel.h"

#include "core/families/helm/game/profile_file.h"
#include "widgets/common/controls.h"
#include "widgets/families/helm/radio/frame_model.h"
#include "widgets/families/helm/tables.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>

namespace binnacle::helm {

FramesPanel::FramesPanel(QWidget *parent)
    : HelmPanel(parent)
    , m_model(new FrameModel(this))
    , m_table(new QTableView)
    , m_assign(
          makeButton(tr("Assign"), tr("Say which message the chosen payload is. The profile takes its bytes at once.")))
{
    auto *filter = new QLineEdit;
    describe(filter, tr("Filter"), tr("Show only the frames that hold all these words, among the last 2000"));
    filter->setPlaceholderText(tr("Filter"));
    QPushButton *routine = makeButton(tr("Routine"), tr("Also show steering, pings, goals and good send statuses"));
    routine->setCheckable(true);
    m_assign->setMenu(new QMenu(m_assign));
    for (int place = 0; place < messageCount; ++place)
        m_assign->menu()->addAction(toQString(specOf(Message(place)).name), this,
                                    [this, place] { assign(Message(place)); });
    m_table->setModel(m_model);
    styleTable(m_table, tr("Frames"), tr("What went to and came from the radio"));
    int column = 0;
    for (const QString &sample : {u"00:00:00.000"_s, u"← Helm 12"_s, u"START_GAME"_s})
        m_table->setColumnWidth(column++, fontMetrics().horizontalAdvance(sample) + 14);

    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 0);
    bar->addWidget(filter, 1);
    bar->addWidget(routine);
    bar->addWidget(m_assign);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(m_table);

    const auto applyFilter = [this, filter, routine] {
        m_model->setFilter(filter->text(), routine->isChecked());
        m_table->scrollToBottom();
    };
    connect(filter, &QLineEdit::textChanged, this, applyFilter);
    connect(routine, &QPushButton::toggled, this, applyFilter);
}

void FramesPanel::onSessionChanged()
{
    m_model->clear();
}

void FramesPanel::refresh()
{
    const QScrollBar *bar = m_table->verticalScrollBar();
    const bool followsNewest = bar->value() == bar->maximum() && !m_table->selectionModel()->hasSelection();
    const int rowsBefore = m_model->rowCount();
    m_model->follow(state());
    if (followsNewest && m_model->rowCount() != rowsBefore)
        m_table->scrollToBottom();
    m_assign->setEnabled(canCommand() && chosenPayload());
}

std::optional<Payload> FramesPanel::chosenPayload() const
{
    return m_model->payloadAt(m_table->selectionModel()->selectedRows().value(0).row());
}

void FramesPanel::assign(Message message)
{
    if (const std::optional<Payload> payload = chosenPayload(); payload && session())
        useProfile(withAssigned(*state().profile, message, *payload));
}

} // namespace binnacle::helm
