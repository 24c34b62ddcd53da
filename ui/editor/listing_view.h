#pragma once

#include "core/base/latest.h"
#include "core/compare/listing.h"
#include "ui/editor/editor_tabs.h"
#include "ui/editor/side_by_side_view.h"

class QComboBox;
class QPushButton;
class QSplitter;

namespace kiln::ui {

/// The code of one kernel, alone or beside another build's. Each line is tied to its source line in the editor, both
/// ways. Two listings in one language are paired, with their differences; others scroll apart.
class ListingView : public QWidget {
    Q_OBJECT

public:
    struct Code {
        QString title;
        Expected<QList<Listing>> listings;
    };

    /// `controls` lead its row of controls.
    ListingView(EditorTabs &editors, const QList<QWidget *> &controls);

    /// One or two. The last one decides which kernels and languages there are to choose.
    void setCode(const QList<Code> &code);
    void setMessage(const QString &text);
    /// Turn it off when the source is no longer what the code was made from.
    void setTied(bool tied);
    bool isTied() const { return m_isTied; }

    QString kernel() const;
    void preferKernel(const QString &kernel) { m_preferredKernel = kernel; }

signals:
    void kernelChanged();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void offerChoices();
    Listing chosenOf(const Code &code) const;
    QFuture<void> showChosen();
    void followCursor();
    void light(const Place &origin, const SideBySideView *unmoved = nullptr);
    void paintSource();
    Place cursorLine() const;

    EditorTabs &m_editors;
    QList<Code> m_code;
    QString m_preferredKernel;
    bool m_isTied = true;
    Place m_lit;
    QHash<QString, QSet<int>> m_sourceLines; ///< Of the listings in view, by file.
    Latest m_pairings;

    QComboBox *m_kernels;
    QComboBox *m_languages;
    QLabel *m_summary;
    QPushButton *m_next;
    QLabel *m_note;
    QSplitter *m_split;
    std::array<SideBySideView *, 2> m_views;
};

} // namespace kiln::ui
