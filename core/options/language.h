// The one place that reads the value of -cl-std.
#pragma once

#include "core/model/device.h"
#include "core/options/option_line.h"

namespace kiln {

struct Language {
    /// As __OPENCL_C_VERSION__ counts. C++ for OpenCL has the version of the OpenCL C that it extends.
    int version = 120;
    bool isCpp = false;

    /// Its value of -cl-std.
    QString name() const;
    bool operator==(const Language &) const = default;
};

/// For a value such as "CL3.1" or "CLC++2021", in any letter case.
std::optional<Language> languageNamed(const QString &value);

/// A .clcpp file, which is C++ for OpenCL whatever the options say.
bool isCppFile(const QString &path);

/// Whether their -cl-std names a version of C++ for OpenCL.
bool namesCpp(const OptionLine &options);

/// What the device compiles under these options: the one that they name, else its driver's default.
Language languageOf(const OptionLine &options, const Device &device);

/// The values of -cl-std that the device lists and can have, oldest first. Oclgrind, an OpenCL 1.2 device, lists CL3.0
/// and refuses it.
QStringList usableLanguages(const Device &device);

} // namespace kiln
