#pragma once

#include "core/oclgrind/oclgrind.h"
#include "core/oclgrind/source_types.h"
#include "core/oclgrind/statements.h"

namespace kiln::simulator {

/// The memory of a variable or an argument.
struct Region {
    std::string name; ///< Empty for what the compiler made up.
    unsigned space = oclgrind::AddrSpacePrivate;
    size_t address = 0; ///< 0 for a private one, which has one in each call.
    size_t size = 0;
    int type = -1;
    int argument = -1;
    size_t image = 0;         ///< What the kernel gets for the image that this holds.
    bool isPointedTo = false; ///< Of a private one: more is done with its address than to load and store.
};

/// The part of a record that says what its events mean, as core/protocol/debug_record.h describes it.
class Outline {
public:
    Outline(const oclgrind::KernelInvocation &invocation, const oclgrind::WorkGroup &group,
            const Statements &statements);

    const std::vector<Region> &regions() const { return m_regions; }
    /// Of an allocation or an argument in private memory; -1 for one that no name and no pointer leads to.
    int regionOf(const llvm::Value *storage) const;

    llvm::json::Object take();

private:
    llvm::json::Array takeConstants();
    void addPrivateMemory(const llvm::Function &function);
    void addVariable(const Declaration &declaration);
    void addArgument(const llvm::Argument &argument, Region region);
    void addProgramVariable(const llvm::GlobalVariable &variable, Region region);
    int addPrivateRegion(const llvm::Value &storage);
    int scopeOf(const llvm::DILocalScope *scope, const llvm::DILocation *inlinedAt);
    int fileIndexOf(const llvm::DILocalScope &scope);

    const oclgrind::KernelInvocation &m_invocation;
    const Statements &m_statements;
    SourceTypes m_types;
    std::vector<Region> m_regions;
    llvm::DenseMap<const llvm::Value *, int> m_privateRegions;
    llvm::json::Array m_variables;
    llvm::json::Array m_scopes;
    std::map<std::pair<const llvm::DILocalScope *, const llvm::DILocation *>, int> m_scopeIndexes;
    llvm::json::Array m_files;
    std::map<std::string, int> m_fileIndexes;
};

llvm::json::Array idJson(const oclgrind::Size3 &id);

} // namespace kiln::simulator
