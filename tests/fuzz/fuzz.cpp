// One libFuzzer program for all of Kiln's own parsers; the variable KILN_FUZZ_TARGET chooses.
// tests/fuzz/NAME.dict holds the words of each one's language.
#include "tests/fuzz/fuzz.h"
#include "core/build/foreign_log.h"
#include "core/data/npy.h"
#include "core/import/sim_file.h"
#include "core/options/option_table.h"
#include "core/project/project_file.h"
#include "core/protocol/device_listing.h"
#include "core/protocol/frame.h"
#include "core/protocol/job.h"
#include "core/record/failed_call.h"
#include "core/record/recorded_launch.h"
#include "core/sources/include_scanner.h"

namespace kiln {
namespace {

/// The input is a log and, after a NUL, the source that it is about.
void fuzzLog(const QByteArray &input)
{
    const QByteArrayList parts = input.split('\0');
    const Unit unit{.source = {"/p/k.cl", parts.value(1)},
                    .headers = {{"/p/e.h", {}, "dir/e.h"}, {"/p/inc/x.h", parts.value(2)}},
                    .folders = {"/p/inc"}};
    for (const LogLink &link : parseLog(QString::fromUtf8(parts[0]), SourceMap(unit)).links)
        insist(link.logLine <= parts[0].count('\n'));
    const ForeignLog pasted = readForeignLog(QString::fromUtf8(parts[0]), {.sources = {unit.source.path}}, {},
                                             {{unit.source.path, unit.source.text}});
    for (const LogLink &link : pasted.links)
        insist(link.logLine < pasted.lines.size());
}

void fuzzOptions(const QByteArray &input)
{
    OptionLine line(QString::fromUtf8(input));
    checkOptions(line, {Device()});
    insist(OptionLine(line.toString()).toString() == line.toString());
    line.set("-w", true);
    insist(OptionLine(line.toString()).has("-w"));
}

void fuzzIncludes(const QByteArray &input)
{
    for (const Include &include : scanIncludes(input).includes)
        insist(!include.name.isEmpty() && include.line <= input.size());
}

void fuzzProject(const QByteArray &input)
{
    if (const auto project = parseProject("/p/a.kiln.json", input))
        insist(parseProject("/q/b.kiln.json", serializeProject(relocated(*project, "/q/b.kiln.json"))).has_value());
}

void fuzzFrames(const QByteArray &input)
{
    const auto whole = FrameReader(FrameReader::Start::WithFrames).feed(input);
    FrameReader reader(FrameReader::Start::WithFrames);
    const auto first = reader.feed(input.left(input.size() / 2));
    const auto second = first ? reader.feed(input.mid(input.size() / 2)) : first;
    insist(whole ? second && first->size() + second->size() == whole->size() : !second);
    (void)FrameReader(FrameReader::Start::WithGreeting).feed(input);

    const Packet packet{input, {"blob"}};
    unpack<Job>(packet);
    unpack<DeviceListing>(packet);
    unpack<BuildOutcome>(packet);
    unpack<Reply>(packet).value_or(Reply()).explanation();
}

/// The input is a header's text and, after a NUL, the data; as it stands it is also tried as a whole file.
void fuzzNpy(const QByteArray &input)
{
    const QByteArray header = input.left(input.indexOf('\0') < 0 ? input.size() : input.indexOf('\0')).left(255);
    const QByteArray framed =
        QByteArray("\x93NUMPY\1\0", 8) + char(header.size()) + '\0' + header + input.mid(header.size() + 1);
    for (const char *name : {"float", "uchar", "int3"}) {
        const DataType type = builtInType(name).value();
        for (const QByteArray &file : {input, framed}) {
            if (const auto buffer = decodeNpy(file, type))
                insist(decodeNpy(encodeNpy(*buffer).join(), type).has_value());
        }
    }
}

/// The input is a file's arguments; as it stands it is also tried as a whole file.
void fuzzSim(const QByteArray &input)
{
    constexpr qint64 largestTried = 4096;
    for (const QString &text : {QString(input), "k.cl\nk\n4 1 1\n1 1 1\n" + QString(input)}) {
        for (const SimArgument &argument : parseSim(text).value_or(SimFile()).arguments) {
            if (argument.size <= largestTried)
                insist(simContents(argument, argument.type.value_or(Scalar::Int)).value_or("").size() <= argument.size);
        }
    }
}

/// The input is any file of a spool and, after a NUL, the one that completes it.
void fuzzSpool(const QByteArray &input)
{
    const QByteArrayList parts = input.split('\0');
    const auto isPlain = [](const QString &data) { return !data.contains('/') && !data.startsWith('.'); };
    const Kernel kernel{.name = "k",
                        .workGroupSize = 64,
                        .arguments = {{.name = "a", .address = AddressSpace::Global, .data = builtInType("int")},
                                      {.name = "b", .address = AddressSpace::Global, .data = builtInType("int")},
                                      {.name = "image", .resolvedType = "image2d_t"},
                                      {.name = "sampler", .resolvedType = "sampler_t"},
                                      {.name = "tile", .address = AddressSpace::Local, .data = builtInType("int")},
                                      {.name = "n", .size = 4, .data = builtInType("int")}}};
    Spool spool{.folder = "/absent"};
    if (auto program = parseSpooledProgram(parts[0])) {
        addSpooledOutcome(*program, parts.value(1));
        insist(isPlain(program->key) && std::ranges::all_of(program->parts, isPlain));
        spool.programs[program->id = "p"] = *program;
        insist(spool.membersOf("p").size() == 1 && spool.finalPrograms().size() <= 1);
    }
    if (auto launch = parseSpooledLaunch(parts[0])) {
        addSpooledOutputs(*launch, parts.value(1));
        insist(std::ranges::all_of(launch->arguments, isPlain, &SpooledArgument::output));
        CapturedProject made;
        insist(recordedLaunch(spool, *launch, kernel, "/absent", made).has_value());
    }
    if (const auto failure = parseSpooledFailure(input))
        insist(explainFailedCall(*failure, {.build = {.kernels = {kernel}}}).count >= 0);
    if (const auto counted = parseSpooledKernel(input))
        insist(counted->counts.nanoseconds() >= 0);
}

} // namespace
} // namespace kiln

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    using namespace kiln;
    static const QHash<QByteArray, void (*)(const QByteArray &)> targets{
        // clang-format off
        {"code", fuzzCode},
        {"computed", fuzzComputedNames},
        {"elf", fuzzElf},
        {"expression", fuzzExpression},
        {"figures", fuzzFigures},
        {"findings", fuzzFindings},
        {"flags", fuzzRiskyFlags},
        {"folder", fuzzFolder},
        {"frames", fuzzFrames},
        {"includes", fuzzIncludes},
        {"listing", fuzzListing},
        {"log", fuzzLog},
        {"npy", fuzzNpy},
        {"options", fuzzOptions},
        {"project", fuzzProject},
        {"record", fuzzRecord},
        {"sim", fuzzSim}, {"spool", fuzzSpool},
        {"spirv", fuzzSpirV},
        {"table", fuzzTable},
        {"watch", fuzzWatch},
        // clang-format on
    };
    static const auto target = targets.value(qgetenv("KILN_FUZZ_TARGET"));
    if (!target)
        qFatal("Set KILN_FUZZ_TARGET to one of: %s", targets.keys().join(' ').constData());
    target(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    return 0;
}
