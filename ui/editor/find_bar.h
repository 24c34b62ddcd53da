#pragma once

#include <QRegularExpression>
#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace kiln::ui {

class CodeEditor;

/// Find and replace in one editor.
class FindBar : public QWidget {
    Q_OBJECT
public:
    explicit FindBar(CodeEditor &editor);

    void open(bool withReplace);
    void findNext(bool backwards);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRegularExpression pattern() const;
    void showMatches();
    void replaceOne();
    void replaceAll();

    CodeEditor &m_editor;
    QLineEdit *m_find;
    QLineEdit *m_replacement;
    QToolButton *m_matchCase;
    QToolButton *m_wholeWords;
    QLabel *m_count;
    QWidget *m_replaceRow;
};

} // namespace kiln::ui
