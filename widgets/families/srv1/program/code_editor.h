#pragma once

#include "core/families/srv1/program/program.h"

#include <QPlainTextEdit>

namespace binnacle::srv1 {

class Highlighter;

/// Edits the robot's languages, with line numbers and problems underlined.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget *parent = nullptr);

    void setLanguage(Language language);
    void setProblems(std::vector<Problem> problems);
    /// The change is one step that can be undone, so that nothing typed is lost.
    void replaceText(const QString &text);
    void goTo(int offset);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void paintGutter();
    void underlineProblems();

    Highlighter *m_highlighter;
    QWidget *m_gutter;
    std::vector<Problem> m_problems;
};

} // namespace binnacle::srv1
