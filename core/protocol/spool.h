// The spool is the folder through which Kiln and its layer (core/layer) talk. All processes of an application share it.
// A file appears whole or not at all, and after all the files that it names, so the folder can be read at any time,
// also after a crash. Names that start with a dot are unfinished. DATA below is the name of a file in data/.
//
// totals                     a Totals. Kiln makes it; without it the layer records nothing
// data/DATA                  bytes, stored once however often they occur
//
// programs/ID.json           written before the driver is called. Equal builds share an ID, across processes too
//   key                      what a replacement goes by: the sources and the options other than -I, hashed
//   step                     "build", "compile" or "link"
//   options, folder          as given, and the process's current folder
//   devices                  [{name, platform}]
//   executable, order        the process's program file; 1 for the application's first program, and so on
//   form                     "source", "il", "binary" or "built-in". A link has none
//   parts                    [DATA]: the strings of a source, which the driver joins; the IL; each device's binary
//   specialized              true if the IL was given specialisation constants, which are not kept
//   embedded                 [{name, data: DATA}]: the headers given to clCompileProgram
//   headers                  [{path, data: DATA}]: the files that plain #include lines reached at the time, by clean
//                            absolute path, as the application may delete them. Computed names are not followed
//   inputs                   [ID] of what a link joins, "" where unknown. An input may be a link itself (a library)
// outcomes/ID.json           missing while the build runs, or if the process died in it
//   status                   0, or the error code
//   logs                     [DATA], one for each of `devices`
//   replacement              {status, logs}, if one was asked for. Where it failed, the application kept its own
//
// kernels/*                  a KernelCounts, then JSON {program: ID, kernel}, for each kernel that was launched
// failures/*                 a FailureCounts, then JSON {call, status}, for each kind of failed call. Where they apply,
//                            of its first time: program, kernel, argument (an index), size, global, local, offset
//
// launches/NAME.json         a launch whose inputs are all stored
//   program, kernel, number  the number counts that kernel's launches from 0
//   device                   {name, platform}
//   global, local, offset    the last two only if given
//   reachesOtherMemory       true if clSetKernelExecInfo named SVM that is no argument
//   arguments                one for each of the kernel's, by `kind`:
//     "value"                bytes, in hex. Also a null pointer (zeros) and a handle that the layer has not seen made
//     "local"                size. clSetKernelArg was given no value, which for a global pointer means null
//     "buffer", "svm"        data: DATA, size, access ("read", "write" or "read-write"), memory, origin. Arguments with
//                            the same `memory` lie in one allocation, at `origin`: they may be equal or overlap
//     "image"                the same, with packed rows, and type, order, channel (OpenCL's numbers), width, height,
//                            depth, layers (0 where the type has none)
//     "sampler"              normalized, addressing, filter (OpenCL's numbers)
//     "pipe", "unknown"      nothing. The second was never set, or points outside what clSVMAlloc gave
//                            Whatever was taken for a handle has `bytes` too, in case the kernel takes a number there
// outputs/NAME.json          {data: [DATA or null]}, one for each argument; null for what a kernel cannot write.
//                            Missing if the launch failed or never ended, or if they could not be written
//
// replacements/KEY/          Kiln writes these before the application starts
//   0.source or 0.il, 0.options, 1.source, ...    headers must be reached through absolute -I options
//   link.options             if present, the sources are compiled apart and linked; if not, there is just one.
//                            For the key of a "compile" step, source 0 is compiled, and used in the application's link
#pragma once

#include <cstdint>

namespace kiln::spool {

// The request, in the application's environment.
constexpr auto folderVariable = "KILN_RECORD_SPOOL";
constexpr auto kernelsVariable = "KILN_RECORD_KERNELS"; ///< Whose launches to keep, with commas between. Empty for all.
constexpr auto skipVariable = "KILN_RECORD_SKIP";
constexpr auto countVariable = "KILN_RECORD_COUNT";
constexpr auto limitVariable = "KILN_RECORD_LIMIT"; ///< Bytes, for all launches together.
constexpr auto timeVariable = "KILN_RECORD_TIME";   ///< 1 to time kernels.

constexpr auto totalsFile = "totals";
constexpr auto dataFolder = "data";
constexpr auto programsFolder = "programs";
constexpr auto outcomesFolder = "outcomes";
constexpr auto kernelsFolder = "kernels";
constexpr auto failuresFolder = "failures";
constexpr auto launchesFolder = "launches";
constexpr auto outputsFolder = "outputs";
constexpr auto replacementsFolder = "replacements";

constexpr std::uint64_t defaultLimit = std::uint64_t(1) << 30;
/// Programs have a limit of their own, so that large buffers never crowd them out.
constexpr std::uint64_t programLimit = std::uint64_t(1) << 28;

/// Why something that was asked for is not in the spool.
enum Loss : std::uint64_t {
    OverLimit = 1,
    WriteFailed = 2, ///< Totals::writeError says why.
    CopyFailed = 4,  ///< The driver would not copy an argument, as when the device's memory is full.
};

// The layer maps these into memory and counts in place. Read them as plain files.

struct Totals {
    std::uint64_t processes = 0; ///< That loaded the layer.
    std::uint64_t programs = 0;
    std::uint64_t programBytes = 0;
    std::uint64_t launchBytes = 0;
    std::uint64_t programLosses = 0; ///< Loss bits.
    std::uint64_t writeError = 0;    ///< The errno of the last write that failed.
};

struct KernelCounts {
    std::uint64_t launches = 0; ///< Exact.
    std::uint64_t timed = 0;    ///< How many of them were measured.
    /// A measured launch stands for those that were passed over, and counts that many times in these two.
    std::uint64_t weight = 0;
    std::uint64_t weightedNanoseconds = 0;
    std::uint64_t losses = 0; ///< Loss bits. After a loss, no more of this kernel's launches are kept.

    /// The device time of all launches.
    double nanoseconds() const { return weight ? double(weightedNanoseconds) / double(weight) * double(launches) : 0; }
};

struct FailureCounts {
    std::uint64_t calls = 0;
};

} // namespace kiln::spool
