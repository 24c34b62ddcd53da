#pragma once

#include "core/run/bind_argument.h"

namespace kiln {

/// The launch's arguments, with each that was saved under PoCL's name for it, such as "_cl_step", under its own.
QMap<QString, LaunchArgument> argumentsByOwnName(const Launch &launch, const Kernel &kernel);

/// The arguments of one launch. Each is bound when it is first needed, since any number of the launch may be computed
/// from the size of one, as in "in.width".
class ArgumentsBinding {
public:
    ArgumentsBinding(const Launch &launch, const Kernel &kernel, ArgumentContext context);
    Q_DISABLE_COPY_MOVE(ArgumentsBinding)

    /// For the other numbers of the launch.
    const Scope &scope() const { return m_context.scope; }

    /// In the kernel's order.
    Expected<QList<BoundArgument>> bindAll();

    /// The keys that have no effect, after the place of each bound argument.
    const QList<std::pair<QString, QStringList>> &strayKeys() const { return m_strayKeys; }

private:
    Expected<BoundArgument> bind(const Argument &argument);
    Expected<BoundArgument> bindSame(const Argument &argument, const LaunchArgument &given);
    Expected<qint64> extentOf(const QString &name, const QString &extent);
    Expected<Argument> argumentNamed(const QString &name) const;

    QMap<QString, LaunchArgument> m_given;
    const Kernel &m_kernel;
    ArgumentContext m_context;
    QHash<QString, BoundArgument> m_bound;
    QStringList m_underWay;
    QList<std::pair<QString, QStringList>> m_strayKeys;
};

} // namespace kiln
