#include "lockscope/analysis/dialects/dialect.h"

#include "lockscope/analysis/dialects/dialect_file.h"
#include "lockscope/base/text.h"
#include "lockscope/zk/path.h"

#include <QDir>
#include <algorithm>

namespace lockscope::analysis {
namespace {

std::vector<const Dialect*> loadBuiltInDialects()
{
    std::vector<const Dialect*> dialects;
    // A dialect can be "like" one from an earlier file, so the files are read in the order of their names.
    for (const auto& file : QDir(":/dialects").entryInfoList(QDir::Files, QDir::Name)) {
        auto fields = Fields::load(file.filePath(), rulesFormatVersion);
        for (auto& entry : fields.objects("dialects"))
            dialects.push_back(&readDialect(entry, dialects));
        fields.finish();
    }
    std::ranges::stable_sort(dialects, std::greater(), &Dialect::priority);
    return dialects;
}

} // namespace

QString roleId(Role role)
{
    return role == Role::Lock ? "lock" : "election";
}

bool Dialect::hasReaders() const
{
    return std::ranges::count(names, Mode::Shared, &Name::mode) > 0;
}

QString Dialect::translated(const QString& text)
{
    return escapeForDisplay(translatedData("Dialects", text).toStdString());
}

const std::vector<const Dialect*>& builtInDialects()
{
    static const auto dialects = loadBuiltInDialects();
    return dialects;
}

const Dialect& fallbackDialect(Layout layout)
{
    return **std::ranges::find_if(builtInDialects(), [&](const Dialect* dialect) {
        return dialect->isFallback && dialect->layout == layout;
    });
}

const Dialect& dialectNamed(std::string_view id, const std::vector<const Dialect*>& among)
{
    const auto wanted = fromUtf8(zk::trimmed(id)).toLower().toStdString();
    if (const auto found = std::ranges::find(among, wanted, &Dialect::id); found != among.end())
        return **found;
    QStringList known;
    for (const auto* dialect : among)
        known << fromUtf8(dialect->id);
    known.sort();
    refuse(Text::tr("There is no dialect \"%1\". Choose from: %2.")
               .arg(escapeForDisplay(zk::trimmed(id), 40), known.join(", ")));
}

} // namespace lockscope::analysis
