#pragma once

#include "core/diagnostics/problem_groups.h"

#include <QAbstractItemModel>

namespace kiln::ui {

/// A row for each problem, under that of its group if there are groups. Its hint and its notes hang under it.
class ProblemsModel : public QAbstractItemModel {
    Q_OBJECT
public:
    enum Column { MessageColumn, PlaceColumn, ReportersColumn, ProgramsColumn };
    using QAbstractItemModel::QAbstractItemModel;

    struct Contents {
        QList<ProblemGroup> groups;
        Grouping grouping = Grouping::None;
        QString folder; ///< Paths below it are shown relative to it.
        bool namesPrograms = false;
    };
    void setContents(const Contents &contents);

    /// Null for a group.
    const ListedProblem *problemAt(const QModelIndex &index) const;
    /// The problem or note of a row. For a hint, its problem.
    const Diagnostic *diagnosticAt(const QModelIndex &index) const;
    bool isHint(const QModelIndex &index) const;
    QString groupAt(const QModelIndex &index) const;
    /// The row of a problem with the same place and message in that group, if there is one.
    QModelIndex indexOf(const QString &group, const Diagnostic &diagnostic) const;
    qsizetype problemCount() const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// The way to a row. What lies below the row is -1.
    struct Path {
        int group = -1;
        int problem = -1;
        int detail = -1;
    };
    Path pathOf(const QModelIndex &index) const;
    QModelIndex indexOf(const Path &path, int column = 0) const;
    QVariant groupData(const ProblemGroup &group, int role) const;
    QString textAt(const QModelIndex &index) const;

    Contents m_contents;
};

} // namespace kiln::ui
