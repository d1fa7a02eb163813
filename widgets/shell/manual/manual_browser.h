#pragma once

#include <QTextBrowser>

namespace binnacle {

/// Shows the pages of the manual that is compiled in.
class ManualBrowser final : public QTextBrowser {
    Q_OBJECT

public:
    ManualBrowser();

    /// Returns the address of a page such as "srv1.md" or "window.md#alerts".
    static QUrl urlOf(const QString &page);
    /// Returns what follows the # in a link to this heading.
    static QString anchorOf(const QString &heading);

    QVariant loadResource(int type, const QUrl &name) override;

protected:
    void doSetSource(const QUrl &url, QTextDocument::ResourceType type) override;

private:
    void styleDocument();
};

} // namespace binnacle
