#pragma once

#include "lockscope/analysis/locks/snapshot.h"

#include <QJsonObject>

/// Problems as the commands print them.
namespace lockscope::cli {

QJsonObject problemAsJson(const analysis::Problem& problem, const QString& message);
/// The sign, the title and the message.
QString problemLine(const analysis::Problem& problem, const QString& message);

} // namespace lockscope::cli
