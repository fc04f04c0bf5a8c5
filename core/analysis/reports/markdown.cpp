#include "lockscope/analysis/reports/markdown.h"

#include <QRegularExpression>

namespace lockscope::analysis::markdown {

QString escaped(QString text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|&~$]))");
    return text.replace(markup, R"(\\1)");
}

/// A code span ends at a run of backticks as long as the one that began it.
QString quoted(const QString& text)
{
    QString fence = "`";
    while (text.contains(fence))
        fence += '`';
    const QString padding = fence.size() > 1 ? " " : "";
    return text.isEmpty() ? text : fence + padding + text + padding + fence;
}

QString tableRow(QStringList cells)
{
    return "| " + cells.replaceInStrings("|", "\\|").join(" | ") + " |";
}

} // namespace lockscope::analysis::markdown
