#pragma once

#include "widgets/families/helm/helm_panel.h"

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace binnacle::helm {

/// Sets up a simulated match, hosts one, or joins another Binnacle's.
class GamePanel : public HelmPanel {
    Q_OBJECT

public:
    explicit GamePanel(QWidget *parent = nullptr);

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject &state) override;

private:
    /// Each choice is a label, and what it puts in the address.
    using Choices = std::vector<std::pair<QString, QString>>;

    void refresh() override {}

    void addChoices();
    void addChoice(const QString &name, const QString &label, const QString &toolTip, const Choices &choices,
                   int first = 0);
    [[nodiscard]] QString chosen(const QString &name) const;
    [[nodiscard]] QString optionsOf(const QStringList &names) const;
    [[nodiscard]] QString deviceName() const;
    [[nodiscard]] QStringList playerCommands() const;
    [[nodiscard]] QString nameCommand() const;
    void play();
    void join();

    QGridLayout *m_grid;
    std::map<QString, QComboBox *> m_choices;
    QLineEdit *m_host;
    QLineEdit *m_name;
};

} // namespace binnacle::helm
