#include "widgets/common/elided_label.h"

#include "widgets/common/controls.h"

namespace binnacle {

ElidedLabel::ElidedLabel(int lineCount)
    : m_lineCount(lineCount)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidedLabel::setFullText(const QString &text)
{
    if (std::exchange(m_fullText, text) != text)
        elide();
}

void ElidedLabel::resizeEvent(QResizeEvent *event)
{
    QLabel::resizeEvent(event);
    elide();
}

void ElidedLabel::elide()
{
    const auto fits = [this](const QString &text) {
        const QRect needed = fontMetrics().boundingRect({0, 0, width(), 0}, Qt::TextWordWrap, text);
        return needed.width() <= width() && needed.height() < (m_lineCount + 0.5) * fontMetrics().lineSpacing();
    };
    QString shown = m_fullText;
    for (qsizetype length = shown.size(); length > 0 && !fits(shown); shown = m_fullText.left(length) + u'…')
        length -= 1 + length / 30;
    setText(shown);
    setToolTip(isElided() ? plainToolTip(m_fullText) : QString());
}

} // namespace binnacle
