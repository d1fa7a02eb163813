#pragma once

#include "widgets/common/theme.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace binnacle {

/// Shows a strip of plain text with an icon, which takes no room while it has nothing to say.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget *parent = nullptr);

    /// Makes a banner whose height never changes, so that a new message moves nothing.
    explicit Banner(int lineCount);

    /// Empty text hides the banner. `role` is `Accent`, `Good`, `Warning` or `Fault`.
    void setMessage(const QString &text, theme::Role role = theme::Role::Warning);
    [[nodiscard]] QString text() const { return m_text; }

    /// Adds a button for the cure, to the right of the text.
    QPushButton *addButton(const QString &label, const QString &toolTip);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Banner(QLabel *label, QWidget *parent);

    QHBoxLayout *m_layout;
    QLabel *m_label;
    QString m_text;
    theme::Role m_role = theme::Role::Warning;
};

} // namespace binnacle
