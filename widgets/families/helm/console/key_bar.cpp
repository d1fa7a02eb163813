#include "widgets/families/helm/console/key_bar.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/families/helm/console/key_ring.h"

#include <QLineEdit>
#include <QPushButton>

namespace binnacle::helm {

namespace {

QString practiceKey()
{
    return u"C52B"_s;
}

} // namespace

KeyBar::KeyBar(QWidget *parent)
    : QWidget(parent)
    , m_field(new QLineEdit)
    , m_touch(makeButton(tr("Touch key"), tr("Read this key, and call for the boat that has touched the same one")))
    , m_unpair(makeButton(tr("Unpair"), tr("Forget the key and the boat. A real boat must be reset too.")))
    , m_ring(new KeyRing)
{
    describe(
        m_field, tr("Key"),
        tr("An iButton's 16, 14 or 12 hex digits, or the last 4 of its serial number. A USB reader can type here."));
    m_field->setMaximumWidth(150);
    setLayout(makeRow({m_field, m_touch, m_ring, m_unpair}, {.margins = QMargins(), .spacing = 4}));
    m_unpair->hide();

    connect(m_field, &QLineEdit::returnPressed, this, &KeyBar::touchTyped);
    connect(m_ring, &KeyRing::picked, this, &KeyBar::touch);
    connect(m_ring, &KeyRing::warned, this, &KeyBar::warned);
    connect(m_touch, &QPushButton::clicked, this, &KeyBar::touchTyped);
    connect(m_unpair, &QPushButton::clicked, this, [this] { emit commanded({u"unpair"_s}); });
}

void KeyBar::touchTyped()
{
    const QString typed = m_field->text().trimmed();
    touch(typed.isEmpty() && m_isSimulated ? practiceKey() : typed);
    // A reader's next digits then replace these.
    m_field->selectAll();
}

void KeyBar::touch(const QString &digits)
{
    emit commanded(Command::of(u"key"_s, digits));
    if (const Result<IButton> key = IButton::parse(digits, m_order))
        m_ring->remember(*key);
}

void KeyBar::setState(const HelmState &state, IButton::SerialOrder order)
{
    m_order = order;
    const bool hasKey = state.helm.key().has_value();
    m_isSimulated = bool(state.pond);
    m_field->setPlaceholderText(m_isSimulated ? practiceKey() : tr("Key digits"));
    // Else the focus would move on to Unpair, and a reader's second Enter would press it.
    if (hasKey && (m_field->hasFocus() || m_touch->hasFocus() || m_ring->hasFocus()))
        parentWidget()->setFocus();
    m_field->setVisible(!hasKey);
    m_touch->setVisible(!hasKey);
    m_ring->setVisible(!hasKey);
    m_unpair->setVisible(hasKey);
}

} // namespace binnacle::helm
