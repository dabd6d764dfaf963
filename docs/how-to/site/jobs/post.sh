#!/bin/bash
#SBATCH --nodes=2
module load openmpi/5.0.10
mpirun --mca pml ob1 --mca btl vader,self ./post
