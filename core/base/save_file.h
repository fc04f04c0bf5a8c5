#pragma once

#include <QIODevice>
#include <QString>
#include <stdexcept>

namespace lockscope {

/// A file cannot be read as what it should be, or cannot be written.
class FileError : public std::runtime_error {
public:
    FileError(const QString& file, const QString& cause) : std::runtime_error((file + ": " + cause).toStdString())
    {
    }
};

/// Whether the path is a pipe or a device, such as /dev/stdout. These are written to, and never replaced.
bool isStream(const QString& file);
/// The mode that adds to a file. Qt would warn that it cannot seek to the end of a pipe or a device.
QIODevice::OpenMode appendMode(const QString& file);

/// Replaces the file as a whole, or leaves the old one and throws FileError.
void saveFile(const QString& file, const QByteArray& content);

/// Renames the file to the first free name of the form "night.1.jsonl", and returns that name. Throws FileError.
QString moveAside(const QString& file);
/// Like `moveAside`, but the file also stays where it is.
QString copyAside(const QString& file);

} // namespace lockscope
