#include "lockscope/base/text.h"

#include <QTranslator>
#include <cmath>

namespace lockscope {

// English needs a translation too: it turns "%n client(s)" into "1 client" and "2 clients".
void installTranslations()
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(":/translations/lockscope_en.qm"))
        QCoreApplication::installTranslator(translator);
}

QString escapeForDisplay(std::string_view bytes, qsizetype maxCharacters)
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

QString numberText(double value)
{
    if (value > 0 && value < 0.1)
        return QString::number(value, 'f', std::min(2 - static_cast<int>(std::floor(std::log10(value))), 6));
    const bool isWhole = value == std::floor(value) && value < 1e15;
    if (isWhole || value >= 100)
        return QString::number(value, 'f', 0);
    return QString::number(value, 'f', value < 10 ? 2 : 1);
}

QString hexText(std::uint64_t value)
{
    return "0x" + QString::number(value, 16);
}

} // namespace lockscope
