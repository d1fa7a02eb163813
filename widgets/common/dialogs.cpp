#include "widgets/common/dialogs.h"

#include "core/base/text.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace binnacle {

namespace {

QFileDialog *makeFileDialog(QWidget *parent, const QString &title, const QString &filter, const PathCallback &onChosen)
{
    auto *dialog = new QFileDialog(parent, title, {}, filter);
    // A desktop's own dialog is outside our event loop, where the Stop all keys would not be seen.
    dialog->setOption(QFileDialog::DontUseNativeDialog);
    // Renaming and deleting ask modal questions.
    dialog->setOption(QFileDialog::ReadOnly);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(760, 460);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    return dialog;
}

} // namespace

void askOpenFile(QWidget *parent, const QString &title, const QString &filter, const PathCallback &onChosen)
{
    // Any name is taken, and its reader says if it is missing: Qt would say so in a modal box.
    QFileDialog *dialog = makeFileDialog(parent, title, filter, onChosen);
    dialog->setFileMode(QFileDialog::AnyFile);
    dialog->show();
}

void askSaveFile(QWidget *parent, const QString &title, const QString &suggestedName, const QString &filter,
                 const PathCallback &onChosen)
{
    QFileDialog *dialog = makeFileDialog(parent, title, filter, [parent, onChosen](const QString &path) {
        if (!QFileInfo::exists(path)) {
            onChosen(path);
            return;
        }
        askToConfirm(parent, Text::tr("%1 exists. Replace it?").arg(path), Text::tr("Replace"),
                     [onChosen, path] { onChosen(path); });
    });
    // Qt's own question is modal.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    dialog->show();
}

void askFolder(QWidget *parent, const QString &title, const PathCallback &onChosen)
{
    QFileDialog *dialog = makeFileDialog(parent, title, {}, onChosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->show();
}

void askForText(QWidget *parent, const QString &title, const QString &label,
                const std::function<void(const QString &)> &onEntered, const QString &firstText)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(firstText);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, onEntered);
    dialog->show();
}

void showMessage(QWidget *parent, const QString &title, const QString &text)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Close, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowModality(Qt::NonModal);
    box->show();
}

void askToConfirm(QWidget *parent, const QString &question, const QString &agreeLabel,
                  const std::function<void()> &onAgreed)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, u"Binnacle"_s, {}, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowModality(Qt::NonModal);
    QObject::connect(box->addButton(agreeLabel, QMessageBox::AcceptRole), &QPushButton::clicked, parent, onAgreed);
    box->setDefaultButton(QMessageBox::Cancel);
    box->show();
}

} // namespace binnacle
