#include "lockscope/analysis/tree/node_data.h"

#include "lockscope/base/text.h"

#include <QJsonDocument>
#include <QtEndian>
#include <algorithm>
#include <protozero/pbf_reader.hpp>

namespace lockscope::analysis {
namespace {

constexpr int maxDepth = 6;

/// Many short texts are valid protobuf by chance, so only data with control bytes is tried as a message.
bool isBinary(std::string_view data)
{
    const auto isControl = [](unsigned char byte) {
        return byte < ' ' && byte != '\n' && byte != '\r' && byte != '\t';
    };
    return std::ranges::any_of(data, isControl) || data.starts_with('\n');
}

/// Empty if the data is not a whole message.
QStringList protobufFields(std::string_view data, int depth)
{
    if (depth > maxDepth || !isBinary(data))
        return {};
    QStringList lines;
    try {
        for (protozero::pbf_reader message(data.data(), data.size()); message.next();) {
            const auto label = QString(2L * depth, ' ') + QString::number(message.tag()) + ':';
            switch (message.wire_type()) {
            case protozero::pbf_wire_type::varint:
                lines << label + ' ' + QString::number(message.get_int64());
                break;
            case protozero::pbf_wire_type::fixed32: lines << label + ' ' + hexText(message.get_fixed32()); break;
            case protozero::pbf_wire_type::fixed64: lines << label + ' ' + hexText(message.get_fixed64()); break;
            default:
                const auto bytes = message.get_string();
                const auto inner = protobufFields(bytes, depth + 1);
                lines << (inner.isEmpty() ? label + " \"" + escapeForDisplay(bytes) + '"' : label) << inner;
            }
        }
    } catch (const protozero::exception&) {
        return {};
    }
    return lines;
}

} // namespace

std::optional<std::string_view> javaString(std::string_view data)
{
    using namespace std::string_view_literals;
    constexpr auto header = "\xac\xed\x00\x05\x74"sv;
    constexpr auto start = header.size() + 2;
    if (data.size() < start || !data.starts_with(header) ||
        qFromBigEndian<quint16>(data.data() + header.size()) != data.size() - start)
        return {};
    return data.substr(start);
}

QString prettyData(std::string_view data)
{
    // HBase puts a header of its own before the message, which ends with this marker.
    const std::string_view marker = "PBUF";
    const auto start = data.find(marker);
    auto lines = protobufFields(start == std::string_view::npos ? data : data.substr(start + marker.size()), 0);
    if (!lines.isEmpty())
        return lines.join('\n');
    const QByteArray bytes(data.data(), std::ssize(data));
    const auto json = QJsonDocument::fromJson(bytes);
    for (const auto& line : (json.isNull() ? bytes : json.toJson().trimmed().replace("    ", "  ")).split('\n'))
        lines << escapeForDisplay(line.toStdString());
    return lines.join('\n');
}

} // namespace lockscope::analysis
