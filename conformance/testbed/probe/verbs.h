/* A software adapter that stands in for libibverbs, with just what btl/openib and UCX's rc_verbs and ud_verbs use.
 * adapters.c describes the ports, queues.c moves the data, and posts.c counts it. */
#ifndef PROBE_VERBS_H
#define PROBE_VERBS_H
#include <infiniband/verbs.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* libibverbs' header hides these functions behind macros. */
#undef ibv_query_port
#undef ibv_reg_mr

/* Jobs are short, so nothing is freed. */
#define NEW(type, ...) memcpy(malloc(sizeof(struct type)), &(struct type){__VA_ARGS__}, sizeof(struct type))

enum { QUEUE_DEPTH = 8192, MOST_SEGMENTS = 32 };

/* The IPv4 address labels a port. It ends the GID, and on InfiniBand its low half is the LID. */
struct port {
    uint32_t address;
    int roce, speed, width, mtu, subnet;
};

const struct port *port_of(const struct ibv_context *context, int number);

/* Maps the queues that the ranks share, and returns the operations on them. */
struct ibv_context_ops open_queues(void);

/* Counts the payload of a request on a connected pair, given the addresses of its ends. */
void count_post(const struct ibv_send_wr *request, uint64_t length, uint32_t near, uint32_t far);

/* The job asks for more than the adapter has, which says nothing about Open MPI. */
_Noreturn void exceed(const char *limit);

#endif
