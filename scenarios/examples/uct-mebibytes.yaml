# The slip of 2010 in today's release: uct stores its bandwidth in MiB/s, so 100 Gb/s counts as
# 11920 beside tcp's 25000 Mb/s. It shows once tcp is made uct's equal in exclusivity and latency.
name: uct declares MiB/s
openmpi: 5.0
mca:
  pml: ob1
  btl_tcp_exclusivity: 65536
  btl_tcp_latency: 1
rails:
  - {name: "mlx5_0:1", btl: uct, link: EDR}
  - {name: eth0, btl: tcp, link: 25 Gb/s}
