#include "core/codebase/set_up_renaming.h"

#include "core/project/project_file.h"

#include <QJsonArray>

namespace kiln {
namespace {

using TextChange = std::function<QString(QString)>;

QJsonValue withChangedTexts(const QJsonValue &value, const TextChange &ofStrings, const TextChange &ofKeys)
{
    if (value.isString())
        return ofStrings(value.toString());
    if (value.isArray()) {
        QJsonArray array;
        for (const QJsonValue element : value.toArray())
            array << withChangedTexts(element, ofStrings, ofKeys);
        return array;
    }
    if (!value.isObject())
        return value;
    const QJsonObject former = value.toObject();
    QJsonObject object;
    for (auto member = former.begin(); member != former.end(); ++member)
        object[ofKeys(member.key())] = withChangedTexts(member.value(), ofStrings, ofKeys);
    return object;
}

void changeExpressions(Launch &launch, const TextChange &change)
{
    QList<Written *> all{&launch.global, &launch.local, &launch.offset, &launch.bytes, &launch.tune.locals};
    for (LaunchArgument &argument : launch.arguments)
        all << &argument.value << &argument.fields << &argument.count << &argument.size << &argument.min
            << &argument.max;
    for (Written *written : std::as_const(all))
        *written = withChangedTexts(*written, change, std::identity());
}

void renameParameter(QList<Launch> &launches, const Renaming &renaming, const TextChange &change)
{
    for (Launch &launch : launches) {
        if (launch.kernel.value_or(renaming.symbol.kernel) != renaming.symbol.kernel)
            continue;
        if (launch.arguments.contains(renaming.from))
            launch.arguments.insert(renaming.to, launch.arguments.take(renaming.from));
        for (LaunchArgument &argument : launch.arguments) {
            if (argument.sameAs == renaming.from)
                argument.sameAs = renaming.to;
        }
        changeExpressions(launch, change);
        const QString from = launch.name + '.' + renaming.from;
        const QString to = launch.name + '.' + renaming.to;
        for (Launch &other : launches) {
            for (LaunchArgument &argument : other.arguments) {
                if (argument.from == from)
                    argument.from = to;
                if (argument.expectedFrom() == from)
                    argument.expectFrom(to);
            }
        }
    }
}

} // namespace

QRegularExpression optionPatternOf(const QString &macro)
{
    return QRegularExpression(R"((?<![\w-])-[DU]\s*\\?["']?\K)" + QRegularExpression::escape(macro) + R"(\b)");
}

Project withRenaming(Project project, const Renaming &renaming)
{
    const QRegularExpression word(R"((?<![\w.]))" + QRegularExpression::escape(renaming.from) + R"(\b)");
    const TextChange change = [&](QString text) { return text.replace(word, renaming.to); };
    const Symbol::Kind kind = renaming.symbol.kind;
    if (kind == Symbol::Kind::Variable && !renaming.symbol.kernel.isEmpty())
        renameParameter(project.launches, renaming, change);
    for (OptionSet &set : project.optionSets) {
        if (kind == Symbol::Kind::Macro)
            set.options.replace(optionPatternOf(renaming.from), renaming.to);
    }
    for (Launch &launch : project.launches) {
        if (kind == Symbol::Kind::Kernel && launch.kernel == renaming.from)
            launch.kernel = renaming.to;
        if (kind == Symbol::Kind::Macro) {
            changeExpressions(launch, change);
            launch.tune.macros = withChangedTexts(launch.tune.macros, change, change);
        }
        for (LaunchArgument &argument : launch.arguments) {
            if (kind == Symbol::Kind::Field)
                argument.fields = withChangedTexts(argument.fields, std::identity(), change);
            if (kind == Symbol::Kind::Type && argument.type == renaming.from)
                argument.type = renaming.to;
        }
    }
    return project;
}

Expected<QByteArray> withRenaming(const QString &path, const QByteArray &bytes, const Renaming &renaming)
{
    KILN_TRY(const Project project, parseProject(path, bytes));
    return serializeProject(withRenaming(project, renaming));
}

} // namespace kiln
