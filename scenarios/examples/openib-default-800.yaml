# From 1.3.0 to 1.5.3, openib's bandwidth defaulted to 800. Detection ran only for a value of 0,
# so it never ran, and the faster rail gets a fourteenth of each message. Setting
# btl_openib_bandwidth to 0 is no cure: these releases refuse it, and turn openib off.
name: openib's default of 800
openmpi: r23711
mca:
  pml: ob1
rails:
  - {name: "mlx4_0:1", btl: openib, link: 4x DDR}
  - {name: myri0, btl: mx, link: 10 Gb/s}
