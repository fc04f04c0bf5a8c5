#include "lockscope/monitor/source/source.h"

#include "lockscope/locks/scheme.h"

namespace lockscope::monitor {

bool nameCannotReturn(std::string_view name)
{
    const auto place = locks::plainScheme.place(name);
    return place && place->sequence < locks::lastSequence;
}

} // namespace lockscope::monitor
