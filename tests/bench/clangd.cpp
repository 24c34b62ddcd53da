#include "tests/bench/clangd.h"

#include "tests/bench/harness/benchmark.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QUrl>

namespace kiln::bench {

Clangd::Clangd(const QString &path, const QByteArray &text) : m_uri(QUrl::fromLocalFile(path).toEncoded())
{
    m_process.start(QStandardPaths::findExecutable("clangd-15").isEmpty() ? "clangd" : "clangd-15",
                    {"--background-index=false", "--clang-tidy=false", "--log=error", "--completion-parse=always"});
    require(m_process.waitForStarted(), "clangd is not installed");
    const QJsonArray flags{"-cl-std=CL1.2", "--target=spir64"};
    request("initialize",
            {{"capabilities", QJsonObject()}, {"initializationOptions", QJsonObject{{"fallbackFlags", flags}}}});
    const QJsonObject document{{"uri", m_uri}, {"languageId", "opencl"}, {"version", 0}, {"text", QString(text)}};
    send({{"method", "textDocument/didOpen"}, {"params", QJsonObject{{"textDocument", document}}}});
    while (receive()["method"] != "textDocument/publishDiagnostics") {
    }
}

Clangd::~Clangd()
{
    m_process.kill();
    m_process.waitForFinished();
}

qsizetype Clangd::diagnostics(const QByteArray &text)
{
    change(text, true);
    for (;;) {
        if (const QJsonObject answer = receive()["params"].toObject(); answer["version"] == m_serial)
            return answer["diagnostics"].toArray().size();
    }
}

qsizetype Clangd::completions(const QByteArray &text)
{
    change(text, false);
    const QJsonObject end{{"line", text.count('\n')}, {"character", text.size() - text.lastIndexOf('\n') - 1}};
    return request("textDocument/completion",
                   {{"textDocument", QJsonObject{{"uri", m_uri}}}, {"position", end}})["items"]
        .toArray()
        .size();
}

void Clangd::change(const QByteArray &text, bool wantsDiagnostics)
{
    send({{"method", "textDocument/didChange"},
          {"params", QJsonObject{{"textDocument", QJsonObject{{"uri", m_uri}, {"version", ++m_serial}}},
                                 {"contentChanges", QJsonArray{QJsonObject{{"text", QString(text)}}}},
                                 {"wantDiagnostics", wantsDiagnostics}}}});
}

void Clangd::send(QJsonObject message)
{
    message["jsonrpc"] = "2.0";
    const QByteArray json = QJsonDocument(message).toJson(QJsonDocument::Compact);
    m_process.write("Content-Length: " + QByteArray::number(json.size()) + "\r\n\r\n" + json);
}

QJsonObject Clangd::request(const QString &method, const QJsonObject &parameters)
{
    send({{"id", ++m_serial}, {"method", method}, {"params", parameters}});
    for (;;) {
        if (const QJsonObject answer = receive(); answer["id"] == m_serial)
            return answer["result"].toObject();
    }
}

QJsonObject Clangd::receive()
{
    const auto waitUntil = [this](const auto &isThere) {
        while (!isThere())
            require(m_process.waitForReadyRead(), "clangd does not answer");
    };
    waitUntil([this] { return m_process.peek(100).contains("\r\n\r\n"); });
    const qint64 size = m_process.readLine().split(':').last().trimmed().toLongLong();
    m_process.readLine();
    waitUntil([&] { return m_process.bytesAvailable() >= size; });
    return QJsonDocument::fromJson(m_process.read(size)).object();
}

} // namespace kiln::bench
