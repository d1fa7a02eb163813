#include "widgets/shell/manual/manual_window.h"

#include "core/platform/files.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_tree.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/common/tree_widget.h"
#include "widgets/shell/manual/manual_browser.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpression>
#include <QShortcut>
#include <QToolButton>

namespace binnacle {
namespace {

QString manualText(const QString &page)
{
    return QString::fromUtf8(readResource(u':' + ManualBrowser::urlOf(page).path()));
}

} // namespace

ManualWindow::ManualWindow(QWidget *parent)
    : QDialog(parent)
    , m_search(makeSearchField(tr("Search the manual, in English")))
    , m_list(new TreeWidget(tr("Contents"), {tr("Contents")}, tr("No section has all these words.")))
    , m_browser(new ManualBrowser)
{
    setWindowTitle(tr("Manual"));
    resize(1040, 640);
    m_list->setRootIsDecorated(false);
    m_list->setColumnWidths({0});
    m_list->header()->hide();
    m_list->setFixedWidth(270);
    QToolButton *back = makeIconButton(u"undo"_s, tr("Back"), tr("Go back to the page before"));
    connect(back, &QToolButton::clicked, m_browser, &QTextBrowser::backward);
    setLayout(makeRow({makeColumn({makeRow({back, m_search}), m_list}), {m_browser, 1}}));

    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::listSections);
    connect(m_search, &QLineEdit::returnPressed, this,
            [this] { m_list->setCurrentIndex(m_list->model()->index(m_list->currentIndex().row() + 1, 0)); });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ManualWindow::showSection);
    new QShortcut(QKeySequence::Find, this, m_search, qOverload<>(&QWidget::setFocus));
    listSections();
}

// The README's table of pages gives their order.
std::vector<ManualWindow::Section> ManualWindow::readSections()
{
    static const QRegularExpression link(uR"(\]\(docs/([\w/-]+\.md)\))"_s);
    static const QRegularExpression heading(uR"(^#{1,3} )"_s, QRegularExpression::MultilineOption);
    static const QRegularExpression codeBlock(uR"((?ms)^```.*?^```)"_s);
    QStringList pages{u"../README.md"_s};
    for (const QRegularExpressionMatch &match : link.globalMatch(manualText(pages.first()).section(u"## Manual"_s, 1)))
        pages << match.captured(1);

    std::vector<Section> sections;
    for (const QString &page : std::as_const(pages)) {
        QString pageTitle;
        for (const QString &text : manualText(page).remove(codeBlock).split(heading, Qt::SkipEmptyParts)) {
            const QString title = text.section(u'\n', 0, 0);
            if (pageTitle.isEmpty())
                sections.push_back({page, pageTitle = title, text, true});
            else
                sections.push_back({page + u'#' + ManualBrowser::anchorOf(title), pageTitle + u": "_s + title, text});
        }
    }
    return sections;
}

void ManualWindow::listSections()
{
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    const auto hasWords = [&words](const QString &text) {
        return std::ranges::all_of(words,
                                   [&text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<TreeRow> rows;
    for (const Section &section : m_sections) {
        if (words.isEmpty() ? section.isFirstOfPage : hasWords(section.title + section.text))
            rows.push_back(
                {.key = section.page, .cells = {section.title}, .toolTip = section.title, .payload = section.page});
    }
    std::ranges::stable_partition(rows, hasWords, &TreeRow::toolTip);
    m_list->setCurrentIndex({});
    m_list->setRows(std::move(rows));
}

void ManualWindow::showSection(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    m_browser->setSource(ManualBrowser::urlOf(index.data(PayloadRole).toString()));
    QList<QTextEdit::ExtraSelection> marks;
    QTextCharFormat format;
    format.setBackground(theme::tint(theme::Role::Warning, 0.35));
    for (const QString &word : m_search->text().split(u' ', Qt::SkipEmptyParts)) {
        for (QTextCursor found = m_browser->document()->find(word); !found.isNull();
             found = m_browser->document()->find(word, found))
            marks.append({found, format});
    }
    m_browser->setExtraSelections(marks);
}

void ManualWindow::showPage(const QString &page)
{
    show();
    raise();
    activateWindow();
    m_search->setFocus();
    m_list->setCurrentIndex({});
    m_browser->setSource(ManualBrowser::urlOf(page));
}

} // namespace binnacle
