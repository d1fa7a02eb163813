#pragma once

#include <QDialog>

class QLineEdit;

namespace binnacle {

class ManualBrowser;
class TreeWidget;

/// Shows the manual beside its contents, which a search narrows down to the sections that hold the words.
class ManualWindow final : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);

    /// The page is named as in a link, such as "window.md#alerts".
    void showPage(const QString &page);

private:
    struct Section {
        QString page;
        QString title;
        QString text;
        bool isFirstOfPage = false;
    };

    static std::vector<Section> readSections();
    void listSections();
    void showSection(const QModelIndex &index);

    std::vector<Section> m_sections = readSections();
    QLineEdit *m_search;
    TreeWidget *m_list;
    ManualBrowser *m_browser;
};

} // namespace binnacle
