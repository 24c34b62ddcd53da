#pragma once

#include "core/base/tr.h"
#include "core/debug/debugger.h"
#include "core/debug/stepping.h"
#include "core/debug/values.h"
#include "tests/core/run/run_fixture.h"

#include <QRandomGenerator>

namespace kiln::debug {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
inline void PrintTo(const Moment &moment, std::ostream *out)
{
    *out << "item " << moment.item << ", step " << moment.step;
}

} // namespace kiln::debug

namespace kiln::test {

/// Such as "s = 6, tile[3] = 1.5".
inline QString listOf(const QList<debug::Value> &values)
{
    QStringList texts;
    for (const debug::Value &value : values)
        texts << value.name + " = " + value.text;
    return texts.join(", ");
}

/// Tests name a line by a comment at its end, such as `// @sum`.
class DebugFixture : public RunFixture {
public:
    void SetUp() override { KILN_REQUIRE_DRIVER("oclgrind"); }

    debug::DebugRequest debugRequest(const QByteArray &source, const QByteArray &launch, const debug::Id &item = {})
    {
        return {.run = {requestFor("oclgrind", source), {launchOf(launch)}}, .item = item};
    }

    debug::DebugResult tryRecording(const debug::DebugRequest &request)
    {
        return waitFor(debug::recordGroup(runner, request));
    }

    debug::Record recordOf(const debug::DebugRequest &request)
    {
        const debug::DebugResult result = tryRecording(request);
        if (!result.record)
            qFatal("There is no record: %s", qPrintable(messagesOf(result.run)));
        return *result.record;
    }

    Place placeOf(const QByteArray &mark, const QString &file = "k.cl") const
    {
        const QByteArray text = sandbox.read(file);
        EXPECT_THAT(text, Has("// @" + mark + '\n'));
        return {sandbox.path(file), int(text.left(text.indexOf("// @" + mark + '\n')).count('\n')) + 1};
    }

    debug::Moment momentAt(const debug::Record &record, const QByteArray &mark, int item = 0, int pass = 1) const
    {
        const QList<debug::Moment> passes = debug::passesOf(record, item, placeOf(mark));
        EXPECT_GE(passes.size(), pass) << mark.constData();
        return passes.value(pass - 1);
    }

    /// The name of the line, or else its text.
    static QString markAt(const debug::Record &record, debug::Moment moment)
    {
        const Place place = record.placeAt(moment);
        QFile file(place.file);
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return QString(file.readAll().split('\n').value(place.line - 1)).section("// @", -1).trimmed();
    }

    /// Its text, or why it has none.
    static QString watch(const debug::Record &record, debug::Moment moment, const QString &expression, int frame = 0)
    {
        const Expected<debug::Value> value = debug::evaluate(record, moment, expression, frame);
        return value ? value->text : value.error();
    }
};

} // namespace kiln::test
