#pragma once

#include "core/families/roomba/protocol/tune.h"
#include "core/families/roomba/tracker/tracker.h"
#include "widgets/common/family_panel.h"

class QComboBox;
class QLineEdit;
class QSpinBox;
class QToolButton;

namespace binnacle::roomba {

class NoteRoll;
class Piano;

/// Edits a tune as notes and as RTTTL, and has the robot play it. The text is the document, and keeps the undo history.
class SongPanel : public FamilyPanel<RoombaTracker> {
    Q_OBJECT

public:
    explicit SongPanel(QWidget *parent = nullptr);

    [[nodiscard]] const Tune &tune() const { return m_tune; }
    void open(const QString &path);
    void save(const QString &path);

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject &state) override;

private:
    void onSessionChanged() override { updatePlayButton(); }
    void refresh() override;

    QLayout *makeToolRow();
    QLayout *makeTextRow();
    void readText();
    void write(const Tune &tune, int chosenNote);
    /// Inserts after the chosen note, with the chosen length.
    void insert(std::optional<int> pitch);
    void changeChosen(const std::function<void(Tune::Note &)> &change);
    void removeChosen();
    void showChosen();
    void updatePlayButton();
    void play(const Tune &tune);
    [[nodiscard]] Tune::Note noteOfChosenLength(std::optional<int> pitch) const;

    NoteRoll *m_roll;
    Piano *m_piano;
    QLineEdit *m_text;
    QComboBox *m_length;
    QToolButton *m_dot;
    QSpinBox *m_tempo;
    QPushButton *m_play;
    QLabel *m_remark;
    /// These are disabled while the text does not parse, since they would overwrite it.
    std::vector<QWidget *> m_editors;
    Tune m_tune;
    QString m_problem;
    bool m_isFollowing = false;
};

} // namespace binnacle::roomba
