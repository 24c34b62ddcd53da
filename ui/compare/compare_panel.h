#pragma once

#include "ui/compare/matrix_model.h"
#include "ui/shell/shell.h"
#include "ui/widgets/lazy_panel.h"

class QCheckBox;
class QComboBox;
class QPushButton;
class QSplitter;
class QStackedWidget;

namespace kiln::ui {

class CellDetails;
class MatrixView;

/// A program's matrix of devices by option sets, above the details of its current cell.
class ComparePanel : public QWidget {
    Q_OBJECT
public:
    explicit ComparePanel(const Shell &shell);
    ~ComparePanel() override;

    /// Stops the comparison that is under way, if any, and starts another.
    QFuture<void> compare();
    void askWhereToExport();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void createActions();
    void layOut();
    CellDetails *makeDetails();
    void showChoices();
    void takeChoices();
    void noteIfOutdated();
    Expected<ComparisonRequest> request() const;
    void showComparison();
    void showCurrentCell();
    void fitMatrix();
    void adoptCurrentCell();
    QFuture<void> exportTo(QString path);
    qsizetype currentCell() const;

    const Shell &m_shell;
    Comparison *m_comparison = nullptr; ///< That of the program in front.
    bool m_splitByUser = false;

    MatrixModel *m_model;
    QPushButton *m_start;
    QComboBox *m_rows;
    QComboBox *m_columns;
    QCheckBox *m_buildsOnly;
    NoticeBar *m_notices;
    QStackedWidget *m_pages;
    QSplitter *m_splitter;
    MatrixView *m_view;
    LazyPanel<CellDetails> *m_details;
    QAction *m_adopt = nullptr;
    QAction *m_makeReference = nullptr;
    QAction *m_export = nullptr;
};

} // namespace kiln::ui
