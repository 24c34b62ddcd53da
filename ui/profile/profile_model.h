#pragma once

#include "core/profile/profile.h"

#include <QAbstractItemModel>

namespace kiln::ui {

/// A row for each line, the worst first, with its advice as the one child. The figures follow the first column.
class ProfileModel : public QAbstractItemModel {
    Q_OBJECT
public:
    enum Role { SortRole = Qt::UserRole, PlaceRole };
    using QAbstractItemModel::QAbstractItemModel;

    void setProfile(std::shared_ptr<const Profile> profile);
    const std::shared_ptr<const Profile> &profile() const { return m_profile; }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Profile> m_profile;
};

} // namespace kiln::ui
