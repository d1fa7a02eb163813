#include "widgets/families/roomba/schedule/schedule_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimeEdit>

namespace binnacle::roomba {

namespace {

QString dayTitle(int dayFromSunday)
{
    return QLocale().dayName(dayFromSunday == 0 ? daysPerWeek : dayFromSunday);
}

QTime timeOf(int minuteOfDay)
{
    return {minuteOfDay / 60, minuteOfDay % 60};
}

} // namespace

SchedulePanel::SchedulePanel(QWidget *parent)
    : FamilyPanel(parent)
    , m_remark(makeHint())
{
    setRefreshInterval(200ms);
    auto *week = new QGridLayout;
    week->setVerticalSpacing(3);
    for (int place = 0; place < daysPerWeek; ++place) {
        const int day = (QLocale().firstDayOfWeek() + place) % daysPerWeek;
        const auto [isOn, start] = m_days[day] = {requireCommand(u"schedule"_s, new QCheckBox(dayTitle(day))),
                                                  requireCommand(u"schedule"_s, new QTimeEdit(QTime(9, 0)))};
        describe(isOn, dayTitle(day), tr("Clean on this day"));
        describe(start, tr("Start on %1").arg(dayTitle(day)), tr("When the robot starts by itself"));
        start->setDisplayFormat(u"HH:mm"_s);
        connect(start, &QTimeEdit::timeChanged, isOn, [box = isOn] { box->setChecked(true); });
        week->addWidget(isOn, place % 4, place / 4 * 3);
        week->addWidget(start, place % 4, place / 4 * 3 + 1);
    }
    week->setColumnMinimumWidth(2, 12);
    week->setColumnStretch(5, 1);

    QPushButton *sendButton = requireCommand(
        u"schedule"_s, makeButton(tr("Send schedule"), tr("Replace the robot's schedule with this one")));
    connect(sendButton, &QPushButton::clicked, this, &SchedulePanel::send);
    auto *buttons = makeRow(
        {sendButton,
         makeCommandButton({u"clock"_s}, tr("Set clock"), tr("Set the robot's day and time to this computer's")),
         stretchItem});
    setLayout(makeColumn({week, buttons, m_remark, stretchItem}, {.margins = QMargins(8, 4, 8, 4)}));
}

Schedule SchedulePanel::edited() const
{
    Schedule schedule;
    for (int day = 0; day < daysPerWeek; ++day) {
        if (m_days[day].isOn->isChecked())
            schedule.starts[day] = m_days[day].start->time().msecsSinceStartOfDay() / 60'000;
    }
    return schedule;
}

void SchedulePanel::send()
{
    const Schedule schedule = edited();
    QStringList words;
    for (int day = 0; day < daysPerWeek; ++day) {
        if (schedule.starts[day])
            words << dayNames().at(day) + u'=' + formatMinuteOfDay(*schedule.starts[day]);
    }
    submit({u"schedule"_s, words.isEmpty() ? QStringList{u"off"_s} : words});
}

QString SchedulePanel::remark() const
{
    if (QString reason = disabledReason(u"schedule"_s); !reason.isEmpty())
        return reason;
    const Outputs &outputs = state().outputs;
    QStringList sentences{tr("The robot's own schedule cannot be read back.")};
    if (outputs.schedule)
        sentences = {outputs.schedule == edited() ? tr("This schedule was sent.")
                                                  : tr("The changes are not sent yet.")};
    if (outputs.clock) {
        sentences << tr("The clock was set to %1, %2.")
                         .arg(dayTitle(outputs.clock->day), formatMinuteOfDay(outputs.clock->minuteOfDay));
    }
    return sentences.join(u' ');
}

void SchedulePanel::refresh()
{
    if (const std::optional<Schedule> sent = state().outputs.schedule; std::exchange(m_shown, sent) != sent) {
        for (int day = 0; day < daysPerWeek; ++day) {
            const std::optional<int> start = sent.value_or(Schedule()).starts[day];
            if (start)
                m_days[day].start->setTime(timeOf(*start));
            m_days[day].isOn->setChecked(start.has_value());
        }
    }
    m_remark->setText(remark());
}

} // namespace binnacle::roomba
