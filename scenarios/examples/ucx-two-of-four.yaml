# A node with four adapters, as most GPU nodes have. UCX stripes a message over two of them
# unless UCX_MAX_RNDV_RAILS is raised.
name: Four HDR adapters
openmpi: 5.0.10
ucx: 1.18.1
rails:
  - {name: "mlx5_0:1", layer: infiniband, link: HDR}
  - {name: "mlx5_1:1", layer: infiniband, link: HDR}
  - {name: "mlx5_2:1", layer: infiniband, link: HDR}
  - {name: "mlx5_3:1", layer: infiniband, link: HDR}
