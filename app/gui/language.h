#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace binnacle {

struct Language {
    QString code;
    /// In that language.
    QString name;
};

QList<Language> availableLanguages();
/// The code of ours that "de", "de_AT.UTF-8" or "zh-Hans-CN" means.
Result<QString> findLanguage(const QString &wanted);
/// Call it before any widget is made. With no code, the system's language and its way of writing numbers hold.
void applyLanguage(const QString &code);

} // namespace binnacle
