// The inside of a record. The reader has checked every index in it.
#pragma once

#include "core/debug/record.h"
#include "core/model/bound_launch.h"

#include <QHash>
#include <QMap>

#include <unordered_map>

namespace kiln::debug {

/// A type as the compiler described it. Unlike a DataType it may point to another, or to itself.
struct Type {
    enum class Kind { Scalar, Vector, Array, Struct, Union, Pointer, Image, Opaque };
    struct Field {
        QString name; ///< Empty for an anonymous one.
        qint64 offset = 0;
        int type = 0;
    };

    Kind kind = Kind::Opaque;
    QString name;
    qint64 size = 0;
    Scalar scalar = Scalar::Int;                ///< Of a scalar or a vector's lanes.
    qint64 count = 1;                           ///< Lanes or elements.
    int element = -1;                           ///< Of an array, or what a pointer points to; -1 for void.
    AddressSpace space = AddressSpace::Private; ///< That a pointer points into.
    QList<Field> fields;
    QMap<qint64, QString> names; ///< Of an enumeration's values.

    bool isNumeric() const { return kind == Kind::Scalar || kind == Kind::Vector; }
    bool isRecord() const { return kind == Kind::Struct || kind == Kind::Union; }
    bool isPointer() const { return kind == Kind::Pointer || kind == Kind::Image; }
};

/// A scalar or, for several lanes, a vector.
Type numericType(Scalar scalar, qint64 lanes = 1);

/// A line of one of RecordData::files.
struct Line {
    int file = -1;
    int number = 0;

    bool operator==(const Line &) const = default;
};

struct SourceText {
    /// A line on which a statement starts.
    struct Code {
        int lastLine = 0;
        int functionLine = 0;
    };

    QString path;
    QByteArrayList lines;
    QMap<int, Code> code;
};

/// A function's body, or a block in it.
struct Block {
    int parent = -1;
    int body = 0; ///< The outermost.
    QString function;
    int functionLine = 0;
    QString unit; ///< Tells linked sources apart.
    QList<int> variables;

    // Of the body of a function that is always inlined
    int caller = -1;
    Line call;
    int inlineDepth = 0;
};

struct Variable {
    QString name;
    int type = 0;
    int region = 0;
    Line line;
    QString unit; ///< Of one outside all functions.
    int site = 0; ///< The first after its declaration.
    bool isParameter = false;
    bool isIndirect = false; ///< Its region holds its address.
};

/// The memory of a variable or an argument. Each work-item has its own of a private one.
struct Region {
    QString name; ///< Empty for what the compiler made up.
    AddressSpace space = AddressSpace::Private;
    quint64 address = 0;
    quint64 image = 0; ///< The value of an image argument that stands for it.
    qint64 size = 0;
    int type = -1; ///< Of the whole: an argument's is an array.
    bool isArgument = false;
    bool startsUnwritten = true;
    QMap<qint64, QByteArrayView> pages; ///< What it held at the start, by offset.
};

/// A statement.
struct Site {
    Line line;
    int block = 0;
    bool isStep = false; ///< Not the mere end of a block, nor in a file that is not the user's.
    int loopEnd = 0;     ///< The last site that was seen to jump back here.
};

/// The number of writes that have happened.
using Time = quint32;

struct Step {
    int site = 0;    ///< The first that it runs.
    int order = 0;   ///< The last site that its function has begun by then.
    int caller = -1; ///< The step that made the call which this is part of.
    Time time = 0;
    quint32 firstRead = 0;
    quint32 arrival = 0;     ///< The statements and resumptions before it.
    quint16 depth = 0;       ///< Of calls, inlined ones too.
    quint8 resumptions = 0;  ///< 0 where a line begins. Each return and barrier within the line adds one.
    bool isTurn : 1 = false; ///< It began with a jump backwards.
    bool waits : 1 = false;
};

struct MemoryAccess {
    enum class Kind : quint8 {
        Plain,
        Atomic,
        Argument, ///< A write that no line makes.
        Reset,    ///< What it covers counts as unwritten again.
    };

    qint64 offset = 0;
    quint32 size = 0;
    int region = 0;
    int item = 0;
    int step = -1;     ///< -1 before the work-item's first, and in a part of it that was not recorded.
    quint32 datum = 0; ///< Of a write, where its bytes are in RecordData::bytes; of a read, its time.
    Kind kind = Kind::Plain;

    bool isOfLine() const { return kind == Kind::Plain || kind == Kind::Atomic; }
};

struct ItemData {
    struct Allocation {
        Time time = 0;
        int region = 0;
    };

    std::vector<Step> steps;
    std::vector<int> waits; ///< For each barrier that it came to, the step; -1 before its first.
    QMap<int, int> faults;  ///< By step, the first of RecordData::faults.
    /// By the number of a private buffer, which Oclgrind uses anew after a return.
    std::unordered_map<quint32, std::vector<Allocation>> allocations;
    quint32 arrivals = 0;
    bool isComplete = false;
};

/// The element that a fault is about.
struct FaultDetail {
    QString title;
    std::optional<ElementAccess> access;
};

struct RecordData {
    enum class Ending { Complete, Limit, Time, Fatal };

    QString kernel;
    Id group{};
    Id groupCount{};
    Id groupSize{}; ///< Less than localSize in the last group of a launch that this does not divide.
    Id localSize{};
    Id globalSize{};
    Id offset{};
    int dimensions = 1;
    bool followsEarlierGroups = false;
    bool usesGlobalAtomics = false;
    qint64 instructions = 0;
    Ending ending = Ending::Complete;

    QList<SourceText> files;
    QList<Type> types;
    QList<Block> blocks;
    QList<Variable> variables;
    QList<int> programVariables;
    QHash<QString, QString> constants; ///< Enumerators and macros, each with an expression.
    QList<Region> regions;
    QList<int> sharedRegions;
    std::vector<Site> sites;

    QByteArray bytes; ///< The plugin's answer.
    std::vector<ItemData> items;
    std::vector<MemoryAccess> writes; ///< The index of each is its time.
    std::vector<MemoryAccess> reads;
    /// By trackOf(), the writes in the order of their size, offset and time.
    std::unordered_map<quint64, std::vector<Time>> tracks;
    QList<Fault> faults;
    QList<FaultDetail> faultDetails;
    QList<Barrier> barriers;
    std::vector<Time> barrierTimes;
    Moment lastMoment;

    const Step &stepAt(Moment moment) const { return items[moment.item].steps[moment.step]; }
    const Site &siteAt(Moment moment) const { return sites[stepAt(moment).site]; }
    Place placeOf(Line line) const { return line.file < 0 ? Place() : Place{files[line.file].path, line.number}; }
    /// Its file is -1 if the record has no code from there.
    Line lineOf(const Place &place) const;
    /// Who has the region's bytes that a work-item sees: itself, or -1 for all.
    int ownerOf(int region, int item) const { return regions[region].space == AddressSpace::Private ? item : -1; }
    static quint64 trackOf(int region, int owner) { return quint64(region) << 32 | quint32(owner); }
};

/// A function that is under way, as far as its variables depend on that.
struct FrameData {
    int block = 0;
    int site = 0;
    Line line;
    int step = 0; ///< The work-item's last in this function or in one that it has inlined.
};

/// The innermost first.
QList<FrameData> framesAt(const RecordData &data, Moment moment);
/// One that there is not stands for the nearest that there is.
FrameData frameAt(const RecordData &data, Moment moment, int frame);

} // namespace kiln::debug
