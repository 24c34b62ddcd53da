#include "ui/debug/variables_panel.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/debug/moment_bar.h"
#include "ui/debug/remarks.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QSplitter>

namespace kiln::ui {

VariablesPanel::VariablesPanel(DebugFront &front)
    : m_front(front), m_moment(new MomentBar(front)), m_remarks(new RemarkLabel(Tr::tr("About this step"))),
      m_line(new ValuesView(front, Tr::tr("This line"), true)),
      m_variables(new ValuesView(front, Tr::tr("Variable"), false)), m_watch(new QLineEdit),
      m_stack(new ItemView(Tr::tr("Call stack"), {})), m_about(new RemarkLabel(Tr::tr("About the record")))
{
    m_variables->setAccessibleName(Tr::tr("Variables"));
    m_watch->setAccessibleName(Tr::tr("New watch"));
    m_watch->setPlaceholderText(Tr::tr("Add a watch, such as a[i + 1]"));
    m_frames.setHorizontalHeaderLabels({Tr::tr("Call stack"), Tr::tr("Place")});
    m_stack->setModel(&m_frames);
    m_stack->setRootIsDecorated(false);
    m_stack->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_stack->setSelectionMode(QAbstractItemView::SingleSelection);
    m_stack->setColumnWidth(0, 20 * fontMetrics().horizontalAdvance('0'));
    m_about->setForegroundRole(QPalette::PlaceholderText);
    layOut();
    setFocusProxy(m_variables);

    for (const ValuesView *view : {m_line, m_variables}) {
        connect(view, &ValuesView::acrossGroupRequested, this, &VariablesPanel::acrossGroupRequested);
        connect(view, &ValuesView::editRequested, this, &VariablesPanel::beginWatch);
    }
    connect(m_watch, &QLineEdit::returnPressed, this, &VariablesPanel::addTypedWatch);
    connect(m_stack->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
        if (index.isValid() && index.row() != m_front.debugging().frame())
            m_front.debugging().chooseFrame(index.row());
    });
    connect(&front, &DebugFront::changed, this, &VariablesPanel::showAll);
    showAll();
}

void VariablesPanel::layOut()
{
    QHBoxLayout *steps = row({});
    steps->setSpacing(0);
    for (const QString id : {"continueBack", "previousBarrier", "stepBackOut", "stepBackInto", "stepBackOver", "",
                             "stepOver", "stepInto", "stepOut", "nextBarrier", "continue", "", "stop"}) {
        if (id.isEmpty()) {
            steps->addStretch();
            continue;
        }
        QToolButton *button = actionButton(m_front.shell().actions.find("debug." + id));
        button->setFocusPolicy(Qt::TabFocus);
        steps->addWidget(button);
    }
    // The rows below should stay where they are from step to step.
    const int line = fontMetrics().lineSpacing();
    auto *remarks = new QHBoxLayout;
    remarks->addStrut(4 * line + 10);
    remarks->addWidget(m_remarks);

    auto *variables = new QWidget;
    QVBoxLayout *withWatch = column(variables);
    withWatch->addWidget(m_variables);
    withWatch->addLayout(row({m_watch}));
    auto *lists = new QSplitter(Qt::Vertical);
    for (QWidget *list : std::initializer_list<QWidget *>{m_line, variables, m_stack}) {
        lists->addWidget(list);
        list->setMinimumHeight(3 * line);
    }
    lists->setChildrenCollapsible(false);
    lists->setStretchFactor(1, 1);
    m_frames.appendRow(new QStandardItem("0")); // to measure
    const auto heightOf = [this](int rows) {
        return m_stack->header()->sizeHint().height() + rows * (m_stack->sizeHintForRow(0) + 1);
    };
    lists->setSizes({heightOf(6), heightOf(4), heightOf(2)});

    QVBoxLayout *layout = column(this);
    layout->addLayout(steps);
    layout->addWidget(m_moment);
    layout->addLayout(remarks);
    layout->addWidget(lists, 1);
    layout->addWidget(m_about);
}

void VariablesPanel::showAll()
{
    const Debugging &debugging = m_front.debugging();
    const bool isActive = debugging.isActive();
    m_moment->setVisible(isActive);
    m_line->setEmptyText(isActive ? Tr::tr("This line reads and writes no variable.") : QString());
    m_line->showValues(isActive ? valuesOfLine(debugging) : QList<ShownValue>());
    m_variables->setEmptyText(isActive ? Tr::tr("No variable is in scope here.")
                                       : Tr::tr("While you debug, a work-item's variables appear here."));
    m_variables->showValues(isActive ? watchesAndVariablesOf(debugging) : QList<ShownValue>());
    m_watch->setEnabled(isActive);
    m_about->setRemarks(isActive ? remarksOnRecord(m_front) : QList<Remark>());
    showStack();
    showRemarks();
    findBranching();
}

void VariablesPanel::showStack()
{
    const Debugging &debugging = m_front.debugging();
    const QList<debug::Frame> stack =
        debugging.isActive() ? debugging.record().stackAt(debugging.moment()) : QList<debug::Frame>();
    {
        const QSignalBlocker blocker(m_stack->selectionModel());
        m_frames.setRowCount(int(stack.size()));
    }
    for (int row = 0; row < stack.size(); ++row) {
        const auto &[function, place] = stack[row];
        m_frames.setData(m_frames.index(row, 0), function);
        m_frames.setData(m_frames.index(row, 1), subst("%1:%2", fileNameOf(place.file), place.line));
    }
    m_stack->setCurrentIndex(m_frames.index(debugging.frame(), 0));
}

void VariablesPanel::showRemarks()
{
    Debugging &debugging = m_front.debugging();
    QList<Remark> remarks = debugging.isActive() ? remarksOnMoment(debugging) : QList<Remark>();
    if (debugging.isActive() && debugging.frame() == 0 && !m_branching.isEmpty())
        remarks << Remark{.text = m_branching, .link = {Tr::tr("Show All"), [this] { emit acrossGroupRequested({}); }}};
    m_remarks->setRemarks(remarks);
}

QFuture<void> VariablesPanel::findBranching()
{
    const Latest::Turn turn = m_branchings.begin();
    const Debugging &debugging = m_front.debugging();
    const auto say = [this, turn](const QString &text) {
        if (turn.isLatest() && std::exchange(m_branching, text) != text)
            showRemarks();
    };
    QString sentence;
    if (debugging.isActive() && debugging.record().itemCount() > 1) {
        const auto find = [recording = debugging.recording(), moment = debugging.moment(), turn] {
            return turn.isLatest() ? sentenceOn(debug::branchingAt(recording->record, moment), recording->record)
                                   : QString();
        };
        // The last step's sentence stays for a moment, against flicker, but not for a long search.
        QTimer patience;
        patience.setSingleShot(true);
        patience.callOnTimeout([&] { say({}); });
        patience.start(std::chrono::milliseconds(150));
        sentence = co_await inBackground(find);
    }
    say(sentence);
}

void VariablesPanel::beginWatch(const QString &text)
{
    m_watch->setText(text);
    m_watch->selectAll();
    m_watch->setFocus();
}

void VariablesPanel::beginChoosingItem()
{
    m_moment->setFocus(Qt::TabFocusReason);
}

void VariablesPanel::addTypedWatch()
{
    if (const QString watch = m_watch->text().simplified(); !watch.isEmpty())
        m_front.debugging().addWatch(watch);
    m_watch->clear();
    m_variables->scrollToTop();
}

} // namespace kiln::ui
