// Building for a target, inside a worker. The compilers are the worker's children, so they end with it at a time-out or
// a cancel, and their files go with its scratch folder.
#pragma once

#include "core/compilers/reported_kernels.h"
#include "core/options/option_line.h"
#include "core/protocol/build_job.h"
#include "core/targets/toolchain.h"

#include <QProcessEnvironment>

namespace kiln {

/// One build. It takes the stages of a driver's, and a vendor's class says which programs make each of them.
class TargetCompiler {
public:
    TargetCompiler(Chip chip, Toolchain tools, BuildJob job);
    virtual ~TargetCompiler() = default;
    Q_DISABLE_COPY_MOVE(TargetCompiler)

    /// Writes below the current folder. If a program crashes, this process ends with that program's last words.
    BuildOutcome build(const std::function<void(const Stage &)> &onStage);

protected:
    /// A source among its headers, or what link() made.
    struct Input {
        QString file;
        OptionLine options;
        bool isSource = false;
    };

    virtual bool compile(const Input &source, const QString &object) = 0;
    /// Makes a saved object, which lies at this path, fit for link().
    virtual bool load(const QString & /*object*/) { return true; }
    virtual bool link(const QStringList &objects, const QString &linked) = 0;
    /// Makes the executable, and puts all about it into the outcome.
    virtual bool finish(const Input &input) = 0;
    /// The bytes that an object or a library is saved as.
    virtual QByteArray saved(const QString &object) { return bytesOf(object); }

    /// What the program prints goes to the stage's log.
    bool run(const QString &program, const QStringList &arguments,
             const QProcessEnvironment &environment = QProcessEnvironment::InheritFromParent);
    /// Adds its stdout to the outcome's code.
    bool list(CodeLanguage language, const QStringList &arguments);
    /// For compilers that leave such functions to the driver's loader. True if there is none.
    bool refuseUndefined(const QStringList &functions);
    void addKernels(const QList<ReportedKernel> &kernels);
    static QByteArray bytesOf(const QString &file);

    const Chip &chip() const { return m_chip; }
    const Toolchain &tools() const { return m_tools; }
    const BuildJob &job() const { return m_job; }
    BuildOutcome &outcome() { return m_outcome; }
    QString &log() { return m_log; }

private:
    bool inStage(Stage stage, const std::function<bool()> &work);
    bool withSource(int index, const std::function<bool(const Input &)> &work);
    bool makeObject(int index, const QString &object);
    bool runStages();

    Chip m_chip;
    Toolchain m_tools;
    BuildJob m_job;
    std::function<void(const Stage &)> m_onStage;
    BuildOutcome m_outcome;
    QString m_log;
};

std::unique_ptr<TargetCompiler> makeAmdCompiler(const Chip &chip, const Toolchain &tools, const BuildJob &job);
std::unique_ptr<TargetCompiler> makeIntelCompiler(const Chip &chip, const Toolchain &tools, const BuildJob &job);
std::unique_ptr<TargetCompiler> makeNvidiaCompiler(const Chip &chip, const Toolchain &tools, const BuildJob &job);
std::unique_ptr<TargetCompiler> makeSpirVCompiler(const Chip &chip, const Toolchain &tools, const BuildJob &job);

} // namespace kiln
