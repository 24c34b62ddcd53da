#pragma once

#include "core/model/build.h"

#include <QStandardItemModel>

namespace kiln::ui {

/// The project tree: sources, embedded headers and launches, each group under a heading.
class ProjectModel : public QStandardItemModel {
    Q_OBJECT
public:
    enum class Kind { Heading, Source, Header, Launch };
    enum Role { KindRole = Qt::UserRole, PathRole };
    using QStandardItemModel::QStandardItemModel;

    void setProject(const Project &project);
    /// Marks the embedded headers that none of these builds has come to.
    void markUnusedHeaders(const QList<BuildResult> &builds);

    static Kind kindOf(const QModelIndex &index) { return Kind(index.data(KindRole).toInt()); }

private:
    QStandardItem *addGroup(const QString &title, bool isEmpty);

    std::optional<Project> m_shown;
};

} // namespace kiln::ui
