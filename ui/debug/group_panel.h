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

    /// With no expression: where the work-items go next if they part, and else the first value.
    void chooseAcross(const QString &expression);
    void chooseLocalMemory();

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
    void showAnswer(const std::optional<QString> &wanted);
    void markItem();
    void goToWrite();

    DebugFront &m_front;
    QComboBox *m_subject;
    QAction *m_goToWrite;
    QString m_asked;                 ///< An expression that is neither a variable nor a watch.
    std::optional<QString> m_wanted; ///< The column to choose next; if it is empty, the preferred one.
    int m_array = -1;
    bool m_isRefreshing = false;
    Question m_question;
    Answer m_answer;
};

} // namespace kiln::ui
