#include "widgets/shell/notice_bar.h"

#include <QEvent>
#include <QLayout>
#include <QPushButton>

#include "core/base/text.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/elided_label.h"

namespace binnacle {

NoticeBar::NoticeBar()
    : Banner(1)
    , m_moreButton(addButton(tr("Read all"), tr("Show the whole message")))
{
    m_moreButton->setFocusPolicy(Qt::TabFocus);
    connect(m_moreButton, &QPushButton::clicked, this, &NoticeBar::showWholeText);
    const auto dismiss = [this] {
        m_faultIsFreshUntil.reset();
        setMessage({});
    };
    QPushButton *button = addButton(tr("Dismiss"), tr("Hide this message"));
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, dismiss);
    m_hideTimer.setSingleShot(true);
    connect(&m_hideTimer, &QTimer::timeout, this, dismiss);
}

void NoticeBar::showNotice(Event::Severity severity, const QString &text)
{
    const bool isFault = severity == Event::Severity::Fault;
    if (!isFault && m_faultIsFreshUntil > currentTime())
        return;
    constexpr std::array roles{theme::Role::Accent, theme::Role::Warning, theme::Role::Fault};
    m_severity = severity;
    setMessage(text.left(2000), roles[std::size_t(severity)]);
    if (isFault)
        m_faultIsFreshUntil = currentTime() + 3s;
    m_hideTimer.start(isFault ? 20s : 7s);
    parentWidget()->layout()->activate();
    m_moreButton->setVisible(findChild<ElidedLabel *>()->isElided());
}

void NoticeBar::dismissWarning()
{
    if (m_severity == Event::Severity::Warning)
        setMessage({});
}

void NoticeBar::showWholeText()
{
    showMessage(window(), u"Binnacle"_s, text());
}

} // namespace binnacle
