#include "core/families/srv1/driver/bin_jobs.h"

#include "core/families/srv1/vision/fit.h"

#include <numeric>

namespace binnacle::srv1 {

namespace {

int cellTotal(const Columns &counts)
{
    return std::accumulate(counts.begin(), counts.end(), 0);
}

Step::Action sayingBin(Crew &crew, int bin)
{
    return [&crew, bin](Outbox &out) {
        out.say(describeBin(crew.state, bin));
        return Result<>();
    };
}

void sampleOnRobot(Crew &crew, int bin, Box box, int tolerance)
{
    crew.conversation.addNext({request::sampleBin(bin, box), [&crew, bin, tolerance](Outbox &) {
                                   writeBin(crew, bin, crew.state.robot.bins[bin]->widened(tolerance));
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

void captureForVision(Crew &crew, Timestamp now, std::function<Result<>(const Grid &, Outbox &)> then)
{
    const std::span<const SizeChoice> sizes = sizesOf(crew.state.model);
    const SizeChoice choice =
        crew.state.model == Model::Arm7 ? sizes[1] : crew.poller.allowedSize(now).value_or(sizes[0]);
    crew.capture(choice, [&crew, then = std::move(then)](Outbox &out) -> Result<> {
        const std::optional<Picture> picture = Picture::fromJpeg(*crew.state.frame->jpeg);
        if (!picture)
            return fail(Text::tr("The picture came in damaged. Try again."));
        return then(picture->toGrid(), out);
    });
}

void writeBin(Crew &crew, int bin, const ColorBin &limits, Step::Action then)
{
    const auto compare = [&crew, bin, limits, then = then ? std::move(then) : sayingBin(crew, bin)](Outbox &out) {
        if (crew.state.robot.bins[bin] != limits)
            return Result<>(
                fail(Text::tr("The robot kept other limits than were sent. %1").arg(describeBin(crew.state, bin))));
        return then(out);
    };
    crew.conversation.addNext({request::vision('r', bin), compare});
    crew.conversation.addNext({request::setBin(crew.state.model, bin, limits)});
}

void teachBin(Crew &crew, int bin, const ColorBin &limits, const Grid &grid, Box box, int tolerance)
{
    if (!offers(crew.state, Feature::ColumnScans)) {
        writeBin(crew, bin, limits);
        return;
    }
    const Columns predicted = grid.columns(limits, ColumnKind::MatchCount);
    const std::optional<Box> clean = largestMatchingBox(grid.mask(limits), box);
    const auto compare = [&crew, bin, predicted, clean, tolerance](Outbox &out) {
        const Columns counted = crew.state.robot.columns->values;
        const bool agrees = countsAgree(counted, predicted);
        const std::string verdict = "check " + std::to_string(bin) + ' ' + std::to_string(cellTotal(counted)) + ' '
            + std::to_string(cellTotal(predicted)) + (agrees ? " agrees" : " differs");
        out.note(verdict);
        if (agrees)
            return sayingBin(crew, bin)(out);
        const QString finding = Text::tr("The robot matches %1 cells where the picture predicts %2, so its colours "
                                         "differ from the picture's.")
                                    .arg(cellTotal(counted))
                                    .arg(cellTotal(predicted));
        const QString cure = clean ? Text::tr("Its own sample was taken and widened instead.")
                                   : Text::tr("The colour has left the box: sample it again.");
        out.say(finding + u' ' + cure);
        out.note(notes::event(Event::Severity::Warning, finding + u' ' + cure));
        if (clean)
            sampleOnRobot(crew, bin, *clean, tolerance);
        return Result<>();
    };
    crew.conversation.addNext({request::columns(ColumnKind::MatchCount, bin), compare});
    writeBin(crew, bin, limits, [](Outbox &) { return Result<>(); });
}

} // namespace binnacle::srv1
