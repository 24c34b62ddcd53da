#include "core/compilers/module_compiler.h"

#include "core/base/tr.h"
#include "core/compilers/spirv_compiler.h"
#include "core/compilers/spirv_module.h"
#include "core/options/language.h"
#include "core/sources/mirror.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace kiln {
namespace {

/// In the place of the log, which a stage does not have yet when it is announced.
constexpr QLatin1StringView markOfModule("module");

/// SPIR 1.2 has no generic pointers, and `this` is one. In this LLVM IR they are private pointers, whose real address
/// space LLVM can infer once every function is inlined.
QString withoutGenericPointers(QString code)
{
    code.remove(" addrspace(4)");
    static const QString privatePointer = R"((?:ptr|(?:"[^"\n]*"|[^=,"\n])*?[^)]\*))";
    static const QRegularExpression idleCast(
        subst(R"((?m)\baddrspacecast(?= \(?%1 \S+ to %1(?:[,)]|$)))", privatePointer));
    code.replace(idleCast, "bitcast");

    static const QRegularExpression genericBuiltIn(R"((?m)^declare .*(@_Z\w*PU3AS4\w*\().*\n)");
    for (const QRegularExpressionMatch &declaration : genericBuiltIn.globalMatch(QString(code))) {
        const QString name = declaration.captured(1).replace("PU3AS4", "P");
        if (code.contains(name))
            code.remove(declaration.captured());
        code.replace(declaration.captured(1), name);
    }
    static const QRegularExpression keepsCall(R"((?m)(?:^attributes |\G(?!\A)).*?\K (?:noinline|optnone)\b)");
    return code.remove(keepsCall);
}

/// Oclgrind knows a kernel's local variables by its name before theirs, as in k.tile. C++ calls that one _ZZ1kE4tile.
QString withPlainLocalNames(QString code)
{
    static const QRegularExpression mangled(R"((?m)^@_ZZ(\d+)(\w+) = .*addrspace\(3\) global)");
    for (const QRegularExpressionMatch &variable : mangled.globalMatch(QString(code))) {
        const QString kernel = variable.captured(2).left(variable.captured(1).toInt());
        const QString name = "_ZZ" + variable.captured(1) + variable.captured(2);
        code.replace(QRegularExpression('@' + name + R"(\b)"), '@' + kernel + '.' + name);
    }
    return code;
}

class ModuleCompiler : public SpirVCompiler {
public:
    ModuleCompiler(const Toolchain &tools, const BuildJob &job, ModuleFormat format, QString newestSpirV)
        : SpirVCompiler({}, tools, job), m_isSpir(format == ModuleFormat::Spir), m_newestSpirV(std::move(newestSpirV))
    {
    }

private:
    QStringList deviceArguments() const override { return {}; }

    bool keepsFromClang(const Option &option) const override
    {
        static const QRegularExpression drivers("^-(O|x$|cl-opt-disable|cl-intel|cl-nv)");
        return option.flag.contains(drivers) || (!m_isSpir && SpirVCompiler::keepsFromClang(option));
    }

    QString languageOfBuiltIns() const override { return m_isSpir ? "CL1.2" : "CL2.0"; }
    QString newestVersion() const override { return m_newestSpirV; }

    bool finish(const Input &input) override
    {
        if (input.isSource && !compile(input, "code.bc"))
            return false;
        const QString bitcode = input.isSource ? "code.bc" : input.file;
        if (bytesOf(bitcode).contains("_GLOBAL__sub_I_")) {
            log() += "kiln: error: an object at program scope has a constructor that runs on the device, and no driver "
                     "calls it. Make the constructor constexpr, or the object a variable of the kernel.\n";
            return false;
        }
        outcome().binary = m_isSpir ? spirOf(bitcode) : saved(bitcode);
        return !outcome().binary.isEmpty() && refuseUndefined(readSpirV(outcome().binary).importedFunctions);
    }

    QByteArray spirOf(const QString &bitcode)
    {
        const QString code = withPlainLocalNames(textOf(bitcode));
        QStringList arguments{"code.ll", "-o", "spir.bc"};
        if (code.contains(" addrspace(4)")) {
            arguments << "-passes=cgscc(inline),function(sroa,infer-address-spaces,dce)" << "-inline-threshold=1000000"
                      << "-assume-default-is-flat-addrspace" << "-enable-noalias-to-md-conversion=false";
        }
        writeMirroredFile("code.ll", withoutGenericPointers(code).toUtf8());
        return !code.isEmpty() && run(llvmTool("opt"), arguments) ? bytesOf("spir.bc") : QByteArray();
    }

    bool m_isSpir;
    QString m_newestSpirV;
};

} // namespace

ModuleFormat moduleFormatOf(const Device &device)
{
    if (device.isTarget())
        return device.clangArguments.isEmpty() && device.traits().linksSpirV ? ModuleFormat::SpirV : ModuleFormat::None;
    // Only these two versions demand it.
    if (device.extensions.contains("cl_khr_il_program") || device.version.startsWith("OpenCL 2.1") ||
        device.version.startsWith("OpenCL 2.2"))
        return ModuleFormat::SpirV;
    return device.extensions.contains("cl_khr_spir") ? ModuleFormat::Spir : ModuleFormat::None;
}

bool hasCppSource(const BuildJob &job)
{
    return std::ranges::any_of(job.units, [](const Unit &unit) { return isCppFile(unit.source.path); });
}

bool hasSpirVSource(const BuildJob &job)
{
    return std::ranges::any_of(job.units, [](const Unit &unit) { return unit.isBinary && isSpirV(unit.source.text); });
}

bool isLoneSpirV(const BuildJob &job)
{
    return job.units.size() == 1 && hasSpirVSource(job);
}

QString optionsForModule(const BuildJob &job, ModuleFormat format)
{
    static const QRegularExpression meaningful("^-cl-(?!std=|ext=)");
    const OptionLine given(job.units.value(0).options + ' ' + job.linkOptions);
    QStringList options;
    if (format == ModuleFormat::Spir)
        options << "-x spir -spir-std=1.2";
    for (const Option &option : given.options()) {
        if (option.flag.contains(meaningful))
            options << option.text;
    }
    options.removeDuplicates();
    return options.join(' ');
}

BuildOutcome makeModule(BuildJob job, ModuleFormat format, const QString &newestSpirV,
                        const std::function<void(const Stage &)> &onStage)
{
    const Toolchain tools = findToolchain(Vendor::SpirV);
    if (!tools.canBuild) // on a remote: Kiln itself has looked on its own machine
        return {.stages = {{.unit = 0, .log = "kiln: error: the device's machine needs: " + tools.needs}}};
    const QString home = QDir::currentPath();
    const QTemporaryDir folder(home + "/module-XXXXXX");
    const auto goHome = qScopeGuard([&] { QDir::setCurrent(home); });
    QDir::setCurrent(folder.path());
    job.wantBinary = true;
    job.wantCode = false;
    return ModuleCompiler(tools, job, format, newestSpirV).build([&](Stage stage) {
        stage.log = markOfModule;
        onStage(stage);
    });
}

bool isStageOfModule(const Stage &announced)
{
    return announced.log == markOfModule;
}

} // namespace kiln
