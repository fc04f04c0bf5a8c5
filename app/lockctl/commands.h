#pragma once

#include "support/command_line.h"

/// Each subcommand has a file of its own, with one function that declares it and its options.
namespace lockscope::cli {

void addStatus(CommandLine& commandLine);
void addTop(CommandLine& commandLine);
void addWatch(CommandLine& commandLine);
void addFind(CommandLine& commandLine);
void addLs(CommandLine& commandLine);
void addSessions(CommandLine& commandLine);
void addServers(CommandLine& commandLine);
void addHistory(CommandLine& commandLine);
void addContention(CommandLine& commandLine);
void addServe(CommandLine& commandLine);
void addRelease(CommandLine& commandLine);
void addClean(CommandLine& commandLine);
void addRun(CommandLine& commandLine);
void addSimulate(CommandLine& commandLine);
void addExperiment(CommandLine& commandLine);
void addExplore(CommandLine& commandLine);
void addMark(CommandLine& commandLine);
void addTrial(CommandLine& commandLine);
void addSandbox(CommandLine& commandLine);

} // namespace lockscope::cli
