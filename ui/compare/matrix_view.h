#pragma once

#include "ui/compare/matrix_model.h"

#include <QTableView>

namespace kiln::ui {

/// Draws each cell as a card. The columns share the width for as long as a card stays readable.
class MatrixView : public QTableView {
    Q_OBJECT
public:
    explicit MatrixView(MatrixModel &model);

    /// With every row in sight.
    QSize sizeHint() const override;
};

} // namespace kiln::ui
