# Both ports of a card share its slot. PCIe 3 x8 carries about what one FDR port does, so the
# second port adds little, however well the messages are striped.
name: Two FDR ports on one card
openmpi: 3.1
mca:
  pml: ob1
  btl_openib_flags: send,put   # without get, large messages are striped
rails:
  - {name: "mlx4_0:1", btl: openib, link: FDR, bus: PCIe 3 x8}
  - {name: "mlx4_0:2", btl: openib, link: FDR}
