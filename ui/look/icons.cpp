#include "ui/look/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace kiln::ui {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine *clone() const override { return new ThemedIconEngine(m_name); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QString colour = QApplication::palette()
                                   .color(group, mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text)
                                   .name();
        const QString key = m_name + colour + QString::number(size.width());
        QPixmap drawn(size);
        QFile file(":/kiln/icons/" + m_name + ".svg");
        if (drawn.isNull() || QPixmapCache::find(key, &drawn) || !file.open(QIODevice::ReadOnly))
            return drawn;
        drawn.fill(Qt::transparent);
        {
            QPainter painter(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString m_name;
};

} // namespace

QIcon icon(const QString &name)
{
    return QIcon(new ThemedIconEngine(name));
}

QIcon iconOf(Severity severity)
{
    return icon(keyOf(severity));
}

QIcon iconOf(Status status)
{
    if (status == Status::Cancelled)
        return icon("stop");
    return icon(status == Status::Success ? "success" : "error");
}

} // namespace kiln::ui
