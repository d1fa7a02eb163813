#pragma once

#include <QtGlobal>
#include <qnamespace.h>

namespace binnacle {

/// Says how a cell stands out. The view chooses the colour.
enum class Tone { Normal, Muted, Good, Warning, Fault, Accent };

/// Lists the roles that all of Binnacle's item models share.
enum ItemRole {
    /// This is the raw value behind a cell. A cell without one sorts by its text.
    SortRole = Qt::UserRole,
    /// A filter looks for its words in this text. A row without it is shown whenever its parent is.
    FilterRole,
    /// These are the names of the rows below, which a tree may not have fetched yet.
    ChildNamesRole,
    /// The row is so common that it is shown only on request, or when a filter matches it.
    IsRoutineRole,
    ToneRole,
    /// This is the row's moment as a `Timestamp`.
    TimeRole,
    /// This is the `FieldReference` of a row that can be plotted.
    FieldRole,
    /// This is whatever the model's owner needs when the row is chosen.
    PayloadRole,
    /// Unlike `Qt::ToolTipRole`, this is never taken for markup.
    PlainToolTipRole
};

} // namespace binnacle
