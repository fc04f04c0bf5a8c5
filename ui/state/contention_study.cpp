#include "ui/state/contention_study.h"

#include "lockscope/analysis/contention/ledger.h"
#include "lockscope/base/text.h"
#include "lockscope/sim/experiments/what_if.h"
#include "ui/state/workspace.h"

#include <QRegularExpression>

namespace lockscope::ui {

namespace contention = analysis::contention;

ContentionStudy::ContentionStudy(Workspace& workspace, std::size_t parts)
    : m_workspace(workspace), m_parts(parts), m_computing(this, [this] { compute(); })
{
    reset();
    connect(&workspace, &Workspace::sourceChanged, this, &ContentionStudy::reset);
    connect(&workspace, &Workspace::excerptChanged, this, [this] {
        m_isWholeOutdated = true;
        if (m_period && !isRead(*m_period))
            m_period.reset();
        if (m_filter)
            choose(m_period);
    });
}

void ContentionStudy::reset()
{
    m_computing.forget();
    m_measuring.cancel();
    m_period.reset();
    m_filter.reset();
    m_before.reset();
    contention::Profile empty;
    empty.period = {{}, {}};
    m_profile = m_whole = std::make_shared<const contention::Profile>(empty);
    Q_EMIT changed();
}

contention::Book ContentionStudy::book() const
{
    if (const auto* replay = m_workspace.replay())
        return replay->contention();
    const auto* monitor = m_workspace.ensemble().monitor();
    return monitor ? monitor->ledger()->book(now()) : contention::Book();
}

void ContentionStudy::refresh()
{
    if (m_filter != m_workspace.navigation().filter()) {
        m_filter = m_workspace.navigation().filter();
        // Its figures are of other locks.
        m_before.reset();
        choose(m_period);
    } else if (!m_workspace.replay() && !m_period) {
        m_computing.requestSoon();
    }
}

void ContentionStudy::choose(std::optional<Period> period)
{
    m_period = period;
    m_computing.forget();
    m_computing.requestNow();
}

void ContentionStudy::chooseTyped(const QString& typed)
{
    static const QRegularExpression between(R"(\s+(?:to|-)\s+|\s*(?:–|\.\.)\s*)",
                                            QRegularExpression::CaseInsensitiveOption);
    const auto known = book();
    const auto whole =
        m_workspace.replay() ? m_workspace.historyLoader().period() : Period{known.begin, known.end};
    const auto ends = typed.trimmed().split(between);
    if (ends.size() > 2)
        refuse(tr("Give one or two times."));
    const Period period{parseTime(ends.first(), whole.to),
                        ends.size() > 1 ? parseTime(ends.last(), whole.to) : whole.to};
    if (period.from >= period.to || period.to <= whole.from || period.from >= whole.to)
        refuse(tr("Choose a period between %1 and %2, with the earlier time first.")
                   .arg(dateAndTime(whole.from), dateAndTime(whole.to)));
    if (!isRead(period))
        refuse(tr("So far only %1 to %2 has been read. Go to a time in your period first, or wait for the rest.")
                   .arg(dateAndTime(known.begin), dateAndTime(known.end)));
    choose(Period{period.from, std::min(period.to, known.end)});
}

bool ContentionStudy::isRead(Period period) const
{
    const auto* replay = m_workspace.replay();
    if (!replay)
        return true;
    const auto& whole = m_workspace.historyLoader().period();
    // The book rounds its beginning down to a millisecond, and a period may start there.
    return std::max(period.from, whole.from) + std::chrono::milliseconds(1) > replay->begin() &&
           std::min(period.to, whole.to) <= replay->end();
}

void ContentionStudy::compare()
{
    m_before = m_profile;
    m_profile = m_whole;
    choose(std::nullopt);
    Q_EMIT changed();
}

void ContentionStudy::stopComparing()
{
    m_before.reset();
    Q_EMIT changed();
}

void ContentionStudy::compute()
{
    contention::Selection selection;
    if (const auto filter = m_filter.value_or(QString()); !filter.isEmpty())
        selection = [filter](const std::string& path) {
            return fromUtf8(path).contains(filter, Qt::CaseInsensitive);
        };
    const auto profileFor = [book = book(), selection, parts = m_parts](Period period) {
        auto profile = profileOf(book, period, selection, parts);
        // The filter is the way to see a family's members.
        return std::make_shared<const contention::Profile>(selection ? std::move(profile)
                                                                     : withFamiliesSummed(std::move(profile)));
    };
    m_computing.run(
        [profileFor, period = m_period, needsWhole = !m_period || m_isWholeOutdated] {
            const ProfilePointer whole = needsWhole ? profileFor({}) : nullptr;
            return std::pair(period ? profileFor(*period) : whole, whole);
        },
        [this](const std::pair<ProfilePointer, ProfilePointer>& chosenAndWhole) {
            m_profile = chosenAndWhole.first;
            if (chosenAndWhole.second)
                m_whole = chosenAndWhole.second;
            m_isWholeOutdated = false;
            Q_EMIT changed();
        });
}

QStringList ContentionStudy::notes() const
{
    const auto* replay = m_workspace.replay();
    const auto& snapshot = *m_workspace.snapshot();
    auto notes = replay ? replay->coverage().notes(m_before ? Period() : m_period.value_or(Period()))
                        : snapshot.coverage.notes();
    if (replay ? !replay->coverage().isExact : snapshot.link == analysis::Link::Live && !snapshot.coverage.isExact)
        notes.prepend(tr("Some turns may have gone unseen."));
    return notes;
}

void ContentionStudy::makeScenario(const std::string& name, const std::function<void(const sim::Scenario&)>& use)
{
    m_measuring.start(
        [book = book(), period = m_profile->period, name](const Job::Control&) {
            return sim::scenarioOf(loadOf(book, period, name, lockOrFamily(book, name)));
        },
        use, [this](const QString& failure) { Q_EMIT m_workspace.notice(failure, true); });
}

} // namespace lockscope::ui
