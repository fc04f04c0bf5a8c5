#pragma once

#include "lockscope/analysis/contention/profile.h"

#include <QJsonObject>

/// A profile as `contention` gives it.
namespace lockscope::cli {

QJsonObject contentionAsJson(const analysis::contention::Profile& profile);
/// A row for each lock, or for each owner.
QByteArray contentionAsCsv(const analysis::contention::Profile& profile, bool byOwner);
QString contentionAsText(const analysis::contention::Profile& profile, bool byOwner, std::size_t rows);

} // namespace lockscope::cli
