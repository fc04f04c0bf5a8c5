#pragma once

#include <QHash>
#include <QStringList>

namespace lockscope::analysis {

/// Shortens names that are shown together by dropping the words that most of them share.
class ShortNames {
public:
    explicit ShortNames(QStringList names = {});

    /// Ever shorter forms of one of the names, such as "worker-0.prod:4100", "worker-0" and "0". No two of the
    /// names share a form.
    [[nodiscard]] QStringList formsOf(const QString& name) const { return m_forms.value(name, {name}); }

private:
    QHash<QString, QStringList> m_forms;
};

} // namespace lockscope::analysis
