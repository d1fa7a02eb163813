#include "core/base/options.h"

#include "core/base/text.h"

namespace binnacle {

QString Options::text(const QString &name, const QString &fallback) const
{
    return m_values.value(name, fallback);
}

Result<int> Options::integer(const QString &name, int fallback, int lowest, int highest) const
{
    return contains(name) ? parseInteger(text(name), name, lowest, highest) : fallback;
}

Result<double> Options::number(const QString &name, double fallback, double lowest, double highest) const
{
    return contains(name) ? parseNumber(text(name), name, lowest, highest) : fallback;
}

Result<int> Options::choice(const QString &name, int fallback, const QStringList &choices) const
{
    return contains(name) ? parseChoice(text(name), name, choices) : fallback;
}

Result<bool> Options::flag(const QString &name, bool fallback) const
{
    if (!contains(name))
        return fallback;
    if (isBare(name))
        return true;
    const QStringList offThenOn{u"0"_s, u"1"_s, u"off"_s, u"on"_s, u"false"_s, u"true"_s, u"no"_s, u"yes"_s};
    return parseChoice(text(name), name, offThenOn).map([](int place) { return place % 2 == 1; });
}

Result<> Options::allowOnly(const QStringList &known, const QString &what) const
{
    for (auto entry = m_values.keyBegin(); entry != m_values.keyEnd(); ++entry) {
        if (!known.contains(*entry))
            return misuse(Text::tr("Unknown %1 \"%2\". Known: %3").arg(what, *entry, known.join(u", "_s)));
    }
    return {};
}

Options Options::parse(const QString &text, QChar separator)
{
    Options options;
    const QStringList pairs = text.split(separator, Qt::SkipEmptyParts);
    for (const QString &pair : pairs)
        options.set(pair.section(u'=', 0, 0).trimmed().toLower(), pair.section(u'=', 1).trimmed());
    return options;
}

} // namespace binnacle
