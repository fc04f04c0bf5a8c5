#include "lockscope/analysis/tree/node.h"

#include "lockscope/locks/owner_record.h"

#include <QHashFunctions>
#include <algorithm>

namespace lockscope::analysis {

Node::Node(std::string nodePath, std::string nodeData, const zk::Stat& nodeStat, bool isReadable)
    : path(std::move(nodePath)), data(std::move(nodeData)), stat(nodeStat),
      nameStart(static_cast<std::uint32_t>(path.size() - zk::nodeName(path).size())), readable(isReadable)
{
    if (data.size() > maxKeptBytes) {
        tail = data.substr(std::max(maxKeptBytes, data.size() - maxTailBytes));
        data.resize(maxKeptBytes);
        data.shrink_to_fit();
    }
    if (auto record = OwnerRecord::decode(data)) {
        hasRecord = true;
        revocable = record->revocable;
        if (!record->thread.empty())
            threadKey = qHashMulti(0, record->host, record->pid, record->thread);
        recordedOwner = std::move(record->label.empty() ? record->host : record->label);
    }
}

NodePointer Directory::child(std::string_view name) const
{
    const auto found =
        std::lower_bound(children.begin(), children.end(), name,
                         [](const NodePointer& node, std::string_view key) { return node->name() < key; });
    return found != children.end() && (*found)->name() == name ? *found : nullptr;
}

void Directory::sortChildren()
{
    std::sort(children.begin(), children.end(), [](const auto& a, const auto& b) { return a->path < b->path; });
}

} // namespace lockscope::analysis
