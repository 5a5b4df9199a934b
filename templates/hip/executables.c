#include "executables.h"

#include "copies.h"
#include "events.h"
#include "fills.h"
#include "launches.h"
#include "start.h"
#include "streams.h"

CUresult cuspec_check_executable(CUgraphExec executable) {
    TRY(cuspec_check_started());
    REQUIRE(cuspec_find(KIND_EXECUTABLE, executable));
    return CUDA_SUCCESS;
}

/* ---- Plans ---- */

/* Sorts the nodes so that each follows those that it depends on. It refuses a cycle. */
static CUresult sort_nodes(CUgraph graph, Nodes *sorted) {
    size_t *met = calloc(graph->nodes.count + 1, sizeof *met);
    CUresult result = met ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
    for (size_t i = 0; result == CUDA_SUCCESS && i < graph->nodes.count; i++)
        if (!graph->nodes.at[i]->before.count)
            result = cuspec_append_node(sorted, graph->nodes.at[i]);
    for (size_t i = 0; i < sorted->count; i++) {
        Nodes after = sorted->at[i]->after;
        for (size_t j = 0; result == CUDA_SUCCESS && j < after.count; j++)
            if (++met[after.at[j]->index] == after.at[j]->before.count)
                result = cuspec_append_node(sorted, after.at[j]);
    }
    free(met);
    return result == CUDA_SUCCESS && sorted->count < graph->nodes.count ? CUDA_ERROR_INVALID_VALUE
                                                                        : result;
}

static CUresult add_to_order(CUgraph graph, Nodes *order) {
    Nodes sorted = {NULL, 0};
    CUresult result = sort_nodes(graph, &sorted);
    for (size_t i = 0; result == CUDA_SUCCESS && i < sorted.count; i++) {
        const Work *work = &sorted.at[i]->work;
        result = work->type == CU_GRAPH_NODE_TYPE_GRAPH ? add_to_order(work->child, order)
                                                        : cuspec_append_node(order, sorted.at[i]);
    }
    cuspec_clear_nodes(&sorted);
    return result;
}

/* The block that the node allocates, or null. */
static Block *block_from(CUgraphNode node) {
    return node->work.type == CU_GRAPH_NODE_TYPE_MEM_ALLOC ? node->work.block : NULL;
}

static void set_instantiated(CUgraph graph, bool is_instantiated) {
    for (size_t i = 0; i < graph->nodes.count; i++)
        if (block_from(graph->nodes.at[i]))
            block_from(graph->nodes.at[i])->is_instantiated = is_instantiated;
}

static void free_plan(Plan *plan) {
    cuspec_clear_nodes(&plan->order);
    cuspec_free_graph(plan->graph);
}

CUresult cuspec_make_plan(CUgraph graph, Plan *plan) {
    *plan = (Plan){NULL, {NULL, 0}};
    TRY(cuspec_clone_graph(graph, &plan->graph));
    CUresult result = add_to_order(plan->graph, &plan->order);
    if (result != CUDA_SUCCESS)
        free_plan(plan);
    return result;
}

static bool has_user_objects(CUgraph graph) {
    for (size_t i = 0; i < graph->nodes.count; i++)
        if (graph->nodes.at[i]->work.type == CU_GRAPH_NODE_TYPE_GRAPH &&
            has_user_objects(graph->nodes.at[i]->work.child))
            return true;
    return graph->holds;
}

/* The program's objects must outlive the launches that are under way. */
static void retire_plan(CUgraphExec executable) {
    if (executable->done && has_user_objects(executable->plan.graph))
        (void)hipEventSynchronize(executable->done);
    set_instantiated(executable->plan.graph, false);
    free_plan(&executable->plan);
}

void cuspec_replace_plan(CUgraphExec executable, Plan plan) {
    retire_plan(executable);
    set_instantiated(plan.graph, true);
    executable->plan = plan;
}

/* ---- Making and destroying ---- */

static CUresult destroy_executable(Record *record) {
    CUgraphExec executable = (CUgraphExec)record;
    retire_plan(executable);
    if (executable->done)
        (void)hipEventDestroy(executable->done);
    free(executable);
    return CUDA_SUCCESS;
}

static CUresult check_flags(unsigned long long flags) {
#if CUDA_VERSION >= 12000
    if (flags & CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH)
        return CUDA_ERROR_NOT_SUPPORTED;
#endif
    REQUIRE(!(flags & ~(CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH |
                        CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY)));
    return CUDA_SUCCESS;
}

/* Two executable graphs would share the addresses that the graph allocates. */
CUresult CUDAAPI cuGraphInstantiateWithFlags(CUgraphExec *made, CUgraph graph,
                                             unsigned long long flags) {
    Plan plan;
    TRY(made ? cuspec_check_graph(graph) : CUDA_ERROR_INVALID_VALUE);
    TRY(check_flags(flags));
    for (size_t i = 0; i < graph->nodes.count; i++)
        if (block_from(graph->nodes.at[i]) && block_from(graph->nodes.at[i])->is_instantiated)
            return CUDA_ERROR_NOT_SUPPORTED;
    TRY(cuspec_make_plan(graph, &plan));
    CUgraphExec executable = malloc(sizeof *executable);
    if (!executable) {
        free_plan(&plan);
        return CUDA_ERROR_OUT_OF_MEMORY;
    }
    *executable = (struct CUgraphExec_st){.record = {.start = (uintptr_t)executable,
                                                     .kind = KIND_EXECUTABLE,
                                                     .destroy = destroy_executable},
                                          .plan = plan,
                                          .flags = flags};
    set_instantiated(plan.graph, true);
    *made = executable;
    return cuspec_add(&executable->record);
}

CUresult CUDAAPI cuGraphInstantiate_v2(CUgraphExec *made, CUgraph graph, CUgraphNode *faulty,
                                       char *log, size_t log_size) {
    if (faulty)
        *faulty = NULL;
    if (log && log_size)
        *log = '\0';
    return cuGraphInstantiateWithFlags(made, graph, 0);
}

CUresult CUDAAPI cuGraphExecDestroy(CUgraphExec executable) {
    return cuspec_destroy(KIND_EXECUTABLE, executable, CUDA_ERROR_INVALID_VALUE);
}

#if CUDA_VERSION >= 12000
CUresult CUDAAPI cuGraphExecGetFlags(CUgraphExec executable, cuuint64_t *flags) {
    TRY(flags ? cuspec_check_executable(executable) : CUDA_ERROR_INVALID_VALUE);
    *flags = executable->flags;
    return CUDA_SUCCESS;
}
#endif

/* ---- Launching ---- */

static CUresult run(const Work *work, hipStream_t stream) {
    switch (work->type) {
    case CU_GRAPH_NODE_TYPE_KERNEL:
        return cuspec_run_launch(work, stream);
    case CU_GRAPH_NODE_TYPE_MEMCPY:
        return cuspec_run_copy(work, stream);
    case CU_GRAPH_NODE_TYPE_MEMSET:
        return cuspec_run_fill(work, stream);
    case CU_GRAPH_NODE_TYPE_HOST:
        return cuspec_run_host_function(work, stream);
    case CU_GRAPH_NODE_TYPE_EVENT_RECORD:
    case CU_GRAPH_NODE_TYPE_WAIT_EVENT:
        return cuspec_run_event(work, stream);
    case CU_GRAPH_NODE_TYPE_MEM_ALLOC:
    case CU_GRAPH_NODE_TYPE_MEM_FREE:
        (void)cuspec_set_allocated(work->block, work->type == CU_GRAPH_NODE_TYPE_MEM_ALLOC);
        return CUDA_SUCCESS;
    default:
        return CUDA_SUCCESS;
    }
}

/* Finds the faults that show before any part of the launch is under way. */
static CUresult check_ready(const Work *work, CUdevice device, bool frees_first) {
    switch (work->type) {
    case CU_GRAPH_NODE_TYPE_KERNEL:
        return cuspec_check_launch_on(&work->launch, device);
    case CU_GRAPH_NODE_TYPE_MEM_ALLOC:
        return frees_first || !work->block->is_allocated ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
    case CU_GRAPH_NODE_TYPE_MEM_FREE:
        return work->block->is_freed_by_its_graph || work->block->is_allocated
                   ? CUDA_SUCCESS
                   : CUDA_ERROR_INVALID_VALUE;
    default:
        return CUDA_SUCCESS;
    }
}

static CUresult mark_done(CUgraphExec executable, CUdevice device, hipStream_t stream) {
    if (executable->done && executable->device != device) {
        (void)hipEventDestroy(executable->done);
        executable->done = NULL;
    }
    if (!executable->done)
        TRY_HIP(hipEventCreateWithFlags(&executable->done, hipEventDisableTiming));
    executable->device = device;
    return cuspec_from_hip(hipEventRecord(executable->done, stream));
}

/* A launch follows the one before, whichever stream that was in. */
CUresult CUDAAPI cuGraphLaunch(CUgraphExec executable, CUstream handle) {
    hipStream_t stream;
    int device;
    TRY(cuspec_check_executable(executable));
    TRY(to_hip_CUstream(handle, &stream));
    Nodes order = executable->plan.order;
    bool frees_first = executable->flags & CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH;
    TRY_HIP(hipGetDevice(&device));
    for (size_t i = 0; i < order.count; i++)
        if (!order.at[i]->is_disabled)
            TRY(check_ready(&order.at[i]->work, device, frees_first));
    if (executable->done)
        TRY_HIP(hipStreamWaitEvent(stream, executable->done, 0));
    for (size_t i = 0; i < order.count; i++)
        if (!order.at[i]->is_disabled)
            TRY(run(&order.at[i]->work, stream));
    return mark_done(executable, device, stream);
}

/* There is nothing to prepare on the device. */
CUresult CUDAAPI cuGraphUpload(CUgraphExec executable, CUstream stream) {
    TRY(cuspec_check_executable(executable));
    return to_hip_CUstream(stream, &(hipStream_t){NULL});
}
