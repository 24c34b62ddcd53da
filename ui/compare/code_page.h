#pragma once

#include "core/base/latest.h"
#include "core/compare/comparison.h"
#include "core/compare/generated_code.h"
#include "ui/editor/listing_view.h"
#include "ui/shell/shell.h"

class QComboBox;

namespace kiln::ui {

/// The generated code of a cell beside another's. Binaries are costly, so it fetches them only while it is in sight.
class CodePage : public QWidget {
    Q_OBJECT
public:
    explicit CodePage(const Shell &shell);

    /// It may be null, and must live until the next call.
    void setComparison(const Comparison *comparison);
    void setCell(qsizetype cell);

protected:
    void showEvent(QShowEvent *event) override;

private:
    using Code = Expected<QList<Listing>>;

    QFuture<Code> codeOf(qsizetype cell);
    QFuture<void> showCode();
    void checkTies();

    const Shell &m_shell;
    const Comparison *m_comparison = nullptr;
    qsizetype m_cell = -1;
    QHash<qsizetype, QFuture<Code>> m_code;
    Latest m_latest;
    bool m_isShown = false;

    QComboBox *m_other;
    ListingView *m_view;
};

} // namespace kiln::ui
