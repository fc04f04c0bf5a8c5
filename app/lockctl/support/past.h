#pragma once

#include "support/reading.h"

#include "lockscope/history/source.h"

/// What the commands that read the past from files have in common.
namespace lockscope::cli {

void addLogsOption(Options& command, Typed& logs);
/// Names the flag in its error.
Time timeOf(const char* flag, const std::string& typed);

/// From the values of --from and --to.
Period periodOf(const Typed& from, const Typed& to);
/// A period of which nothing is known must not read as one in which nothing happened.
void checkPeriod(Period period, const history::Coverage& coverage);
void refuseToWriteIntoSource(const std::string& source, const Typed& logs, const Typed& output);

/// The roots and rules of the arguments, and a line of progress on a terminal.
history::PlaybackOptions playbackOptionsOf(const ReadingArguments& arguments);
/// Throws FileError.
void playSource(const std::string& source, const Typed& logs, history::Playback& playback);

QJsonArray gapsAsJson(const history::Coverage& coverage);
/// The gaps, and what else limits the result, as sentences.
QStringList notesOn(const history::Coverage& coverage, Period period = {});

} // namespace lockscope::cli
