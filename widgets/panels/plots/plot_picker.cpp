#include "widgets/panels/plots/plot_picker.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_tree.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QShortcut>

namespace binnacle {

namespace {

bool hasAll(const QString &text, const QStringList &words)
{
    return std::ranges::all_of(words,
                               [&text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

PlotPicker::PlotPicker(PresetLibrary &library)
    : m_library(library)
    , m_search(makeSearchField(tr("Find a preset or a field")))
    , m_list(new QListWidget)
{
    m_search->setAccessibleName(tr("Find a plot"));
    describe(m_list, tr("Presets"), tr("Click one to plot it. Right-click a preset to share it."));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setUniformItemSizes(true);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    setLayout(makeColumn({m_search, m_list}, {.margins = QMargins(4, 0, 4, 0), .spacing = 3}));
    setFixedWidth(30 * fontMetrics().averageCharWidth());
    connect(m_search, &QLineEdit::textChanged, this, &PlotPicker::refill);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { choose(m_list->item(0)); });
    connect(&library, &PresetLibrary::changed, this, &PlotPicker::refill);
    connect(m_list, &QListWidget::itemClicked, this, &PlotPicker::choose);
    connect(m_list, &QWidget::customContextMenuRequested, this, &PlotPicker::showMenu);
    auto *enter = new QShortcut(Qt::Key_Return, m_list, [this] { choose(m_list->currentItem()); });
    enter->setContext(Qt::WidgetShortcut);
}

void PlotPicker::setSession(const Session *session)
{
    m_session = session;
    refill();
}

void PlotPicker::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void PlotPicker::refill()
{
    m_list->clear();
    m_presets.clear();
    m_fields.clear();
    if (!m_session)
        return;
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    addPresets(words);
    if (!words.isEmpty())
        addFields(words);
    const auto addNote = [this](const QString &text, const QString &toolTip) {
        auto *note = new QListWidgetItem(text, m_list);
        note->setFlags(Qt::NoItemFlags);
        note->setToolTip(plainToolTip(toolTip));
    };
    if (m_list->count() == 0)
        addNote(words.isEmpty() ? tr("Type to find a field") : tr("Nothing matches"), {});
    for (const QString &problem : m_library.problems())
        addNote(tr("A preset file cannot be read"), problem);
}

void PlotPicker::addPresets(const QStringList &words)
{
    for (const PlotPreset &preset : m_library.presets()) {
        QStringList series;
        for (const std::vector<PlotPreset::Line> &plot : preset.plots) {
            for (const PlotPreset::Line &line : plot)
                series << line.field.text();
        }
        if ((preset.plots.empty() && preset.path.isEmpty()) || !suits(preset, *m_session)
            || !hasAll(preset.name, words))
            continue;
        m_presets.push_back(preset);
        auto *item = new QListWidgetItem(
            theme::icon(preset.path.isEmpty() ? u"chart"_s : u"bookmark"_s, theme::Role::Muted), preset.name, m_list);
        item->setToolTip(plainToolTip(preset.name + u'\n' + series.join(u'\n')));
    }
}

void PlotPicker::addFields(const QStringList &words)
{
    constexpr std::size_t fieldLimit = 200;
    const Schema schema = m_session->schema();
    for (const SeriesKey &key : schema.numericFields()) {
        const FieldReference field = m_session->referenceTo(key);
        const DerivedField *derived = schema.derivedTopic().find(key.topic, key.field);
        const QString origin = key.origin == m_session->family().info().usualOrigin ? QString() : toQString(key.origin);
        const QString text = (field.label() + u' ' + origin).trimmed();
        const QString title = derived ? derived->titleText() : QString();
        if (m_fields.size() < fieldLimit && hasAll(text + u' ' + title, words)) {
            m_fields.push_back(field);
            (new QListWidgetItem(text, m_list))->setToolTip(plainToolTip((text + u'\n' + title).trimmed()));
        }
    }
}

void PlotPicker::choose(const QListWidgetItem *item)
{
    const auto row = std::size_t(m_list->row(item));
    if (item && row < m_presets.size())
        emit presetChosen(m_presets[row]);
    else if (item && row < m_presets.size() + m_fields.size())
        emit fieldChosen(m_fields[row - m_presets.size()]);
}

void PlotPicker::showMenu(QPoint position)
{
    const int row = m_list->indexAt(position).row();
    if (row < 0 || row >= std::ssize(m_presets))
        return;
    const PlotPreset preset = m_presets[row];
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Export to a file…"), this, [this, preset] { emit exportRequested(preset); });
    if (!preset.path.isEmpty())
        menu->addAction(tr("Delete…"), this, [this, preset] { emit removeRequested(preset.name); });
    menu->popup(m_list->mapToGlobal(position));
}

} // namespace binnacle
