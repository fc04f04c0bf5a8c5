#include "lockscope/admin/profile_editing.h"

#include "lockscope/analysis/tree/coverage.h"
#include "lockscope/zk/path.h"

#include <algorithm>

namespace lockscope::admin {
namespace {

using analysis::Rules;

/// Applies to `saved` the rules that differ between `opened` and `edited`.
void mergeRules(Rules& saved, const Rules& opened, const Rules& edited)
{
    for (const auto* side : {&opened, &edited}) {
        for (const auto& rule : side->rules()) {
            const auto& path = rule.path.text();
            const auto settings = edited.ruleFor(path);
            if (settings == opened.ruleFor(path))
                continue;
            const auto hasSameId = [&](const auto* dialect) { return dialect->id == settings.dialect->id; };
            if (settings.dialect && std::ranges::none_of(saved.dialects(), hasSameId))
                saved.addDialectsOf(edited);
            saved.setRule(path, settings);
        }
    }
}

Profile merged(Profile saved, const Profile& opened, const Profile& edited)
{
    const auto takeIfEdited = [](auto& into, const auto& before, const auto& after, auto field) {
        if (before.*field != after.*field)
            into.*field = after.*field;
    };
    for (const auto field : {&Profile::name, &Profile::colour})
        takeIfEdited(saved, opened, edited, field);
    for (const auto field : {&Profile::servers, &Profile::user})
        takeIfEdited(saved, opened, edited, field);
    for (const auto field : {&Profile::readOnly, &Profile::usesKeychain})
        takeIfEdited(saved, opened, edited, field);
    takeIfEdited(saved, opened, edited, &Profile::adminPort);
    for (const auto& setting : securitySettings()) {
        if (setting.isOn)
            takeIfEdited(saved.security, opened.security, edited.security, setting.isOn);
        else
            takeIfEdited(saved.security, opened.security, edited.security, setting.text);
    }
    const auto watches = [](const Profile& profile, const std::string& root) {
        return std::ranges::count(profile.roots, root) > 0;
    };
    std::erase_if(saved.roots, [&](const auto& root) { return watches(opened, root) && !watches(edited, root); });
    for (const auto& root : edited.roots)
        if (!watches(opened, root) && !watches(saved, root))
            saved.roots.push_back(root);
    if (saved.rules == opened.rules)
        saved.rules = edited.rules;
    else
        mergeRules(saved.rules, opened.rules, edited.rules);
    return saved;
}

/// `edit` gets the saved profile of that name, if there is one, and returns what takes its place.
template <class Edit>
ProfileUpdate updateProfile(const QString& file, const QString& name, Edit edit)
{
    auto profiles = loadProfiles(file);
    auto place = std::ranges::find_if(profiles, [&](const Profile& profile) { return profile.isNamed(name); });
    ProfileUpdate update;
    if (place != profiles.end()) {
        update.before = *place;
        place = profiles.erase(place);
    }
    update.after = edit(update.before);
    if (update.after)
        profiles.insert(place, *update.after);
    update.copyWithComments = saveProfiles(file, profiles);
    return update;
}

} // namespace

std::vector<std::string> rootsToWatch(std::vector<std::string> roots)
{
    if (roots.empty())
        return analysis::wholeEnsemble();
    for (auto& root : roots)
        root = zk::cleanPath(root);
    std::ranges::sort(roots);
    roots.erase(std::unique(roots.begin(), roots.end()), roots.end());
    return roots;
}

bool addRoot(Profile& profile, const std::string& root)
{
    // Naming a path makes its guesses count, which watching the whole ensemble does not.
    const auto covers = [&](const auto& watched) {
        return watched == "/" ? root == "/" : zk::isAtOrBelow(root, watched);
    };
    if (std::ranges::any_of(profile.roots, covers))
        return false;
    profile.roots.push_back(root);
    return true;
}

void editRules(Profile& profile, const std::vector<std::string>& paths,
               const std::function<void(analysis::PathSettings&)>& edit)
{
    auto rules = profile.rules;
    for (const auto& path : paths) {
        auto settings = rules.ruleFor(path);
        edit(settings);
        rules.setRule(path, settings);
    }
    profile.rules = std::move(rules);
}

ProfileUpdate saveProfileChanges(const QString& file, const Profile& opened, const Profile& edited)
{
    return updateProfile(file, edited.name, [&](const std::optional<Profile>& saved) {
        return saved ? merged(*saved, opened, edited) : edited;
    });
}

std::optional<ProfileUpdate> saveIntoOrigin(const QString& file, const std::optional<Profile>& origin,
                                            const Profile& opened, const Profile& edited)
{
    if (!origin || !origin->isNamed(edited.name) || !findProfile(file, edited.name))
        return {};
    return saveProfileChanges(file, opened, edited);
}

ProfileUpdate replaceProfile(const QString& file, const Profile& profile)
{
    return updateProfile(file, profile.name, [&](const auto&) { return profile; });
}

ProfileUpdate deleteProfile(const QString& file, const QString& name)
{
    return updateProfile(file, name, [](const auto&) { return std::nullopt; });
}

} // namespace lockscope::admin
