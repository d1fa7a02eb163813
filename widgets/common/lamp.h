#pragma once

#include "widgets/common/theme.h"

#include <QWidget>

namespace binnacle {

/// Shows a labelled light. It is a filled disc when lit and a ring when dark, so that colour is never the only sign.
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
