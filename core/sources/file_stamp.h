#pragma once

#include <QString>

#include <optional>

namespace kiln {

/// What tells, with no reading, that a file or a folder is still as it was.
class FileStamp {
public:
    /// It matches nothing.
    FileStamp() = default;
    /// Take it before the file is read, or else say when the reading began, in milliseconds since the epoch.
    explicit FileStamp(const QString &path);
    FileStamp(const QString &path, qint64 readAt);

    bool matches(const QString &path) const;

private:
    std::optional<QString> m_stamp;
};

} // namespace kiln
