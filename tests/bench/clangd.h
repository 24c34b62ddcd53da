#pragma once

#include <QJsonObject>
#include <QProcess>

namespace kiln::bench {

/// A running clangd with one file open, and with nothing to do but answer: no index, no clang-tidy and no pause.
class Clangd {
public:
    Clangd(const QString &path, const QByteArray &text);
    ~Clangd();
    Q_DISABLE_COPY_MOVE(Clangd)

    // Both replace the text, and return how many there are.
    qsizetype diagnostics(const QByteArray &text);
    /// At the end of the text.
    qsizetype completions(const QByteArray &text);

private:
    void change(const QByteArray &text, bool wantsDiagnostics);
    void send(QJsonObject message);
    QJsonObject request(const QString &method, const QJsonObject &parameters);
    QJsonObject receive();

    QProcess m_process;
    QString m_uri;
    int m_serial = 0;
};

} // namespace kiln::bench
