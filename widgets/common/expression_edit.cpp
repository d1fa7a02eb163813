#include "widgets/common/expression_edit.h"

#include "core/base/text.h"
#include "core/models/bound_field.h"
#include "core/series/expression.h"
#include "widgets/common/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QInputMethodEvent>
#include <QRegularExpression>
#include <QStringListModel>
#include <QTextCharFormat>

namespace binnacle {

ExpressionEdit::ExpressionEdit()
    : m_names(new QStringListModel(this))
    , m_completer(new QCompleter(m_names, this))
{
    setMaxLength(Expression::lengthLimit);
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setFilterMode(Qt::MatchContains);
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &ExpressionEdit::complete);
    connect(this, &QLineEdit::textEdited, this, &ExpressionEdit::offerCompletions);
    connect(this, &QLineEdit::editingFinished, this, &ExpressionEdit::committed);
    connect(this, &QLineEdit::textChanged, this, &ExpressionEdit::markMistake, Qt::QueuedConnection);
    connect(this, &QLineEdit::cursorPositionChanged, this, &ExpressionEdit::markMistake, Qt::QueuedConnection);
}

void ExpressionEdit::setSession(const Session *session)
{
    m_session = session;
    markMistake();
}

void ExpressionEdit::focusInEvent(QFocusEvent *event)
{
    if (event->reason() != Qt::PopupFocusReason)
        listNames();
    QLineEdit::focusInEvent(event);
}

void ExpressionEdit::listNames()
{
    QStringList names;
    for (const SeriesKey &key : m_session ? m_session->schema().numericFields() : std::vector<SeriesKey>())
        names << FieldReference{.key = key}.text();
    for (const QString &function : Expression::functionNames())
        names << function + u'(';
    names.removeDuplicates();
    m_names->setStringList(names);
}

std::optional<ExpressionEdit::Mistake> ExpressionEdit::mistake() const
{
    std::vector<Expression::Input> inputs;
    if (isSeriesName(text()))
        inputs.push_back({text().trimmed(), parseSeriesName(text()).value_or(SeriesKey())});
    else if (const auto expression = Expression::parse(text()))
        inputs = expression->inputs();
    else
        return Mistake{expression.error().message, expression.error().position};
    // A live robot may send the field later.
    for (const Expression::Input &input : inputs) {
        if (m_session && !m_session->isLive() && !hasField(*m_session, input.key))
            return Mistake{tr("This log has no %1").arg(input.name), input.position};
    }
    return std::nullopt;
}

Result<FieldReference> ExpressionEdit::field() const
{
    if (const std::optional<Mistake> found = mistake())
        return misuse(found->message);
    return parseFieldOrExpression(text()).map(
        [this](const FieldReference &field) { return m_session ? fieldIn(*m_session, field) : field; });
}

qsizetype ExpressionEdit::wordStart() const
{
    static const QRegularExpression word(uR"([\w.[\]]*$)"_s);
    return text().left(cursorPosition()).indexOf(word);
}

void ExpressionEdit::offerCompletions()
{
    const QString word = text().left(cursorPosition()).mid(wordStart());
    m_completer->setCompletionPrefix(word);
    if (word.size() >= 2 && word.front().isLetter() && !m_names->stringList().contains(word))
        m_completer->complete();
    else
        m_completer->popup()->hide();
}

void ExpressionEdit::complete(const QString &name)
{
    setSelection(int(wordStart()), cursorPosition() - int(wordStart()));
    insert(name);
    m_completer->popup()->hide();
    emit committed();
}

// A line edit takes formats only from an input method, and counts their places from the cursor.
void ExpressionEdit::markMistake()
{
    if (hasSelectedText() || isRedoAvailable())
        return;
    QList<QInputMethodEvent::Attribute> formats;
    if (const std::optional<Mistake> found = text().isEmpty() ? std::nullopt : mistake()) {
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(theme::color(theme::Role::Fault));
        format.setForeground(theme::color(theme::Role::Fault));
        static const QRegularExpression word(uR"(\G([\w.[\]]+|.))"_s);
        const qsizetype start = std::min(found->position, text().size() - 1);
        formats.append({QInputMethodEvent::TextFormat, int(start) - cursorPosition(),
                        int(word.match(text(), start).capturedLength()), format});
    }
    const QSignalBlocker quiet(this);
    QInputMethodEvent event({}, formats);
    inputMethodEvent(&event);
}

} // namespace binnacle
