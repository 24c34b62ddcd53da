#pragma once

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/Support/JSON.h>

namespace kiln::simulator {

/// A watch that gives the number of this type with these bits. Empty for a type that is no scalar.
std::string literalOf(const llvm::DIType *type, uint64_t bits);

/// The types of the source, as the outline of core/protocol/debug_record.h lists them.
class SourceTypes {
public:
    /// -1 for void.
    int indexOf(const llvm::DIType *type);
    /// Of what a pointer type points to.
    int indexOfTarget(const llvm::DIType *pointer);

    llvm::json::Array take();

private:
    llvm::json::Object describe(const llvm::DIType &type);
    llvm::json::Object describeArray(const llvm::DICompositeType &array, unsigned dimension);
    llvm::json::Object describeRecord(const llvm::DICompositeType &record);
    int add(llvm::json::Object type);

    llvm::json::Array m_types;
    llvm::DenseMap<const llvm::DIType *, int> m_indexes;
    /// Their targets wait until the end, since a struct may point to its own kind.
    std::vector<std::pair<int, const llvm::DIType *>> m_pointers;
};

} // namespace kiln::simulator
