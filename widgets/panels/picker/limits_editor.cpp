#include "widgets/panels/picker/limits_editor.h"

#include "widgets/common/controls.h"
#include "widgets/panels/picker/histogram.h"

#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace binnacle {

LimitsEditor::LimitsEditor(Picker &picker)
    : m_picker(picker)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(8, 2, 0, 6);
    grid->setSpacing(4);
    grid->setColumnStretch(2, 1);
    for (int place = 0; place < std::ssize(m_limits); ++place) {
        const int channel = place / 2;
        const bool isMaximum = place % 2 == 1;
        if (!isMaximum) {
            grid->addWidget(m_names[channel] = makeCaption(), channel, 0);
            grid->addWidget(m_histograms[channel] = new Histogram(picker, channel), channel, 2);
        }
        auto *limit = m_limits[place] = new QSpinBox;
        limit->setKeyboardTracking(false);
        limit->setAlignment(Qt::AlignRight);
        grid->addWidget(limit, channel, isMaximum ? 3 : 1);
        connect(limit, &QSpinBox::valueChanged, this, [this, channel, isMaximum](int level) {
            setOneLimit(m_picker, channel, isMaximum, level);
            m_picker.finishEdit();
        });
    }
    connect(&picker, &Picker::changed, this, &LimitsEditor::showLimits);
    showLimits();
}

void LimitsEditor::nameChannels()
{
    for (int place = 0; place < std::ssize(m_limits); ++place) {
        const int channel = place / 2;
        const QString name = channelName(*m_namedSpace, channel);
        const QString title = (place % 2 == 1 ? tr("%1 maximum") : tr("%1 minimum")).arg(name);
        const bool wraps = isHue(*m_namedSpace, channel);
        const QSignalBlocker quiet(m_limits[place]);
        m_limits[place]->setRange(0, levelCountOf(*m_namedSpace, channel) - 1);
        m_limits[place]->setWrapping(wraps);
        describe(m_limits[place], title,
                 wraps ? tr("%1. A minimum above the maximum goes round through red.").arg(title) : title);
        m_names[channel]->setText(name);
        describe(
            m_histograms[channel], tr("%1 histogram").arg(name),
            tr("%1 in the picture (grey), in the samples (blue) and in what must not match (red). Drag either limit.")
                .arg(name));
    }
}

void LimitsEditor::showLimits()
{
    if (std::exchange(m_namedSpace, m_picker.space()) != m_picker.space())
        nameChannels();
    const std::array<int, 6> levels = m_picker.limits().limits();
    for (std::size_t place = 0; place < levels.size(); ++place) {
        const QSignalBlocker quiet(m_limits[place]);
        // Setting the same value would wipe a number that is half typed.
        if (m_limits[place]->value() != levels[place])
            m_limits[place]->setValue(levels[place]);
    }
}

} // namespace binnacle
