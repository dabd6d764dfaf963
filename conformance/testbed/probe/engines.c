/* What the probe must know of ob1 and UCX, whichever kind of rail they use. */
#include "probe.h"
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

/* From pml_ob1_hdr.h. */
enum { TAG_MATCH = 65, TAG_RENDEZVOUS = 66, TAG_FRAGMENT = 70 };

/* From ucp_types.h. */
enum { EAGER_ONLY = 2, EAGER_FIRST = 3, EAGER_MIDDLE = 4, RENDEZVOUS_DATA = 12 };

bool under_ucx(void) { return getenv("PROBE_UCX"); }

uint64_t ob1_payload(int tag, uint64_t length) {
    switch (tag) {
    case TAG_MATCH:
        return length - 14;
    case TAG_RENDEZVOUS:
    case TAG_FRAGMENT:
        return length - 32;
    default:
        return 0;
    }
}

uint64_t ucx_payload(int id, uint64_t length) {
    switch (id) {
    case EAGER_ONLY:
        return length - 8;
    case EAGER_FIRST:
        return length - 24;
    case EAGER_MIDDLE:
    case RENDEZVOUS_DATA:
        return length - 16;
    default:
        return 0;
    }
}

/* Replaces UCX's function, because a rank that spins in it keeps the processor from the other. */
unsigned ucp_worker_progress(void *worker) {
    static unsigned (*progress)(void *);
    if (!progress)
        progress = dlsym(dlopen("libucp.so.0", RTLD_LAZY | RTLD_NOLOAD), "ucp_worker_progress");
    unsigned events = progress(worker);
    if (!events)
        usleep(200);
    return events;
}
