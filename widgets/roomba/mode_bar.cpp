#include "widgets/roomba/mode_bar.h"

#include "widgets/common/controls.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace binnacle::roomba {

ModeBar::ModeBar(QWidget *parent)
    : QWidget(parent)
{
    const QStringList toolTips{tr("Switch the robot off"), tr("Wake the robot. It goes on to Passive by itself."),
                               tr("Watch while the robot cleans or charges"),
                               tr("Drive it. It stops by itself at a cliff, when lifted and on its charger."),
                               tr("Drive it with its cliff and wheel-drop protection off")};
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (int place = 0; place < toolTips.size(); ++place) {
        QPushButton *button = m_buttons.emplace_back(makeButton(titleOf(Mode(place)), toolTips[place]));
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, button, place](bool isChecked) {
            // Only the robot's state lights a button.
            button->setChecked(!isChecked);
            emit chosen(Mode(place));
        });
        layout->addWidget(button);
    }
}

void ModeBar::setMode(std::optional<Mode> mode, bool canChange)
{
    for (std::size_t place = 0; place < m_buttons.size(); ++place) {
        m_buttons[place]->setChecked(mode == Mode(place));
        m_buttons[place]->setEnabled(canChange && mode && (Mode(place) != Mode::On || mode == Mode::Sleep));
    }
}

} // namespace binnacle::roomba
