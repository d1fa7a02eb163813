#include "widgets/families/mavlink/inspector/inspector_panel.h"

#include "core/base/text.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_tree.h"
#include "widgets/common/layouts.h"
#include "widgets/families/mavlink/dialects/dialect_menu.h"
#include "widgets/families/mavlink/inspector/frame_bytes.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace binnacle::mavlink {

namespace {

QString shortCaveat(const MavlinkTracker &tracker)
{
    QStringList unknownIds;
    for (const auto &[id, entry] : tracker.undecoded()) {
        if (tracker.isMismatched(id))
            return InspectorPanel::tr("Id %1 always fails its CRC: a dialect mismatch.").arg(id);
        // Line noise makes up ids, but hardly the same one twice.
        if (!tracker.dialect()->find(id) && entry.count > 1)
            unknownIds << QString::number(id);
    }
    if (unknownIds.size() > 3)
        return InspectorPanel::tr("%1 kinds of message have no definition.").arg(unknownIds.size());
    if (unknownIds.size() > 1)
        return InspectorPanel::tr("Message ids %1 have no definition.").arg(QLocale().createSeparatedList(unknownIds));
    return unknownIds.isEmpty() ? QString() : InspectorPanel::tr("Message id %1 has no definition.").arg(unknownIds[0]);
}

} // namespace

InspectorPanel::InspectorPanel()
    : m_model(new MessageModel(this))
    , m_freezeButton(makeIconButton(u"freeze"_s, tr("Freeze"), tr("Hold these values still while the link goes on")))
    , m_caveat(new Banner)
    , m_tree(new TreeView(tr("Messages"), m_model, tr("No message has arrived yet.")))
    , m_bytes(new FrameBytes)
{
    setRefreshInterval(200ms);
    m_tree->setColumnWidths({0, 11, 10, 4, 4});
    m_tree->openNewRowsTo(MessageModel::componentDepth, MessageModel::instanceDepth);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    offerFieldsToPlots(*m_tree, *this);
    m_freezeButton->setCheckable(true);
    m_caveat->addButton(tr("Add definitions"), tr("Get the XML that defines these messages"))
        ->setMenu(makeDialectMenu(*this));
    QToolButton *copyButton =
        makeIconButton(u"copy"_s, tr("Copy"), tr("Copy the chosen rows, or all that are open (Ctrl+C)"));

    connect(copyButton, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_tree->chosenText()); });
    connect(m_freezeButton, &QToolButton::toggled, this, &Panel::refreshIfVisible);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &InspectorPanel::showChosenFrame);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &InspectorPanel::showRateMenu);

    auto *row = makeRow({{m_tree->makeFilterField(tr("Find a message or a field")), 1}, m_freezeButton, copyButton},
                        {.margins = QMargins(6, 0, 6, 4), .spacing = 3});
    setLayout(makeColumn({row, {m_tree, 1}, m_caveat, m_bytes}, edgeToEdge));
}

void InspectorPanel::onSessionChanged()
{
    m_freezeButton->setChecked(false);
}

void InspectorPanel::refresh()
{
    if (m_freezeButton->isChecked() && m_model->rowCount() > 0)
        return;
    const InspectorView view{session()->sharedTracker<MavlinkTracker>(), session()->now(), session()->referenceTo({})};
    m_caveat->setMessage(shortCaveat(*view.tracker));
    m_caveat->setToolTip(plainToolTip(view.tracker->caveats().join(u'\n')));
    m_model->show(view);
    showChosenFrame();
}

void InspectorPanel::showChosenFrame()
{
    m_bytes->setFrame(MessageModel::frameAt(m_tree->currentIndex()));
}

void InspectorPanel::showRateMenu(QPoint position)
{
    const auto chosen = MessageModel::frameAt(m_tree->currentIndex());
    if (!chosen.definition)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy the frame as hex"), this,
                    [hex = toHex(chosen.bytes)] { QGuiApplication::clipboard()->setText(hex); });
    QMenu *rates = menu->addMenu(tr("Ask for %1 at").arg(toQString(chosen.definition->name)));
    rates->setEnabled(canCommand());
    for (const QString &rate : u"0 1 2 5 10 25 50 default"_s.split(u' ')) {
        const QString label = rate == u"0" ? tr("No rate: stop it")
            : rate == u"default"           ? tr("Its usual rate")
                                           : rate + u" Hz"_s;
        const Command command = Command::of(u"rate"_s, toQString(chosen.definition->name), rate,
                                            int(FrameView{chosen.bytes}.sender().system));
        rates->addAction(label, this, [this, command] { submit(command); });
    }
    menu->popup(m_tree->viewport()->mapToGlobal(position));
}

} // namespace binnacle::mavlink
