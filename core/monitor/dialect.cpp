#include "lockscope/monitor/dialect.h"

#include "lockscope/monitor/text.h"
#include "lockscope/zk/error.h"

#include <algorithm>

namespace lockscope::monitor {
namespace {

using locks::Place;
using locks::Scheme;
using enum Dialect::Trait;

constexpr Scheme latchScheme{.exclusiveMarker = "latch-"};
constexpr Scheme electionScheme{.exclusiveMarker = "n_"};
constexpr Scheme dashScheme{.exclusiveMarker = "-"};
constexpr Scheme hiveScheme{.exclusiveMarker = "LOCK-EXCLUSIVE-", .sharedMarker = "LOCK-SHARED-"};

template <const Scheme& scheme>
std::optional<Place> placeIn(std::string_view name)
{
    return scheme.place(name);
}

// The recipes document leaves open whether a guid comes before the word or after it.
bool hasWord(std::string_view stem, std::string_view word)
{
    if (stem.starts_with(word))
        return true;
    return stem.ends_with(word) && !std::isalpha(static_cast<unsigned char>(stem[stem.size() - word.size() - 1]));
}

std::optional<Place> documentLock(std::string_view name)
{
    const auto place = locks::plainScheme.place(name);
    return place && hasWord(place->stem, "lock-") ? place : std::nullopt;
}

std::optional<Place> documentReadWrite(std::string_view name)
{
    auto place = locks::plainScheme.place(name);
    if (place && hasWord(place->stem, "read-"))
        place->mode = Mode::Shared;
    else if (place && !hasWord(place->stem, "write-"))
        place.reset();
    return place;
}

bool isHex(std::string_view text, bool withDashes)
{
    return std::all_of(text.begin(), text.end(), [=](char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f') || (withDashes && c == '-');
    });
}

bool isCuratorStem(std::string_view stem)
{
    return stem.size() == 40 && stem.starts_with("_c_") && isHex(stem.substr(3), true);
}

bool isGoStem(std::string_view stem)
{
    return stem.size() == 36 && stem.starts_with("_c_") && isKazooId(stem.substr(3, 32));
}

bool isApacheStem(std::string_view stem)
{
    return stem.size() > 2 && stem.starts_with("x-") && isHex(stem.substr(2), true);
}

bool isEmpty(std::string_view stem)
{
    return stem.empty();
}

bool endsAWord(std::string_view stem)
{
    return stem.empty() || stem.ends_with('-');
}

std::string_view hostInName(const Node&, std::string_view stem)
{
    return stem;
}

std::string_view nobody(const Node&, std::string_view)
{
    return {};
}

std::string_view hiveQueryId(const Node& node, std::string_view)
{
    return std::string_view(node.data).substr(0, node.data.find(':'));
}

// kazoo's semaphore stores the Python repr of its identifier.
std::string_view withoutBytesQuotes(const Node& node, std::string_view)
{
    const std::string_view data = node.data;
    return data.size() >= 3 && data.starts_with("b'") && data.ends_with('\'') ? data.substr(2, data.size() - 3)
                                                                              : data;
}

constexpr unsigned curator = UniqueNames | SortsStrays | Revocable;

constexpr std::array dialects{
    Dialect{"mutex", QT_TRANSLATE_NOOP("Lockscope", "Curator mutex"), "lock-", curator,
            placeIn<locks::mutexScheme>, isCuratorStem},
    Dialect{"read-write", QT_TRANSLATE_NOOP("Lockscope", "Curator read/write lock"), "read-write",
            curator | ReaderWatchesFirst, placeIn<locks::readWriteScheme>, isCuratorStem},
    Dialect{"kazoo", QT_TRANSLATE_NOOP("Lockscope", "kazoo lock"), "kazoo", UniqueNames,
            placeIn<locks::kazooScheme>, isKazooId},
    Dialect{"shared", QT_TRANSLATE_NOOP("Lockscope", "Read/write queue"), "shared", 0,
            placeIn<locks::sharedScheme>, nullptr, hostInName},
    Dialect{"latch", QT_TRANSLATE_NOOP("Lockscope", "Curator leader latch"), "latch",
            UniqueNames | Election | SortsStrays, placeIn<latchScheme>, isCuratorStem},
    Dialect{"go", QT_TRANSLATE_NOOP("Lockscope", "go-zookeeper lock"), "lock-",
            UniqueNames | FailsOnStrays | DeletedWaiterHolds, placeIn<locks::mutexScheme>, isGoStem},
    Dialect{"apache", QT_TRANSLATE_NOOP("Lockscope", "Apache lock recipe"), "apache", DeletedWaiterHangs,
            placeIn<dashScheme>, isApacheStem, nobody},
    Dialect{"hive", QT_TRANSLATE_NOOP("Lockscope", "Hive lock"), "hive", WaitersInvisible, placeIn<hiveScheme>,
            isEmpty, hiveQueryId},
    Dialect{"recipes-read-write", QT_TRANSLATE_NOOP("Lockscope", "Textbook read/write lock"), "recipes-read-write",
            0, documentReadWrite},
    Dialect{"recipes-lock", QT_TRANSLATE_NOOP("Lockscope", "Textbook lock"), "lock-", 0, documentLock},
    Dialect{"recipes-election", QT_TRANSLATE_NOOP("Lockscope", "Textbook election"), "election", Election,
            placeIn<electionScheme>, endsAWord},
    Dialect{"queue", QT_TRANSLATE_NOOP("Lockscope", "Plain queue"), "queue", 0, placeIn<locks::plainScheme>},
    Dialect{"exclusive", QT_TRANSLATE_NOOP("Lockscope", "Single node"), "exclusive", WaitersInvisible},
    Dialect{"semaphore", QT_TRANSLATE_NOOP("Lockscope", "Curator semaphore"), "semaphore", UniqueNames},
    Dialect{"kazoo-semaphore", QT_TRANSLATE_NOOP("Lockscope", "kazoo semaphore"), "kazoo-semaphore", 0, nullptr,
            nullptr, withoutBytesQuotes},
    Dialect{"unknown", QT_TRANSLATE_NOOP("Lockscope", "Unknown layout"), "unknown"},
};

} // namespace

QString Dialect::displayTitle() const
{
    return Text::tr(title);
}

std::span<const Dialect> allDialects()
{
    return dialects;
}

const Dialect& dialectNamed(std::string_view id)
{
    id = zk::trimmed(id);
    for (const auto& dialect : dialects)
        if (qstrnicmp(dialect.id.data(), std::ssize(dialect.id), id.data(), std::ssize(id)) == 0)
            return dialect;
    QStringList known;
    for (const auto& dialect : dialects)
        known << inert(dialect.id);
    throw Error(Cause::BadArgument, Text::tr("There is no dialect \"%1\". Choose from: %2.")
                                        .arg(inert(id, 40), known.join(", "))
                                        .toStdString());
}

std::optional<Recognition> recognise(std::string_view name)
{
    for (const auto& dialect : dialects) {
        if (!dialect.place || dialect.id == "queue")
            continue;
        if (const auto place = dialect.place(name); place && (!dialect.ownsStem || dialect.ownsStem(place->stem)))
            return Recognition{&dialect, *place};
    }
    return {};
}

bool isKazooId(std::string_view text)
{
    return text.size() == 32 && isHex(text, false);
}

} // namespace lockscope::monitor
