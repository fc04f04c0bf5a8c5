#pragma once

#include "lockscope/analysis/contention/profile.h"

#include <QStringList>

/// A profile in words and tables, which the window, `lockctl` and the Markdown report share.
namespace lockscope::analysis::contention {

/// "72%". It is 0% or 100% only if it is exactly so.
QString percentText(double share);
/// "40,618 s"
QString secondsText(Seconds total);
QString ownerText(const std::string& owner);
/// "/locks/order-* (250 locks)"
QString lockText(const LockCost& lock);

/// One sentence on why the lock costs what it does.
QString explain(const Profile& profile, const LockCost& lock);
/// The period, and all the waiting in it.
QString headline(const Profile& profile);
/// For a profile that has no locks.
QString whyNoLocks(const Profile& profile);

QStringList lockTitles();
QStringList lockCells(const Profile& profile, const LockCost& lock);
/// For an owner, or for its part in one lock. `whole` is the waiting that its share is of.
QStringList partTitles(const QString& first);
QStringList partCells(const QString& name, const Part& part, Seconds whole);
QStringList changeTitles();
QStringList changeCells(const Change& change);

/// `before` is the period to compare with, if there is one. `notes` say what limits the result.
QString asMarkdown(const QString& source, const Profile& profile, const Profile* before, const QStringList& notes);

} // namespace lockscope::analysis::contention
