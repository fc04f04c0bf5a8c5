#pragma once

#include "lockscope/history/playback.h"

#include <unordered_set>

namespace lockscope::history {

/// Writes the records of step_format.h. Each call adds one record to `output`.
class StepPacker {
public:
    using Paths = std::unordered_set<std::string>;

    void header(Time at, const QJsonObject& header);
    /// The settings and the whole tree, with what is known of its holds. Returns the number of nodes.
    std::size_t picture(Time at, const analysis::Tracker& tracker);
    /// The step's edits, and whatever else has changed about the tracker. Adds nothing if there is neither.
    /// `newFolders` have only now come into `onlyFolders`.
    void step(Time at, const analysis::Tracker& tracker, const analysis::Step& step,
              const std::vector<std::string>& newFolders = {});
    void activity(Time at, const analysis::Activity& activity);
    void heartbeat(Time at);
    void finished(Time at);

    /// The caller may empty it.
    std::string output;
    /// Otherwise, only the data of the nodes that are marked as read is written.
    bool keepsAllData = false;
    /// If set, the rest of the tree is left out.
    const Paths* onlyFolders = nullptr;

private:
    [[nodiscard]] bool keeps(const analysis::Tree::Edit& edit) const;
    void begin(Time at);
    void addSettings(const analysis::Tracker& tracker);
    void addFolder(std::string_view path, const zk::Stat& stat, analysis::Directory::Problem problem);
    void addNode(const analysis::Node& node, bool withData);
    std::size_t addDirectory(const analysis::Tracker& tracker, std::string_view path);
    void addEdits(const analysis::Tree& tree);
    void addLink(const analysis::Tracker& tracker);
    void addOutages(const analysis::Tracker& tracker);
    void end();

    std::string m_record;
    std::string m_part;
    Time m_time{};
    zk::Zxid m_zxid = 0;
    int m_settingsVersion = 0;
    bool m_isInGap = false;
    std::vector<analysis::Outage> m_outages;
};

} // namespace lockscope::history
