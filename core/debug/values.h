// Variables, watches and memory at a moment of a record.
#pragma once

#include "core/base/expected.h"
#include "core/data/number.h"
#include "core/debug/record.h"
#include "core/model/kernel.h"

namespace kiln::debug {

/// Bytes of a variable or a buffer. Only this folder looks inside.
struct Location {
    int region = -1;
    int owner = -1; ///< The work-item, for private memory.
    qint64 offset = 0;
    qint64 size = 0;

    bool operator==(const Location &) const = default;
};

struct Value {
    enum class State {
        Known,       ///< Of a vector, an array or a struct: at least a part is.
        Unwritten,   ///< Nothing has been written there yet, or it was computed from such a value.
        OutOfBounds, ///< It lies outside its array or buffer.
        NotRecorded, ///< It lies in a part of a very large buffer that the group did not touch.
    };

    QString name;       ///< For a row of a tree: "s", "[3]" or "mass".
    QString expression; ///< What evaluates to it, such as "bodies[3].mass".
    QString type;       ///< Such as "global const float *".
    State state = State::Known;
    /// One short line, whatever the state: "1.5", "(1, 2)", "{x = 1, y = 2}", "&in[4]" or "not yet written".
    QString text;
    /// Whole numbers, arrays for vectors and arrays, objects for structs, `text` for pointers, null for what is not
    /// known. Long arrays are cut at 4096 numbers. Only evaluate() and changesAt() fill it in.
    QJsonValue json;
    std::optional<Number> number; ///< Of a scalar that is known.
    qint64 childCount = 0; ///< Lanes, fields or elements; of a pointer, the elements from there to the buffer's end.
    AddressSpace space = AddressSpace::Private;
    std::optional<Location> location; ///< Nothing for what was computed.
};

/// The parameters and the variables that are in scope, in the order of their declarations.
QList<Value> variablesAt(const Record &record, Moment moment, int frame = 0);

/// A watch: names, fields, swizzles, indexing, `*` and `&`, casts to scalar types, `sizeof`, C's arithmetic,
/// comparisons, logic and `?:`, and get_global_id() and its kin.
Expected<Value> evaluate(const Record &record, Moment moment, const QString &expression, int frame = 0);

/// What is wrong with the text of a watch or a condition, wherever it is evaluated.
Expected<> checkSyntax(const QString &expression);

/// Some of the childCount parts of a value that was taken at the same moment and frame.
QList<Value> childrenOf(const Record &record, Moment moment, const Value &value, qint64 first, qint64 count,
                        int frame = 0);

/// For hovering: the expression that ends with the name or the `]` at this position, such as "a[i].x" on the x. Empty
/// if there is none.
QString expressionAt(const QString &line, qsizetype position);

/// What the step wrote, each with its last value, under names such as "s" and "tile[3]".
QList<Value> changesAt(const Record &record, Moment moment);

/// What to show beside a line of the source.
struct LineValues {
    Place place;
    QList<Value> values;
};

/// For each line that the frame has run lately, what it wrote the last time.
QList<LineValues> recentChanges(const Record &record, Moment moment, int frame = 0);

/// The write that made a value.
struct Write {
    Moment moment; ///< Before the line that wrote. The next step shows what it left.
    /// By another work-item, with no barrier since: on a device it may as well come later.
    bool isUnordered = false;
};

/// By whichever work-item of the group. Nothing for what is computed, unwritten, or as the launch gave it.
std::optional<Write> lastWriteOf(const Record &record, Moment moment, const Value &value);

/// An element of local or global memory that a step reads.
struct Read {
    Value value; ///< As it was read, under a name such as "tile[3]".
    std::optional<Write> write;
    /// Another work-item's write of it, before or after, with no barrier between the two: a data race.
    std::optional<Moment> rival;
};

/// At most the first 64.
QList<Read> readsAt(const Record &record, Moment moment);

} // namespace kiln::debug
