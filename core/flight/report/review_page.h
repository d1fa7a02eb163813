#pragma once

#include "core/flight/review/review_row.h"

namespace binnacle {

struct ReportOptions {
    /// Without it, the page has no track, no coordinates and no height above the sea.
    bool showsLocation = true;
};

/// Returns one web page that needs no other file and no network. It reads the user's notes from their file.
QString reviewAsHtml(const LogReview &review, const ReportOptions &options);
/// `pages` has, for each row, the relative path of its page, or nothing.
QString reviewIndexAsHtml(const std::vector<ReviewRow> &rows, const QStringList &pages);

} // namespace binnacle
