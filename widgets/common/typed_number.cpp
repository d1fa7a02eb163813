#include "widgets/common/typed_number.h"

#include "core/base/text.h"

#include <QLocale>

#include <cmath>

namespace binnacle {

Result<std::optional<double>> parseTypedNumber(const QString &text)
{
    if (text.trimmed().isEmpty())
        return std::nullopt;
    bool isNumber = false;
    const double number = text.trimmed().replace(QLocale().decimalPoint(), u"."_s).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        return misuse(
            Text::tr("\"%1\" is not a number. Type one like %2.").arg(printable(text), formatForTyping(12.5)));
    return number;
}

QString formatForTyping(std::optional<double> number)
{
    return number ? QString::number(*number, 'g', 12).replace(u'.', QLocale().decimalPoint()) : QString();
}

} // namespace binnacle
