#pragma once

#include "ui/remotes/remotes_model.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace kiln::ui {

class ItemView;
class NoticeBar;

/// Adds, edits, removes and reconnects remotes. Each change is saved at once. It deletes itself when closed.
class RemotesDialog : public QDialog {
    Q_OBJECT
public:
    RemotesDialog(DeviceCatalog &catalog, QWidget *parent);

private:
    Remote current() const;
    void showCurrent();
    /// An empty one is added.
    void edit(const Remote &remote);
    void save();

    DeviceCatalog &m_catalog;
    RemotesModel *m_model;
    ItemView *m_view;
    QLabel *m_details;
    NoticeBar *m_notices;
    QList<QPushButton *> m_needRemote;
};

} // namespace kiln::ui
