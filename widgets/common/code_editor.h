#pragma once

#include <QPlainTextEdit>

class QListWidget;

namespace binnacle {

/// Edits code, with line numbers, completion, underlined problems and the line that is running.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    /// Lines count from 1.
    struct Mark {
        int line = 0;
        int offset = 0;
        int length = 0;
        bool isError = true;
    };

    explicit CodeEditor(QWidget *parent = nullptr);

    void setMarks(std::vector<Mark> marks);
    /// 0 is no line.
    void setRunningLine(int line);
    void setCompletions(const QStringList &words) { m_words = words; }
    /// The change is one step that can be undone, so that nothing typed is lost.
    void replaceText(const QString &text);
    void goTo(int offset);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void paintGutter();
    void showMarks();
    void insertIndentedLine();
    [[nodiscard]] QString wordBeforeCursor() const;
    void offerCompletions();
    void complete(const QString &word);

    QWidget *m_gutter;
    QStringList m_words;
    /// A QCompleter's popup would take the keyboard, and quick typing could then reach the robot.
    QListWidget *m_completions;
    std::vector<Mark> m_marks;
    int m_runningLine = 0;
};

} // namespace binnacle
