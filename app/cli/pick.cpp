#include "app/cli/subcommands.h"
#include "core/platform/files.h"
#include "core/vision/picker.h"
#include "core/vision/threshold_code.h"

#include <CLI/CLI.hpp>
#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>

namespace binnacle::cli {
namespace {

struct PickArguments {
    std::string path;
    std::vector<std::string> boxes;
    std::vector<std::string> unwantedBoxes;
    std::string space = "hsv";
    int tolerance = defaultTolerance;
    BlobFilter filter;
    bool wantsJson = false;
    std::string format;
    std::string name;
    OutputArguments mask;
    DialectArguments dialects;
};

Result<QRect> parseBox(const QString &text, QSize picture)
{
    const QStringList words = text.split(u',');
    std::array<int, 4> numbers{};
    for (int i = 0; i < std::ssize(numbers); ++i) {
        const Result<int> number = parseInteger(words.value(i), {}, i / 2, 1'000'000);
        if (!number || words.size() != 4)
            return misuse(
                Text::tr("\"%1\" is not a box. Write X,Y,WIDTH,HEIGHT in pixels from the top left.").arg(text));
        numbers[i] = *number;
    }
    const QRect box(numbers[0], numbers[1], numbers[2], numbers[3]);
    if (!QRect(QPoint(), picture).contains(box))
        return misuse(Text::tr("The box %1 reaches outside the picture, which is %2x%3")
                          .arg(text)
                          .arg(picture.width())
                          .arg(picture.height()));
    return box;
}

Result<> fitPicker(Picker &picker, const PickArguments &arguments)
{
    const Result<int> space = parseChoice(toQString(arguments.space), u"--space"_s, colorSpaceNames());
    if (!space)
        return errorOf(space);
    const Result<Picker::Frame> still = picker.readStill(toQString(arguments.path));
    if (!still)
        return errorOf(still);
    picker.showStill(*still, toQString(arguments.path));
    picker.setSpace(ColorSpace(*space));
    picker.setFit(false, arguments.tolerance);
    picker.setBlobFilter(arguments.filter);
    for (const auto *boxes : {&arguments.boxes, &arguments.unwantedBoxes}) {
        for (const QString &text : toStringList(*boxes)) {
            const Result<QRect> box = parseBox(text, picker.cellCount());
            if (!box)
                return errorOf(box);
            picker.addSample(*box, boxes == &arguments.boxes);
        }
    }
    return {};
}

QString pickAsJson(const Picker &picker)
{
    QJsonArray lowest;
    QJsonArray highest;
    for (const Range range : picker.limits().ranges) {
        lowest << range.min;
        highest << range.max;
    }
    QJsonArray blobs;
    for (const auto &[box, centre, count] : picker.match().blobs) {
        blobs << QJsonObject{{u"x"_s, box.x()},           {u"y"_s, box.y()},    {u"width"_s, box.width()},
                             {u"height"_s, box.height()}, {u"pixels"_s, count}, {u"centre_x"_s, centre.x()},
                             {u"centre_y"_s, centre.y()}};
    }
    const QJsonObject object{{u"space"_s, colorSpaceNames()[int(picker.space())]},
                             {u"min"_s, lowest},
                             {u"max"_s, highest},
                             {u"blobs"_s, blobs}};
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)) + u'\n';
}

QString pickAsText(const Picker &picker)
{
    QStringList lines{picker.limits().describe()};
    for (const auto &[box, centre, count] : picker.match().blobs) {
        lines << Text::tr("Blob of %1 pixels, %2x%3 at %4,%5")
                     .arg(count)
                     .arg(box.width())
                     .arg(box.height())
                     .arg(box.x())
                     .arg(box.y());
    }
    return lines.join(u'\n') + u'\n';
}

Result<> pickColor(const PickArguments &arguments)
{
    const QString maskPath = toQString(arguments.mask.path);
    const Result<int> format =
        arguments.format.empty() ? -1 : parseChoice(toQString(arguments.format), u"--format"_s, codeFormatNames());
    if (!format)
        return errorOf(format);
    if (Result<> free = checkOutputPath(maskPath, toQString(arguments.path), arguments.mask.mayOverwrite); !free)
        return free;
    Picker picker;
    if (Result<> fitted = fitPicker(picker, arguments); !fitted)
        return fitted;
    for (const ColorSample &sample : picker.samples()) {
        if (const double share = sample.shareIn(picker.limits()); sample.isWanted ? share < 0.5 : share > 0.1) {
            printError(Text::tr("The colour matches %1 % of the box at %2,%3")
                           .arg(qRound(100 * share))
                           .arg(sample.box.x())
                           .arg(sample.box.y()));
        }
    }
    if (!maskPath.isEmpty()) {
        QBuffer png;
        picker.match().mask.toImage().save(&png, "PNG");
        if (Result<> written = writeFile(maskPath, viewOf(png.data())); !written)
            return written;
    }
    if (*format < 0)
        return print((arguments.wantsJson ? pickAsJson(picker) : pickAsText(picker)).toStdString());
    const ColorBin limits = picker.limitsIn(spaceFor(CodeFormat(*format), picker.space()));
    return print(thresholdCode(CodeFormat(*format), limits, arguments.filter, toQString(arguments.name)).toStdString());
}

} // namespace

Runner definePick(CLI::App &command)
{
    auto arguments = std::make_shared<PickArguments>();
    command.add_option("PICTURE", arguments->path, "A JPEG, PNG, BMP or PPM file")->required();
    command
        .add_option("--box", arguments->boxes, "Sample the colour here, in pixels from the top left; may be repeated")
        ->type_name("X,Y,W,H")
        ->required();
    command.add_option("--not", arguments->unwantedBoxes, "What is here must not match; may be repeated")
        ->type_name("X,Y,W,H");
    command.add_option("--space", arguments->space, "yuv, hsv or lab; hsv best survives a change of light (hsv)");
    command.add_option("--tolerance", arguments->tolerance, "How far the samples' colours are widened (8)")
        ->check(CLI::Range(0, largestTolerance));
    command.add_option("--least-pixels", arguments->filter.leastPixels, "Leave out smaller blobs (50)")
        ->check(CLI::Range(0, BlobFilter::largestLeastPixels));
    command.add_option("--noise-radius", arguments->filter.noiseRadius, "Remove specks up to twice this across (0)")
        ->check(CLI::Range(0, BlobFilter::largestNoiseRadius));
    CLI::Option *json = command.add_flag("--json", arguments->wantsJson, "Print one JSON object");
    command.add_option("--format", arguments->format, "Print code: opencv (Python), opencv-cpp, openmv or c")
        ->excludes(json);
    command.add_option("--name", arguments->name, "What the code calls the colour");
    command.add_option("--mask", arguments->mask.path, "Also save the mask, with white for a match")->type_name("PNG");
    command.add_flag("--force", arguments->mask.mayOverwrite, "Replace that file if it exists");
    arguments->dialects.declare(command);
    return [arguments] { return pickColor(*arguments).map([] { return ExitStatus::Done; }); };
}

} // namespace binnacle::cli
