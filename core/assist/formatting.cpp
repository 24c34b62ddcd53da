#include "core/assist/formatting.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QProcess>
#include <QXmlStreamReader>

namespace kiln {
namespace {

/// clang-format's own fallback can only be a named style, with no indentation of the user's choice.
QString styleFor(const FormatRequest &request)
{
    for (QString folder, next = folderOf(request.path); next != folder; next = folderOf(folder)) {
        folder = next;
        if (QFileInfo::exists(folder + "/.clang-format") || QFileInfo::exists(folder + "/_clang-format"))
            return "file";
    }
    return subst("{BasedOnStyle: LLVM, IndentWidth: %1, TabWidth: %1, UseTab: %2, ColumnLimit: 120, "
                 "BreakBeforeBraces: Linux, SortIncludes: false}",
                 request.indentWidth, request.indentWithTabs ? "ForIndentation" : "Never");
}

QList<Replacement> readReplacements(const QByteArray &output, const QByteArray &bytes)
{
    QList<Replacement> replacements;
    qsizetype lastByte = 0;
    qsizetype lastCharacter = 0;
    const auto characterAt = [&](qsizetype byte) {
        lastCharacter += QString::fromUtf8(bytes.mid(lastByte, byte - lastByte)).size();
        lastByte = byte;
        return lastCharacter;
    };
    for (QXmlStreamReader xml(output); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"replacement")
            continue;
        const qsizetype offset = xml.attributes().value("offset").toLongLong();
        const qsizetype start = characterAt(offset);
        const qsizetype end = characterAt(offset + xml.attributes().value("length").toLongLong());
        replacements << Replacement{start, end - start,
                                    xml.readElementText().remove('\r')}; // line ends come at the save
    }
    return replacements;
}

} // namespace

Expected<QList<Replacement>> formatSource(const FormatRequest &request)
{
    QStringList arguments{"--output-replacements-xml", "--assume-filename=" + request.path,
                          "--style=" + styleFor(request)};
    if (request.firstLine > 0)
        arguments << subst("--lines=%1:%2", request.firstLine, request.lastLine);
    QProcess process;
    process.start("clang-format", arguments);
    if (!process.waitForStarted())
        return failure(Tr::tr("Formatting needs the program clang-format. Install the package of that name."));

    const QByteArray bytes = request.text.toUtf8();
    process.write(bytes);
    process.closeWriteChannel();
    if (!process.waitForFinished())
        return failure(Tr::tr("clang-format did not finish in time."));
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return failure(subst(Tr::tr("clang-format failed: %1"),
                             QString::fromUtf8(process.readAllStandardError()).simplified().left(400)));
    return readReplacements(process.readAllStandardOutput(), bytes);
}

} // namespace kiln
