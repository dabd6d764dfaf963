# One adapter is twice as fast as the other. Up to 1.15 UCX splits 3 to 1 over them, and from
# 1.16 on 2 to 1: try --ucx 1.18.
name: An HDR and an EDR adapter
openmpi: 4.1.6
ucx: 1.15.0
rails:
  - {name: "mlx5_0:1", layer: infiniband, link: HDR}
  - {name: "mlx5_1:1", layer: infiniband, link: EDR}
