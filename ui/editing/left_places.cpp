#include "ui/editing/left_places.h"

namespace kiln::ui {
namespace {

/// A list, the latest first.
constexpr QLatin1StringView leftPlacesKey("editor/leftPlaces");
constexpr qsizetype mostLeftPlaces = 200;
constexpr qsizetype mostStoredFolds = 200;

bool isPlaceIn(const QString &path, const QVariant &entry)
{
    return entry.toMap().value("path") == path;
}

/// Empty if the text is not the file's.
QString digestOfText(const Document &document)
{
    return document.isModified() ? QString() : document.seen().toString();
}

void storeLeftPlace(const CodeEditor &editor, QSettings &store)
{
    const Document &document = editor.file();
    if (document.disk() == OpenFile::Disk::New)
        return;
    const Place cursor = document.placeOf(editor.textCursor().position());
    QStringList folds;
    for (const int edge : editor.highlighter().folds().mid(0, 2 * mostStoredFolds))
        folds << QString::number(edge);
    QVariantList entries = store.value(leftPlacesKey).toList();
    entries.removeIf(std::bind_front(isPlaceIn, document.path()));
    entries.prepend(QVariantMap{{"path", document.path()},
                                {"line", cursor.line},
                                {"column", cursor.column},
                                {"top", editor.topLine()},
                                {"digest", digestOfText(document)},
                                {"folds", folds}});
    store.setValue(leftPlacesKey, entries.mid(0, mostLeftPlaces));
}

void restoreLeftPlace(CodeEditor &editor, const QSettings &store)
{
    const Document &document = editor.file();
    const QVariantList entries = store.value(leftPlacesKey).toList();
    const auto found = std::ranges::find_if(entries, std::bind_front(isPlaceIn, document.path()));
    if (found == entries.end())
        return;
    const QVariantMap entry = found->toMap();
    // In another text the cursor is still near, but the folds would hide the wrong lines.
    if (!digestOfText(document).isEmpty() && entry["digest"] == digestOfText(document)) {
        QList<int> folds;
        for (const QString &edge : entry["folds"].toStringList())
            folds << edge.toInt();
        editor.highlighter().restoreFolds(folds);
    }
    editor.goTo(document.positionOf(entry["line"].toInt(), entry["column"].toInt()));
    editor.setTopLine(entry["top"].toInt());
}

} // namespace

void rememberWhereFilesAreLeft(const Shell &shell)
{
    QSettings &store = shell.preferences.store();
    QObject::connect(&shell.editors, &EditorTabs::editorOpened, &shell.owner, [&store](CodeEditor *editor) {
        // A second editor of the document must not bring back folds that were opened since.
        if (constexpr const char *restored = "isPlaceRestored"; !editor->file().property(restored).toBool()) {
            editor->file().setProperty(restored, true);
            restoreLeftPlace(*editor, store);
        }
        QObject::connect(editor, &CodeEditor::closing, editor, [editor, &store] { storeLeftPlace(*editor, store); });
    });
}

} // namespace kiln::ui
