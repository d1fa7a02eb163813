#include "core/families/srv1/driver/bin_jobs.h"
#include "core/families/srv1/vision/fit.h"

namespace binnacle::srv1 {

namespace {

struct BinAndBox {
    int bin = 0;
    Box box;
    int tolerance = defaultTolerance;
};

Result<BinAndBox> parseBinAndBox(const Command &command)
{
    const Result<int> bin = parseBin(command);
    if (!bin)
        return errorOf(bin);
    const auto columns = parseIntegers(command, 1, {u"X1"_s, u"X2"_s}, 0, gridColumns - 1);
    if (!columns)
        return errorOf(columns);
    const auto rows = parseIntegers(command, 3, {u"Y1"_s, u"Y2"_s}, 0, gridRows - 1);
    if (!rows)
        return errorOf(rows);
    const Result<int> tolerance = command.arguments.size() > 5
        ? parseInteger(command.argument(5), u"TOLERANCE"_s, 0, largestTolerance)
        : defaultTolerance;
    return tolerance.map([&](int levels) {
        return BinAndBox{*bin, Box{columns->front(), columns->back(), rows->front(), rows->back()}.sorted(), levels};
    });
}

Result<ColorBin> parseLimits(const Command &command, int first)
{
    const QStringList names{u"YMIN"_s, u"YMAX"_s, u"UMIN"_s, u"UMAX"_s, u"VMIN"_s, u"VMAX"_s};
    return parseIntegers(command, first, names, 0, 255)
        .and_then([](const std::vector<int> &limits) -> Result<ColorBin> {
            const ColorBin bin = ColorBin::fromLimits(limits);
            if (!bin.isUsed() && bin != ColorBin())
                return misuse(Text::tr("Each minimum must be at most its maximum"));
            return bin;
        });
}

void watchBin(int bin, Outbox &out)
{
    out.note("watch " + std::to_string(bin));
}

Result<> sampleExactly(CommandContext &context, const Command &command, Outbox &out)
{
    return parseBinAndBox(command).map([&](const BinAndBox &wanted) {
        watchBin(wanted.bin, out);
        captureForVision(context, out.now(), [&context, wanted](const Grid &grid, Outbox &) {
            const auto say = [&context, wanted](Outbox &later) {
                later.say(describeBin(context.state, wanted.bin));
                return Result<>();
            };
            if (context.state.model == Model::Arm7)
                context.requests.addNext({request::sampleBin(wanted.bin, wanted.box), say});
            else
                writeBin(context, wanted.bin, ColorBin::around(grid.cellsIn(wanted.box)));
            return Result<>();
        });
    });
}

/// Fits the limits to a new picture, unless the command brings them.
Result<> fitOrTeach(CommandContext &context, const Command &command, Outbox &out)
{
    std::optional<ColorBin> given;
    if (command.verb == u"teach") {
        const Result<ColorBin> limits = parseLimits(command, 6);
        if (!limits)
            return errorOf(limits);
        given = *limits;
    }
    return parseBinAndBox(command).map([&](const BinAndBox &wanted) {
        watchBin(wanted.bin, out);
        captureForVision(context, out.now(), [&context, wanted, given](const Grid &grid, Outbox &) {
            const std::array samples{ColorSample{wanted.box, true, grid.cellsIn(wanted.box)}};
            teachBin(context, wanted.bin, given ? *given : *fitBin(samples, wanted.tolerance), grid, wanted.box,
                     wanted.tolerance);
            return Result<>();
        });
    });
}

Result<> readOrWriteBin(CommandContext &context, const Command &command, Outbox & /*out*/)
{
    const Result<int> bin = parseBin(command);
    if (!bin)
        return errorOf(bin);
    if (command.arguments.size() == 1)
        return context.ask(request::vision('r', *bin),
                           [&context, bin = *bin] { return describeBin(context.state, bin); });
    // Behind a step of its own, so that writes reach the robot in the order that they were asked for.
    return parseLimits(command, 1).map([&](const ColorBin &limits) {
        context.requests.add({request::vision('r', *bin), [&context, bin = *bin, limits](Outbox &) {
                                  writeBin(context, bin, limits);
                                  return Result<>();
                              }});
    });
}

QString describeBlobs(const BlobReport &report)
{
    if (report.isTooMany)
        return Text::tr("Too many blobs");
    QStringList lines;
    for (const auto &[box, count] : report.blobs)
        lines << Text::tr("x %1-%2, y %3-%4, count %5").arg(box.x1).arg(box.x2).arg(box.y1).arg(box.y2).arg(count);
    return lines.isEmpty() ? Text::tr("No blobs") : lines.join(u'\n');
}

void askAboutNewPicture(CommandContext &context, Timestamp now, const std::string &request,
                        const std::function<QString()> &describe)
{
    captureForVision(context, now, [&context, request, describe](const Grid &, Outbox &) {
        context.requests.addNext({request, [describe](Outbox &out) {
                                      out.say(describe());
                                      return Result<>();
                                  }});
        return Result<>();
    });
}

Result<> listBlobs(CommandContext &context, const Command &command, Outbox &out)
{
    return parseBin(command).map([&](int bin) {
        askAboutNewPicture(context, out.now(), request::vision('b', bin),
                           [&context] { return describeBlobs(*context.state.robot.blobs); });
    });
}

Result<> listColumns(CommandContext &context, const Command &command, Outbox &out)
{
    const bool isScan = command.verb == u"scan";
    const Result<int> bin = isScan ? 0 : parseBin(command);
    if (!bin)
        return errorOf(bin);
    const Result<int> kind = isScan
        ? int(ColumnKind::FloorScan)
        : parseChoice(command.argument(1), Text::tr("The kind"), columnKindNames().first(3));
    return kind.map([&](int place) {
        askAboutNewPicture(context, out.now(), request::columns(ColumnKind(place), *bin), [&context] {
            QStringList numbers;
            for (const int value : context.state.robot.columns->values)
                numbers << QString::number(value);
            return numbers.join(u' ');
        });
    });
}

Result<> chooseWatched(CommandContext &context, const Command &command, Outbox &out)
{
    const bool isOff = command.argument(0).compare(u"off"_s, Qt::CaseInsensitive) == 0;
    if (const Result<int> bin = parseBin(command); !isOff && !bin)
        return errorOf(bin);
    std::string columns = "off";
    if (command.arguments.size() > 1) {
        const Result<int> kind = offers(context.state, Feature::ColumnScans).and_then([&command] {
            return parseChoice(command.argument(1), Text::tr("The kind"), columnKindNames());
        });
        if (!kind)
            return errorOf(kind);
        columns = columnKindNames()[*kind].toStdString();
    }
    out.note("watch " + command.argument(0).toStdString());
    out.note("columns " + columns);
    return {};
}

} // namespace

std::vector<Handler> binCommands()
{
    const QString box = u"BIN X1 X2 Y1 Y2"_s;
    const QString limits = u"YMIN YMAX UMIN UMAX VMIN VMAX"_s;
    return {
        {{u"sample"_s, box,
          Text::tr("Set a bin to the exact extremes in a box of the 80x64 grid, y = 0 at the bottom")},
         sampleExactly,
         Feature::Vision},
        {{u"fit"_s, box + u" [TOLERANCE]"_s, Text::tr("Set a bin to the main colour in a box, ignoring strays")},
         fitOrTeach,
         Feature::Vision},
        {{u"teach"_s, box + u" TOLERANCE "_s + limits, Text::tr("Set a bin that was fitted to a box, and check it")},
         fitOrTeach,
         Feature::Vision},
        {{u"bin"_s, u"BIN [%1]"_s.arg(limits), Text::tr("Read a bin, or write it")}, readOrWriteBin, Feature::Vision},
        {{u"blobs"_s, u"BIN"_s, Text::tr("List the robot's blobs of a bin")}, listBlobs, Feature::Vision},
        {{u"columns"_s, u"BIN vs|vf|vn"_s, Text::tr("For each column: the first gap, the first match, or the count")},
         listColumns,
         Feature::ColumnScans},
        {{u"scan"_s, {}, Text::tr("For each column, how far the floor of bin 0 reaches")},
         listColumns,
         Feature::ColumnScans},
        {{u"watch"_s, u"BIN|off [vs|vf|vn|scan]"_s, Text::tr("Ask for a bin's blobs and columns after every picture")},
         chooseWatched,
         {},
         true},
    };
}

} // namespace binnacle::srv1
