#pragma once

#include <QString>

#include <functional>

class QWidget;

/// These questions block nothing, because Stop all and driving must go on working while one is open. Never call
/// `exec()`. The callback runs only if the user agrees, and only while `parent` exists.
namespace binnacle {

using PathCallback = std::function<void(const QString &path)>;

void askOpenFile(QWidget *parent, const QString &title, const QString &filter, const PathCallback &onChosen);
/// Asks again before an existing file is replaced.
void askSaveFile(QWidget *parent, const QString &title, const QString &suggestedName, const QString &filter,
                 const PathCallback &onChosen);
void askFolder(QWidget *parent, const QString &title, const PathCallback &onChosen);
void askForText(QWidget *parent, const QString &title, const QString &label,
                const std::function<void(const QString &)> &onEntered, const QString &firstText = {});
void showMessage(QWidget *parent, const QString &title, const QString &text);
void askToConfirm(QWidget *parent, const QString &question, const QString &agreeLabel,
                  const std::function<void()> &onAgreed);

} // namespace binnacle
