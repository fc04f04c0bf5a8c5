#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace lockscope {

enum class Recipe : std::uint8_t { Exclusive, Shared, Queue, Mutex, ReadWrite, Semaphore, SemaphoreMutex, Kazoo };

inline constexpr std::array allRecipes{Recipe::Exclusive,      Recipe::Shared,    Recipe::Queue,
                                       Recipe::Mutex,          Recipe::ReadWrite, Recipe::Semaphore,
                                       Recipe::SemaphoreMutex, Recipe::Kazoo};

enum class Mode : std::uint8_t { Exclusive, Shared };

struct LockSpec {
    Recipe recipe = Recipe::Mutex;
    std::string path{};            ///< `exclusive` and `shared` have defaults.
    std::string prefix = "queue-"; ///< For `queue`: what precedes the sequence number.
    int leases = 1;                ///< For `semaphore`: the limit, on which all its clients must agree.
};

std::string_view recipeName(Recipe recipe);
/// Ignores letter case and surrounding spaces. Throws Error, listing the names.
Recipe parseRecipe(std::string_view name);

bool hasReaders(Recipe recipe);
bool isReentrant(Recipe recipe);

/// The spec with its default path filled in and its path cleaned. Throws Error if it cannot work.
LockSpec checked(LockSpec spec);

} // namespace lockscope
