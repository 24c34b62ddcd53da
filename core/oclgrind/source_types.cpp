#include "core/oclgrind/source_types.h"

#include "core/oclgrind/source_names.h"

#include <sstream>

namespace kiln::simulator {
namespace {

namespace dwarf = llvm::dwarf;

/// Without typedefs and qualifiers.
const llvm::DIType *bareTypeOf(const llvm::DIType *type)
{
    while (type && llvm::isa<llvm::DIDerivedType>(type) && type->getTag() != dwarf::DW_TAG_pointer_type)
        type = llvm::cast<llvm::DIDerivedType>(type)->getBaseType();
    return type;
}

int64_t bytesOf(const llvm::DIType *type)
{
    const llvm::DIType *bare = bareTypeOf(type);
    return bare ? int64_t(bare->getSizeInBits() / 8) : 0;
}

/// The name that OpenCL C has for it.
std::string scalarOf(const llvm::DIType &type)
{
    const auto *basic = llvm::dyn_cast<llvm::DIBasicType>(&type);
    const unsigned encoding = basic ? basic->getEncoding() : unsigned(dwarf::DW_ATE_signed);
    const uint64_t bits = type.getSizeInBits();
    if (encoding == dwarf::DW_ATE_float)
        return bits == 16 ? "half" : bits == 32 ? "float" : "double";
    const bool isSigned = encoding == dwarf::DW_ATE_signed || encoding == dwarf::DW_ATE_signed_char;
    const std::string name = bits == 8 ? "char" : bits == 16 ? "short" : bits == 32 ? "int" : "long";
    return isSigned ? name : 'u' + name;
}

int64_t extentOf(const llvm::DICompositeType &array, unsigned dimension)
{
    const auto *range = llvm::dyn_cast<llvm::DISubrange>(array.getElements()[dimension]);
    const auto *count = range ? range->getCount().dyn_cast<llvm::ConstantInt *>() : nullptr;
    return count ? std::max<int64_t>(count->getSExtValue(), 0) : 0;
}

/// Such as "image2d_t" for the pointer that stands for it; empty for a true pointer.
std::string handleNameOf(const llvm::DIDerivedType &pointer)
{
    llvm::StringRef name = pointer.getBaseType() ? pointer.getBaseType()->getName() : "";
    if (!name.consume_front("opencl_"))
        return {};
    for (const char *access : {"_ro_t", "_wo_t", "_rw_t"}) {
        if (name.consume_back(access))
            return name.str() + "_t";
    }
    return name.str();
}

std::string spellingOf(const llvm::DIType *type);

std::string arraySpellingOf(const llvm::DICompositeType &array, unsigned dimension)
{
    std::string name = spellingOf(array.getBaseType());
    for (; dimension < array.getElements().size(); ++dimension) {
        const std::string extent = std::to_string(extentOf(array, dimension));
        name += array.isVector() ? extent : '[' + extent + ']';
    }
    return name;
}

std::string spellingOf(const llvm::DIType *type)
{
    if (!type)
        return "void";
    const auto *derived = llvm::dyn_cast<llvm::DIDerivedType>(type);
    const std::string name = asUtf8(type->getName());
    switch (type->getTag()) {
    case dwarf::DW_TAG_base_type:
        return name == "_Bool" || name == "bool" ? "bool" : scalarOf(*type);
    case dwarf::DW_TAG_pointer_type: {
        const std::array<std::string, 4> spaces{"", "global ", "constant ", "local "};
        const std::string handle = handleNameOf(*derived);
        const std::string &space = spaces[derived->getDWARFAddressSpace().getValueOr(0) % spaces.size()];
        return handle.empty() ? space + spellingOf(derived->getBaseType()) + " *" : handle;
    }
    case dwarf::DW_TAG_const_type: {
        const std::string base = spellingOf(derived->getBaseType());
        return base.back() == '*' ? base + "const" : "const " + base;
    }
    case dwarf::DW_TAG_array_type:
        return arraySpellingOf(*llvm::cast<llvm::DICompositeType>(type), 0);
    case dwarf::DW_TAG_structure_type:
        return llvm::StringRef("struct " + name).rtrim().str();
    case dwarf::DW_TAG_union_type:
        return llvm::StringRef("union " + name).rtrim().str();
    case dwarf::DW_TAG_enumeration_type:
        return llvm::StringRef("enum " + name).rtrim().str();
    default:
        return name.empty() ? spellingOf(derived ? derived->getBaseType() : nullptr) : name;
    }
}

llvm::json::Object describeEnumeration(const llvm::DICompositeType &enumeration)
{
    llvm::json::Object names;
    for (const llvm::DINode *node : enumeration.getElements()) {
        if (const auto *each = llvm::dyn_cast<llvm::DIEnumerator>(node))
            names[asUtf8(each->getName())] =
                each->isUnsigned() ? int64_t(each->getValue().getZExtValue()) : each->getValue().getSExtValue();
    }
    const llvm::DIType *base = bareTypeOf(enumeration.getBaseType());
    return llvm::json::Object{
        {"kind", "scalar"}, {"scalar", scalarOf(base ? *base : enumeration)}, {"names", std::move(names)}};
}

} // namespace

std::string literalOf(const llvm::DIType *type, uint64_t bits)
{
    const llvm::DIType *bare = bareTypeOf(type);
    const std::string scalar = bare && llvm::isa<llvm::DIBasicType>(bare) ? scalarOf(*bare) : "";
    if (scalar.empty() || scalar == "half")
        return {};
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text.precision(std::numeric_limits<double>::max_digits10);
    text << '(' << scalar << ')' << std::scientific;
    if (scalar == "float" || scalar == "double")
        text << (scalar == "float" ? double(llvm::BitsToFloat(uint32_t(bits))) : llvm::BitsToDouble(bits));
    else
        text << bits;
    return text.str();
}

int SourceTypes::indexOf(const llvm::DIType *type)
{
    const llvm::DIType *bare = bareTypeOf(type);
    if (!bare)
        return -1;
    if (const auto known = m_indexes.find(type); known != m_indexes.end())
        return known->second;
    llvm::json::Object description = describe(*bare);
    description["name"] = spellingOf(type);
    description["size"] = bytesOf(bare);
    const bool isPointer = description.getString("kind") == llvm::StringRef("pointer");
    const int index = add(std::move(description));
    if (isPointer)
        m_pointers.emplace_back(index, bare);
    return m_indexes[type] = index;
}

int SourceTypes::indexOfTarget(const llvm::DIType *pointer)
{
    const auto *bare = llvm::dyn_cast_or_null<llvm::DIDerivedType>(bareTypeOf(pointer));
    return bare ? indexOf(bare->getBaseType()) : -1;
}

llvm::json::Array SourceTypes::take()
{
    while (!m_pointers.empty()) {
        const auto [index, pointer] = m_pointers.back();
        m_pointers.pop_back();
        const int target = indexOfTarget(pointer);
        (*m_types[size_t(index)].getAsObject())["element"] = target;
    }
    return std::move(m_types);
}

llvm::json::Object SourceTypes::describe(const llvm::DIType &type)
{
    if (llvm::isa<llvm::DIBasicType>(type))
        return llvm::json::Object{{"kind", "scalar"}, {"scalar", scalarOf(type)}};
    if (const auto *pointer = llvm::dyn_cast<llvm::DIDerivedType>(&type)) {
        if (const std::string handle = handleNameOf(*pointer); !handle.empty())
            return llvm::json::Object{{"kind", llvm::StringRef(handle).startswith("image") ? "image" : "opaque"}};
        return llvm::json::Object{{"kind", "pointer"}, {"space", pointer->getDWARFAddressSpace().getValueOr(0)}};
    }
    const auto *composite = llvm::dyn_cast<llvm::DICompositeType>(&type);
    if (!composite || composite->isForwardDecl())
        return llvm::json::Object{{"kind", "opaque"}};
    if (type.getTag() == dwarf::DW_TAG_enumeration_type)
        return describeEnumeration(*composite);
    return type.getTag() == dwarf::DW_TAG_array_type ? describeArray(*composite, 0) : describeRecord(*composite);
}

llvm::json::Object SourceTypes::describeArray(const llvm::DICompositeType &array, unsigned dimension)
{
    const bool isInnermost = dimension + 1 >= array.getElements().size();
    const int element = isInnermost ? indexOf(array.getBaseType()) : add(describeArray(array, dimension + 1));
    int64_t size = bytesOf(array.getBaseType());
    for (unsigned inner = dimension; inner < array.getElements().size(); ++inner)
        size *= extentOf(array, inner);
    return llvm::json::Object{{"kind", array.isVector() ? "vector" : "array"},
                              {"name", arraySpellingOf(array, dimension)},
                              {"size", size},
                              {"count", extentOf(array, dimension)},
                              {"element", element}};
}

llvm::json::Object SourceTypes::describeRecord(const llvm::DICompositeType &record)
{
    llvm::json::Array fields;
    for (const llvm::DINode *node : record.getElements()) {
        const auto *member = llvm::dyn_cast<llvm::DIDerivedType>(node);
        if (!member || member->getTag() != dwarf::DW_TAG_member || member->isBitField() || member->isStaticMember())
            continue;
        fields.push_back(llvm::json::Object{{"name", asUtf8(member->getName())},
                                            {"offset", int64_t(member->getOffsetInBits() / 8)},
                                            {"type", indexOf(member->getBaseType())}});
    }
    return llvm::json::Object{{"kind", record.getTag() == dwarf::DW_TAG_union_type ? "union" : "struct"},
                              {"fields", std::move(fields)}};
}

int SourceTypes::add(llvm::json::Object type)
{
    m_types.push_back(std::move(type));
    return int(m_types.size()) - 1;
}

} // namespace kiln::simulator
