#pragma once

#include "tests/bench/harness/benchmark.h"
#include "tests/support/program.h"
#include "tests/support/sandbox.h"

#include <QEventLoop>
#include <QProcess>
#include <QThread>

namespace kiln::bench {

/// One warm bare process a core. Each takes the next build as soon as it is free.
class BareBuilders {
public:
    BareBuilders(const test::Sandbox &sandbox, const QString &options) : m_sandbox(sandbox)
    {
        for (QProcess &process : m_processes)
            process.start(test::builtProgram("bare-build"), {"-", options});
    }

    ~BareBuilders()
    {
        for (QProcess &process : m_processes) {
            process.closeWriteChannel();
            process.waitForFinished();
        }
    }
    Q_DISABLE_COPY_MOVE(BareBuilders)

    /// Of `count` sources that differ in the macro FACTOR.
    double buildMs(const QByteArray &source, int count)
    {
        QStringList files;
        for (int each = 0; each < count; ++each)
            files << m_sandbox.write(QString("bare%1.cl").arg(each),
                                     "#define FACTOR " + QByteArray::number(++m_serial) + '\n' + source);
        QEventLoop loop;
        int done = 0;
        const auto feed = [&](QProcess &process) {
            if (!files.isEmpty())
                process.write(files.takeLast().toUtf8() + '\n');
        };
        for (QProcess &process : m_processes) {
            QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
            QObject::connect(&process, &QProcess::readyRead, &loop, [&] {
                done += int(process.readAll().count('\n'));
                feed(process);
                if (done == count)
                    loop.quit();
            });
        }
        const double ms = elapsedMs([&] {
            std::ranges::for_each(m_processes, feed);
            loop.exec();
        });
        require(done == count, "bare-build failed");
        return ms;
    }

private:
    const test::Sandbox &m_sandbox;
    std::vector<QProcess> m_processes{size_t(QThread::idealThreadCount())};
    int m_serial = 1;
};

} // namespace kiln::bench
