#pragma once

#include "widgets/common/theme.h"

#include <QWidget>

namespace binnacle {

/// A labelled light. Lit it is a filled disc, and dark a ring, so that colour is never the only sign.
class Lamp : public QWidget {
    Q_OBJECT

public:
    Lamp(const QString &label, const QString &toolTip, theme::Role litRole, QWidget *parent = nullptr);

    void setLit(bool isLit);
    [[nodiscard]] bool isLit() const { return m_isLit; }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_label;
    theme::Role m_litRole;
    bool m_isLit = false;
};

} // namespace binnacle
