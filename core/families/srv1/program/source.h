#pragma once

#include "core/base/options.h"
#include "core/families/srv1/program/program.h"
#include "core/families/srv1/protocol/requests.h"

/// These functions turn a program as a person saved it into the bytes that a robot stores.
namespace binnacle::srv1 {

constexpr qint64 programFileLimitBytes = 1 << 20;

/// Returns "basic" and "c".
const QStringList &languageNames();
/// Reads the `language` option, if there is one.
Result<std::optional<Language>> languageIn(const Options &options);
/// Goes by the file's name where that tells, and otherwise by whether the text has a `main()` or a brace.
Language guessLanguage(const QString &fileName, const QString &text);

/// Returns the most that may be stored, not counting the byte that ends it.
std::size_t capacityBytes(Model model);

/// Errors and hazards, with offsets into `text`.
std::vector<Problem> findProblems(const QString &text, Language language);

/// Returns plain ASCII with no trailing blanks. BASIC is put in capitals, with CR LF after each line. It fails on a
/// character that cannot be sent, but not on size.
Result<std::string> toRobotProgram(const QString &text, Language language);
/// Returns text that is not a program as it is. It fails on a character that cannot be sent.
Result<std::string> toRobotText(const QString &text);

} // namespace binnacle::srv1
