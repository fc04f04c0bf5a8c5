#include "lockscope/admin/access.h"

#include "lockscope/base/text.h"

namespace lockscope::admin {

void Access::requireChanges() const
{
    if (!changesAllowed)
        throw Error(Cause::NotPermitted,
                    Text::tr("This connection is read-only, so nothing was changed.").toStdString());
}

} // namespace lockscope::admin
