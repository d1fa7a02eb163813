#pragma once

#include "core/station/station.h"

class QWidget;

/// These functions mark the playhead of the source that they name, or the present moment of the live devices. A log's
/// bookmarks go to its store, and those of the live devices into their recording.
namespace binnacle {

bool canAddBookmark(Station &station, const QString &sourceName);
void addBookmark(Station &station, const QString &sourceName);
/// Asks for the note's text, without blocking.
void addNote(Station &station, const QString &sourceName, QWidget *parent);
void editNote(BookmarkStore &store, const Bookmark &bookmark, QWidget *parent);

} // namespace binnacle
