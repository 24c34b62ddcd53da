#include "core/oclgrind/variables.h"

#include "core/oclgrind/images.h"
#include "core/oclgrind/source_names.h"

#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>

namespace kiln::simulator {
namespace {

using oclgrind::getTypeSize;

/// Constants lie in Oclgrind's global memory.
unsigned memoryOf(unsigned space)
{
    return space == oclgrind::AddrSpaceConstant ? unsigned(oclgrind::AddrSpaceGlobal) : space;
}

bool pointsInto(const llvm::Value &value, unsigned space)
{
    return value.getType()->isPointerTy() && memoryOf(value.getType()->getPointerAddressSpace()) == memoryOf(space);
}

size_t distance(size_t first, size_t second)
{
    return std::min(first - second, second - first);
}

/// The upper 16 bits of a global or local address number its buffer. One this close to a buffer means that buffer.
constexpr size_t reachOfBuffer = size_t(1) << 47;

/// Rounded down, also below 0. `offset` becomes that within the element.
int64_t takeIndex(int64_t &offset, size_t elementSize)
{
    const auto size = std::max<int64_t>(1, int64_t(elementSize));
    const int64_t rest = (offset % size + size) % size;
    return (std::exchange(offset, rest) - rest) / size;
}

std::string indexed(const std::string &name, int64_t index)
{
    return name + '[' + std::to_string(index) + ']';
}

} // namespace

bool Variables::Variable::isArray() const
{
    return !whole || whole->isArrayTy();
}

Variables::Variables(const oclgrind::KernelInvocation &invocation)
    : m_invocation(invocation), m_item(invocation.getCurrentWorkItem())
{
}

std::optional<Element> Variables::elementAt(unsigned space, size_t address, size_t size) const
{
    const std::optional<Variable> variable = variableAt(space, address);
    if (!variable)
        return std::nullopt;
    auto offset = int64_t(address - variable->address);
    if (size_t(offset) < variable->size && size_t(offset) + size > variable->size)
        offset = int64_t(variable->size);

    Element element{.name = variable->name,
                    .index = takeIndex(offset, variable->elementSize),
                    .length = int64_t(variable->size / variable->elementSize)};
    const bool isInside = element.index >= 0 && element.index < element.length;
    element.isArray = variable->isArray() || !isInside;
    for (const llvm::Type *type = variable->element; isInside && type && type->isArrayTy();
         type = type->getArrayElementType()) {
        element.name = indexed(element.name, element.index);
        element.index = takeIndex(offset, getTypeSize(type->getArrayElementType()));
        element.length = int64_t(type->getArrayNumElements());
    }
    return element;
}

std::optional<Element> Variables::exceededArray() const
{
    const llvm::Value *pointer = m_item ? llvm::getLoadStorePointerOperand(m_item->getCurrentInstruction()) : nullptr;
    while (const auto *step = pointer ? llvm::dyn_cast<llvm::GEPOperator>(pointer->stripPointerCasts()) : nullptr) {
        if (std::optional<Element> exceeded = exceededIn(*step))
            return exceeded;
        pointer = step->getPointerOperand();
    }
    return std::nullopt;
}

std::optional<Element> Variables::exceededIn(const llvm::GEPOperator &step) const
{
    size_t address = pointerOf(step.getPointerOperand());
    const llvm::Type *type = nullptr;
    for (const llvm::Use &operand : llvm::make_range(step.idx_begin(), step.idx_end())) {
        const int64_t index = m_item->getOperand(operand.get()).getSInt();
        if (const auto *record = llvm::dyn_cast_or_null<llvm::StructType>(type)) {
            address += oclgrind::getStructMemberOffset(record, unsigned(index));
            type = record->getElementType(unsigned(index));
            continue;
        }
        if (type && !type->isArrayTy())
            break;
        if (type && uint64_t(index) >= type->getArrayNumElements()) {
            const std::optional<std::string> path = pathTo(step.getPointerAddressSpace(), address, type);
            return path ? std::optional(Element{*path, index, int64_t(type->getArrayNumElements())}) : std::nullopt;
        }
        type = type ? type->getArrayElementType() : step.getSourceElementType();
        address += size_t(index) * getTypeSize(type);
    }
    return std::nullopt;
}

/// Such as "bodies[7].ids". There is none where a cast has made the array.
std::optional<std::string> Variables::pathTo(unsigned space, size_t address, const llvm::Type *target) const
{
    const std::optional<Variable> variable = variableAt(space, address);
    if (!variable || !variable->element)
        return std::nullopt;
    auto offset = int64_t(address - variable->address);
    std::string path = variable->name;
    const llvm::Type *type = variable->whole;
    if (!type) {
        path = indexed(path, takeIndex(offset, variable->elementSize));
        type = variable->element;
    }
    while (type != target) {
        if (type->isArrayTy()) {
            type = type->getArrayElementType();
            path = indexed(path, takeIndex(offset, getTypeSize(type)));
            continue;
        }
        const auto *record = llvm::dyn_cast<llvm::StructType>(type);
        if (!record || record->getNumElements() == 0 || offset < 0)
            return std::nullopt;
        unsigned field = record->getNumElements() - 1;
        while (oclgrind::getStructMemberOffset(record, field) > offset)
            --field;
        const std::string name = fieldNameOf(*m_invocation.getKernel()->getFunction()->getParent(), *record, field);
        if (name.empty())
            return std::nullopt;
        path += '.' + name;
        offset -= oclgrind::getStructMemberOffset(record, field);
        type = record->getElementType(field);
    }
    return offset == 0 ? std::optional(path) : std::nullopt;
}

std::optional<Variables::Variable> Variables::variableAt(unsigned space, size_t address) const
{
    // An index can be large enough to reach the next buffer, so the pointer that it was added to decides.
    const llvm::Value *origin = originOf(space, address);
    const size_t start = origin ? pointerOf(origin) : address;
    if (origin && start == 0) {
        const auto *load = llvm::dyn_cast<llvm::LoadInst>(origin);
        const llvm::Value *holder = load ? load->getPointerOperand() : origin;
        if (!llvm::isa<llvm::AllocaInst, llvm::Argument>(holder))
            return std::nullopt;
        const llvm::Type *element = origin->getType()->getPointerElementType();
        return Variable{.name = sourceNameOf(*holder), .elementSize = std::max(1U, getTypeSize(element))};
    }
    for (const Variable &variable : variablesIn(space)) {
        // Private buffers lie so close that a stray pointer may have come from any of them.
        const bool isMeant = space == oclgrind::AddrSpacePrivate ? start - variable.address <= variable.size
                                                                 : distance(start, variable.address) < reachOfBuffer;
        if (isMeant && !variable.name.empty())
            return variable;
    }
    return std::nullopt;
}

/// The pointer from which the current instruction came to the address, before any index or cast.
const llvm::Value *Variables::originOf(unsigned space, size_t address) const
{
    if (!m_item)
        return nullptr;
    const llvm::Value *origin = nullptr;
    for (const llvm::Value *operand : m_item->getCurrentInstruction()->operand_values()) {
        // Images, samplers and functions have no size.
        if (!pointsInto(*operand, space) || !operand->getType()->getPointerElementType()->isSized())
            continue;
        if (!origin || distance(pointerOf(operand), address) < distance(pointerOf(origin), address))
            origin = operand;
    }
    while (origin && llvm::isa<llvm::GEPOperator, llvm::BitCastOperator>(origin))
        origin = llvm::cast<llvm::User>(origin)->getOperand(0);
    return origin;
}

Variables::Variable Variables::declared(const llvm::Value &value, const llvm::Type *type, size_t address)
{
    const llvm::Type *element = type->isArrayTy() ? type->getArrayElementType() : type;
    return {sourceNameOf(value), address, getTypeSize(type), std::max(1U, getTypeSize(element)), element, type};
}

std::vector<Variables::Variable> Variables::variablesIn(unsigned space) const
{
    if (space == oclgrind::AddrSpacePrivate)
        return privateVariables();
    const oclgrind::Kernel &kernel = *m_invocation.getKernel();
    const oclgrind::WorkGroup *group = m_invocation.getCurrentWorkGroup();
    const oclgrind::Memory &global = *m_invocation.getContext()->getGlobalMemory();
    const bool isLocal = space == oclgrind::AddrSpaceLocal;

    std::vector<Variable> variables;
    for (const auto &[value, contents] : llvm::make_range(kernel.values_begin(), kernel.values_end())) {
        if (!pointsInto(*value, space) || (isLocal && !group))
            continue;
        const llvm::Type *type = value->getType()->getPointerElementType();
        const size_t address = isLocal ? group->getLocalMemoryAddress(value) : contents.getPointer();
        const auto *argument = llvm::dyn_cast<llvm::Argument>(value);
        if (!argument) {
            variables.push_back(declared(*value, type, address));
            continue;
        }
        const std::string name = kernel.getArgumentName(argument->getArgNo()).str();
        if (const oclgrind::Image *image = imageOf(kernel, *argument, address)) {
            const size_t size = global.getBuffer(image->address)->size;
            size_t pixels = image->desc.image_width;
            for (const size_t extent :
                 {image->desc.image_height, image->desc.image_depth, image->desc.image_array_size})
                pixels *= std::max<size_t>(extent, 1);
            variables.push_back({name, image->address, size, std::max<size_t>(size / pixels, 1)});
        } else if (type->isSized() && (isLocal || global.isAddressValid(address))) {
            const size_t size = isLocal ? contents.size : global.getBuffer(address)->size;
            variables.push_back({name, address, size, std::max(1U, getTypeSize(type)), type});
        }
    }
    return variables;
}

std::vector<Variables::Variable> Variables::privateVariables() const
{
    std::vector<Variable> variables;
    if (!m_item)
        return variables;
    std::stack<const llvm::Instruction *> calls = m_item->getCallStack();
    for (calls.push(m_item->getCurrentInstruction()); !calls.empty(); calls.pop()) {
        const llvm::Function &function = *calls.top()->getFunction();
        for (const llvm::Argument &argument : function.args()) {
            if (argument.hasByValAttr())
                variables.push_back(declared(argument, argument.getParamByValType(), pointerOf(&argument)));
        }
        for (const llvm::Instruction &instruction : function.getEntryBlock()) {
            const auto *allocation = llvm::dyn_cast<llvm::AllocaInst>(&instruction);
            if (allocation && m_item->getValueData(allocation))
                variables.push_back(declared(*allocation, allocation->getAllocatedType(), pointerOf(allocation)));
        }
    }
    return variables;
}

size_t Variables::pointerOf(const llvm::Value *value) const
{
    return m_item->getOperand(value).getPointer();
}

} // namespace kiln::simulator
