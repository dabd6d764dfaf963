/* Counts the payload on TCP rails, by replacing the calls that write to a socket and decoding the frames of btl/tcp or
 * of UCX's tcp transport. */
#define _GNU_SOURCE
#include "probe.h"
#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

enum { MOST_SOCKETS = 1024 };

/* From btl_tcp_hdr.h. */
enum { OB1_SEND = 1, OB1_PUT = 2, OB1_PUT_SEGMENT = 16 };
struct ob1_header {
    uint8_t tag, type;
    uint16_t count;
    uint32_t size;
};

/* From uct/tcp/tcp.h. Only a put has the fields from `address` on. A connection opens with an 8-byte magic number. */
enum { UCX_PUT = 33, UCX_MAGIC = 0x78, UCX_MAGIC_LENGTH = 8 };
struct __attribute__((packed)) ucx_header {
    uint8_t id;
    uint32_t length;
    uint64_t address, put_length;
    uint32_t serial;
};

static struct stream {
    union {
        struct ob1_header ob1;
        struct ucx_header ucx;
        char bytes[sizeof(struct ucx_header)];
    } header;
    size_t header_read, body_left;
} streams[MOST_SOCKETS];

static size_t header_length(const struct stream *stream) {
    if (!under_ucx())
        return sizeof(struct ob1_header);
    if (stream->header.ucx.id == UCX_MAGIC)
        return UCX_MAGIC_LENGTH;
    return stream->header.ucx.id == UCX_PUT ? sizeof(struct ucx_header) : offsetof(struct ucx_header, address);
}

/* Each of these counts a frame's payload, and returns the length of what follows its header. */
static size_t ob1_frame(struct ob1_header frame, uint32_t rail) {
    if (frame.type == OB1_PUT) {
        count(rail, frame.size);
        return frame.size + OB1_PUT_SEGMENT;
    }
    count(rail, frame.type == OB1_SEND ? ob1_payload(frame.tag, frame.size) : 0);
    return frame.size;
}

static size_t ucx_frame(struct ucx_header frame, uint32_t rail) {
    if (frame.id == UCX_PUT) {
        count(rail, frame.put_length);
        return frame.put_length;
    }
    count(rail, ucx_payload(frame.id, frame.length));
    return frame.id == UCX_MAGIC ? 0 : frame.length;
}

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static void decode(struct stream *stream, uint32_t rail, const char *bytes, size_t length) {
    for (const char *end = bytes + length; bytes < end;) {
        if (stream->body_left > 0) {
            size_t skipped = smaller(stream->body_left, end - bytes);
            stream->body_left -= skipped;
            bytes += skipped;
            continue;
        }
        stream->header.bytes[stream->header_read++] = *bytes++;
        if (stream->header_read == header_length(stream)) {
            stream->header_read = 0;
            stream->body_left = under_ucx() ? ucx_frame(stream->header.ucx, rail) : ob1_frame(stream->header.ob1, rail);
        }
    }
}

/* Whether a socket leads to the other host, rather than to this one's launcher. */
static bool is_rail(int socket, struct sockaddr_in *peer) {
    struct sockaddr_in own;
    socklen_t own_length = sizeof own, peer_length = sizeof *peer;
    return socket < MOST_SOCKETS && !getsockname(socket, (struct sockaddr *)&own, &own_length) &&
           own.sin_family == AF_INET && !getpeername(socket, (struct sockaddr *)peer, &peer_length) &&
           own.sin_addr.s_addr != peer->sin_addr.s_addr && ntohl(peer->sin_addr.s_addr) >> 24 != IN_LOOPBACKNET;
}

static ssize_t observed(int socket, const struct iovec *pieces, ssize_t written) {
    struct sockaddr_in peer;
    if (written > 0 && is_rail(socket, &peer)) {
        note_activity();
        for (size_t left = written; left > 0; pieces++) {
            size_t length = smaller(pieces->iov_len, left);
            decode(&streams[socket], peer.sin_addr.s_addr, pieces->iov_base, length);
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

/* ob1 uses this only for the greeting that opens a connection, which is no frame. */
ssize_t send(int socket, const void *bytes, size_t length, int flags) {
    ssize_t written = syscall(SYS_sendto, socket, bytes, length, flags, NULL, 0);
    return under_ucx() ? observed(socket, &(struct iovec){(void *)bytes, length}, written) : written;
}
