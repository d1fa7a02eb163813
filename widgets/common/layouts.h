#pragma once

#include <QBoxLayout>

#include <optional>
#include <variant>

/// These functions fill a box layout in one expression, so that the code has the shape of what it lays out.
namespace binnacle {

/// An item is a widget, a layout or a spacer, with its stretch factor.
struct LayoutItem {
    using Content = std::variant<QWidget *, QLayout *, int>;

    template <typename T>
    LayoutItem(T *widgetOrLayout, int stretchFactor = 0)
        : content(widgetOrLayout)
        , stretch(stretchFactor)
    {
    }
    explicit LayoutItem(int spacingPx)
        : content(spacingPx)
    {
    }

    Content content;
    int stretch = 0;
};

inline const LayoutItem stretchItem(-1);
inline LayoutItem spacingItem(int pixels)
{
    return LayoutItem(pixels);
}

/// What is left out keeps the style's own value.
struct LayoutMetrics {
    std::optional<QMargins> margins;
    int spacing = -1;
};

constexpr LayoutMetrics edgeToEdge{.margins = QMargins(), .spacing = 0};

QHBoxLayout *makeRow(std::initializer_list<LayoutItem> items, const LayoutMetrics &metrics = {});
QVBoxLayout *makeColumn(std::initializer_list<LayoutItem> items, const LayoutMetrics &metrics = {});

} // namespace binnacle
