# Nothing needs setting here: since 3.0, tcp takes each interface's speed from ethtool.
# Try: btlsim simulate ethernet-25-10 --versus 2.1, where every interface counts as 100 Mb/s.
name: 25 plus 10 GbE
openmpi: 5.0
mca:
  pml: ob1
rails:
  - {name: eth0, btl: tcp, link: 25 Gb/s}
  - {name: eth1, btl: tcp, link: 10 Gb/s}
