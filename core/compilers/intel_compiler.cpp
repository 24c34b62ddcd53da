// ocloc, which is Intel's driver without a GPU: the same front end, compiler and log.
#include "core/base/files.h"
#include "core/compilers/elf_file.h"
#include "core/compilers/figures.h"
#include "core/compilers/target_compiler.h"

#include <QDir>

namespace kiln {
namespace {

/// The entries of one of the top lists in the YAML that describes a binary, by their names.
QList<std::pair<QString, QString>> entriesOf(const QString &info, const QString &list)
{
    const qsizetype begin = info.indexOf('\n' + list + ":\n");
    const qsizetype end = info.indexOf(QRegularExpression(R"(\n\S)"), begin + 1);
    QList<std::pair<QString, QString>> entries;
    for (const QString &entry : begin < 0 ? QStringList() : info.mid(begin, end - begin).split("\n  - name:").mid(1))
        entries.emplace_back(entry.section('\n', 0, 0).trimmed().remove('\''), entry);
    return entries;
}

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
        const QString info = QString::fromUtf8(binary.section(".ze_info"));
        QHash<QString, qsizetype> argumentCounts;
        for (const auto &[name, entry] : entriesOf(info, "kernels_misc_info"))
            argumentCounts[name] = entry.count("- index:");
        for (const auto &[name, entry] : entriesOf(info, "kernels")) {
            if (name != "Intel_Symbol_Table_Void_Program")
                addKernel(figuresOf(name, entry), argumentCounts.value(name),
                          figuresIn(entry, R"(reqd_work_group_size: \[ (\d+), (\d+), (\d+))"));
        }
        if (job().wantCode)
            outcome().report.code = {{CodeLanguage::IntelIsa, keptDumps(dumps, binary)}};
        return true;
    }

    KernelResources figuresOf(const QString &name, const QString &entry)
    {
        const auto field = [&](const QString &key) { return figureIn(entry, key + R"(: +(\d+))"); };
        const QString spill = "kernel " + QRegularExpression::escape(name) + R"( +compiled .* spilled around (\d+))";
        const qint64 registerBytes = chip().architecture == "pvc" ? 64 : 32;
        constexpr qint64 threadsOfGroup = 64;
        return {.kernel = name,
                .workGroupSize = qMin(chip().maxWorkGroupSize, threadsOfGroup * field("simd_size").value_or(0)),
                .localMemory = field("slm_size").value_or(0),
                .privateMemory = field(R"(per_thread_memory_buffers:(?s:.*?) size)").value_or(0),
                .registers = field("grf_count"),
                .spilledBytes = figureIn(log(), spill).value_or(0) * registerBytes,
                .vectorWidth = field("simd_size")};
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
