#include "app/gui/language.h"

#include "core/base/text.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace binnacle {
namespace {

QString systemLanguage()
{
    for (const QString &wanted : QLocale::system().uiLanguages()) {
        if (const Result<QString> code = findLanguage(wanted))
            return *code;
    }
    return u"en"_s;
}

void installTranslation(const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QList<Language> availableLanguages()
{
    return {{u"en"_s, u"English"_s}, {u"de"_s, u"Deutsch"_s}, {u"zh_CN"_s, u"简体中文"_s}};
}

Result<QString> findLanguage(const QString &wanted)
{
    const auto languageOf = [](const QString &code) {
        return code.toLower().replace(u'-', u'_').replace(u'.', u'_').section(u'_', 0, 0);
    };
    QStringList codes;
    for (const Language &language : availableLanguages()) {
        if (languageOf(language.code) == languageOf(wanted))
            return language.code;
        codes << language.code;
    }
    return misuse(Text::tr("There is no language \"%1\". The choices are %2.").arg(wanted, codes.join(u", "_s)));
}

void applyLanguage(const QString &code)
{
    // Qt has just handed the C library the user's locale, and what goes to files and robots must not follow it.
    std::setlocale(LC_NUMERIC, "C");
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>());
    const QString chosen = code.isEmpty() ? systemLanguage() : code;
    if (!code.isEmpty() && QLocale(code).language() != QLocale::system().language())
        QLocale::setDefault(QLocale(code));
    installTranslation(u"qtbase_"_s + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installTranslation(u"binnacle_"_s + chosen, u":/translations"_s);
}

} // namespace binnacle
