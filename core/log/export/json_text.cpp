#include "core/log/export/json_text.h"

#include "core/log/export/text_writer.h"

namespace binnacle::json {

void appendString(std::string &out, std::string_view utf8)
{
    TextWriter writer(out);
    writer.putString(utf8);
    writer.flush();
}

void appendDigits(std::string &out, const Number &number)
{
    TextWriter writer(out);
    std::visit([&writer](auto held) { writer.putDigits(held); }, number);
    writer.flush();
}

void appendValue(std::string &out, const Value &value)
{
    TextWriter writer(out);
    writer.putVariant(value);
    writer.flush();
}

// Left to itself, the compiler calls a function for each piece, which costs a fifth of an export.
[[gnu::flatten]] void appendRecordLine(std::string &out, const Record &record, std::string_view device, bool hasClock)
{
    TextWriter line(out);
    line.put("{\"time_us\":");
    if (hasClock)
        line.putDigits(toUnixMicroseconds(record.unixTime()));
    else
        line.put("null");
    line.put(",\"device\":");
    line.putString(device);
    line.put(",\"topic\":");
    line.putString(record.topic);
    for (const Origin::Tag &tag : record.origin.tags) {
        if (tag.name.empty())
            break;
        line.put(",");
        line.putString(tag.name);
        line.put(":");
        line.putDigits(tag.value);
    }
    if (record.instanceExport >= InstanceExport::Json) {
        line.put(",\"instance\":");
        std::int64_t number = 0;
        const char *end = record.instance.data() + record.instance.size();
        if (const auto parsed = std::from_chars(record.instance.data(), end, number);
            parsed.ec == std::errc() && parsed.ptr == end)
            line.putDigits(number);
        else
            line.putString(record.instance);
    }
    line.put(",\"fields\":{");
    for (const Field &field : record.fields) {
        if (&field != record.fields.data())
            line.put(",");
        line.putString(field.name);
        line.put(":");
        line.putVariant(field.value);
    }
    line.put("}}\n");
    line.flush();
}

} // namespace binnacle::json
