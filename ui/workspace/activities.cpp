#include "ui/workspace/activities.h"

namespace kiln::ui {

void Activities::cancelAll()
{
    for (Activity *activity : std::as_const(m_all))
        activity->m_stop.request_stop();
}

Activity::Activity(Activities &activities, QString text, std::stop_source stop)
    : m_activities(&activities), m_text(std::move(text)), m_stop(std::move(stop))
{
    activities.m_all << this;
    emit activities.changed();
}

Activity::~Activity()
{
    if (!m_activities)
        return;
    m_activities->m_all.removeOne(this);
    emit m_activities->changed();
}

void Activity::setText(const QString &text)
{
    m_text = text;
    if (m_activities)
        emit m_activities->changed();
}

} // namespace kiln::ui
