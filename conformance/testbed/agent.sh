#!/bin/sh
# Stands in for ssh: drops its options and host, and starts Open MPI's daemon in the receiver's network namespace.
while [ "${1#-}" != "$1" ]; do shift; done
shift
exec ip netns exec "$RECEIVER_NAMESPACE" unshare --uts sh -c "hostname receiver; $*"
