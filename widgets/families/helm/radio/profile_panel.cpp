#include "widgets/families/helm/radio/profile_panel.h"

#include "core/base/stored_format.h"
#include "core/families/helm/game/profile_file.h"
#include "core/platform/files.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/layouts.h"

#include <QEvent>
#include <QHeaderView>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTableWidget>
#include <QToolButton>

namespace binnacle::helm {

namespace {
enum ProfileColumn { SettingColumn, ValueColumn, SourceColumn };

QTableWidget *makeTable(const QString &name, const QString &toolTip, const QStringList &headings)
{
    auto *table = new QTableWidget(int(settingCount), int(headings.size()));
    describe(table, name, toolTip);
    table->setHorizontalHeaderLabels(headings);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(1);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 6);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return table;
}

void setCell(QTableWidget *table, int row, int column, const QString &text, theme::Role role = theme::Role::Text)
{
    if (!table->item(row, column))
        table->setItem(row, column, new QTableWidgetItem);
    QTableWidgetItem *item = table->item(row, column);
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable
                   | (column == ValueColumn ? Qt::ItemIsEditable : Qt::NoItemFlags));
    item->setText(text);
    item->setData(Qt::ForegroundRole, role == theme::Role::Text ? QVariant() : QBrush(theme::color(role)));
}
} // namespace

ProfilePanel::ProfilePanel(QWidget *parent)
    : HelmPanel(parent)
    , m_banner(new Banner)
    , m_table(makeTable(tr("Profile"),
                        tr("Double-click a value to change it. Bytes and addresses are hex, times are milliseconds, "
                           "and switches are 0 or 1."),
                        {tr("Setting"), tr("Value"), tr("Source")}))
    , m_use(makeButton(tr("Use"),
                       tr("Give these values to the connected radio's helm or admiral, until it is disconnected")))
    , m_save(makeButton(tr("Save…"), tr("Save these values, to connect with profile=FILE later")))
{
    QPushButton *openButton = makeButton(tr("Open…"), tr("Read a profile from a file"));
    QToolButton *reset = makeIconButton(u"reset"_s, tr("Standard values"), tr("Go back to the standard values"));
    auto *buttons = makeRow({openButton, m_save, reset, stretchItem, m_use}, {.margins = QMargins(6, 0, 6, 4)});
    setLayout(makeColumn({m_banner, {m_table, 1}, buttons}, {.margins = QMargins(), .spacing = 4}));
    showDraft();

    connect(m_table, &QTableWidget::cellChanged, this, &ProfilePanel::takeEdit);
    connect(m_use, &QPushButton::clicked, this, [this] { useProfile(m_draft); });
    connect(m_save, &QPushButton::clicked, this,
            [this] { saveAs(tr("Save the profile"), u"helm-profile.json"_s, writeProfile(m_draft)); });
    connect(openButton, &QPushButton::clicked, this, [this] {
        askOpenFile(this, tr("Open a profile"), tr("JSON files (*.json)"), [this](const QString &path) { open(path); });
    });
    connect(reset, &QToolButton::clicked, this, [this] {
        m_draft = {};
        showDraft();
    });
}

void ProfilePanel::open(const QString &path)
{
    const Result<Profile> read = readFile(path, storedFileLimitBytes).and_then(readProfile);
    if (!read)
        emit noticeRaised(Event::Severity::Warning,
                          tr("%1 cannot be used as a profile. %2").arg(path, read.error().message));
    m_draft = read.value_or(m_draft);
    showDraft();
}

void ProfilePanel::takeEdit(int row)
{
    if (m_isFilling)
        return;
    if (const Result<int> value = parseSetting(Setting(row), m_table->item(row, ValueColumn)->text()))
        m_draft.set(Setting(row), *value);
    else
        emit noticeRaised(Event::Severity::Warning, value.error().message);
    showDraft();
}

void ProfilePanel::showDraft()
{
    const QScopedValueRollback filling(m_isFilling, true);
    for (int row = 0; row < int(settingCount); ++row) {
        const SettingSpec &spec = specOf(Setting(row));
        setCell(m_table, row, SettingColumn, spec.name);
        setCell(m_table, row, ValueColumn, settingText(m_draft, Setting(row)));
        if (m_draft[Setting(row)] != spec.standard)
            setCell(m_table, row, SourceColumn, tr("yours"), theme::Role::Accent);
        else
            setCell(m_table, row, SourceColumn, spec.isGuess ? tr("our guess") : tr("2008 teams"),
                    spec.isGuess ? theme::Role::Warning : theme::Role::Muted);
    }
    const Result<> checked = checkProfile(m_draft);
    m_isDraftSound = checked.has_value();
    m_banner->setMessage(checked ? tr("Some values are guesses, so a 2008 boat may need others.")
                                 : checked.error().message,
                         checked ? theme::Role::Accent : theme::Role::Fault);
    m_save->setEnabled(m_isDraftSound);
    m_use->setEnabled(canCommand() && m_isDraftSound && m_draft != m_inUse);
}

void ProfilePanel::onSessionChanged()
{
    m_use->setEnabled(false);
}

void ProfilePanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        showDraft();
    HelmPanel::changeEvent(event);
}

void ProfilePanel::refresh()
{
    if (const Profile before = std::exchange(m_inUse, *state().profile); before != m_inUse) {
        // Keeps what the user has edited here, and takes the rest from the device.
        for (std::size_t place = 0; place < settingCount; ++place) {
            if (const auto setting = Setting(place); m_draft[setting] == before[setting])
                m_draft.set(setting, m_inUse[setting]);
        }
        showDraft();
    }
    m_use->setEnabled(canCommand() && m_isDraftSound && m_draft != m_inUse);
}

} // namespace binnacle::helm
