#include "core/families/srv1/driver/bin_jobs.h"
#include "core/vision/color_fit.h"

namespace binnacle::srv1 {

namespace {

struct BinAndBox {
    int bin = 0;
    Box box;
    int tolerance = defaultTolerance;
};

BinAndBox binAndBoxIn(const Arguments &arguments)
{
    const Box box{arguments.integer(1), arguments.integer(2), arguments.integer(3), arguments.integer(4)};
    return {arguments.integer(0), box.sorted(), arguments.integer(5, defaultTolerance)};
}

Result<ColorBin> limitsIn(const Arguments &arguments, int first)
{
    const ColorBin bin = ColorBin::fromLimits(arguments.integersFrom(first));
    if (!bin.isUsed() && bin != ColorBin())
        return misuse(Text::tr("Each minimum must be at most its maximum"));
    return bin;
}

void watchBin(int bin, Outbox &out)
{
    out.note("watch " + std::to_string(bin));
}

Result<> sampleExactly(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    const BinAndBox wanted = binAndBoxIn(arguments);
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
    return {};
}

/// Fits the limits to a new picture, unless the command brings them.
Result<> fitOrTeach(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    std::optional<ColorBin> given;
    if (arguments.has(6)) {
        const Result<ColorBin> limits = limitsIn(arguments, 6);
        if (!limits)
            return errorOf(limits);
        given = *limits;
    }
    const BinAndBox wanted = binAndBoxIn(arguments);
    watchBin(wanted.bin, out);
    captureForVision(context, out.now(), [&context, wanted, given](const Grid &grid, Outbox &) {
        const std::array samples{ColorSample{wanted.box.toCells(), true, grid.cellsIn(wanted.box)}};
        teachBin(context, wanted.bin, given ? *given : *fitBin(samples, wanted.tolerance), grid, wanted.box,
                 wanted.tolerance);
        return Result<>();
    });
    return {};
}

Result<> readOrWriteBin(CommandContext &context, const Arguments &arguments, Outbox & /*out*/)
{
    const int bin = arguments.integer(0);
    if (!arguments.has(1))
        return context.ask(request::vision('r', bin), [&context, bin] { return describeBin(context.state, bin); });
    // The write follows a step of its own, so that writes reach the robot in the order that they were asked for.
    return limitsIn(arguments, 1).map([&](const ColorBin &limits) {
        context.requests.add({request::vision('r', bin), [&context, bin, limits](Outbox &) {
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

Result<> askAboutNewPicture(CommandContext &context, Timestamp now, const std::string &request,
                            const std::function<QString()> &describe)
{
    captureForVision(context, now, [&context, request, describe](const Grid &, Outbox &) {
        context.requests.addNext({request, [describe](Outbox &out) {
                                      out.say(describe());
                                      return Result<>();
                                  }});
        return Result<>();
    });
    return {};
}

Result<> listBlobs(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    return askAboutNewPicture(context, out.now(), request::vision('b', arguments.integer(0)),
                              [&context] { return describeBlobs(*context.state.robot.blobs); });
}

/// Without arguments, it scans the floor.
Result<> listColumns(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    const ColumnKind kind = arguments.has(1) ? arguments.choice<ColumnKind>(1) : ColumnKind::FloorScan;
    return askAboutNewPicture(context, out.now(), request::columns(kind, arguments.integer(0)), [&context] {
        QStringList numbers;
        for (const int value : context.state.robot.columns->values)
            numbers << QString::number(value);
        return numbers.join(u' ');
    });
}

Result<> chooseWatched(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    if (Result<> offered = offers(context.state, Feature::ColumnScans); arguments.has(1) && !offered)
        return offered;
    out.note("watch " + arguments.text(0).toStdString());
    out.note(Note::join("columns", arguments.has(1) ? columnKindNames()[arguments.integer(1)] : u"off"_s));
    return {};
}

std::vector<Parameter> withLimits(std::vector<Parameter> parameters, Parameter::Presence presence)
{
    for (const QString &name : u"YMIN YMAX UMIN UMAX VMIN VMAX"_s.split(u' ')) {
        parameters.push_back(Parameter::integer(name, 0, 255));
        parameters.back().presence = presence;
        if (presence == Parameter::Presence::Optional)
            presence = Parameter::Presence::WithPrevious;
    }
    return parameters;
}

} // namespace

std::vector<CommandSpec> binCommands()
{
    using enum Parameter::Presence;
    const Parameter bin = binParameter();
    const Parameter x1 = Parameter::integer(u"X1"_s, 0, gridColumns - 1);
    const Parameter x2 = Parameter::integer(u"X2"_s, 0, gridColumns - 1);
    const Parameter y1 = Parameter::integer(u"Y1"_s, 0, gridRows - 1);
    const Parameter y2 = Parameter::integer(u"Y2"_s, 0, gridRows - 1);
    const Parameter tolerance = Parameter::integer(u"TOLERANCE"_s, 0, largestTolerance);
    const auto vision = whenOffered(Feature::Vision);
    const auto columns = whenOffered(Feature::ColumnScans);
    return srv1Commands({
        {u"sample"_s,
         {bin, x1, x2, y1, y2},
         Text::tr("Set a bin to the exact extremes in a box of the 80x64 grid, y = 0 at the bottom"),
         sampleExactly,
         vision},
        {u"fit"_s,
         {bin, x1, x2, y1, y2, tolerance.optional()},
         Text::tr("Set a bin to the main colour in a box, ignoring strays"),
         fitOrTeach,
         vision},
        {u"teach"_s, withLimits({bin, x1, x2, y1, y2, tolerance}, Required),
         Text::tr("Set a bin that was fitted to a box, and check it"), fitOrTeach, vision},
        {u"bin"_s, withLimits({bin}, Optional), Text::tr("Read a bin, or write it"), readOrWriteBin, vision},
        {u"blobs"_s, {bin}, Text::tr("List the robot's blobs of a bin"), listBlobs, vision},
        {u"columns"_s,
         {bin, Parameter::choice(u"KIND"_s, columnKindNames().first(3))},
         Text::tr("For each column: the first gap, the first match, or the count"),
         listColumns,
         columns},
        {u"scan"_s, {}, Text::tr("For each column, how far the floor of bin 0 reaches"), listColumns, columns},
        {u"watch"_s,
         {bin.orWord(u"off"_s, -1), Parameter::choice(u"KIND"_s, columnKindNames()).optional()},
         Text::tr("Ask for a bin's blobs and columns after every picture"),
         chooseWatched},
    });
}

} // namespace binnacle::srv1
