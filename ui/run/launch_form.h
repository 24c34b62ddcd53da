#pragma once

#include "core/model/launch.h"

#include <QJsonObject>
#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace kiln::ui {

/// The controls for one launch of one signature. Each edits one place in the launch's JSON and leaves the rest alone.
class LaunchForm : public QWidget {
    Q_OBJECT
public:
    struct Surroundings {
        QStringList kernels;
        QString folder;
        QStringList earlierBuffers; ///< What "from" can name.
    };
    LaunchForm(QJsonObject launch, const std::optional<Kernel> &kernel, Surroundings surroundings);

    const QJsonObject &launch() const { return m_launch; }

signals:
    void edited();
    /// After edited(), if the launch now needs other controls.
    void outgrown();

private:
    /// Keys, from the launch down.
    using Path = QStringList;
    enum class Entry { Value, List, Text };

    QJsonValue at(const Path &path) const;
    /// An undefined value removes the key.
    void put(const Path &path, const QJsonValue &value);

    QLineEdit *lineFor(const Path &path, Entry entry, const QString &placeholder);
    QLineEdit *fileLineFor(const Path &path, const QString &placeholder);
    QComboBox *choiceFor(const Path &path, const QStringList &words, const QString &fallback);
    void addRow(const QString &label, const QList<QWidget *> &widgets);
    void addHeading(const QString &title, const QString &detail = {});

    void addArgument(const Argument &argument);
    void addFields(const Path &path, const DataType &record, const QString &prefix);
    void addMemory(const Path &path, const Argument &argument);
    void addSource(const Path &path, bool isImage);
    void addSize(const Path &path, bool isImage);

    QJsonObject m_launch;
    Surroundings m_surroundings;
    QFormLayout *m_rows;
};

} // namespace kiln::ui
