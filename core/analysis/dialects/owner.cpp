#include "lockscope/analysis/dialects/owner.h"

#include "lockscope/analysis/tree/node_data.h"
#include "lockscope/base/text.h"
#include "lockscope/locks/owner_record.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <protozero/pbf_reader.hpp>

namespace lockscope::analysis {
namespace {

/// The step "*" takes every item of a list.
QString jsonField(const QJsonValue& value, const QStringList& path)
{
    if (path.isEmpty())
        return value.toVariant().toString();
    const auto& name = path.front();
    if (!value.isArray() || name != '*')
        return jsonField(value.isArray() ? value[name.toInt()] : value[name], path.mid(1));
    QStringList items;
    for (const auto item : value.toArray())
        items << jsonField(item, path.mid(1));
    items.removeAll(QString());
    return items.join(", ");
}

std::string jsonField(std::string_view data, const QStringList& path)
{
    const auto document = QJsonDocument::fromJson(QByteArray::fromRawData(data.data(), std::ssize(data)));
    return jsonField(document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()), path)
        .toStdString();
}

/// An owner is shown in one short line, of which indented JSON would fill only the start with its braces.
std::string asOneLine(std::string text)
{
    if (!text.starts_with('{') || text.find('\n') == std::string::npos)
        return text;
    const auto object = QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    for (const auto* wanted : {"owner", "holder", "hostname", "host", "address", "id", "name"})
        for (auto field = object.begin(); field != object.end(); ++field)
            if (field.key().compare(wanted, Qt::CaseInsensitive) == 0 && !field->toString().isEmpty())
                return field->toString().toStdString();
    return object.isEmpty() ? text : QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

std::string protobufField(std::string_view data, const std::vector<int>& path)
{
    try {
        for (const int number : path) {
            protozero::pbf_reader message(data.data(), data.size());
            if (!message.next(static_cast<protozero::pbf_tag_type>(number)))
                return {};
            if (message.wire_type() == protozero::pbf_wire_type::varint)
                return std::to_string(message.get_uint64());
            if (message.wire_type() != protozero::pbf_wire_type::length_delimited)
                return {};
            const auto field = message.get_view();
            data = {field.data(), field.size()};
        }
        return std::string(data);
    } catch (const protozero::exception&) {
        return {};
    }
}

std::string extract(const Dialect::OwnerStep& step, std::string text)
{
    if (const auto unwrapped = javaString(text))
        text = std::string(*unwrapped);
    if (!step.after.empty()) {
        const auto marker = text.find(step.after);
        text.erase(0, marker == std::string::npos ? marker : marker + step.after.size());
    }
    if (!step.json.isEmpty())
        text = jsonField(text, step.json);
    if (!step.protobuf.empty())
        text = protobufField(text, step.protobuf);
    return step.match ? std::string(step.match->find(text).value_or("")) : asOneLine(std::move(text));
}

/// Replaces the placeholders in one pass, so that a value which looks like a placeholder stays as it is.
std::string replaceAll(std::string_view pattern,
                       std::initializer_list<std::pair<std::string_view, std::string_view>> values)
{
    std::string text;
    while (!pattern.empty()) {
        const auto* found =
            std::ranges::find_if(values, [&](const auto& value) { return pattern.starts_with(value.first); });
        text += found == values.end() ? pattern.substr(0, 1) : found->second;
        pattern.remove_prefix(found == values.end() ? 1 : found->first.size());
    }
    return text;
}

} // namespace

std::string fillIn(std::string_view pattern, std::string_view directory, std::string_view owner)
{
    return replaceAll(pattern, {{"{name}", zk::nodeName(directory)},
                                {"{parent}", zk::nodeName(zk::parentPath(directory))},
                                {"{owner}", owner}});
}

std::string relatedPath(std::string_view relativePath, std::string_view directory, std::string_view owner)
{
    // An owner is any client's data, and must not lead the monitor to other paths.
    const bool ownerIsName = !owner.empty() && owner.find('/') == std::string_view::npos && owner != "..";
    if (!ownerIsName && relativePath.find("{owner}") != std::string_view::npos)
        return {};
    const auto filled = fillIn(relativePath, directory, owner);
    const auto path =
        QDir::cleanPath(fromUtf8(filled.starts_with('/') ? filled : zk::childPath(directory, filled)))
            .toStdString();
    return path != "/" && zk::pathProblem(path).empty() ? path : std::string();
}

std::string findOwner(const Contender& contender, std::string_view directory, const RelatedNodeLookup& relatedNode)
{
    if (contender.node->hasRecord)
        return contender.node->recordedOwner;
    auto owner = contender.owner;
    for (const auto& step : contender.dialect->owner) {
        if (step.holderOnly && contender.state != State::Holding)
            continue;
        const auto source = step.node.empty() ? contender.node : relatedNode(step.node, owner);
        if (!source || source->data == revocationRequest)
            continue;
        auto value =
            extract(step, step.text.empty() ? source->data + source->tail : fillIn(step.text, directory, owner));
        if (value.empty())
            continue;
        owner = step.format.empty() || owner.empty()
                    ? std::move(value)
                    : replaceAll(step.format, {{"{value}", value}, {"{owner}", owner}});
    }
    return owner;
}

} // namespace lockscope::analysis
