#pragma once

#include "core/model/build.h"

#include <QAbstractItemModel>

namespace kiln::ui {

/// The kernels of one build, each with its arguments below it.
class KernelsModel : public QAbstractItemModel {
    Q_OBJECT
public:
    enum Column { DeclarationColumn, SizeColumn, ColumnCount };

    /// It lists the kernels whose name, or an argument's declaration, has `filter` in it.
    void setBuild(const BuildResult &build, const QString &filter = {});
    const BuildResult &build() const { return m_build; }

    /// Of the row, or of its parent. Null for an invalid index.
    const Kernel *kernelAt(const QModelIndex &index) const;
    /// Null for a kernel's row.
    const Argument *argumentAt(const QModelIndex &index) const;
    QList<Diagnostic> warningsAt(const QModelIndex &index) const;
    /// An argument's row or, if there is none of that name, the kernel's.
    QModelIndex find(const QString &kernel, const QString &argument) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    BuildResult m_build;
    QList<Kernel> m_listed;
};

} // namespace kiln::ui
