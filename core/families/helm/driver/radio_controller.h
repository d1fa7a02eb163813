#pragma once

#include "core/device/api/driver.h"
#include "core/families/helm/tracker/radio_state.h"

namespace binnacle::helm {

/// Holds what the radio is to be set to. Nothing is written to its flash unless the user asks.
struct RadioSettings {
    ApiMode api = ApiMode::Plain;
    RadioAddress address{};
    std::optional<int> channel;
    std::optional<int> panId;
    /// False leaves the radio as it is.
    bool isSetUp = true;
};

/// Returns a value for AP, MY, CH or ID, in hex as the radio's manual gives them.
Result<int> parseRadioSetting(const QString &name, const QString &value);

/// Sets the radio up, again whenever it restarts, and sends frames through it.
class RadioController {
public:
    RadioController(const RadioState &state, const RadioSettings &settings);

    void start(Timestamp now);
    /// `canPause` tells whether the line may be kept silent for seconds, which the `+++` sequence needs.
    void update(Outbox &out, bool canPause);
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const { return m_deadline; }
    /// Set-up has been finished, or tried in vain.
    [[nodiscard]] ApiMode apiMode() const { return m_settings.api; }
    [[nodiscard]] bool isReady() const { return m_isReady; }
    [[nodiscard]] bool canTransmit() const { return m_isReady && !isInCommandMode() && m_step != Step::Saving; }
    [[nodiscard]] bool isBusy() const { return m_isUserWaiting; }

    enum class Action { Read, Set, Save };
    /// Only `Set` uses the name and the value.
    Result<> perform(Action action, const QString &name, const QString &hexValue, Outbox &out);
    void changeAddress(RadioAddress address, Outbox &out);
    /// Works as `changeAddress()` does, but for a moment only and without confirmation.
    void borrowAddress(RadioAddress address, Outbox &out);
    [[nodiscard]] RadioAddress address() const { return m_settings.address; }

    void transmit(RadioAddress to, ByteView payload, Outbox &out);
    /// While the radio writes its flash, the frame waits, and a later one of its kind replaces it.
    void send(const Frame &frame, Outbox &out);

private:
    enum class Step {
        Resting,
        Probing,
        Guarding,
        EnteringCommandMode,
        SettingApiByText,
        LeavingCommandMode,
        Configuring,
        Saving,
        Asking,
        Done
    };

    Result<> set(const QString &name, const QString &value, Outbox &out);
    [[nodiscard]] bool isAnswered() const;
    [[nodiscard]] bool isInCommandMode() const
    {
        return m_step >= Step::Guarding && m_step <= Step::LeavingCommandMode;
    }
    void onAnswer(Outbox &out);
    void onTimeout(Outbox &out, bool canPause);
    void begin(Step step, Duration timeLimit, Outbox &out);
    void checkAddress(Outbox &out);
    void readSettings(Outbox &out);
    void reportRefusedSettings(Outbox &out);
    void probe(Outbox &out);
    void configure(Outbox &out);
    void ask(std::string_view name, Bytes value, Outbox &out);
    void sendText(Step step, const std::string &text, Outbox &out);
    void answerUser(bool wasAnswered, Outbox &out);

    const RadioState &m_state;
    RadioSettings m_settings;
    Step m_step = Step::Done;
    std::optional<Timestamp> m_deadline;
    Timestamp m_probedAt;
    Timestamp m_lastSentAt;
    std::uint64_t m_awaitedAnswers = 0;
    std::vector<Frame> m_heldFrames;
    std::uint64_t m_awaitedOks = 0;
    std::uint64_t m_seenWriteAnswers = 0;
    std::uint64_t m_seenRestarts = 0;
    std::uint64_t m_seenRefusals = 0;
    std::uint8_t m_lastSendId = 0;
    bool m_isReady = false;
    bool m_isUserWaiting = false;
};

/// The driver notes under this name that the line now uses API mode 1 or 2.
constexpr std::string_view apiNote = "api";
constexpr std::string_view commandModeSequence = "+++";

} // namespace binnacle::helm
