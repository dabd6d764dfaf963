# Since 1.7, a large message goes by RGET if the heaviest rail has the get flag: the receiver
# reads all of it over that rail. Two like ports take turns, so one message is no faster than on
# one port, though a stream of them is.
# Try: btlsim tune openib-rget
name: Two openib ports under RGET
openmpi: 3.1
mca:
  pml: ob1
rails:
  - {name: "mlx4_0:1", btl: openib, link: 4x QDR}
  - {name: "mlx4_1:1", btl: openib, link: 4x QDR}
