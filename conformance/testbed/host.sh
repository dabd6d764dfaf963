#!/bin/sh
# host.sh TREE "INTERFACE..." COMMAND...: in a private mount namespace, shows a rank the host that host.py wrote in TREE.
set -eu
tree=$1 interfaces="lo $2"
shift 2

# UCX would use shared memory between ranks that have one boot ID.
mount --bind "$tree/boot_id" /proc/sys/kernel/random/boot_id

# Up to 1.15, UCX takes interfaces in the order of this folder, which the kernel shuffles in each namespace.
# A tmpfs lists them in the order of creation or in its reverse, depending on the kernel.
mount -t tmpfs none /sys/class
mkdir /sys/class/net
link_interfaces() { for name; do ln -s "/sys/devices/virtual/net/$name" /sys/class/net; done; }
# shellcheck disable=SC2046,SC2086 # The list is split on purpose.
{
    link_interfaces $interfaces
    if [ "$(find /sys/class/net -mindepth 1 -print -quit)" != /sys/class/net/lo ]; then
        rm /sys/class/net/*
        link_interfaces $(printf '%s\n' $interfaces | tac)
    fi
}

if [ -d "$tree/infiniband" ]; then
    ln -s "$tree/infiniband" /sys/class
    mount --bind "$tree/pci" /sys/bus/pci/devices
    mount --bind "$tree/node" /sys/devices/system/node
    # UCX wants a device file that it may open.
    mount -t tmpfs none "$tree/dev"
    mkdir "$tree/dev/shm" "$tree/dev/infiniband"
    cp -a /dev/null /dev/zero /dev/urandom "$tree/dev"
    ln -s ../null "$tree/dev/infiniband/uverbs0"
    mount --bind "$tree/dev" /dev
fi
exec "$@"
