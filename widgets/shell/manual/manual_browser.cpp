#include "widgets/shell/manual/manual_browser.h"

#include "core/base/text.h"
#include "widgets/common/theme.h"

#include <QDesktopServices>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace binnacle {

ManualBrowser::ManualBrowser()
{
    setAccessibleName(tr("Page of the manual"));
    setOpenLinks(false);
    document()->setDocumentMargin(16);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        if (const QUrl target = source().resolved(link); target.scheme() == u"https")
            QDesktopServices::openUrl(target);
        else if (target.path().endsWith(u".md"))
            setSource(target);
    });
}

QUrl ManualBrowser::urlOf(const QString &page)
{
    return QUrl(u"qrc:/manual/docs/"_s).resolved(page);
}

QString ManualBrowser::anchorOf(const QString &heading)
{
    static const QRegularExpression punctuation(uR"([^\w -])"_s);
    return heading.trimmed().toLower().remove(punctuation).replace(u' ', u'-');
}

QVariant ManualBrowser::loadResource(int type, const QUrl &name)
{
    QVariant resource = QTextBrowser::loadResource(type, name);
    // GitHub wants a bar in a table's code escaped, and Qt would show the backslash.
    if (type != QTextDocument::ImageResource)
        return resource.toByteArray().replace("\\|", "|");
    const QImage picture = QImage::fromData(resource.toByteArray());
    // Qt lays the old page out once more under the new page's address, where its pictures may not be.
    if (picture.isNull())
        return {};
    return picture.scaledToWidth(std::min(picture.width(), std::max(viewport()->width() - 50, 100)),
                                 Qt::SmoothTransformation);
}

void ManualBrowser::doSetSource(const QUrl &url, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(url, type);
    styleDocument();
    scrollToAnchor(url.fragment());
}

// Qt gives Markdown's headings no anchors, and its tables no padding.
void ManualBrowser::styleDocument()
{
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        cursor.setPosition(block.position());
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.mergeCharFormat(anchor);
        QTextBlockFormat spacing;
        spacing.setTopMargin(16);
        spacing.setBottomMargin(6);
        cursor.mergeBlockFormat(spacing);
    }
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(theme::color(theme::Role::Line));
            format.setCellPadding(4);
            table->setFormat(format);
        }
    }
    cursor.endEditBlock();
}

} // namespace binnacle
