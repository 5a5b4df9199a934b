#include "base/jobs.h"

#include "base/diagnostic.h"

#include <pthread.h>
#include <stdatomic.h>

// Deeply nested specs and templates need deep recursion, and some C libraries give a thread only a
// small stack. Threads may outnumber the cores: a long job then doesn't wait to start last.
enum { STACK_SIZE = 8 << 20, MOST_THREADS = 4 };

typedef struct {
    void (*work)(void *job);
    void *const *jobs;
    MessageLog *logs;
    atomic_long taken;
} Queue;

static void *take_jobs(void *argument) {
    Queue *queue = argument;
    MessageLog *callers_log = collect_messages(NULL);
    for (long i; (i = queue->taken++) < arrlen(queue->jobs);) {
        collect_messages(&queue->logs[i]);
        queue->work(queue->jobs[i]);
    }
    collect_messages(callers_log);
    return NULL;
}

static void *start_thread(void *queue) {
    prepare_heap();
    return take_jobs(queue);
}

// Jobs that read the same faulty file give the same messages, which are printed only once.
static bool repeats_earlier_log(const MessageLog *logs, ptrdiff_t index) {
    for (ptrdiff_t i = 0; i < index && logs[index].text.data; i++)
        if (same(logs[i].text.data, logs[index].text.data))
            return true;
    return false;
}

void run_jobs(void (*work)(void *job), void *const *jobs) {
    Queue queue = {work, jobs, allocate(arrlenu(jobs) * sizeof(MessageLog))};
    pthread_t threads[MOST_THREADS - 1];
    pthread_attr_t attributes;
    int count = 0;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    while (count + 1 < MOST_THREADS && count + 1 < arrlen(jobs) &&
           pthread_create(&threads[count], &attributes, start_thread, &queue) == 0)
        count++;
    pthread_attr_destroy(&attributes);
    take_jobs(&queue);
    while (count)
        pthread_join(threads[--count], NULL);
    for (ptrdiff_t i = 0; i < arrlen(jobs); i++)
        if (!repeats_earlier_log(queue.logs, i))
            print_messages(&queue.logs[i]);
}
