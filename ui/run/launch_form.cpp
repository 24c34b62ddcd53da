#include "ui/run/launch_form.h"

#include "core/base/tr.h"
#include "core/data/buffer_file.h"
#include "core/run/values.h"
#include "ui/look/icons.h"
#include "ui/run/value_text.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace kiln::ui {
namespace {

QJsonValue withValueAt(const QJsonValue &parent, const QStringList &path, const QJsonValue &value)
{
    if (path.isEmpty())
        return value;
    QJsonObject object = parent.toObject();
    object.insert(path.first(), withValueAt(object.value(path.first()), path.sliced(1), value));
    return object;
}

/// Such as "out count", for assistive tools.
QString nameOfPath(QStringList path)
{
    path.removeAll("fields");
    return path.sliced(path.size() > 1 && path.first() == "args" ? 1 : 0).join(' ');
}

/// A way to give memory its contents: the key that says so, and the value that it starts with.
struct DataSource {
    QString title;
    QString key;
    QJsonValue start;
};

} // namespace

LaunchForm::LaunchForm(QJsonObject launch, const std::optional<Kernel> &kernel, Surroundings surroundings)
    : m_launch(std::move(launch)), m_surroundings(std::move(surroundings)), m_rows(new QFormLayout(this))
{
    m_rows->setContentsMargins(8, 4, 8, 8);
    m_rows->setVerticalSpacing(3);
    QComboBox *kernels = choiceFor({"kernel"}, m_surroundings.kernels, kernel ? kernel->name : QString());
    connect(kernels, &QComboBox::activated, this, &LaunchForm::outgrown);
    addRow(Tr::tr("Kernel"), {kernels});
    addRow(Tr::tr("Global"), {lineFor({"global"}, Entry::List, Tr::tr("x, y, z"))});
    addRow(Tr::tr("Local"), {lineFor({"local"}, Entry::List, Tr::tr("the driver chooses"))});
    addRow(Tr::tr("Offset"), {lineFor({"offset"}, Entry::List, Tr::tr("none"))});

    if (!kernel)
        m_rows->addRow(plainLabel(Tr::tr("The arguments appear here once the kernel is built.")));
    for (const Argument &argument : kernel ? kernel->arguments : QList<Argument>())
        addArgument(argument);

    addHeading(Tr::tr("Tolerance"));
    addRow(Tr::tr("Absolute"), {lineFor({"tolerance", "absolute"}, Entry::Value, "0")});
    addRow(Tr::tr("Relative"), {lineFor({"tolerance", "relative"}, Entry::Value, "0")});
    addHeading(Tr::tr("Timing"));
    addRow(Tr::tr("Repeats"), {lineFor({"repeat"}, Entry::Value, Tr::tr("up to 10"))});
    addRow(Tr::tr("Warm-ups"), {lineFor({"warmup"}, Entry::Value, "1")});
    addRow(Tr::tr("Bytes"), {lineFor({"bytes"}, Entry::Value, subst(Tr::tr("moved by a run, or: %1"), "buffers"))});
}

QJsonValue LaunchForm::at(const Path &path) const
{
    QJsonValue value = m_launch;
    for (const QString &key : path)
        value = value.toObject().value(key);
    return value;
}

void LaunchForm::put(const Path &path, const QJsonValue &value)
{
    m_launch = withValueAt(m_launch, path, value).toObject();
    emit edited();
}

QLineEdit *LaunchForm::lineFor(const Path &path, Entry entry, const QString &placeholder)
{
    auto *line = new QLineEdit;
    line->setMaxLength(INT_MAX);
    constexpr qsizetype mostEditable = 4096;
    const qsizetype items = at(path).toArray().size();
    line->setReadOnly(items > mostEditable);
    line->setText(line->isReadOnly() ? subst(Tr::tr("%1 values, in the project file"), items) : textOfValue(at(path)));
    line->setCursorPosition(0);
    line->setAccessibleName(nameOfPath(path));
    line->setPlaceholderText(placeholder);
    line->setToolTip(plainToolTip(placeholder));
    connect(line, &QLineEdit::textEdited, this, [this, path, entry](const QString &text) {
        // An argument with no value at all would get its default back while the user types.
        const bool isNeeded = path.first() == "args" && path.size() == 2;
        if (text.trimmed().isEmpty())
            put(path, isNeeded ? QJsonValue("") : QJsonValue::Undefined);
        else if (entry == Entry::Text)
            put(path, text.trimmed());
        else
            put(path, entry == Entry::List ? itemsOfText(text) : valueOfText(text));
    });
    return line;
}

QLineEdit *LaunchForm::fileLineFor(const Path &path, const QString &placeholder)
{
    QLineEdit *line = lineFor(path, Entry::Text, placeholder);
    const QAction *browse = line->addAction(icon("open"), QLineEdit::TrailingPosition);
    connect(browse, &QAction::triggered, this, [this, line] {
        auto *dialog = new QFileDialog(this, Tr::tr("Choose Data"), m_surroundings.folder,
                                       Tr::tr("Data and pictures (*.npy *.bin *.raw *.png *.jpg *.jpeg)"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        connect(dialog, &QFileDialog::fileSelected, line, [this, line](const QString &file) {
            line->setText(QDir(m_surroundings.folder).relativeFilePath(file));
            emit line->textEdited(line->text());
        });
        dialog->open();
    });
    return line;
}

QComboBox *LaunchForm::choiceFor(const Path &path, const QStringList &words, const QString &fallback)
{
    QComboBox *box = formComboBox(nameOfPath(path));
    const QString word = at(path).toString(fallback);
    box->addItems(words.contains(word) ? words : QStringList{word} + words);
    box->setCurrentText(word);
    connect(box, &QComboBox::textActivated, this, [this, path](const QString &text) { put(path, text); });
    return box;
}

void LaunchForm::addRow(const QString &label, const QList<QWidget *> &widgets)
{
    auto *layout = new QHBoxLayout;
    layout->setSpacing(3);
    for (QWidget *widget : widgets)
        layout->addWidget(widget, 1);
    constexpr int widestLabel = 110;
    QLabel *title = plainLabel(fontMetrics().elidedText(label, Qt::ElideMiddle, widestLabel));
    title->setWordWrap(false);
    title->setToolTip(plainToolTip(label));
    m_rows->addRow(title, layout);
}

void LaunchForm::addHeading(const QString &title, const QString &detail)
{
    auto *label = new QLabel(subst("<b>%1</b>&nbsp; %2", title.toHtmlEscaped(), detail.toHtmlEscaped()));
    label->setContentsMargins(0, 6, 0, 0);
    label->setMinimumWidth(1);
    m_rows->addRow(label);
}

void LaunchForm::addArgument(const Argument &argument)
{
    using Kind = BoundArgument::Kind;
    const Path path{"args", argument.name};
    const Kind kind = kindOf(argument);
    QStringList words{argument.type};
    if (argument.address == AddressSpace::Global && argument.isPointer() && !isWritable(argument))
        words.prepend("const");
    if (kind == Kind::Image || argument.isPointer())
        words.prepend(kind == Kind::Image ? keyOf(argument.access) : keyOf(argument.address));
    addHeading(argument.name, words.join(' '));

    if (kind == Kind::Value && at(path)["fields"].isObject() && argument.data) {
        addFields(path, *argument.data, {});
    } else if (kind == Kind::Value) {
        addRow(Tr::tr("Value"), {lineFor(path, Entry::Value, argument.resolvedType)});
    } else if (kind == Kind::Local) {
        addRow(Tr::tr("Count"), {lineFor(path + Path{"count"}, Entry::Value, Tr::tr("elements"))});
    } else if (kind == Kind::Sampler) {
        auto *normalized = new QCheckBox(Tr::tr("Normalised coordinates"));
        normalized->setChecked(at(path)["normalized"].toBool());
        connect(normalized, &QCheckBox::toggled, this, [this, path](bool on) { put(path + Path{"normalized"}, on); });
        addRow(Tr::tr("Edges"),
               {choiceFor(path + Path{"addressing"}, Sampler::addressingModes(), Sampler().addressing)});
        addRow(Tr::tr("Filter"), {choiceFor(path + Path{"filter"}, Sampler::filters(), Sampler().filter)});
        addRow({}, {normalized});
    } else {
        addMemory(path, argument);
    }
}

void LaunchForm::addFields(const Path &path, const DataType &record, const QString &prefix)
{
    for (const DataType &field : namedFields(record)) {
        const Path place = path + Path{"fields", field.field};
        if (field.isRecord() && at(place)["fields"].isObject()) {
            addFields(place, field, prefix + field.field + '.');
            continue;
        }
        addRow(prefix + field.field, {lineFor(place, Entry::Value, field.name)});
    }
}

void LaunchForm::addMemory(const Path &path, const Argument &argument)
{
    addSource(path, argument.isImage());
    if (at(path).isNull())
        return;
    addSize(path, argument.isImage());
    if (argument.isImage()) {
        const QString channel = isPictureFile(at(path)["file"].toString()) ? "unorm_int8" : ImageFormat().channel;
        addRow(Tr::tr("Format"), {choiceFor(path + Path{"order"}, ImageFormat::orders(), ImageFormat().order),
                                  choiceFor(path + Path{"channel"}, ImageFormat::channels(), channel)});
    } else if (!argument.data) {
        addRow(Tr::tr("Type"), {lineFor(path + Path{"type"}, Entry::Text, "uchar")});
    }
    const Path expect = path + Path{"expect"};
    if (at(expect).isArray())
        addRow(Tr::tr("Expect"), {lineFor(expect, Entry::List, Tr::tr("values"))});
    else if (isWritable(argument) || at(expect).isString())
        addRow(Tr::tr("Expect"), {fileLineFor(expect, Tr::tr("a file, if any"))});
}

void LaunchForm::addSource(const Path &path, bool isImage)
{
    const QList<DataSource> sources{{Tr::tr("Zeros"), "fill", "zero"},
                                    {Tr::tr("Ramp: 0, 1, 2, …"), "fill", "ramp"},
                                    {Tr::tr("Random"), "fill", "random"},
                                    {Tr::tr("One number"), "fill", 1},
                                    {Tr::tr("Typed values"), "values", QJsonArray()},
                                    {Tr::tr("File"), "file", ""},
                                    {Tr::tr("From a launch"), "from", m_surroundings.earlierBuffers.value(0)},
                                    {Tr::tr("Null pointer")}};
    enum { Zeros, Ramp, Random, OneNumber, Values, File, From, Null };
    const QJsonValue value = at(path);
    int chosen = value["fill"].isUndefined() ? Zeros : OneNumber;
    for (int index = Zeros; index < Null; ++index) {
        if (index < Values ? index != OneNumber && value["fill"] == sources[index].start
                           : !value[sources[index].key].isUndefined())
            chosen = index;
    }

    QComboBox *box = formComboBox(nameOfPath(path + Path{"data"}));
    for (const DataSource &source : sources.first(isImage ? Null : Null + 1))
        box->addItem(source.title);
    box->setCurrentIndex(value.isNull() ? Null : chosen);
    connect(box, &QComboBox::activated, this, [this, path, sources, shown = box->currentIndex()](int index) {
        if (index == shown)
            return;
        QJsonObject object = at(path).toObject();
        for (const char *key : {"fill", "min", "max", "seed", "values", "file", "from"})
            object.remove(key);
        if (index >= Values) {
            // Such data have a length of their own.
            object.remove("count");
            if (index != Values)
                object.remove("size");
        } else if (!object.contains("count") && !object.contains("size")) {
            object["size"] = m_launch.value("global");
        }
        object[sources[index].key] = sources[index].start;
        put(path, index == Null ? QJsonValue() : object);
        emit outgrown();
    });
    addRow(Tr::tr("Data"), {box});

    if (chosen == Random) {
        addRow({}, {lineFor(path + Path{"min"}, Entry::Value, Tr::tr("min")),
                    lineFor(path + Path{"max"}, Entry::Value, Tr::tr("max")),
                    lineFor(path + Path{"seed"}, Entry::Value, Tr::tr("seed"))});
    } else if (chosen == OneNumber) {
        addRow({}, {lineFor(path + Path{"fill"}, Entry::Value, "0")});
    } else if (chosen == Values) {
        addRow({}, {lineFor(path + Path{"values"}, Entry::List, "1, 2, 3")});
    } else if (chosen == File) {
        addRow({}, {fileLineFor(path + Path{"file"}, ".npy, .bin, .png, .jpg")});
    } else if (chosen == From) {
        addRow({}, {choiceFor(path + Path{"from"}, m_surroundings.earlierBuffers, {})});
    }
}

/// One line for both keys: one number is a count, and several are a size.
void LaunchForm::addSize(const Path &path, bool isImage)
{
    const QJsonValue value = at(path);
    const bool isOptional = !value["values"].isUndefined() || value["file"].isString() || value["from"].isString();
    const QString needed = isImage ? Tr::tr("width, height") : Tr::tr("count, or width, height");
    auto *line = new QLineEdit(textOfValue(value[value["size"].isUndefined() ? "count" : "size"]));
    line->setAccessibleName(nameOfPath(path + Path{"size"}));
    line->setPlaceholderText(isOptional ? Tr::tr("as the data") : needed);
    line->setToolTip(needed);
    connect(line, &QLineEdit::textEdited, this, [this, path, isImage](const QString &text) {
        QJsonObject object = at(path).toObject();
        object.remove("count");
        object.remove("size");
        const QJsonValue extents = valueOfText(text);
        object.insert(isImage || extents.isArray() ? "size" : "count", extents);
        put(path, object);
    });
    addRow(Tr::tr("Size"), {line});
}

} // namespace kiln::ui
