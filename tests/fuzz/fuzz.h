// The targets that have files of their own. fuzz.cpp has the table of all.
#pragma once

#include <QByteArray>

#include <cstdlib>

namespace kiln {

inline void insist(bool property)
{
    if (!property)
        std::abort();
}

// compilers.cpp
void fuzzSpirV(const QByteArray &input);
void fuzzElf(const QByteArray &input);
void fuzzFigures(const QByteArray &input);
void fuzzListing(const QByteArray &input);

// debugging.cpp
void fuzzRecord(const QByteArray &input);
void fuzzWatch(const QByteArray &input);

// folders.cpp
void fuzzFolder(const QByteArray &input);
void fuzzCode(const QByteArray &input);
void fuzzComputedNames(const QByteArray &input);
void fuzzRiskyFlags(const QByteArray &input);

// launches.cpp
void fuzzTable(const QByteArray &input);
void fuzzExpression(const QByteArray &input);
void fuzzFindings(const QByteArray &input);

} // namespace kiln
