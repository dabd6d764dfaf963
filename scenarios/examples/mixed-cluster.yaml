# A cluster that grew: two generations of compute nodes on InfiniBand, and storage on Ethernet alone.
# One uplink of leaf4 has come up on a single lane.
#
#   btlsim fabric mixed-cluster -o review.html
#   btlsim fabric mixed-cluster --fail spine1
#   btlsim fabric mixed-cluster --pattern all-to-all --size 4MiB
name: A mixed cluster with a degraded uplink
openmpi: 3.1.6
mca:
  pml: ob1
  btl_openib_flags: send,put      # with get, one rail would carry each large message alone

hosts:
  # The first generation has one FDR port.
  - name: old[01-24]
    rails:
      - {name: "mlx4_0:1", btl: openib, link: FDR, switch: leaf1}
      - {name: eth0, btl: tcp, link: 10 Gb/s, switch: tor1}
  - name: old[25-48]
    rails:
      - {name: "mlx4_0:1", btl: openib, link: FDR, switch: leaf2}
      - {name: eth0, btl: tcp, link: 10 Gb/s, switch: tor1}

  # The second has two EDR adapters, each on a leaf of its own.
  - name: new[01-16]
    rails:
      - {name: "mlx5_0:1", btl: openib, link: EDR, switch: leaf3}
      - {name: "mlx5_1:1", btl: openib, link: EDR, switch: leaf4}
      - {name: eth0, btl: tcp, link: 25 Gb/s, switch: tor2}
  - name: new[17-32]
    rails:
      - {name: "mlx5_0:1", btl: openib, link: EDR, switch: leaf5}
      - {name: "mlx5_1:1", btl: openib, link: EDR, switch: leaf6}
      - {name: eth0, btl: tcp, link: 25 Gb/s, switch: tor2}

  - name: store[1-4]
    rails:
      - {name: eth0, btl: tcp, link: 25 Gb/s, switch: tor2}

switches:
  - leaf[1-6]
  - spine[1-2]
  - tor[1-2]

links:
  - {from: "leaf[1-2]", to: "spine[1-2]", link: FDR, count: 6}
  - {from: "leaf[3,5-6]", to: "spine[1-2]", link: EDR, count: 4}
  - {from: leaf4, to: spine1, link: EDR, count: 4}
  - {from: leaf4, to: spine2, link: EDR, count: 3}
  - {from: leaf4, to: spine2, link: 1x EDR}       # the degraded cable
  - {from: tor1, to: tor2, link: 100 Gb/s, count: 2}
