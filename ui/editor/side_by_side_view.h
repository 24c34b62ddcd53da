#pragma once

#include "core/compare/line_diff.h"
#include "core/model/diagnostic.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_view.h"

namespace kiln::ui {

/// Two texts with their lines paired. They can be long: make it off the UI thread.
struct PairedTexts {
    QStringList titles{{}, {}};
    QString syntax; ///< The name of a definition of KSyntaxHighlighting.
    QStringList left;
    QStringList right;
    QList<LinePair> rows;
    bool hasRight = true;
    /// If they are code: the source line that each line comes from.
    QList<Place> leftOrigins;
    QList<Place> rightOrigins;
};

/// The colour that a source line shares with its instructions.
QColor bandOf(const Place &origin);
QColor litBand();

/// Shows them side by side. Only the lines in sight are highlighted, so length costs nothing.
class SideBySideView : public ItemView {
    Q_OBJECT
public:
    explicit SideBySideView(const QString &name);

    void setTexts(const PairedTexts &texts);
    /// Goes to the start of the next run of differing lines, wrapping around at the end.
    void goToNextDifference();

    /// It has no file if the cell has no origin.
    Place originAt(const QModelIndex &index) const;
    /// Lights the lines that come from there, and returns the first. Without `tied` no line shows its origin.
    QModelIndex light(const Place &origin, bool tied = true);

    /// Only up and down, so that the start of each line stays where it is.
    void scrollTo(const QModelIndex &index, ScrollHint hint) override;

private:
    class Model;
    class Delegate;
    Model *m_model;
    Delegate *m_delegate;
};

} // namespace kiln::ui
