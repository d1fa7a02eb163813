#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace binnacle {

struct Language {
    QString code;
    /// The name is written in the language itself.
    QString name;
};

QList<Language> availableLanguages();
/// Returns the code of the translation that "de", "de_AT.UTF-8" or "zh-Hans-CN" means.
Result<QString> findLanguage(const QString &wanted);
/// Call it before any widget is made. With no code, the system's language and its way of writing numbers hold.
void applyLanguage(const QString &code);

} // namespace binnacle
