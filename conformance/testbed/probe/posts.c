/* Counts the payload that is posted to the software adapter, on the sender's port. */
#include "probe.h"
#include "verbs.h"

/* From btl_openib_frag.h. */
enum { OPENIB_HEADER = 4, EAGER_RDMA_FOOTER = 4 };

/* From uct/ib/rc/base/rc_iface.h: one byte, whose upper bits are for flow control. */
enum { UCX_HEADER = 1, UCX_ID_BITS = 0x1f, UCX_SHORTEST_GET = 65 };

/* UCX pads a short get with bytes that the one before it has read. Those count once. */
static uint64_t read_again(uint64_t start, uint64_t length) {
    static uint64_t reached;
    uint64_t overlap = reached - start;
    reached = start + length;
    return under_ucx() && length == UCX_SHORTEST_GET && overlap < length ? overlap : 0;
}

void count_post(const struct ibv_send_wr *request, uint64_t length, uint32_t near, uint32_t far) {
    if (length == 0)
        return;
    const uint8_t *data = (const uint8_t *)request->sg_list[0].addr;
    bool writes = request->opcode == IBV_WR_RDMA_WRITE;
    if (request->opcode == IBV_WR_RDMA_READ)
        count(far, length - read_again(request->wr.rdma.remote_addr, length));
    else if (writes && (under_ucx() || in_message_buffer(data)))
        count(near, length);
    else if (under_ucx())
        count(near, ucx_payload(data[0] & UCX_ID_BITS, length - UCX_HEADER));
    else
        count(near, ob1_payload(data[0], length - OPENIB_HEADER - (writes ? EAGER_RDMA_FOOTER : 0)));
}
