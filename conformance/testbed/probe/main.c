/* usage: probe BOARD LOG contiguous|strided PAUSE_MS SIZE...
 *
 * Rank 0 sends each size to rank 1 with a blocking MPI_Send, and prints a line for it:
 *     message SIZE SECONDS RAIL=PAYLOAD...
 * Further ranks only wait. To count the payload, this program replaces functions of libc and libibverbs, so link it
 * with -rdynamic. The ranks keep in step through the file BOARD, since a message of their own would move Open MPI's
 * round-robin cursors. */
#define _GNU_SOURCE
#include "probe.h"
#include <arpa/inet.h>
#include <fcntl.h>
#include <glob.h>
#include <inttypes.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { SENDER, RECEIVER, FIRST_SIZE = 5, FILL = 0x5a, MOST_RAILS = 64, QUIET_POLLS = 3 };

/* Shared by the ranks and the watchdog, which reads the first three fields. */
static volatile struct board {
    int64_t activity, cpu_clocks[2];
    int64_t posted, received, settled, polls[2];
    double received_at;
    /* Each rank has its own, since it is the receiver that sees a get. */
    struct ledger {
        int length;
        struct total {
            uint32_t rail;
            uint64_t payload;
        } totals[MOST_RAILS];
    } ledgers[2];
} * board;

static int rank;
static char *buffer;
static size_t buffer_length;

void note_activity(void) { __atomic_add_fetch(&board->activity, 1, __ATOMIC_SEQ_CST); }

void count(uint32_t rail, uint64_t payload) {
    if (payload == 0)
        return;
    volatile struct ledger *ledger = &board->ledgers[rank];
    int i = 0;
    while (i < ledger->length && ledger->totals[i].rail != rail)
        i++;
    if (i == ledger->length)
        ledger->totals[ledger->length++] = (struct total){rail, 0};
    ledger->totals[i].payload += payload;
}

bool in_message_buffer(const void *address) { return (uintptr_t)address - (uintptr_t)buffer < buffer_length; }

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

/* Probes for a message that never comes, so that Open MPI keeps serving its connections. */
static void serve(void) {
    int found;
    MPI_Iprobe(MPI_ANY_SOURCE, 99, MPI_COMM_WORLD, &found, MPI_STATUS_IGNORE);
    usleep(100);
}

static void await(volatile int64_t *step, int64_t reached) {
    while (*step < reached)
        serve();
}

/* Counts those that wait for a processor too. */
static int running_threads(void) {
    glob_t files;
    int running = 0;
    glob("/proc/self/task/*/stat", 0, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        char state = 0;
        FILE *file = fopen(files.gl_pathv[i], "r");
        if (file) {
            running += fscanf(file, "%*d (%*[^)]) %c", &state) == 1 && state != 'S';
            fclose(file);
        }
    }
    globfree(&files);
    return running;
}

static void serve_and_note_rest(void) {
    bool alone = running_threads() == 1;
    serve();
    board->polls[rank] += alone;
}

/* Whether a rail is connected yet decides where a short message goes, and helper threads finish connections. So the
 * next message waits until both ranks have polled several times, with those threads asleep and nothing sent. */
static void settle(void) {
    int64_t activity;
    do {
        activity = board->activity;
        int64_t sender = board->polls[SENDER] + QUIET_POLLS, receiver = board->polls[RECEIVER] + QUIET_POLLS;
        while (board->polls[SENDER] < sender || board->polls[RECEIVER] < receiver)
            serve_and_note_rest();
    } while (board->activity != activity);
}

static void report(int size, double seconds) {
    printf("message %d %.6f", size, seconds);
    for (volatile struct ledger *ledger = board->ledgers; ledger <= &board->ledgers[RECEIVER]; ledger++) {
        for (int i = 0; i < ledger->length; i++)
            printf(" %s=%" PRIu64, inet_ntoa((struct in_addr){ledger->totals[i].rail}), ledger->totals[i].payload);
        ledger->length = 0;
    }
    printf("\n");
    fflush(stdout);
}

static void send_one(int step, int size, MPI_Datatype type, int pause_ms) {
    await(&board->posted, step);
    usleep(1000 * pause_ms);
    double start = now();
    MPI_Send(buffer, size, type, RECEIVER, 0, MPI_COMM_WORLD);
    await(&board->received, step);
    report(size, board->received_at - start);
    settle();
    board->settled = step;
}

static void receive_one(int step, int size, MPI_Datatype type, size_t stride) {
    memset(buffer, 0, size * stride);
    board->posted = step;
    MPI_Recv(buffer, size, type, SENDER, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    board->received_at = now();
    for (int i = 0; i < size; i++)
        if (buffer[i * stride] != FILL)
            MPI_Abort(MPI_COMM_WORLD, 3);
    board->received = step;
    while (board->settled < step)
        serve_and_note_rest();
}

static void exchange(int argc, char **argv, size_t stride) {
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
            send_one(i, atoi(argv[i]), type, atoi(argv[4]));
        else
            receive_one(i, atoi(argv[i]), type, stride);
    }
}

int main(int argc, char **argv) {
    size_t stride = strcmp(argv[3], "strided") ? 1 : 2, largest = 1;
    for (int i = FIRST_SIZE; i < argc; i++)
        if ((size_t)atoi(argv[i]) > largest)
            largest = atoi(argv[i]);
    board = mmap(NULL, sizeof *board, PROT_READ | PROT_WRITE, MAP_SHARED, open(argv[1], O_RDWR), 0);
    /* UCX moves a few bytes between lanes if a buffer is not aligned. */
    buffer_length = largest * stride;
    buffer = valloc(buffer_length);
    if (board == MAP_FAILED || !buffer) {
        perror("probe");
        return EXIT_FAILURE;
    }
    memset(buffer, FILL, buffer_length);

    MPI_Init(&argc, &argv);
    keep_help_in(argv[2]);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank <= RECEIVER)
        exchange(argc, argv, stride);
    while (board->settled < argc - 1)
        usleep(10000);
    MPI_Finalize();
    return EXIT_SUCCESS;
}
