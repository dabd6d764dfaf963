# The two hosts of a recorded LAMMPS run, with one rank on each. Its messages are too short to be striped.
# Try it with --profile recorded-lammps --counters recorded-lammps-before.txt recorded-lammps-after.txt
name: LAMMPS on two 10 Gb/s rails
openmpi: 4.1.4
mca:
  pml: ob1
  btl: tcp,vader,self
  btl_tcp_bandwidth_eth1: 1250   # in MB/s by mistake, which leaves eth1 with 11% of the weight
rails:
  - {name: eth0, btl: tcp, link: 10 Gb/s}
  - {name: eth1, btl: tcp, link: 10 Gb/s}
