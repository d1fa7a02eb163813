#include "widgets/common/layouts.h"

namespace binnacle {
namespace {

template <typename Layout>
Layout *makeBoxLayout(std::initializer_list<LayoutItem> items, const LayoutMetrics &metrics)
{
    auto *layout = new Layout;
    layout->setSpacing(metrics.spacing);
    if (metrics.margins)
        layout->setContentsMargins(*metrics.margins);
    for (const auto &[content, stretch] : items) {
        if (const auto *widget = std::get_if<QWidget *>(&content))
            layout->addWidget(*widget, stretch);
        else if (const auto *inner = std::get_if<QLayout *>(&content))
            layout->addLayout(*inner, stretch);
        else if (const int pixels = std::get<int>(content); pixels >= 0)
            layout->addSpacing(pixels);
        else
            layout->addStretch();
    }
    return layout;
}

} // namespace

QHBoxLayout *makeRow(std::initializer_list<LayoutItem> items, const LayoutMetrics &metrics)
{
    return makeBoxLayout<QHBoxLayout>(items, metrics);
}

QVBoxLayout *makeColumn(std::initializer_list<LayoutItem> items, const LayoutMetrics &metrics)
{
    return makeBoxLayout<QVBoxLayout>(items, metrics);
}

} // namespace binnacle
