#include "widgets/flight/review/review_item_delegate.h"

#include "core/flight/models/review_model.h"
#include "widgets/common/theme.h"

#include <QListView>
#include <QPainter>

namespace binnacle {

namespace {

constexpr QMargins reviewItemMargins(13, 6, 8, 7);

theme::Role headingRoleOf(Tone tone)
{
    using enum theme::Role;
    constexpr std::array roles{Text, Muted, Good, Warning, Fault, Accent};
    return roles[std::size_t(tone)];
}

} // namespace

ReviewItemDelegate::ReviewItemDelegate(QListView *view)
    : QStyledItemDelegate(view)
    , m_view(view)
{
}

std::pair<QRect, QRect> ReviewItemDelegate::boxesOf(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const int width = std::max(m_view->viewport()->width() - reviewItemMargins.left() - reviewItemMargins.right(), 50);
    const auto boxOf = [width](const QFont &font, const QString &text, int top) {
        const int height = QFontMetrics(font).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).height();
        return QRect(reviewItemMargins.left(), top, width, text.isEmpty() ? 0 : height);
    };
    const QRect heading = boxOf(theme::valueFont(), index.data().toString(), reviewItemMargins.top());
    return {heading, boxOf(option.font, index.data(ReviewModel::textRole).toString(), heading.bottom() + 2)};
}

void ReviewItemDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    using theme::Role;
    const auto tone = Tone(index.data(ToneRole).toInt());
    const auto [heading, text] = boxesOf(option, index);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect,
                          theme::tint(Role::Accent, option.state.testFlag(QStyle::State_HasFocus) ? 0.26 : 0.16));
    if (tone != Tone::Normal && tone != Tone::Muted)
        painter->fillRect(option.rect.x() + 3, option.rect.y() + 6, 3, option.rect.height() - 13,
                          theme::color(headingRoleOf(tone)));
    painter->setPen(theme::color(Role::Raised));
    painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
    painter->translate(option.rect.topLeft());
    painter->setFont(theme::valueFont());
    painter->setPen(theme::color(headingRoleOf(tone)));
    painter->drawText(heading, Qt::TextWordWrap, index.data().toString());
    painter->setFont(option.font);
    painter->setPen(theme::color(tone == Tone::Muted ? Role::Muted : Role::Text));
    painter->drawText(text, Qt::TextWordWrap, index.data(ReviewModel::textRole).toString());
    painter->restore();
}

QSize ReviewItemDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {m_view->viewport()->width(), boxesOf(option, index).second.bottom() + reviewItemMargins.bottom()};
}

} // namespace binnacle
