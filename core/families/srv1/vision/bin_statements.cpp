#include "core/families/srv1/vision/bin_statements.h"

#include "core/base/text.h"

namespace binnacle::srv1 {

Command toBinCommand(int bin, const ColorBin &limits)
{
    Command command = Command::of(u"bin"_s, bin);
    for (const int limit : (limits.isUsed() ? limits : ColorBin()).limits())
        command.arguments << QString::number(limit);
    return command;
}

QString toBasicStatement(int bin, const ColorBin &limits)
{
    QString centres;
    QString reaches;
    for (const Range range : limits.ranges) {
        centres += u" %1"_s.arg((range.min + range.max) / 2);
        reaches += u" %1"_s.arg((range.max - range.min + 1) / 2);
    }
    return u"COLORSET %1"_s.arg(bin) + centres + reaches;
}

QString toCStatements(Model model, int bin, const ColorBin &limits)
{
    QString text = model == Model::Blackfin
        ? u"vcolor(%7, %1, %2, %3, %4, %5, %6);"_s
        : u"_ymin = %1; _ymax = %2; _umin = %3; _umax = %4; _vmin = %5; _vmax = %6; colorset(%7);"_s;
    for (const int limit : limits.limits())
        text = text.arg(limit);
    return text.arg(bin);
}

} // namespace binnacle::srv1
