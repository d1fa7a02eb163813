#include "core/station/preset_library.h"

#include "core/base/text.h"
#include "core/log/export/export_target.h"
#include "core/platform/files.h"
#include "core/station/settings.h"

#include <QDir>

namespace binnacle {

namespace {

Result<std::vector<PlotPreset>> readPresetFile(const QString &path)
{
    return readFile(path, PlotPreset::fileLimitBytes).and_then([&path](const Bytes &content) {
        return PlotPreset::read(content).map_error([&path](const Error &error) {
            return Error{Text::tr("%1 is not a file of plot presets. %2").arg(path, error.message)};
        });
    });
}

} // namespace

QString PresetLibrary::defaultFolder()
{
    return QFileInfo(Settings::defaultPath()).dir().filePath(u"plots"_s);
}

PresetLibrary::PresetLibrary(QString folder)
    : m_folder(std::move(folder))
{
    load();
}

void PresetLibrary::load()
{
    m_presets.clear();
    m_problems.clear();
    for (const QString &folder : {m_folder, u":/plots"_s}) {
        for (const QFileInfo &file : QDir(folder).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Name)) {
            const Result<std::vector<PlotPreset>> read = readPresetFile(file.filePath());
            if (!read)
                m_problems << read.error().message;
            for (const PlotPreset &preset : read.value_or(std::vector<PlotPreset>()))
                m_presets.emplace_back(preset).path = folder == m_folder ? file.filePath() : QString();
        }
    }
    emit changed();
}

std::vector<FieldReference> PresetLibrary::savedExpressions() const
{
    std::vector<FieldReference> expressions;
    for (const PlotPreset &preset : m_presets) {
        if (const std::optional<FieldReference> field = preset.soleExpression(); field && !preset.path.isEmpty())
            expressions.push_back(*field);
    }
    return expressions;
}

const PlotPreset *PresetLibrary::findOwn(const QString &name) const
{
    const auto found = std::ranges::find(m_presets, name, &PlotPreset::name);
    return found == m_presets.end() || found->path.isEmpty() ? nullptr : &*found;
}

Result<> PresetLibrary::save(const PlotPreset &preset)
{
    const Bytes content = preset.write();
    if (const Result<std::vector<PlotPreset>> readBack = PlotPreset::read(content); !readBack)
        return errorOf(readBack);
    if (!QDir().mkpath(m_folder))
        return fail(tr("The folder %1 cannot be made").arg(m_folder));
    const bool replaces = findOwn(preset.name) != nullptr;
    // The new file is written first, so that a failure loses nothing.
    const QString path = freePath(QDir(m_folder).filePath(safeFileName(preset.name.left(60)) + u".json"_s));
    const Result<> saved =
        writeFile(path, content).and_then([&] { return replaces ? remove(preset.name) : Result<>(); });
    load();
    return saved;
}

Result<> PresetLibrary::remove(const QString &name)
{
    const PlotPreset *preset = findOwn(name);
    if (!preset)
        return fail(tr("You have no preset called %1").arg(name));
    const QString path = preset->path;
    // Somebody may have put a file of several presets into the folder. The others then get files of their own.
    for (const PlotPreset &other : m_presets) {
        if (const Result<> kept =
                other.path == path && &other != preset ? writeFile(freePath(path), other.write()) : Result<>();
            !kept)
            return kept;
    }
    const bool isRemoved = QFile::remove(path);
    load();
    return isRemoved ? Result<>() : fail(tr("%1 cannot be removed").arg(path));
}

Result<> PresetLibrary::import(const QString &path)
{
    const Result<std::vector<PlotPreset>> presets = readPresetFile(path);
    if (!presets)
        return errorOf(presets);
    for (PlotPreset preset : *presets) {
        const QString name = preset.name;
        for (int number = 2; findOwn(preset.name); ++number)
            preset.name = name + u' ' + QString::number(number);
        if (Result<> saved = save(preset); !saved)
            return saved;
    }
    return {};
}

} // namespace binnacle
