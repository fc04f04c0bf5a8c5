#include "lockscope/locks/client.h"

#include "lockscope/locks/detail/runtime/driver.h"
#include "lockscope/locks/detail/runtime/survey.h"

namespace lockscope {

Client::Client(const ClientOptions& options) : m_driver(std::make_shared<locks::Driver>(options)) {}

Client::~Client()
{
    locks::Driver::closeSafely(m_driver);
}

void Client::connect(std::stop_token stop)
{
    if (const auto failure = m_driver->awaitConnection(std::move(stop)))
        throw Error(*failure);
}

Approach Client::matchClientsAt(const Approach& wanted, const std::stop_token& stop)
{
    return locks::matchClients({checked(wanted.spec), wanted.mode}, [&](std::vector<zk::Request> reads) {
        return m_driver->read(std::move(reads), stop);
    });
}

zk::SessionEvent Client::session() const
{
    return m_driver->sessionStatus();
}

Counters Client::counters() const
{
    return m_driver->counters();
}

} // namespace lockscope
