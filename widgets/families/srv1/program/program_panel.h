#pragma once

#include "core/vision/palette.h"
#include "widgets/common/panel.h"
#include "widgets/families/srv1/program/code_editor.h"
#include "widgets/families/srv1/program/terminal.h"

#include <QTemporaryDir>
#include <QTimer>

class QComboBox;
class QListWidget;
class QProgressBar;

namespace binnacle::srv1 {

/// Writes, checks, uploads and runs the robot's stored program.
class ProgramPanel : public Panel {
    Q_OBJECT

public:
    /// A program is tried with the colours in `bins`.
    explicit ProgramPanel(std::shared_ptr<const Bins> bins = std::make_shared<Bins>());

    void openFile(const QString &path);
    void saveFile(const QString &path);

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject &state) override;

protected:
    void onSessionChanged() override { refresh(); }
    void refresh() override;

private:
    QLayout *makeToolRow();
    [[nodiscard]] Language language() const;
    [[nodiscard]] QString fileName() const;
    [[nodiscard]] Bytes textBytes() const;
    void setProgram(const QString &text, Language language);
    void check();
    void upload();
    void tryInSimulator();

    std::shared_ptr<const Bins> m_bins;
    CodeEditor *m_editor;
    QComboBox *m_language;
    QListWidget *m_problemList;
    QProgressBar *m_meter;
    QLabel *m_meterText;
    Terminal *m_terminal;
    QPushButton *m_upload;
    QPushButton *m_run;
    QPushButton *m_stop;
    QTimer m_checkTimer;
    std::vector<Problem> m_problems;
    Model m_model = Model::Arm7;
    QString m_checkedText;
    std::optional<QTemporaryDir> m_trialFolder;
};

} // namespace binnacle::srv1
