#include "core/assist/built_ins.h"

#include "core/assist/built_in_rows.h"
#include "core/base/tr.h"

namespace kiln {
namespace {

void expandRow(QList<BuiltIn> &table, const BuiltInRow &row, const QString &signature, int choices)
{
    const qsizetype open = signature.indexOf('{');
    if (open < 0) {
        const qsizetype end = signature.indexOf('(');
        const qsizetype begin = qMax(signature.lastIndexOf(' ', end), signature.lastIndexOf('*', end)) + 1;
        table << BuiltIn{signature.mid(begin, end - begin), signature, row.summary, row.needs};
        return;
    }
    const qsizetype close = signature.indexOf('}');
    for (const QString &choice : signature.mid(open + 1, close - open - 1).split(',')) {
        QString chosen = signature.left(open) + choice + signature.mid(close + 1);
        expandRow(table, row, chosen.replace('$' + QString::number(choices + 1), choice), choices + 1);
    }
}

QList<Symbol> symbolsNamed(const QStringList &names, Symbol::Kind kind)
{
    QList<Symbol> symbols;
    for (const QString &name : names)
        symbols << Symbol{.kind = kind, .name = name};
    return symbols;
}

} // namespace

Symbol BuiltIn::symbol() const
{
    return {.kind = Symbol::Kind::Function,
            .name = name,
            .declaration = signature,
            .description = needs.isEmpty() ? summary : summary + ' ' + subst(Tr::tr("Needs %1."), needs)};
}

const QList<BuiltIn> &builtInFunctions()
{
    static const QList<BuiltIn> table = [] {
        QList<BuiltIn> functions;
        for (const BuiltInRow &row : arithmeticRows() + executionRows())
            expandRow(functions, row, row.signature, 0);
        std::ranges::sort(functions, {}, &BuiltIn::name);
        return functions;
    }();
    return table;
}

const BuiltIn *findBuiltIn(const QString &name)
{
    const auto found = std::ranges::lower_bound(builtInFunctions(), name, {}, &BuiltIn::name);
    return found != builtInFunctions().end() && found->name == name ? &*found : nullptr;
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

} // namespace kiln
