#include "ui/editor/listing_view.h"

#include "core/base/tr.h"
#include "ui/widgets/wrapping_row.h"

#include <QComboBox>
#include <QPushButton>
#include <QScrollBar>
#include <QShowEvent>
#include <QSplitter>
#include <QTextBlock>

namespace kiln::ui {
namespace {

QList<Place> originsOf(const Listing &listing)
{
    QList<Place> origins;
    for (const CodeLine &line : listing.lines)
        origins << line.place;
    return origins;
}

bool hasOrigin(const Listing &listing, const Place &origin)
{
    return std::ranges::any_of(listing.lines, [&](const CodeLine &line) { return line.place == origin; });
}

PairedTexts textOfListing(const QString &title, const Listing &listing)
{
    PairedTexts text{.titles = {title}, .left = listing.texts(), .hasRight = false, .leftOrigins = originsOf(listing)};
    // There is no definition for the GPUs' languages, whose comments and numbers are those of C or of an assembler.
    text.syntax = QHash<CodeLanguage, QString>{{CodeLanguage::Ptx, "C"},
                                               {CodeLanguage::LlvmIr, "LLVM"},
                                               {CodeLanguage::SpirV, "LLVM"}}
                      .value(listing.language, "GNU Assembler");
    for (qsizetype line = 0; line < text.left.size(); ++line)
        text.rows << LinePair{line};
    return text;
}

/// One text for each view.
QList<PairedTexts> textsOfListings(const QStringList &titles, const QList<Listing> &listings)
{
    QList<PairedTexts> texts;
    for (qsizetype index = 0; index < listings.size(); ++index)
        texts << textOfListing(titles[index], listings[index]);
    if (texts.size() < 2 || listings[0].language != listings[1].language || texts[0].left.isEmpty() ||
        texts[1].left.isEmpty())
        return texts;
    return {{titles, texts[0].syntax, texts[0].left, texts[1].left, pairLines(texts[0].left, texts[1].left), true,
             texts[0].leftOrigins, texts[1].leftOrigins}};
}

void offerEntries(QComboBox &box, const QList<std::pair<QString, QVariant>> &entries, const QVariant &preferred)
{
    box.clear();
    for (const auto &[title, value] : entries) {
        if (box.findData(value) < 0)
            box.addItem(title, value);
    }
    box.setCurrentIndex(std::max(0, box.findData(preferred)));
    box.setVisible(box.count() > 1);
}

} // namespace

ListingView::ListingView(EditorTabs &editors, const QList<QWidget *> &controls)
    : m_editors(editors), m_kernels(narrowComboBox(Tr::tr("Kernel"), 14)), m_languages(new QComboBox),
      m_summary(new QLabel), m_next(new QPushButton(Tr::tr("Next Difference"))), m_note(plainLabel()),
      m_split(new QSplitter),
      m_views{new SideBySideView(Tr::tr("Generated code")), new SideBySideView(Tr::tr("Second listing"))}
{
    m_languages->setAccessibleName(Tr::tr("Kind of code"));
    m_languages->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_note->setMargin(3);
    auto *top = new WrappingRow{m_kernels, m_languages, nullptr, m_summary, m_next};
    std::for_each(controls.rbegin(), controls.rend(), [top](QWidget *control) { top->prepend(control); });
    QVBoxLayout *layout = column(this);
    layout->addLayout(top);
    layout->addWidget(m_note);
    layout->addWidget(m_split, 1);
    setFocusProxy(m_views[0]);

    for (SideBySideView *view : m_views) {
        m_split->addWidget(view);
        connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this, view](const QModelIndex &index) {
                    if (view->hasFocus())
                        light(view->originAt(index), view);
                });
        const auto visit = [this, view](const QModelIndex &index) {
            light(view->originAt(index), view);
            if (m_isTied && m_lit.line > 0)
                m_editors.goTo(m_lit);
        };
        connect(view, &QTreeView::clicked, this, visit);
        connect(view, &QTreeView::activated, this, visit);
    }
    connect(m_next, &QPushButton::clicked, m_views[0], &SideBySideView::goToNextDifference);
    connect(m_kernels, &QComboBox::activated, this, [this] {
        m_preferredKernel = kernel();
        showChosen();
    });
    connect(m_languages, &QComboBox::activated, this, [this] { showChosen(); });
    connect(&editors, &EditorTabs::cursorMoved, this, &ListingView::followCursor);
    setMessage({});
}

QString ListingView::kernel() const
{
    return m_kernels->currentText();
}

void ListingView::setCode(const QList<Code> &code)
{
    m_code = code;
    offerChoices();
    showChosen();
}

void ListingView::setMessage(const QString &text)
{
    setCode({{{}, failure(text)}});
}

void ListingView::setTied(bool tied)
{
    if (std::exchange(m_isTied, tied) != tied)
        light(cursorLine());
}

void ListingView::offerChoices()
{
    QList<std::pair<QString, QVariant>> kernels;
    QList<std::pair<QString, QVariant>> languages;
    const Expected<QList<Listing>> &leading = m_code.last().listings ? m_code.last().listings : m_code.first().listings;
    for (const Listing &listing : leading.value_or(QList<Listing>())) {
        kernels.emplace_back(listing.kernel, listing.kernel);
        languages.emplace_back(titleOf(listing.language), int(listing.language));
        if (m_preferredKernel.isEmpty() && hasOrigin(listing, cursorLine()))
            m_preferredKernel = listing.kernel;
    }
    offerEntries(*m_kernels, kernels, m_preferredKernel);
    if (languages.isEmpty())
        m_languages->hide(); // and keeps the choice
    else
        offerEntries(*m_languages, languages, m_languages->currentData());
}

/// In the chosen language, else in its first.
Listing ListingView::chosenOf(const Code &code) const
{
    if (!code.listings)
        return {.note = code.listings.error()};
    QList<Listing> listings = *code.listings;
    listings.removeIf([this](const Listing &listing) { return listing.kernel != kernel(); });
    const auto found =
        std::ranges::find(listings, CodeLanguage(m_languages->currentData().toInt()), &Listing::language);
    if (found != listings.end())
        return *found;
    return listings.value(0, {.note = subst(Tr::tr("%1 has no kernel %2."), code.title, kernel())});
}

QFuture<void> ListingView::showChosen()
{
    const Latest::Turn turn = m_pairings.begin();
    emit kernelChanged();
    QStringList titles;
    QList<Listing> listings;
    for (const Code &code : std::as_const(m_code)) {
        titles << code.title;
        listings << chosenOf(code);
    }
    const auto pair = [titles, listings] { return textsOfListings(titles, listings); };
    const QFuture<QList<PairedTexts>> pairing = kernel().isEmpty() ? ready(pair()) : inBackground(pair);
    const QList<PairedTexts> texts = co_await pairing;
    if (!turn.isLatest())
        co_return;

    QStringList notes;
    m_sourceLines.clear();
    for (qsizetype index = 0; index < listings.size(); ++index) {
        m_views.at(index)->setEmptyText(listings[index].note);
        if (!listings[index].lines.isEmpty() && !listings[index].note.isEmpty())
            notes << listings[index].note;
        for (const CodeLine &line : std::as_const(listings[index].lines))
            m_sourceLines[line.place.file] << line.place.line;
    }
    for (qsizetype index = 0; index < qsizetype(m_views.size()); ++index) {
        SideBySideView &view = *m_views.at(index);
        const int scrolled = view.verticalScrollBar()->value();
        view.setTexts(texts.value(index));
        view.setHeaderHidden(listings.size() < 2);
        view.setVisible(index < texts.size());
        view.doItemsLayout();
        view.verticalScrollBar()->setValue(scrolled);
    }
    notes.removeDuplicates();
    m_note->setText(notes.join(' '));
    m_note->setVisible(!notes.isEmpty());

    const PairedTexts &first = texts.first();
    m_summary->setText(subst(Tr::tr("%1 of %2 lines differ"), std::ranges::count(first.rows, true, &LinePair::differs),
                             first.rows.size()));
    m_summary->setVisible(first.hasRight);
    m_next->setVisible(first.hasRight);
    light(cursorLine());
    if (first.hasRight)
        m_views[0]->goToNextDifference();
}

Place ListingView::cursorLine() const
{
    const CodeEditor *editor = m_editors.currentEditor();
    return editor ? Place{editor->file().path(), editor->textCursor().blockNumber() + 1} : Place();
}

/// Into another kernel too.
void ListingView::followCursor()
{
    const Place line = cursorLine();
    if (!isVisible() || !m_isTied || line == m_lit)
        return;
    const QList<Listing> listings = m_code.last().listings.value_or(QList<Listing>());
    const auto other = m_sourceLines.value(line.file).contains(line.line)
                           ? listings.end()
                           : std::ranges::find_if(listings, [&](const Listing &each) { return hasOrigin(each, line); });
    light(line);
    if (other != listings.end() && other->kernel != kernel()) {
        m_preferredKernel = other->kernel;
        m_kernels->setCurrentText(other->kernel);
        showChosen();
    }
}

void ListingView::light(const Place &origin, const SideBySideView *unmoved)
{
    m_lit = origin;
    for (SideBySideView *view : m_views) {
        const QModelIndex first = view->light(origin, m_isTied);
        if (view != unmoved && first.isValid() && !view->viewport()->rect().contains(view->visualRect(first).center()))
            view->scrollTo(first, QAbstractItemView::PositionAtCenter);
    }
    paintSource();
}

void ListingView::paintSource()
{
    constexpr qsizetype mostPainted = 500; // each is moved at every keystroke
    // Not tabs(), which misses some while a split is made or removed. That hides and shows this view.
    for (QWidget *tab : m_editors.recentTabs()) {
        auto *page = qobject_cast<EditorPage *>(tab);
        if (!page)
            continue;
        Document &document = page->editor().file();
        QSet<int> lines = isVisible() && m_isTied ? m_sourceLines.value(document.path()) : QSet<int>();
        if (lines.size() > mostPainted)
            lines &= {m_lit.line};
        QList<QTextEdit::ExtraSelection> bands;
        for (const int line : std::as_const(lines)) {
            const Place origin{document.path(), line};
            QTextCharFormat band;
            band.setBackground(origin == m_lit ? litBand() : bandOf(origin));
            band.setProperty(QTextFormat::FullWidthSelection, true);
            if (const QTextBlock block = document.text().findBlockByNumber(line - 1); block.isValid())
                bands << QTextEdit::ExtraSelection{QTextCursor(block), band};
        }
        // Each view has a layer of its own, since Compare may show code too. Its name puts it over the cursor's.
        page->editor().setLayer(subst("disassembly %1", quintptr(this)), bands);
    }
}

void ListingView::showEvent(QShowEvent * /*event*/)
{
    light(cursorLine());
}

void ListingView::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous() && window()->isVisible())
        paintSource();
}

void ListingView::resizeEvent(QResizeEvent * /*event*/)
{
    constexpr int narrowestSideBySide = 100; // characters
    const bool isWide = width() >= narrowestSideBySide * m_views[0]->fontMetrics().averageCharWidth();
    m_split->setOrientation(isWide ? Qt::Horizontal : Qt::Vertical);
}

} // namespace kiln::ui
