#pragma once

#include <QString>

namespace lockscope {

/// Whether ssh has started this program to ask the user something, as its SSH_ASKPASS.
bool isStartedBySsh();

/// Shows ssh's question, and prints the answer for it. Returns the exit code.
int askForSsh(const QString& question);

} // namespace lockscope
