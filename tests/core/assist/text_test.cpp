#include "core/assist/formatting.h"
#include "core/assist/typing_context.h"
#include "tests/support/checks.h"
#include "tests/support/sandbox.h"

#include <QRandomGenerator>

#include <ranges>

namespace kiln::test {
namespace {

using testing::ElementsAre;

TEST(TypingContext, TellsWhatKindOfWordIsBeingTyped)
{
    using enum TypedWord::Kind;
    const QList<std::tuple<QString, TypedWord::Kind, QString>> cases{{"a = get_", Name, "get_"},
                                                                     {"p->wi", Member, "wi"},
                                                                     {"v2.", Member, ""},
                                                                     {"x = 1.", None, ""},
                                                                     {"x = 0x1f", None, ""},
                                                                     {"// it's a", None, ""},
                                                                     {"/* a\nb", None, ""},
                                                                     {"/* \" */ b", Name, "b"},
                                                                     {"f(\"a\\\" b", None, ""},
                                                                     {"a\n  # if", Directive, "if"},
                                                                     {"#include <lib/a", Header, "lib/a"},
                                                                     {"'\"' + a", Name, "a"}};
    for (const auto &[text, kind, prefix] : cases) {
        EXPECT_EQ(wordBefore(text).kind, kind) << qPrintable(text);
        EXPECT_EQ(wordBefore(text).prefix, prefix);
    }
}

TEST(TypingContext, FindsTheOpenCallAndItsArgument)
{
    const auto describe = [](const QString &text) {
        const OpenCall call = callBefore(text).value_or(OpenCall());
        return call.function + QString::number(call.argument);
    };
    EXPECT_EQ(describe("mix(a, f(b, c), \",(\" /* , */"), "mix2");
    EXPECT_EQ(describe("mix (a,\n (float2)(1, t[2"), "mix1");
    EXPECT_EQ(describe("f(a); if (b"), "0");
    EXPECT_EQ(parameterSpan("int f(int a, void (^b)(int, int), ...)", 1), std::pair(qsizetype(13), qsizetype(19)));
    EXPECT_EQ(parameterSpan("int f(int a, ...)", 5).second, 3);
    EXPECT_EQ(parameterSpan("int f(int a)", 1).second, 0);
}

TEST(TypingContext, StaysInsideAnyText)
{
    const QStringList pieces{"a", "1",  ".", "->", "(",  ")", "[", ",",       "\"",
                             "'", "\\", "/", "*",  "\n", " ", "#", "include", "名"};
    QRandomGenerator random(4);
    for (int round = 0; round < 3000; ++round) {
        QString text;
        for (int length = random.bounded(12); length > 0; --length)
            text += pieces[random.bounded(int(pieces.size()))];
        EXPECT_TRUE(text.endsWith(wordBefore(text).prefix)) << qPrintable(text);
        const OpenCall call = callBefore(text).value_or(OpenCall());
        EXPECT_EQ(text.mid(call.start, call.function.size()), call.function);
        const auto [start, length] = parameterSpan(text, round % 3);
        EXPECT_TRUE(length >= 0 && start + length <= text.size()) << qPrintable(text);
    }
}

QString afterFormatting(FormatRequest request)
{
    const QList<Replacement> replacements = formatSource(request).value_or(QList<Replacement>());
    for (const Replacement &replacement : std::views::reverse(replacements))
        request.text.replace(replacement.start, replacement.length, replacement.text);
    return request.text;
}

TEST(Formatting, FollowsTheNearestStyleFileOrElseTheEditor)
{
    const Sandbox sandbox;
    FormatRequest request{
        .path = sandbox.path("my 目录/k.cl"), .text = "// 注释😀\nvoid f(){a=1;\nb=2;}\n", .indentWidth = 3};
    EXPECT_EQ(afterFormatting(request), "// 注释😀\nvoid f()\n{\n   a = 1;\n   b = 2;\n}\n");

    sandbox.write(".clang-format", "\xEF\xBB\xBFIndentWidth: 1\r\n");
    EXPECT_EQ(afterFormatting(request), "// 注释😀\nvoid f() {\n a = 1;\n b = 2;\n}\n");
    EXPECT_EQ(afterFormatting({request.path, "int a=1;\nint b=2;\n", 2, 2}), "int a=1;\nint b = 2;\n");

    sandbox.write(".clang-format", "IndentWdith: 1\n");
    EXPECT_THAT(formatSource(request), FailsWith("IndentWdith"));
}

} // namespace
} // namespace kiln::test
