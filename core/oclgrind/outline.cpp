#include "core/oclgrind/outline.h"

#include "core/oclgrind/images.h"
#include "core/oclgrind/source_names.h"

#include <llvm/IR/InstIterator.h>

namespace kiln::simulator {
namespace {

bool isPointedTo(const llvm::Value &storage)
{
    return llvm::any_of(storage.users(), [&](const llvm::User *user) {
        const auto *store = llvm::dyn_cast<llvm::StoreInst>(user);
        return store ? store->getValueOperand() == &storage : !llvm::isa<llvm::LoadInst>(user);
    });
}

/// A struct that is returned lies in the caller's memory.
bool isElsewhere(const llvm::Value &storage)
{
    const auto *argument = llvm::dyn_cast<llvm::Argument>(&storage);
    return argument && !argument->hasByValAttr();
}

/// Each linked source is compiled in a folder of its own.
std::string unitOf(const llvm::DIScope *scope)
{
    return scope ? asUtf8(scope->getDirectory()) : std::string();
}

} // namespace

llvm::json::Array idJson(const oclgrind::Size3 &id)
{
    return llvm::json::Array{int64_t(id.x), int64_t(id.y), int64_t(id.z)};
}

Outline::Outline(const oclgrind::KernelInvocation &invocation, const oclgrind::WorkGroup &group,
                 const Statements &statements)
    : m_invocation(invocation), m_statements(statements)
{
    const oclgrind::Kernel &kernel = *invocation.getKernel();
    const oclgrind::TypedValueMap values(kernel.values_begin(), kernel.values_end());
    const auto sharedRegionOf = [&](const llvm::Value &value) {
        const auto found = values.find(&value);
        Region region{.space = value.getType()->isPointerTy() ? value.getType()->getPointerAddressSpace() : 0};
        if (found == values.end() || region.space == oclgrind::AddrSpacePrivate)
            return Region();
        const bool isLocal = region.space == oclgrind::AddrSpaceLocal;
        region.address = isLocal ? group.getLocalMemoryAddress(&value) : found->second.getPointer();
        const auto *argument = llvm::dyn_cast<llvm::Argument>(&value);
        if (const oclgrind::Image *image = argument ? imageOf(kernel, *argument, region.address) : nullptr)
            region.image = std::exchange(region.address, image->address);
        const oclgrind::Memory &memory =
            isLocal ? *group.getLocalMemory() : *invocation.getContext()->getGlobalMemory();
        region.size = memory.isAddressValid(region.address) ? memory.getBuffer(region.address)->size : 0;
        return region;
    };
    // One buffer may be given twice, and then has the name of the first.
    std::set<std::pair<bool, size_t>> seen;
    for (const llvm::Argument &argument : kernel.getFunction()->args()) {
        const Region region = sharedRegionOf(argument);
        if (region.size > 0 && seen.emplace(region.space == oclgrind::AddrSpaceLocal, region.address).second)
            addArgument(argument, region);
    }
    for (const llvm::GlobalVariable &variable : kernel.getFunction()->getParent()->globals()) {
        if (const Region region = sharedRegionOf(variable); region.size > 0)
            addProgramVariable(variable, region);
    }
    for (const Declaration &declaration : statements.declarations())
        addVariable(declaration);
    for (const llvm::Function *function : statements.functions())
        addPrivateMemory(*function);
}

int Outline::regionOf(const llvm::Value *storage) const
{
    const auto found = m_privateRegions.find(storage);
    return found == m_privateRegions.end() ? -1 : found->second;
}

llvm::json::Object Outline::take()
{
    llvm::json::Array sites;
    for (const auto &[location, lastLine, isJump] : m_statements.sites()) {
        sites.push_back(llvm::json::Array{fileIndexOf(*location->getScope()), location->getLine(),
                                          location->getColumn(), lastLine,
                                          scopeOf(location->getScope(), location->getInlinedAt()), isJump});
    }
    llvm::json::Array regions;
    for (const Region &region : m_regions) {
        regions.push_back(llvm::json::Object{{"name", region.name},
                                             {"space", region.space},
                                             {"address", int64_t(region.address)},
                                             {"size", int64_t(region.size)},
                                             {"type", region.type},
                                             {"argument", region.argument},
                                             {"image", int64_t(region.image)}});
    }
    llvm::json::Array constants = takeConstants();
    return llvm::json::Object{{"groupCount", idJson(m_invocation.getNumGroups())},
                              {"localSize", idJson(m_invocation.getLocalSize())},
                              {"globalSize", idJson(m_invocation.getGlobalSize())},
                              {"offset", idJson(m_invocation.getGlobalOffset())},
                              {"dimensions", int64_t(m_invocation.getWorkDim())},
                              {"files", std::move(m_files)},
                              {"constants", std::move(constants)},
                              {"types", m_types.take()},
                              {"scopes", std::move(m_scopes)},
                              {"regions", std::move(regions)},
                              {"variables", std::move(m_variables)},
                              {"sites", std::move(sites)}};
}

/// Names with a value and no memory: enumerators, and static constants that the compiler has folded.
llvm::json::Array Outline::takeConstants()
{
    llvm::json::Array constants;
    for (const llvm::DICompileUnit *unit :
         m_invocation.getKernel()->getFunction()->getParent()->debug_compile_units()) {
        for (const llvm::DIType *enumeration : unit->getEnumTypes())
            m_types.indexOf(enumeration);
        for (const llvm::DIGlobalVariableExpression *each : unit->getGlobalVariables()) {
            const llvm::DIGlobalVariable &variable = *each->getVariable();
            if (each->getExpression()->isConstant()) {
                constants.push_back(llvm::json::Array{
                    asUtf8(variable.getName()), literalOf(variable.getType(), each->getExpression()->getElement(1))});
            }
        }
    }
    return constants;
}

void Outline::addPrivateMemory(const llvm::Function &function)
{
    for (const llvm::Instruction &instruction : llvm::instructions(function)) {
        if (llvm::isa<llvm::AllocaInst>(instruction) && regionOf(&instruction) < 0 && isPointedTo(instruction))
            addPrivateRegion(instruction);
    }
}

void Outline::addVariable(const Declaration &declaration)
{
    const llvm::Value *storage = declaration.instruction->getAddress();
    const llvm::DILocalVariable &variable = *declaration.instruction->getVariable();
    if (!storage || !llvm::isa<llvm::AllocaInst, llvm::Argument>(storage) || !storage->getType()->isPointerTy() ||
        variable.getName().empty())
        return;
    const int type = m_types.indexOf(variable.getType());
    const int region = regionOf(storage) < 0 ? addPrivateRegion(*storage) : regionOf(storage);
    if (!isElsewhere(*storage)) {
        m_regions[size_t(region)].name = asUtf8(variable.getName());
        m_regions[size_t(region)].type = type;
    }
    m_variables.push_back(llvm::json::Object{
        {"name", asUtf8(variable.getName())},
        {"type", type},
        {"scope", scopeOf(variable.getScope(), declaration.instruction->getDebugLoc().getInlinedAt())},
        {"region", region},
        {"file", fileIndexOf(*variable.getScope())},
        {"line", variable.getLine()},
        {"site", declaration.site},
        {"parameter", variable.isParameter()},
        {"indirect", isElsewhere(*storage)}});
}

void Outline::addArgument(const llvm::Argument &argument, Region region)
{
    const unsigned index = argument.getArgNo();
    region.name = asUtf8(m_invocation.getKernel()->getArgumentName(index));
    region.argument = int(index);
    const llvm::DISubprogram *kernel = argument.getParent()->getSubprogram();
    if (kernel && kernel->getType() && index + 1 < kernel->getType()->getTypeArray().size() && !region.image)
        region.type = m_types.indexOfTarget(kernel->getType()->getTypeArray()[index + 1]);
    m_regions.push_back(region);
}

void Outline::addProgramVariable(const llvm::GlobalVariable &variable, Region region)
{
    llvm::SmallVector<llvm::DIGlobalVariableExpression *> descriptions;
    variable.getDebugInfo(descriptions);
    if (descriptions.empty())
        return;
    const llvm::DIGlobalVariable &described = *descriptions.front()->getVariable();
    const auto *scope = llvm::dyn_cast_or_null<llvm::DILocalScope>(described.getScope());
    region.name = asUtf8(described.getName());
    region.type = m_types.indexOf(described.getType());
    m_variables.push_back(llvm::json::Object{{"name", region.name},
                                             {"type", region.type},
                                             {"scope", scope ? scopeOf(scope, nullptr) : -1},
                                             {"region", int64_t(m_regions.size())},
                                             {"file", scope ? fileIndexOf(*scope) : -1},
                                             {"unit", unitOf(described.getScope())},
                                             {"line", described.getLine()}});
    m_regions.push_back(region);
}

int Outline::addPrivateRegion(const llvm::Value &storage)
{
    const llvm::Type *type = isElsewhere(storage) ? storage.getType() : storage.getType()->getPointerElementType();
    m_regions.push_back(
        {.size = oclgrind::getTypeSize(type), .isPointedTo = !isElsewhere(storage) && isPointedTo(storage)});
    return m_privateRegions[&storage] = int(m_regions.size()) - 1;
}

int Outline::scopeOf(const llvm::DILocalScope *scope, const llvm::DILocation *inlinedAt)
{
    scope = scope->getNonLexicalBlockFileScope();
    if (const auto known = m_scopeIndexes.find({scope, inlinedAt}); known != m_scopeIndexes.end())
        return known->second;
    llvm::json::Object description{{"function", asUtf8(scope->getSubprogram()->getName())},
                                   {"unit", unitOf(scope->getSubprogram()->getUnit())},
                                   {"line", scope->getSubprogram()->getLine()}};
    if (const auto *block = llvm::dyn_cast<llvm::DILexicalBlockBase>(scope)) {
        description["parent"] = scopeOf(block->getScope(), inlinedAt);
    } else if (inlinedAt) {
        description["call"] = llvm::json::Object{{"file", fileIndexOf(*inlinedAt->getScope())},
                                                 {"line", inlinedAt->getLine()},
                                                 {"scope", scopeOf(inlinedAt->getScope(), inlinedAt->getInlinedAt())}};
    }
    m_scopes.push_back(std::move(description));
    return m_scopeIndexes[{scope, inlinedAt}] = int(m_scopes.size()) - 1;
}

int Outline::fileIndexOf(const llvm::DILocalScope &scope)
{
    const auto [entry, isNew] = m_fileIndexes.try_emplace(fileOf(scope), int(m_files.size()));
    if (isNew)
        m_files.push_back(asUtf8(entry->first));
    return entry->second;
}

} // namespace kiln::simulator
