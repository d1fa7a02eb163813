#include "widgets/panels/picker/bin_chooser.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QPainter>

namespace binnacle {

namespace {

class Swatch final : public QAbstractButton {
public:
    Swatch(const Picker &picker, int bin)
        : m_picker(picker)
        , m_bin(bin)
    {
        setCheckable(true);
        setAutoExclusive(true);
        setFocusPolicy(Qt::TabFocus);
        setMinimumSize(22, 24);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        using theme::Role;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const ColorBin &limits = m_picker.palette().bins[m_bin];
        const QColor color(colorOf(limits.centre(), limits.space));
        const QRectF face = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
        painter.setBrush(limits.isUsed() ? color : theme::color(Role::Canvas));
        if (isChecked() || hasFocus())
            painter.setPen(QPen(theme::color(hasFocus() ? Role::Accent : Role::Text), 2));
        else
            painter.setPen(theme::color(Role::Line));
        painter.drawRoundedRect(face, 4, 4);
        const QColor contrast = qGray(color.rgb()) > 135 ? Qt::black : Qt::white;
        painter.setPen(limits.isUsed() ? contrast : theme::color(isChecked() ? Role::Text : Role::Muted));
        painter.setFont(theme::captionFont());
        painter.drawText(face, Qt::AlignCenter, QString::number(m_bin));
    }

private:
    const Picker &m_picker;
    int m_bin;
};

} // namespace

BinChooser::BinChooser(Picker &picker, QWidget *parent)
    : QWidget(parent)
    , m_picker(picker)
{
    constexpr int perRow = 8;
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    for (int bin = 0; bin < binCount; ++bin) {
        m_swatches[bin] = new Swatch(picker, bin);
        grid->addWidget(m_swatches[bin], bin / perRow, bin % perRow);
        connect(m_swatches[bin], &QAbstractButton::clicked, &picker, [&picker, bin] { picker.chooseBin(bin); });
    }
    connect(&picker, &Picker::changed, this, &BinChooser::showPalette);
    showPalette();
}

void BinChooser::showPalette()
{
    m_swatches[m_picker.bin()]->setChecked(true);
    if (m_shown == m_picker.palette())
        return;
    m_shown = m_picker.palette();
    for (int bin = 0; bin < binCount; ++bin) {
        const QString title = tr("Bin %1").arg(bin);
        const QString detail = m_shown->bins[bin].isUsed() ? m_shown->names[bin] : tr("(empty)");
        describe(m_swatches[bin], title, (title + u' ' + detail).trimmed());
    }
    update();
}

} // namespace binnacle
