# Two sockets with two adapters each, and a rank that is bound to the second socket. UCX takes
# the adapters nearest to the rank, so the first two stay idle.
name: Two adapters on the far socket
openmpi: 5.0.10
ucx: 1.18.1
rails:
  - {name: "mlx5_0:1", layer: infiniband, link: HDR, numa_distance: 32}
  - {name: "mlx5_1:1", layer: infiniband, link: HDR, numa_distance: 32}
  - {name: "mlx5_2:1", layer: infiniband, link: HDR}
  - {name: "mlx5_3:1", layer: infiniband, link: HDR}
