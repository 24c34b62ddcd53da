// ocloc, which is Intel's driver without a GPU: the same front end, compiler and log.
#include "core/base/files.h"
#include "core/compilers/elf_file.h"
#include "core/compilers/target_compiler.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln {
namespace {

/// The code that loads a kernel's arguments gets whichever line the compiler saw last, which a kernel of one line
/// does not name again.
QString withoutLinesInPrologue(const QString &dump)
{
    static const QRegularExpression line(R"(\n// Line .*)");
    const qsizetype body = qMax<qsizetype>(0, dump.indexOf("_main:\n"));
    return dump.indexOf(line, body) < 0 ? dump : dump.first(body).remove(line) + dump.sliced(body);
}

class IntelCompiler : public TargetCompiler {
public:
    using TargetCompiler::TargetCompiler;

private:
    bool runOcloc(const QStringList &arguments,
                  const QProcessEnvironment &environment = QProcessEnvironment::InheritFromParent)
    {
        const bool succeeded = run(tools().compiler, arguments, environment);
        // These are ocloc's own, and no part of the driver's log. Its -q would silence that too.
        static const QRegularExpression chatter("(?m)^(Build succeeded|Build failed with error code|Command was: "
                                                "|Compilation from IR|Linker execution).*\n");
        log().remove(chatter);
        return succeeded;
    }

    QStringList argumentsFor(const Input &input) const
    {
        const QString lines = job().wantCode && input.isSource ? "-gline-tables-only " : "";
        QStringList arguments{"compile", "-device", chip().architecture, "-file", input.file, "-output_no_suffix"};
        if (const QString options = lines + input.options.toString(); !options.isEmpty())
            arguments << "-options" << options;
        return arguments << "-output" << "code";
    }

    bool compile(const Input &source, const QString &object) override
    {
        return runOcloc(argumentsFor(source) << "-spv_only") && QFile::rename("code.spv", object);
    }

    bool link(const QStringList &objects, const QString &linked) override
    {
        QStringList arguments{"link", "-out", linked};
        for (const QString &object : objects)
            arguments << "-file" << object;
        return runOcloc(arguments);
    }

    bool finish(const Input &input) override
    {
        QStringList arguments = argumentsFor(input) << "--format" << "zebin";
        if (!input.isSource)
            arguments << "-llvm_input";
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        const QDir dumps(absolutePath("kiln-dumps"));
        if (job().wantCode && dumps.mkpath(".")) {
            environment.insert("IGC_ShaderDumpEnable", "1");
            environment.insert("IGC_DumpToCustomDir", dumps.path());
        }
        if (!runOcloc(arguments, environment))
            return false;

        outcome().binary = bytesOf(QFile::exists("code") ? "code" : "code.bin");
        const ElfFile binary(outcome().binary);
        // The driver fills in the symbols of its own as it loads the binary.
        if (!refuseUndefined(binary.undefinedSymbols().filter(QRegularExpression("^(?!_*INTEL)"))))
            return false;
        addKernels(kernelsInZeInfo(chip(), QString::fromUtf8(binary.section(".ze_info")), log()));
        if (job().wantCode)
            outcome().report.code = {{CodeLanguage::IntelIsa, keptDumps(dumps, binary)}};
        return true;
    }

    /// The compiler dumps each of its attempts at a kernel, as text and as bytes. The binary has the one that it kept.
    static QString keptDumps(const QDir &dumps, const ElfFile &binary)
    {
        QMap<QString, QString> kept;
        for (const QFileInfo &dump : dumps.entryInfoList({"*.asm"})) {
            const QString text = QString::fromUtf8(bytesOf(dump.filePath()));
            const QString kernel = text.section('\n', 0, 0).section(' ', 1);
            const QByteArray bytes = bytesOf(dumps.filePath(dump.completeBaseName() + ".dat"));
            if (!kept.contains(kernel) || (!bytes.isEmpty() && binary.section(".text." + kernel).startsWith(bytes)))
                kept[kernel] = withoutLinesInPrologue(text);
        }
        return kept.values().join('\n');
    }
};

} // namespace

std::unique_ptr<TargetCompiler> makeIntelCompiler(const Chip &chip, const Toolchain &tools, const BuildJob &job)
{
    return std::make_unique<IntelCompiler>(chip, tools, job);
}

} // namespace kiln
