#pragma once

#include "widgets/common/panel.h"

class QHBoxLayout;
class QMenu;

namespace binnacle {

class CodeEditor;
class ElidedLabel;

/// This is the base of a panel that edits code. It opens and saves files, offers examples, and explains the cursor's
/// place.
class EditorPanel : public Panel {
    Q_OBJECT

public:
    void openFile(const QString &path);
    void saveFile(const QString &path);

protected:
    /// `manualPage` describes the language.
    EditorPanel(const QString &fileFilter, qint64 fileLimitBytes, const QString &manualPage);

    [[nodiscard]] CodeEditor &editor() const { return *m_editor; }
    [[nodiscard]] Bytes textBytes() const;
    /// The row ends in a stretch, after which the panel adds its own buttons.
    [[nodiscard]] QHBoxLayout *toolRow() const { return m_toolRow; }
    [[nodiscard]] QMenu &exampleMenu() const { return *m_examples; }
    [[nodiscard]] QWidget *helpLine() const;
    void addExample(const QString &title, const QString &path);

    [[nodiscard]] virtual QString suggestedFileName() const = 0;
    [[nodiscard]] virtual QString helpAtCursor() const = 0;
    /// This is called once typing has paused.
    virtual void check() = 0;
    virtual void onFileOpened(const QString & /*path*/) { check(); }

private:
    CodeEditor *m_editor;
    ElidedLabel *m_help;
    QMenu *m_examples;
    QHBoxLayout *m_toolRow;
    qint64 m_fileLimitBytes;
    QTimer m_checkTimer;
};

} // namespace binnacle
