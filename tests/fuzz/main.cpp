#include "core/base/text.h"
#include "core/platform/files.h"
#include "tests/fuzz/targets.h"

#include <QDir>

#include <cstdio>

namespace {

std::function<void(binnacle::ByteView)> chosenTarget;

} // namespace

/// BINNACLE_FUZZ names the target, and its seeds are written to the corpus folder, which is the last argument.
/// Without it, the names are listed.
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    using namespace binnacle;
    static int qtArgumentCount = 1;
    static const QCoreApplication application(qtArgumentCount, *argv);
    const QString wanted = qEnvironmentVariable("BINNACLE_FUZZ");
    const QDir corpus(QString::fromLocal8Bit((*argv)[*argc - 1]));
    for (const fuzz::Target &target : fuzz::allTargets()) {
        if (wanted.isEmpty())
            std::puts(qPrintable(target.name));
        if (target.name != wanted)
            continue;
        chosenTarget = target.run;
        int count = 0;
        for (const Bytes &seed : corpus.exists() ? target.makeSeeds() : std::vector<Bytes>())
            std::ignore = writeFile(corpus.filePath(u"seed-%1"_s.arg(++count)), seed);
    }
    if (!chosenTarget)
        std::exit(wanted.isEmpty() ? 0 : 2);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    chosenTarget({data, size});
    return 0;
}
