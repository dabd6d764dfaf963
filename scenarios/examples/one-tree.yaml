# The hosts of rail-optimised.yaml on fewer switches: all four adapters of a node share a leaf, which is oversubscribed.
#
#   btlsim fabric one-tree --versus rail-optimised -o designs.html
name: One tree
openmpi: 5.0.10
ucx: 1.18.1
env:
  UCX_MAX_RNDV_RAILS: 4

hosts:
  - name: gpu[01-64]
    processes: 8
    rails:
      - {name: "mlx5_0:1", layer: infiniband, link: HDR, switch: "rack[1-8]"}
      - {name: "mlx5_1:1", layer: infiniband, link: HDR, switch: "rack[1-8]"}
      - {name: "mlx5_2:1", layer: infiniband, link: HDR, switch: "rack[1-8]"}
      - {name: "mlx5_3:1", layer: infiniband, link: HDR, switch: "rack[1-8]"}
      - {name: eno1, link: 1 Gb/s, role: management}
  - name: old[001-200]
    processes: 32
    rails:
      - {name: "mlx5_0:1", layer: infiniband, link: EDR, switch: "leaf[1-8]"}
      - {name: eno1, link: 1 Gb/s, role: management}

switches:
  - rack[1-8]
  - leaf[1-8]
  - spine[1-4]

links:
  - {from: "rack[1-8]", to: "spine[1-4]", link: HDR, count: 2}
  - {from: "leaf[1-8]", to: "spine[1-4]", link: EDR, count: 3}
