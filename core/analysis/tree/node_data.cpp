#include "lockscope/analysis/tree/node_data.h"

#include "lockscope/base/text.h"

#include <QJsonDocument>
#include <QStringDecoder>
#include <QtEndian>
#include <algorithm>
#include <protozero/pbf_reader.hpp>
#include <zlib.h>

namespace lockscope::analysis {
namespace {

constexpr int maxDepth = 6;
constexpr std::size_t maxUnpackedBytes = 1 << 20;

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

/// Nothing unless the data is gzip. Only the start is unpacked, because a small node can unpack to a gigabyte.
std::optional<std::string> gunzipped(std::string_view data)
{
    constexpr int gzipOnly = 16 + MAX_WBITS;
    z_stream stream{};
    if (!data.starts_with("\x1f\x8b") || inflateInit2(&stream, gzipOnly) != Z_OK)
        return {};
    std::string plain(maxUnpackedBytes, '\0');
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(data.data()));
    stream.avail_in = static_cast<uInt>(data.size());
    stream.next_out = reinterpret_cast<Bytef*>(plain.data());
    stream.avail_out = static_cast<uInt>(plain.size());
    const int status = inflate(&stream, Z_SYNC_FLUSH);
    plain.resize(stream.total_out);
    inflateEnd(&stream);
    if (status != Z_STREAM_END && plain.empty())
        return {};
    return plain;
}

QString hexLines(std::string_view data)
{
    constexpr std::size_t perLine = 16;
    QStringList lines;
    for (std::size_t offset = 0; offset < data.size(); offset += perLine) {
        auto bytes = QByteArray::fromStdString(std::string(data.substr(offset, perLine)));
        const QString digits = bytes.toHex(' ');
        std::ranges::replace_if(
            bytes, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '.');
        lines << QString("%1  ").arg(offset, 6, 16, QChar('0')) + digits.leftJustified(3 * perLine + 1) + bytes;
    }
    return lines.join('\n');
}

QString prettyUnpacked(std::string_view data)
{
    data = javaString(data).value_or(data);
    // HBase puts a header of its own before the message, which ends with this marker.
    const std::string_view marker = "PBUF";
    const auto start = data.find(marker);
    auto lines = protobufFields(start == std::string_view::npos ? data : data.substr(start + marker.size()), 0);
    if (!lines.isEmpty())
        return lines.join('\n');
    if (!isText(data))
        return hexLines(data);
    const QByteArray bytes(data.data(), std::ssize(data));
    const auto json = QJsonDocument::fromJson(bytes);
    for (const auto& line : (json.isNull() ? bytes : json.toJson().trimmed().replace("    ", "  ")).split('\n'))
        lines << escapeForDisplay(line.toStdString(), maxUnpackedBytes);
    return lines.join('\n');
}

} // namespace

bool isText(std::string_view data)
{
    // The decoder keeps an unfinished last character for later, so data that was cut short is still text.
    QStringDecoder decoder(QStringDecoder::Utf8);
    const QString text = decoder(QByteArrayView(data.data(), std::ssize(data)));
    const auto isOdd = [](QChar c) { return c < '\t'; };
    return !decoder.hasError() && std::ranges::none_of(text, isOdd);
}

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
    const auto unpacked = gunzipped(data);
    if (!unpacked)
        return prettyUnpacked(data);
    const auto heading = unpacked->size() < maxUnpackedBytes ? Text::tr("Unpacked from gzip:")
                                                             : Text::tr("The first MiB, unpacked from gzip:");
    return heading + '\n' + prettyUnpacked(*unpacked);
}

} // namespace lockscope::analysis
