#include "core/base/files.h"
#include "core/base/text_file.h"
#include "tests/support/checks.h"
#include "tests/support/random_text.h"
#include "tests/support/sandbox.h"

#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>

namespace kiln::test {
namespace {

TEST(Files, AReadThatFailsNamesTheCause)
{
    const Sandbox sandbox;
    sandbox.write("Blur.cl", "12345");
    EXPECT_THAT(readFile(sandbox.path("blur.cl"), 10), FailsWith("There is a Blur.cl"));
    EXPECT_THAT(readFile(sandbox.path(), 10), FailsWith("is a folder"));
    EXPECT_THAT(readFile(sandbox.path("Blur.cl"), 4), FailsWith("is larger than"));
    EXPECT_THAT(readFile("/dev/zero", 4), FailsWith("is larger than"));
}

TEST(Files, AWriteThatFailsLeavesTheOldContent)
{
    const Sandbox sandbox;
    const QString path = sandbox.write("k.cl", "old");

    // A limit on file sizes stands in for a full disk.
    rlimit former{};
    getrlimit(RLIMIT_FSIZE, &former);
    const rlimit full{16, former.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const Expected<> written = writeFile(path, QByteArray(100, 'x'));
    setrlimit(RLIMIT_FSIZE, &former);
    EXPECT_THAT(written, FailsWith("k.cl cannot be written"));

    QFile::setPermissions(path, QFile::ReadOwner);
    EXPECT_THAT(writeFile(path, "new"), FailsWith("read-only"));
    EXPECT_EQ(sandbox.read("k.cl"), "old");
    EXPECT_THAT(QDir(sandbox.path()).entryList(QDir::Files | QDir::Hidden), testing::ElementsAre("k.cl"));
}

TEST(Files, APipeIsWrittenToAndNotReplaced)
{
    const Sandbox sandbox;
    const QString path = folderOf(sandbox.write("k.cl", "")) + "/pipe";
    ASSERT_EQ(mkfifo(qPrintable(path), 0600), 0);
    QFile reader;
    ASSERT_TRUE(
        reader.open(open(qPrintable(path), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));

    EXPECT_TRUE(writeFile(path, "binary").has_value());
    EXPECT_EQ(reader.read(100), "binary");
    EXPECT_FALSE(QFileInfo(path).isFile());
}

TEST(TextFiles, AreWrittenBackByteForByte)
{
    const QStringList encodings{"UTF-8", "UTF-16LE", "UTF-16BE"};
    const QStringList lineEnds{"\n", "\r\n", "\r"};
    QRandomGenerator random(8);
    for (int round = 0; round < 500; ++round) {
        const QString text = 'k' + randomText(random, {"a", "\n", "中", "😀", "\t"}, 12);
        const QString &encoding = encodings[random.bounded(3)];
        const TextFormat format{encoding, encoding != "UTF-8" || random.bounded(2) == 1, lineEnds[random.bounded(3)],
                                random.bounded(2)};
        const QByteArray bytes = encodeText(text, format).value();
        const TextFile read = decodeText("k.cl", bytes).value();
        ASSERT_EQ(read.text, text);
        ASSERT_EQ(encodeText(read.text, read.format).value(), bytes);
    }
}

TEST(TextFiles, AnEncodingIsNeverGuessed)
{
    EXPECT_TRUE(decodeText("k.cl", "// caf\xe9").value().garbled);
    const TextFile latin = decodeText("k.cl", "// caf\xe9", "ISO-8859-1").value();
    EXPECT_EQ(latin.text, "// café");
    EXPECT_THAT(encodeText("中", latin.format), FailsWith("cannot hold"));
    EXPECT_THAT(decodeText("k.cl", QByteArray("k\0e\0r\0", 6)), FailsWith("UTF-16 with no byte order mark"));
}

} // namespace
} // namespace kiln::test
