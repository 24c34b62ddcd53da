#include "ui/kernels/kernels_model.h"

#include "core/base/tr.h"
#include "core/report/kernel_report.h"
#include "ui/look/icons.h"
#include "ui/widgets/controls.h"

namespace kiln::ui {

// An index's id is 0 for a kernel, and for an argument its kernel's row plus 1.

void KernelsModel::setBuild(const BuildResult &build, const QString &filter)
{
    beginResetModel();
    m_build = build;
    m_listed = build.kernels;
    const auto matches = [&](const QString &text) { return text.contains(filter, Qt::CaseInsensitive); };
    m_listed.removeIf([&](const Kernel &kernel) {
        return !matches(kernel.name) && std::ranges::none_of(kernel.arguments, matches, declarationOf);
    });
    endResetModel();
}

const Kernel *KernelsModel::kernelAt(const QModelIndex &index) const
{
    return index.isValid() ? &m_listed[index.parent().isValid() ? index.parent().row() : index.row()] : nullptr;
}

const Argument *KernelsModel::argumentAt(const QModelIndex &index) const
{
    return index.parent().isValid() ? &kernelAt(index)->arguments[index.row()] : nullptr;
}

QList<Diagnostic> KernelsModel::warningsAt(const QModelIndex &index) const
{
    const Place place = argumentAt(index) ? argumentAt(index)->place : kernelAt(index)->place;
    QList<Diagnostic> warnings;
    for (const Diagnostic &diagnostic : m_build.diagnostics) {
        if (diagnostic.severity == Severity::Warning && place.line > 0 && diagnostic.place == place)
            warnings << diagnostic;
    }
    return warnings;
}

QModelIndex KernelsModel::find(const QString &kernel, const QString &argument) const
{
    const auto found = std::ranges::find(m_listed, kernel, &Kernel::name);
    if (found == m_listed.end())
        return {};
    const QModelIndex parent = index(int(found - m_listed.begin()), 0);
    const auto row = std::ranges::find(found->arguments, argument, &Argument::name) - found->arguments.begin();
    return row < found->arguments.size() && !argument.isEmpty() ? index(int(row), 0, parent) : parent;
}

QModelIndex KernelsModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1) : QModelIndex();
}

QModelIndex KernelsModel::parent(const QModelIndex &child) const
{
    return child.internalId() > 0 ? createIndex(int(child.internalId()) - 1, 0) : QModelIndex();
}

int KernelsModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return int(m_listed.size());
    return argumentAt(parent) || parent.column() > 0 ? 0 : int(kernelAt(parent)->arguments.size());
}

QVariant KernelsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Argument *argument = argumentAt(index);
    if (index.column() == SizeColumn) {
        if (role == Qt::TextAlignmentRole)
            return int(Qt::AlignRight | Qt::AlignVCenter);
        return role == Qt::DisplayRole && argument && argument->size > 0 ? QVariant(argument->size) : QVariant();
    }

    const QString text = argument ? subst("%1: %2", index.row(), declarationOf(*argument)) : kernelAt(index)->name;
    if (role == Qt::DisplayRole)
        return text;
    if (role == Qt::ToolTipRole)
        return plainToolTip(text);
    if (role == Qt::DecorationRole && !warningsAt(index).isEmpty())
        return iconOf(Severity::Warning);
    if (role == Qt::FontRole && !argument) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    return {};
}

QVariant KernelsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return section == SizeColumn ? Tr::tr("Bytes") : Tr::tr("Kernel and arguments");
}

} // namespace kiln::ui
