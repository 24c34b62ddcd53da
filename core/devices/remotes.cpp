#include "core/devices/remotes.h"

#include "core/base/command_words.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QRegularExpression>
#include <QSettings>

namespace kiln {
namespace {

const QRegularExpression &unfitForRemoteName()
{
    static const QRegularExpression pattern(R"([/:\x00-\x1f])");
    return pattern;
}

QString hostOfSsh(const QStringList &words)
{
    static const QRegularExpression takesValue("^-[46AaCfGgKkMNnqsTtVvXxYy]*[BbcDEeFIiJLlmOoPpQRSWw]$");
    for (qsizetype i = 1; i < words.size(); ++i) {
        if (!words[i].startsWith('-'))
            return words[i].section("//", -1).section('@', -1);
        if (words[i].contains(takesValue))
            ++i;
    }
    return {};
}

} // namespace

Expected<> checkRemote(const Remote &remote, const QList<Remote> &others)
{
    KILN_CHECK(splitCommand(remote.command));
    if (remote.name.trimmed().isEmpty())
        return failure(Tr::tr("A remote needs a name."));
    if (remote.name.contains(unfitForRemoteName()))
        return failure(Tr::tr("A remote's name is part of its devices' ids, and cannot have '/' or ':'."));
    if (std::ranges::count(others, remote.name, &Remote::name))
        return failure(subst(Tr::tr("There is a remote named '%1' already."), remote.name));
    return {};
}

QString nameForRemote(const QString &command, const QList<Remote> &others)
{
    const QStringList words = splitCommand(command).value_or(QStringList());
    QString stem = fileNameOf(words.value(0));
    if (stem == "ssh")
        stem = hostOfSsh(words);
    stem = stem.trimmed().isEmpty() ? "remote" : stem.replace(unfitForRemoteName(), "-");
    QString name = stem;
    for (int number = 2; std::ranges::count(others, name, &Remote::name); ++number)
        name = stem + '-' + QString::number(number);
    return name;
}

QList<Remote> storedRemotes()
{
    QSettings settings("kiln", "kiln");
    QList<Remote> remotes;
    const int count = settings.beginReadArray("remotes");
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        const Remote remote{settings.value("name").toString(), settings.value("command").toString()};
        if (checkRemote(remote, remotes))
            remotes << remote;
    }
    return remotes;
}

Expected<> storeRemotes(const QList<Remote> &remotes)
{
    QSettings settings("kiln", "kiln");
    settings.remove("remotes");
    settings.beginWriteArray("remotes");
    for (int index = 0; const Remote &remote : remotes) {
        settings.setArrayIndex(index++);
        settings.setValue("name", remote.name);
        settings.setValue("command", remote.command);
    }
    settings.endArray();
    settings.sync();
    if (settings.status() != QSettings::NoError)
        return failure(subst(Tr::tr("The remotes cannot be saved in %1."), settings.fileName()));
    return {};
}

} // namespace kiln
