#pragma once

#include "core/device/api/session.h"
#include "core/station/preset_library.h"

#include <QPointer>
#include <QWidget>

class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace binnacle {

/// Lists the presets that suit a session, and searches them and the session's fields.
class PlotPicker final : public QWidget {
    Q_OBJECT

public:
    explicit PlotPicker(PresetLibrary &library);

    /// The session may be null.
    void setSession(const Session *session);
    void focusSearch();

signals:
    void presetChosen(const binnacle::PlotPreset &preset);
    void fieldChosen(const binnacle::FieldReference &field);
    void exportRequested(const binnacle::PlotPreset &preset);
    void removeRequested(const QString &name);

private:
    void refill();
    void addPresets(const QStringList &words);
    void addFields(const QStringList &words);
    void choose(const QListWidgetItem *item);
    void showMenu(QPoint position);

    PresetLibrary &m_library;
    QPointer<const Session> m_session;
    /// The list has a row for each of the presets, and then one for each of the fields.
    std::vector<PlotPreset> m_presets;
    std::vector<FieldReference> m_fields;
    QLineEdit *m_search;
    QListWidget *m_list;
};

} // namespace binnacle
