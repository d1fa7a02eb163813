#pragma once

#include "widgets/common/theme.h"

#include <QWidget>

namespace binnacle {

/// Shows a caption over a value, and a bar under them if the value has a range.
class Gauge : public QWidget {
    Q_OBJECT

public:
    explicit Gauge(const QString &caption, const QString &toolTip, QWidget *parent = nullptr);

    /// `fill` is from 0 to 1. `role` colours the bar, and the text too when it is `Warning` or `Fault`.
    void setValue(const QString &text, std::optional<double> fill = {}, theme::Role role = theme::Role::Accent);
    /// Shows greyed words, such as "not sent" or "unknown", in place of a value.
    void setAbsent(const QString &text);
    void setStale(bool isStale);

    [[nodiscard]] QString text() const { return m_text; }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_caption;
    QString m_text;
    std::optional<double> m_fill;
    theme::Role m_role = theme::Role::Muted;
    bool m_isStale = false;
};

} // namespace binnacle
