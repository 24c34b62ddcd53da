#pragma once

#include "core/base/async.h"
#include "core/base/latest.h"
#include "core/data/statistics.h"
#include "ui/buffers/shown_buffer.h"

#include <QWidget>

class QAction;
class QCheckBox;
class QComboBox;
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

    /// These need a current buffer.
    void askWhereToSave();
    QFuture<void> findNext(bool mismatch);

    NoticeBar &notices() const { return *m_notices; }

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
    void offerNeighbours();
    QList<ShownBuffer> tabled() const;
    void goToTyped();
    void showView();
    QFuture<void> survey();
    void goTo(qint64 element);
    QFuture<void> save(Buffer buffer, qint64 width, QString path);

    QList<ShownBuffer> m_buffers;
    QSet<QString> m_neighbours; ///< The names of those that the table shows beside the current one.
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
};

} // namespace kiln::ui
