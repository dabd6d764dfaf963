/* usage: probe BOARD contiguous|strided PAUSE_MS SIZE...
 *
 * Rank 0 sends each size to rank 1 with a blocking MPI_Send, and prints a line for it:
 *     message SIZE SECONDS DESTINATION=PAYLOAD...
 * The payload is counted by decoding the TCP BTL's frames as they are written, for which this program replaces
 * writev and sendmsg (link with -rdynamic). The ranks keep in step through the file BOARD, since a message of
 * their own would move Open MPI's round-robin cursors. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <inttypes.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

enum { SENDER, RECEIVER, FIRST_SIZE = 4, FILL = 0x5a, MOST_SOCKETS = 1024, MOST_RAILS = 64 };

/* From btl_tcp_hdr.h and pml_ob1_hdr.h. */
enum { FRAME_SEND = 1, FRAME_PUT = 2, TAG_MATCH = 65, TAG_RENDEZVOUS = 66, TAG_FRAGMENT = 70 };
enum { MATCH_HEADER = 14, RENDEZVOUS_HEADER = 32, FRAGMENT_HEADER = 32, PUT_SEGMENT = 16 };

struct frame_header {
    uint8_t tag, type;
    uint16_t count;
    uint32_t size;
};

/* Shared by both ranks and the watchdog, which reads the first three fields. */
static volatile struct board {
    int64_t writes, cpu_clocks[2];
    int64_t posted, received;
    double received_at;
} * board;

static struct stream {
    struct frame_header header;
    size_t header_read, body_left;
} streams[MOST_SOCKETS];

static struct total {
    struct in_addr destination;
    uint64_t payload;
} totals[MOST_RAILS];

static int total_count;

static uint64_t payload_of(struct frame_header frame) {
    if (frame.type != FRAME_SEND)
        return frame.type == FRAME_PUT ? frame.size : 0;
    switch (frame.tag) {
    case TAG_MATCH:
        return frame.size - MATCH_HEADER;
    case TAG_RENDEZVOUS:
        return frame.size - RENDEZVOUS_HEADER;
    case TAG_FRAGMENT:
        return frame.size - FRAGMENT_HEADER;
    default:
        return 0;
    }
}

static void count(struct in_addr destination, uint64_t payload) {
    int i = 0;
    while (i < total_count && totals[i].destination.s_addr != destination.s_addr)
        i++;
    if (i == total_count)
        totals[total_count++] = (struct total){destination, 0};
    totals[i].payload += payload;
}

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static void decode(struct stream *stream, struct in_addr destination, const char *bytes, size_t length) {
    while (length > 0) {
        size_t taken = smaller(stream->body_left, length);
        stream->body_left -= taken;
        if (taken == 0) {
            taken = smaller(sizeof stream->header - stream->header_read, length);
            memcpy((char *)&stream->header + stream->header_read, bytes, taken);
            stream->header_read += taken;
        }
        if (stream->header_read == sizeof stream->header) {
            stream->header_read = 0;
            stream->body_left = stream->header.size + (stream->header.type == FRAME_PUT ? PUT_SEGMENT : 0);
            count(destination, payload_of(stream->header));
        }
        bytes += taken;
        length -= taken;
    }
}

/* Whether a socket leads to the other host, rather than to this one's launcher. */
static int is_rail(int socket, struct sockaddr_in *peer) {
    struct sockaddr_in own;
    socklen_t own_length = sizeof own, peer_length = sizeof *peer;
    return socket < MOST_SOCKETS && !getsockname(socket, (struct sockaddr *)&own, &own_length) &&
           own.sin_family == AF_INET && !getpeername(socket, (struct sockaddr *)peer, &peer_length) &&
           own.sin_addr.s_addr != peer->sin_addr.s_addr && ntohl(peer->sin_addr.s_addr) >> 24 != IN_LOOPBACKNET;
}

static ssize_t observed(int socket, const struct iovec *pieces, ssize_t written) {
    struct sockaddr_in peer;
    if (written > 0 && board && is_rail(socket, &peer)) {
        board->writes++;
        for (size_t left = written; left > 0; pieces++) {
            size_t length = smaller(pieces->iov_len, left);
            decode(&streams[socket], peer.sin_addr, pieces->iov_base, length);
            left -= length;
        }
    }
    return written;
}

ssize_t writev(int socket, const struct iovec *pieces, int piece_count) {
    return observed(socket, pieces, syscall(SYS_writev, socket, pieces, piece_count));
}

ssize_t sendmsg(int socket, const struct msghdr *message, int flags) {
    return observed(socket, message->msg_iov, syscall(SYS_sendmsg, socket, message, flags));
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

/* Probes for a message that never comes, so that Open MPI keeps serving its sockets. */
static void await(volatile int64_t *step, int64_t reached) {
    while (*step < reached) {
        int found;
        MPI_Iprobe(MPI_ANY_SOURCE, 99, MPI_COMM_WORLD, &found, MPI_STATUS_IGNORE);
        usleep(100);
    }
}

static void send_one(int step, char *buffer, int size, MPI_Datatype type, int pause_ms) {
    await(&board->posted, step);
    usleep(1000 * pause_ms);
    double start = now();
    MPI_Send(buffer, size, type, RECEIVER, 0, MPI_COMM_WORLD);
    await(&board->received, step);
    printf("message %d %.6f", size, board->received_at - start);
    for (int i = 0; i < total_count; i++)
        printf(" %s=%" PRIu64, inet_ntoa(totals[i].destination), totals[i].payload);
    printf("\n");
    fflush(stdout);
    total_count = 0;
}

static void receive_one(int step, char *buffer, int size, MPI_Datatype type, size_t stride) {
    memset(buffer, 0, size * stride);
    board->posted = step;
    MPI_Recv(buffer, size, type, SENDER, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    board->received_at = now();
    for (int i = 0; i < size; i++)
        if (buffer[i * stride] != FILL)
            MPI_Abort(MPI_COMM_WORLD, 3);
    board->received = step;
}

int main(int argc, char **argv) {
    size_t stride = strcmp(argv[2], "strided") ? 1 : 2, largest = 1;
    for (int i = FIRST_SIZE; i < argc; i++)
        if ((size_t)atoi(argv[i]) > largest)
            largest = atoi(argv[i]);
    board = mmap(NULL, sizeof *board, PROT_READ | PROT_WRITE, MAP_SHARED, open(argv[1], O_RDWR), 0);
    char *buffer = malloc(largest * stride);
    if (board == MAP_FAILED || !buffer) {
        perror("probe");
        return EXIT_FAILURE;
    }
    memset(buffer, FILL, largest * stride);

    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    clockid_t cpu_clock;
    clock_getcpuclockid(getpid(), &cpu_clock);
    board->cpu_clocks[rank] = cpu_clock;
    MPI_Datatype type = MPI_BYTE;
    if (stride > 1) {
        MPI_Type_create_resized(MPI_BYTE, 0, stride, &type);
        MPI_Type_commit(&type);
    }
    for (int i = FIRST_SIZE; i < argc; i++) {
        if (rank == SENDER)
            send_one(i, buffer, atoi(argv[i]), type, atoi(argv[3]));
        else
            receive_one(i, buffer, atoi(argv[i]), type, stride);
    }
    if (rank == SENDER)
        board->posted = argc;
    await(&board->posted, argc);
    MPI_Finalize();
    return EXIT_SUCCESS;
}
