// What goes into a launch, and what Oclgrind says of one.
#include "core/data/table.h"
#include "core/run/expression.h"
#include "core/run/oclgrind_report.h"
#include "tests/fuzz/fuzz.h"

#include <QBuffer>

namespace kiln {

/// The input is a .csv file. Kiln must read its own table of that again.
void fuzzTable(const QByteArray &input)
{
    for (const char *name : {"float", "uchar", "long3"}) {
        const DataType type = builtInType(name).value();
        const Expected<Buffer> buffer = decodeTable(QString::fromUtf8(input), type);
        if (!buffer)
            continue;
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        writeCsv(file, *buffer);
        const Expected<Buffer> again = decodeTable(QString::fromUtf8(file.data()), type);
        insist(again && again->count() == buffer->count());
    }
}

/// The input is an expression and, after a NUL, the options with its macros.
void fuzzExpression(const QByteArray &input)
{
    const QStringList parts = QString::fromUtf8(input).split(QChar::Null);
    const Scope scope{.macros = macrosOf(parts.value(1)),
                      .extentOf = [](const QString &, const QString &) { return Expected<qint64>(64); }};
    const Expected<qint64> value = evaluate(parts[0], scope);
    insist(value || !value.error().isEmpty());
    macroNamesIn(parts[0]);
}

/// The input is what Oclgrind printed and, after a NUL, the plugin's records.
void fuzzFindings(const QByteArray &input)
{
    const QByteArrayList parts = input.split('\0');
    insist(readOclgrindReport({parts[0]}, {parts.value(1)}).findings.size() <= input.size());
}

} // namespace kiln
