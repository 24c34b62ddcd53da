#include "core/layer/arguments.h"

#include <cstring>

namespace kiln::layer {
namespace {

template <typename Pointer>
Pointer pointerIn(const std::string &bytes)
{
    Pointer pointer = nullptr;
    if (bytes.size() == sizeof(void *))
        std::memcpy(static_cast<void *>(&pointer), bytes.data(), sizeof(void *));
    return pointer;
}

Json ofKind(const char *kind)
{
    return Json::object().set("kind", kind);
}

Json describeSampler(cl_sampler sampler)
{
    return ofKind("sampler")
        .set("normalized", info<cl_bool>(next.clGetSamplerInfo, sampler, CL_SAMPLER_NORMALIZED_COORDS) != CL_FALSE)
        .set("addressing", info<cl_addressing_mode>(next.clGetSamplerInfo, sampler, CL_SAMPLER_ADDRESSING_MODE))
        .set("filter", info<cl_filter_mode>(next.clGetSamplerInfo, sampler, CL_SAMPLER_FILTER_MODE));
}

Json describeImage(cl_mem_object_type type, Region &region)
{
    const auto size = [&](cl_image_info question) {
        return info<size_t>(next.clGetImageInfo, region.handle, question);
    };
    // Drivers answer 0 or 1 for what a type lacks.
    const bool isArray = type == CL_MEM_OBJECT_IMAGE1D_ARRAY || type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
    const bool isVolume = type == CL_MEM_OBJECT_IMAGE3D;
    const bool hasRows = isVolume || type == CL_MEM_OBJECT_IMAGE2D || type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
    const size_t width = size(CL_IMAGE_WIDTH);
    const size_t height = hasRows ? size(CL_IMAGE_HEIGHT) : 0;
    const size_t depth = isVolume ? size(CL_IMAGE_DEPTH) : 0;
    const size_t layers = isArray ? size(CL_IMAGE_ARRAY_SIZE) : 0;

    const size_t slices = std::max({depth, layers, size_t(1)});
    region.pixels = hasRows ? std::array{width, height, slices} : std::array{width, slices, size_t(1)};
    region.size = size(CL_IMAGE_ELEMENT_SIZE) * width * std::max(height, size_t(1)) * slices;
    const auto format = info<cl_image_format>(next.clGetImageInfo, region.handle, CL_IMAGE_FORMAT);
    Json json = ofKind("image");
    json.set("type", type).set("order", format.image_channel_order).set("channel", format.image_channel_data_type);
    return json.set("width", width).set("height", height).set("depth", depth).set("layers", layers);
}

class ArgumentDescriber {
public:
    DescribedArguments::Entry describe(const Argument &argument)
    {
        switch (argument.kind) {
        case Argument::Kind::Unset:
            break;
        case Argument::Kind::Local:
            return {ofKind("local").set("size", argument.localSize)};
        case Argument::Kind::SvmPointer:
            return describeSvm(pointerIn<const char *>(argument.bytes));
        case Argument::Kind::Bytes:
            DescribedArguments::Entry entry{ofKind("value")};
            if (const auto memory = pointerIn<cl_mem>(argument.bytes); isLiveMemory(memory))
                entry = describeMemory(memory);
            else if (const auto sampler = pointerIn<cl_sampler>(argument.bytes); isLiveSampler(sampler))
                entry = {describeSampler(sampler)};
            entry.json.set("bytes", hexOf(argument.bytes));
            return entry;
        }
        return {ofKind("unknown")};
    }

    std::vector<Region> regions;

private:
    DescribedArguments::Entry describeSvm(const char *pointer)
    {
        const std::optional<SvmAllocation> allocation = svmAllocationAround(pointer);
        if (!allocation)
            return {ofKind("unknown")};
        const auto offset = size_t(pointer - allocation->start);
        const Region region{.svm = *allocation, .svmOffset = offset, .size = allocation->size - offset};
        return place(ofKind("svm"), region, allocation->flags, allocation->start, offset);
    }

    DescribedArguments::Entry describeMemory(cl_mem handle)
    {
        const auto type = info<cl_mem_object_type>(next.clGetMemObjectInfo, handle, CL_MEM_TYPE);
        if (type == CL_MEM_OBJECT_PIPE)
            return {ofKind("pipe")};
        Region region{.handle = handle, .size = info<size_t>(next.clGetMemObjectInfo, handle, CL_MEM_SIZE)};
        const Json json = type == CL_MEM_OBJECT_BUFFER ? ofKind("buffer") : describeImage(type, region);
        cl_mem whole = handle;
        size_t origin = 0;
        while (cl_mem parent = info<cl_mem>(next.clGetMemObjectInfo, whole, CL_MEM_ASSOCIATED_MEMOBJECT))
            origin += info<size_t>(next.clGetMemObjectInfo, std::exchange(whole, parent), CL_MEM_OFFSET);
        return place(json, region, info<cl_mem_flags>(next.clGetMemObjectInfo, handle, CL_MEM_FLAGS), whole, origin);
    }

    DescribedArguments::Entry place(Json json, Region region, cl_mem_flags flags, const void *allocation, size_t origin)
    {
        region.isWritable = !(flags & CL_MEM_READ_ONLY);
        const char *access = !region.isWritable ? "read" : flags & CL_MEM_WRITE_ONLY ? "write" : "read-write";
        const size_t memory = m_allocations.emplace(allocation, m_allocations.size()).first->second;
        json.set("size", region.size).set("access", access).set("memory", memory).set("origin", origin);

        const void *identity = region.handle ? static_cast<void *>(region.handle) : region.svm.start + region.svmOffset;
        const auto [known, isNew] = m_regions.emplace(identity, regions.size());
        if (isNew)
            regions.push_back(region);
        return {json, known->second};
    }

    std::map<const void *, size_t> m_allocations;
    std::map<const void *, size_t> m_regions;
};

} // namespace

DescribedArguments describeArguments(const Kernel &kernel)
{
    ArgumentDescriber describer;
    DescribedArguments described;
    for (const Argument &argument : kernel.arguments)
        described.entries.push_back(describer.describe(argument));
    described.regions = std::move(describer.regions);
    return described;
}

} // namespace kiln::layer
