#include "ui/record/record_setup.h"

#include "core/base/command_words.h"
#include "core/base/files.h"
#include "core/base/installation.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace kiln::ui {
namespace {

const Preference<QString> recordCommand{"record/command", {}};
const Preference<QString> recordFolder{"record/folder", {}};
const Preference<QString> recordOutput{"record/output", {}};
const Preference<QString> recordKernels{"record/kernels", {}};
constexpr Preference<int> recordSkip{"record/skip", 0};
constexpr Preference<int> recordCount{"record/count", 1};
constexpr Preference<int> recordLimit{"record/limitMebibytes", int(spool::defaultLimit / limits::mebibyte)};

QString withHomeSpelledOut(const QString &word)
{
    return word == "~" || word.startsWith("~/") ? QDir::homePath() + word.mid(1) : word;
}

} // namespace

RecordSetup RecordSetup::load(const Preferences &preferences)
{
    return {preferences.get(recordCommand), preferences.get(recordFolder), preferences.get(recordOutput),
            preferences.get(recordKernels), preferences.get(recordSkip),   preferences.get(recordCount),
            preferences.get(recordLimit)};
}

void RecordSetup::store(Preferences &preferences) const
{
    preferences.set(recordCommand, command);
    preferences.set(recordFolder, folder);
    preferences.set(recordOutput, output);
    preferences.set(recordKernels, kernels);
    preferences.set(recordSkip, skip);
    preferences.set(recordCount, count);
    preferences.set(recordLimit, limitMebibytes);
}

RecordSetup RecordSetup::example()
{
    const QString program = installedFile("kiln-example");
    return {.command = program.isEmpty() ? QString() : quotedWord(program),
            .folder = folderOf(program),
            .output =
                QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/kiln/examples/recorded"};
}

Expected<RecordingRequest> RecordSetup::request() const
{
    static const QRegularExpression assignment(R"(^[A-Za-z_]\w*=)");
    static const QRegularExpression separators(R"([\s,]+)");
    static const QRegularExpression ofShell(R"(\A(\|\|?|&&?|;|[0-9&]?[<>].*)\z)");
    KILN_TRY(QStringList words, splitCommand(command));
    for (const QString &word : std::as_const(words)) {
        if (word.contains(ofShell) && command.split(' ').contains(word)) {
            return failure(
                subst(Tr::tr("The command has '%1', but no shell runs it. Write it as: sh -c 'COMMAND'"), word));
        }
    }
    std::ranges::transform(words, words.begin(), withHomeSpelledOut);
    ApplicationRequest application{.folder = absolutePath(withHomeSpelledOut(folder)),
                                   .streams = ApplicationRequest::Streams::Captured,
                                   .kernels = kernels.split(separators, Qt::SkipEmptyParts),
                                   .skip = skip,
                                   .count = count,
                                   .limit = limitMebibytes * limits::mebibyte,
                                   .timesKernels = true};
    while (words.value(0).contains(assignment))
        application.environment << words.takeFirst();
    application.command = words;
    return RecordingRequest{application, {.output = absolutePath(withHomeSpelledOut(output), application.folder)}};
}

QString quotedWord(QString word)
{
    static const QRegularExpression plain(R"(\A[\w/.+-]+\z)", QRegularExpression::UseUnicodePropertiesOption);
    return word.contains(plain) ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

} // namespace kiln::ui
