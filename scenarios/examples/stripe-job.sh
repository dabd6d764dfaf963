#!/bin/bash
#SBATCH --nodes=2
export OMPI_MCA_pml=ob1
export OMPI_MCA_btl_tcp_bandwidth_eth1=1250
mpirun --mca btl self,vader,tcp \
       --mca btl_tcp_if_exclude docker0 \
       --mca btl_tcp_eager_limit 64 ./solver
