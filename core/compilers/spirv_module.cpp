#include "core/compilers/spirv_module.h"

#include <QHash>
#include <QtEndian>

namespace kiln {
namespace {

// The numbers are those of the specification.
enum SpirVOpcode : quint32 {
    OpEntryPoint = 15,
    OpExecutionMode = 16,
    OpFunction = 54,
    OpFunctionParameter = 55,
    OpDecorate = 71
};
constexpr quint32 localSizeMode = 17;
constexpr quint32 linkageDecoration = 41;
constexpr quint32 importLinkage = 1;
constexpr qsizetype wordBytes = 4;
constexpr qsizetype headerWords = 5;

} // namespace

bool isSpirV(const QByteArray &bytes)
{
    return bytes.startsWith("\x03\x02\x23\x07");
}

SpirVModule readSpirV(const QByteArray &bytes)
{
    SpirVModule module;
    QHash<quint32, qsizetype> kernelOfId;
    QHash<quint32, QString> imports;
    quint32 function = 0;
    QByteArray instruction;
    const auto word = [&](qsizetype index) {
        const bool isThere = (index + 1) * wordBytes <= instruction.size();
        return isThere ? qFromLittleEndian<quint32>(instruction.constData() + index * wordBytes) : 0;
    };
    const auto textFrom = [&](qsizetype index) {
        return QString::fromUtf8(instruction.mid(index * wordBytes).constData());
    };

    for (qsizetype at = headerWords * wordBytes; isSpirV(bytes) && at < bytes.size(); at += instruction.size()) {
        instruction = bytes.mid(at, wordBytes);
        const qsizetype words = word(0) >> 16;
        if (words == 0)
            break;
        instruction = bytes.mid(at, words * wordBytes);
        const quint32 opcode = word(0) & 0xffff;
        if (opcode == OpEntryPoint) {
            kernelOfId[word(2)] = module.kernels.size();
            module.kernels << SpirVModule::EntryPoint{textFrom(3)};
        } else if (opcode == OpExecutionMode && word(2) == localSizeMode && kernelOfId.contains(word(1))) {
            module.kernels[kernelOfId[word(1)]].requiredSize = {word(3), word(4), word(5)};
        } else if (opcode == OpDecorate && word(2) == linkageDecoration && word(words - 1) == importLinkage) {
            imports[word(1)] = textFrom(3);
        } else if (opcode == OpFunction) {
            function = word(2);
            if (imports.contains(function))
                module.importedFunctions << imports[function];
        } else if (opcode == OpFunctionParameter && kernelOfId.contains(function)) {
            ++module.kernels[kernelOfId[function]].argumentCount;
        }
    }
    return module;
}

} // namespace kiln
