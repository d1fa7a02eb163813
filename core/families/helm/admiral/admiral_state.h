#pragma once

#include "core/families/helm/protocol/message.h"
#include "core/families/helm/protocol/pond_view.h"

namespace binnacle::helm {

constexpr std::array acknowledgedCommands{Message::StandDown, Message::StartGame, Message::EndGame, Message::SoftReset};

/// Holds what the admiral knows of one helm or boat.
struct Contact {
    [[nodiscard]] bool isLost() const { return unansweredPings >= 3; }
    bool operator==(const Contact &) const = default;

    std::optional<PairingState> state;
    /// Its partner's number, or 0.
    int partner = 0;
    std::optional<Timestamp> heardAt;
    std::optional<int> rssiDbm;
    int unansweredPings = 0;
    bool isPingOutstanding = false;
    /// This is when it last acknowledged each command. A key or a hard reset wipes these.
    std::array<std::optional<Timestamp>, acknowledgedCommands.size()> acknowledgedAt;
    /// This is the command that it never acknowledged.
    std::optional<Message> failedCommand;
};

struct Pair {
    bool operator==(const Pair &) const = default;

    int helm = 0;
    /// 0 until it is known.
    int boat = 0;
    /// This says whether the user named the boat, so that any other is a fault. Otherwise it is learnt from the helm.
    bool isBoatFixed = false;
    std::optional<Team> team;
    bool isBypassed = false;
    std::optional<Timestamp> penaltyEnd;
};

/// Points or a foul entered by hand.
struct Entry {
    bool operator==(const Entry &) const = default;

    Team team{};
    int points = 0;
    /// This is the boat that fouled, or 0.
    int boat = 0;
};

enum class MatchPhase { SettingUp, Playing, Over };

/// The game as an admiral sees it. It follows what the admiral sends and hears, and what the user enters.
class AdmiralState {
public:
    void noteHeard(const Profile &profile, Timestamp now, const Heard &heard, std::optional<int> rssiDbm);
    void noteSent(const Profile &profile, Timestamp now, const Transmission &sent);
    void noteFailure(Node node, Message command) { contactOf(node).failedCommand = command; }

    /// `boat` may be 0, to learn it.
    void list(int helm, int boat, std::optional<Team> team);
    void unlist(int helm);
    void setBypassed(int helm, bool isBypassed);
    void enter(Entry entry);
    void undo();

    /// The pairs are in the order of their helms.
    [[nodiscard]] const std::vector<Pair> &pairs() const { return m_pairs; }
    [[nodiscard]] const Pair *pairWith(Node node) const;
    [[nodiscard]] const Contact &contact(Node node) const { return m_contacts[std::size_t(node.role)][node.number]; }
    [[nodiscard]] bool hasAcknowledged(Node node, Message command, Timestamp since) const;
    /// Returns why the pair cannot start, or nothing if each names the other.
    [[nodiscard]] QString faultOf(const Pair &pair) const;
    [[nodiscard]] bool isReady(const Pair &pair) const;
    /// Every reason why the game cannot start.
    [[nodiscard]] QStringList blockers() const;

    [[nodiscard]] MatchPhase phase() const { return m_phase; }
    [[nodiscard]] Timestamp startedAt() const { return m_startedAt; }
    [[nodiscard]] Duration elapsed(Timestamp now) const;
    [[nodiscard]] std::optional<Team> activeGoal() const { return m_activeGoal; }
    [[nodiscard]] Timestamp goalActiveSince() const { return m_goalActiveSince; }

    /// Returns the score that was entered by hand.
    [[nodiscard]] Score score() const { return m_score; }
    [[nodiscard]] int foulsOf(int boat) const { return m_fouls[boat]; }
    /// Returns the entries that can still be undone, oldest first.
    [[nodiscard]] const std::vector<Entry> &entries() const { return m_entries; }

    bool operator==(const AdmiralState &) const = default;

private:
    Contact &contactOf(Node node) { return m_contacts[std::size_t(node.role)][node.number]; }
    Pair &listed(int helm);
    void notePingResponse(const Profile &profile, const Heard &heard);
    void noteBroadcast(Timestamp now, Message message);
    void count(const Entry &entry, int sign);

    std::vector<Pair> m_pairs;
    /// Helms, then boats, by number. Place 0 stands for a boat that is not known.
    std::array<std::array<Contact, pairLimit + 1>, 2> m_contacts;

    MatchPhase m_phase = MatchPhase::SettingUp;
    Timestamp m_startedAt;
    Timestamp m_endedAt;
    std::optional<Team> m_activeGoal;
    Timestamp m_goalActiveSince;

    Score m_score;
    std::array<int, pairLimit + 1> m_fouls{};
    std::vector<Entry> m_entries;
};

} // namespace binnacle::helm
