#pragma once

#include "ui/buffers/buffer_viewer.h"
#include "ui/debug/debug_front.h"

namespace kiln::ui {

/// The whole work-group: its variables with a row for each work-item, or its local memory with a column for each
/// barrier.
class GroupPanel : public BufferViewer {
    Q_OBJECT
public:
    explicit GroupPanel(DebugFront &front);

    /// With no expression, the line that each work-item goes on to.
    void showAcross(const QString &expression);
    void showLocalMemory();

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// All that the contents depend on.
    struct Question {
        std::shared_ptr<const DebugRecording> recording;
        debug::Moment moment;
        int frame = 0;
        QStringList expressions; ///< Beyond the variables.
        int array = -1;          ///< Among localMemoryAt(); -1 for the work-items.

        bool operator==(const Question &) const = default;
    };
    struct Answer {
        QList<ShownBuffer> buffers;
        QStringList arrays;
        QString preferred;
        QHash<QString, QString> troubles;                           ///< Why an expression has no buffer.
        QHash<QString, std::pair<int, debug::LocalArray>> barriers; ///< By the name of a buffer.
    };

    static Answer answer(const Question &question);
    static void addItems(const Question &question, Answer &found);
    static void addBarriers(const Question &question, Answer &found);
    QFuture<void> refresh();
    void showAnswer();
    void markItem();
    void goToWrite();

    DebugFront &m_front;
    QComboBox *m_subject;
    QAction *m_goToWrite;
    QString m_asked;     ///< An expression that is neither a variable nor a watch.
    QString m_preferred; ///< The column to choose next.
    int m_array = -1;
    bool m_isRefreshing = false;
    Question m_question;
    Answer m_answer;
};

} // namespace kiln::ui
