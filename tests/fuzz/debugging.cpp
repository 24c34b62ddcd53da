#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/record_browsing.h"

namespace kiln {
namespace {

/// The outline of a record of two work-items, with a variable of each kind of type.
constexpr auto smallOutline =
    R"({"group":[0,0,0],"groupCount":[1,1,1],"groupSize":[2,1,1],"localSize":[2,1,1],"globalSize":[2,1,1],)"
    R"("offset":[0,0,0],"ending":"complete","scopes":[{}],"sites":[[0,2,1,2,0],[0,3,1,3,0]],"types":[)"
    R"({"kind":"scalar","scalar":"int","size":4},{"kind":"vector","element":0,"count":3,"size":16},)"
    R"({"kind":"pointer","element":3,"size":8,"space":3},{"kind":"struct","size":32,"fields":[)"
    R"({"name":"v","type":1},{"name":"p","type":2,"offset":16}]},{"kind":"array","element":3,"count":2,"size":64}],)"
    R"("regions":[{"name":"i","type":0,"size":4},{"name":"a","type":4,"size":64,"space":3,"address":64}],)"
    R"("variables":[{"name":"i","type":0,"region":0,"scope":0},{"name":"a","type":4,"region":1,"scope":0}]})"
    "\n";

} // namespace

/// The input is the events of a record; as it stands it is also tried as a whole one.
void fuzzRecord(const QByteArray &input)
{
    test::readAndBrowseRecord(input);
    test::readAndBrowseRecord(smallOutline + input);
}

void fuzzWatch(const QByteArray &input)
{
    // The first line writes i, and a[0] with a pointer to itself.
    static const debug::Record record =
        test::readLoneRecord(smallOutline + QByteArray::fromHex("0100 0c000004 ffffffff 0c010018 01000000 02000000 "
                                                                "00000080 00000000 4000000000000000 0101"))
            .value();
    const QString text = QString::fromUtf8(input);
    if (const Expected<debug::Value> value = debug::evaluate(record, {0, 1}, text)) {
        insist(debug::checkSyntax(text).has_value() && !value->text.isEmpty());
        insist(debug::childrenOf(record, {0, 1}, *value, 0, 3).size() == std::min<qint64>(value->childCount, 3));
    }
    insist(text.contains(debug::expressionAt(text, text.size() / 2)));
}

} // namespace kiln
