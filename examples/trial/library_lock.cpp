// One of Lockscope's own locks, for `lockctl trial`. The argument is a recipe, and the default is mutex.

#include <lockscope/locks/locks.h>

#include <cstdlib>
#include <functional>
#include <iostream>

namespace {

void say(const std::string& word)
{
    std::cout << word + '\n' << std::flush;
}

void answer(lockscope::Lock& lock)
{
    say("ready");
    for (std::string line; std::getline(std::cin, line);) {
        {
            const auto mode = line == "acquire read" ? lockscope::Mode::Shared : lockscope::Mode::Exclusive;
            const auto lease = lock.acquire(mode);
            say("acquired");
            const std::stop_callback onLoss(lease.stopToken(), [] { say("lost"); });
            // The next line is always "release", which the end of this block does.
            std::getline(std::cin, line);
        }
        say("released");
    }
}

} // namespace

int main(int argc, char** argv)
{
    const char* servers = std::getenv("LOCKSCOPE_SERVER");
    const char* path = std::getenv("LOCKSCOPE_PATH");
    if (!servers || !path) {
        std::cerr << "Run it as: lockctl trial -- " << argv[0] << " [RECIPE]\n";
        return 64;
    }
    try {
        lockscope::Client client({.servers = servers});
        lockscope::Lock lock(client, {lockscope::parseRecipe(argc > 1 ? argv[1] : "mutex"), path});
        client.connect();
        answer(lock);
    } catch (const lockscope::Error& error) {
        std::cerr << error.what() << '\n';
        return 69;
    }
}
