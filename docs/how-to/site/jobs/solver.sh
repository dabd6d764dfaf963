#!/bin/bash
#SBATCH --nodes=8
module load openmpi/5.0.10
export UCX_MAX_RNDV_RAIL=4
mpirun ./solver
