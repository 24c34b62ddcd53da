#pragma once

#include "core/opencl/program_call.h"
#include "core/protocol/build_job.h"

#include <QCache>

namespace kiln::opencl {

struct BuiltProgram {
    Shared<cl_program> program; ///< Null if the build failed.
    BuildOutcome outcome;
};

/// Builds programs for one device of the worker's driver. Lives on the worker's main thread.
class ProgramBuilder : public QObject {
    Q_OBJECT
public:
    explicit ProgramBuilder(cl_device_id device);

    cl_device_id device() const { return m_device; }
    cl_context context() const { return m_context.get(); }

    /// Always asks the driver, and describes the result.
    QFuture<BuiltProgram> build(BuildJob job);

    /// The program of an earlier build with the same key, without an outcome; else a new build.
    QFuture<BuiltProgram> programFor(BuildJob job);

signals:
    /// A call is about to be made, and may be the process's last.
    void stageStarted(const kiln::Stage &stage);

private:
    struct Step {
        Shared<cl_program> program;
        Stage stage;
    };

    QFuture<Shared<cl_program>> runStages(BuildJob job, BuildOutcome *outcome);
    QFuture<Shared<cl_program>> buildModule(BuildJob job, BuildOutcome *outcome);
    QFuture<Step> buildSource(Unit unit);
    QFuture<Step> buildBinary(Step loaded, QString options);
    QFuture<Step> compile(Unit unit, int index);
    QFuture<Step> link(QList<Shared<cl_program>> inputs, QString options);
    QFuture<Step> call(Stage stage, DriverCall call);
    Step load(const QByteArray &binary, int index);
    Shared<cl_program> fromSpirV(const QByteArray &module, cl_int *error) const;
    Shared<cl_program> fromSource(const QByteArray &text) const;
    BinaryType binaryTypeOf(cl_program program) const;

    cl_device_id m_device;
    cl_int m_contextError = CL_SUCCESS;
    Shared<cl_context> m_context;
    QCache<QByteArray, Shared<cl_program>> m_recent{32};
};

} // namespace kiln::opencl
