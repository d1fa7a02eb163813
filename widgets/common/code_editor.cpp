#include "widgets/common/code_editor.h"

#include "core/base/text.h"
#include "widgets/common/theme.h"

#include <QListWidget>
#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace binnacle {
namespace {

QColor inkOfMark(const CodeEditor::Mark &mark)
{
    return theme::color(mark.isError ? theme::Role::Fault : theme::Role::Warning);
}

} // namespace

CodeEditor::CodeEditor(QWidget *parent)
    : QPlainTextEdit(parent)
    , m_gutter(new QWidget(this))
    , m_completions(new QListWidget(this))
{
    setFont(theme::fixedFont());
    setLineWrapMode(NoWrap);
    const int digitWidth = fontMetrics().horizontalAdvance(u'0');
    setTabStopDistance(2 * digitWidth);
    setViewportMargins(4 * digitWidth + 8, 0, 0, 0);
    m_gutter->installEventFilter(this);
    m_completions->setWindowFlags(Qt::ToolTip);
    m_completions->setFocusPolicy(Qt::NoFocus);
    m_completions->setFont(font());
    connect(m_completions, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem *item) { complete(item->text()); });
    connect(this, &QPlainTextEdit::cursorPositionChanged, m_completions, &QWidget::hide);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeEditor::setMarks(std::vector<Mark> marks)
{
    m_marks = std::move(marks);
    showMarks();
}

void CodeEditor::setRunningLine(int line)
{
    m_runningLine = line;
    showMarks();
    if (line > 0)
        setTextCursor(QTextCursor(document()->findBlockByNumber(line - 1)));
}

void CodeEditor::showMarks()
{
    const int lastPosition = document()->characterCount() - 1;
    QList<QTextEdit::ExtraSelection> marks;
    for (const Mark &problem : m_marks) {
        QTextEdit::ExtraSelection &mark = marks.emplaceBack();
        mark.cursor = QTextCursor(document());
        const bool isAtLineEnd = problem.offset >= lastPosition || document()->characterAt(problem.offset).isSpace();
        const int start = std::clamp(problem.offset - int(isAtLineEnd), 0, lastPosition);
        mark.cursor.setPosition(start);
        mark.cursor.setPosition(std::min(start + std::max(problem.length, 1), lastPosition), QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(inkOfMark(problem));
    }
    if (m_runningLine > 0) {
        QTextEdit::ExtraSelection &mark = marks.emplaceBack();
        mark.cursor = QTextCursor(document()->findBlockByNumber(m_runningLine - 1));
        mark.format.setBackground(theme::tint(theme::Role::Good, 0.25));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections(marks);
    m_gutter->update();
}

void CodeEditor::replaceText(const QString &text)
{
    QTextCursor cursor(document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
    moveCursor(QTextCursor::Start);
}

void CodeEditor::goTo(int offset)
{
    QTextCursor cursor(document());
    cursor.setPosition(std::min(offset, document()->characterCount() - 1));
    setTextCursor(cursor);
    setFocus();
}

bool CodeEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), theme::color(theme::Role::Canvas));
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > height())
            break;
        const auto problem = std::ranges::find(m_marks, block.blockNumber() + 1, &Mark::line);
        const QRectF box(0, line.top(), m_gutter->width() - 6, fontMetrics().height());
        painter.setPen(problem == m_marks.end() ? theme::tint(theme::Role::Muted, 0.7) : inkOfMark(*problem));
        painter.drawText(box, Qt::AlignRight, QString::number(block.blockNumber() + 1));
        if (problem != m_marks.end())
            painter.drawText(box.adjusted(2, 0, 0, 0), Qt::AlignLeft, u"●"_s);
    }
}

void CodeEditor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry(0, 0, viewportMargins().left(), height());
}

void CodeEditor::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        for (QSyntaxHighlighter *highlighter : document()->findChildren<QSyntaxHighlighter *>())
            highlighter->rehighlight();
        showMarks();
    }
}

void CodeEditor::focusOutEvent(QFocusEvent *event)
{
    m_completions->hide();
    QPlainTextEdit::focusOutEvent(event);
}

void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const int row = m_completions->currentRow();
    const bool isOffering = m_completions->isVisible();
    const bool isReturn = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (isOffering && (key == Qt::Key_Tab || (isReturn && row >= 0)))
        complete(m_completions->item(std::max(row, 0))->text());
    else if (isOffering && (key == Qt::Key_Down || key == Qt::Key_Up))
        m_completions->setCurrentRow(std::clamp(row + (key == Qt::Key_Down ? 1 : -1), 0, m_completions->count() - 1));
    else if (isOffering && key == Qt::Key_Escape)
        m_completions->hide();
    else if (isReturn && !isReadOnly())
        insertIndentedLine();
    else
        QPlainTextEdit::keyPressEvent(event);
    if (const QString typed = event->text(); !typed.isEmpty() && typed.front().isPrint() && !isReadOnly())
        offerCompletions();
}

void CodeEditor::insertIndentedLine()
{
    const QString line = textCursor().block().text().first(textCursor().positionInBlock());
    const auto indentEnd = std::ranges::find_if_not(line, [](QChar character) { return character.isSpace(); });
    insertPlainText(u'\n' + line.first(indentEnd - line.begin()));
    ensureCursorVisible();
}

QString CodeEditor::wordBeforeCursor() const
{
    static const QRegularExpression word(uR"([A-Za-z_][\w.[\]-]*$)"_s);
    return word.match(textCursor().block().text().first(textCursor().positionInBlock())).captured();
}

void CodeEditor::offerCompletions()
{
    const QString word = wordBeforeCursor();
    QStringList matches = m_words.filter(word, Qt::CaseInsensitive);
    if (word.size() < 2 || matches.isEmpty() || matches.contains(word, Qt::CaseInsensitive))
        return;
    std::ranges::stable_partition(matches,
                                  [&word](const QString &each) { return each.startsWith(word, Qt::CaseInsensitive); });
    m_completions->clear();
    m_completions->addItems(matches);
    const QSize size(m_completions->sizeHintForColumn(0) + 20,
                     std::min(m_completions->count(), 7) * m_completions->sizeHintForRow(0) + 4);
    m_completions->setGeometry({viewport()->mapToGlobal(cursorRect().bottomLeft()), size});
    m_completions->show();
}

void CodeEditor::complete(const QString &word)
{
    QTextCursor cursor = textCursor();
    cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, int(wordBeforeCursor().size()));
    cursor.insertText(word);
}

} // namespace binnacle
