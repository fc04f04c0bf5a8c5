#pragma once

#include "lockscope/zk/security.h"

#include <QMap>
#include <QString>

/// The files in which Java's ZooKeeper clients keep their settings. They can have passwords, so no error quotes
/// them.
namespace lockscope::admin {

/// The keys are in lower case, and the values have no spaces around them.
QMap<QString, QString> parseProperties(const QString& text);

/// The login that one section of a JAAS file describes. Throws Error.
zk::SaslOptions parseJaas(const QString& text, const QString& section = "Client");

} // namespace lockscope::admin
