#pragma once

#include "core/families/srv1/protocol/requests.h"

namespace binnacle::srv1 {

struct WireReply {
    enum class Kind {
        /// The text runs from `#` or `##`, and lacks the last line end.
        Text,
        /// `bytes` is a JPEG that has its end marker, with any padding as it was sent.
        Picture,
        BrokenPicture,
        /// The byte is part of no reply.
        Stray
    };

    Kind kind = Kind::Text;
    std::string bytes;
    QSize size;
};

/// Cuts what a robot sends into replies.
class ReplyReader {
public:
    static constexpr std::size_t pictureLimitBytes = 2 << 20;

    /// Takes bytes off the front of `input` until a reply is whole or the input is used up.
    std::optional<WireReply> read(std::string_view &input, Model model);
    /// Call this after `patience()` has passed without a byte. Some replies have no other end.
    std::optional<WireReply> finish();
    /// Returns whether `read()` has more to give even with no input.
    [[nodiscard]] bool hasLeftovers() const { return !m_leftovers.empty(); }

    /// Returns how long a silence ends the reply under way, if there is one.
    [[nodiscard]] std::optional<Duration> patience() const;
    /// Returns whether a picture or a long text is arriving, which may outlast any fixed time.
    [[nodiscard]] bool isInLongReply() const { return m_phase != Phase::Line; }

    bool operator==(const ReplyReader &) const = default;

private:
    enum class Phase { Line, Picture, FlashText, BlobList };

    std::optional<WireReply> readFrom(std::string_view &input, Model model);
    std::optional<WireReply> addToLine(char byte, Model model);
    std::optional<WireReply> addToPictureHeader();
    std::optional<WireReply> addToText(char byte);
    WireReply takePicture();
    WireReply takeText();

    Phase m_phase = Phase::Line;
    std::string m_buffer;
    std::size_t m_pictureBytes = 0;
    /// This is the end of a broken picture, where it turned out to be the banner of a restart.
    std::string m_leftovers;
};

} // namespace binnacle::srv1
