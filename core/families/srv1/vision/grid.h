#pragma once

#include "core/vision/palette.h"
#include "core/vision/picture.h"

#include <vector>

/// These are the ARM7's vision routines. The simulator answers with them, and the picker predicts with them.
namespace binnacle::srv1 {

constexpr int gridColumns = 80;
constexpr int gridRows = 64;

/// Both ends are included. On the grid, y = 0 is the bottom row.
struct Box {
    /// These two convert from and to cells that count from the top left.
    static Box ofCells(const QRect &cells)
    {
        return {cells.left(), cells.right(), gridRows - 1 - cells.bottom(), gridRows - 1 - cells.top()};
    }
    [[nodiscard]] QRect toCells() const { return {x1, gridRows - 1 - y2, width(), height()}; }

    [[nodiscard]] int width() const { return x2 - x1 + 1; }
    [[nodiscard]] int height() const { return y2 - y1 + 1; }
    [[nodiscard]] Box sorted() const
    {
        return {std::min(x1, x2), std::max(x1, x2), std::min(y1, y2), std::max(y1, y2)};
    }
    [[nodiscard]] Box clampedToGrid() const;
    bool operator==(const Box &) const = default;

    int x1 = 0;
    int x2 = 0;
    int y1 = 0;
    int y2 = 0;
};

/// A blob is a run of neighbouring columns that each hold a match. It need not be a connected shape.
struct Blob {
    bool operator==(const Blob &) const = default;

    Box box;
    int count = 0;
};

enum class ColumnKind {
    /// `vs` gives the lowest cell that does not match, or 64.
    FirstGap,
    /// `vf` gives the lowest cell that matches, or 255.
    FirstMatch,
    /// `vn` gives how many cells match.
    MatchCount,
    /// `S` gives what `vs` does, for the floor in bin 0.
    FloorScan
};

using Columns = std::array<std::uint8_t, gridColumns>;

/// Returns the leftmost `runLimit` runs, largest first.
std::vector<Blob> columnRuns(const Mask &mask, std::size_t runLimit);

class Grid {
public:
    static Grid of(const Picture &picture);

    [[nodiscard]] Yuv at(int x, int y) const { return m_cells[y * gridColumns + x]; }
    Yuv &at(int x, int y) { return m_cells[y * gridColumns + x]; }

    [[nodiscard]] std::span<const Yuv> cells() const { return m_cells; }
    [[nodiscard]] std::vector<Yuv> cellsIn(Box box) const;
    [[nodiscard]] Mask mask(const ColorBin &bin) const;
    [[nodiscard]] Columns columns(const ColorBin &bin, ColumnKind kind) const;
    /// `vb` leaves out those under 5 cells; a program's `blob()` does not.
    [[nodiscard]] std::vector<Blob> blobs(const ColorBin &bin, int leastCells = 5) const;

private:
    std::vector<Yuv> m_cells = std::vector<Yuv>(std::size_t(gridColumns) * gridRows);
};

/// Reads any picture, or the three planes of a grid from a `.yuv` file.
Result<Picture> readPicture(const QString &path);

} // namespace binnacle::srv1
