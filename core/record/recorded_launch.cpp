#include "core/record/recorded_launch.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>

#include <filesystem>

namespace kiln {
namespace {

Expected<CapturedArgument> recordedSampler(const SpooledArgument &given)
{
    constexpr qint64 addressNone = 0x1130;
    constexpr qint64 filterNearest = 0x1140;
    const QString addressing = Sampler::addressingModes().value(given.addressing - addressNone);
    const QString filter = Sampler::filters().value(given.filter - filterNearest);
    if (given.kind != "sampler" || addressing.isEmpty() || filter.isEmpty())
        return failure(Tr::tr("It is a sampler of a kind that Kiln cannot pass."));
    return CapturedArgument{.described = {.normalized = given.normalized, .addressing = addressing, .filter = filter}};
}

Expected<LaunchArgument> recordedImage(const SpooledArgument &given, const Argument &argument)
{
    const int dimensions = dimensionsOfImage(argument.resolvedType);
    if (dimensions == 0)
        return failure(subst(Tr::tr("Kiln cannot pass an argument of the type %1."), argument.resolvedType));
    QJsonArray size;
    for (int axis = 0; axis < dimensions; ++axis)
        size << given.extents.value(axis, 1);
    if (const std::optional<LaunchArgument> image = imageOfCodes(size, given.order, given.channel))
        return *image;
    return failure(subst(Tr::tr("Kiln cannot pass an image of the channel order 0x%1 and the channel type 0x%2."),
                         QString::number(given.order, 16).toUpper(), QString::number(given.channel, 16).toUpper()));
}

class LaunchReading {
public:
    LaunchReading(const Spool &spool, const SpooledLaunch &spooled, const Kernel &kernel)
        : m_spool(spool), m_spooled(spooled), m_kernel(kernel), m_given(spooled.arguments)
    {
        m_given.resize(kernel.arguments.size());
    }

    CapturedLaunch read()
    {
        const WorkSizes &sizes = m_spooled.sizes;
        const bool hasOffset = sizes.offset.count(0) < sizes.offset.size();
        m_launch = {.global = sizes.global, .local = sizes.local, .offset = hasOffset ? sizes.offset : QList<qint64>()};
        for (qsizetype index = 0; index < m_given.size(); ++index) {
            const Expected<CapturedArgument> argument = readArgument(index);
            m_launch.arguments << (argument ? std::optional(*argument) : std::nullopt);
            if (!argument)
                m_launch.notes << notCarriedOver(nameOf(index), argument.error());
            noteOverlapsOf(index);
        }
        if (!m_spooled.hasOutputs) {
            m_launch.notes << Tr::tr("Its outputs were not recorded, so nothing is expected. It failed, or the "
                                     "application ended first, or they did not fit.");
        }
        if (m_spooled.reachesOtherMemory) {
            m_launch.notes << Tr::tr("The kernel reaches shared virtual memory through pointers in its data. That "
                                     "memory is not carried over, and the pointers lead nowhere.");
        }
        return m_launch;
    }

private:
    QString nameOf(qsizetype index) const { return m_kernel.arguments[index].name; }
    bool writes(qsizetype index) const { return isWritable(m_kernel.arguments[index]); }

    bool isMemory(qsizetype index) const
    {
        const BoundArgument::Kind kind = kindOf(m_kernel.arguments[index]);
        const QString &given = m_given[index].kind;
        return kind == BoundArgument::Kind::Image
                   ? given == "image"
                   : kind == BoundArgument::Kind::Buffer && (given == "buffer" || given == "svm");
    }

    bool lieTogether(qsizetype one, qsizetype other) const
    {
        return isMemory(one) && isMemory(other) && m_given[one].memory == m_given[other].memory;
    }

    /// The arguments that are this very pointer or image, itself included.
    QList<qsizetype> sharersOf(qsizetype index) const
    {
        const auto identity = [this](qsizetype each) {
            const SpooledArgument &given = m_given[each];
            return std::tie(given.origin, given.extents, given.order, given.channel);
        };
        QList<qsizetype> sharers;
        for (qsizetype other = 0; other < m_given.size(); ++other) {
            if (lieTogether(index, other) && identity(index) == identity(other))
                sharers << other;
        }
        return sharers;
    }

    /// The one that has the data: the longest, and of those one that the kernel writes.
    qsizetype ownerAmong(const QList<qsizetype> &sharers) const
    {
        return std::ranges::max(sharers, {}, [this](qsizetype each) {
            return std::tuple(m_given[each].size, !m_given[each].output.isEmpty(), writes(each));
        });
    }

    void noteOverlapsOf(qsizetype index)
    {
        for (qsizetype other = 0; other < index; ++other) {
            const auto [first, second] = std::minmax(
                index, other, [this](qsizetype a, qsizetype b) { return m_given[a].origin < m_given[b].origin; });
            if (lieTogether(index, other) && (writes(index) || writes(other)) &&
                m_given[second].origin - m_given[first].origin < m_given[first].size &&
                !sharersOf(index).contains(other)) {
                m_launch.notes << overlapNote(nameOf(other), nameOf(index));
            }
        }
    }

    Expected<CapturedArgument> readArgument(qsizetype index) const
    {
        using Kind = BoundArgument::Kind;
        const Argument &argument = m_kernel.arguments[index];
        const SpooledArgument &given = m_given[index];
        const Kind kind = kindOf(argument);
        if (given.kind == "pipe" || argument.qualifiers.contains("pipe") || argument.resolvedType == "queue_t") {
            return failure(subst(Tr::tr("Kiln cannot pass an argument of the type %1."),
                                 argument.resolvedType == "queue_t" ? "queue_t" : "pipe"));
        }
        if (isMemory(index))
            return readMemory(index);
        if (kind == Kind::Sampler)
            return recordedSampler(given);
        if (kind == Kind::Local && given.kind == "local")
            return CapturedArgument{.localBytes = given.size};
        if (kind == Kind::Value && !given.bytes.isEmpty())
            return CapturedArgument{.bytes = given.bytes};
        const bool isZero = given.kind == "value" && given.bytes.count('\0') == given.bytes.size();
        if (kind == Kind::Buffer && (given.kind == "local" || isZero))
            return CapturedArgument{.isNull = true};
        return failure(Tr::tr("It is memory that Kiln did not see being made, such as that of an extension or of "
                              "fine-grained system SVM."));
    }

    Expected<CapturedArgument> readMemory(qsizetype index) const
    {
        const QList<qsizetype> sharers = sharersOf(index);
        if (const qsizetype owner = ownerAmong(sharers); owner != index)
            return CapturedArgument{.described = {.sameAs = nameOf(owner)}};

        const SpooledArgument &given = m_given[index];
        CapturedArgument captured{.bytesFile = sharedDataPrefix + given.data + ".bin"};
        if (given.kind == "image") {
            KILN_TRY(captured.described, recordedImage(given, m_kernel.arguments[index]));
        } else if (const auto agrees = [&](qsizetype each) { return m_given[each].access == given.access; };
                   (given.access == "read" || given.access == "write") && std::ranges::all_of(sharers, agrees)) {
            captured.described.access = given.access + "_only";
        }
        KILN_TRY(captured.bytes, m_spool.read(given.data, limits::bufferBytes));
        // An input that stayed as it was is no result.
        const bool isResult = std::ranges::any_of(sharers, [this](qsizetype each) { return writes(each); });
        if (!given.output.isEmpty() && isResult) {
            KILN_TRY(captured.expected,
                     given.output == given.data ? captured.bytes : m_spool.read(given.output, limits::bufferBytes));
            captured.expectedFile = sharedDataPrefix + given.output + ".bin";
        }
        return captured;
    }

    const Spool &m_spool;
    const SpooledLaunch &m_spooled;
    const Kernel &m_kernel;
    QList<SpooledArgument> m_given;
    CapturedLaunch m_launch;
};

bool haveSameContents(const QString &one, const QString &other)
{
    QFile first(one);
    QFile second(other);
    if (!first.open(QIODevice::ReadOnly) || !second.open(QIODevice::ReadOnly) || first.size() != second.size())
        return false;
    while (!first.atEnd()) {
        const QByteArray slice = first.read(limits::mebibyte);
        if (slice.isEmpty() || slice != second.read(limits::mebibyte))
            return false;
    }
    return true;
}

/// Returns the file's name in the folder. A second name for the spool's file takes no room on a disk that is full.
Expected<QString> shareData(const Spool &spool, const QString &data, const QString &folder)
{
    const auto native = [](const QString &path) {
        return std::filesystem::path(QFile::encodeName(path).toStdString());
    };
    const QString source = spool.pathOf(data);
    const QString stem = QCryptographicHash::hash(data.toUtf8(), QCryptographicHash::Sha1).toHex().left(8);
    QDir().mkpath(folder);
    for (QSet<QString> taken;;) {
        const QString name = claimName(stem, taken) + ".bin";
        const QString target = folder + '/' + name;
        std::error_code error;
        if (const QFileInfo there(target); there.exists() || there.isSymLink()) {
            if (std::filesystem::equivalent(native(source), native(target), error) || haveSameContents(source, target))
                return name;
            continue;
        }
        std::filesystem::create_hard_link(native(source), native(target), error);
        if (QFile file(source); error && !file.copy(target))
            return failure(subst(Tr::tr("%1 cannot be written: %2"), target, file.errorString()));
        // The layer's files are private, and these are to be like any other of the user's.
        QFile::setPermissions(target, QFile::permissions(folder) &
                                          ~(QFile::ExeOwner | QFile::ExeUser | QFile::ExeGroup | QFile::ExeOther));
        return name;
    }
}

} // namespace

QString launchNameOf(const SpooledLaunch &launch)
{
    return launch.number == 0 ? launch.kernel : subst("%1-%2", launch.kernel, launch.number + 1);
}

Expected<Launch> recordedLaunch(const Spool &spool, const SpooledLaunch &spooled, const Kernel &kernel,
                                const QString &output, CapturedProject &made)
{
    Launch launch = launchOfCapture(LaunchReading(spool, spooled, kernel).read(), kernel, made);
    launch.name = launchNameOf(spooled);
    Expected<> shared;
    launch.changeFiles([&](const QString &file) -> QString {
        if (!file.startsWith(sharedDataPrefix))
            return file;
        const Expected<QString> name = shareData(spool, QFileInfo(file).completeBaseName(), output + "/data");
        if (!name)
            shared = failure(name.error());
        return sharedDataPrefix + name.value_or("");
    });
    KILN_CHECK(shared);
    return launch;
}

} // namespace kiln
