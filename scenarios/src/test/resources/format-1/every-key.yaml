# Frozen: every key of format 1. Later versions of btlsim must read this file as it stands.
format: 1
name: Every key
openmpi: 1.10
settings: [site.conf]
mca:
  pml: ob1
  btl_tcp_if_exclude: ""
hosts:
  - name: node[01-03]
    mca: {btl_tcp_bandwidth: 0x10}
    ram: 64 GiB
    processes: 16
    driver: mlx4
    rails:
      - name: eth0.7
        btl: TCP
        link: 25 Gb/s
        reported: 10 Gb/s
        address: 10.0.0.1/24
        mtu: 9000
        latency: 12 us
        switch: leaf1
        wire: eth0
        measured: osu_bw.txt
      - {name: "mlx4_0:1", btl: openib, link: 4x QDR, layer: roce, subnet: a, adapter: card, bus: PCIe 3 x8, device: MT4099}
  - name: store
    rails: [{name: eth0, btl: tcp, link: unknown, switch: leaf2}]
switches:
  - leaf[1-2]
  - spine
links:
  - {from: "leaf[1-2]", to: spine, link: 100 Gb/s, count: 4}
  - {from: leaf1, to: leaf2, link: unknown}
