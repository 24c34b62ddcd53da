#include "ui/debug/shown_value.h"

#include "core/codebase/code_tokens.h"

namespace kiln::ui {

QStringList namesReadIn(const QString &line)
{
    const QByteArray text = line.toUtf8();
    const CodeTokens tokens = tokensOf(text);
    QStringList names;
    for (size_t index = 0; index < tokens.size(); ++index) {
        const bool isField = index > 0 && (tokens[index - 1].text == "." || tokens[index - 1].text == "->");
        const bool isAssigned = index + 1 < tokens.size() && tokens[index + 1].text == "=";
        if (tokens[index].kind == CodeToken::Kind::Name && !isField && !isAssigned)
            names << QString::fromUtf8(tokens[index].text);
    }
    names.removeDuplicates();
    return names;
}

QString shortIdText(const debug::Record &record, const debug::Id &id)
{
    QStringList numbers{QString::number(id[0]), QString::number(id[1]), QString::number(id[2])};
    for (size_t axis = 2; axis > 0 && record.localSize()[axis] * record.groupCount()[axis] == 1; --axis)
        numbers.removeLast();
    return numbers.join(", ");
}

QList<ShownValue> watchesAndVariablesOf(const Debugging &debugging)
{
    QList<ShownValue> values;
    for (const QString &watch : debugging.watches()) {
        const Expected<debug::Value> value = debugging.evaluate(watch);
        values << (value ? ShownValue{*value, ShownValue::Role::Watch}
                         : ShownValue{{.expression = watch, .text = value.error()}, ShownValue::Role::FailedWatch});
        values.last().value.name = watch;
    }
    for (const debug::Value &value : debug::variablesAt(debugging.record(), debugging.moment(), debugging.frame()))
        values << ShownValue{value};
    return values;
}

QList<ShownValue> valuesOfLine(const Debugging &debugging)
{
    const debug::Record &record = debugging.record();
    const debug::Moment moment = debugging.moment();
    QList<ShownValue> values;
    if (debugging.frame() == 0) {
        constexpr qsizetype mostChanges = 64;
        for (const debug::Value &value : debug::changesAt(record, moment).mid(0, mostChanges))
            values << ShownValue{value, ShownValue::Role::Written};
        for (const debug::Read &read : debug::readsAt(record, moment))
            values << ShownValue{read.value, ShownValue::Role::Read, read.write, read.rival};
    }
    const QList<debug::Value> variables = debug::variablesAt(record, moment, debugging.frame());
    for (const QString &name : namesReadIn(debugging.recording()->lineAt(debugging.place()))) {
        const auto variable = std::ranges::find(variables, name, &debug::Value::name);
        // Of a pointer or a shared variable, what counts is the element that is read.
        if (variable != variables.end() && variable->space == AddressSpace::Private && !variable->type.contains('*'))
            values << ShownValue{*variable, ShownValue::Role::Read};
    }
    return values;
}

QStringList elementsNamedIn(const QString &line)
{
    const QString code = line.section("//", 0, 0);
    QStringList elements;
    for (qsizetype at = code.indexOf('[', 1); at > 0; at = code.indexOf('[', at + 1))
        elements << expressionMeantAt(code, at);
    elements.removeAll(QString());
    elements.removeDuplicates();
    return elements;
}

QString expressionMeantAt(const QString &line, qsizetype position)
{
    qsizetype end = position;
    while (end < line.size() && (line[end].isLetterOrNumber() || line[end] == '_'))
        ++end;
    for (int depth = 0; end < line.size() && (depth > 0 || line[end] == '['); ++end) {
        depth += line[end] == '[' ? 1 : 0;
        if (line[end] == ']' && --depth == 0)
            position = end;
    }
    return debug::expressionAt(line, position);
}

} // namespace kiln::ui
