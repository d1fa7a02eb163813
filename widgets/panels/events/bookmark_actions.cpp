#include "widgets/panels/events/bookmark_actions.h"

#include "core/base/text.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QPointer>

namespace binnacle {

namespace {

using NoteCallback = std::function<void(const QString &text)>;

void askForNote(QWidget *parent, const QString &oldText, const NoteCallback &onGiven)
{
    auto *dialog = new QInputDialog(parent->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Note"));
    dialog->setLabelText(Text::tr("What happened at this moment?"));
    dialog->setTextValue(oldText);
    dialog->findChild<QLineEdit *>()->setMaxLength(int(std::max(Bookmark::textLimit, oldText.size())));
    dialog->resize(460, dialog->sizeHint().height());
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [onGiven](const QString &text) {
        onGiven(text.trimmed().isEmpty() ? Text::tr("Bookmark") : text.trimmed());
    });
    dialog->show();
}

/// The moment is that of this call, however long the user then takes to type.
NoteCallback bookmarkerOf(Station &station, const QString &sourceName)
{
    const Replay *source = station.timeline().sourceNamed(sourceName);
    if (source && source->bookmarkStore()) {
        return [store = QPointer(source->bookmarkStore()),
                time = source->position() - source->span().from](const QString &text) {
            if (store)
                store->change({.added = Bookmark{time, text}});
        };
    }
    const Timestamp time =
        station.isReplaying() ? std::min(station.timeline().position(), currentTime()) : currentTime();
    return [&station, time](const QString &text) { station.recording().addBookmark(time, text); };
}

} // namespace

bool canAddBookmark(Station &station, const QString &sourceName)
{
    const Replay *source = station.timeline().sourceNamed(sourceName);
    return source && (source->bookmarkStore() || source == station.recording().replay().get());
}

void addBookmark(Station &station, const QString &sourceName)
{
    bookmarkerOf(station, sourceName)(Text::tr("Bookmark"));
}

void addNote(Station &station, const QString &sourceName, QWidget *parent)
{
    askForNote(parent, {}, bookmarkerOf(station, sourceName));
}

void editNote(BookmarkStore &store, const Bookmark &bookmark, QWidget *parent)
{
    askForNote(parent, bookmark.text, [kept = QPointer(&store), bookmark](const QString &text) {
        if (kept)
            kept->change({bookmark, Bookmark{bookmark.time, text}});
    });
}

} // namespace binnacle
