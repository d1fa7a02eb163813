#pragma once

#include "core/log/export/export.h"
#include "core/station/station.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace binnacle {

class Banner;
struct LogSurvey;

/// Exports one of the sources on the timeline, in the background. Closing it cancels that.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Station &station, QWidget *parent);

    /// Cancels a running export, or else closes.
    void reject() override;

private:
    struct Source {
        std::shared_ptr<const Log> log;
        QString path;
        /// This is where it begins on the timeline.
        Timestamp start;
    };

    void layOut();
    [[nodiscard]] const Source &source() const;
    void showLoop(TimeRange loop);
    void listTopics();
    void showTopics(const LogSurvey &survey);
    [[nodiscard]] Result<ExportRequest> request() const;
    void askForPath();
    void start(const ExportRequest &request);
    void finish(const Result<ExportReport> &outcome, const QString &path);
    void setRunning(bool isRunning);

    std::vector<Source> m_sources;
    QComboBox *m_source;
    QComboBox *m_format;
    QCheckBox *m_secondsBox;
    QLineEdit *m_from;
    QLineEdit *m_to;
    QListWidget *m_topics;
    QProgressBar *m_progress;
    Banner *m_message;
    QPushButton *m_exportButton;
    QPushButton *m_closeButton;
    BackgroundJob m_surveyJob;
    BackgroundJob m_exportJob;
};

} // namespace binnacle
