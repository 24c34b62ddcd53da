#include "core/assist/built_in_rows.h"
#include "core/base/tr.h"

namespace kiln {
namespace {

constexpr auto needsCollectives = "OpenCL C 2.0 / __opencl_c_work_group_collective_functions";
constexpr auto needsEnqueue = "OpenCL C 2.0 / __opencl_c_device_enqueue";
constexpr auto needsPipes = "OpenCL C 2.0 / __opencl_c_pipes";
constexpr auto needsSubGroups = "cl_khr_subgroups / __opencl_c_subgroups";
constexpr auto needsSequentialOrder = "OpenCL C 2.0 / __opencl_c_atomic_order_seq_cst";

QList<BuiltInRow> workItemRows()
{
    return {
        {"uint get_work_dim()", Tr::tr("The number of dimensions of the launch.")},
        {"size_t get_global_size(uint dimension)", Tr::tr("The number of work-items in this dimension.")},
        {"size_t get_global_id(uint dimension)",
         Tr::tr("This work-item's index in the whole launch, offset included.")},
        {"size_t get_local_size(uint dimension)", Tr::tr("The size of this work-group.")},
        {"size_t get_enqueued_local_size(uint dimension)",
         Tr::tr("The work-group size that was asked for, even in a smaller last group."), "OpenCL C 2.0"},
        {"size_t get_local_id(uint dimension)", Tr::tr("This work-item's index in its work-group.")},
        {"size_t get_num_groups(uint dimension)", Tr::tr("The number of work-groups in this dimension.")},
        {"size_t get_group_id(uint dimension)", Tr::tr("This work-group's index.")},
        {"size_t get_global_offset(uint dimension)", Tr::tr("The offset that the launch was given.")},
        {"size_t get_global_linear_id()", Tr::tr("This work-item's index in the whole launch, over all dimensions."),
         "OpenCL C 2.0"},
        {"size_t get_local_linear_id()", Tr::tr("This work-item's index in its work-group, over all dimensions."),
         "OpenCL C 2.0"},
        {"void barrier(cl_mem_fence_flags flags)",
         Tr::tr("Waits for the whole work-group. Every work-item of it must get here.")},
        {"void work_group_barrier(cl_mem_fence_flags flags, memory_scope scope)",
         Tr::tr("Waits for the whole work-group. Every work-item of it must get here."), "OpenCL C 2.0"},
        {"void {,read_,write_}mem_fence(cl_mem_fence_flags flags)",
         Tr::tr("Orders this work-item's memory accesses, without waiting for others.")},
        {"$1 gentype *to_{global,local,private}(gentype *p)",
         Tr::tr("The pointer in this address space, or NULL if it points elsewhere."),
         "OpenCL C 2.0 / __opencl_c_generic_address_space"},
        {"cl_mem_fence_flags get_fence(gentype *p)", Tr::tr("The fence flags for the memory that p points to."),
         "OpenCL C 2.0 / __opencl_c_generic_address_space"},
        {"event_t async_work_group_copy(gentype *to, const gentype *from, size_t count, event_t event)",
         Tr::tr("The work-group starts a copy between global and local memory.")},
        {"event_t async_work_group_strided_copy(gentype *to, const gentype *from, size_t count, size_t stride, event_t "
         "event)",
         Tr::tr("The work-group starts a copy that has a stride in global memory.")},
        {"void wait_group_events(int count, event_t *events)", Tr::tr("Waits for the work-group's copies.")},
        {"void prefetch(const global gentype *p, size_t count)",
         Tr::tr("Hints that these elements will be read soon.")},
        {"int printf(constant char *format, ...)", Tr::tr("Prints to the host's output. %v4hlf prints a float4."),
         "OpenCL C 1.2"},
    };
}

QList<BuiltInRow> collectiveRows()
{
    return {
        {"int work_group_{all,any}(int predicate)",
         Tr::tr("Whether the predicate holds for all, or for any, of the work-group."), needsCollectives},
        {"gentype work_group_broadcast(gentype x, size_t local_id)",
         Tr::tr("One work-item's value, for the whole work-group."), needsCollectives},
        {"gentype work_group_reduce_{add,min,max}(gentype x)", Tr::tr("Combines the values of the whole work-group."),
         needsCollectives},
        {"gentype work_group_scan_inclusive_{add,min,max}(gentype x)",
         Tr::tr("Combines the values up to and including this work-item's."), needsCollectives},
        {"gentype work_group_scan_exclusive_{add,min,max}(gentype x)",
         Tr::tr("Combines the values before this work-item's."), needsCollectives},
        {"uint get_sub_group_size()", Tr::tr("The size of this sub-group."), needsSubGroups},
        {"uint get_max_sub_group_size()", Tr::tr("The size of the largest sub-group of the launch."), needsSubGroups},
        {"uint get_{,enqueued_}num_sub_groups()", Tr::tr("The number of sub-groups in a work-group."), needsSubGroups},
        {"uint get_sub_group_id()", Tr::tr("This sub-group's index in its work-group."), needsSubGroups},
        {"uint get_sub_group_local_id()", Tr::tr("This work-item's index in its sub-group."), needsSubGroups},
        {"void sub_group_barrier(cl_mem_fence_flags flags)", Tr::tr("Waits for the whole sub-group."), needsSubGroups},
        {"int sub_group_{all,any}(int predicate)",
         Tr::tr("Whether the predicate holds for all, or for any, of the sub-group."), needsSubGroups},
        {"gentype sub_group_broadcast(gentype x, uint lane)", Tr::tr("One work-item's value, for the whole sub-group."),
         needsSubGroups},
        {"gentype sub_group_reduce_{add,min,max}(gentype x)", Tr::tr("Combines the values of the whole sub-group."),
         needsSubGroups},
        {"gentype sub_group_scan_inclusive_{add,min,max}(gentype x)",
         Tr::tr("Combines the values up to and including this work-item's."), needsSubGroups},
        {"gentype sub_group_scan_exclusive_{add,min,max}(gentype x)",
         Tr::tr("Combines the values before this work-item's."), needsSubGroups},
        {"int sub_group_elect()", Tr::tr("True in exactly one active work-item of the sub-group."),
         "cl_khr_subgroup_non_uniform_vote"},
        {"int sub_group_non_uniform_{all,any,all_equal}(gentype x)",
         Tr::tr("A vote among the active work-items of the sub-group."), "cl_khr_subgroup_non_uniform_vote"},
        {"uint4 sub_group_ballot(int predicate)",
         Tr::tr("A bit for each work-item of the sub-group for which the predicate holds."), "cl_khr_subgroup_ballot"},
        {"uint "
         "sub_group_{inverse_ballot,ballot_bit_count,ballot_inclusive_scan,ballot_exclusive_scan,ballot_find_lsb,"
         "ballot_find_msb}(uint4 ballot)",
         Tr::tr("Reads the bits of a ballot."), "cl_khr_subgroup_ballot"},
        {"int sub_group_ballot_bit_extract(uint4 ballot, uint index)", Tr::tr("Reads the bits of a ballot."),
         "cl_khr_subgroup_ballot"},
        {"uint4 get_sub_group_{eq,ge,gt,le,lt}_mask()",
         Tr::tr("The ballot of the lanes that compare so with this one."), "cl_khr_subgroup_ballot"},
        {"gentype sub_group_broadcast_first(gentype x)", Tr::tr("The first active work-item's value."),
         "cl_khr_subgroup_ballot"},
        {"gentype sub_group_non_uniform_broadcast(gentype x, uint lane)",
         Tr::tr("One work-item's value, for the active work-items."), "cl_khr_subgroup_ballot"},
        {"gentype "
         "sub_group_non_uniform_{reduce,scan_inclusive,scan_exclusive}_{add,mul,min,max,and,or,xor,logical_and,logical_"
         "or,logical_xor}(gentype x)",
         Tr::tr("Combines the values of the active work-items."), "cl_khr_subgroup_non_uniform_arithmetic"},
        {"gentype sub_group_clustered_reduce_{add,mul,min,max,and,or,xor,logical_and,logical_or,logical_xor}(gentype "
         "x, uint cluster_size)",
         Tr::tr("Combines the values within each cluster of lanes."), "cl_khr_subgroup_clustered_reduce"},
        {"gentype sub_group_shuffle{,_xor}(gentype x, uint lane)", Tr::tr("Another lane's value."),
         "cl_khr_subgroup_shuffle"},
        {"gentype sub_group_rotate(gentype x, int delta)", Tr::tr("Another lane's value."), "cl_khr_subgroup_rotate"},
        {"gentype sub_group_clustered_rotate(gentype x, int delta, uint cluster_size)", Tr::tr("Another lane's value."),
         "cl_khr_subgroup_rotate"},
        {"gentype sub_group_shuffle_{up,down}(gentype x, uint delta)", Tr::tr("Another lane's value."),
         "cl_khr_subgroup_shuffle_relative"},
    };
}

QList<BuiltInRow> atomicRows()
{
    return {
        {"gentype atomic_{add,sub,min,max,and,or,xor,xchg}(volatile gentype *p, gentype value)",
         Tr::tr("Updates 32 bits atomically, and returns the old value.")},
        {"gentype atomic_{inc,dec}(volatile gentype *p)",
         Tr::tr("Updates 32 bits atomically, and returns the old value.")},
        {"gentype atomic_cmpxchg(volatile gentype *p, gentype expected, gentype value)",
         Tr::tr("Stores the value if *p is as expected, and returns the old value.")},
        {"gentype atom_{add,sub,xchg}(volatile gentype *p, gentype value)",
         Tr::tr("Updates 32 or 64 bits atomically, and returns the old value."), "cl_khr_*_base_atomics"},
        {"gentype atom_{inc,dec}(volatile gentype *p)",
         Tr::tr("Updates 32 or 64 bits atomically, and returns the old value."), "cl_khr_*_base_atomics"},
        {"gentype atom_cmpxchg(volatile gentype *p, gentype expected, gentype value)",
         Tr::tr("Stores the value if *p is as expected, and returns the old value."), "cl_khr_*_base_atomics"},
        {"gentype atom_{min,max,and,or,xor}(volatile gentype *p, gentype value)",
         Tr::tr("Updates 32 or 64 bits atomically, and returns the old value."), "cl_khr_*_extended_atomics"},
        {"void atomic_init(volatile A *object, C value)",
         Tr::tr("Gives an atomic object its first value, not atomically."), "OpenCL C 2.0"},
        {"void atomic_work_item_fence(cl_mem_fence_flags flags, memory_order order, memory_scope scope)",
         Tr::tr("A fence with a memory order and a scope."), "OpenCL C 2.0"},
        {"void atomic_store(volatile A *object, C value)", Tr::tr("Writes atomically."), needsSequentialOrder},
        {"void atomic_store_explicit(volatile A *object, C value, memory_order order, memory_scope scope)",
         Tr::tr("Writes atomically."), "OpenCL C 2.0"},
        {"C atomic_load(volatile A *object)", Tr::tr("Reads atomically."), needsSequentialOrder},
        {"C atomic_load_explicit(volatile A *object, memory_order order, memory_scope scope)",
         Tr::tr("Reads atomically."), "OpenCL C 2.0"},
        {"C atomic_{exchange,fetch_add,fetch_sub,fetch_or,fetch_xor,fetch_and,fetch_min,fetch_max}(volatile A *object, "
         "C operand)",
         Tr::tr("Updates atomically, and returns the old value."), needsSequentialOrder},
        {"C atomic_{exchange,fetch_add,fetch_sub,fetch_or,fetch_xor,fetch_and,fetch_min,fetch_max}_explicit(volatile A "
         "*object, C operand, memory_order order, memory_scope scope)",
         Tr::tr("Updates atomically, and returns the old value."), "OpenCL C 2.0"},
        {"bool atomic_compare_exchange_{strong,weak}(volatile A *object, C *expected, C value)",
         Tr::tr("Stores the value if the object is as expected, else updates *expected. The weak form may fail without "
                "cause."),
         needsSequentialOrder},
        {"bool atomic_compare_exchange_{strong,weak}_explicit(volatile A *object, C *expected, C value, memory_order "
         "success, memory_order failure, memory_scope scope)",
         Tr::tr("Stores the value if the object is as expected, else updates *expected. The weak form may fail without "
                "cause."),
         "OpenCL C 2.0"},
        {"bool atomic_flag_test_and_set(volatile atomic_flag *flag)",
         Tr::tr("Sets the flag, and returns its old state."), needsSequentialOrder},
        {"bool atomic_flag_test_and_set_explicit(volatile atomic_flag *flag, memory_order order, memory_scope scope)",
         Tr::tr("Sets the flag, and returns its old state."), "OpenCL C 2.0"},
        {"void atomic_flag_clear(volatile atomic_flag *flag)", Tr::tr("Clears the flag."), needsSequentialOrder},
        {"void atomic_flag_clear_explicit(volatile atomic_flag *flag, memory_order order, memory_scope scope)",
         Tr::tr("Clears the flag."), "OpenCL C 2.0"},
    };
}

QList<BuiltInRow> imageRows()
{
    return {
        {"float4 read_imagef(image_t image, sampler_t sampler, coord_t coord)",
         Tr::tr("Reads a pixel. With integer coordinates the sampler may be left out."), "__opencl_c_images"},
        {"int4 read_imagei(image_t image, sampler_t sampler, coord_t coord)",
         Tr::tr("Reads a pixel. With integer coordinates the sampler may be left out."), "__opencl_c_images"},
        {"uint4 read_imageui(image_t image, sampler_t sampler, coord_t coord)",
         Tr::tr("Reads a pixel. With integer coordinates the sampler may be left out."), "__opencl_c_images"},
        {"half4 read_imageh(image_t image, sampler_t sampler, coord_t coord)",
         Tr::tr("Reads a pixel. With integer coordinates the sampler may be left out."), "cl_khr_fp16"},
        {"void write_imagef(image_t image, coord_t coord, float4 color)", Tr::tr("Writes a pixel."),
         "__opencl_c_images"},
        {"void write_imagei(image_t image, coord_t coord, int4 color)", Tr::tr("Writes a pixel."), "__opencl_c_images"},
        {"void write_imageui(image_t image, coord_t coord, uint4 color)", Tr::tr("Writes a pixel."),
         "__opencl_c_images"},
        {"void write_imageh(image_t image, coord_t coord, half4 color)", Tr::tr("Writes a pixel."), "cl_khr_fp16"},
        {"int get_image_{width,height,depth}(image_t image)", Tr::tr("One extent of the image, in pixels."),
         "__opencl_c_images"},
        {"intn get_image_dim(image_t image)", Tr::tr("All extents of the image, in pixels."), "__opencl_c_images"},
        {"size_t get_image_array_size(image_t image)", Tr::tr("The number of images in the array."),
         "__opencl_c_images"},
        {"int get_image_channel_data_type(image_t image)", Tr::tr("The type of the channels, such as CLK_UNORM_INT8."),
         "__opencl_c_images"},
        {"int get_image_channel_order(image_t image)", Tr::tr("The order of the channels, such as CLK_RGBA."),
         "__opencl_c_images"},
        {"int get_image_num_mip_levels(image_t image)", Tr::tr("The number of mipmap levels."), "cl_khr_mipmap_image"},
        {"int get_image_num_samples(image_t image)", Tr::tr("The number of samples in a pixel."),
         "cl_khr_gl_msaa_sharing"},
    };
}

QList<BuiltInRow> pipeAndQueueRows()
{
    return {
        {"int read_pipe(read_only pipe gentype p, gentype *packet)", Tr::tr("Takes a packet. Returns 0 on success."),
         needsPipes},
        {"int write_pipe(write_only pipe gentype p, const gentype *packet)",
         Tr::tr("Adds a packet. Returns 0 on success."), needsPipes},
        {"reserve_id_t {,work_group_,sub_group_}reserve_{read,write}_pipe(pipe gentype p, uint packets)",
         Tr::tr("Reserves packets of a pipe."), needsPipes},
        {"void {,work_group_,sub_group_}commit_{read,write}_pipe(pipe gentype p, reserve_id_t reservation)",
         Tr::tr("Ends the use of reserved packets."), needsPipes},
        {"bool is_valid_reserve_id(reserve_id_t reservation)", Tr::tr("Whether the reservation succeeded."),
         needsPipes},
        {"uint get_pipe_{num,max}_packets(pipe gentype p)", Tr::tr("How many packets the pipe holds, or can hold."),
         needsPipes},
        {"int enqueue_kernel(queue_t queue, kernel_enqueue_flags_t flags, ndrange_t range, block_t block, ...)",
         Tr::tr("Launches a block from the device."), needsEnqueue},
        {"uint get_kernel_{work_group_size,preferred_work_group_size_multiple}(block_t block)",
         Tr::tr("The largest work-group for a block, or its best multiple."), needsEnqueue},
        {"uint get_kernel_{sub_group_count,max_sub_group_size}_for_ndrange(ndrange_t range, block_t block)",
         Tr::tr("The sub-groups that a launch of the block would have."), needsEnqueue},
        {"int enqueue_marker(queue_t queue, uint count, const clk_event_t *wait_list, clk_event_t *event)",
         Tr::tr("Enqueues an event that completes after others."), needsEnqueue},
        {"void {retain,release}_event(clk_event_t event)", Tr::tr("Changes the reference count of an event."),
         needsEnqueue},
        {"clk_event_t create_user_event()", Tr::tr("Makes an event that the kernel completes itself."), needsEnqueue},
        {"bool is_valid_event(clk_event_t event)", Tr::tr("Whether the event is valid."), needsEnqueue},
        {"void set_user_event_status(clk_event_t event, int status)", Tr::tr("Completes a user event, or fails it."),
         needsEnqueue},
        {"void capture_event_profiling_info(clk_event_t event, clk_profiling_info name, global void *value)",
         Tr::tr("Stores a command's times once it has completed."), needsEnqueue},
        {"queue_t get_default_queue()", Tr::tr("The device's default queue."), needsEnqueue},
        {"ndrange_t ndrange_1D(size_t global_size, size_t local_size)", Tr::tr("Describes the range of a launch."),
         needsEnqueue},
        {"ndrange_t ndrange_{2,3}D(const size_t global_size[$1], const size_t local_size[$1])",
         Tr::tr("Describes the range of a launch."), needsEnqueue},
    };
}

} // namespace

QList<BuiltInRow> executionRows()
{
    return workItemRows() + collectiveRows() + atomicRows() + imageRows() + pipeAndQueueRows();
}

} // namespace kiln
