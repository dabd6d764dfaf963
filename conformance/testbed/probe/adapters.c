/* The software adapter's devices and ports. PROBE_PORTS lists the ports in order, each as
 *     adapter,number,address,is RoCE,speed code,width code,MTU code,subnet
 * A number that the list skips is a port that is down. */
#define _GNU_SOURCE
#include "verbs.h"
#include <arpa/inet.h>
#include <errno.h>
#include <stdio.h>
#include <sys/eventfd.h>

enum { MOST_ADAPTERS = 16, MOST_PORTS = 2, MELLANOX = 0x2c9, CONNECTX_5 = 4119 };

static struct adapter {
    struct ibv_device device;
    char private_to_libibverbs[256];
    int port_count;
    struct port ports[MOST_PORTS + 1];
} adapters[MOST_ADAPTERS];

static struct ibv_device *devices[MOST_ADAPTERS + 1];
static int adapter_count;

_Noreturn void exceed(const char *limit) {
    fprintf(stderr, "beyond the software adapter: %s\n", limit);
    abort();
}

const struct port *port_of(const struct ibv_context *context, int number) {
    return &((struct adapter *)context->device)->ports[number];
}

static struct adapter *adapter_named(const char *name) {
    for (int i = 0; i < adapter_count; i++)
        if (!strcmp(adapters[i].device.name, name))
            return &adapters[i];
    if (adapter_count == MOST_ADAPTERS)
        exceed("too many adapters");
    struct ibv_device *device = devices[adapter_count] = &adapters[adapter_count].device;
    *device = (struct ibv_device){.node_type = IBV_NODE_CA, .transport_type = IBV_TRANSPORT_IB, .dev_name = "uverbs0"};
    strcpy(device->name, name);
    sprintf(device->ibdev_path, "/sys/class/infiniband/%s", name);
    return &adapters[adapter_count++];
}

static void read_ports(const char *text) {
    char name[IBV_SYSFS_NAME_MAX], address[INET_ADDRSTRLEN];
    struct port port;
    int number, used;
    while (text && sscanf(text, " %63[^,],%d,%15[^,],%d,%d,%d,%d,%d%n", name, &number, address, &port.roce, &port.speed,
                          &port.width, &port.mtu, &port.subnet, &used) == 8) {
        if (number > MOST_PORTS)
            exceed("too many ports");
        struct adapter *adapter = adapter_named(name);
        port.address = inet_addr(address);
        adapter->ports[number] = port;
        adapter->port_count = number;
        text += used;
    }
}

struct ibv_device **ibv_get_device_list(int *length) {
    if (adapter_count == 0)
        read_ports(getenv("PROBE_PORTS"));
    if (length)
        *length = adapter_count;
    return devices;
}

const char *ibv_get_device_name(struct ibv_device *device) { return device->name; }
int ibv_get_device_index(struct ibv_device *device) { return (struct adapter *)device - adapters; }
__be64 ibv_get_device_guid(struct ibv_device *device) { return ibv_get_device_index(device) + 1; }

struct ibv_context *ibv_open_device(struct ibv_device *device) {
    return NEW(ibv_context, .device = device, .ops = open_queues(), .async_fd = eventfd(0, 0), .num_comp_vectors = 1);
}

/* The make picks openib's receive queues and inline limit from its file of device parameters. */
int ibv_query_device(struct ibv_context *context, struct ibv_device_attr *attributes) {
    *attributes = (struct ibv_device_attr){
        .node_guid = ibv_get_device_guid(context->device),
        .vendor_id = MELLANOX,
        .vendor_part_id = CONNECTX_5,
        .phys_port_cnt = ((struct adapter *)context->device)->port_count,
        .atomic_cap = IBV_ATOMIC_HCA,
        .max_mr_size = UINT64_MAX,
        .max_qp = 256,
        .max_qp_wr = QUEUE_DEPTH,
        .max_qp_rd_atom = 16,
        .max_qp_init_rd_atom = 16,
        .max_sge = MOST_SEGMENTS,
        .max_sge_rd = MOST_SEGMENTS,
        .max_cq = 256,
        .max_cqe = 1 << 20,
        .max_srq = 256,
        .max_srq_wr = QUEUE_DEPTH,
        .max_srq_sge = 1,
        .max_pkeys = 1,
    };
    return 0;
}

int ibv_query_port(struct ibv_context *context, uint8_t number, struct _compat_ibv_port_attr *result) {
    const struct port *port = port_of(context, number);
    struct ibv_port_attr attributes = {
        .state = port->address ? IBV_PORT_ACTIVE : IBV_PORT_DOWN,
        .link_layer = port->roce ? IBV_LINK_LAYER_ETHERNET : IBV_LINK_LAYER_INFINIBAND,
        .lid = port->roce ? 0 : ntohl(port->address),
        .active_width = port->width,
        .active_speed = port->speed,
        .active_mtu = port->mtu,
        .max_mtu = IBV_MTU_4096,
        .max_msg_sz = 1 << 30,
        .gid_tbl_len = 1,
        .pkey_tbl_len = 1,
    };
    /* A caller that was built against an older header has room for no more. */
    memcpy(result, &attributes, offsetof(struct ibv_port_attr, flags));
    return 0;
}

int ibv_query_gid(struct ibv_context *context, uint8_t number, int index, union ibv_gid *gid) {
    const struct port *port = port_of(context, number);
    gid->global.subnet_prefix = port->roce ? 0 : htobe64(0xfe80000000000000 + port->subnet);
    gid->global.interface_id = htobe64(0xffff00000000 + ntohl(port->address));
    return 0;
}

int ibv_query_pkey(struct ibv_context *context, uint8_t number, int index, __be16 *key) {
    *key = 0xffff;
    return 0;
}

void ibv_free_device_list(struct ibv_device **list) {}
int ibv_close_device(struct ibv_context *context) { return 0; }
int ibv_fork_init(void) { return 0; }

/* What UCX asks for, and does without. */
int mlx5dv_is_supported(struct ibv_device *device) { return false; }
int efadv_query_device(struct ibv_context *context, void *attributes, uint32_t size) { return EOPNOTSUPP; }
int ibv_query_ece(struct ibv_qp *qp, struct ibv_ece *options) { return EOPNOTSUPP; }
int ibv_query_port_speed(struct ibv_context *context, uint32_t number, uint64_t *speed) { return errno = EOPNOTSUPP; }

struct ibv_mr *ibv_reg_dmabuf_mr(struct ibv_pd *pd, uint64_t offset, size_t length, uint64_t iova, int fd, int access) {
    errno = EOPNOTSUPP;
    return NULL;
}
