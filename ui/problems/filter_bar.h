#pragma once

#include "core/diagnostics/problem_groups.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace kiln::ui {

/// Chooses which problems are listed, and how.
class ProblemFilterBar : public QWidget {
    Q_OBJECT

public:
    ProblemFilterBar();

    bool showsFolder() const;
    void setShowsFolder(bool shows);
    Grouping grouping() const;
    ProblemFilter filter() const;
    /// Whether it may be hiding a problem.
    bool isFiltering() const;

    /// What there is to choose from.
    void offerFolder(bool hasFolder);
    void offerReporters(const QStringList &reporters);

signals:
    void changed();

private:
    QComboBox *m_scope;
    QComboBox *m_severity;
    QComboBox *m_reporter;
    QComboBox *m_grouping;
    QLineEdit *m_words;
};

} // namespace kiln::ui
