#include "support/web.h"

#include <httplib.h>

namespace lockscope::testing {

Page fetchPage(const QByteArray& url, const QByteArray& path, const QByteArray& host)
{
    httplib::Headers headers{{"Accept-Encoding", "gzip"}};
    if (!host.isEmpty())
        headers.emplace("Host", host.toStdString());
    const auto answer = httplib::Client(url.toStdString()).Get(path.toStdString(), headers);
    return answer ? Page{answer->status, QByteArray::fromStdString(answer->body)} : Page();
}

Service::Service(const QStringList& arguments, const std::string& servers)
    : process(QStringList{"serve", "--listen", "127.0.0.1:0"} + arguments, servers), url(process.line())
{
}

double Service::value(const QString& series) const
{
    for (const auto& line : metrics().split('\n'))
        if (line.startsWith(series.toUtf8() + ' '))
            return line.mid(line.lastIndexOf(' ')).toDouble();
    return -1;
}

} // namespace lockscope::testing
