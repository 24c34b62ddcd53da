#pragma once

#include "ui/workspace/document.h"

#include <QScrollBar>

namespace kiln::ui {

/// A vertical scroll bar with a tick for each of a document's marks.
class MarkScrollBar : public QScrollBar {
public:
    explicit MarkScrollBar(const Document &document);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Document &m_document;
};

} // namespace kiln::ui
