#include "core/options/option_line.h"

#include <QRegularExpression>

namespace kiln {
namespace {

struct Word {
    QString text;
    QString unquoted;
};

bool partsWords(QChar c)
{
    return c.isSpace() && c.unicode() < 128;
}

QList<Word> splitWords(const QString &line)
{
    QList<Word> words;
    Word word;
    bool quoted = false;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QChar c = line[i];
        if (partsWords(c) && !quoted) {
            if (!word.text.isEmpty())
                words << std::exchange(word, {});
            continue;
        }
        word.text += c;
        if (c == '\\' && i + 1 < line.size() &&
            (line[i + 1] == '"' || line[i + 1] == '\\' || partsWords(line[i + 1]))) {
            word.text += line[++i];
            word.unquoted += line[i];
        } else if (c == '"') {
            quoted = !quoted;
        } else {
            word.unquoted += c;
        }
    }
    if (!word.text.isEmpty())
        words << word;
    return words;
}

QString quotedIfNeeded(QString value)
{
    static const QRegularExpression space(R"(\s)");
    value.replace('\\', R"(\\)").replace('"', R"(\")");
    return value.contains(space) || value.isEmpty() ? '"' + value + '"' : value;
}

Option makeOption(const QString &flag, const QString &value)
{
    if (flag.endsWith('='))
        return {flag, value, flag + quotedIfNeeded(value)};
    const qsizetype equals = flag == "-D" ? value.indexOf('=') : -1;
    if (equals < 0)
        return {flag, value, flag + ' ' + quotedIfNeeded(value)};
    const QString definition = value.mid(equals + 1);
    return {flag, value,
            flag + ' ' + quotedIfNeeded(value.left(equals + 1)) +
                (definition.isEmpty() ? "" : quotedIfNeeded(definition))};
}

} // namespace

OptionLine::OptionLine(const QString &text)
{
    static const QStringList withValue{"-D", "-I", "-U", "-x", "-include", "-isystem", "-Xclang", "-mllvm"};
    const QList<Word> words = splitWords(text);
    for (qsizetype i = 0; i < words.size(); ++i) {
        const auto &[written, word] = words[i];
        if (withValue.contains(word) && i + 1 < words.size()) {
            ++i;
            m_options << Option{word, words[i].unquoted, written + ' ' + words[i].text};
        } else if (word.startsWith("-D") || word.startsWith("-I") || word.startsWith("-U")) {
            m_options << Option{word.left(2), word.mid(2), written};
        } else if (const qsizetype equals = word.indexOf('='); equals > 0) {
            m_options << Option{word.left(equals + 1), word.mid(equals + 1), written};
        } else {
            m_options << Option{word, {}, written};
        }
    }
}

QString OptionLine::toString() const
{
    QStringList texts;
    for (const Option &option : m_options)
        texts << option.text;
    return texts.join(' ');
}

bool OptionLine::has(const QString &flag) const
{
    return std::ranges::find(m_options, flag, &Option::flag) != m_options.end();
}

void OptionLine::set(const QString &flag, bool on)
{
    if (!on)
        setValues(flag, {});
    else if (!has(flag))
        add({flag, {}, flag});
}

QString OptionLine::value(const QString &flag) const
{
    const QStringList all = values(flag);
    return all.value(all.size() - 1);
}

void OptionLine::setValue(const QString &flag, const QString &value)
{
    setValues(flag, value.isEmpty() ? QStringList() : QStringList(value));
}

QList<Macro> OptionLine::macros() const
{
    QList<Macro> macros;
    for (const QString &definition : values("-D")) {
        const qsizetype equals = definition.indexOf('=');
        macros << (equals < 0 ? Macro{definition, {}} : Macro{definition.left(equals), definition.sliced(equals + 1)});
    }
    return macros;
}

void OptionLine::setMacros(const QList<Macro> &macros)
{
    QStringList definitions;
    for (const Macro &macro : macros)
        definitions << (macro.value.isNull() ? macro.name : macro.name + '=' + macro.value);
    setValues("-D", definitions);
}

QStringList OptionLine::includeFolders() const
{
    return values("-I");
}

void OptionLine::setIncludeFolders(const QStringList &folders)
{
    setValues("-I", folders);
}

void OptionLine::add(const Option &option)
{
    // A line that is still being typed may end in an open quote or a bare -D, which would swallow what follows.
    const bool isOpen = !m_options.isEmpty() && OptionLine(m_options.last().text + " -w").m_options.size() == 1;
    m_options.insert(m_options.size() - (isOpen ? 1 : 0), option);
}

QStringList OptionLine::values(const QString &flag) const
{
    QStringList found;
    for (const Option &option : m_options) {
        if (option.flag == flag)
            found << option.value;
    }
    return found;
}

void OptionLine::setValues(const QString &flag, const QStringList &values)
{
    QList<Option> result;
    qsizetype next = 0;
    for (const Option &option : std::as_const(m_options)) {
        if (option.flag != flag) {
            result << option;
        } else if (next < values.size()) {
            result << (option.value == values[next] ? option : makeOption(flag, values[next]));
            ++next;
        }
    }
    m_options = result;
    for (; next < values.size(); ++next)
        add(makeOption(flag, values[next]));
}

} // namespace kiln
