#pragma once

namespace binnacle::cli {

/// Draws a bar on standard error, if that is a terminal.
class ProgressBar {
public:
    /// With a total of 0 it draws nothing.
    explicit ProgressBar(int total);

    void show(int done) const;
    /// Call this before printing anything else.
    void hide() const;

private:
    int m_total;
};

} // namespace binnacle::cli
