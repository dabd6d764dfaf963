# In September 2010, r23712 wrote MX's bandwidth in MB/s: 1250 for a 10 Gb/s link. openib is set
# in Mb/s here, so Open MPI takes the Myrinet rail for an eighth of what it is.
# Try: btlsim simulate mx-unit-mismatch --versus r23711
name: DDR InfiniBand beside Myri-10G
openmpi: r23712
mca:
  pml: ob1
  btl_openib_bandwidth: 16000   # 4x DDR carries 16000 Mb/s of data
rails:
  - {name: "mlx4_0:1", btl: openib, link: 4x DDR}
  - {name: myri0, btl: mx, link: 10 Gb/s}
