#pragma once

#include "core/series/formula.h"
#include "core/series/series.h"

#include <utility>

namespace binnacle {

/// Gathers a series in one pass, without knowing beforehand which origins, topics and instances a log has. It keeps the
/// first origin, the best formula and the first instance.
class SeriesChooser {
public:
    /// An empty origin or instance means any. `usualOrigin` goes before any other.
    explicit SeriesChooser(std::vector<Formula> formulas, std::string origin = {}, std::string instance = {},
                           std::string usualOrigin = {});

    [[nodiscard]] bool wants(std::string_view topic) const;
    /// Returns whether the topic could still give a sample, if no better origin comes.
    [[nodiscard]] bool needs(std::string_view topic) const;
    /// Leaves out each sample that comes sooner than this after the last, and each invalid one that follows another.
    void thinTo(Duration minimumSpacing) { m_minimumSpacing = minimumSpacing; }
    void addRecord(const Record &record) { addRecord(record, firstFormulaOf(record.topic)); }
    /// A caller that feeds many choosers looks up `firstFormulaOf()` once for each topic.
    void addRecord(const Record &record, std::size_t firstFormula);
    /// Returns the place of the best formula that reads the topic, or the number of formulas if none does.
    [[nodiscard]] std::size_t firstFormulaOf(std::string_view topic) const;
    /// Goes on with what a copy of this chooser has gathered from the records that follow.
    void continueWith(SeriesChooser later);
    void dropBefore(Timestamp time);

    [[nodiscard]] const QList<Sample> &samples() const { return m_samples; }
    [[nodiscard]] QList<Sample> takeSamples() { return std::exchange(m_samples, {}); }
    /// These two need a sample.
    [[nodiscard]] const Origin &origin() const { return m_best->origin; }
    [[nodiscard]] const std::string &instance() const { return m_best->instance; }
    [[nodiscard]] bool hasOtherOrigin() const { return m_hasOtherOrigin; }
    [[nodiscard]] bool hasOtherInstance() const { return m_hasOtherInstance; }

private:
    struct Choice {
        bool operator==(const Choice &) const = default;

        Origin origin;
        std::size_t formula = 0;
        std::string instance;
    };

    /// Holds where the best formula found its field last, if that is a plain one.
    struct FieldPlace {
        std::size_t index = 0;
        /// The owner keeps the name's address from being used for another, so the address stands for the name.
        std::string_view name;
        NameOwner nameOwner;
    };

    [[nodiscard]] bool isChosen(const Record &record, std::size_t formula) const;
    [[nodiscard]] bool isTooSoon(Timestamp time) const;
    /// Returns whether the formula has a value for the record, even if that is not taken.
    bool tryFormula(const Record &record, std::size_t formula);
    void append(const Sample &sample);
    /// Returns whether the choice is better than the best so far, which it then replaces.
    bool consider(const Choice &choice);

    std::vector<Formula> m_formulas;
    std::string m_origin;
    std::string m_instance;
    std::string m_usualOrigin;
    std::optional<Duration> m_minimumSpacing;
    std::optional<Choice> m_best;
    FieldPlace m_fieldPlace;
    bool m_hasOtherOrigin = false;
    bool m_hasOtherInstance = false;
    QList<Sample> m_samples;
};

} // namespace binnacle
