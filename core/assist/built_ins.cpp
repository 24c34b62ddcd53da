#include "core/assist/built_ins.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace kiln {
namespace {

QList<Symbol> symbolsNamed(const QStringList &names, Symbol::Kind kind)
{
    QList<Symbol> symbols;
    for (const QString &name : names)
        symbols << Symbol{.kind = kind, .name = name};
    return symbols;
}

} // namespace

Symbol symbolOf(const BuiltIn &function)
{
    QString description = function.summary;
    if (const QString requirement = function.needs.text(); !requirement.isEmpty())
        description += ' ' + subst(Tr::tr("Needs %1."), requirement);
    return {.kind = Symbol::Kind::Function,
            .name = function.name,
            .declaration = function.signature,
            .description = description};
}

QList<Symbol> keywords()
{
    static const QString words =
        "break case const continue default do else enum extern false for goto if inline pipe restrict return signed "
        "sizeof static struct switch true typedef union unsigned vec_step volatile while __attribute__ "
        "kernel global local constant private read_only write_only read_write "
        "__kernel __global __local __constant __private __read_only __write_only __read_write";
    static const QString types =
        "bool char short int long half float double void image1d_t image1d_array_t "
        "image1d_buffer_t image2d_t image2d_array_t image2d_depth_t image2d_array_depth_t image3d_t";
    return symbolsNamed(words.split(' '), Symbol::Kind::Keyword) + symbolsNamed(types.split(' '), Symbol::Kind::Type);
}

QList<Symbol> directives()
{
    return symbolsNamed({"define", "elif", "else", "endif", "error", "if", "ifdef", "ifndef", "include", "line",
                         "pragma", "undef", "warning"},
                        Symbol::Kind::Keyword);
}

QList<Symbol> swizzlesOf(int lanes)
{
    if (lanes < 2)
        return {};
    const QString letters = QString("xyzw").left(lanes);
    QStringList names;
    for (const QChar letter : letters)
        names << letter;
    for (qsizetype length = 2; length <= letters.size(); ++length)
        names << letters.left(length);
    for (int lane = 0; lane < lanes; ++lane)
        names << 's' + QString::number(lane, 16);
    return symbolsNamed(names << "lo" << "hi" << "even" << "odd", Symbol::Kind::Field);
}

bool isSwizzle(const QString &name)
{
    static const QRegularExpression swizzle("^([xyzw]+|[rgba]+|[sS][0-9a-fA-F]+|lo|hi|even|odd)$");
    return name.contains(swizzle);
}

} // namespace kiln
