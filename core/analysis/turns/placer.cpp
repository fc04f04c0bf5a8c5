#include "lockscope/analysis/turns/placer.h"

#include "lockscope/analysis/locks/semaphore.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

constexpr std::size_t maxMemories = 20'000;
constexpr std::size_t maxPrecedents = 16;
// A guess about numbered nodes depends on their siblings.
constexpr std::size_t siblingsForAGuess = 4;

std::string_view lockNameOf(const Node& node, const Dialect& dialect, const NamePattern::Match& match)
{
    return dialect.isOneNode() ? node.name() : match.lock;
}

void addChild(Directory& directory, const NodePointer& node)
{
    if (std::ranges::count(directory.children, node) == 0)
        directory.children.push_back(node);
    directory.sortChildren();
}

} // namespace

LockView LockIdentity::emptyView() const
{
    return {.path = path, .dialect = dialect, .role = role, .certainty = certainty, .threshold = threshold};
}

Placer::Placer(const Tree& tree, Rules rules, std::vector<std::string> roots)
    : m_tree(tree), m_rules(std::move(rules)), m_roots(std::move(roots))
{
    for (const auto* dialect : m_rules.dialects())
        for (const auto& condition : dialect->where)
            m_landmarkNames.insert(condition.siblings.begin(), condition.siblings.end());
}

// The gate of kazoo's semaphore is beside its path, and only starts with it.
bool Placer::mayHaveWantedLocks(std::string_view folder) const
{
    return m_roots.empty() || std::ranges::any_of(m_roots, [&](const std::string& root) {
               return folder.starts_with(root) || folder == zk::parentPath(root);
           });
}

bool Placer::isWanted(const LockView& lock, const Node& node) const
{
    const auto covers = [&](const std::string& root) {
        return zk::isAtOrBelow(lock.path, root) || zk::isAtOrBelow(node.path, root);
    };
    return !lock.isUnknown() && (m_roots.empty() || std::ranges::any_of(m_roots, covers));
}

Placer::Memory& Placer::memoryOf(const Tree::Folder& folder)
{
    if (const auto found = m_memories.find(&folder); found != m_memories.end())
        return found->second;
    if (m_memories.size() >= maxMemories)
        m_memories.clear();
    auto& memory = m_memories.try_emplace(&folder, Memory{{folder.path}}).first->second;
    for (const auto& name : m_landmarkNames)
        if (auto landmark = folder.child(name))
            memory.landmarks.children.push_back(std::move(landmark));
    memory.recogniser.emplace(memory.landmarks, m_rules);
    return memory;
}

std::optional<Placer::Placement> Placer::place(const Tree::Folder& folder, const NodePointer& node,
                                               std::int64_t serverNow)
{
    if (!mayHaveWantedLocks(folder.path))
        return {};
    auto& memory = memoryOf(folder);
    const auto found = memory.recogniser->recognise(*node);
    if (found ? found->dialect->layout == Layout::None : node->isPersistent() && !mayBeLease(*node, m_rules))
        return {};
    if (const auto& own = node->isEphemeral() ? nullptr : m_tree.find(node->path); own && !own->children.empty())
        return {};
    for (const auto& precedent : memory.precedents)
        if (auto placement = follow(precedent, node, found))
            return placement;

    auto sample = memory.landmarks;
    sample.stat = folder.stat;
    if (!found && std::isdigit(static_cast<unsigned char>(node->path.back())) != 0)
        for (auto sibling = folder.children.begin();
             sibling != folder.children.end() && sample.children.size() < siblingsForAGuess; ++sibling)
            addChild(sample, sibling->second.node);
    addChild(sample, node);
    auto placement = read(folder, sample, node, serverNow);
    if (placement && !placement->lock->dialect->isKeptInData()) {
        if (memory.precedents.size() >= maxPrecedents)
            memory.precedents.erase(memory.precedents.begin());
        const auto lockName =
            lockNameOf(*node, *placement->contender.dialect, found ? found->match : NamePattern::Match());
        memory.precedents.push_back(
            {found ? found->name : nullptr, std::string(lockName), node->isPersistent(), *placement});
    }
    return placement;
}

std::optional<Placer::Placement> Placer::follow(const Precedent& precedent, const NodePointer& node,
                                                const std::optional<Recognition>& found)
{
    if (precedent.name != (found ? found->name : nullptr) || precedent.isPersistent != node->isPersistent())
        return {};
    const auto& model = precedent.placement.contender;
    const auto& dialect = *model.dialect;
    const auto match =
        found ? found
              : matchName(dialect, model.part == Contender::Part::Gate ? dialect.gateNames : dialect.names, *node,
                          true);
    if (!match || lockNameOf(*node, dialect, match->match) != precedent.lockName)
        return {};
    auto contender = match->contenderFor(node);
    contender.dialect = &dialect;
    contender.part = model.part;
    if (dialect.layout == Layout::Semaphore)
        contender.mode = model.mode;
    return Placement{precedent.placement.lock, std::move(contender)};
}

std::optional<Placer::Placement> Placer::read(const Tree::Folder& folder, const Directory& sample,
                                              const NodePointer& node, std::int64_t serverNow)
{
    std::vector<std::string> lookedUp;
    // Of other folders, only their existence decides where a node belongs.
    const auto lookUp = [&](std::string_view path) -> DirectoryPointer {
        if (path == folder.path)
            return {DirectoryPointer(), &sample};
        lookedUp.emplace_back(path);
        if (m_tree.find(path) || m_tree.nodeAt(path))
            return std::make_shared<const Directory>(Directory{std::string(path)});
        m_awaitingFolder[std::string(path)].insert(folder.path);
        return nullptr;
    };
    const auto isNamed = [this](std::string_view path) { return std::ranges::count(m_roots, path) > 0; };
    for (const auto& lock : readDirectory(folder.path, {lookUp, m_rules, isNamed, serverNow}).locks) {
        if (!isWanted(lock, *node))
            continue;
        m_lockFolders.push_back(folder.path);
        m_lockFolders.insert(m_lockFolders.end(), lookedUp.begin(), lookedUp.end());
        const auto* contender = lock.findNode(node->path);
        if (!contender || contender->dialect->layout == Layout::None)
            continue;
        Placement placement{std::make_shared<const LockIdentity>(
                                LockIdentity{lock.path, lock.dialect, lock.role, lock.certainty, lock.threshold}),
                            *contender, lock.lockedUntil};
        // The sample's ranking says nothing about the whole queue.
        const auto byName = matchName(*contender->dialect, contender->dialect->names, *node, true);
        placement.contender.owner = byName ? byName->match.owner : "";
        placement.contender.state = State::Unknown;
        placement.contender.waitsFor = placement.contender.gateNode = nullptr;
        return placement;
    }
    return {};
}

void Placer::forgetGoneFolders()
{
    for (auto& entry : m_awaitingFolder)
        std::erase_if(entry.second, [this](const std::string& path) { return !m_tree.find(path); });
    std::erase_if(m_awaitingFolder, [](const auto& entry) { return entry.second.empty(); });
}

std::vector<std::string> Placer::unsettledBy(const Tree::Edit& edit)
{
    using Kind = Tree::Edit::Kind;
    std::vector<std::string> folders;
    if (edit.kind == Kind::Opened) {
        if (auto awaiting = m_awaitingFolder.extract(edit.folder->path))
            folders.assign(awaiting.mapped().begin(), awaiting.mapped().end());
    } else if (edit.kind == Kind::Added && m_landmarkNames.contains(edit.node->name())) {
        folders.push_back(edit.folder->path);
    } else if (edit.kind == Kind::Dropped) {
        m_memories.erase(edit.folder.get());
    }
    for (const auto& path : folders)
        m_memories.erase(m_tree.find(path).get());
    return folders;
}

} // namespace lockscope::analysis
