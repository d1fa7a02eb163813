#include "widgets/families/srv1/drive/keypad.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QGridLayout>
#include <QPushButton>

namespace binnacle::srv1 {

QLayout *makeKeypadGrid(const std::function<void(QAbstractButton *, const QString &key)> &wire)
{
    struct Key {
        QChar key;
        QChar sign;
        QString name;
    };
    const std::vector<Key> keys{
        {u'7', u'↖', Text::tr("Drift left")},
        {u'8', u'↑', Text::tr("Forward")},
        {u'9', u'↗', Text::tr("Drift right")},
        {u'4', u'←', Text::tr("Left")},
        {u'5', u'■', Text::tr("Halt")},
        {u'6', u'→', Text::tr("Right")},
        {u'1', u'↙', Text::tr("Back left")},
        {u'2', u'↓', Text::tr("Back")},
        {u'3', u'↘', Text::tr("Back right")},
        {u'0', u'↺', Text::tr("Turn 20° left")},
        {},
        {u'.', u'↻', Text::tr("Turn 20° right")},
    };
    auto *grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setAlignment(Qt::AlignCenter);
    for (int place = 0; place < std::ssize(keys); ++place) {
        const Key &key = keys[place];
        if (key.key.isNull())
            continue;
        const bool goesOn = place < 9 && key.key != u'5';
        auto *button = new QPushButton(key.sign);
        describe(button, key.name, goesOn ? Text::tr("%1, until it is halted").arg(key.name) : key.name);
        button->setFixedSize(34, 28);
        grid->addWidget(button, place / 3, place % 3);
        wire(button, key.key);
    }
    return grid;
}

} // namespace binnacle::srv1
