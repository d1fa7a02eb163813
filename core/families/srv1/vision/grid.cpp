#include "core/families/srv1/vision/grid.h"

#include "core/base/text.h"
#include "core/platform/files.h"

namespace binnacle::srv1 {

namespace {

Result<Picture> readPlanes(const QString &path, const Bytes &bytes)
{
    constexpr int planeBytes = gridColumns * gridRows;
    if (bytes.size() != std::size_t(colorChannelCount) * planeBytes) {
        return fail(
            Text::tr("%1 has %2 bytes, but three planes of 80x64 have 15360").arg(path, QString::number(bytes.size())));
    }
    Picture picture({gridColumns, gridRows});
    for (int i = 0; i < planeBytes; ++i)
        picture.set(i % gridColumns, i / gridColumns, {bytes[i], bytes[planeBytes + i], bytes[2 * planeBytes + i]});
    return picture;
}

} // namespace

Box Box::clampedToGrid() const
{
    return {std::clamp(x1, 0, gridColumns - 1), std::clamp(x2, 0, gridColumns - 1), std::clamp(y1, 0, gridRows - 1),
            std::clamp(y2, 0, gridRows - 1)};
}

std::vector<Blob> columnRuns(const Mask &mask, std::size_t runLimit)
{
    std::vector<Blob> runs;
    for (int x = 0; x < mask.width; ++x) {
        for (int y = 0; y < mask.height; ++y) {
            if (!mask.at(x, y))
                continue;
            if (runs.empty() || runs.back().box.x2 < x - 1)
                runs.push_back({{x, x, y, y}, 0});
            Blob &run = runs.back();
            run = {{run.box.x1, x, std::min(run.box.y1, y), std::max(run.box.y2, y)}, run.count + 1};
        }
    }
    runs.resize(std::min(runs.size(), runLimit));
    // This is the firmware's own sort, because it decides the order of equal counts.
    for (std::size_t i = 0; i < runs.size(); ++i) {
        for (std::size_t j = i + 1; j < runs.size(); ++j) {
            if (runs[i].count < runs[j].count)
                std::swap(runs[i], runs[j]);
        }
    }
    return runs;
}

std::vector<Yuv> Grid::cellsIn(Box box) const
{
    box = box.clampedToGrid();
    std::vector<Yuv> inside;
    for (int y = box.y1; y <= box.y2; ++y) {
        for (int x = box.x1; x <= box.x2; ++x)
            inside.push_back(at(x, y));
    }
    return inside;
}

Mask Grid::mask(const ColorBin &bin) const
{
    Mask found(gridColumns, gridRows);
    std::ranges::transform(m_cells, found.matches.begin(), [bin](Yuv cell) { return bin.contains(cell); });
    return found;
}

Columns Grid::columns(const ColorBin &bin, ColumnKind kind) const
{
    Columns values{};
    for (int x = 0; x < gridColumns; ++x) {
        int firstGap = gridRows;
        int firstMatch = 0xFF;
        int count = 0;
        for (int y = gridRows - 1; y >= 0; --y) {
            const bool isMatch = bin.contains(at(x, y));
            (isMatch ? firstMatch : firstGap) = y;
            count += int(isMatch);
        }
        values[x] = std::array{firstGap, firstMatch, count, firstGap}[int(kind)];
    }
    return values;
}

std::vector<Blob> Grid::blobs(const ColorBin &bin, int leastCells) const
{
    std::vector<Blob> runs = columnRuns(mask(bin), 16);
    std::erase_if(runs, [leastCells](const Blob &blob) { return blob.count < leastCells; });
    return runs;
}

Grid Grid::of(const Picture &picture)
{
    const Picture small = picture.scaled({gridColumns, gridRows});
    Grid grid;
    for (int y = 0; y < gridRows; ++y) {
        for (int x = 0; x < gridColumns; ++x)
            grid.at(x, y) = small.at(x, gridRows - 1 - y);
    }
    return grid;
}

Result<Picture> readPicture(const QString &path)
{
    if (!path.endsWith(u".yuv"_s, Qt::CaseInsensitive))
        return Picture::fromFile(path);
    return readFile(path, 64 << 20).and_then([&path](const Bytes &bytes) { return readPlanes(path, bytes); });
}

} // namespace binnacle::srv1
