#include "lockscope/analysis/dialects/dialect_file.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/path.h"

#include <map>
#include <mutex>

namespace lockscope::analysis {
namespace {

// Each `read` leaves its target alone if the field is absent, so that a dialect inherits from the one it is like.

void read(Fields& fields, const QString& name, bool& target)
{
    target = fields.flag(name, target);
}

void read(Fields& fields, const QString& name, QString& target)
{
    target = fields.text(name, target);
}

void read(Fields& fields, const QString& name, std::string& target)
{
    target = fields.text(name, fromUtf8(target)).toStdString();
}

void read(Fields& fields, const QString& name, std::vector<std::string>& target)
{
    if (fields.has(name))
        target.clear();
    for (const auto& text : fields.texts(name))
        target.push_back(text.toStdString());
}

void read(Fields& fields, const QString& name, std::optional<DataPattern>& target)
{
    if (fields.has(name))
        target = fields.parsed(name, [expression = fields.text(name)] { return DataPattern(expression); });
}

template <class Choice>
void read(Fields& fields, const QString& name, const QStringList& choices, Choice& target)
{
    target = static_cast<Choice>(fields.choice(name, choices, static_cast<int>(target)));
}

template <class Item>
void read(Fields& fields, const QString& name, const QString& shorthandFor, Item (*readItem)(Fields&),
          std::vector<Item>& target)
{
    if (fields.has(name))
        target.clear();
    for (auto& item : fields.objects(name, shorthandFor)) {
        target.push_back(readItem(item));
        item.finish();
    }
}

Dialect::Name readName(Fields& fields)
{
    const auto letterCase = fields.flag("anyCase", false) ? Qt::CaseInsensitive : Qt::CaseSensitive;
    const auto pattern = fields.text("name");
    Dialect::Name name{fields.parsed("name", [&] { return NamePattern(pattern, letterCase); })};
    read(fields, "mode", {"exclusive", "shared"}, name.mode);
    read(fields, "data", name.data);
    read(fields, "blocksNobody", name.blocksNobody);
    read(fields, "onlyIfChosen", name.onlyIfChosen);
    read(fields, "lockIsParent", name.lockIsParent);
    return name;
}

Dialect::Condition readCondition(Fields& fields)
{
    Dialect::Condition condition;
    if (fields.has("path"))
        condition.path =
            fields.parsed("path", [pattern = fields.text("path").toStdString()] { return PathPattern(pattern); });
    read(fields, "siblings", condition.siblings);
    read(fields, "words", {"any", "lock", "election", "neither"}, condition.words);
    read(fields, "data", condition.data);
    read(fields, "onlyEphemeral", condition.onlyEphemeral);
    return condition;
}

Dialect::OwnerStep readOwnerStep(Fields& fields)
{
    Dialect::OwnerStep step;
    read(fields, "node", step.node);
    read(fields, "text", step.text);
    read(fields, "after", step.after);
    step.json = fields.text("json").split('.', Qt::SkipEmptyParts);
    for (const auto& number : fields.text("protobuf").split('.', Qt::SkipEmptyParts))
        if (step.protobuf.emplace_back(number.toInt()) <= 0)
            fields.refuse("protobuf", Text::tr("expected field numbers joined by dots, such as \"1.3\"."));
    read(fields, "match", step.match);
    read(fields, "format", step.format);
    read(fields, "holderOnly", step.holderOnly);
    return step;
}

void readIdentity(Fields& fields, Dialect& dialect, bool inherits)
{
    dialect.id = fields.text("id").toLower().toStdString();
    static const QRegularExpression idForm("^[a-z0-9][a-z0-9._-]{0,59}$");
    if (!idForm.match(fromUtf8(dialect.id)).hasMatch())
        fields.refuse("id", Text::tr("a dialect needs an id of letters, digits and dashes."));
    if (!inherits || fields.has("names"))
        dialect.reportedId = dialect.id;
    if (!inherits)
        dialect.family = dialect.id;
    read(fields, "system", dialect.system);
    dialect.title = fields.text("title", dialect.system.isEmpty() ? fromUtf8(dialect.id) : dialect.system);
    dialect.priority = static_cast<int>(fields.integer("priority", Dialect().priority, 0, 1000));
    dialect.isGuess = fields.flag("guess", false);
    dialect.isFallback = fields.flag("fallback", false);
    read(fields, "family", dialect.family);
    read(fields, "sharesWith", dialect.sharesWith);
}

void readLayout(Fields& fields, Dialect& dialect)
{
    if (fields.has("layout")) {
        read(fields, "layout", {"queue", "node", "semaphore", "counted", "deadline", "data", "none"},
             dialect.layout);
        dialect.waitersVisible = !dialect.isOneNode();
        dialect.persistent = dialect.isKeptInData() ? Dialect::Persistent::Normal : Dialect::Persistent::Never;
    }
    if (const auto role = readRole(fields))
        dialect.role = role;
    read(fields, "names", "name", readName, dialect.names);
    read(fields, "where", "path", readCondition, dialect.where);
    read(fields, "noLeaderWhere", "path", readCondition, dialect.noLeaderWhere);
    read(fields, "lookAt", dialect.lookAt);
    read(fields, "persistent", {"never", "stuck", "normal"}, dialect.persistent);
    read(fields, "strays", {"ignored", "sorted", "fatal"}, dialect.strays);
    read(fields, "uniqueNames", dialect.hasUniqueNames);
    read(fields, "prefixIsId", dialect.prefixIsId);
    read(fields, "waitersVisible", dialect.waitersVisible);
    read(fields, "revocation", dialect.hasRevocation);
    read(fields, "readerWatchesFirstWriter", dialect.readerWatchesFirstWriter);
    read(fields, "downgrade", dialect.allowsDowngrade);
    read(fields, "standbys", dialect.standbys);
    read(fields, "registration", dialect.registration);
    read(fields, "leaderNodes", dialect.leaderNodes);
    read(fields, "leases", dialect.leasesSuffix);
    read(fields, "gate", dialect.gateSuffix);
    read(fields, "gateNames", "name", readName, dialect.gateNames);
    read(fields, "waiterCreatesLease", dialect.waiterCreatesLease);
    read(fields, "holdsIfData", dialect.holdsIfData);
}

void check(const Fields& fields, const Dialect& dialect)
{
    if (dialect.names.empty() && !dialect.isFallback)
        fields.refuse("names", Text::tr("say how the nodes are named, such as \"lock-{sequence}\"."));
    const bool isOrdered = dialect.layout == Layout::Queue || dialect.layout == Layout::Counted;
    for (const auto& name : dialect.names)
        if (isOrdered && name.mode == Mode::Exclusive && !name.pattern.hasSequence())
            fields.refuse("names", Text::tr("the names of a queue need {sequence}. If one node is the whole lock, "
                                            "set \"layout\" to \"node\"."));
    if (dialect.layout == Layout::Data && !dialect.holdsIfData)
        fields.refuse("holdsIfData", Text::tr("say which data means that the lock is held."));
    if (dialect.layout == Layout::Semaphore && (dialect.gateSuffix.empty() || dialect.gateNames.empty()))
        fields.refuse("gate", Text::tr("a semaphore needs \"gate\" and \"gateNames\"."));
    if (!zk::pathProblem("/x" + dialect.gateSuffix).empty() ||
        !zk::pathProblem("/x" + dialect.leasesSuffix).empty())
        fields.refuse("gate", Text::tr("\"gate\" and \"leases\" must be the ends of valid paths."));
}

const Dialect& keepForGood(Dialect dialect, const Dialect* base)
{
    static std::mutex mutex;
    static std::map<std::pair<QByteArray, const Dialect*>, Dialect> kept;
    const std::scoped_lock lock(mutex);
    const auto key = std::pair(toJsonLine(dialect.definition), base);
    return kept.try_emplace(key, std::move(dialect)).first->second;
}

} // namespace

std::optional<Role> readRole(Fields& fields)
{
    const int role = fields.choice("role", {roleId(Role::Lock), roleId(Role::Election)}, -1);
    return role < 0 ? std::nullopt : std::optional(static_cast<Role>(role));
}

const Dialect& readDialect(Fields& fields, const std::vector<const Dialect*>& known)
{
    const auto like = fields.text("like").toStdString();
    const auto* base = like.empty() ? nullptr : fields.parsed("like", [&] { return &dialectNamed(like, known); });
    auto dialect = base ? *base : Dialect();
    dialect.definition = fields.original();
    readIdentity(fields, dialect, base != nullptr);
    readLayout(fields, dialect);

    // Unless the name has the owner, the data is the owner's name.
    if (!base && std::ranges::none_of(dialect.names, [](const auto& name) { return name.pattern.hasOwner(); }))
        dialect.owner.emplace_back();
    read(fields, "owner", {}, readOwnerStep, dialect.owner);
    read(fields, "ifHolderDeleted", dialect.ifHolderDeleted);
    read(fields, "ifWaiterDeleted", dialect.ifWaiterDeleted);
    read(fields, "readerBeforeWriterHint", dialect.readerBeforeWriterHint);
    read(fields, "writerBehindReadersHint", dialect.writerBehindReadersHint);
    fields.finish();
    check(fields, dialect);
    return keepForGood(std::move(dialect), base);
}

} // namespace lockscope::analysis
