#pragma once

#include "tests/ui/window_fixture.h"

#include <QTextBlock>

namespace kiln::test {

class EditorFixture : public WindowFixture {
public:
    void startWith(const QByteArray &text);
    QTextBlock line(int number) const { return editor().document()->findBlockByNumber(number - 1); }

    /// Replaces the text. In it and in shown(), "|" is a cursor, and "^" the other end of its selection.
    void show(QString marked) const;
    QString shown() const;

    /// Keys parted by spaces, such as "Ctrl+D Home".
    static void pressAll(const QString &keys);
    /// In the viewport, just right of the character boundary. Both count from 1.
    QPoint pointAt(int number, int column) const;
};

} // namespace kiln::test
