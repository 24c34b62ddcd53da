#include "core/record/hand_back.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/compilers/module_compiler.h"
#include "core/compilers/spirv_module.h"
#include "core/options/option_line.h"
#include "core/record/recorded_from.h"
#include "core/sources/header_files.h"

#include <QRegularExpression>

namespace kiln {
namespace {

bool isSpirVUnit(const Unit &unit)
{
    return unit.isBinary && isSpirV(unit.source.text);
}

} // namespace

Expected<> checkRecorded(const Project &project)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9][\w.-]*\z)");
    if (recordedFrom(project).key.contains(plain))
        return {};
    return failure(
        subst(Tr::tr("%1 was not made by a recording, so Kiln does not know which of the application's "
                     "programs it stands for. Record the application, and edit the project that this gives."),
              fileNameOf(keyOf(project))));
}

QFuture<HandBack> prepareHandBack(Builder &builder, BuildRequest edit, std::stop_token stop)
{
    const RecordedFrom from = recordedFrom(edit.project);
    edit.device = findRecordedDevice(builder.catalog().devices(), from.device).value_or(edit.device);
    HandBack handBack{.edit = edit};
    handBack.build = co_await builder.build(edit, stop);

    const QString name = fileNameOf(keyOf(edit.project));
    const auto isDriversBinary = [](const Unit &unit) { return unit.isBinary && !isSpirVUnit(unit); };
    if (handBack.build.status != Status::Success) {
        handBack.refusal =
            subst(Tr::tr("The application was not started, since %1 does not build on %2."), name, edit.device.label());
    } else if (hasCppSource(*handBack.build.job) || std::ranges::any_of(handBack.build.job->units, isDriversBinary)) {
        handBack.refusal = subst(Tr::tr("The application was not started, since it can be given only OpenCL C and "
                                        "SPIR-V. Make one module of %1 with 'kiln-cli build --target spirv'."),
                                 name);
    } else if (handBack.causes = signatureChanges(from.signatures, signaturesOf(handBack.build.kernels));
               !handBack.causes.isEmpty()) {
        handBack.refusal = subst(
            Tr::tr("The application was not started, since a signature in %1 differs from the one it calls."), name);
    }
    co_return handBack;
}

Expected<> writeHandBack(const HandBack &handBack, const QString &spool, const QString &scratch)
{
    const BuildJob &job = *handBack.build.job;
    const QString key = recordedFrom(handBack.edit.project).key;
    const QString headersFolder = scratch + '/' + key;
    HeaderFiles headers = headerFilesOf(job.units);
    OutputFiles files;
    for (qsizetype index = 0; index < job.units.size(); ++index) {
        const Unit &unit = job.units[index];
        OptionLine options(headers.options[index]);
        QStringList folders = options.includeFolders();
        for (const SourceFile &header : unit.headers) {
            if (!header.includeName.isEmpty())
                headers.files["embedded/" + header.includeName] = header.text;
        }
        if (unit.hasEmbeddedHeaders())
            folders.prepend("embedded");
        for (QString &folder : folders)
            folder = absolutePath(folder, headersFolder);
        options.setIncludeFolders(folders);
        files[subst("%1.%2", index, isSpirVUnit(unit) ? "il" : "source")] = unit.textForDriver();
        files[subst("%1.options", index)] = options.toString().toUtf8();
    }
    if (job.units.size() > 1 || !job.linkOptions.isEmpty())
        files["link.options"] = job.linkOptions.toUtf8();
    KILN_CHECK(writeFolder(headersFolder, headers.files));
    return writeFolder(spool + '/' + spool::replacementsFolder + '/' + key, files);
}

} // namespace kiln
