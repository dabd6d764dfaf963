"""Tests of the comparison itself, which need neither root nor Open MPI."""
