#pragma once

#include <QCoreApplication>
#include <exception>
#include <string_view>

namespace lockscope {

/// The translation context of the sentences that the core composes.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Lockscope)
};

/// Each program calls this once, after it has created its application object.
void installTranslations();

/// For a text from a data file, such as a lesson. One that has no translation stays as it is.
inline QString translatedData(const char* context, const QString& text)
{
    return QCoreApplication::translate(context, qUtf8Printable(text));
}

/// For a scenario or a recipe that comes with Lockscope. Its name serves as its English title.
inline QString builtInTitle(const QString& name)
{
    return translatedData("Titles", name);
}

/// The error's message. The library speaks only English, so in another language its cause is said first.
QString errorText(const std::exception& error);

/// Throws Error with the cause `BadArgument`.
[[noreturn]] void refuse(const QString& message);

/// With three significant digits or more, and no exponent.
QString numberText(double value);

/// Turns untrusted bytes into one line of text. Control and direction characters are escaped, so the result can
/// neither drive a terminal nor reorder the text around it.
QString escapeForDisplay(std::string_view bytes, qsizetype maxCharacters = 4096);

inline QString fromUtf8(std::string_view bytes)
{
    return QString::fromUtf8(bytes.data(), std::ssize(bytes));
}

/// A session id or a zxid as ZooKeeper's own tools print it: unsigned, with 0x.
QString hexText(std::uint64_t value);

} // namespace lockscope
