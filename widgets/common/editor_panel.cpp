#include "widgets/common/editor_panel.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "widgets/common/code_editor.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/layouts.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace binnacle {

EditorPanel::EditorPanel(const QString &fileFilter, qint64 fileLimitBytes, const QString &manualPage)
    : m_editor(new CodeEditor)
    , m_help(new ElidedLabel(1))
    , m_fileLimitBytes(fileLimitBytes)
{
    QToolButton *open = makeIconButton(u"open"_s, tr("Open"), tr("Open a file. Undo brings back this text."));
    connect(open, &QToolButton::clicked, this, [this, fileFilter] {
        askOpenFile(this, tr("Open"), fileFilter, [this](const QString &path) { openFile(path); });
    });
    QToolButton *save = makeIconButton(u"save"_s, tr("Save"), tr("Save the text to a file"));
    connect(save, &QToolButton::clicked, this, [this, fileFilter] {
        askSaveFile(this, tr("Save"), suggestedFileName(), fileFilter, [this](const QString &path) { saveFile(path); });
    });
    QToolButton *reference = makeIconButton(u"info"_s, tr("Reference"), tr("Show the manual's page on this language"));
    connect(reference, &QToolButton::clicked, this, [this, manualPage] { emit manualRequested(manualPage); });
    QPushButton *examples = makeButton(tr("Examples"), tr("Start from an example. Undo brings back this text."));
    m_examples = attachMenu(examples);
    m_toolRow =
        makeRow({open, save, reference, examples, stretchItem}, {.margins = QMargins(6, 3, 6, 3), .spacing = 4});
    m_help->setProperty("caption", true);
    setFocusProxy(m_editor);

    m_checkTimer.setSingleShot(true);
    m_checkTimer.callOnTimeout(this, &EditorPanel::check);
    connect(m_editor->document(), &QTextDocument::contentsChange, this, [this] { m_checkTimer.start(250ms); });
    connect(m_editor, &CodeEditor::cursorPositionChanged, this, [this] { m_help->setFullText(helpAtCursor()); });
}

QWidget *EditorPanel::helpLine() const
{
    return m_help;
}

Bytes EditorPanel::textBytes() const
{
    return toBytes(viewOf(m_editor->toPlainText().toUtf8()));
}

void EditorPanel::addExample(const QString &title, const QString &path)
{
    m_examples->addAction(title, this, [this, path] { openFile(path); });
}

void EditorPanel::openFile(const QString &path)
{
    if (m_editor->isReadOnly()) {
        emit noticeRaised(Event::Severity::Warning, tr("The text cannot change while it runs. Stop it first."));
        return;
    }
    reportFailure(readTextFile(path, m_fileLimitBytes).map([&](const QString &text) {
        m_editor->replaceText(text);
        onFileOpened(path);
    }));
}

void EditorPanel::saveFile(const QString &path)
{
    reportFailure(writeFile(path, textBytes()));
}

} // namespace binnacle
