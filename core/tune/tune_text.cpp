#include "core/tune/tune_text.h"

#include "core/base/tr.h"

namespace kiln {
namespace {

QString textOfTuneList(const QJsonValue &list)
{
    QStringList texts;
    for (const QJsonValueConstRef &value :
         static_cast<const QJsonArray &>(list.isArray() ? list.toArray() : QJsonArray{list}))
        texts << macroValueText(value);
    return texts.join(", ");
}

/// A Chinese keyboard gives full-width commas, semicolons and digits, which the normal form KC turns into ASCII.
QStringList typedParts(const QString &text, QChar separator)
{
    QStringList parts = text.normalized(QString::NormalizationForm_KC).split(separator);
    for (QString &part : parts)
        part = part.trimmed();
    parts.removeAll(QString());
    return parts;
}

QJsonArray tuneListOfText(const QString &text)
{
    QJsonArray list;
    for (const QString &part : typedParts(text, ','))
        list << (QString::number(part.toLongLong()) == part ? QJsonValue(part.toLongLong()) : QJsonValue(part));
    return list;
}

} // namespace

TuneText tuneTextOf(const QJsonObject &launch)
{
    const QJsonValue tune = launch["tune"];
    QStringList macros;
    for (const QString &name : tune["macros"].toObject().keys())
        macros << name + " = " + textOfTuneList(tune["macros"][name]);
    QStringList locals;
    for (const QJsonValueConstRef &local : static_cast<const QJsonArray &>(tune["local"].toArray()))
        locals << textOfTuneList(local);
    return {macros.join("; "), locals.join("; "), tune["budget"].toInteger(defaultTuneBudget)};
}

Expected<QJsonObject> withTuneText(QJsonObject launch, const TuneText &text)
{
    const TuneText former = tuneTextOf(launch);
    QJsonObject tune = launch.value("tune").toObject();
    if (text.macros != former.macros) {
        QJsonObject macros;
        for (const QString &part : typedParts(text.macros, ';')) {
            if (!part.contains('='))
                return failure(subst(Tr::tr("Write '%1' as a name and its values, such as TILE = 4, 8."), part));
            macros[part.section('=', 0, 0).trimmed()] = tuneListOfText(part.section('=', 1));
        }
        tune["macros"] = macros.isEmpty() ? QJsonValue::Undefined : QJsonValue(macros);
    }
    if (text.locals != former.locals) {
        QJsonArray locals;
        for (const QString &part : typedParts(text.locals, ';'))
            locals << tuneListOfText(part);
        tune["local"] = locals.isEmpty() ? QJsonValue::Undefined : QJsonValue(locals);
    }
    if (text.budget != former.budget)
        tune["budget"] = text.budget;

    if (tune != launch.value("tune").toObject())
        launch["tune"] = tune.isEmpty() ? QJsonValue::Undefined : QJsonValue(tune);
    if (tune.contains("macros") || tune.contains("local"))
        KILN_CHECK(tuneSpaceOf(launch));
    return launch;
}

} // namespace kiln
