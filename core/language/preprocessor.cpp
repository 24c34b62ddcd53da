#include "core/language/preprocessor.h"

#include "core/base/limits.h"
#include "core/language/staged_unit.h"

#include <QProcess>
#include <QRegularExpression>

namespace kiln::language {
namespace {

/// A line marker writes each byte outside ASCII in octal.
QString unescaped(const QString &name)
{
    QByteArray bytes;
    for (qsizetype index = 0; index < name.size(); ++index) {
        const bool isEscape = name[index] == '\\' && index + 1 < name.size();
        index += isEscape;
        if (isEscape && name[index].isDigit()) {
            bytes += char(name.mid(index, 3).toInt(nullptr, 8));
            index += 2;
        } else {
            bytes += QString(name[index]).toUtf8();
        }
    }
    return QString::fromUtf8(bytes);
}

QString usersPart(const QByteArray &output, const StagedUnit &files)
{
    static const QRegularExpression marker(R"re(^# (\d+) "(.*)"([ \d]*)$)re");
    QString text;
    QString file;
    QString shownFile;
    int number = 0;
    int shownNumber = 0;
    for (const QString &line : QString::fromUtf8(output).split('\n')) {
        if (const QRegularExpressionMatch match = marker.match(line); match.hasMatch()) {
            // With no flags and an unknown name it is a #line directive, in the same file.
            const QString path = files.userPath(unescaped(match.captured(2)));
            if (!path.isEmpty() || match.capturedLength(3) > 0 || match.captured(2).startsWith('<'))
                file = path;
            number = match.captured(1).toInt();
            continue;
        }
        if (!file.isEmpty() && !line.trimmed().isEmpty()) {
            if (!text.isEmpty() && (file != shownFile || number > shownNumber + 1))
                text += '\n';
            if (file != shownFile)
                text += "// " + file + ':' + QString::number(number) + '\n';
            text += line + '\n';
            shownFile = file;
            shownNumber = number;
        }
        ++number;
    }
    return text;
}

} // namespace

Preprocessed preprocess(const Question &question)
{
    const StagedUnit files(question);
    QProcess clang;
    clang.start(QFileInfo::exists(KILN_CLANG_PROGRAM) ? KILN_CLANG_PROGRAM : "clang",
                files.arguments() << "-E" << "-w" << files.source());
    if (!clang.waitForStarted())
        return {.errors = clang.program() + ": " + clang.errorString()};
    while (clang.bytesAvailable() < limits::sourceBytes && clang.waitForReadyRead(-1)) {
    }
    const bool isCut = clang.bytesAvailable() >= limits::sourceBytes;
    if (isCut)
        clang.kill();
    clang.waitForFinished(-1);
    return {usersPart(clang.readAllStandardOutput(), files),
            files.withUserPaths(QString::fromUtf8(clang.readAllStandardError())), isCut};
}

} // namespace kiln::language
