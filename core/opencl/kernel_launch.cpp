#include "core/opencl/kernel_launch.h"

#include <array>

#include <QElapsedTimer>
#include <QIODevice>

namespace kiln::opencl {
namespace {

using SizeTriple = std::array<size_t, 3>;

SizeTriple tripleOf(const QList<qint64> &extents, qint64 rest)
{
    return {size_t(extents.value(0, rest)), size_t(extents.value(1, rest)), size_t(extents.value(2, rest))};
}

Attempt<> attemptOf(const char *call, cl_int error, const QString &subject)
{
    if (error != CL_SUCCESS)
        return tl::unexpected(RunFailure{call, error, subject});
    return {};
}

cl_mem_flags flagsOf(Access access)
{
    if (access == Access::ReadOnly)
        return CL_MEM_READ_ONLY;
    return access == Access::WriteOnly ? CL_MEM_WRITE_ONLY : CL_MEM_READ_WRITE;
}

/// A transfer takes whole ones of these: bytes of a buffer, or of an image its steps along the last axis.
qint64 grainOf(const BoundArgument &argument)
{
    const bool isImage = argument.kind == BoundArgument::Kind::Image && !argument.shape.isEmpty();
    return isImage ? argument.byteSize() / argument.shape.last() : 1;
}

qint64 sliceOf(const BoundArgument &argument)
{
    constexpr qint64 largest = 4 << 20;
    return std::min(argument.byteSize(), std::max<qint64>(largest / grainOf(argument), 1) * grainOf(argument));
}

KernelTime timeOf(cl_event event)
{
    cl_ulong start = 0;
    cl_ulong end = 0;
    cl_int error = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, nullptr);
    if (error == CL_SUCCESS)
        error = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr);
    if (error != CL_SUCCESS || end == 0 || end < start)
        return tl::unexpected(error);
    return double(end - start) / 1e6;
}

} // namespace

KernelLaunch::KernelLaunch(cl_context context, cl_command_queue queue, BoundLaunch launch)
    : m_context(context), m_queue(queue), m_launch(std::move(launch)), m_memory(m_launch.arguments.size())
{
}

Attempt<> KernelLaunch::prepare(cl_program program)
{
    cl_int error = CL_SUCCESS;
    m_kernel = own(clCreateKernel(program, m_launch.kernel.toUtf8().constData(), &error), clReleaseKernel);
    Attempt<> attempt = attemptOf("clCreateKernel", error, m_launch.kernel);
    for (const int index : m_launch.settingOrder())
        attempt = attempt.and_then([&] { return setArgument(index); });
    return attempt;
}

Attempt<> KernelLaunch::setArgument(cl_uint index)
{
    const BoundArgument &argument = m_launch.arguments.at(index);
    const auto set = [&](size_t size, const void *value) {
        return attemptOf("clSetKernelArg", clSetKernelArg(m_kernel.get(), index, size, value), argument.name);
    };
    cl_int error = CL_SUCCESS;
    const auto setHandle = [&](const char *creation, const void *handle) {
        return error == CL_SUCCESS ? set(sizeof handle, static_cast<const void *>(&handle))
                                   : attemptOf(creation, error, argument.name);
    };

    switch (argument.kind) {
    case BoundArgument::Kind::Value:
        return set(argument.bytes.size(), argument.bytes.constData());
    case BoundArgument::Kind::Local:
        return set(argument.byteSize(), nullptr);
    case BoundArgument::Kind::Buffer:
        m_memory[index] = own(clCreateBuffer(m_context, flagsOf(argument.access), argument.byteSize(), nullptr, &error),
                              clReleaseMemObject);
        return setHandle("clCreateBuffer", m_memory[index].get());
    case BoundArgument::Kind::Image:
        m_memory[index] = createImage(argument, &error);
        return setHandle("clCreateImage", m_memory[index].get());
    case BoundArgument::Kind::Same:
        return setHandle("clCreateBuffer", m_memory.value(argument.sameAs).get());
    case BoundArgument::Kind::Sampler: {
        const Sampler &sampler = argument.sampler;
        m_samplers << own(clCreateSampler(m_context, sampler.normalized,
                                          CL_ADDRESS_NONE + Sampler::addressingModes().indexOf(sampler.addressing),
                                          CL_FILTER_NEAREST + Sampler::filters().indexOf(sampler.filter), &error),
                          clReleaseSampler);
        return setHandle("clCreateSampler", m_samplers.last().get());
    }
    default:
        return set(sizeof(cl_mem), nullptr);
    }
}

Shared<cl_mem> KernelLaunch::createImage(const BoundArgument &image, cl_int *error) const
{
    static const QHash<QString, cl_mem_object_type> types{{"image1d_t", CL_MEM_OBJECT_IMAGE1D},
                                                          {"image1d_array_t", CL_MEM_OBJECT_IMAGE1D_ARRAY},
                                                          {"image2d_t", CL_MEM_OBJECT_IMAGE2D},
                                                          {"image2d_array_t", CL_MEM_OBJECT_IMAGE2D_ARRAY},
                                                          {"image3d_t", CL_MEM_OBJECT_IMAGE3D}};
    QList<qint64> extents = image.shape;
    cl_image_desc description{};
    description.image_type = types.value(image.imageType);
    if (image.imageType.contains("array") && !extents.isEmpty())
        description.image_array_size = extents.takeLast();
    description.image_width = extents.value(0);
    description.image_height = extents.value(1);
    description.image_depth = extents.value(2);
    const cl_image_format format{image.format.orderCode(), image.format.channelCode()};
    const cl_mem_flags flags = image.isOutput ? CL_MEM_READ_WRITE : CL_MEM_READ_ONLY;
    return own(clCreateImage(m_context, flags, &format, &description, nullptr, error), clReleaseMemObject);
}

Attempt<KernelTime> KernelLaunch::execute()
{
    const SizeTriple offset = tripleOf(m_launch.offset, 0);
    const SizeTriple local = tripleOf(m_launch.local, 1);
    cl_event event = nullptr;
    cl_int error =
        clEnqueueNDRangeKernel(m_queue, m_kernel.get(), std::min<cl_uint>(m_launch.global.size(), 3),
                               m_launch.offset.isEmpty() ? nullptr : offset.data(), tripleOf(m_launch.global, 1).data(),
                               m_launch.local.isEmpty() ? nullptr : local.data(), 0, nullptr, &event);
    if (error != CL_SUCCESS)
        return tl::unexpected(RunFailure{"clEnqueueNDRangeKernel", error, m_launch.kernel});
    const Shared<cl_event> owner = own(event, clReleaseEvent);

    error = clWaitForEvents(1, &event);
    if (const auto status = query<cl_int>(clGetEventInfo, CL_EVENT_COMMAND_EXECUTION_STATUS, event); status < 0)
        error = status;
    if (error == CL_SUCCESS)
        error = clFinish(m_queue); // which is when printf output must appear
    if (error != CL_SUCCESS)
        return tl::unexpected(RunFailure{"clWaitForEvents", error, m_launch.kernel});
    return Attempt<KernelTime>(tl::in_place, timeOf(event));
}

Attempt<> KernelLaunch::upload(int argument, const QByteArray &bytes)
{
    return transfer(argument, Direction::ToDevice, 0, bytes.size(), const_cast<char *>(bytes.constData()));
}

Attempt<QByteArray> KernelLaunch::download(int argument)
{
    QByteArray bytes(m_memory.value(argument) ? m_launch.arguments.at(argument).byteSize() : 0, Qt::Uninitialized);
    return transfer(argument, Direction::FromDevice, 0, bytes.size(), bytes.data()).map([&] { return bytes; });
}

Attempt<> KernelLaunch::uploadZeros(int argument)
{
    const qint64 size = m_launch.arguments.at(argument).byteSize();
    QByteArray zeros(sliceOf(m_launch.arguments.at(argument)), '\0');
    Attempt<> attempt;
    for (qint64 offset = 0; attempt && offset < size; offset += zeros.size())
        attempt = transfer(argument, Direction::ToDevice, offset, qMin(zeros.size(), size - offset), zeros.data());
    return attempt;
}

Attempt<> KernelLaunch::downloadTo(int argument, QIODevice &file)
{
    const qint64 size = m_launch.arguments.at(argument).byteSize();
    QByteArray slice(sliceOf(m_launch.arguments.at(argument)), Qt::Uninitialized);
    Attempt<> attempt;
    for (qint64 offset = 0; attempt && offset < size; offset += slice.size()) {
        slice.truncate(size - offset);
        attempt = transfer(argument, Direction::FromDevice, offset, slice.size(), slice.data());
        file.write(slice);
    }
    return attempt;
}

Attempt<> KernelLaunch::transfer(int argument, Direction direction, qint64 offset, qint64 size, char *bytes)
{
    cl_mem memory = m_memory.value(argument).get();
    if (!memory)
        return attemptOf("clEnqueueReadBuffer", CL_INVALID_MEM_OBJECT, m_launch.kernel);
    const BoundArgument &subject = m_launch.arguments.at(argument);
    const bool writes = direction == Direction::ToDevice;
    QElapsedTimer timer;
    timer.start();

    Attempt<> attempt;
    if (subject.kind == BoundArgument::Kind::Image) {
        SizeTriple origin{};
        SizeTriple region = tripleOf(subject.shape, 1);
        const size_t axis = std::clamp<qsizetype>(subject.shape.size() - 1, 0, 2);
        origin.at(axis) = offset / grainOf(subject);
        region.at(axis) = size / grainOf(subject);
        const auto call = [&](auto function) {
            return function(m_queue, memory, CL_TRUE, origin.data(), region.data(), 0, 0, bytes, 0, nullptr, nullptr);
        };
        attempt = writes ? attemptOf("clEnqueueWriteImage", call(clEnqueueWriteImage), subject.name)
                         : attemptOf("clEnqueueReadImage", call(clEnqueueReadImage), subject.name);
    } else {
        const auto call = [&](auto function) {
            return function(m_queue, memory, CL_TRUE, offset, size, bytes, 0, nullptr, nullptr);
        };
        attempt = writes ? attemptOf("clEnqueueWriteBuffer", call(clEnqueueWriteBuffer), subject.name)
                         : attemptOf("clEnqueueReadBuffer", call(clEnqueueReadBuffer), subject.name);
    }
    // A blocking write may return as soon as the driver has its own copy.
    if (attempt && writes)
        attempt = attemptOf("clFinish", clFinish(m_queue), m_launch.kernel);
    m_transferMs += std::chrono::duration<double, std::milli>(timer.durationElapsed()).count();
    return attempt;
}

} // namespace kiln::opencl
