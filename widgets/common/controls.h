#pragma once

#include <QString>

class QFormLayout;
class QLabel;
class QMenu;
class QPushButton;
class QToolButton;
class QWidget;

/// These functions make standard controls, so that none lacks a tooltip or an accessible name, and no text is taken for
/// markup.
namespace binnacle {

void describe(QWidget *widget, const QString &accessibleName, const QString &toolTip);
/// The label is also the control's accessible name.
void addDescribedRow(QFormLayout *form, const QString &label, QWidget *control, const QString &toolTip);
/// Escapes a tooltip that holds a robot's or a file's words.
QString plainToolTip(const QString &text);

QLabel *makeLabel(const QString &text = {});
/// A caption is small and muted.
QLabel *makeCaption(const QString &text = {});
/// Makes a caption that wraps, and asks for no width of its own.
QLabel *makeHint();
QPushButton *makeButton(const QString &label, const QString &toolTip);
QToolButton *makeIconButton(const QString &iconName, const QString &accessibleName, const QString &toolTip);
/// Gives a button a menu that opens when it is pressed.
QMenu *attachMenu(QToolButton *button);
QMenu *attachMenu(QPushButton *button);

} // namespace binnacle
