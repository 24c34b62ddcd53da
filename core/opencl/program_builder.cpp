#include "core/opencl/program_builder.h"

#include "core/compilers/module_compiler.h"
#include "core/compilers/spirv_module.h"
#include "core/opencl/device_query.h"
#include "core/opencl/kernel_query.h"
#include "core/sources/staged_headers.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace kiln::opencl {
namespace {

QByteArray binaryOf(cl_program program)
{
    QByteArray binary(qsizetype(query<size_t>(clGetProgramInfo, CL_PROGRAM_BINARY_SIZES, program)), '\0');
    char *target = binary.data();
    if (binary.isEmpty() || clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof target, static_cast<void *>(&target),
                                             nullptr) != CL_SUCCESS)
        return {};
    return binary;
}

/// Oclgrind and rusticl find an embedded header by "name" but not by <name>.
bool missedEmbeddedHeader(const Unit &unit, const Stage &stage)
{
    return !stage.succeeded && std::ranges::any_of(unit.embeddedSpellings, [&](const QString &name) {
        return stage.log.contains('\'' + name + "' file not found") ||
               stage.log.contains("source file \"" + name + '"');
    });
}

/// Such as "1.2", of "SPIR-V_1.0 SPIR-V_1.2".
QString newestSpirVOf(cl_device_id device)
{
    static const QRegularExpression version(R"(SPIR-V_(\d\.\d))");
    QString newest = "1.0";
    for (const auto &match : version.globalMatch(query<QString>(clGetDeviceInfo, CL_DEVICE_IL_VERSION, device)))
        newest = qMax(newest, match.captured(1));
    return newest;
}

QList<cl_program> rawHandles(const QList<Shared<cl_program>> &programs)
{
    QList<cl_program> handles;
    for (const Shared<cl_program> &program : programs)
        handles << program.get();
    return handles;
}

} // namespace

ProgramBuilder::ProgramBuilder(cl_device_id device)
    : m_device(device),
      m_context(own(clCreateContext(nullptr, 1, &device, nullptr, nullptr, &m_contextError), clReleaseContext))
{
}

QFuture<BuiltProgram> ProgramBuilder::build(BuildJob job)
{
    QElapsedTimer timer;
    timer.start();
    BuiltProgram built;
    BuildOutcome &outcome = built.outcome;
    built.program = co_await runStages(job, &outcome);
    outcome.buildMs = std::chrono::duration<double, std::milli>(timer.durationElapsed()).count();
    if (!built.program)
        co_return built;

    cl_program program = built.program.get();
    const bool isSaved = job.units.size() == 1 && job.units[0].isBinary && !isLoneSpirV(job);
    outcome.binaryType = isSaved ? binaryTypeOf(program) : job.output;
    if (outcome.binaryType == BinaryType::None)
        outcome.binaryType = job.output;
    outcome.reportedOptions =
        query<QString>(clGetProgramBuildInfo, CL_PROGRAM_BUILD_OPTIONS, program, m_device).trimmed();
    if (outcome.binaryType == BinaryType::Executable) {
        outcome.kernels = describeKernels(program, m_device);
        // What a driver makes of a module's types is less than the sources, or the module itself, say.
        if (hasCppSource(job) || hasSpirVSource(job)) {
            for (Kernel &kernel : outcome.kernels)
                kernel.arguments.fill({});
        }
        m_recent.insert(job.key, new Shared<cl_program>(built.program));
    }
    if (job.wantBinary)
        outcome.binary = binaryOf(program);
    co_return built;
}

QFuture<BuiltProgram> ProgramBuilder::programFor(BuildJob job)
{
    BuiltProgram built;
    if (const Shared<cl_program> *recent = m_recent.object(job.key)) {
        built.program = *recent;
    } else if (!job.cachedBinary.isEmpty() && m_context) {
        const Step loaded = load(job.cachedBinary, 0);
        const Step step = co_await buildBinary(loaded, QString());
        if (step.stage.succeeded) {
            built.program = step.program;
            m_recent.insert(job.key, new Shared<cl_program>(built.program));
        }
    }
    if (built.program)
        co_return built;
    job.wantBinary = job.wantObjects = false;
    co_return co_await build(job);
}

QFuture<Shared<cl_program>> ProgramBuilder::runStages(BuildJob job, BuildOutcome *outcome)
{
    const auto record = [outcome](const Step &step) {
        outcome->stages << step.stage;
        return step.stage.succeeded ? step.program : nullptr;
    };
    if (!m_context)
        co_return record({.stage = {.unit = 0, .errorCode = m_contextError}});
    if (hasCppSource(job) || hasSpirVSource(job))
        co_return co_await buildModule(job, outcome);
    if (!job.isStaged() && !job.units[0].isBinary)
        co_return record(co_await buildSource(job.units[0]));

    // Every unit is compiled even after one has failed, so that one build shows all errors.
    QList<Shared<cl_program>> inputs;
    for (int index = 0; index < job.units.size(); ++index) {
        const Unit &unit = job.units.at(index);
        Step step;
        if (unit.isBinary) {
            step = load(unit.source.text, index);
        } else if (!unit.cachedObject.isEmpty()) {
            step = load(unit.cachedObject, index);
            step.stage.kind = Stage::Kind::Compile;
            step.stage.reused = true;
        }
        if (!unit.isBinary && !step.stage.succeeded)
            step = co_await compile(unit, index);

        if (unit.isBinary && step.stage.succeeded) {
            const BinaryType type = binaryTypeOf(step.program.get());
            const bool isLinkable = type == BinaryType::Object || type == BinaryType::Library;
            if (job.units.size() == 1 && !isLinkable)
                co_return record(co_await buildBinary(step, unit.options));
            // NVIDIA crashes if it is given an executable to link.
            if (type == BinaryType::Executable)
                step.stage = {.kind = Stage::Kind::Load, .unit = index, .errorCode = CL_INVALID_OPERATION};
        }
        inputs << record(step);
        const bool isNew = step.stage.succeeded && !unit.isBinary && !step.stage.reused;
        outcome->objects << (job.wantObjects && isNew ? binaryOf(step.program.get()) : QByteArray());
    }
    if (inputs.contains(nullptr))
        co_return nullptr;
    if (job.output == BinaryType::Object)
        co_return inputs.first();
    co_return record(co_await link(inputs, job.linkOptions));
}

QFuture<Shared<cl_program>> ProgramBuilder::buildModule(BuildJob job, BuildOutcome *outcome)
{
    const ModuleFormat format = moduleFormatOf(describeDevice(m_device));
    const QString newest = newestSpirVOf(m_device);
    QByteArray module = job.units[0].source.text;
    Stage stage{.kind = Stage::Kind::Build, .unit = 0};
    if (format != ModuleFormat::SpirV || !isLoneSpirV(job) || readSpirV(module).version > newest) {
        const BuildOutcome made =
            makeModule(job, format, newest, [this](const Stage &each) { emit stageStarted(each); });
        outcome->stages = made.stages;
        if (!made.succeeded())
            co_return nullptr;
        if (format == ModuleFormat::SpirV && isLoneSpirV(job)) {
            outcome->stages.last().log +=
                "kiln: warning: the driver takes SPIR-V up to " + newest +
                ", so Kiln translated the module to that. Your host program needs such a module too.\n";
        }
        module = made.binary;
        stage = {.kind = Stage::Kind::Link};
    }

    Step step;
    if (format == ModuleFormat::Spir) {
        step = load(module, 0);
    } else {
        emit stageStarted({.kind = Stage::Kind::Load, .unit = 0});
        step.program = fromSpirV(module, &step.stage.errorCode);
    }
    stage.errorCode = step.stage.errorCode;
    stage.succeeded = step.program != nullptr;
    step.stage = stage;
    step = co_await buildBinary(step, optionsForModule(job, format));
    if (format == ModuleFormat::Spir && stage.errorCode == CL_INVALID_BINARY) {
        step.stage.log += "\nkiln: error: the driver cannot read the SPIR that this machine's Clang writes. Oclgrind "
                          "needs that of Clang 15. Choose another device, or a remote that has Clang 15.\n";
    } else if (!step.stage.succeeded && isLoneSpirV(job)) {
        step.stage.log += "\nkiln: error: the driver refused the module. spirv-val tells whether it is valid.\n";
    }
    outcome->stages << step.stage;
    co_return step.stage.succeeded ? step.program : nullptr;
}

QFuture<ProgramBuilder::Step> ProgramBuilder::buildSource(Unit unit)
{
    const StagedHeaders staged(unit);
    const Stage stage{.kind = Stage::Kind::Build, .unit = 0};
    const DriverCall build = [&](Notify notify, void *data) -> CallResult {
        const Shared<cl_program> program = fromSource(unit.textForDriver());
        return {program, clBuildProgram(program.get(), 1, &m_device, unit.options.toUtf8().constData(), notify, data)};
    };
    co_return co_await call(stage, build);
}

QFuture<ProgramBuilder::Step> ProgramBuilder::buildBinary(Step loaded, QString options)
{
    if (!loaded.stage.succeeded)
        co_return loaded;
    const QByteArray text = options.toUtf8();
    const DriverCall build = [&](Notify notify, void *data) -> CallResult {
        return {loaded.program, clBuildProgram(loaded.program.get(), 1, &m_device,
                                               text.isEmpty() ? nullptr : text.constData(), notify, data)};
    };
    Step step = co_await call(loaded.stage, build);
    // A refused option says nothing against the binary.
    if (step.stage.errorCode == CL_INVALID_BUILD_OPTIONS)
        step.stage.kind = Stage::Kind::Build;
    co_return step;
}

QFuture<ProgramBuilder::Step> ProgramBuilder::compile(Unit unit, int index)
{
    StagedHeaders staged(unit);
    QList<Shared<cl_program>> headers;
    QList<QByteArray> names;
    for (const SourceFile &header : std::as_const(unit.headers)) {
        if (!header.includeName.isEmpty()) {
            headers << fromSource(header.text);
            names << header.includeName.toUtf8();
        }
    }
    QString options = unit.options;
    const DriverCall compile = [&](Notify notify, void *data) -> CallResult {
        const Shared<cl_program> program = fromSource(unit.textForDriver());
        const QList<cl_program> handles = rawHandles(headers);
        QList<const char *> pointers;
        for (const QByteArray &name : std::as_const(names))
            pointers << name.constData();
        const bool any = !handles.isEmpty();
        return {program,
                clCompileProgram(program.get(), 1, &m_device, options.toUtf8().constData(), handles.size(),
                                 any ? handles.constData() : nullptr, any ? pointers.data() : nullptr, notify, data)};
    };

    Stage stage{.kind = Stage::Kind::Compile, .unit = index};
    const Step step = co_await call(stage, compile);
    if (!missedEmbeddedHeader(unit, step.stage))
        co_return step;

    // As files only: a header that is reachable both ways would defeat #pragma once.
    staged.addEmbedded();
    headers.clear();
    options = "-I " + embeddedFolder + ' ' + options;
    stage.headersAsFiles = true;
    co_return co_await call(stage, compile);
}

QFuture<ProgramBuilder::Step> ProgramBuilder::link(QList<Shared<cl_program>> inputs, QString options)
{
    return call(
        {.kind = Stage::Kind::Link},
        [this, inputs = std::move(inputs), options = std::move(options)](Notify notify, void *data) -> CallResult {
            // PoCL forgets the arguments' names if it is given link options, even empty ones.
            const QByteArray text = options.toUtf8();
            cl_int error = CL_SUCCESS;
            cl_program program = clLinkProgram(context(), 1, &m_device, text.isEmpty() ? nullptr : text.constData(),
                                               inputs.size(), rawHandles(inputs).constData(), notify, data, &error);
            return {own(program, clReleaseProgram), error};
        });
}

QFuture<ProgramBuilder::Step> ProgramBuilder::call(Stage stage, DriverCall call)
{
    emit stageStarted(stage);
    const CallResult result = co_await callAsynchronously(m_device, call);
    stage.succeeded = result.succeeded;
    stage.errorCode = result.errorCode;
    stage.log = result.log;
    co_return Step{result.program, stage};
}

ProgramBuilder::Step ProgramBuilder::load(const QByteArray &binary, int index)
{
    Step step{.stage = {.kind = Stage::Kind::Load, .unit = index}};
    emit stageStarted(step.stage);
    const size_t size = binary.size();
    const auto *bytes = reinterpret_cast<const unsigned char *>(binary.constData());
    step.program =
        own(clCreateProgramWithBinary(context(), 1, &m_device, &size, &bytes, nullptr, &step.stage.errorCode),
            clReleaseProgram);
    step.stage.succeeded = step.program && step.stage.errorCode == CL_SUCCESS;
    return step;
}

Shared<cl_program> ProgramBuilder::fromSpirV(const QByteArray &module, cl_int *error) const
{
    // Before OpenCL 2.1 it is an extension's function.
    auto *create = &clCreateProgramWithIL;
    if (query<QString>(clGetDeviceInfo, CL_DEVICE_VERSION, m_device) < "OpenCL 2.1") {
        create = reinterpret_cast<decltype(create)>(clGetExtensionFunctionAddressForPlatform(
            query<cl_platform_id>(clGetDeviceInfo, CL_DEVICE_PLATFORM, m_device), "clCreateProgramWithILKHR"));
    }
    *error = CL_INVALID_OPERATION;
    return create ? own(create(context(), module.constData(), module.size(), error), clReleaseProgram) : nullptr;
}

Shared<cl_program> ProgramBuilder::fromSource(const QByteArray &text) const
{
    const char *terminated = text.isEmpty() ? "\n" : text.constData(); // some drivers refuse an empty source
    return own(clCreateProgramWithSource(context(), 1, &terminated, nullptr, nullptr), clReleaseProgram);
}

BinaryType ProgramBuilder::binaryTypeOf(cl_program program) const
{
    switch (query<cl_program_binary_type>(clGetProgramBuildInfo, CL_PROGRAM_BINARY_TYPE, program, m_device)) {
    case CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT:
        return BinaryType::Object;
    case CL_PROGRAM_BINARY_TYPE_LIBRARY:
        return BinaryType::Library;
    case CL_PROGRAM_BINARY_TYPE_EXECUTABLE:
        return BinaryType::Executable;
    default:
        return BinaryType::None;
    }
}

} // namespace kiln::opencl
