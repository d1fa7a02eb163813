#include "tests/support/labelled_objects.h"

namespace binnacle::test {
namespace {

QPainterPath discs(const std::vector<QPointF> &centres)
{
    QPainterPath path;
    for (const QPointF centre : centres)
        path.addEllipse(centre, 26.5, 26.5);
    return path;
}

QPainterPath outline(const QPolygonF &corners)
{
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath orangeSuit()
{
    QPainterPath suit = outline(
        {{{112, 208}, {135, 250}, {185, 283}, {235, 296}, {280, 288}, {303, 262}, {305, 236}, {335, 262}, {352, 300},
          {362, 350}, {318, 372}, {288, 410}, {277, 470}, {280, 512}, {195, 512}, {190, 475}, {160, 465}, {150, 485},
          {110, 512}, {35, 512},  {22, 450},  {20, 390},  {35, 310},  {50, 268},  {80, 232}}});
    suit.addEllipse(QPointF(171, 386), 39, 39);
    suit.addRect(278, 340, 52, 34);
    suit.addRect(238, 300, 32, 175);
    return suit;
}

QPainterPath coffee()
{
    return outline({{{205, 145},
                     {222, 112},
                     {255, 97},
                     {295, 95},
                     {335, 106},
                     {360, 130},
                     {370, 162},
                     {340, 186},
                     {292, 194},
                     {245, 184},
                     {218, 165}}});
}

} // namespace

const std::vector<LabelledObject> &labelledObjects()
{
    const QString sweets = u"smarties.png"_s;
    static const std::vector<LabelledObject> objects{
        {"red sweets", sweets, discs({{33, 229}, {98, 259}, {219, 306}, {288, 213}}), {288, 213}},
        {"green sweets", sweets, discs({{268, 117}, {387, 170}, {8, 354}}), {268, 117}},
        {"blue sweets", sweets, discs({{377, 81}, {347, 238}, {294, 320}}), {294, 320}},
        {"orange sweets", sweets, discs({{205, 211}, {134, 327}}), {205, 211}},
        {"coffee", u"coffee.jpg"_s, coffee(), {288, 150}},
        {"orange suit", u"astronaut.jpg"_s, orangeSuit(), {85, 310}},
    };
    return objects;
}

double overlapOf(const Mask &one, const Mask &other)
{
    double both = 0;
    double either = 0;
    for (std::size_t i = 0; i < one.matches.size(); ++i) {
        both += one.matches[i] & other.matches[i];
        either += one.matches[i] | other.matches[i];
    }
    return both / either;
}

} // namespace binnacle::test
