#pragma once

#include "core/base/text.h"
#include "core/station/scripts/script.h"
#include "widgets/common/editor_panel.h"
#include "widgets/common/family_ui.h"

namespace binnacle {

class Banner;
class Fleet;
class ScriptHighlighter;

/// Writes a script of the console's commands, checks it, and runs it on the panel's robot.
class ScriptPanel final : public EditorPanel {
    Q_OBJECT

public:
    /// The examples are listed by the kind of robot.
    ScriptPanel(const Fleet &fleet, std::map<QString, std::vector<ExampleScript>> examples);
    ~ScriptPanel() override;

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject &state) override;

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void onSessionChanged() override;
    void refresh() override;
    [[nodiscard]] QString suggestedFileName() const override { return u"script.txt"_s; }
    [[nodiscard]] QString helpAtCursor() const override;
    void check() override;

    [[nodiscard]] LiveSession *device() const { return qobject_cast<LiveSession *>(session()); }
    [[nodiscard]] CompiledScript compile() const;
    [[nodiscard]] QString whyNotRunnable() const;
    void listCompletions();
    void run(bool isStepping);
    void stop();
    void onEnded();
    void showError(const ScriptError &error);

    const Fleet &m_fleet;
    std::map<QString, std::vector<ExampleScript>> m_examples;
    ScriptHighlighter *m_highlighter;
    QPushButton *m_run;
    QPushButton *m_step;
    QPushButton *m_stop;
    Banner *m_status;
    QPointer<Script> m_script;
};

} // namespace binnacle
