#include "lockscope/monitor/text.h"

namespace lockscope::monitor {

QString inert(std::string_view bytes, qsizetype maxCharacters)
{
    const auto size = std::min<qsizetype>(std::ssize(bytes), maxCharacters * 4 + 4);
    const auto decoded = QString::fromUtf8(bytes.data(), size);
    QString text;
    text.reserve(decoded.size());
    for (const QChar c : decoded) {
        if (text.size() >= maxCharacters && !c.isLowSurrogate())
            return text + u'…';
        const auto category = c.category();
        if (category == QChar::Other_Control)
            text += QString::asprintf("\\x%02x", c.unicode());
        else if (category == QChar::Other_Format || category == QChar::Separator_Line ||
                 category == QChar::Separator_Paragraph)
            text += QString::asprintf("\\u%04x", c.unicode());
        else
            text += c;
    }
    return text;
}

QString counted(qint64 count, const QString& one, const QString& many)
{
    return (count == 1 ? one : many).arg(count);
}

} // namespace lockscope::monitor
