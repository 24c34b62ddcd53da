// The steps from one option set to another, which can be taken in any combination.
#pragma once

#include "core/model/project.h"
#include "core/options/option_line.h"

namespace kiln {

/// An option that comes, goes, or gets another value.
struct OptionChange {
    QString removed; ///< As written; empty if the option is new.
    QString added;   ///< As written; empty if the option goes.
    bool atLink = false;
    bool operator==(const OptionChange &) const = default;
};

using OptionChanges = QList<OptionChange>;

OptionChanges changesBetween(const OptionSet &from, const OptionSet &to);
OptionSet withChanges(OptionSet set, const OptionChanges &changes);

} // namespace kiln
