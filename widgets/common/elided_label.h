#pragma once

#include <QLabel>

namespace binnacle {

/// Shows plain text in a fixed number of lines, so that it never moves its neighbours. What does not fit is in its tool
/// tip.
class ElidedLabel final : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(int lineCount);

    void setFullText(const QString &text);
    [[nodiscard]] bool isElided() const { return text() != m_fullText; }

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, m_lineCount * fontMetrics().lineSpacing()}; }
    [[nodiscard]] int heightForWidth(int /*width*/) const override { return sizeHint().height(); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void elide();

    int m_lineCount;
    QString m_fullText;
};

} // namespace binnacle
