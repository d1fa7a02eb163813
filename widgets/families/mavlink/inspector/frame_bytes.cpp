#include "widgets/families/mavlink/inspector/frame_bytes.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace binnacle::mavlink {

FrameBytes::FrameBytes()
{
    QFont small = theme::fixedFont();
    small.setPointSizeF(theme::captionFont().pointSizeF());
    setFont(small);
    setAccessibleName(tr("Frame bytes"));
    hide();
}

void FrameBytes::setFrame(InspectedFrame frame)
{
    m_frame = std::move(frame);
    setAccessibleDescription(toHex(m_frame.bytes));
    setVisible(!m_frame.bytes.empty());
    fitHeight();
    update();
}

// It only grows while it is shown: version 2 frames change their length, and the tree above would shake.
void FrameBytes::fitHeight()
{
    setFixedHeight(m_frame.bytes.empty() ? 0 : std::max(minimumHeight(), boxOf(m_frame.bytes.size() - 1).bottom() + 4));
}

QRect FrameBytes::boxOf(std::size_t offset) const
{
    const QSize cell(fontMetrics().horizontalAdvance(u"00"_s) + 5, fontMetrics().height() + 2);
    const auto [row, column] = std::div(int(offset), std::max((width() - 12) / cell.width(), 8));
    return {QPoint(6 + column * cell.width(), 3 + row * cell.height()), cell};
}

const FieldDefinition *FrameBytes::fieldAt(std::size_t offset) const
{
    const FrameView frame{m_frame.bytes};
    if (!m_frame.definition || offset < frame.headerSize() || offset >= frame.crcOffset())
        return nullptr;
    const std::size_t inPayload = offset - frame.headerSize();
    const auto field = std::ranges::find_if(m_frame.definition->fields, [inPayload](const FieldDefinition &each) {
        return inPayload >= each.offset && inPayload < each.offset + each.sizeBytes();
    });
    return field == m_frame.definition->fields.end() ? nullptr : &*field;
}

QString FrameBytes::nameOfByte(std::size_t offset) const
{
    const FrameView frame{m_frame.bytes};
    const std::size_t crcOffset = frame.crcOffset();
    if (const FieldDefinition *field = fieldAt(offset))
        return toQString(field->name);
    if (offset < crcOffset)
        return offset < frame.headerSize() ? tr("header") : tr("payload");
    return offset < crcOffset + 2 ? u"CRC"_s : tr("signature");
}

void FrameBytes::paintEvent(QPaintEvent * /*event*/)
{
    using theme::Role;
    QPainter painter(this);
    int colorIndex = 0;
    for (std::size_t offset = 0; offset < m_frame.bytes.size(); ++offset) {
        const FieldDefinition *field = fieldAt(offset);
        const bool startsField = field && field != fieldAt(offset - 1);
        colorIndex += int(startsField);
        const QRect box = boxOf(offset).adjusted(startsField ? 2 : 0, 0, 0, -1);
        const bool isChosen = field && field == m_frame.field;
        if (field) {
            QColor wash = theme::seriesColor(colorIndex);
            wash.setAlphaF(0.2F);
            painter.fillRect(box, isChosen ? palette().highlight().color() : wash);
        }
        painter.setPen(isChosen ? palette().highlightedText().color()
                                : theme::color(field || !m_frame.definition ? Role::Text : Role::Muted));
        painter.drawText(boxOf(offset).adjusted(2, 0, 0, 0), Qt::AlignCenter,
                         toHex(ByteView(m_frame.bytes).subspan(offset, 1)));
    }
}

bool FrameBytes::event(QEvent *event)
{
    if (event->type() == QEvent::Resize)
        fitHeight();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    for (std::size_t offset = 0; offset < m_frame.bytes.size(); ++offset) {
        if (boxOf(offset).contains(help->pos()))
            QToolTip::showText(help->globalPos(), plainToolTip(tr("Byte %1: %2").arg(offset).arg(nameOfByte(offset))),
                               this);
    }
    return true;
}

} // namespace binnacle::mavlink
