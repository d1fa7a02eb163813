#pragma once

#include "core/base/record.h"
#include "core/families/srv1/tracker/state.h"

namespace binnacle::srv1 {

/// Applies one request, reply or note to the state, and gathers the records and events that follow from it.
class StateUpdate {
public:
    StateUpdate(State &state, Timestamp time)
        : m_state(state)
        , m_time(time)
    {
    }

    /// Motion counts from when it is sent, because a lost reply does not mean that the robot stands still.
    void applyRequest(Addressed request);
    /// `command` is the one being answered, or empty. It returns false if the reply is garbled.
    bool applyReply(std::string_view reply, std::string_view command);
    void applyPicture(Frame frame);
    void applyNote(std::string_view name, std::string_view text);

    void setTracks(Tracks tracks);
    void addRecord(std::string_view topic, std::vector<Field> fields, std::string instance = {});
    void addEvent(Event::Severity severity, const char *code, const char *sentence, const QStringList &arguments = {})
    {
        events.push_back({m_time, severity, code, sentence, arguments});
    }

    std::vector<Record> records;
    std::vector<Event> events;

private:
    void applyShortReply(char letter);
    bool applyArm7Reply(std::string_view body, std::string_view command);
    bool applyArm7Vision(std::string_view body, std::string_view command);
    bool applyArm7Pins(std::string_view body, std::string_view command);
    bool applyInfrared(std::string_view text);
    bool applyColumns(ColumnKind kind, int bin, std::string_view digits);
    bool applyBlackfinReply(std::string_view body, std::string_view command);
    bool applyBlackfinBlobs(std::string_view body, std::string_view command);

    void setBin(int bin, const ColorBin &limits);
    void setBlobs(BlobReport report);
    void setFlash(std::string_view text);

    State &m_state;
    Timestamp m_time;
};

} // namespace binnacle::srv1
