#pragma once

#include "lockscope/analysis/tree/node.h"

#include <map>
#include <unordered_map>

namespace lockscope::analysis {

/// The nodes as a source has told them. It lists its edits, so that those who follow it need not search for them.
class Tree {
public:
    /// Most comparisons of two names are decided by their first bytes, and then need not wait for the rest to come
    /// from memory.
    class Name : public std::string_view {
    public:
        Name(std::string_view name);

        struct Less {
            bool operator()(const Name& one, const Name& other) const
            {
                if (one.m_start != other.m_start)
                    return one.m_start < other.m_start;
                return one.compare(other) < 0;
            }
        };

    private:
        std::uint64_t m_start = 0;
    };
    struct Child {
        NodePointer node;
        int picture = 0;
        bool isRead = false; ///< See `markAsRead`.
    };
    /// A node's list of children. A leaf needs none.
    struct Folder {
        std::string path;
        zk::Stat stat{};
        Directory::Problem problem = Directory::Problem::None;
        std::string readers{};
        std::map<Name, Child, Name::Less> children{};
        int picture = 0;

        [[nodiscard]] NodePointer child(std::string_view name) const;
    };
    using FolderPointer = std::shared_ptr<Folder>;

    struct Edit {
        enum class Kind : std::uint8_t { Opened, Restated, Dropped, Added, Rewritten, Removed, Read };

        Kind kind;
        FolderPointer folder;
        NodePointer node{};   ///< For the last four kinds.
        NodePointer before{}; ///< For a rewrite.
    };

    /// Null if the path has no folder.
    [[nodiscard]] const FolderPointer& find(std::string_view path) const;
    [[nodiscard]] NodePointer nodeAt(std::string_view path) const;
    /// Whether the node is still in the tree, and has not been rewritten since.
    [[nodiscard]] bool has(const Edit& edit) const { return edit.folder->child(edit.node->name()) == edit.node; }
    /// Null if nothing is known of the path.
    [[nodiscard]] DirectoryPointer directoryAt(std::string_view path) const;
    [[nodiscard]] const auto& folders() const { return m_folders; }
    [[nodiscard]] std::size_t nodeCount() const { return m_nodeCount; }

    /// Finds the folder, or makes it with the stat of its node.
    FolderPointer open(std::string_view path);
    void restate(const FolderPointer& folder, const zk::Stat& stat, Directory::Problem problem);
    /// Removes the folder with its children, but not its own node.
    void drop(std::string_view path);
    /// Adds the node, rewrites it, or replaces another node of its name.
    void put(const FolderPointer& folder, NodePointer node);
    /// Returns the node, or null if there was none.
    NodePointer remove(const FolderPointer& folder, std::string_view name);
    /// Makes the edits that bring the folder to what a listing shows. Null drops it.
    void applyListing(std::string_view path, const DirectoryPointer& listing);
    /// Notes that a dialect reads the node's data. That lasts until the node is rewritten.
    void markAsRead(const Node& node);
    [[nodiscard]] bool isRead(const Node& node) const;

    /// A picture replaces the whole tree: what is not opened or put again before its end is removed then. Nodes
    /// that did not change cause no edit.
    void beginPicture() { ++m_picture; }
    void endPicture();

    [[nodiscard]] const std::vector<Edit>& edits() const { return m_edits; }
    void forgetEdits() { m_edits.clear(); }

private:
    std::unordered_map<std::string_view, FolderPointer> m_folders;
    std::vector<Edit> m_edits;
    std::size_t m_nodeCount = 0;
    int m_picture = 0;
};

} // namespace lockscope::analysis
