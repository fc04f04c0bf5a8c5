#include "lockscope/history/trace_export.h"

#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"

#include <QJsonObject>

namespace lockscope::history {

using namespace analysis;

QByteArray toTrace(const Timeline& timeline, Time until)
{
    // Copied, so that writers do not wait for the formatting.
    const auto content = timeline.read([](const Timeline::Content& original) { return original; });
    QByteArrayList events;
    const auto add = [&](const QJsonObject& event) { events << toJsonLine(event); };
    const auto name = [&](const char* what, int process, int thread, const QString& text) {
        add({{"ph", "M"},
             {"name", what},
             {"pid", process},
             {"tid", thread},
             {"args", QJsonObject{{"name", text}}}});
    };
    const auto offset = [&](Time time) { return qint64{std::max(time - content.first, Micros(0)).count()}; };

    int process = 0;
    int thread = 0;
    for (const auto& entry : content.lanesByLock) {
        name("process_name", ++process, 0, escapeForDisplay(entry.first));
        for (const auto& lane : entry.second) {
            name("thread_name", process, ++thread, escapeForDisplay(lane.client));
            for (const auto& span : lane.spans) {
                const auto* what = span.kind == Activity::Kind::Wait   ? "wait"
                                   : span.kind == Activity::Kind::Read ? "read"
                                                                       : "write";
                const auto end = span.end == Span::open ? std::max(until, span.start) : span.end;
                add({{"ph", "X"},
                     {"name", what},
                     {"cat", timeline.isExact() ? "exact" : "sampled"},
                     {"pid", process},
                     {"tid", thread},
                     {"ts", offset(span.start)},
                     {"dur", offset(end) - offset(span.start)},
                     {"args", QJsonObject{{"fencingToken", qint64{span.token}}}}});
            }
        }
    }
    for (const auto& gap : content.gaps)
        add({{"ph", "X"},
             {"name", "gap"},
             {"pid", 0},
             {"tid", 0},
             {"ts", offset(gap.start)},
             {"dur", offset(gap.end == Span::open ? std::max(until, gap.start) : gap.end) - offset(gap.start)}});
    for (const auto& mark : content.marks)
        add({{"ph", "i"},
             {"s", "g"},
             {"name", escapeForDisplay(mark.client.empty() ? mark.text : mark.client + ": " + mark.text)},
             {"ts", offset(mark.at)}});
    return "{\"traceEvents\":[\n" + events.join(",\n") + "\n]}\n";
}

} // namespace lockscope::history
