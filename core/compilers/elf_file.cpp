#include "core/compilers/elf_file.h"

#include <cstring>

#include <elf.h>

namespace kiln {
namespace {

QByteArray partOf(const QByteArray &bytes, quint64 offset, quint64 size)
{
    const auto all = quint64(bytes.size());
    return offset <= all && size <= all - offset ? bytes.sliced(qsizetype(offset), qsizetype(size)) : QByteArray();
}

template <typename Record>
QList<Record> recordsIn(const QByteArray &bytes)
{
    QList<Record> records(bytes.size() / qsizetype(sizeof(Record)));
    if (!records.isEmpty())
        std::memcpy(records.data(), bytes.constData(), records.size() * sizeof(Record));
    return records;
}

QString nameAt(const QByteArray &names, quint32 offset)
{
    return offset < names.size() ? QString::fromUtf8(names.constData() + offset) : QString();
}

} // namespace

ElfFile::ElfFile(const QByteArray &bytes)
{
    if (!bytes.startsWith(ELFMAG "\2\1"))
        return;
    const Elf64_Ehdr header = recordsIn<Elf64_Ehdr>(bytes.left(sizeof(Elf64_Ehdr))).value(0);
    const auto sections = recordsIn<Elf64_Shdr>(partOf(bytes, header.e_shoff, header.e_shnum * sizeof(Elf64_Shdr)));
    const auto contentOf = [&](const Elf64_Shdr &section) { return partOf(bytes, section.sh_offset, section.sh_size); };
    const QByteArray names = contentOf(sections.value(header.e_shstrndx));
    for (const Elf64_Shdr &section : sections)
        m_sections.insert(nameAt(names, section.sh_name), contentOf(section));
}

QStringList ElfFile::undefinedSymbols() const
{
    QStringList symbols;
    for (const Elf64_Sym &symbol : recordsIn<Elf64_Sym>(section(".symtab"))) {
        if (symbol.st_shndx == SHN_UNDEF && symbol.st_name != 0)
            symbols << nameAt(section(".strtab"), symbol.st_name);
    }
    return symbols;
}

} // namespace kiln
