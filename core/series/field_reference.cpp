#include "core/series/field_reference.h"

#include "core/base/text.h"

#include <QJsonDocument>

namespace binnacle {

FieldReference FieldReference::fromJson(const QJsonObject &object)
{
    const auto text = [&object](QStringView name) { return object[name].toString().toStdString(); };
    return {object[u"device"].toString(),
            object[u"kind"].toString(),
            {text(u"topic"), text(u"field"), text(u"origin"), text(u"instance"), object[u"element"].toInt(-1)},
            object[u"source"].toString(),
            object[u"expression"].toString(),
            object[u"title"].toString(),
            object[u"unit"].toString()};
}

std::vector<FieldReference> FieldReference::fromLines(const QByteArray &lines)
{
    std::vector<FieldReference> fields;
    for (const QByteArray &line : lines.split('\n')) {
        if (const QJsonDocument document = QJsonDocument::fromJson(line); document.isObject())
            fields.push_back(fromJson(document.object()));
    }
    return fields;
}

QJsonObject FieldReference::toJson() const
{
    QJsonObject object{{u"device"_s, device},
                       {u"kind"_s, kind},
                       {u"topic"_s, toQString(key.topic)},
                       {u"field"_s, toQString(key.field)},
                       {u"origin"_s, toQString(key.origin)},
                       {u"instance"_s, toQString(key.instance)},
                       {u"element"_s, key.element}};
    for (const auto &[name, value] :
         {std::pair(u"source"_s, source), {u"expression"_s, expression}, {u"title"_s, title}, {u"unit"_s, unit}}) {
        if (!value.isEmpty())
            object[name] = value;
    }
    return object;
}

QByteArray FieldReference::toLine() const
{
    return QJsonDocument(toJson()).toJson(QJsonDocument::Compact);
}

QString FieldReference::label() const
{
    return printable(title.isEmpty() ? text() : title);
}

QString FieldReference::text() const
{
    if (!expression.isEmpty())
        return expression;
    QString text = toQString(key.topic);
    if (!key.instance.empty())
        text += u'[' + printable(toQString(key.instance)) + u']';
    text += u'.' + toQString(key.field);
    return key.element < 0 ? text : text + u'[' + QString::number(key.element) + u']';
}

} // namespace binnacle
