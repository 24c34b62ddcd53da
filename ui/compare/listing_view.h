#pragma once

#include "core/compare/generated_code.h"
#include "core/compare/line_diff.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_view.h"

namespace kiln::ui {

/// Two listings with their lines paired. They can be long: make it off the UI thread.
struct PairedListings {
    QStringList titles{{}, {}};
    Listing::Kind kind = Listing::Kind::Ptx;
    QStringList left;
    QStringList right;
    QList<LinePair> rows;
};

/// Shows them side by side. Only the lines in sight are highlighted, so length costs nothing.
class ListingView : public ItemView {
    Q_OBJECT
public:
    ListingView();

    void setListings(const PairedListings &listings);
    /// Goes to the start of the next run of differing lines, wrapping around at the end.
    void goToNextDifference();

private:
    class Model;
    class Delegate;
    Model *m_model;
    Delegate *m_delegate;
};

} // namespace kiln::ui
