#pragma once

#include "core/families/srv1/program/source.h"
#include "core/vision/palette.h"
#include "widgets/common/editor_panel.h"
#include "widgets/families/srv1/program/highlighter.h"
#include "widgets/families/srv1/program/terminal.h"

#include <QTemporaryDir>

class QComboBox;
class QListWidget;
class QProgressBar;

namespace binnacle::srv1 {

/// Writes, checks, uploads and runs the robot's stored program.
class ProgramPanel : public EditorPanel {
    Q_OBJECT

public:
    /// A program is tried with the colours in `bins`.
    explicit ProgramPanel(std::shared_ptr<const Bins> bins = std::make_shared<Bins>());

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject &state) override;

protected:
    void onSessionChanged() override;
    void refresh() override;

private:
    void fillToolRow();
    [[nodiscard]] Language language() const;
    [[nodiscard]] QString suggestedFileName() const override;
    [[nodiscard]] QString helpAtCursor() const override;
    void onFileOpened(const QString &path) override;
    void setLanguage(Language language);
    void check() override;
    /// The upload is followed by `run` if that is wanted, and if it succeeds.
    void upload(bool runsAfterwards);
    void run();
    void tryInSimulator();

    std::shared_ptr<const Bins> m_bins;
    Highlighter *m_highlighter;
    QComboBox *m_language;
    QListWidget *m_problemList;
    QProgressBar *m_meter;
    QLabel *m_meterText;
    Terminal *m_terminal;
    QPushButton *m_upload;
    QPushButton *m_run;
    QPushButton *m_stop;
    std::vector<Problem> m_problems;
    Model m_model = Model::Arm7;
    /// This is what the panel has last sent, which may be replaced without asking.
    std::string m_uploaded;
    QMetaObject::Connection m_runAfterUpload;
    std::optional<QTemporaryDir> m_trialFolder;
};

} // namespace binnacle::srv1
