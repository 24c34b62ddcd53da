#include "core/compare/generated_code.h"

#include "core/base/tr.h"
#include "core/base/waiting.h"
#include "core/build/binary_format.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <QtEndian>

namespace kiln {
namespace {

/// Debian names it llvm-link-15 and so on. The newest reads the bitcode of all older ones.
QString newestLlvmLink()
{
    constexpr int newestVersion = 40;
    for (int version = newestVersion; version > 0; --version) {
        if (QString path = QStandardPaths::findExecutable(subst("llvm-link-%1", version)); !path.isEmpty())
            return path;
    }
    return QStandardPaths::findExecutable("llvm-link");
}

Expected<QString> outputOfLister(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    QTemporaryFile file;
    if (!file.open() || file.write(input) != input.size() || !file.flush())
        return failure(subst(Tr::tr("Cannot write a temporary file: %1"), file.errorString()));
    QProcess process;
    process.start(program, arguments + QStringList{file.fileName()});
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QString words = QString::fromUtf8(process.readAllStandardError()).simplified();
        return failure(
            subst(Tr::tr("%1 cannot read this binary: %2"), program, words.isEmpty() ? process.errorString() : words));
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

Expected<QString> irOf(const QByteArray &bitcode)
{
    const QString program = newestLlvmLink();
    if (program.isEmpty())
        return failure(Tr::tr("LLVM IR needs llvm-link. Install the package llvm."));
    // llvm-dis finds fault with PoCL's debug information, and drops it all.
    return outputOfLister(program, {"-S", "--disable-verify"}, bitcode);
}

Expected<QString> disassemblyOf(const QList<QByteArray> &objects)
{
    const QString program = QStandardPaths::findExecutable("objdump");
    if (program.isEmpty())
        return failure(Tr::tr("A disassembly needs objdump. Install the package binutils."));
    QStringList texts;
    for (const QByteArray &object : objects) {
        KILN_TRY(texts.emplace_back(),
                 outputOfLister(program, {"-d", "--line-numbers", "--no-addresses", "--no-show-raw-insn"}, object));
    }
    return texts.join("\n\n");
}

/// PoCL packs the files of its cache folder, each as its name, its length in 32 bits, and its bytes.
QList<QByteArray> packedFilesOf(const QByteArray &binary, const QByteArray &nameEnd, BinaryFormat format)
{
    QList<QByteArray> files;
    constexpr qsizetype lengthSize = sizeof(quint32);
    for (qsizetype at = 0; (at = binary.indexOf(nameEnd, at)) >= 0;) {
        at += nameEnd.size();
        if (binary.size() - at < lengthSize)
            break;
        const qsizetype length = qFromLittleEndian<quint32>(binary.constData() + at);
        if (length > binary.size() - at - lengthSize ||
            formatOfBinary(QByteArray::fromRawData(binary.constData() + at + lengthSize, length)) != format)
            continue;
        files << binary.mid(at + lengthSize, length);
        at += lengthSize + length;
    }
    return files;
}

/// Code in one language, or which program it would take to get it.
struct CodeText {
    CodeLanguage language;
    Expected<QString> text;
};

QList<CodeText> codeInBinary(const QByteArray &binary)
{
    QList<CodeText> code;
    switch (formatOfBinary(binary)) {
    case BinaryFormat::Ptx:
        return {{CodeLanguage::Ptx, QString::fromUtf8(binary.constData())}};
    case BinaryFormat::LlvmBitcode:
        return {{CodeLanguage::LlvmIr, irOf(binary)}};
    case BinaryFormat::Elf:
        return {{CodeLanguage::Disassembly, disassemblyOf({binary})}};
    case BinaryFormat::Pocl:
        if (const auto objects = packedFilesOf(binary, ".so", BinaryFormat::Elf); !objects.isEmpty())
            code << CodeText{CodeLanguage::Disassembly, disassemblyOf(objects)};
        if (const auto bitcode = packedFilesOf(binary, "program.bc", BinaryFormat::LlvmBitcode); !bitcode.isEmpty())
            code << CodeText{CodeLanguage::LlvmIr, irOf(bitcode.first())};
        break;
    case BinaryFormat::Unknown:
        break;
    }
    return code;
}

} // namespace

Expected<QList<Listing>> listingsOf(const BuildResult &build)
{
    if (build.status != Status::Success)
        return failure(build.status == Status::Cancelled ? Tr::tr("Cancelled.")
                                                         : Tr::tr("There is no code, since the build fails."));
    if (build.kernels.isEmpty())
        return failure(Tr::tr("There is no code to list, since the build makes no kernel."));
    QList<CodeText> code;
    for (const Assembly &assembly : build.report.code)
        code << CodeText{assembly.language, assembly.text};
    if (code.isEmpty() && build.binary.isEmpty())
        return failure(subst(Tr::tr("%1 gives no binary for this program."), build.device.label()));
    if (code.isEmpty())
        code = codeInBinary(build.binary);
    if (code.isEmpty())
        return failure(subst(Tr::tr("The binary of %1 holds no PTX, LLVM bitcode or ELF code."), build.device.label()));

    QList<Listing> listings;
    for (const auto &[language, text] : std::as_const(code)) {
        if (text)
            listings << listingsIn({language, *text}, build);
        for (const Kernel &kernel : text ? QList<Kernel>() : build.kernels)
            listings << Listing{language, kernel.name, {}, text.error()};
    }
    return listings;
}

QFuture<Expected<QList<Listing>>> generatedCodeOf(Builder &builder, BuildRequest request, std::stop_token stop)
{
    request.wantCode = true;
    const BuildResult build = co_await builder.build(request, stop);
    const auto list = [build] { return listingsOf(build); };
    co_return co_await whileWaiting(list);
}

} // namespace kiln
