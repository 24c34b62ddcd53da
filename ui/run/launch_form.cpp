#include "ui/run/launch_form.h"

#include "core/base/tr.h"
#include "core/data/buffer_file.h"
#include "core/inspect/layout.h"
#include "core/project/launch_json.h"
#include "core/run/adapted_launch.h"
#include "core/run/bind_argument.h"
#include "core/run/default_values.h"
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

/// The struct with another value for one field, which may lie in nested structs.
QJsonObject withField(QJsonObject record, const QStringList &path, const QJsonValue &value)
{
    QJsonObject fields = record.value("fields").toObject();
    fields.insert(path.first(),
                  path.size() == 1 ? value : withField(fields.value(path.first()).toObject(), path.sliced(1), value));
    record.insert("fields", fields);
    return record;
}

/// The struct that is passed, or the first one that the pointer points to.
QJsonValue structOf(const LaunchArgument &given, const Argument &argument)
{
    return inFieldsForm(argument.isPointer() ? given.values[0] : toJson(given), *argument.data);
}

QJsonValue fieldIn(QJsonValue record, const QStringList &path)
{
    for (const QString &name : path)
        record = std::as_const(record)["fields"][name];
    return record;
}

/// The others whose memory could be passed in its place.
QStringList argumentsLike(const Argument &argument, const Kernel &kernel)
{
    QStringList names;
    for (const Argument &other : kernel.arguments) {
        if (other.name != argument.name && kindOf(other) == kindOf(argument))
            names << other.name;
    }
    return names;
}

QJsonValue shownValue(const Written &member)
{
    return member;
}

QJsonValue shownValue(const std::optional<QString> &member)
{
    return member ? QJsonValue(*member) : QJsonValue::Undefined;
}

void storeValue(Written &member, const QJsonValue &value)
{
    member = value;
}

void storeValue(std::optional<QString> &member, const QJsonValue &value)
{
    member = value.isString() ? std::optional(value.toString()) : std::nullopt;
}

} // namespace

LaunchForm::LaunchForm(Launch launch, const std::optional<Kernel> &kernel, Surroundings surroundings)
    : m_launch(std::move(launch)), m_kernel(kernel.value_or(Kernel())), m_surroundings(std::move(surroundings)),
      m_rows(new QFormLayout(this))
{
    m_rows->setContentsMargins(8, 4, 8, 8);
    m_rows->setVerticalSpacing(3);
    QComboBox *kernels =
        choiceFor(fieldOf("kernel", m_launch.kernel), m_surroundings.kernels, kernel ? kernel->name : QString());
    connect(kernels, &QComboBox::activated, this, &LaunchForm::outgrown);
    addRow(Tr::tr("Kernel"), {kernels});
    addRow(Tr::tr("Global size"), {lineFor(fieldOf("global", m_launch.global), Entry::List, Tr::tr("x, y, z"))});
    addRow(Tr::tr("Local size"),
           {lineFor(fieldOf("local", m_launch.local), Entry::List, Tr::tr("the driver chooses"))});
    addRow(Tr::tr("Offset"), {lineFor(fieldOf("offset", m_launch.offset), Entry::List, Tr::tr("none"))});

    if (!kernel)
        m_rows->addRow(plainLabel(Tr::tr("The arguments appear here once the kernel is built.")));
    for (const Argument &argument : std::as_const(m_kernel.arguments))
        addArgument(argument);

    addHeading(Tr::tr("Tolerance"));
    addRow(Tr::tr("Absolute"),
           {lineFor(fieldOf("tolerance absolute", m_launch.tolerance.absolute), Entry::Value, "0")});
    addRow(Tr::tr("Relative"),
           {lineFor(fieldOf("tolerance relative", m_launch.tolerance.relative), Entry::Value, "0")});
    addRow(Tr::tr("ULP"), {lineFor(fieldOf("tolerance ulp", m_launch.tolerance.ulp), Entry::Value, "0")});
    addHeading(Tr::tr("Timing"));
    addRow(Tr::tr("Repeats"), {lineFor(fieldOf("repeat", m_launch.repeat), Entry::Value, Tr::tr("up to 10"))});
    addRow(Tr::tr("Warm-ups"), {lineFor(fieldOf("warmup", m_launch.warmUps), Entry::Value, "1")});
    addRow(Tr::tr("Bytes"), {lineFor(fieldOf("bytes", m_launch.bytes), Entry::Value,
                                     subst(Tr::tr("for GB/s: a number, or %1"), "buffers"))});
}

template <typename Member>
LaunchForm::Field LaunchForm::fieldOf(const QString &name, Member &member)
{
    return {name, shownValue(member), [this, &member](const QJsonValue &value) {
                storeValue(member, value);
                emit edited();
            }};
}

template <typename Member>
LaunchForm::Field LaunchForm::fieldOf(const Argument &argument, const QString &name, Member LaunchArgument::*member)
{
    return {argument.name + ' ' + name, shownValue(m_launch.arguments.value(argument.name).*member),
            [this, owner = argument.name, member](const QJsonValue &value) {
                change(owner, [&](LaunchArgument &given) {
                    given.value = {};
                    storeValue(given.*member, value);
                });
            }};
}

void LaunchForm::change(const QString &argument, const std::function<void(LaunchArgument &)> &edit)
{
    edit(m_launch.arguments[argument]);
    emit edited();
}

QLineEdit *LaunchForm::lineFor(const Field &field, Entry entry, const QString &placeholder)
{
    auto *line = new QLineEdit;
    line->setMaxLength(INT_MAX);
    constexpr qsizetype mostEditable = 4096;
    const qsizetype items = field.value.toArray().size();
    line->setReadOnly(items > mostEditable);
    line->setText(line->isReadOnly() ? subst(Tr::tr("%1 values, in the project file"), items)
                                     : textOfValue(field.value));
    line->setCursorPosition(0);
    line->setAccessibleName(field.name);
    line->setPlaceholderText(placeholder);
    line->setToolTip(plainToolTip(placeholder));
    connect(line, &QLineEdit::textEdited, this, [store = field.store, entry](const QString &text) {
        if (text.trimmed().isEmpty())
            store(QJsonValue::Undefined);
        else if (entry == Entry::Text)
            store(text.trimmed());
        else
            store(entry == Entry::List ? itemsOfText(text) : valueOfText(text));
    });
    return line;
}

QLineEdit *LaunchForm::fileLineFor(const Field &field, const QString &placeholder)
{
    QLineEdit *line = lineFor(field, Entry::Text, placeholder);
    const QAction *browse = line->addAction(icon("open"), QLineEdit::TrailingPosition);
    connect(browse, &QAction::triggered, this, [this, line] {
        auto *dialog =
            new QFileDialog(this, Tr::tr("Choose Data"), m_surroundings.folder,
                            Tr::tr("Data and pictures (*.npy *.bin *.raw *.csv *.tsv *.txt *.png *.jpg *.jpeg)"));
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

QComboBox *LaunchForm::choiceFor(const Field &field, const QStringList &words, const QString &fallback)
{
    QComboBox *box = formComboBox(field.name);
    const QString word = field.value.toString(fallback);
    box->addItems(words.contains(word) ? words : QStringList{word} + words);
    box->setCurrentText(word);
    connect(box, &QComboBox::textActivated, this, [store = field.store](const QString &text) { store(text); });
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
    const Kind kind = kindOf(argument);
    QStringList words{argument.type};
    if (argument.address == AddressSpace::Global && argument.isPointer() && !isWritable(argument))
        words.prepend("const");
    if (kind == Kind::Image || argument.isPointer())
        words.prepend(kind == Kind::Image ? keyOf(argument.access) : keyOf(argument.address));
    addHeading(argument.name, words.join(' '));

    if (kind == Kind::Value) {
        addValue(argument);
    } else if (kind == Kind::Local) {
        addRow(Tr::tr("Count"),
               {lineFor(fieldOf(argument, "count", &LaunchArgument::count), Entry::Value, Tr::tr("elements"))});
    } else if (kind == Kind::Sampler) {
        auto *normalized = new QCheckBox(Tr::tr("Normalised coordinates"));
        normalized->setChecked(m_launch.arguments.value(argument.name).normalized.value_or(false));
        connect(normalized, &QCheckBox::toggled, this, [this, name = argument.name](bool on) {
            change(name, [on](LaunchArgument &given) { given.normalized = on; });
        });
        addRow(Tr::tr("Edges"), {choiceFor(fieldOf(argument, "addressing", &LaunchArgument::addressing),
                                           Sampler::addressingModes(), Sampler().addressing)});
        addRow(Tr::tr("Filter"),
               {choiceFor(fieldOf(argument, "filter", &LaunchArgument::filter), Sampler::filters(), Sampler().filter)});
        addRow({}, {normalized});
    } else {
        addMemory(argument);
    }
}

void LaunchForm::addValue(const Argument &argument)
{
    const LaunchArgument given = m_launch.arguments.value(argument.name);
    if (argument.data && !given.file && structOf(given, argument).isObject()) {
        addFields(argument, *argument.data, {});
        return;
    }
    const auto store = [this, name = argument.name](const QJsonValue &value) {
        // An argument with no value at all would get its default back while the user types.
        change(name, [&](LaunchArgument &whole) { whole = argumentOfJson(value.isUndefined() ? "" : value); });
    };
    addRow(Tr::tr("Value"), {lineFor({argument.name, toJson(given), store}, Entry::Value, argument.resolvedType)});
}

void LaunchForm::addFields(const Argument &argument, const DataType &record, const QStringList &path)
{
    const QJsonValue whole = structOf(m_launch.arguments.value(argument.name), argument);
    for (const DataType &field : namedFields(record)) {
        const QStringList place = path + QStringList{field.field};
        const QJsonValue shown = fieldIn(whole, place);
        if (field.isRecord() && shown["fields"].isObject()) {
            addFields(argument, field, place);
            continue;
        }
        const auto store = [this, argument, place](const QJsonValue &value) {
            change(argument.name, [&](LaunchArgument &given) {
                const QJsonObject changed = withField(structOf(given, argument).toObject(), place, value);
                if (argument.isPointer())
                    given.values = QJsonArray{changed};
                else
                    given = argumentOfJson(changed);
            });
        };
        addRow(place.join('.'),
               {lineFor({argument.name + ' ' + place.join(' '), shown, store}, Entry::Value, field.name)});
    }
}

void LaunchForm::addMemory(const Argument &argument)
{
    const LaunchArgument given = m_launch.arguments.value(argument.name);
    addSource(argument);
    if (given.value.isNull() || given.sameAs)
        return;
    if (dataSourceOf(given) != DataSource::Fields || given.count.isGiven() || given.size.isGiven())
        addSize(argument);
    if (argument.isImage()) {
        const QString channel = isPictureFile(given.file.value_or(QString())) ? "unorm_int8" : ImageFormat().channel;
        addRow(
            Tr::tr("Format"),
            {choiceFor(fieldOf(argument, "order", &LaunchArgument::order), ImageFormat::orders(), ImageFormat().order),
             choiceFor(fieldOf(argument, "channel", &LaunchArgument::channel), ImageFormat::channels(), channel)});
    } else if (!argument.data) {
        addRow(Tr::tr("Type"), {lineFor(fieldOf(argument, "type", &LaunchArgument::type), Entry::Text, "uchar")});
    }
    if (isWritable(argument) || given.expect.isGiven())
        addExpectation(argument);
}

void LaunchForm::addExpectation(const Argument &argument)
{
    const LaunchArgument given = m_launch.arguments.value(argument.name);
    const Field expect = fieldOf(argument, "expect", &LaunchArgument::expect);
    if (given.expect.isArray())
        addRow(Tr::tr("Expect"), {lineFor(expect, Entry::List, Tr::tr("values"))});
    else if (!given.expectedFrom())
        addRow(Tr::tr("Expect"), {fileLineFor(expect, Tr::tr("a file, if any"))});
    if (m_surroundings.earlierBuffers.isEmpty() && !given.expectedFrom())
        return;

    const QString none = Tr::tr("none");
    const auto store = [this, name = argument.name, none](const QJsonValue &reference) {
        change(name, [&](LaunchArgument &memory) {
            if (reference != none)
                memory.expectFrom(reference.toString());
            else if (memory.expectedFrom())
                memory.expect = {};
        });
        emit outgrown();
    };
    addRow(Tr::tr("Reference"), {choiceFor({argument.name + " reference", shownValue(given.expectedFrom()), store},
                                           QStringList{none} + m_surroundings.earlierBuffers, none)});
}

void LaunchForm::chooseSource(const Argument &argument, DataSource source)
{
    // A global size that is computed from this argument cannot be its size in turn.
    const Grid usual = gridFor(m_kernel);
    const bool isCircular = textOfValue(m_launch.global).contains(argument.name + '.');
    const Written size = isCircular ? extentsJson(usual.global) : m_launch.global;
    const QStringList others =
        source == DataSource::Same ? argumentsLike(argument, m_kernel) : m_surroundings.earlierBuffers;
    change(argument.name, [&](LaunchArgument &given) {
        given = withDataSource(given, source, size, others.value(0));
        if (source == DataSource::Fields) {
            const Grid grid{extentsOf(m_launch.global, {}, 1).value_or(usual.global)};
            given.size = {};
            given.values = QJsonArray{defaultValueFor({}, *argument.data, grid)};
        }
    });
    emit outgrown();
}

void LaunchForm::chooseFile(const QString &argument, const QJsonValue &file)
{
    change(argument, [&](LaunchArgument &given) { given.file = file.toString(); });
    if (const Launch following = followingPicture(m_launch, m_kernel, argument); following != m_launch) {
        m_launch = following;
        emit edited();
        emit outgrown();
    }
}

void LaunchForm::addSource(const Argument &argument)
{
    const LaunchArgument given = m_launch.arguments.value(argument.name);
    const DataSource last = argument.isImage()   ? DataSource::Same
                            : recordOf(argument) ? DataSource::Fields
                                                 : DataSource::Null;
    const DataSource chosen = dataSourceOf(given) > last ? DataSource::Values : dataSourceOf(given);
    QComboBox *box = formComboBox(argument.name + " data");
    box->addItems(dataSourceTitles().first(int(last) + 1));
    box->setCurrentIndex(int(chosen));
    connect(box, &QComboBox::activated, this, [this, argument, chosen](int index) {
        if (DataSource(index) != chosen)
            chooseSource(argument, DataSource(index));
    });
    addRow(Tr::tr("Data"), {box});

    const auto line = [&](const QString &name, Written LaunchArgument::*member, const QString &placeholder) {
        return lineFor(fieldOf(argument, name, member), chosen == DataSource::Values ? Entry::List : Entry::Value,
                       placeholder);
    };
    if (chosen == DataSource::Random) {
        addRow(Tr::tr("Range"),
               {line("min", &LaunchArgument::min, Tr::tr("min")), line("max", &LaunchArgument::max, Tr::tr("max"))});
        addRow(Tr::tr("Seed"), {line("seed", &LaunchArgument::seed, "0")});
    } else if (chosen == DataSource::OneNumber) {
        addRow({}, {line("fill", &LaunchArgument::fill, "0")});
    } else if (chosen == DataSource::Values) {
        addRow({}, {line("values", &LaunchArgument::values, "1, 2, 3")});
    } else if (chosen == DataSource::File) {
        const Field file{argument.name + " file", *given.file,
                         std::bind_front(&LaunchForm::chooseFile, this, argument.name)};
        addRow({}, {fileLineFor(file, ".npy, .bin, .csv, .png, .jpg")});
    } else if (chosen == DataSource::Fields) {
        addFields(argument, *argument.data, {});
    } else if (chosen == DataSource::From) {
        addRow({}, {choiceFor(fieldOf(argument, "from", &LaunchArgument::from), m_surroundings.earlierBuffers, {})});
    } else if (chosen == DataSource::Same) {
        addRow({}, {choiceFor(fieldOf(argument, "same as", &LaunchArgument::sameAs), argumentsLike(argument, m_kernel),
                              {})});
    }
}

/// One line for both: one number is a count, and several are a size.
void LaunchForm::addSize(const Argument &argument)
{
    const LaunchArgument given = m_launch.arguments.value(argument.name);
    const auto store = [this, name = argument.name, isImage = argument.isImage()](const QJsonValue &extents) {
        change(name, [&](LaunchArgument &memory) {
            memory.value = memory.count = memory.size = {};
            (isImage || extents.isArray() ? memory.size : memory.count) = extents;
        });
    };
    const QString needed = argument.isImage() ? Tr::tr("width, height") : Tr::tr("count, or width, height");
    QLineEdit *line = lineFor({argument.name + " size", given.size.isGiven() ? given.size : given.count, store},
                              Entry::Value, needed);
    if (dataSourceOf(given) >= DataSource::Values)
        line->setPlaceholderText(Tr::tr("as the data"));
    QList<QWidget *> controls{line};
    if (!argument.isImage() && argument.address == AddressSpace::Global) {
        const QStringList words = accessWords();
        controls << choiceFor(fieldOf(argument, "access", &LaunchArgument::access), words, words.first());
        controls.last()->setToolTip(Tr::tr("What the kernel may do with the buffer. Check reports anything else."));
    }
    addRow(Tr::tr("Size"), controls);
}

} // namespace kiln::ui
