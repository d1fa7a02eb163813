#include "widgets/families/roomba/sensors/sensors_panel.h"

#include "core/base/text.h"
#include "core/families/roomba/protocol/sensor_names.h"
#include "core/families/roomba/tracker/tracker.h"
#include "widgets/common/family_panel.h"
#include "widgets/common/field_tree.h"
#include "widgets/common/layouts.h"
#include "widgets/common/tree_widget.h"

#include <QLineEdit>

namespace binnacle::roomba {

namespace {

QString shownValue(const Session &session, std::string_view topic, const Field &field)
{
    if (const bool *isSet = std::get_if<bool>(&field.value))
        return *isSet ? Text::tr("yes") : Text::tr("no");
    const double raw = toDouble(field.value).value_or(0);
    if (field.name.starts_with("infrared")) {
        const QString name = infraredName(int(raw), session.tracker<RoombaTracker>().state().assumedModel());
        return name.isEmpty() ? Text::tr("none") : name;
    }
    if (field.name == "charging_state")
        return titleOf(ChargingState(raw));
    const FieldUnit unit = session.family().unitOf(session.tracker(), topic, field.name);
    return (QLocale().toString(raw * unit.scale, 'g', 6) + u' ' + unit.unit).trimmed();
}

TreeRow valueRow(const Session &session, std::string_view topic, const Field &field, const QString &packet,
                 bool isFresh)
{
    const FieldReference reference = session.referenceTo({std::string(topic), std::string(field.name)});
    TreeRow row{.key = reference.label(),
                .cells = {packet, toQString(field.name), shownValue(session, topic, field)},
                .toolTip = Text::tr("Drag it to a plot, or double-click it."),
                .numbers = {{0, packet.toInt()}, {2, toDouble(field.value).value_or(qQNaN())}},
                .field = reference,
                .filterText = toQString(field.name)};
    if (!isFresh)
        row.tone = Tone::Muted;
    else if (field.value == Value(true))
        row.tone = Tone::Warning;
    return row;
}

} // namespace

SensorsPanel::SensorsPanel(QWidget *parent)
    : Panel(parent)
    , m_table(
          new TreeWidget(tr("Sensor values"), {tr("Packet"), tr("Field"), tr("Value")}, tr("Nothing has arrived yet.")))
{
    setRefreshInterval(150ms);
    m_table->setRootIsDecorated(false);
    m_table->setColumnWidths({8, 0, 18});
    m_table->rows().alignRight({2});
    offerFieldsToPlots(*m_table, *this);
    setLayout(makeColumn({m_table->makeFilterField(tr("Find a sensor")), m_table},
                         {.margins = QMargins(6, 2, 6, 4), .spacing = 4}));
}

void SensorsPanel::refresh()
{
    const RoombaState &state = session()->tracker<RoombaTracker>().state();
    std::vector<TreeRow> rows;
    const auto add = [&](std::string_view topic, const std::vector<Field> &fields, const QString &packet,
                         bool isFresh) {
        for (const Field &field : fields)
            rows.push_back(valueRow(*session(), topic, field, packet, isFresh));
    };
    for (PacketId id = PacketId::BumpsAndDrops; id <= PacketId::Stasis && state.model; id = id + 1) {
        std::vector<Field> fields;
        addFields(fields, id, state.sensors, *state.model);
        add("sensors", fields, QString::number(int(id)), state.isFresh(id, session()->now()));
    }
    for (const Record &record : session()->tracker().latestRecords()) {
        if (record.topic == "battery" || record.topic == "pose")
            add(record.topic, record.fields, toQString(record.topic), state.isAnswering());
    }
    m_table->setRows(std::move(rows));
}

} // namespace binnacle::roomba
