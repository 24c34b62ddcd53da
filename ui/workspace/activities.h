#pragma once

#include <QList>
#include <QObject>
#include <QPointer>

#include <stop_token>

namespace kiln::ui {

class Activity;

/// The long jobs that are under way. The status bar shows them, and its Cancel stops them all.
class Activities : public QObject {
    Q_OBJECT
public:
    const QList<Activity *> &all() const { return m_all; }
    void cancelAll();

signals:
    void changed();

private:
    friend class Activity;
    QList<Activity *> m_all;
};

/// Listed for as long as it lives: make it a local of the coroutine that does the job.
class Activity {
public:
    /// `stop` may be one that the caller keeps, to cancel this job alone.
    Activity(Activities &activities, QString text, std::stop_source stop = {});
    ~Activity();
    Q_DISABLE_COPY_MOVE(Activity)

    QString text() const { return m_text; }
    void setText(const QString &text);
    std::stop_token stopToken() const { return m_stop.get_token(); }

private:
    friend class Activities;
    QPointer<Activities> m_activities;
    QString m_text;
    std::stop_source m_stop;
};

} // namespace kiln::ui
