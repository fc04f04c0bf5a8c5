// Four clients raise one counter under a lock. The counter checks their fencing tokens, as a database should.

#include <lockscope/locks/locks.h>

#include <future>
#include <iostream>

namespace {

class FencedCounter {
public:
    int read()
    {
        const std::scoped_lock guard(m_mutex);
        return m_value;
    }

    bool write(int value, std::int64_t token)
    {
        const std::scoped_lock guard(m_mutex);
        if (token < m_highestToken)
            return false;
        m_highestToken = token;
        m_value = value;
        return true;
    }

private:
    std::mutex m_mutex;
    std::int64_t m_highestToken = 0;
    int m_value = 0;
};

void count(const std::string& servers, FencedCounter& counter)
{
    lockscope::Client client({.servers = servers});
    lockscope::Lock lock(client, {lockscope::Recipe::Mutex, "/examples/counter"});
    for (int done = 0; done < 25;) {
        const auto lease = lock.acquire();
        done += counter.write(counter.read() + 1, lease.fencingToken());
    }
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2) {
        std::cerr << "Usage: counter HOST[:PORT]\n";
        return 64;
    }
    FencedCounter counter;
    try {
        std::vector<std::future<void>> clients(4);
        for (auto& client : clients)
            client = std::async(std::launch::async, count, argv[1], std::ref(counter));
        for (auto& client : clients)
            client.get();
    } catch (const lockscope::Error& error) {
        std::cerr << error.what() << '\n';
        return 69;
    }
    std::cout << "The counter is " << counter.read() << ".\n";
    return counter.read() == 100 ? 0 : 1;
}
