#include "widgets/families/srv1/program/code_editor.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QPainter>
#include <QSyntaxHighlighter>

namespace binnacle::srv1 {

/// Colours the compiler's own tokens, so that the two never disagree.
class Highlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    Language language = Language::Basic;

protected:
    void highlightBlock(const QString &text) override
    {
        constexpr int inComment = 1;
        const std::string opening = previousBlockState() == inComment ? "/* " : "";
        setCurrentBlockState(0);
        for (const Token &token : tokenize(opening + text.toLatin1().toStdString(), language)) {
            const int start = std::max(token.offset - int(opening.size()), 0);
            if (const QColor ink = inkFor(token); ink.isValid())
                setFormat(start, token.offset + token.length - int(opening.size()) - start, ink);
            if (token.kind == Token::Kind::UnclosedComment)
                setCurrentBlockState(inComment);
        }
    }

private:
    [[nodiscard]] QColor inkFor(const Token &token) const
    {
        switch (token.kind) {
        case Token::Kind::Keyword: return theme::seriesColor(5);
        case Token::Kind::Name: return findBuiltin(token.text, language) ? theme::seriesColor(0) : QColor();
        case Token::Kind::Number: return theme::seriesColor(1);
        case Token::Kind::Text:
        case Token::Kind::UnclosedText: return theme::seriesColor(2);
        case Token::Kind::Comment:
        case Token::Kind::UnclosedComment: return theme::color(theme::Role::Muted);
        default: return {};
        }
    }
};

namespace {

QColor inkOfProblem(const Problem &problem)
{
    return theme::color(problem.kind == Problem::Kind::Error ? theme::Role::Fault : theme::Role::Warning);
}

} // namespace

CodeEditor::CodeEditor(QWidget *parent)
    : QPlainTextEdit(parent)
    , m_highlighter(new Highlighter(document()))
    , m_gutter(new QWidget(this))
{
    describe(this, tr("Program text"), tr("The program. Ctrl+Tab leaves the editor."));
    setFont(theme::fixedFont());
    setLineWrapMode(NoWrap);
    const int digitWidth = fontMetrics().horizontalAdvance(u'0');
    setTabStopDistance(2 * digitWidth);
    setViewportMargins(4 * digitWidth + 8, 0, 0, 0);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeEditor::setLanguage(Language language)
{
    if (std::exchange(m_highlighter->language, language) != language)
        m_highlighter->rehighlight();
}

void CodeEditor::setProblems(std::vector<Problem> problems)
{
    m_problems = std::move(problems);
    underlineProblems();
    m_gutter->update();
}

void CodeEditor::underlineProblems()
{
    const int lastPosition = document()->characterCount() - 1;
    QList<QTextEdit::ExtraSelection> marks;
    for (const Problem &problem : m_problems) {
        QTextEdit::ExtraSelection &mark = marks.emplaceBack();
        mark.cursor = QTextCursor(document());
        const bool isAtLineEnd = problem.offset >= lastPosition || document()->characterAt(problem.offset).isSpace();
        const int start = std::clamp(problem.offset - int(isAtLineEnd), 0, lastPosition);
        mark.cursor.setPosition(start);
        mark.cursor.setPosition(std::min(start + std::max(problem.length, 1), lastPosition), QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(inkOfProblem(problem));
    }
    setExtraSelections(marks);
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
        const auto problem = std::ranges::find(m_problems, block.blockNumber() + 1, &Problem::line);
        const QRectF box(0, line.top(), m_gutter->width() - 6, fontMetrics().height());
        painter.setPen(problem == m_problems.end() ? theme::tint(theme::Role::Muted, 0.7) : inkOfProblem(*problem));
        painter.drawText(box, Qt::AlignRight, QString::number(block.blockNumber() + 1));
        if (problem != m_problems.end())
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
        m_highlighter->rehighlight();
        underlineProblems();
    }
}

void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    const QString line = textCursor().block().text().first(textCursor().positionInBlock());
    const auto indentEnd = std::ranges::find_if_not(line, [](QChar character) { return character.isSpace(); });
    insertPlainText(u'\n' + line.first(indentEnd - line.begin()));
    ensureCursorVisible();
}

} // namespace binnacle::srv1
