#include "core/log/export/csv_text.h"

#include "core/base/text.h"
#include "core/log/export/json_text.h"

namespace binnacle::csv {

bool looksLikeFormula(QStringView text)
{
    return !text.trimmed().isEmpty() && QStringView(u"=+-@").contains(text.trimmed().front());
}

void appendText(std::string &out, std::string_view utf8)
{
    // CSV is printed on terminals too, so control characters are replaced.
    const QString cell = printable(toQString(utf8));
    const std::string text = cell.toStdString();
    const bool needsQuotes = text.find_first_of(",;\"") != std::string::npos;
    if (needsQuotes)
        out += '"';
    if (looksLikeFormula(cell))
        out += '\'';
    for (const char character : text)
        out.append(character == '"' ? 2 : 1, character);
    if (needsQuotes)
        out += '"';
}

void appendValue(std::string &out, const Value &value)
{
    std::visit(
        [&out]<typename T>(const T &held) {
            if constexpr (std::same_as<T, bool>) {
                out += held ? "true" : "false";
            } else if constexpr (std::same_as<T, std::string>) {
                appendText(out, held);
            } else if constexpr (std::is_arithmetic_v<T>) {
                json::appendDigits(out, held);
            } else {
                for (const Number &element : held) {
                    if (&element != held.data())
                        out += ',';
                    json::appendDigits(out, element);
                }
            }
        },
        value);
}

} // namespace binnacle::csv
