#include "lockscope/sim/trial/trial.h"

#include "lockscope/base/pause.h"
#include "lockscope/base/text.h"
#include "lockscope/sim/trial/series.h"

namespace lockscope::sim::trial {
namespace {

// A run mostly waits, for a client to connect again. Each table has its own server, so runs cannot meet.
constexpr int tableCount = 3;
// Outside the trial of new digits, the numbers start here and do not gain one.
constexpr int usualSequence = 1000;
constexpr int leastHerd = 3;

/// Hands the runs out to the tables in a fixed order, and collects what they show. Of a trial's failures the first
/// in that order counts, so the verdict does not depend on which table was quicker.
class Docket {
public:
    struct Run {
        std::size_t series;
        int number;
        auto operator<=>(const Run&) const = default;
    };

    Docket(const Options& options, const std::function<void(int)>& onProgress)
        : m_options(options), m_onProgress(onProgress), m_series(allSeries(options))
    {
        for (const auto& series : m_series)
            m_progress.push_back({.end = series.maxRuns});
    }

    void work(const std::stop_token& stop)
    {
        try {
            const StopRelay relay(stop, m_stop);
            Table table(m_options, m_stop.get_token());
            while (const auto run = take())
                play(table, *run);
        } catch (const std::runtime_error&) {
            const std::scoped_lock lock(m_mutex);
            if (!m_error)
                m_error = std::current_exception();
            m_stop.request_stop();
        }
    }

    Verdict verdict() const
    {
        if (m_failureAlone)
            return {{*m_failureAlone}, {}};
        if (m_error)
            std::rethrow_exception(m_error);
        Verdict verdict;
        for (std::size_t index = 0; index < m_series.size(); ++index) {
            const auto& name = m_series[index].trial;
            if (const auto failure = m_failures.find(name);
                verdict.trials.empty() || verdict.trials.back().name != name)
                verdict.trials.push_back(failure == m_failures.end()
                                             ? Finding{.name = name, .story = {whatIsTried(name)}}
                                             : failure->second.second);
            verdict.trials.back().runs += m_progress[index].struck;
        }
        for (const auto& note : m_notes)
            verdict.notes.push_back(note.second);
        return verdict;
    }

private:
    struct Progress {
        int next = 0;
        int end = 0;
        int struck = 0;
    };

    std::optional<Run> take()
    {
        const std::scoped_lock lock(m_mutex);
        for (std::size_t index = 0; index < m_series.size(); ++index) {
            auto& progress = m_progress[index];
            if (progress.next < progress.end && !m_failures.contains(m_series[index].trial)) {
                m_onProgress(static_cast<int>(100 * index / m_series.size()));
                return Run{index, progress.next++};
            }
        }
        return {};
    }

    void play(Table& table, Run run)
    {
        const auto& series = m_series[run.series];
        auto lesson = series.lesson;
        bool isAlone = true;
        try {
            // A first turn loads classes and creates parents, so later turns all make the same requests.
            for (const auto client : table.seat(series.clients)) {
                table.beginRound(Text::tr("%1 takes the lock and releases it, while no other client asks.")
                                     .arg(analysis::talk::clientName(client)));
                table.enter(client);
                table.endRound();
            }
            isAlone = false;
            if (run.series > 0)
                table.ground().raiseSequences(usualSequence);
            const auto outcome = series.play(table, run.number, lesson);
            table.endRound();
            notePass(table, run, outcome);
        } catch (const Failure& failure) {
            auto finding =
                table.findingOf(failure, isAlone ? Lesson::OneHolder : lesson, !isAlone && series.hasFaults());
            finding.name = isAlone ? "alone" : series.trial;
            noteFailure(run, std::move(finding), isAlone);
            table.clear();
        }
    }

    void notePass(const Table& table, Run run, const RunOutcome& outcome)
    {
        const std::scoped_lock lock(m_mutex);
        auto& progress = m_progress[run.series];
        if (outcome.hasStruck)
            ++progress.struck;
        else
            progress.end = std::min(progress.end, run.number);
        const auto add = [this](const Note& note) { m_notes.try_emplace(note.kind, note); };
        if (outcome.note)
            add(*outcome.note);
        if (table.largestHerd() >= leastHerd)
            add({"herd", Text::tr("One release woke all the waiters, although only one can go on."),
                 Lesson::Herd});
        if (table.hasSeenPolling())
            add({"polling",
                 Text::tr("A waiter got the lock with no event to wake it, so it polls. A watch would be "
                          "quicker, and would spare the server."),
                 Lesson::Line});
    }

    void noteFailure(Run run, Finding finding, bool isAlone)
    {
        const std::scoped_lock lock(m_mutex);
        ++m_progress[run.series].struck;
        // A lock that does not work for one client would only fail every other trial slowly.
        if (isAlone && !m_error) {
            m_failureAlone = std::move(finding);
            m_failureAlone->runs = 1;
            m_stop.request_stop();
            return;
        }
        const auto earlier = m_failures.find(finding.name);
        if (earlier == m_failures.end() || run < earlier->second.first)
            m_failures[m_series[run.series].trial] = {run, std::move(finding)};
    }

    const Options& m_options;
    const std::function<void(int)>& m_onProgress;
    const std::vector<Series> m_series;
    std::stop_source m_stop;

    std::mutex m_mutex;
    std::vector<Progress> m_progress;
    std::map<QString, std::pair<Run, Finding>> m_failures;
    std::optional<Finding> m_failureAlone;
    std::map<QString, Note> m_notes;
    std::exception_ptr m_error;
};

} // namespace

Verdict tryProgram(const Options& options, const std::stop_token& stop, const std::function<void(int)>& onProgress)
{
    Docket docket(options, onProgress);
    std::vector<std::jthread> tables(tableCount);
    for (auto& table : tables)
        table = std::jthread([&] { docket.work(stop); });
    tables.clear();
    return docket.verdict();
}

QString rightsWarning()
{
    return Text::tr("The trial runs copies of the program with your own rights. It is not confined in any way.");
}

} // namespace lockscope::sim::trial
