#pragma once

#include "core/base/async.h"
#include "core/base/latest.h"
#include "core/data/statistics.h"
#include "ui/buffers/shown_buffer.h"

#include <QWidget>

class QAction;
class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QStackedWidget;
class QToolButton;

namespace kiln::ui {

class BufferTable;
class LinePlot;
class NoticeBar;
class PictureView;
class WrappingRow;

/// Some buffers, with their differences from a reference marked: one as a plot or a picture, or any of them side by
/// side in a table. It shares their bytes, and whatever reads a whole buffer runs on the thread pool.
class BufferViewer : public QWidget {
    Q_OBJECT
public:
    explicit BufferViewer(const QString &emptyText);

    /// Shows the one named `preferred`, else the one of the name that it showed last, else the first.
    void setBuffers(const QList<ShownBuffer> &buffers, const QString &preferred = {});
    /// Null while there is none.
    const ShownBuffer *current() const;

    /// For the owner's own controls: before the choice of the buffer, and in the menu beside Save.
    void addLeadingWidget(QWidget *widget);
    void addBufferAction(QAction *action);

    /// For the chosen element: a button below the views, and an entry of their context menu. A double click on a row
    /// triggers the first.
    void addElementAction(QAction *action);

    struct Element {
        QString buffer;
        qint64 index = -1;
    };
    /// With no index if none is chosen.
    Element chosenElement() const;
    /// For buffers of one shape: the table always has all of them, in their order, and that of its chosen column is
    /// current.
    void tableAll() { m_tablesAll = true; }

    /// These need a current buffer.
    void goTo(qint64 element);
    void askWhereToSave();
    QFuture<void> findNext(bool mismatch);

    NoticeBar &notices() const { return *m_notices; }

signals:
    /// By the user, in any of the views.
    void elementPicked(qint64 element);
    void currentChanged();

private:
    enum View { Table, Plot, Picture };
    struct Survey {
        Statistics statistics;
        std::pair<Number, Number> colourRange;
        qint64 mismatches = 0;
    };

    void createControls();
    void layOut(const QString &emptyText);
    void showBuffer();
    void showCurrent();
    void followColumn();
    void offerNeighbours();
    QList<ShownBuffer> tabled() const;
    void goToTyped();
    void showView();
    QFuture<void> survey();
    void pick(qint64 element);
    QFuture<void> save(Buffer buffer, qint64 width, QString path);

    QList<ShownBuffer> m_buffers;
    QSet<QString> m_neighbours; ///< The names of those that the table shows beside the current one.
    bool m_tablesAll = false;
    QString m_lastName;
    QList<qint64> m_lastShape;
    Latest m_latest;

    QStackedWidget *m_pages = nullptr;
    WrappingRow *m_bar = nullptr;
    QComboBox *m_choice = nullptr;
    QComboBox *m_view = nullptr;
    QToolButton *m_beside = nullptr;
    QComboBox *m_lane = nullptr;
    QCheckBox *m_hexadecimal = nullptr;
    QSpinBox *m_rowLength = nullptr;
    QLineEdit *m_goTo = nullptr;
    QAction *m_nextNonFinite = nullptr;
    QAction *m_nextMismatch = nullptr;
    QMenu *m_menu = nullptr;
    NoticeBar *m_notices = nullptr;
    QStackedWidget *m_views = nullptr;
    BufferTable *m_table = nullptr;
    LinePlot *m_plot = nullptr;
    PictureView *m_picture = nullptr;
    QLabel *m_summary = nullptr;
    QLabel *m_pointed = nullptr;
    QHBoxLayout *m_elementRow = nullptr;
};

} // namespace kiln::ui
