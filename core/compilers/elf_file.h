#pragma once

#include <QHash>
#include <QStringList>

namespace kiln {

/// The sections of a 64-bit little-endian ELF file. Any other bytes have none.
class ElfFile {
public:
    explicit ElfFile(const QByteArray &bytes);

    QByteArray section(const QString &name) const { return m_sections.value(name); }
    QStringList undefinedSymbols() const;

private:
    QHash<QString, QByteArray> m_sections;
};

} // namespace kiln
