/* The software adapter's queues, which the ranks share through a file in the folder PROBE_QUEUES. A request is carried
 * out while it is posted, by copying between the processes. Nothing is pinned, and any two ports reach each other. */
#define _GNU_SOURCE
#include "probe.h"
#include "verbs.h"
#include <arpa/inet.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

enum { MOST_HANDLES = 2048, ROUTE_HEADER = 40, IPV4_HEADER = 20, IPV4_VERSION_AND_LENGTH = 0x45, ROCE_V2_IPV4 = 2 };

struct receives {
    unsigned head, tail;
    struct receive {
        uint64_t id, address;
        uint32_t room;
    } ring[QUEUE_DEPTH];
};

struct completions {
    unsigned head, tail, channel;
    bool armed;
    struct ibv_cq *owner;
    struct ibv_wc ring[QUEUE_DEPTH];
};

struct pair {
    pid_t process;
    uint32_t address;
    unsigned domain, receives, completions, far_end;
    struct ibv_qp_cap limits;
};

/* Every object takes the next handle, which is its index here. The file is sparse. */
static struct {
    bool lock;
    unsigned handles;
    struct pair pairs[MOST_HANDLES];
    struct receives receives[MOST_HANDLES];
    struct completions completions[MOST_HANDLES];
} * shared;

/* Hardware would end the connection with an error, and the job with it. */
static _Noreturn void refuse(const char *why) {
    fprintf(stderr, "the adapter refuses a request: %s\n", why);
    abort();
}

static void lock(void) {
    while (__atomic_test_and_set(&shared->lock, __ATOMIC_ACQUIRE))
        sched_yield();
}

static void unlock(void) { __atomic_clear(&shared->lock, __ATOMIC_RELEASE); }

static unsigned next_handle(void) {
    unsigned handle = __atomic_add_fetch(&shared->handles, 1, __ATOMIC_SEQ_CST);
    if (handle >= MOST_HANDLES)
        exceed("too many queues");
    note_activity();
    return handle;
}

/* A completion channel is a named pipe, so that either rank can wake the thread that waits on it. */
static int open_channel(unsigned handle) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/channel%u", getenv("PROBE_QUEUES"), handle);
    mkfifo(path, 0600);
    return open(path, O_RDWR);
}

/* Releases the lock, and wakes the queue's owner if it has asked for that and a completion waits. */
static void unlock_and_notify(struct completions *queue) {
    bool notify = queue->armed && queue->head != queue->tail;
    queue->armed &= !notify;
    unlock();
    if (notify) {
        int channel = open_channel(queue->channel);
        if (write(channel, &queue->owner, sizeof queue->owner) < 0)
            exceed("a completion channel cannot be written");
        close(channel);
    }
}

static void complete(unsigned queue, struct ibv_wc completion) {
    struct completions *to = &shared->completions[queue];
    lock();
    if (to->tail - to->head == QUEUE_DEPTH)
        exceed("too many completions");
    to->ring[to->tail++ % QUEUE_DEPTH] = completion;
    unlock_and_notify(to);
}

static int poll_cq(struct ibv_cq *cq, int room, struct ibv_wc *done) {
    struct completions *from = &shared->completions[cq->handle];
    int found = 0;
    lock();
    while (found < room && from->head != from->tail)
        done[found++] = from->ring[from->head++ % QUEUE_DEPTH];
    unlock();
    if (found)
        note_activity();
    return found;
}

/* A completion that already waits counts too. openib's connection manager polls first and asks afterwards, so it would
 * otherwise miss one that came in between, and the job would hang. */
static int req_notify_cq(struct ibv_cq *cq, int solicited_only) {
    lock();
    shared->completions[cq->handle].armed = true;
    unlock_and_notify(&shared->completions[cq->handle]);
    return 0;
}

static int add_receives(unsigned queue, const struct ibv_recv_wr *request) {
    struct receives *to = &shared->receives[queue];
    lock();
    for (; request; request = request->next) {
        if (to->tail - to->head == QUEUE_DEPTH)
            exceed("too many receives");
        const struct ibv_sge *buffer = request->sg_list;
        to->ring[to->tail++ % QUEUE_DEPTH] = (struct receive){request->wr_id, buffer->addr, buffer->length};
    }
    unlock();
    return 0;
}

static int post_recv(struct ibv_qp *qp, struct ibv_recv_wr *request, struct ibv_recv_wr **refused) {
    return add_receives(qp->qp_num, request);
}

static int post_srq_recv(struct ibv_srq *srq, struct ibv_recv_wr *request, struct ibv_recv_wr **refused) {
    return add_receives(srq->handle, request);
}

static struct receive await_receive(unsigned queue) {
    struct receives *from = &shared->receives[queue];
    for (lock(); from->head == from->tail; lock()) {
        unlock();
        usleep(100);
    }
    struct receive receive = from->ring[from->head++ % QUEUE_DEPTH];
    unlock();
    return receive;
}

/* The local side of a request. */
struct segments {
    struct iovec pieces[MOST_SEGMENTS];
    int count;
    size_t length;
};

static struct segments segments_of(const struct ibv_send_wr *request) {
    struct segments segments = {.count = request->num_sge};
    for (int i = 0; i < request->num_sge; i++) {
        segments.pieces[i] = (struct iovec){(void *)request->sg_list[i].addr, request->sg_list[i].length};
        segments.length += request->sg_list[i].length;
    }
    return segments;
}

/* The last byte goes last, since the receiver of an eager RDMA write polls it. */
static void copy(__typeof__(process_vm_readv) *move, pid_t process, const struct segments *near, uint64_t far) {
    if (near->length == 0)
        return;
    struct iovec there[] = {{(void *)far, near->length - 1}, {(void *)(far + near->length - 1), 1}};
    if (move(process, near->pieces, near->count, there, 2, 0) != (ssize_t)near->length)
        refuse("the memory cannot be reached");
}

/* On RoCE, UCX checks the destination in the IPv4 header that ends a datagram's route header. */
static void write_route(const struct pair *far, uint64_t address) {
    uint8_t route[ROUTE_HEADER] = {[ROUTE_HEADER - IPV4_HEADER] = IPV4_VERSION_AND_LENGTH};
    memcpy(route + ROUTE_HEADER - sizeof far->address, &far->address, sizeof far->address);
    copy(process_vm_writev, far->process, &(struct segments){{{route, ROUTE_HEADER}}, 1, ROUTE_HEADER}, address);
}

static void deliver(const struct ibv_qp *qp, const struct ibv_send_wr *request, const struct segments *data) {
    const struct pair *near = &shared->pairs[qp->qp_num];
    bool datagram = qp->qp_type == IBV_QPT_UD;
    unsigned target = datagram ? request->wr.ud.remote_qpn : near->far_end, header = datagram ? ROUTE_HEADER : 0;
    const struct pair *far = &shared->pairs[target];
    struct receive receive = await_receive(far->receives);
    if (header + data->length > receive.room)
        refuse("a send is longer than the buffer that awaits it");
    if (datagram)
        write_route(far, receive.address);
    copy(process_vm_writev, far->process, data, receive.address + header);
    bool immediate = request->opcode == IBV_WR_SEND_WITH_IMM;
    struct ibv_wc arrival = {
        .wr_id = receive.id,
        .opcode = IBV_WC_RECV,
        .byte_len = header + data->length,
        .imm_data = request->imm_data,
        .qp_num = target,
        .src_qp = qp->qp_num,
        .wc_flags = (immediate ? IBV_WC_WITH_IMM : 0) | (datagram ? IBV_WC_GRH : 0),
        .slid = ntohl(near->address),
        .sl = ROCE_V2_IPV4,
    };
    complete(far->completions, arrival);
}

static void carry_out(const struct ibv_qp *qp, const struct ibv_send_wr *request) {
    const struct pair *near = &shared->pairs[qp->qp_num], *far = &shared->pairs[near->far_end];
    struct segments data = segments_of(request);
    bool reads = request->opcode == IBV_WR_RDMA_READ, writes = request->opcode == IBV_WR_RDMA_WRITE;
    if (qp->qp_type != IBV_QPT_UD)
        count_post(request, data.length, near->address, far->address);
    if (!reads && !writes)
        deliver(qp, request, &data);
    else if (data.length > 0 && request->wr.rdma.rkey != far->domain)
        refuse("the remote key belongs to another adapter");
    else
        copy(reads ? process_vm_readv : process_vm_writev, far->process, &data, request->wr.rdma.remote_addr);
    if (request->send_flags & IBV_SEND_SIGNALED) {
        enum ibv_wc_opcode done = reads ? IBV_WC_RDMA_READ : writes ? IBV_WC_RDMA_WRITE : IBV_WC_SEND;
        complete(qp->send_cq->handle, (struct ibv_wc){.wr_id = request->wr_id, .opcode = done, .qp_num = qp->qp_num});
    }
    note_activity();
}

static int post_send(struct ibv_qp *qp, struct ibv_send_wr *request, struct ibv_send_wr **refused) {
    for (; request; request = request->next)
        carry_out(qp, request);
    return 0;
}

struct ibv_context_ops open_queues(void) {
    if (!shared) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/queues", getenv("PROBE_QUEUES"));
        int file = open(path, O_RDWR | O_CREAT, 0600);
        shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        if (ftruncate(file, sizeof *shared) || shared == MAP_FAILED)
            exceed("the file of queues cannot be mapped");
        /* The ranks are no ancestors of each other, which the kernel may otherwise require for a copy. */
        prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
    }
    return (struct ibv_context_ops){.post_send = post_send,
                                    .post_recv = post_recv,
                                    .post_srq_recv = post_srq_recv,
                                    .poll_cq = poll_cq,
                                    .req_notify_cq = req_notify_cq};
}

struct ibv_pd *ibv_alloc_pd(struct ibv_context *context) {
    return NEW(ibv_pd, .context = context, .handle = next_handle());
}

struct ibv_mr *ibv_reg_mr(struct ibv_pd *pd, void *address, size_t length, int access) {
    note_activity();
    return NEW(ibv_mr, .context = pd->context, .pd = pd, .addr = address, .length = length, .lkey = pd->handle,
               .rkey = pd->handle);
}

struct ibv_mr *ibv_reg_mr_iova2(struct ibv_pd *pd, void *address, size_t length, uint64_t iova, unsigned access) {
    return ibv_reg_mr(pd, address, length, access);
}

struct ibv_ah *ibv_create_ah(struct ibv_pd *pd, struct ibv_ah_attr *route) {
    return NEW(ibv_ah, .context = pd->context);
}

struct channel {
    struct ibv_comp_channel public;
    unsigned handle;
};

struct ibv_comp_channel *ibv_create_comp_channel(struct ibv_context *context) {
    unsigned handle = next_handle();
    return NEW(channel, {.context = context, .fd = open_channel(handle)}, handle);
}

int ibv_get_cq_event(struct ibv_comp_channel *channel, struct ibv_cq **cq, void **cq_context) {
    if (read(channel->fd, cq, sizeof *cq) != sizeof *cq)
        return -1;
    *cq_context = (*cq)->cq_context;
    return 0;
}

struct ibv_cq *ibv_create_cq(struct ibv_context *context, int depth, void *cq_context, struct ibv_comp_channel *channel,
                             int vector) {
    struct ibv_cq *cq = NEW(ibv_cq, context, channel, cq_context, .handle = next_handle(), .cqe = depth);
    shared->completions[cq->handle].owner = cq;
    shared->completions[cq->handle].channel = channel ? ((struct channel *)channel)->handle : 0;
    return cq;
}

struct ibv_srq *ibv_create_srq(struct ibv_pd *pd, struct ibv_srq_init_attr *asked) {
    return NEW(ibv_srq, .context = pd->context, .pd = pd, .handle = next_handle());
}

struct ibv_qp *ibv_create_qp(struct ibv_pd *pd, struct ibv_qp_init_attr *asked) {
    unsigned number = next_handle();
    shared->pairs[number] = (struct pair){.process = getpid(),
                                          .domain = pd->handle,
                                          .receives = asked->srq ? asked->srq->handle : number,
                                          .completions = asked->recv_cq->handle,
                                          .limits = asked->cap};
    return NEW(ibv_qp, .context = pd->context, .qp_context = asked->qp_context, .pd = pd, .send_cq = asked->send_cq,
               .recv_cq = asked->recv_cq, .srq = asked->srq, .qp_num = number, .qp_type = asked->qp_type);
}

int ibv_modify_qp(struct ibv_qp *qp, struct ibv_qp_attr *asked, int mask) {
    if (mask & IBV_QP_STATE)
        qp->state = asked->qp_state;
    if (mask & IBV_QP_PORT)
        shared->pairs[qp->qp_num].address = port_of(qp->context, asked->port_num)->address;
    if (mask & IBV_QP_DEST_QPN)
        shared->pairs[qp->qp_num].far_end = asked->dest_qp_num;
    return 0;
}

int ibv_query_qp(struct ibv_qp *qp, struct ibv_qp_attr *attributes, int mask, struct ibv_qp_init_attr *made) {
    attributes->cap = made->cap = shared->pairs[qp->qp_num].limits;
    return 0;
}

void ibv_ack_cq_events(struct ibv_cq *cq, unsigned events) {}
int ibv_modify_srq(struct ibv_srq *srq, struct ibv_srq_attr *asked, int mask) { return 0; }
int ibv_resize_cq(struct ibv_cq *cq, int depth) { return 0; }
int ibv_dealloc_pd(struct ibv_pd *pd) { return 0; }
int ibv_dereg_mr(struct ibv_mr *mr) { return 0; }
int ibv_destroy_ah(struct ibv_ah *ah) { return 0; }
int ibv_destroy_comp_channel(struct ibv_comp_channel *channel) { return 0; }
int ibv_destroy_cq(struct ibv_cq *cq) { return 0; }
int ibv_destroy_qp(struct ibv_qp *qp) { return 0; }
int ibv_destroy_srq(struct ibv_srq *srq) { return 0; }
