// The parts that the programs in C and in C++ share: all but the calls of OpenCL.
#pragma once

#include "core/export/literals.h"

namespace kiln {

/// host.h: the command line, and filling, loading, checking and saving arrays. It is the same for every launch.
QByteArray hostSupportHeader();
QString hostCMakeLists(HostLanguage language);

/// The structs, and the layout of each type of element.
QString cDefinitions(const HostProgram &program);

/// The line of main() that finds the files, if the program reads any.
QString cEnterFolder(const HostProgram &program);

/// Makes VARIABLE_data of a buffer or an image, or VARIABLE_value of a value.
QStringList cHostData(const HostArgument &argument, HostLanguage language);

/// The width, the height and the depth.
QString cImageRegion(const BoundArgument &image);

/// The three parameters of clCreateSampler.
QString cSamplerParameters(const Sampler &sampler);

/// Shows, saves and checks the results, and makes `mismatches`.
QStringList cResults(const HostStep &step, HostLanguage language);

} // namespace kiln
