#pragma once

#include "core/flight/onboard/contents.h"

namespace binnacle::dataflash {

/// Reads the records that apply to a whole log, wherever they lie: formats, units, parameters, the firmware and the
/// date.
class DefinitionReader {
public:
    /// It returns the id under which a scanner will find a topic's records.
    using IdFor = std::function<std::optional<std::uint16_t>(const std::string &name, int id)>;

    /// `paceTopic` is empty unless the log has proved to have no times.
    DefinitionReader(bool isText, std::uint64_t fileSize, std::string paceTopic);

    /// Takes one watched record, which ends at `endOffset`.
    void take(std::uint32_t topicIndex, ByteView bytes, Duration time, std::uint64_t endOffset, const IdFor &idFor);
    /// Looks for the firmware's name in a text of the vehicle's, or in the preamble of a text log.
    void readFirmwareText(std::string_view text);
    void finish();

    [[nodiscard]] bool isSdlog2() const;
    /// Logging often starts on arming, so that the arming itself is missing. This is unset if the log never says.
    [[nodiscard]] std::optional<bool> startsArmed() const { return m_startsArmed; }

    onboard::Contents contents;

private:
    struct Definition {
        std::string format;
        /// These two are the unit's and the multiplier's character for each column.
        std::string unitIds;
        std::string multiplierIds;
    };
    class Row;

    void define(const Row &row, std::uint64_t endOffset, const IdFor &idFor);
    [[nodiscard]] onboard::Framing framingOf(std::uint32_t topicIndex, int length) const;
    void readVersion(const Row &row);
    void readDate(const Row &row, Duration time);
    void readArming(const Row &row);
    void applyUnits(onboard::Topic &topic, const Definition &definition) const;

    bool m_isText;
    std::string m_paceTopic;
    /// There is one for each topic.
    std::vector<Definition> m_definitions;
    /// These are places in `contents.topics`, by the id of a FMT record and by its whole text.
    std::map<int, std::uint32_t> m_topicsById;
    std::map<std::string, std::uint32_t, std::less<>> m_topicsByText;
    std::map<char, QString> m_unitLabels;
    std::map<char, double> m_multipliers;
    bool m_hasVehicleType = false;
    std::optional<bool> m_startsArmed;
};

} // namespace binnacle::dataflash
