# Someone measured each rail's latency and entered it. Open MPI only compares latencies, and since
# 2.0.1 puts large messages on the rails that tie for the lowest. One microsecond idles a rail.
# Try: btlsim tune latency-trap
name: A rail idled by its latency
openmpi: 5.0
mca:
  pml: ob1
  btl_tcp_latency_eth0: 14
  btl_tcp_latency_eth1: 15
rails:
  - {name: eth0, btl: tcp, link: 25 Gb/s, latency: 14 us}
  - {name: eth1, btl: tcp, link: 25 Gb/s, latency: 15 us}
