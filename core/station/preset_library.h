#pragma once

#include "core/station/plot_preset.h"

#include <QObject>

namespace binnacle {

/// Holds the built-in plot presets, and the user's own, each of which is a file in one folder.
class PresetLibrary final : public QObject {
    Q_OBJECT

public:
    /// Returns the folder "plots" beside the settings.
    static QString defaultFolder();
    explicit PresetLibrary(QString folder = defaultFolder());

    /// The user's come first.
    [[nodiscard]] const std::vector<PlotPreset> &presets() const { return m_presets; }
    /// Says for each file that could not be read why not. Such a file is left as it is.
    [[nodiscard]] const QStringList &problems() const { return m_problems; }
    [[nodiscard]] std::vector<FieldReference> savedExpressions() const;
    /// Returns the user's preset of this name, or null.
    [[nodiscard]] const PlotPreset *findOwn(const QString &name) const;

    /// Replaces the user's preset of the same name.
    Result<> save(const PlotPreset &preset);
    Result<> remove(const QString &name);
    /// Copies a file's presets in. One whose name is taken gets a number.
    Result<> import(const QString &path);

signals:
    void changed();

private:
    void load();
    [[nodiscard]] Result<> writeNew(const PlotPreset &preset) const;
    /// The preset must be one of the list's.
    [[nodiscard]] Result<> removeFileOf(const PlotPreset &preset) const;

    QString m_folder;
    std::vector<PlotPreset> m_presets;
    QStringList m_problems;
};

} // namespace binnacle
