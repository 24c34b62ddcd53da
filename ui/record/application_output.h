#pragma once

#include <QPlainTextEdit>
#include <QStringDecoder>
#include <QTimer>

namespace kiln::ui {

/// The end of what an application prints, however much and however fast that is.
class ApplicationOutput : public QPlainTextEdit {
    Q_OBJECT
public:
    ApplicationOutput();

    void add(const QByteArray &bytes);
    void reset();

private:
    void showPending();

    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QByteArray m_pending;
    bool m_hasGap = false;
    bool m_isAtReturn = false; ///< What comes next replaces the line, as a progress meter means it to.
    QTimer m_pause;
};

} // namespace kiln::ui
