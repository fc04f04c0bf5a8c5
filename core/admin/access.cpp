#include "lockscope/admin/access.h"

#include "lockscope/base/text.h"

namespace lockscope::admin {

void Access::requireChanges() const
{
    if (!changesAllowed)
        throw Error(Cause::NotPermitted,
                    Text::tr("This connection is read-only, so nothing was changed.").toStdString());
}

QString permissionAdvice(const Access& access)
{
    if (access.user().empty() &&
        (access.session.sasl || (access.session.tls && !access.session.tls->certificate.empty())))
        return Text::tr("The server refused permission to read: this identity has no access.");
    // The server accepts any digest password, and a wrong one simply has no permissions.
    return access.user().empty() ? Text::tr("The server refused permission to read. Use --user.")
                                 : Text::tr("The server refused %1 permission to read. The password is wrong, or "
                                            "this user has no access.")
                                       .arg(fromUtf8(access.user()));
}

} // namespace lockscope::admin
