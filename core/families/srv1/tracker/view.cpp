#include "core/families/srv1/tracker/view.h"

namespace binnacle::srv1 {

View::View(Picture decoded, SharedBytes source, Timestamp takenAt)
    : VideoFrame(decoded.toImage(), std::move(source), takenAt)
    , picture(std::move(decoded))
    , grid(Grid::of(picture))
{
}

std::shared_ptr<const Presentation> View::of(const State &state, const std::shared_ptr<const Presentation> &previous)
{
    if (!state.frame)
        return nullptr;
    const auto *shown = dynamic_cast<const View *>(previous.get());
    if (shown && shown->jpeg.isSameAs(state.frame->jpeg))
        return previous;
    if (std::optional<Picture> decoded = Picture::fromJpeg(*state.frame->jpeg))
        return std::make_shared<View>(std::move(*decoded), state.frame->jpeg, state.frame->time);
    // After a seek backward, the picture before would be one from the future.
    return shown && shown->time <= state.frame->time ? previous : nullptr;
}

} // namespace binnacle::srv1
