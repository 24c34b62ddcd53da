#include "app/cli/console.h"

#include "core/base/system.h"

#include <QJsonDocument>

#include <cstdio>

namespace kiln::cli {
namespace {

bool progressIsShown = false;

void writeTo(std::FILE *stream, const QByteArray &bytes)
{
    if (std::exchange(progressIsShown, false))
        std::fputs("\r\033[K", stderr);
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

} // namespace

void print(const QString &text)
{
    writeTo(stdout, text.toUtf8());
}

void printJson(const QJsonObject &document)
{
    writeTo(stdout, QJsonDocument(document).toJson());
}

void complain(const QString &message)
{
    writeTo(stderr, "kiln-cli: " + message.toUtf8() + '\n');
}

void showProgress(const QString &status)
{
    constexpr qsizetype widest = 78; // a line that wraps could not be wiped
    if (!system::standardErrorIsTerminal())
        return;
    writeTo(stderr, status.simplified().left(widest).toUtf8());
    progressIsShown = true;
}

} // namespace kiln::cli
