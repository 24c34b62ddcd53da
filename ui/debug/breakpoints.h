#pragma once

#include "ui/workspace/documents.h"

#include <QMap>
#include <QSettings>

namespace kiln::ui {

/// The breakpoints of every file, whichever program reaches it. They follow edits, and the settings remember them.
class Breakpoints : public QObject {
    Q_OBJECT
public:
    /// By line, each with its condition, which is empty for none.
    using Conditions = QMap<int, QString>;

    Breakpoints(Documents &documents, QSettings &store);

    Conditions of(const Document &document) const { return m_open.value(&document).conditions; }
    /// Of a file that need not be open, as they lie in this version of its trimmedLinesOf().
    Conditions placedIn(const QString &path, const QStringList &lines) const;

    void set(const Document &document, int line, const QString &condition);
    void toggle(const Document &document, int line);
    void removeAll();

signals:
    void changed();

private:
    struct File {
        QString path;
        Conditions conditions;
        QStringList lines;    ///< The text that they lie in.
        QSet<QString> marked; ///< What their lines read when they were set.
    };

    void take(Document *document);
    void follow(const Document *document);
    void mark(const Document &document, const Conditions &conditions);
    void keep(const Document &document, const Conditions &conditions);
    Conditions stored(const QString &path, const QStringList &lines) const;

    Documents &m_documents;
    QSettings &m_store;
    QHash<const Document *, File> m_open; ///< Those that have any.
};

} // namespace kiln::ui
