# Of the BTLs that reach a peer, Open MPI keeps only those of the highest exclusivity. openib has
# 1024 and tcp 100, so the Ethernet rail is never used, whatever its speed.
# Try: btlsim simulate tcp-exclusivity --versus btl_tcp_exclusivity=1024
name: tcp dropped by exclusivity
openmpi: 1.6
mca:
  pml: ob1
rails:
  - {name: "mlx4_0:1", btl: openib, link: 4x QDR}
  - {name: eth0, btl: tcp, link: 10 Gb/s}
