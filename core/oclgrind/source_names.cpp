#include "core/oclgrind/source_names.h"

#include "core/oclgrind/oclgrind.h"

#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Support/JSON.h>

namespace kiln::simulator {
namespace {

const llvm::DIType *withoutTypedefs(const llvm::DIType *type)
{
    while (type && type->getTag() == llvm::dwarf::DW_TAG_typedef)
        type = llvm::cast<llvm::DIDerivedType>(type)->getBaseType();
    return type;
}

} // namespace

std::string asUtf8(llvm::StringRef text)
{
    return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

std::string sourceNameOf(const llvm::Value &value)
{
    if (const auto *global = llvm::dyn_cast<llvm::GlobalVariable>(&value)) {
        llvm::SmallVector<llvm::DIGlobalVariableExpression *> descriptions;
        global->getDebugInfo(descriptions);
        return descriptions.empty() ? std::string() : descriptions.front()->getVariable()->getName().str();
    }
    const auto declarations = llvm::FindDbgDeclareUses(const_cast<llvm::Value *>(&value));
    if (!declarations.empty())
        return declarations.front()->getVariable()->getName().str();
    return value.getName().split('.').first.str();
}

std::string fieldNameOf(const llvm::Module &module, const llvm::StructType &record, unsigned field)
{
    // Such as "struct.Body" or "struct.Body.3". A struct with no tag has the name of its typedef.
    const llvm::StringRef name = record.hasName() ? record.getName().split('.').second.split('.').first : "";
    const uint64_t offset = uint64_t(oclgrind::getStructMemberOffset(&record, field)) * 8;
    const uint64_t size = uint64_t(oclgrind::getTypeSize(record.getElementType(field))) * 8;

    llvm::DebugInfoFinder finder;
    finder.processModule(module);
    for (const llvm::DIType *type : finder.types()) {
        const auto *described = llvm::dyn_cast_or_null<llvm::DICompositeType>(withoutTypedefs(type));
        if (!described || type->getName() != name)
            continue;
        for (const llvm::DINode *node : described->getElements()) {
            const auto *member = llvm::dyn_cast<llvm::DIDerivedType>(node);
            if (member && member->getOffsetInBits() == offset && member->getSizeInBits() == size)
                return member->getName().str();
        }
    }
    return {};
}

std::string fileOf(const llvm::DILocalScope &scope)
{
    const llvm::DICompileUnit *unit = scope.getSubprogram()->getUnit();
    return ((unit ? unit->getDirectory() : "") + "/" + scope.getFilename()).str();
}

} // namespace kiln::simulator
