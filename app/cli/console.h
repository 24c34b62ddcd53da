// Results go to stdout. Messages about usage and input, and progress, go to stderr.
#pragma once

#include <QJsonObject>
#include <QString>

namespace kiln::cli {

void print(const QString &text);
void printJson(const QJsonObject &document);

/// One line on stderr, after the program's name.
void complain(const QString &message);

/// Rewrites a status line on a terminal, and is silent in a pipe. Any other output wipes it.
void showProgress(const QString &status);

} // namespace kiln::cli
