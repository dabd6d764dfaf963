# 64 new nodes with four adapters each, beside 200 older ones. Each adapter has its own leaves, and no leaf of the new
# nodes is oversubscribed. one-tree.yaml is a cheaper design for the same hosts.
#
#   btlsim fabric rail-optimised --versus one-tree -o designs.html
#   btlsim fabric rail-optimised --topology -o topology.svg
name: Rail-optimised
openmpi: 5.0.10
ucx: 1.18.1
env:
  UCX_MAX_RNDV_RAILS: 4

hosts:
  # A list of switches is filled in order: gpu01 to gpu16 are on rail0-1, rail1-1, rail2-1 and rail3-1.
  - name: gpu[01-64]
    processes: 8
    rails:
      - {name: "mlx5_0:1", layer: infiniband, link: HDR, switch: "rail0-[1-4]"}
      - {name: "mlx5_1:1", layer: infiniband, link: HDR, switch: "rail1-[1-4]"}
      - {name: "mlx5_2:1", layer: infiniband, link: HDR, switch: "rail2-[1-4]"}
      - {name: "mlx5_3:1", layer: infiniband, link: HDR, switch: "rail3-[1-4]"}
      - {name: eno1, link: 1 Gb/s, role: management}
  - name: old[001-200]
    processes: 32
    rails:
      - {name: "mlx5_0:1", layer: infiniband, link: EDR, switch: "leaf[1-8]"}
      - {name: eno1, link: 1 Gb/s, role: management}

switches:
  - rail[0-3]-[1-4]
  - leaf[1-8]
  - spine[1-8]

links:
  - {from: "rail[0-3]-[1-4]", to: "spine[1-8]", link: HDR, count: 2}
  - {from: "leaf[1-8]", to: "spine[1-8]", link: EDR}
