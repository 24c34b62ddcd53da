#include "core/import/sim_file.h"
#include "tests/support/checks.h"

#include <QRandomGenerator>

namespace kiln::test {
namespace {

Expected<QByteArray> firstSimArgument(const QString &argument, Scalar scalar)
{
    const QString text = "k.cl k\n1 1 1\n1 1 1\n" + argument;
    KILN_TRY(const SimFile sim, parseSim(text));
    return simContents(sim.arguments.first(), scalar);
}

TEST(SimFile, FaultsNameTheirLineAndCause)
{
    const QList<std::pair<QString, QString>> cases{
        {"<size=4", "4: An argument starts with"},
        {"<fill=1>", "4: The header needs size"},
        {"<size=4 flaot>", "4: 'flaot' is not"},
        {"<size=4 <>", "is not a word"},
        {"<size=4 int uint>", "two types"},
        {"<size=4 fill=1 noinit>", "exclude each other"},
        {"<size=6 fill=1>", "no whole number"},
        {"<size=8 range=0:1:7>", "does not give the 2 numbers"},
        {"<size=8 range=0:0:0>", "does not give"},
        {"<size=8>\n1\n# two\n1,5", "7: '1,5' is not"},
        {"<size=8> 1", "needs 2 values, and has 1"},
        {"<size=4> 1\n2", "5: '2' is a value too many"},
        {"<size=4> 2147483648", "not a number of the type int"},
        {"<size=999999999999 fill=0>", "limit"},
    };
    for (const auto &[argument, message] : cases)
        EXPECT_THAT(firstSimArgument(argument, Scalar::Int), FailsWith(message)) << qPrintable(argument);
    EXPECT_THAT(parseSim(u"k.cl k 8 1 1 0 1 1"), FailsWith("'0' is none"));
    EXPECT_THAT(parseSim(u"# nothing"), FailsWith("starts with a program"));
}

TEST(SimFile, ListedValuesSurviveAnySpacingAndComments)
{
    QRandomGenerator random(7);
    const QStringList gaps{" ", "\t", "\n", "\r\n", "# <size=1> 5\n", "\n\n  "};
    for (int round = 0; round < 200; ++round) {
        QList<qint32> values(random.bounded(1, 30));
        const bool isHex = round % 2 == 0;
        QString text = QString("<size=%1%2>").arg(4 * values.size()).arg(isHex ? " hex" : "");
        for (qint32 &value : values) {
            value = qint32(random.generate());
            text += gaps[random.bounded(gaps.size())] + QString::number(value, isHex ? 16 : 10);
        }
        EXPECT_EQ(firstSimArgument(text, Scalar::Int).value_or(""),
                  QByteArray(reinterpret_cast<const char *>(values.constData()), 4 * values.size()));
    }
}

TEST(SimFile, DamagedTextGivesAMessageOrContentsOfTheStatedSize)
{
    QRandomGenerator random(11);
    const QString alphabet = "<>#=:-\n 019xe.";
    for (int round = 0; round < 3000; ++round) {
        QString text = "k.cl k 4 1 1 2 1 1\n<size=16 range=1:2:7 dump>\n<size=8 hex> 0x1 ff\n<null>\n<size=8 fill=3>";
        for (int edit = 0; edit < 2; ++edit)
            text[random.bounded(text.size())] = alphabet[random.bounded(alphabet.size())];
        const Expected<SimFile> sim = parseSim(text);
        EXPECT_TRUE(sim || sim.error()[0].isDigit());
        for (const SimArgument &argument : sim.value_or(SimFile()).arguments) {
            const Expected<QByteArray> bytes = simContents(argument, Scalar(round % 11));
            EXPECT_TRUE(bytes ? bytes->size() == argument.size : bytes.error()[0].isDigit()) << qPrintable(text);
        }
    }
}

} // namespace
} // namespace kiln::test
