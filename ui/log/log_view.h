#pragma once

#include "core/model/build.h"
#include "ui/widgets/controls.h"

namespace kiln::ui {

struct LogRow {
    enum class Kind { Text, Heading, Remark };
    QString text;
    Kind kind = Kind::Text;
    Place place; ///< Where a click leads.
};

/// Kiln's notes, and then each stage's log as the driver wrote it. Logs can be long: call it off the UI thread.
QList<LogRow> logRowsOf(const BuildResult &result);

/// Shows a log of any length. A line that names a place is a link.
class LogView : public ItemView {
    Q_OBJECT
public:
    explicit LogView(const QString &emptyText);

    void setRows(const QList<LogRow> &rows);

signals:
    void placeChosen(const kiln::Place &place);

private:
    class Model;
    Model *m_model;
};

} // namespace kiln::ui
