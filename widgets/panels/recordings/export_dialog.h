#pragma once

#include "core/log/export/export.h"
#include "core/station/station.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace binnacle {

class Banner;
struct LogSurvey;

/// Exports the log on the timeline, in the background. Closing it cancels that.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Station &station, QWidget *parent);
    ~ExportDialog() override;

    /// Cancels a running export, or else closes.
    void reject() override;

private:
    void layOut();
    void showTopics(const LogSurvey &survey);
    [[nodiscard]] Result<ExportRequest> request() const;
    void askForPath();
    void start(const ExportRequest &request);
    void finish(const Result<ExportReport> &outcome, const QString &path);
    void setRunning(bool isRunning);

    std::shared_ptr<const Log> m_log;
    QString m_logPath;
    QComboBox *m_format;
    QLineEdit *m_from;
    QLineEdit *m_to;
    QListWidget *m_topics;
    QProgressBar *m_progress;
    Banner *m_message;
    QPushButton *m_exportButton;
    QPushButton *m_closeButton;
    bool m_isRunning = false;
    std::jthread m_surveyThread;
    std::jthread m_exportThread;
};

} // namespace binnacle
