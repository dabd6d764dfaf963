# The hardware and settings of mx-unit-mismatch, one revision earlier. MX detects 10000 Mb/s, both
# rails are in one unit, and the weights suit the links.
name: DDR InfiniBand beside Myri-10G, before the patch
openmpi: r23711
mca:
  pml: ob1
  btl_openib_bandwidth: 16000
rails:
  - {name: "mlx4_0:1", btl: openib, link: 4x DDR}
  - {name: myri0, btl: mx, link: 10 Gb/s}
