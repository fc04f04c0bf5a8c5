<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Lockscope</name>
    <message numerus="yes">
        <source>%n client(s) wait(s) behind it.</source>
        <translation>
            <numerusform>%n client waits behind it.</numerusform>
            <numerusform>%n clients wait behind it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) below this one look(s) like the empty parents of locks that nobody uses now.</source>
        <translation>
            <numerusform>%n path below this one looks like the empty parent of a lock that nobody uses now.</numerusform>
            <numerusform>%n paths below this one look like the empty parents of locks that nobody uses now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gap: %n event(s) since %1 came faster than they were read, and were dropped</source>
        <translation>
            <numerusform>Gap: %n event since %1 came faster than it was read, and was dropped</numerusform>
            <numerusform>Gap: %n events since %1 came faster than they were read, and were dropped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empty path(s)</source>
        <translation>
            <numerusform>%n empty path</numerusform>
            <numerusform>%n empty paths</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n standby(s) compete(s) for it, in no order.</source>
        <translation>
            <numerusform>%n standby competes for it.</numerusform>
            <numerusform>%n standbys compete for it, in no order.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search stopped after %n node(s), so there may be more locks. Start it deeper.</source>
        <translation>
            <numerusform>The search stopped after %n node, so there may be more locks. Start it deeper.</numerusform>
            <numerusform>The search stopped after %n nodes, so there may be more locks. Start it deeper.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) could not be read, and may have locks. The first is %1.</source>
        <translation>
            <numerusform>%n path could not be read, and may have locks. It is %1.</numerusform>
            <numerusform>%n paths could not be read, and may have locks. The first is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %1 of %n node(s).</source>
        <translation>
            <numerusform>Removed %1 of %n node.</numerusform>
            <numerusform>Removed %1 of %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still connected, so possibly running: %n session(s).</source>
        <translation>
            <numerusform>Still connected, so possibly running: %n session.</numerusform>
            <numerusform>Still connected, so possibly running: %n sessions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n holder(s)</source>
        <translation>
            <numerusform>%n holder</numerusform>
            <numerusform>%n holders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiter(s)</source>
        <translation>
            <numerusform>%n waiter</numerusform>
            <numerusform>%n waiters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s)</source>
        <translation>
            <numerusform>%n lock</numerusform>
            <numerusform>%n locks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more gap(s) follow(s).</source>
        <translation>
            <numerusform>%n more gap follows.</numerusform>
            <numerusform>%n more gaps follow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proved for every schedule of %n client(s), each taking the lock once (%L1 states): %2.</source>
        <translation>
            <numerusform>Proved for every schedule of %n client that takes the lock once (%L1 states): %2.</numerusform>
            <numerusform>Proved for every schedule of %n clients, each taking the lock once (%L1 states): %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With up to %n fault(s): %1.</source>
        <translation>
            <numerusform>With up to %n fault: %1.</numerusform>
            <numerusform>With up to %n faults: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This fires the watch(es) of %1.</source>
        <translation>
            <numerusform>This fires the watch of %1.</numerusform>
            <numerusform>This fires the watches of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n client(s)</source>
        <translation>
            <numerusform>%n client</numerusform>
            <numerusform>%n clients</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n session(s)</source>
        <translation>
            <numerusform>%n session</numerusform>
            <numerusform>%n sessions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lease(s)</source>
        <translation>
            <numerusform>%n lease</numerusform>
            <numerusform>%n leases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server(s)</source>
        <translation>
            <numerusform>%n server</numerusform>
            <numerusform>%n servers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) could not be read in full, so the session may have more nodes.</source>
        <translation>
            <numerusform>%n lock could not be read in full, so the session may have more nodes.</numerusform>
            <numerusform>%n locks could not be read in full, so the session may have more nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ephemeral node(s) match(es) no known layout, so there may be other locks: %1.</source>
        <translation>
            <numerusform>%n ephemeral node matches no known layout, so there may be other locks: %1.</numerusform>
            <numerusform>%n ephemeral nodes match no known layout, so there may be other locks: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keeping out removed %n more node(s).</source>
        <translation>
            <numerusform>Keeping out removed %n more node.</numerusform>
            <numerusform>Keeping out removed %n more nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) came back: %1. The process is still running, and must be stopped for the release to last.</source>
        <translation>
            <numerusform>%n node came back: %1. The process is still running, and must be stopped for the release to last.</numerusform>
            <numerusform>%n nodes came back: %1. The process is still running, and must be stopped for the release to last.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n byte</numerusform>
            <numerusform>%n bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln lock(s))</source>
        <translation>
            <numerusform>%1 (%Ln lock)</numerusform>
            <numerusform>%1 (%Ln locks)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is busy %1 of the time, and its queue grew to %Ln client(s).</source>
        <translation>
            <numerusform>It is busy %1 of the time, and its queue grew to %Ln client.</numerusform>
            <numerusform>It is busy %1 of the time, and its queue grew to %Ln clients.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The waiters of %Ln lock(s) cannot be seen.</source>
        <translation>
            <numerusform>The waiters of %Ln lock cannot be seen.</numerusform>
            <numerusform>The waiters of %Ln locks cannot be seen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shard(s)</source>
        <translation>
            <numerusform>%n shard</numerusform>
            <numerusform>%n shards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n client(s) wait(s), the first for %1, although the holder is not stuck.</source>
        <translation>
            <numerusform>%n client waits, the first for %1, although the holder is not stuck.</numerusform>
            <numerusform>%n clients wait, the first for %1, although the holder is not stuck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has held %2 for %3 and blocks %n client(s).</source>
        <translation>
            <numerusform>%1 has held %2 for %3 and blocks %n client.</numerusform>
            <numerusform>%1 has held %2 for %3 and blocks %n clients.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n client(s) of %1</source>
        <translation>
            <numerusform>%n client of %1</numerusform>
            <numerusform>%n clients of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 have waited for each other for %2, which blocks %n client(s).</source>
        <translation>
            <numerusform>%1 have waited for each other for %2, which blocks %n client.</numerusform>
            <numerusform>%1 have waited for each other for %2, which blocks %n clients.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may have waited for each other for %2, which blocks %n client(s).</source>
        <translation>
            <numerusform>%1 may have waited for each other for %2, which blocks %n client.</numerusform>
            <numerusform>%1 may have waited for each other for %2, which blocks %n clients.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has given up on %2 %n time(s) in %3, and has not held it once.</source>
        <translation>
            <numerusform>%1 has given up on %2 %n time in %3, and has not held it once.</numerusform>
            <numerusform>%1 has given up on %2 %n times in %3, and has not held it once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>(%Ln lock(s))</source>
        <translation>
            <numerusform>(%Ln lock)</numerusform>
            <numerusform>(%Ln locks)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lock(s)</source>
        <translation>
            <numerusform>%Ln lock</numerusform>
            <numerusform>%Ln locks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s).</source>
        <translation>
            <numerusform>%n more problem.</numerusform>
            <numerusform>%n more problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiter(s) set no watch on the node ahead. Such a client polls, will never wake, or has gone in without the lock.</source>
        <translation>
            <numerusform>%n waiter has set no watch on the node ahead. Such a client polls, will never wake, or has gone in without the lock.</numerusform>
            <numerusform>%n waiters have set no watch on the node ahead. Such a client polls, will never wake, or has gone in without the lock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiter(s) set a watch on another node than the one ahead. Such a client wakes too early, or too late.</source>
        <translation>
            <numerusform>%n waiter has set a watch on another node than the one ahead. Such a client wakes too early, or too late.</numerusform>
            <numerusform>%n waiters have set a watch on another node than the one ahead. Such a client wakes too early, or too late.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiter(s) set a watch on the parent. Every change wakes every such client.</source>
        <translation>
            <numerusform>%n waiter has set a watch on the parent. Every change wakes every such client.</numerusform>
            <numerusform>%n waiters have set a watch on the parent. Every change wakes every such client.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren)</source>
        <translation>
            <numerusform>%n child</numerusform>
            <numerusform>%n children</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>(%n message(s) left out)</source>
        <translation>
            <numerusform>(%n message left out)</numerusform>
            <numerusform>(%n messages left out)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lock failed %1 of %n trial(s).</source>
        <translation>
            <numerusform>The lock failed %1 of %n trial.</numerusform>
            <numerusform>The lock failed %1 of %n trials.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proved for every schedule of %n client(s), each taking the lock %1 times (%L2 states): %3.</source>
        <translation>
            <numerusform>Proved for every schedule of %n client, taking the lock %1 times (%L2 states): %3.</numerusform>
            <numerusform>Proved for every schedule of %n clients, each taking the lock %1 times (%L2 states): %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shorter or less urgent problem(s) were left out.</source>
        <translation>
            <numerusform>%n shorter or less urgent problem was left out.</numerusform>
            <numerusform>%n shorter or less urgent problems were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockctl</name>
    <message numerus="yes">
        <source>%n more link(s)</source>
        <translation>
            <numerusform>%n more link</numerusform>
            <numerusform>%n more links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s)</source>
        <translation>
            <numerusform>%n lock</numerusform>
            <numerusform>%n locks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n finding</numerusform>
            <numerusform>%n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n violation(s)</source>
        <translation>
            <numerusform>%n violation</numerusform>
            <numerusform>%n violations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n grant(s)</source>
        <translation>
            <numerusform>%n grant</numerusform>
            <numerusform>%n grants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier incident(s). Narrow the period with --from and --to.</source>
        <translation>
            <numerusform>%n earlier incident. Narrow the period with --from and --to.</numerusform>
            <numerusform>%n earlier incidents. Narrow the period with --from and --to.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s).</source>
        <translation>
            <numerusform>%n more problem.</numerusform>
            <numerusform>%n more problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more lock(s) with the same cause.</source>
        <translation>
            <numerusform>%n more lock with the same cause.</numerusform>
            <numerusform>%n more locks with the same cause.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more lock(s) like %1, with no finding.</source>
        <translation>
            <numerusform>%n more lock like %1, with no finding.</numerusform>
            <numerusform>%n more locks like %1, with no finding.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more client(s).</source>
        <translation>
            <numerusform>%n more client.</numerusform>
            <numerusform>%n more clients.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::CleanDialog</name>
    <message numerus="yes">
        <source>Read %Ln node(s).</source>
        <translation>
            <numerusform>Read %Ln node.</numerusform>
            <numerusform>Read %Ln nodes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::FindDialog</name>
    <message numerus="yes">
        <source>Read %Ln node(s).</source>
        <translation>
            <numerusform>Read %Ln node.</numerusform>
            <numerusform>Read %Ln nodes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Inspector</name>
    <message numerus="yes">
        <source>Data, %n byte(s)</source>
        <translation>
            <numerusform>Data, %n byte</numerusform>
            <numerusform>Data, %n bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more lock(s). Filter by the session to list them.</source>
        <translation>
            <numerusform>%n more lock. Filter by the session to list it.</numerusform>
            <numerusform>%n more locks. Filter by the session to list them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::MainWindow</name>
    <message numerus="yes">
        <source>%Ln lock(s)</source>
        <translation>
            <numerusform>%Ln lock</numerusform>
            <numerusform>%Ln locks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln contender(s)</source>
        <translation>
            <numerusform>%Ln contender</numerusform>
            <numerusform>%Ln contenders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the monitor uses %Ln watch(es)</source>
        <translation>
            <numerusform>the monitor uses %Ln watch</numerusform>
            <numerusform>the monitor uses %Ln watches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::MessageChart</name>
    <message numerus="yes">
        <source>%n session(s)</source>
        <translation>
            <numerusform>%n session</numerusform>
            <numerusform>%n sessions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Operations</name>
    <message numerus="yes">
        <source>The report on %n lock(s) is on the clipboard, as Markdown.</source>
        <translation>
            <numerusform>The report on %n lock is on the clipboard, as Markdown.</numerusform>
            <numerusform>The report on %n locks is on the clipboard, as Markdown.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::OverviewPanel</name>
    <message numerus="yes">
        <source>%Ln lock(s) selected</source>
        <translation>
            <numerusform>%Ln lock selected</numerusform>
            <numerusform>%Ln locks selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s). The order is held while the pointer is over the table.</source>
        <translation>
            <numerusform>%Ln row. The order is held while the pointer is over the table.</numerusform>
            <numerusform>%Ln rows. The order is held while the pointer is over the table.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::OwnersPanel</name>
    <message numerus="yes">
        <source>%Ln session(s) selected</source>
        <translation>
            <numerusform>%Ln session selected</numerusform>
            <numerusform>%Ln sessions selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ProblemCard</name>
    <message numerus="yes">
        <source>Writes a rule for %Ln path(s), starting with %1.</source>
        <translation>
            <numerusform>Writes a rule for %Ln path, starting with %1.</numerusform>
            <numerusform>Writes a rule for %Ln paths, starting with %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ProblemsPanel</name>
    <message numerus="yes">
        <source>%Ln more problem(s), of less weight.</source>
        <translation>
            <numerusform>%Ln more problem, of less weight.</numerusform>
            <numerusform>%Ln more problems, of less weight.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No problem among %Ln lock(s).</source>
        <translation>
            <numerusform>No problem among %Ln lock.</numerusform>
            <numerusform>No problem among %Ln locks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ProgramDialog</name>
    <message numerus="yes">
        <source>%n outside session(s) connected.</source>
        <translation>
            <numerusform>%n outside session is connected.</numerusform>
            <numerusform>%n outside sessions are connected.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ReplayBar</name>
    <message numerus="yes">
        <source>%Ln incident(s)</source>
        <translation>
            <numerusform>%Ln incident</numerusform>
            <numerusform>%Ln incidents</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::SimulatePage</name>
    <message numerus="yes">
        <source>%1 · %2 · %3 · %n grant(s)</source>
        <translation>
            <numerusform>%1 · %2 · %3 · %n grant</numerusform>
            <numerusform>%1 · %2 · %3 · %n grants</numerusform>
        </translation>
    </message>
</context>
</TS>
