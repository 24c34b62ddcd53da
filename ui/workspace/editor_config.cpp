#include "ui/workspace/editor_config.h"

#include "core/base/tr.h"

#include <QFile>
#include <QTextBlock>
#include <QTextCursor>

#include <editorconfig/editorconfig.h>

namespace kiln::ui {
namespace {

using ConfigValues = QHash<QString, QString>;

Expected<ConfigValues> configValuesFor(const QString &path)
{
    const std::unique_ptr<void, int (*)(editorconfig_handle)> handle(editorconfig_handle_init(),
                                                                     editorconfig_handle_destroy);
    if (const int line = editorconfig_parse(QFile::encodeName(path).constData(), handle.get()); line > 0) {
        return failure(
            subst(Tr::tr("Line %1 of %2 is neither a [section] nor a name = value, so no .editorconfig applies."), line,
                  QFile::decodeName(editorconfig_handle_get_err_file(handle.get()))));
    }
    ConfigValues values;
    for (int index = 0; index < editorconfig_handle_get_name_value_count(handle.get()); ++index) {
        const char *name = nullptr;
        const char *value = nullptr;
        editorconfig_handle_get_name_value(handle.get(), index, &name, &value);
        values.insert(name, QString(value).toLower());
    }
    return values;
}

std::optional<int> configuredWidth(const QString &value)
{
    constexpr int widest = 64;
    const int width = value.toInt();
    return width >= 1 && width <= widest ? std::optional(width) : std::nullopt;
}

} // namespace

EditorConfig readEditorConfig(const QString &path)
{
    // UTF-16 gets a byte order mark, without which it could not be opened again.
    static const QHash<QString, TextFormat> charsets{{"latin1", {"ISO-8859-1"}},
                                                     {"utf-8-bom", {"UTF-8", true}},
                                                     {"utf-16be", {"UTF-16BE", true}},
                                                     {"utf-16le", {"UTF-16LE", true}}};
    static const QHash<QString, QString> lineEnds{{"crlf", "\r\n"}, {"cr", "\r"}};
    const Expected<ConfigValues> values = configValuesFor(path);
    if (!values)
        return {.trouble = values.error()};

    EditorConfig config{.indentWidth = configuredWidth(values->value("indent_size")),
                        .tabWidth = configuredWidth(values->value("tab_width")),
                        .newFormat = charsets.value(values->value("charset")),
                        .trimsLines = values->value("trim_trailing_whitespace") == "true",
                        .endsWithNewline = values->value("insert_final_newline") == "true"};
    config.newFormat.lineEnd = lineEnds.value(values->value("end_of_line"), "\n");
    if (const QString style = values->value("indent_style"); style == "tab" || style == "space")
        config.indentWithTabs = style == "tab";
    return config;
}

void tidy(QTextDocument &text, const EditorConfig &config)
{
    QTextCursor cursor(&text);
    cursor.beginEditBlock();
    for (QTextBlock line = text.begin(); config.trimsLines && line.isValid(); line = line.next()) {
        const int end = line.position() + line.length() - 1;
        int start = end;
        while (QStringView(u" \t").contains(text.characterAt(start - 1)))
            --start;
        if (start < end) {
            cursor.setPosition(start);
            cursor.setPosition(end, QTextCursor::KeepAnchor);
            cursor.removeSelectedText();
        }
    }
    if (config.endsWithNewline && text.lastBlock().length() > 1) {
        cursor.movePosition(QTextCursor::End);
        cursor.insertText("\n");
    }
    cursor.endEditBlock();
}

} // namespace kiln::ui
