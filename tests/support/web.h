#pragma once

#include "support/program.h"

namespace lockscope::testing {

struct Page {
    int status = 0; ///< 0 if nothing answered.
    QByteArray body;
};

/// `url` is "http://HOST:PORT". Like Prometheus, it accepts a compressed answer. `host` replaces the Host header.
Page fetchPage(const QByteArray& url, const QByteArray& path, const QByteArray& host = {});

/// `lockctl serve` on a free port.
struct Service {
    Service(const QStringList& arguments, const std::string& servers);

    [[nodiscard]] QByteArray metrics() const { return fetchPage(url, "/metrics").body; }
    /// Of the series that is written exactly so. -1 if there is none.
    [[nodiscard]] double value(const QString& series) const;

    Lockctl process;
    const QByteArray url;
};

} // namespace lockscope::testing
