#include "lockscope/base/save_file.h"

#include <QFileInfo>
#include <QSaveFile>

namespace lockscope {
namespace {

QString freeNameBeside(const QString& file)
{
    const auto suffix = QFileInfo(file).suffix().isEmpty() ? QString() : '.' + QFileInfo(file).suffix();
    for (int number = 1;; ++number)
        if (auto name = file.chopped(suffix.size()) + '.' + QString::number(number) + suffix;
            !QFileInfo::exists(name))
            return name;
}

} // namespace

bool isStream(const QString& file)
{
    const QFileInfo info(file);
    // /dev/stdout can lead to a regular file, which the shell has opened and which must stay the same file.
    const auto path = info.absoluteFilePath();
    return (info.exists() && !info.isFile() && !info.isDir()) || path.startsWith("/dev/std") ||
           path.startsWith("/dev/fd/") || path.startsWith("/proc/self/fd/");
}

QIODevice::OpenMode appendMode(const QString& file)
{
    const QFileInfo info(file);
    return info.exists() && !info.isFile() ? QIODevice::WriteOnly : QIODevice::Append;
}

void saveFile(const QString& file, const QByteArray& content)
{
    const auto writeAll = [&](QFileDevice& output, QIODevice::OpenMode mode) {
        if (!output.open(mode))
            throw FileError(file, output.errorString());
        // The flush is checked because commit ignores its failure. After a short write, only errno has the cause.
        if (output.write(content) != content.size() || !output.flush())
            throw FileError(file, qt_error_string());
    };
    if (isStream(file)) {
        QFile stream(file);
        return writeAll(stream, appendMode(file));
    }
    QSaveFile output(file);
    writeAll(output, QIODevice::WriteOnly);
    if (!output.commit())
        throw FileError(file, output.errorString());
}

QString moveAside(const QString& file)
{
    auto aside = freeNameBeside(file);
    if (QFile old(file); !old.rename(aside))
        throw FileError(file, old.errorString());
    return aside;
}

QString copyAside(const QString& file)
{
    auto aside = freeNameBeside(file);
    if (QFile old(file); !old.copy(aside))
        throw FileError(aside, old.errorString());
    return aside;
}

} // namespace lockscope
