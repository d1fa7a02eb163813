#include "core/families/srv1/driver/bin_jobs.h"

#include "core/families/srv1/vision/bin_checks.h"

#include <numeric>

namespace binnacle::srv1 {

namespace {

int cellTotal(const Columns &counts)
{
    return std::accumulate(counts.begin(), counts.end(), 0);
}

Step::Action sayingBin(CommandContext &context, int bin)
{
    return [&context, bin](Outbox &out) {
        out.say(describeBin(context.state, bin));
        return Result<>();
    };
}

void sampleOnRobot(CommandContext &context, int bin, Box box, int tolerance)
{
    context.requests.addNext({request::sampleBin(bin, box), [&context, bin, tolerance](Outbox &) {
                                  writeBin(context, bin, context.state.robot.bins[bin]->widened(tolerance));
                                  return Result<>();
                              }});
}

} // namespace

QString describeBin(const State &state, int bin)
{
    const auto [yMin, yMax, uMin, uMax, vMin, vMax] = state.robot.bins[bin].value_or(ColorBin()).limits();
    return Text::tr("Bin %1: Y %2-%3, U %4-%5, V %6-%7")
        .arg(bin)
        .arg(yMin)
        .arg(yMax)
        .arg(uMin)
        .arg(uMax)
        .arg(vMin)
        .arg(vMax);
}

void captureForVision(CommandContext &context, Timestamp now, std::function<Result<>(const Grid &, Outbox &)> then)
{
    const std::span<const SizeChoice> sizes = sizesOf(context.state.model);
    const SizeChoice choice =
        context.state.model == Model::Arm7 ? sizes[1] : context.poller.allowedSize(now).value_or(sizes[0]);
    context.capture(choice, [&context, then = std::move(then)](Outbox &out) -> Result<> {
        const std::optional<Picture> picture = Picture::fromJpeg(*context.state.frame->jpeg);
        if (!picture)
            return fail(Text::tr("The picture came in damaged. Try again."));
        return then(Grid::of(*picture), out);
    });
}

void writeBin(CommandContext &context, int bin, const ColorBin &limits, Step::Action then)
{
    const auto compare = [&context, bin, limits, then = then ? std::move(then) : sayingBin(context, bin)](Outbox &out) {
        if (context.state.robot.bins[bin] != limits)
            return Result<>(
                fail(Text::tr("The robot kept other limits than were sent. %1").arg(describeBin(context.state, bin))));
        return then(out);
    };
    context.requests.addNext({request::vision('r', bin), compare});
    context.requests.addNext({request::setBin(context.state.model, bin, limits)});
}

void teachBin(CommandContext &context, int bin, const ColorBin &limits, const Grid &grid, Box box, int tolerance)
{
    if (!offers(context.state, Feature::ColumnScans)) {
        writeBin(context, bin, limits);
        return;
    }
    const Columns predicted = grid.columns(limits, ColumnKind::MatchCount);
    const std::optional<Box> clean = largestMatchingBox(grid.mask(limits), box);
    const auto compare = [&context, bin, predicted, clean, tolerance](Outbox &out) {
        const Columns counted = context.state.robot.columns->values;
        const bool agrees = countsAgree(counted, predicted);
        const std::string verdict = "check " + std::to_string(bin) + ' ' + std::to_string(cellTotal(counted)) + ' '
            + std::to_string(cellTotal(predicted)) + (agrees ? " agrees" : " differs");
        out.note(verdict);
        if (agrees)
            return sayingBin(context, bin)(out);
        const char *sentence = clean
            ? Text::trNoop("The robot matches %1 cells where the picture predicts %2, so its colours differ from the "
                           "picture's. Its own sample was taken and widened instead.")
            : Text::trNoop("The robot matches %1 cells where the picture predicts %2, so its colours differ from the "
                           "picture's. The colour has left the box: sample it again.");
        const Event finding{out.now(),
                            Event::Severity::Warning,
                            "srv1.colors_differ",
                            sentence,
                            {QString::number(cellTotal(counted)), QString::number(cellTotal(predicted))}};
        out.say(finding.text());
        out.addEvent(finding);
        if (clean)
            sampleOnRobot(context, bin, *clean, tolerance);
        return Result<>();
    };
    context.requests.addNext({request::columns(ColumnKind::MatchCount, bin), compare});
    writeBin(context, bin, limits, [](Outbox &) { return Result<>(); });
}

} // namespace binnacle::srv1
