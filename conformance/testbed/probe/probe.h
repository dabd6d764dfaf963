/* What the probe's parts share. A rail is known by an IPv4 address at either of its ends, in network order. */
#ifndef PROBE_H
#define PROBE_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Tells the watchdog that the job has not hung. */
void note_activity(void);

/* Call after MPI_Init, which installs the relay that this replaces. */
void keep_help_in(const char *log);

/* Adds payload to the message that is under way. */
void count(uint32_t rail, uint64_t payload);

bool in_message_buffer(const void *address);

/* Whether UCX carries the job, so that what is sent has its headers and not ob1's. */
bool under_ucx(void);

/* The payload of one of ob1's fragments, or of one of UCX's active messages. Control messages have none. */
uint64_t ob1_payload(int tag, uint64_t length);
uint64_t ucx_payload(int id, uint64_t length);

#endif
