// What compilers write: modules, binaries, figures and listings.
#include "core/compare/listing.h"
#include "core/compilers/elf_file.h"
#include "core/compilers/reported_kernels.h"
#include "core/compilers/spirv_module.h"
#include "core/protocol/build_job.h"
#include "tests/fuzz/fuzz.h"

namespace kiln {

/// The input is what follows a module's header.
void fuzzSpirV(const QByteArray &input)
{
    const QByteArray header = QByteArray::fromHex("03022307 00000100 00000000 ff000000 00000000");
    for (const Kernel &kernel : readSpirV(header + input).kernels) {
        for (const Argument &argument : kernel.arguments)
            insist(argument.size >= 0 && (!argument.data || argument.data->size > 0));
    }
}

/// The input is what follows the bytes that identify the format.
void fuzzElf(const QByteArray &input)
{
    const QByteArray bytes = QByteArray::fromHex("7f454c46 0201") + input;
    const ElfFile file(bytes);
    insist(file.section(".symtab").size() <= bytes.size() && file.undefinedSymbols().size() <= bytes.size());
}

/// The input stands for each text of each vendor's compiler. Its length chooses the chips.
void fuzzFigures(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input);
    const auto chipOf = [&](Vendor vendor) {
        QList<Chip> chips = chipTable();
        chips.removeIf([vendor](const Chip &chip) { return chip.vendor != vendor; });
        return chips.at(input.size() % chips.size());
    };
    for (const ReportedKernel &kernel : kernelsInAmdAssembly(chipOf(Vendor::Amd), text) +
                                            kernelsInZeInfo(chipOf(Vendor::Intel), text, text) +
                                            kernelsInPtx(chipOf(Vendor::Nvidia), text, text, text)) {
        const Occupancy occupancy = kernel.figures.occupancy.value_or(Occupancy());
        insist(occupancy.share() >= 0 && occupancy.share() <= 1 && kernel.figures.spilledBytes.value_or(0) >= 0);
        insist(occupancy.excess == 0 || occupancy.nextWaves > occupancy.waves);
    }
}

/// The input is the code of the kernel k, in every language.
void fuzzListing(const QByteArray &input)
{
    BuildResult build;
    build.kernels = {{.name = "k"}};
    build.job = std::make_shared<const BuildJob>(BuildJob{.units = {{.source = {"/p/k.cl", "kernel void k() {}"}}}});
    for (int language = 0; language <= int(CodeLanguage::SpirV); ++language) {
        const Listing listing = listingsIn({CodeLanguage(language), QString::fromUtf8(input)}, build).first();
        insist(!listing.lines.isEmpty() || !listing.note.isEmpty());
        for (const CodeLine &line : listing.lines)
            insist(line.place.file.isEmpty() || line.place.file == "/p/k.cl");
    }
}

} // namespace kiln
