#include "ui/views/permission.h"

#include "lockscope/base/text.h"
#include "ui/look/questions.h"

#include <QCheckBox>
#include <QPointer>

namespace lockscope::ui {

void connectPermissionBox(QCheckBox& box, const Ensemble& ensemble, const std::function<void(bool)>& decided)
{
    QObject::connect(&box, &QCheckBox::clicked, &box, [&box, &ensemble, decided](bool ticked) {
        const auto profile = ticked ? ensemble.matchingReadOnlyProfile() : QString();
        if (profile.isEmpty())
            return decided(ticked);
        box.setChecked(false);
        askToConfirm(
            box.window(),
            Text::tr("%1 belongs to the profile %2, which is marked read-only. Allow changes all the same?")
                .arg(escapeForDisplay(ensemble.profile().servers, 200),
                     escapeForDisplay(profile.toStdString(), 100)),
            {}, Text::tr("Allow changes there"),
            [alive = QPointer(&box), &ensemble, decided, servers = ensemble.profile().servers] {
                if (!alive || ensemble.profile().servers != servers)
                    return;
                alive->setChecked(true);
                decided(true);
            });
    });
}

} // namespace lockscope::ui
