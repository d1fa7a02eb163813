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

Result<> PresetLibrary::writeNew(const PlotPreset &preset) const
{
    const Bytes content = preset.write();
    if (const Result<std::vector<PlotPreset>> readBack = PlotPreset::read(content); !readBack)
        return errorOf(readBack);
    if (!QDir().mkpath(m_folder))
        return fail(tr("The folder %1 cannot be made").arg(m_folder));
    return writeFile(freePath(QDir(m_folder).filePath(safeFileName(preset.name.left(60)) + u".json"_s)), content);
}

Result<> PresetLibrary::removeFileOf(const PlotPreset &preset) const
{
    // Somebody may have put a file of several presets into the folder. The others then get files of their own.
    for (const PlotPreset &other : m_presets) {
        if (Result<> kept = other.path == preset.path && &other != &preset ? writeNew(other) : Result<>(); !kept)
            return kept;
    }
    return QFile::remove(preset.path) ? Result<>() : fail(tr("%1 cannot be removed").arg(preset.path));
}

// Each change begins by reading the folder, because another window may have changed it.
Result<> PresetLibrary::save(const PlotPreset &preset)
{
    load();
    const PlotPreset *old = findOwn(preset.name);
    // The new file is written first, so that a failure loses nothing.
    Result<> saved = writeNew(preset).and_then([&] { return old ? removeFileOf(*old) : Result<>(); });
    load();
    return saved;
}

Result<> PresetLibrary::remove(const QString &name)
{
    load();
    const PlotPreset *preset = findOwn(name);
    Result<> removed = preset ? removeFileOf(*preset) : fail(tr("You have no preset called %1").arg(name));
    load();
    return removed;
}

Result<> PresetLibrary::import(const QString &path)
{
    const Result<std::vector<PlotPreset>> presets = readPresetFile(path);
    if (!presets)
        return errorOf(presets);
    load();
    QStringList addedNames;
    Result<> written;
    for (PlotPreset preset : *presets) {
        const QString name = preset.name;
        for (int number = 2; findOwn(preset.name) || addedNames.contains(preset.name); ++number)
            preset.name = name + u' ' + QString::number(number);
        addedNames << preset.name;
        written = written.and_then([&] { return writeNew(preset); });
    }
    load();
    return written;
}

} // namespace binnacle
