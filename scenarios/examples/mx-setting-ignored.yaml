# The obvious cure for mx-unit-mismatch does nothing. btl_mx_bandwidth exists and is accepted, but
# MX then asks the NIC for its speed and overwrites the setting.
name: btl_mx_bandwidth has no effect
openmpi: r23712
mca:
  pml: ob1
  btl_openib_bandwidth: 16000
  btl_mx_bandwidth: 10000
rails:
  - {name: "mlx4_0:1", btl: openib, link: 4x DDR}
  - {name: myri0, btl: mx, link: 10 Gb/s}
