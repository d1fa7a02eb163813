#pragma once

#include "core/base/options.h"
#include "core/families/srv1/program/program.h"
#include "core/families/srv1/protocol/requests.h"

/// From a program as a person saved it to the bytes that a robot stores.
namespace binnacle::srv1 {

constexpr qint64 programFileLimitBytes = 1 << 20;

/// "basic" and "c".
const QStringList &languageNames();
/// From the `language` option, if there is one.
Result<std::optional<Language>> languageIn(const Options &options);
/// By the file's name where that tells, else by whether the text has a `main()` or a brace.
Language guessLanguage(const QString &fileName, const QString &text);

/// The most that may be stored, not counting the byte that ends it.
std::size_t capacityBytes(Model model);

/// Errors and hazards, with offsets into `text`.
std::vector<Problem> findProblems(const QString &text, Language language);

/// Plain ASCII with no trailing blanks. BASIC is put in capitals, with CR LF after each line.
/// Fails on a character that cannot be sent, but not on size.
Result<std::string> toRobotProgram(const QString &text, Language language);
/// Text that is not a program, as it is. Fails on a character that cannot be sent.
Result<std::string> toRobotText(const QString &text);

} // namespace binnacle::srv1
